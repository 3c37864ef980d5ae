// Package executor checks that a Work's executor may do what the agent is about to do for it.
package executor

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"path"

	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	"k8s.io/client-go/dynamic"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/transport"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/internal/apiserver"
)

// DeniedError is the error for an executor that lacks a right.
type DeniedError struct {
	// Subject is the executor's user name.
	Subject string
	// Verb is the first verb refused, or "escalate" for granting rights that the subject lacks.
	Verb            string
	Resource        schema.GroupResource
	Namespace, Name string

	cause error
}

func (d *DeniedError) Error() string {
	text := fmt.Sprintf("not allowed to apply the resource %s %s: %s may not %s",
		d.Resource, path.Join(d.Namespace, d.Name), d.Subject, d.Verb)
	if d.cause != nil {
		text += ": permission escalation: " + d.cause.Error()
	}
	return text
}

// Checker asks the member's API server about executors. It caches nothing, so a change of rights takes
// effect at once. It is safe for concurrent use.
type Checker struct {
	config *rest.Config
	client *http.Client
	server authorizationclient.AuthorizationV1Interface
}

// New returns a Checker. cfg must be allowed to create SubjectAccessReviews and to
// impersonate ServiceAccounts.
func New(cfg *rest.Config) (*Checker, error) {
	client, err := rest.HTTPClientFor(cfg)
	if err != nil {
		return nil, fmt.Errorf("creating the executor's client: %w", err)
	}
	authorization, err := authorizationclient.NewForConfigAndClient(cfg, client)
	if err != nil {
		return nil, fmt.Errorf("creating the executor's client: %w", err)
	}
	return &Checker{config: cfg, client: client, server: authorization}, nil
}

// Check returns a *DeniedError unless executor may get, create, update and patch obj, and delete it
// if willDelete. Any other error means that there is no verdict. A nil executor passes.
// obj's namespace must be empty if its kind is cluster-scoped.
func (c *Checker) Check(ctx context.Context, executor *workv1.ManifestWorkExecutor,
	gvr schema.GroupVersionResource, obj *unstructured.Unstructured, willDelete bool,
) error {
	if executor == nil {
		return nil
	}
	var denied *DeniedError
	if err := c.authorize(ctx, executor, gvr, obj, willDelete); !errors.As(err, &denied) {
		return err
	}
	// A server that has just started denies everything until it has loaded its roles. So a denial counts only
	// if it is repeated after the server has reported ready.
	if !apiserver.Ready(ctx, c.server.RESTClient()) {
		return apierrors.NewServiceUnavailable("the API server is not ready, and for now says: " + denied.Error())
	}
	return c.authorize(ctx, executor, gvr, obj, willDelete)
}

func (c *Checker) authorize(ctx context.Context, executor *workv1.ManifestWorkExecutor,
	gvr schema.GroupVersionResource, obj *unstructured.Unstructured, willDelete bool,
) error {
	account := executor.Subject.ServiceAccount
	if executor.Subject.Type != workv1.ExecutorSubjectTypeServiceAccount || account == nil {
		return errors.New("the executor must name a ServiceAccount")
	}
	user := serviceaccount.MakeUsername(account.Namespace, account.Name)
	deny := func(verb string, cause error) error {
		return &DeniedError{Subject: user, Verb: verb, Resource: gvr.GroupResource(), Namespace: obj.GetNamespace(), Name: obj.GetName(), cause: cause}
	}
	verbs := []string{"create", "update", "patch", "get"}
	if willDelete {
		verbs = append(verbs, "delete")
	}
	for _, verb := range verbs {
		review, err := c.server.SubjectAccessReviews().Create(ctx, &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
			User:   user,
			Groups: append(serviceaccount.MakeGroupNames(account.Namespace), "system:authenticated"),
			ResourceAttributes: &authorizationv1.ResourceAttributes{
				Verb: verb, Group: gvr.Group, Version: gvr.Version, Resource: gvr.Resource,
				Namespace: obj.GetNamespace(), Name: obj.GetName(),
			},
		}}, metav1.CreateOptions{})
		if err != nil {
			return fmt.Errorf("asking whether %s may %s: %w", user, verb, err)
		}
		if !review.Status.Allowed {
			return deny(verb, nil)
		}
	}
	if gvr.Group != rbacv1.GroupName {
		return nil
	}
	switch err := c.dryRunAs(ctx, user, gvr, obj); {
	case apierrors.IsForbidden(err) && !apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause):
		return deny("escalate", err)
	case err != nil:
		return fmt.Errorf("trying the write as %s: %w", user, err)
	}
	return nil
}

// dryRunAs dry-runs the write as user, since only the server knows what counts as escalation.
func (c *Checker) dryRunAs(ctx context.Context, user string, gvr schema.GroupVersionResource, obj *unstructured.Unstructured) error {
	impersonating := *c.client
	impersonating.Transport = transport.NewImpersonatingRoundTripper(transport.ImpersonationConfig{UserName: user}, c.client.Transport)
	client, err := dynamic.NewForConfigAndClient(c.config, &impersonating)
	if err != nil {
		return err
	}
	resource, dryRun := client.Resource(gvr).Namespace(obj.GetNamespace()), []string{metav1.DryRunAll}
	obj = obj.DeepCopy()
	obj.SetUID("")
	obj.SetResourceVersion("")
	obj.SetOwnerReferences(nil)
	obj.SetManagedFields(nil)
	_, err = resource.Create(ctx, obj, metav1.CreateOptions{DryRun: dryRun})
	if !apierrors.IsAlreadyExists(err) {
		return err
	}
	// The create checked the manifest alone. The applied object also has the live object's fields, such as an
	// aggregation rule, and the server checks those only on an update.
	patch, err := obj.MarshalJSON()
	if err != nil {
		return err
	}
	_, err = resource.Patch(ctx, obj.GetName(), types.MergePatchType, patch, metav1.PatchOptions{DryRun: dryRun})
	if apierrors.IsInvalid(err) {
		// A new roleRef, which the create has allowed. The applier reports or replaces it.
		return nil
	}
	return err
}
