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

// registrar reconciles all the objects for one cluster name, whether or not it has a ManagedCluster.
type registrar struct {
	*clients
	namespace    string
	recorder     events.EventRecorder
	requestGauge *requestGauge

	first   sync.Once
	started time.Time
}

// candidate is the hub's state for one cluster name.
type candidate struct {
	registration.Cluster
	exists bool
	// namespace is nil if there is none of that name.
	namespace *metav1.PartialObjectMetadata
	// conflict is set if that namespace cannot be assigned to a member that joins.
	conflict *registration.Refusal
	// foreign equals conflict, except that it is nil if the namespace is labelled and the cluster was
	// provisioned by an administrator.
	foreign  *registration.Refusal
	requests []request
}

// hasNamespace reports whether the cluster has a namespace of its own that is not being deleted.
func (c *candidate) hasNamespace() bool {
	return c.namespace != nil && c.foreign == nil && c.namespace.DeletionTimestamp == nil
}

func (r *registrar) Reconcile(ctx context.Context, key reconcile.Request) (reconcile.Result, error) {
	r.first.Do(func() { r.started = time.Now() })
	if key.Name == "" {
		// The role that all members share has an empty cluster label.
		return reconcile.Result{}, r.applyRole(ctx, sharedRole, "", sharedRules)
	}
	c, err := r.gatherState(ctx, key.Name)
	switch {
	case err != nil:
		return reconcile.Result{}, err
	case !c.exists:
		return reconcile.Result{}, errors.Join(r.revokeAccess(ctx, key.Name), r.answerRequests(ctx, c))
	case c.GetDeletionTimestamp() != nil:
		return r.finalizeCluster(ctx, c)
	}
	if err := r.pinIdentity(ctx, c); err != nil {
		return reconcile.Result{}, err
	}
	if wait, err := r.dropEarlyWorks(ctx, c); wait > 0 || err != nil {
		return reconcile.Result{RequeueAfter: wait}, err
	}
	if err := r.reconcileAcceptance(ctx, c); err != nil {
		return reconcile.Result{}, err
	}
	if c.namespace != nil && c.namespace.DeletionTimestamp != nil {
		return reconcile.Result{RequeueAfter: 5 * time.Second}, errors.Join(r.abandonWorks(ctx, c), r.answerRequests(ctx, c))
	}
	return reconcile.Result{}, r.answerRequests(ctx, c)
}

func (r *registrar) gatherState(ctx context.Context, name string) (*candidate, error) {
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
	if !c.isProvisioned(r.namespace) || !registration.IsLabelled(c.namespace) {
		c.foreign = c.conflict
	}
	return c, nil
}

// pinIdentity assigns an unclaimed name to the first request that was approved, and records the
// holder's details, among them that it is the hub's own cluster.
func (r *registrar) pinIdentity(ctx context.Context, c *candidate) error {
	first, err := r.firstClaim(ctx, c)
	if err != nil {
		return err
	}
	hubUID, err := r.readHubUID(ctx)
	if err != nil {
		return err
	}
	return c.Change(ctx, r.live, func() {
		if first != nil {
			first.Pin(c)
		}
		holder, pinned := registration.Pinned(c)
		// Whoever has only created the ManagedCluster may not be the one that gets its name.
		if (pinned || c.HasBeenMember()) && registration.IsHub(c, hubUID) {
			c.TaintAsHub(time.Now())
		}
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

// reconcileAcceptance brings the member's RBAC in line with its acceptance, and only then sets the
// condition.
func (r *registrar) reconcileAcceptance(ctx context.Context, c *candidate) error {
	if err := r.grantAccess(ctx, c); err != nil {
		return err
	}
	if c.Accepted() && c.hasNamespace() {
		if err := r.createLease(ctx, c.GetName()); err != nil {
			return err
		}
	}
	if condition, isKnown := acceptanceCondition(c, r.namespace); isKnown {
		condition.Type = clusterv1.ManagedClusterConditionHubAccepted
		return r.setCondition(ctx, c.Cluster, condition)
	}
	return nil
}

// acceptanceCondition returns the condition HubAcceptedManagedCluster, unless it is too early to set it.
func acceptanceCondition(c *candidate, hubNamespace string) (condition metav1.Condition, isKnown bool) {
	last := c.Condition(clusterv1.ManagedClusterConditionHubAccepted)
	refuse := func(reason, message string) (metav1.Condition, bool) {
		return metav1.Condition{Status: metav1.ConditionFalse, Reason: reason, Message: message}, true
	}
	switch {
	case c.foreign != nil && !c.keepsUnlabelledNamespace(hubNamespace):
		return refuse(c.foreign.Reason, c.foreign.Message)
	case !c.Accepted() && last.Type != "":
		return refuse(v1alpha1.ReasonHubClusterAdminDenied, "The hub does not accept the cluster")
	case !c.Accepted() || c.namespace == nil:
		return condition, false
	case c.namespace.DeletionTimestamp != nil:
		return refuse(v1alpha1.ReasonNamespaceTerminating, "The cluster's namespace is being deleted, and will be recreated afterwards")
	case c.conflict != nil && c.foreign == nil:
		return metav1.Condition{
			Status: metav1.ConditionTrue, Reason: v1alpha1.ReasonExistingNamespace, Message: "The hub accepts the cluster, in a namespace that was there before it",
		}, true
	}
	return metav1.Condition{Status: metav1.ConditionTrue, Reason: v1alpha1.ReasonHubClusterAdminAccepted, Message: "The hub accepts the cluster"}, true
}

// isProvisioned reports whether an administrator created the cluster as accepted, no member has joined
// under its name, and its namespace exists. The administrator then manages that namespace and the
// credentials. A bootstrap token cannot create such a cluster.
func (c *candidate) isProvisioned(hubNamespace string) bool {
	_, pinned := registration.Pinned(c)
	isJoining := pinned || slices.ContainsFunc(c.requests, func(r request) bool { return r.approved && r.invalid == nil && !r.Renewal })
	if isJoining || c.namespace == nil || c.GetName() == hubNamespace {
		return false
	}
	last := c.Condition(clusterv1.ManagedClusterConditionHubAccepted)
	// An agent that reaches the hub shows that an administrator has set up its rights in that namespace.
	isRefused := last.Reason == v1alpha1.ReasonNamespaceTaken && !c.HasBeenMember()
	return !isRefused && (c.Accepted() || last.Type != "")
}

// keepsUnlabelledNamespace reports whether a provisioned cluster is already served, or its agent has
// already reported, in a namespace without the label. No other cluster gets such a namespace.
func (c *candidate) keepsUnlabelledNamespace(hubNamespace string) bool {
	if !c.isProvisioned(hubNamespace) || registration.Reserved(c.GetName()) || c.namespace.Labels[clusterv1.ClusterNameLabelKey] != "" {
		return false
	}
	return c.Condition(clusterv1.ManagedClusterConditionHubAccepted).Type != "" || c.HasBeenMember()
}

// createLease leaves renewTime unset, which identifies a member that has sent no heartbeat.
func (r *registrar) createLease(ctx context.Context, cluster string) error {
	lease := &coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Namespace: cluster, Name: registration.LeaseName, Labels: labelsOf(cluster)}}
	err := r.labelled.Get(ctx, client.ObjectKeyFromObject(lease), lease)
	if apierrors.IsNotFound(err) {
		lease.Spec.HolderIdentity = new(registration.LeaseName)
		err = client.IgnoreAlreadyExists(r.live.Create(ctx, lease))
	}
	if err != nil {
		return fmt.Errorf("creating the cluster's Lease: %w", err)
	}
	return nil
}

func (r *registrar) recordWarning(c *candidate, reason, note string) {
	if c.exists {
		r.recorder.Eventf(c.Unstructured, nil, corev1.EventTypeWarning, reason, "Join", "%s", note)
	}
}
