package registration

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/events"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/registration"
)

// registrar reconciles everything that bears one cluster's name, whether or not it has a ManagedCluster.
type registrar struct {
	*hub
	namespace string
	recorder  events.EventRecorder
	waiting   *waiting

	first   sync.Once
	started time.Time
}

// candidate is what the hub knows under one name.
type candidate struct {
	registration.Cluster
	exists bool
	// namespace is nil if there is none of that name.
	namespace *metav1.PartialObjectMetadata
	// conflict is set if that namespace cannot be given to a member that joins.
	conflict *registration.Refusal
	// foreign is the same, unless the namespace is labelled and the cluster has ready-made credentials.
	foreign  *registration.Refusal
	requests []request
}

// housed reports whether the cluster has a namespace of its own to put things in.
func (c *candidate) housed() bool {
	return c.namespace != nil && c.foreign == nil && c.namespace.DeletionTimestamp == nil
}

func (r *registrar) Reconcile(ctx context.Context, key reconcile.Request) (reconcile.Result, error) {
	r.first.Do(func() { r.started = time.Now() })
	if key.Name == "" {
		// The role that all members share is labelled with no name.
		return reconcile.Result{}, r.applyRole(ctx, sharedRole, "", sharedRules)
	}
	c, err := r.gather(ctx, key.Name)
	switch {
	case err != nil:
		return reconcile.Result{}, err
	case !c.exists:
		return reconcile.Result{}, errors.Join(r.withdraw(ctx, key.Name), r.answer(ctx, c))
	case c.GetDeletionTimestamp() != nil:
		return r.remove(ctx, c)
	}
	if err := r.pin(ctx, c); err != nil {
		return reconcile.Result{}, err
	}
	if err := r.admit(ctx, c); err != nil {
		return reconcile.Result{}, err
	}
	if c.namespace != nil && c.namespace.DeletionTimestamp != nil {
		return reconcile.Result{RequeueAfter: 5 * time.Second}, errors.Join(r.vacate(ctx, c), r.answer(ctx, c))
	}
	return reconcile.Result{}, r.answer(ctx, c)
}

func (r *registrar) gather(ctx context.Context, name string) (*candidate, error) {
	cluster, err := registration.GetCluster(ctx, r.shared, name)
	if client.IgnoreNotFound(err) != nil {
		return nil, err
	}
	c := &candidate{Cluster: cluster, exists: err == nil}
	namespace := &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Namespace"}}
	if err := r.shared.Get(ctx, client.ObjectKey{Name: name}, namespace); err == nil {
		c.namespace = namespace
		c.conflict = cluster.NamespaceConflict(namespace)
	} else if !apierrors.IsNotFound(err) {
		return nil, fmt.Errorf("reading the cluster's namespace: %w", err)
	}
	if name == r.namespace {
		c.conflict = &registration.Refusal{Reason: v1alpha1.ReasonNamespaceTaken, Message: "the namespace " + name + " is the hub agent's"}
	}
	if c.requests, err = r.requestsFor(ctx, name); err != nil {
		return nil, err
	}
	if !r.isReadyMade(c) || !registration.IsLabelled(c.namespace) {
		c.foreign = c.conflict
	}
	return c, nil
}

// pin gives a free name to the first request that was approved, and records what is known of the holder.
func (r *registrar) pin(ctx context.Context, c *candidate) error {
	first, err := r.firstClaim(ctx, c)
	if err != nil {
		return err
	}
	return c.Change(ctx, r.live, func() {
		if first != nil {
			first.Pin(c)
		}
		holder, pinned := registration.Pinned(c)
		if !pinned {
			return
		}
		// After a restore, the finalizer is what shows that the namespace was the cluster's.
		if c.foreign == nil {
			controllerutil.AddFinalizer(c.Unstructured, registration.Finalizer)
		}
		if certificate := newestCertificate(c.requests, holder); certificate != nil {
			annotations := c.GetAnnotations()
			annotations[v1alpha1.AnnotationCredentialExpires] = certificate.NotAfter.UTC().Format(time.RFC3339)
			c.SetAnnotations(annotations)
		}
	})
}

// admit brings the member's rights in line with its acceptance, and only then reports that.
func (r *registrar) admit(ctx context.Context, c *candidate) error {
	if err := r.grant(ctx, c); err != nil {
		return err
	}
	if c.Accepted() && c.housed() {
		if err := r.createLease(ctx, c.GetName()); err != nil {
			return err
		}
	}
	if verdict, reached := r.verdict(c); reached {
		verdict.Type = clusterv1.ManagedClusterConditionHubAccepted
		return r.setCondition(ctx, c.Cluster, verdict)
	}
	return nil
}

// verdict returns the condition HubAcceptedManagedCluster, if there is anything to say yet.
func (r *registrar) verdict(c *candidate) (verdict metav1.Condition, reached bool) {
	last := c.Condition(clusterv1.ManagedClusterConditionHubAccepted)
	refuse := func(reason, message string) (metav1.Condition, bool) {
		return metav1.Condition{Status: metav1.ConditionFalse, Reason: reason, Message: message}, true
	}
	switch {
	case c.foreign != nil && !r.keepsUnlabelledNamespace(c):
		return refuse(c.foreign.Reason, c.foreign.Message)
	case !c.Accepted() && last.Type != "":
		return refuse(v1alpha1.ReasonHubClusterAdminDenied, "The hub does not accept the cluster")
	case !c.Accepted() || c.namespace == nil:
		return verdict, false
	case c.namespace.DeletionTimestamp != nil:
		return refuse(v1alpha1.ReasonNamespaceTerminating, "The cluster's namespace is being deleted, and is made again once it has gone")
	case c.conflict != nil && c.foreign == nil:
		return metav1.Condition{
			Status: metav1.ConditionTrue, Reason: v1alpha1.ReasonExistingNamespace, Message: "The hub accepts the cluster, in a namespace that was there before it",
		}, true
	}
	return metav1.Condition{Status: metav1.ConditionTrue, Reason: v1alpha1.ReasonHubClusterAdminAccepted, Message: "The hub accepts the cluster"}, true
}

// isReadyMade tells a cluster that an administrator created as accepted, that no member has joined,
// and whose namespace exists. That namespace and the credentials are the administrator's business.
// A bootstrap token cannot create such a cluster.
func (r *registrar) isReadyMade(c *candidate) bool {
	_, pinned := registration.Pinned(c)
	isJoining := pinned || slices.ContainsFunc(c.requests, func(r request) bool { return r.approved && r.invalid == nil && !r.Renewal })
	if isJoining || c.namespace == nil || c.GetName() == r.namespace {
		return false
	}
	last := c.Condition(clusterv1.ManagedClusterConditionHubAccepted)
	// An agent that reaches the hub shows that an administrator has set up its rights in that namespace.
	isRefused := last.Reason == v1alpha1.ReasonNamespaceTaken && !c.HasBeenMember()
	return !isRefused && (c.Accepted() || last.Type != "")
}

// keepsUnlabelledNamespace tells a cluster with ready-made credentials that is already served, or whose
// agent has answered, in a namespace without the label. No other cluster is given such a namespace.
func (r *registrar) keepsUnlabelledNamespace(c *candidate) bool {
	if !r.isReadyMade(c) || registration.Reserved(c.GetName()) || c.namespace.Labels[clusterv1.ClusterNameLabelKey] != "" {
		return false
	}
	return c.Condition(clusterv1.ManagedClusterConditionHubAccepted).Type != "" || c.HasBeenMember()
}

// createLease leaves renewTime unset, by which a member that sends no heartbeats is known.
func (r *registrar) createLease(ctx context.Context, cluster string) error {
	lease := &coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Namespace: cluster, Name: registration.LeaseName, Labels: labelsOf(cluster)}}
	err := r.own.Get(ctx, client.ObjectKeyFromObject(lease), lease)
	if apierrors.IsNotFound(err) {
		lease.Spec.HolderIdentity = new(registration.LeaseName)
		err = client.IgnoreAlreadyExists(r.live.Create(ctx, lease))
	}
	if err != nil {
		return fmt.Errorf("creating the cluster's Lease: %w", err)
	}
	return nil
}

func (r *registrar) warn(c *candidate, reason, note string) {
	if c.exists {
		r.recorder.Eventf(c.Unstructured, nil, corev1.EventTypeWarning, reason, "Join", "%s", note)
	}
}
