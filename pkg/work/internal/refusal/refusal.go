// Package refusal tells apart the API server's errors that call for different responses.
// Several are known only by their wording, so tests on a real server pin each.
package refusal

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

// Stale means that the object is not as it was read: it changed, appeared or went.
func Stale(err error) bool {
	return apierrors.IsAlreadyExists(err) || Gone(err) ||
		(apierrors.IsConflict(err) && !apierrors.HasStatusCause(err, metav1.CauseTypeFieldManagerConflict))
}

// Gone means that the server knows the resource and has no such object.
func Gone(err error) bool {
	return apierrors.IsNotFound(err) && !Unserved(err)
}

// Unserved means that the server does not know the resource at that version, which says
// nothing about the object.
func Unserved(err error) bool {
	return apierrors.IsNotFound(err) && (apierrors.IsUnexpectedServerError(err) || details(err).Name == "")
}

// NoNamespace means that a creation failed because the namespace does not exist.
func NoNamespace(err error) bool {
	return apierrors.IsNotFound(err) && details(err).Kind == "namespaces"
}

// NotYet means that the cluster is on its way to accepting the object: an admission webhook
// is not up, or the object's namespace or CRD is still going away.
func NotYet(err error) bool {
	return apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause) ||
		says(err, "failed calling webhook", "custom resource definition is terminating") ||
		(says(err, "conversion webhook") && says(err, "Post \""))
}

// Passing means that the server was busy, broken, starting or away, which says nothing about the object.
func Passing(err error) bool {
	if Permanent(err) || DuplicateKeys(err) || RemovedVersion(err) || says(err, "denied the request", "too large", "larger than max") {
		return false
	}
	// A server that has just started refuses everyone until it has loaded its accounts, roles and policies.
	if apierrors.IsUnauthorized(err) || apierrors.IsForbidden(err) && says(err, `forbidden: User "`, "not yet ready to handle request") {
		return true
	}
	var status apierrors.APIStatus
	if errors.As(err, &status) {
		return status.Status().Code >= http.StatusInternalServerError || apierrors.IsTooManyRequests(err)
	}
	var network net.Error
	return errors.As(err, &network) || says(err, "when reading response body")
}

// Permanent means that the same request is unlikely to succeed later.
func Permanent(err error) bool {
	return apierrors.IsInvalid(err) || apierrors.IsBadRequest(err) || apierrors.IsRequestEntityTooLargeError(err) ||
		says(err, "failed to create typed patch object")
}

// FieldInvalid means that validation, and not an admission policy, refused a field.
func FieldInvalid(err error) bool {
	if says(err, "admission webhook", "ValidatingAdmissionPolicy") {
		return says(err, "is immutable")
	}
	return apierrors.IsInvalid(err) && slices.ContainsFunc(details(err).Causes, func(c metav1.StatusCause) bool { return c.Field != "" })
}

var (
	immutableWording = regexp.MustCompile(`(?i)immutable|(may not|can ?not|can't) (be )?(chang|updat|modif)|updates to .* are forbidden`)
	oneWayWording    = regexp.MustCompile(`(?i)(less|lower|smaller) than (the )?(previous|status|current|existing|old)|shrink|shrunk|decreas|reduc|downgrad|` +
		`only (be )?(increas|expand|grow|go up)|go (back|down)|[<>]=? ?oldSelf|oldSelf\S* ?[<>]`)
)

// IsImmutable means that a refusal says in words that a field cannot change. A CRD's rule may use other words.
func IsImmutable(err error) bool {
	return FieldInvalid(err) && slices.ContainsFunc(Reasons(err), immutableWording.MatchString)
}

// IsOneWay means that validation or admission lets a field change in one direction only, as a claim's size does.
func IsOneWay(err error) bool {
	return (FieldInvalid(err) || says(err, "denied the request", "denied request")) && slices.ContainsFunc(Reasons(err), oneWayWording.MatchString)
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

// Malformed means that the object is refused for its own fields, wherever it is put.
func Malformed(err error) bool {
	return FieldInvalid(err) || says(err, "failed to create typed patch object")
}

// ConflictsOnlyWith means that an apply conflicts with some of these field managers and no others.
func ConflictsOnlyWith(err error, managers []string) bool {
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

// DuplicateKeys means that a list names one key twice, which only server-side apply refuses.
func DuplicateKeys(err error) bool {
	return says(err, "duplicate entries for key")
}

// RemovedVersion means that the object's managedFields name a version that its CRD has dropped.
func RemovedVersion(err error) bool {
	return says(err, "convert CR to an invalid group/version")
}

func details(err error) metav1.StatusDetails {
	var status apierrors.APIStatus
	if errors.As(err, &status) && status.Status().Details != nil {
		return *status.Status().Details
	}
	return metav1.StatusDetails{}
}

func says(err error, phrases ...string) bool {
	return err != nil && slices.ContainsFunc(phrases, func(p string) bool { return strings.Contains(err.Error(), p) })
}
