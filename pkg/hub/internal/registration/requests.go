package registration

import (
	"cmp"
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"slices"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/cert"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/registration"
)

// request is a CertificateSigningRequest that has not been rejected.
type request struct {
	object *certificatesv1.CertificateSigningRequest
	// Request is nil if invalid is set.
	*registration.Request
	invalid  error
	approved bool
}

// requestsFor returns the requests for a name, oldest first.
func (r *registrar) requestsFor(ctx context.Context, cluster string) ([]request, error) {
	var list certificatesv1.CertificateSigningRequestList
	if err := r.labelled.List(ctx, &list, client.MatchingFields{byCluster: cluster}); err != nil {
		return nil, fmt.Errorf("listing requests: %w", err)
	}
	var requests []request
	for _, object := range list.Items {
		if registration.Rejected(&object) {
			continue
		}
		if parsed, err := registration.ParseRequest(&object); !errors.Is(err, registration.ErrUnrelated) {
			requests = append(requests, request{object: &object, Request: parsed, invalid: err, approved: registration.Approved(&object)})
		}
	}
	slices.SortFunc(requests, func(a, b request) int {
		return cmp.Or(a.object.CreationTimestamp.Compare(b.object.CreationTimestamp.Time), cmp.Compare(a.object.Name, b.object.Name))
	})
	return requests, nil
}

// firstClaim returns the request that gets an unclaimed name, or nil.
func (r *registrar) firstClaim(ctx context.Context, c *candidate) (*registration.Request, error) {
	if c.GetAnnotations()[v1alpha1.AnnotationIdentity] != "" || c.foreign != nil {
		return nil, nil
	}
	for _, request := range c.requests {
		if request.invalid != nil || request.Conflict(c) != nil {
			continue
		}
		if request.approved {
			return request.Request, nil
		}
		if request.Renewal && c.Accepted() {
			if allowed, err := r.mayRenew(ctx, request); err != nil || allowed {
				return request.Request, err
			}
		}
	}
	return nil, nil
}

// mayRenew checks for the permission that an Open Cluster Management hub gives its members. Migrated
// members still have it, and their identity is pinned at their next renewal.
func (r *registrar) mayRenew(ctx context.Context, request request) (bool, error) {
	review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
		User: request.object.Spec.Username, Groups: request.object.Spec.Groups,
		ResourceAttributes: &authorizationv1.ResourceAttributes{
			Verb: "renew", Group: "register.open-cluster-management.io", Resource: "managedclusters", Subresource: "clientcertificates",
		},
	}}
	if err := r.live.Create(ctx, review); err != nil {
		return false, fmt.Errorf("asking whether %s may renew: %w", review.Spec.User, err)
	}
	return review.Status.Allowed, nil
}

func newestCertificate(requests []request, holder registration.Identity) (newest *x509.Certificate) {
	for _, request := range requests {
		if request.invalid != nil || request.Identity != holder {
			continue
		}
		chain, err := cert.ParseCertsPEM(request.object.Status.Certificate)
		if err == nil && (newest == nil || !chain[0].NotBefore.Before(newest.NotBefore)) {
			newest = chain[0]
		}
	}
	return newest
}

// answerRequests denies, renews, fulfils or annotates each request. It never approves a request to join.
func (r *registrar) answerRequests(ctx context.Context, c *candidate) error {
	holder, _ := registration.Pinned(c)
	var (
		errs  []error
		count requestCount
	)
	for _, request := range c.requests {
		var err error
		switch {
		case request.approved && (request.invalid != nil || request.Renewal):
		case request.invalid != nil:
			err = r.denyRequest(ctx, c, request, &registration.Refusal{Reason: v1alpha1.ReasonInvalidRequest, Message: request.invalid.Error()})
		case request.Renewal:
			err = r.answerRenewal(ctx, c, request)
		case request.approved && request.Identity == holder:
			err = r.fulfilRequest(ctx, c, request)
		default:
			refusal := cmp.Or(c.conflict, request.Conflict(c))
			if refusal != nil {
				count.refused++
			} else if !request.approved {
				count.pending++
			}
			err = r.recordRefusal(ctx, c, request, refusal)
		}
		if client.IgnoreNotFound(err) != nil {
			errs = append(errs, fmt.Errorf("answering the request %s: %w", request.object.Name, err))
		}
	}
	r.requestGauge.set(c.GetName(), count)
	return errors.Join(errs...)
}

func (r *registrar) answerRenewal(ctx context.Context, c *candidate, request request) error {
	refusal := cmp.Or(c.foreign, request.Conflict(c))
	if holder, _ := registration.Pinned(c); refusal == nil && (holder != request.Identity || !c.Accepted()) {
		refusal = &registration.Refusal{Reason: v1alpha1.ReasonHubClusterAdminDenied, Message: "the hub does not accept " + request.User()}
	}
	if refusal != nil {
		err := r.denyRequest(ctx, c, request, refusal)
		if err == nil {
			renewals.WithLabelValues("denied").Inc()
		}
		return err
	}
	err := r.setApproval(ctx, request, certificatesv1.CertificateApproved, v1alpha1.ReasonRenewal, "The member asked to renew its own certificate")
	if err == nil {
		renewals.WithLabelValues("approved").Inc()
	}
	return err
}

func (r *registrar) denyRequest(ctx context.Context, c *candidate, request request, refusal *registration.Refusal) error {
	err := r.setApproval(ctx, request, certificatesv1.CertificateDenied, refusal.Reason, refusal.Message)
	if err == nil {
		r.recordWarning(c, refusal.Reason, fmt.Sprintf("Denied the request %s: %s", request.object.Name, refusal.Message))
	}
	return err
}

func (r *registrar) setApproval(ctx context.Context, request request, decision certificatesv1.RequestConditionType, reason, message string) error {
	object := request.object
	object.Status.Conditions = append(object.Status.Conditions, certificatesv1.CertificateSigningRequestCondition{
		Type: decision, Status: corev1.ConditionTrue, Reason: reason, Message: message,
	})
	if err := r.live.SubResource("approval").Update(ctx, object); err != nil {
		return err
	}
	log.FromContext(ctx).Info(string(decision)+" a request", "request", object.Name, "reason", reason, "message", message)
	return nil
}

// recordRefusal annotates a request with why it cannot be accepted. It does not deny it, because a
// denial is final and an administrator may still want to accept it in place of the holder.
func (r *registrar) recordRefusal(ctx context.Context, c *candidate, request request, refusal *registration.Refusal) error {
	if refusal == nil {
		return r.annotate(ctx, request, v1alpha1.AnnotationRefusal, "")
	}
	if request.object.Annotations[v1alpha1.AnnotationRefusal] == refusal.String() {
		return nil
	}
	err := r.annotate(ctx, request, v1alpha1.AnnotationRefusal, refusal.String())
	if err == nil {
		r.recordWarning(c, refusal.Reason, fmt.Sprintf("Refused the request %s: %s", request.object.Name, refusal.Message))
	}
	return err
}

// fulfilRequest completes the holder's approved request. Kubernetes signs certificates, so only a
// token needs to be issued here.
func (r *registrar) fulfilRequest(ctx context.Context, c *candidate, request request) error {
	if err := r.recordRefusal(ctx, c, request, c.foreign); err != nil {
		return err
	}
	needsToken := request.Token && request.object.Annotations[v1alpha1.AnnotationSealedToken] == ""
	if !needsToken || !c.Accepted() || !c.hasNamespace() {
		return nil
	}
	lifetime := registration.DefaultTokenLifetime
	if asked := request.object.Spec.ExpirationSeconds; asked != nil {
		lifetime = min(time.Duration(*asked)*time.Second, registration.MaxTokenLifetime)
	}
	token := &authenticationv1.TokenRequest{Spec: authenticationv1.TokenRequestSpec{ExpirationSeconds: new(int64(lifetime.Seconds()))}}
	if err := r.live.SubResource("token").Create(ctx, accountOf(request.Identity), token); err != nil {
		return fmt.Errorf("creating a token: %w", err)
	}
	sealed, err := request.SealToken(token.Status)
	if err != nil {
		return err
	}
	return r.annotate(ctx, request, v1alpha1.AnnotationSealedToken, sealed)
}

// annotate sets an annotation, or removes it for an empty value.
func (r *registrar) annotate(ctx context.Context, request request, key, value string) error {
	object := request.object
	before := object.DeepCopy()
	if object.Annotations[key] == value {
		return nil
	}
	if metav1.SetMetaDataAnnotation(&object.ObjectMeta, key, value); value == "" {
		delete(object.Annotations, key)
	}
	return r.live.Patch(ctx, object, client.MergeFromWithOptions(before, client.MergeFromWithOptimisticLock{}))
}
