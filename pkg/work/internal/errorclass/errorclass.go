// Package errorclass classifies the API server's errors by the response that they call for.
// Several can be recognised only by their wording, so tests on a real server pin each.
package errorclass

import (
	"errors"
	"net"
	"net/http"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// IsStale reports whether the object was changed, created or deleted since it was read.
func IsStale(err error) bool {
	return apierrors.IsAlreadyExists(err) || IsGone(err) ||
		(apierrors.IsConflict(err) && !apierrors.HasStatusCause(err, metav1.CauseTypeFieldManagerConflict))
}

// IsLostRace reports whether a write failed because someone else changed the object first.
func IsLostRace(err error) bool { return IsStale(err) && !IsNamespaceMissing(err) }

// IsInconclusive reports whether an error says nothing about whether the request's content is valid.
func IsInconclusive(err error) bool { return IsStale(err) || IsTransient(err) }

// IsGone reports whether the server knows the resource and has no such object.
func IsGone(err error) bool {
	return apierrors.IsNotFound(err) && !IsUnserved(err)
}

// IsUnserved reports whether the server does not know the resource at that version, which says
// nothing about the object.
func IsUnserved(err error) bool {
	return apierrors.IsNotFound(err) && (apierrors.IsUnexpectedServerError(err) || details(err).Name == "")
}

// IsNamespaceMissing reports whether a creation failed because the namespace does not exist.
func IsNamespaceMissing(err error) bool {
	return apierrors.IsNotFound(err) && details(err).Kind == "namespaces"
}

// IsNotReady reports whether the cluster cannot accept the object yet: a webhook is not up, or the
// object's namespace or CRD is still terminating.
func IsNotReady(err error) bool {
	return apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause) ||
		hasText(err, "failed calling webhook", "custom resource definition is terminating") ||
		(hasText(err, "conversion webhook") && hasText(err, "Post \""))
}

// IsTransient reports whether the server was busy, failing, starting or unreachable, which says nothing about the object.
func IsTransient(err error) bool {
	// The server gives some of these the status 500, although the object is at fault.
	isObjectAtFault := HasDuplicateKeys(err) || HasRemovedVersion(err) || hasText(err, "denied the request", "too large", "larger than max")
	if IsPermanent(err) || isObjectAtFault {
		return false
	}
	// A server that has just started refuses everyone until it has loaded its accounts, roles and policies.
	if apierrors.IsUnauthorized(err) || apierrors.IsForbidden(err) && hasText(err, `forbidden: User "`, "not yet ready to handle request") {
		return true
	}
	var status apierrors.APIStatus
	if errors.As(err, &status) {
		return status.Status().Code >= http.StatusInternalServerError || apierrors.IsTooManyRequests(err)
	}
	var network net.Error
	return errors.As(err, &network) || hasText(err, "when reading response body")
}

// IsPermanent reports whether the same request is unlikely to succeed later.
func IsPermanent(err error) bool {
	return apierrors.IsInvalid(err) || apierrors.IsBadRequest(err) || apierrors.IsRequestEntityTooLargeError(err) ||
		hasText(err, "failed to create typed patch object")
}

// IsFieldInvalid reports whether validation, and not an admission policy, refused a field.
func IsFieldInvalid(err error) bool {
	if hasText(err, "admission webhook", "ValidatingAdmissionPolicy") {
		return hasText(err, "is immutable")
	}
	return apierrors.IsInvalid(err) && slices.ContainsFunc(details(err).Causes, func(c metav1.StatusCause) bool { return c.Field != "" })
}

var (
	immutableWording = regexp.MustCompile(`(?i)immutable|(may not|can ?not|can't) (be )?(chang|updat|modif)|updates to .* are forbidden`)
	oneWayWording    = regexp.MustCompile(`(?i)(less|lower|smaller) than (the )?(previous|status|current|existing|old)|shrink|shrunk|decreas|reduc|downgrad|` +
		`only (be )?(increas|expand|grow|go up)|go (back|down)|[<>]=? ?oldSelf|oldSelf\S* ?[<>]`)
)

// IsImmutable reports whether the error's text says that a field cannot change. A CRD's rule may use other words.
func IsImmutable(err error) bool {
	return IsFieldInvalid(err) && slices.ContainsFunc(Reasons(err), immutableWording.MatchString)
}

// IsOneWay reports whether validation or admission lets a field change in one direction only, as a PVC's size does.
func IsOneWay(err error) bool {
	return (IsFieldInvalid(err) || hasText(err, "denied the request", "denied request")) && slices.ContainsFunc(Reasons(err), oneWayWording.MatchString)
}

// Reasons returns why each field was refused, without the value or the diff that the server quotes.
func Reasons(err error) []string {
	var reasons []string
	for _, cause := range details(err).Causes {
		reason, _, _ := strings.Cut(cause.Message, "\n")
		if i := strings.LastIndex(reason, ": "); i >= 0 && cause.Type == metav1.CauseTypeFieldValueInvalid {
			reason = reason[i+len(": "):]
		}
		reasons = append(reasons, strings.TrimPrefix(reason, "Forbidden: "))
	}
	if len(reasons) == 0 && err != nil {
		return []string{err.Error()}
	}
	return reasons
}

// IsMalformed reports whether the object is refused for its own fields, wherever it is put.
func IsMalformed(err error) bool {
	return IsFieldInvalid(err) || hasText(err, "failed to create typed patch object")
}

// IsConflictOnlyWith reports whether an apply conflicts with some of these field managers and no others.
func IsConflictOnlyWith(err error, managers []string) bool {
	return apierrors.HasStatusCause(err, metav1.CauseTypeFieldManagerConflict) &&
		!slices.ContainsFunc(details(err).Causes, func(c metav1.StatusCause) bool {
			return !slices.ContainsFunc(managers, func(manager string) bool { return strings.Contains(c.Message, `"`+manager+`"`) })
		})
}

// Fields returns the paths of the fields that validation refused.
func Fields(err error) []string {
	var fields []string
	for _, cause := range details(err).Causes {
		if cause.Field != "" && cause.Field != "<nil>" {
			fields = append(fields, cause.Field)
		}
	}
	return fields
}

// HasDuplicateKeys reports whether a list names one key twice, which only server-side apply refuses.
func HasDuplicateKeys(err error) bool {
	return hasText(err, "duplicate entries for key")
}

// HasRemovedVersion reports whether the object's managedFields name a version that its CRD has dropped.
func HasRemovedVersion(err error) bool {
	return hasText(err, "convert CR to an invalid group/version")
}

func details(err error) metav1.StatusDetails {
	var status apierrors.APIStatus
	if errors.As(err, &status) && status.Status().Details != nil {
		return *status.Status().Details
	}
	return metav1.StatusDetails{}
}

func hasText(err error, phrases ...string) bool {
	return err != nil && slices.ContainsFunc(phrases, func(p string) bool { return strings.Contains(err.Error(), p) })
}
