// Package tenancy decides what a TenantPlacement may do: whether it acts at all, on which
// clusters, and as whom. Package source limits what it may read from the hub.
package tenancy

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Terms are what the fleet's administrator has set for a tenant. They are not part of a revision, so a
// rollback never restores earlier ones.
type Terms struct {
	// Executor is the one that the Namespace names. Zero stands for DefaultExecutor.
	Executor works.Executor
	// Granted holds the clusters that may be written to. Nil allows all.
	Granted sets.Set[string]
}

// DefaultExecutor returns the ServiceAccount that the hub binds to the role edit. It need not
// exist, and is outside the tenant's namespace so that no pod there can run as it.
func DefaultExecutor(namespace string) works.Executor {
	return works.Executor{Namespace: v1alpha1.ExecutorNamespace, Name: namespace}
}

// ExecutorOf returns the executor of a placement's Works. A ClusterPlacement has none.
func (t Terms) ExecutorOf(owner works.Owner) works.Executor {
	if owner.Namespace == "" || t.Executor != (works.Executor{}) {
		return t.Executor
	}
	return DefaultExecutor(owner.Namespace)
}

// CheckGrant says why a placement's Works on a cluster must stay as they are, or returns nil.
func (t Terms) CheckGrant(owner works.Owner, cluster string) *works.Blocked {
	if t.Granted == nil || t.Granted.Has(cluster) {
		return nil
	}
	return &works.Blocked{
		Reason:  v1alpha1.ReasonNotGranted,
		Message: fmt.Sprintf("no ClusterPlacement puts Namespace %s on this cluster with contents: false; what was delivered stays as it is", owner.Namespace),
	}
}

func notPermittedf(format string, args ...any) *works.Blocked {
	return &works.Blocked{Reason: v1alpha1.ReasonNotPermitted, Message: fmt.Sprintf(format, args...)}
}

// CheckNamespace returns the executor that a hub Namespace names, if any, or why no placement in it
// may act. sameName is the cluster with the Namespace's name, or nil.
func CheckNamespace(namespace metav1.Object, hubNamespace string, sameName *schedule.Cluster) (works.Executor, *works.Blocked) {
	name := namespace.GetName()
	// A cluster that has only asked to join does not count, or anyone with a token could stall a tenant.
	_, labelled := namespace.GetLabels()[clusterv1.ClusterNameLabelKey]
	switch {
	case name == hubNamespace || name == v1alpha1.ExecutorNamespace:
		return works.Executor{}, notPermittedf("namespace %s is Nave's own: use another, or a ClusterPlacement", name)
	case labelled || sameName != nil && sameName.Accepted:
		return works.Executor{}, notPermittedf("namespace %s belongs to a cluster: use another, or a ClusterPlacement", name)
	}
	value, named := namespace.GetAnnotations()[v1alpha1.AnnotationExecutor]
	if !named {
		return works.Executor{}, nil
	}
	executor := works.Executor{Namespace: name, Name: value}
	if home, account, found := strings.Cut(value, "/"); found {
		executor = works.Executor{Namespace: home, Name: account}
	}
	if len(validation.IsDNS1123Label(executor.Namespace))+len(validation.IsDNS1123Subdomain(executor.Name)) > 0 {
		return works.Executor{}, notPermittedf("annotation %s of Namespace %s is %q, which is neither NAME nor NAMESPACE/NAME of a ServiceAccount",
			v1alpha1.AnnotationExecutor, name, value)
	}
	return executor, nil
}

// GrantsNamespace reports whether a placement selects a hub Namespace with contents: false.
func GrantsNamespace(placement *v1alpha1.ClusterPlacement, namespace metav1.Object) bool {
	return placement.DeletionTimestamp == nil && slices.ContainsFunc(placement.Spec.Resources, func(r v1alpha1.ResourceSelector) bool {
		if !isGrant(r) || r.Name != "" {
			return isGrant(r) && r.Name == namespace.GetName()
		}
		selector, err := metav1.LabelSelectorAsSelector(r.LabelSelector)
		return err == nil && selector.Matches(labels.Set(namespace.GetLabels()))
	})
}

// GrantsAny reports whether a spec could grant a namespace.
func GrantsAny(spec *v1alpha1.PlacementSpec) bool {
	return slices.ContainsFunc(spec.Resources, isGrant)
}

func isGrant(r v1alpha1.ResourceSelector) bool {
	return r.APIVersion == "v1" && r.Kind == "Namespace" && r.As == "" && !ptr.Deref(r.Contents, true)
}

// Granted returns the clusters on which a tenant has its namespace. own are its Works, and
// grants those of each placement that grants it. A first delivery waits until the member has
// applied a grant; later ones do not, or each change of the grant would interrupt them.
func Granted(namespace string, own map[string]works.Parts, grants ...map[string]works.Parts) sets.Set[string] {
	granted := sets.New[string]()
	for _, grant := range grants {
		for cluster, parts := range grant {
			if slices.ContainsFunc(parts, func(part *works.Observed) bool {
				// A grant whose pieces are lost is not withdrawn by that.
				isThere := !own[cluster].IsDeleted()
				return !part.Deleting && (isThere && part.IsUnread() || (part.Applied || isThere) && part.DeliversNamespace(namespace))
			}) {
				granted.Insert(cluster)
			}
		}
	}
	return granted
}

// CheckManifests names the first rendered manifest that a namespace's tenant may not deliver, or returns nil.
func CheckManifests(namespace string, manifests []*render.Manifest) *works.Blocked {
	for _, manifest := range manifests {
		if err := source.CheckTenantScope(namespace, manifest.ID); err != nil {
			return notPermittedf("%v", err)
		}
		// These would let a tenant run a dry run as another placement.
		for _, key := range []string{v1alpha1.AnnotationDryRunFor, v1alpha1.AnnotationDryRunStrategy} {
			if !bytes.Contains(manifest.JSON, []byte(key)) {
				continue
			}
			if object, err := manifest.Decode(); err != nil || object.GetAnnotations()[key] != "" {
				return notPermittedf("%s: a TenantPlacement cannot set annotation %s", manifest.ID, key)
			}
		}
	}
	return nil
}

// CheckReferences says why a placement may not use the decisions, hub objects or placements that it names, or returns nil.
func CheckReferences(placement v1alpha1.Placement) *works.Blocked {
	namespace, spec := placement.GetNamespace(), placement.GetSpec()
	if from := spec.Clusters.DecisionsFrom; namespace != "" && from != nil && from.Namespace != namespace {
		return notPermittedf("clusters.decisionsFrom: a TenantPlacement reads only its own namespace, %s", namespace)
	}
	for _, entry := range spec.Sources {
		if namespace != "" && namesOtherNamespace(entry, namespace) {
			return notPermittedf("source %s: a TenantPlacement reads only its own namespace, %s", entry.Name, namespace)
		}
	}
	if namespace == "" && slices.ContainsFunc(spec.DependsOn, func(r v1alpha1.PlacementReference) bool { return r.Kind == v1alpha1.KindTenantPlacement }) {
		return notPermittedf("dependsOn: a ClusterPlacement cannot depend on a TenantPlacement")
	}
	return nil
}

func namesOtherNamespace(entry v1alpha1.Source, own string) bool {
	isOther := func(namespace string) bool { return namespace != "" && namespace != own }
	if entry.Chart != nil && slices.ContainsFunc(entry.Chart.From, func(from v1alpha1.FileSource) bool { return isOther(from.Namespace) }) {
		return true
	}
	return slices.ContainsFunc(entry.Helm.Values, func(values v1alpha1.Values) bool { return values.From != nil && isOther(values.From.Namespace) })
}
