package registration

import (
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
)

// AnnotationStatedUID is the UID of a member's kube-system Namespace, on the ManagedCluster that it creates.
// A ManagedCluster can be accepted before any request is approved, and the hub must know its own cluster by then.
const AnnotationStatedUID = "agent.open-cluster-management.io/nave-cluster-uid"

// IsHub reports whether a cluster says that it is the one whose kube-system Namespace has the UID hubUID.
// That is not verified, so it must only ever keep placements away.
func IsHub(cluster metav1.Object, hubUID string) bool {
	annotations := cluster.GetAnnotations()
	uid := annotations[v1alpha1.AnnotationClusterUID]
	if _, pinned := Pinned(cluster); !pinned && uid == "" {
		uid = annotations[AnnotationStatedUID]
	}
	return uid != "" && uid == hubUID
}

// HubTaint returns the effect of the taint v1alpha1.TaintHub and when it was added, or "" if the cluster lacks it.
func (c Cluster) HubTaint() (effect clusterv1.TaintEffect, added time.Time) {
	for _, taint := range nested.Maps(c.Object, "spec", "taints") {
		if taint["key"] == v1alpha1.TaintHub {
			added, _ = time.Parse(time.RFC3339, nested.String(taint, "timeAdded")) // It is optional.
			return clusterv1.TaintEffect(nested.String(taint, "effect")), added
		}
	}
	return "", time.Time{}
}

// TaintAsHub adds the taint v1alpha1.TaintHub, unless the cluster has it with any effect. A cluster that is
// a member already gets NoSelectIfNew, since NoSelect would remove the placements that it runs.
func (c Cluster) TaintAsHub(now time.Time) {
	if effect, _ := c.HubTaint(); effect != "" {
		return
	}
	effect := clusterv1.TaintEffectNoSelect
	if c.HasBeenMember() {
		effect = clusterv1.TaintEffectNoSelectIfNew
	}
	taints, _, _ := unstructured.NestedSlice(c.Object, "spec", "taints")
	taints = append(taints, map[string]any{"key": v1alpha1.TaintHub, "effect": string(effect), "timeAdded": now.UTC().Format(time.RFC3339)})
	// This fails only if spec is not an object, which the schema rules out.
	_ = unstructured.SetNestedSlice(c.Object, taints, "spec", "taints")
}
