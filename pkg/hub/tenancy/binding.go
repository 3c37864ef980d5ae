package tenancy

import (
	"fmt"
	"maps"
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Actions on the Work that binds a tenant's default executor on one cluster.
const (
	// Bind creates or repairs it.
	Bind rollout.Action = "Bind"
	// Unbind deletes it.
	Unbind rollout.Action = "Unbind"
)

// Binding is the RoleBinding that gives a placement's default executor the role edit. It is delivered
// in a Work of its own, since an executor cannot grant itself rights.
type Binding struct {
	tenant    works.Owner
	manifests []*render.Manifest
}

// NewBinding returns a TenantPlacement's binding.
func NewBinding(tenant works.Owner) (*Binding, error) {
	executor := DefaultExecutor(tenant.Namespace)
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&rbacv1.RoleBinding{
		TypeMeta:   metav1.TypeMeta{APIVersion: rbacv1.SchemeGroupVersion.String(), Kind: "RoleBinding"},
		ObjectMeta: metav1.ObjectMeta{Namespace: tenant.Namespace, Name: "nave:" + tenant.Prefix()},
		RoleRef:    rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: "edit"},
		Subjects:   []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Namespace: executor.Namespace, Name: executor.Name}},
	})
	if err != nil {
		return nil, fmt.Errorf("encoding the executor's binding: %w", err)
	}
	object, err := source.Encode(&unstructured.Unstructured{Object: fields}, "rolebindings")
	if err != nil {
		return nil, err
	}
	content := &render.Content{Objects: []source.Object{object}, Apply: v1alpha1.ApplyPolicy{OnDelete: v1alpha1.DeleteAlways}}
	renderer, err := render.New(tenant.String(), content, nil)
	if err != nil {
		return nil, err
	}
	result, err := renderer.Render(render.Variant{})
	if err != nil {
		return nil, err
	}
	return &Binding{tenant: tenant, manifests: result.Manifests}, nil
}

// Delivery returns the binding's Work for one cluster.
func (b *Binding) Delivery(cluster string, agent works.Agent) *works.Delivery {
	return &works.Delivery{Owner: b.tenant.Binding(), Cluster: cluster, Agent: agent, Manifests: b.manifests}
}

// BindingState is the state of a TenantPlacement and its binding.
type BindingState struct {
	Terms
	// Chosen are its clusters. They and the Terms are empty if the placement is stalled or deleted.
	Chosen   []*schedule.Cluster
	Deleting bool
	// Works are the placement's, and Bound the binding's.
	Works, Bound map[string]works.Parts
	Agents       map[string]works.Agent
	Pauses       rollout.Pauses
	// Asked holds the clusters on which the executor may have to answer a chart's lookups, before any write.
	Asked sets.Set[string]
}

// Amend adds the binding's steps to a placement's, and removes the writes that must wait for it. The
// binding therefore passes the same gates as the first write. A nil Binding, as a ClusterPlacement has, changes nothing.
func (b *Binding) Amend(steps []rollout.Step, s BindingState) (amended []rollout.Step, waiting map[string]*works.Blocked) {
	if b == nil {
		return steps, nil
	}
	actions := map[string]rollout.Action{}
	chosen := sets.New[string]()
	for _, step := range steps {
		actions[step.Cluster] = step.Action
	}
	add := func(cluster string, action rollout.Action) {
		amended = append(amended, rollout.Step{Cluster: cluster, Action: action})
	}
	defaultExecutor := DefaultExecutor(b.tenant.Namespace)
	isNeeded := s.ExecutorOf(b.tenant) == defaultExecutor
	// The binding contains no Secret, so its set ID does not depend on the sealing key.
	wanted := map[bool]works.Wanted{}
	for _, nave := range []bool{false, true} {
		wanted[nave] = b.Delivery("", works.Agent{Nave: nave}).Wanted()
	}

	waiting = map[string]*works.Blocked{}
	for _, cluster := range s.Chosen {
		name := cluster.Name
		chosen.Insert(name)
		bound := s.Bound[name]
		isWriteDue := actions[name] == rollout.Write
		isDelivered := actions[name] == "" && !s.Works[name].IsDeleted() && s.Pauses.On(name) == nil
		isInUse := isWriteDue || isDelivered || (s.Asked.Has(name) && actions[name] == "" && s.Pauses.On(name) == nil)
		if !isNeeded || !isInUse || s.CheckGrant(b.tenant, name) != nil {
			continue
		}
		isCurrent := bound.Match(wanted[s.Agents[name].Nave])
		if !isCurrent && (len(bound) == 0 || !bound.IsDeleted()) {
			add(name, Bind)
		}
		if isWriteDue && (!isCurrent || !bound.Healthy()) {
			waiting[name] = awaitingBinding(bound.Report())
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.Bound)) {
		// Missing Works are not enough to unbind: they and the grant may still be restored from a backup.
		isDeselected := s.Granted.Has(name) && !chosen.Has(name)
		isUnused := s.Works[name].IsDeleted() && (s.Deleting || isDeselected)
		isReplaced := !isNeeded && !s.Works[name].HasExecutor(defaultExecutor)
		isObsolete := (isUnused || isReplaced) && s.Pauses.On(name) == nil
		// Delete hooks need the executor's rights. They do not outlast a grant that has been taken away.
		awaitsHooks := (s.Deleting || isDeselected) && s.Works[name].HasDeleteHooks()
		if !s.Bound[name].IsDeleted() && !awaitsHooks && (actions[name] == rollout.Remove || isObsolete) {
			add(name, Unbind)
		}
	}
	for _, step := range steps {
		if waiting[step.Cluster] == nil {
			amended = append(amended, step)
		}
	}
	return amended, waiting
}

// Await says why the default executor has no rights on a cluster yet, or returns nil. bound are the binding's Works there.
func (b *Binding) Await(terms Terms, bound works.Parts) *works.Blocked {
	if b == nil || terms.ExecutorOf(b.tenant) != DefaultExecutor(b.tenant.Namespace) || bound.Healthy() {
		return nil
	}
	return awaitingBinding(bound.Report())
}

func awaitingBinding(report works.Report) *works.Blocked {
	message := "waiting for the cluster to bind the executor to the role edit"
	if report.Message != "" {
		message += ": " + report.Message
	}
	return &works.Blocked{Reason: v1alpha1.ReasonDependencyNotReady, Message: message}
}
