package heartbeat

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"sync/atomic"
	"unique"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/version"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/kubernetes"
	claimclient "open-cluster-management.io/api/client/cluster/clientset/versioned/typed/cluster/v1alpha1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1alpha1 "open-cluster-management.io/api/cluster/v1alpha1"

	"github.com/nave-fleet/nave/internal/informer"
)

const (
	labelSpokeOnly  = "open-cluster-management.io/spoke-only"
	maxCustomClaims = 20
	nodesPerPage    = 250
)

// collector watches the nodes and ClusterClaims that the status is computed from.
type collector struct {
	kube   kubernetes.Interface
	nodes  *informer.Informer[nodeSize]
	claims *informer.Informer[*clusterv1alpha1.ClusterClaim]
	// reconnected is set when a watch starts or fails to. An API server cannot go down or be
	// upgraded without that happening, so it need not be polled.
	reconnected atomic.Bool
}

// nodeSize is all that is cached of a node: its size as JSON, which nodes of one size share.
type nodeSize = unique.Handle[string]

// size is what nodes add to a cluster.
type size struct{ Capacity, Allocatable corev1.ResourceList }

func newCollector(kube kubernetes.Interface, claims claimclient.ClusterClaimInterface, changed func()) *collector {
	c := &collector{kube: kube}
	c.reconnected.Store(true)
	c.nodes = informer.New(informer.Config[nodeSize]{
		Name: "nodes", Optional: true, PageSize: nodesPerPage, Transform: sizeOf,
		List: informer.ListFunc(kube.CoreV1().Nodes().List),
		Watch: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			defer changed()
			defer c.reconnected.Store(true)
			return kube.CoreV1().Nodes().Watch(ctx, options)
		},
		OnChange: func(change informer.Change[nodeSize]) {
			if change.Old != change.New {
				changed()
			}
		},
	})
	c.claims = informer.New(informer.Config[*clusterv1alpha1.ClusterClaim]{
		Name: "clusterclaims", Optional: true, List: informer.ListFunc(claims.List), Watch: claims.Watch,
		OnChange: func(informer.Change[*clusterv1alpha1.ClusterClaim]) { changed() },
	})
	return c
}

func sizeOf(obj runtime.Object, _ nodeSize) (nodeSize, error) {
	node := obj.(*corev1.Node)
	s := size{Capacity: node.Status.Capacity}
	if !node.Spec.Unschedulable {
		s.Allocatable = node.Status.Allocatable
	}
	text, err := json.Marshal(s)
	return unique.Make(string(text)), err
}

// totalSize sums the nodes' sizes. A Quantity takes the format of its first term, so the order is fixed.
func (c *collector) totalSize() (size, error) {
	sizes := map[string]int64{}
	for node := range c.nodes.All {
		sizes[node.Value()]++
	}
	total := size{corev1.ResourceList{}, corev1.ResourceList{}}
	for _, text := range slices.Sorted(maps.Keys(sizes)) {
		var s size
		if err := json.Unmarshal([]byte(text), &s); err != nil {
			return total, fmt.Errorf("reading a node's size: %w", err)
		}
		addResources(total.Capacity, s.Capacity, sizes[text])
		addResources(total.Allocatable, s.Allocatable, sizes[text])
	}
	return total, nil
}

func addResources(total, each corev1.ResourceList, times int64) {
	for name, amount := range each {
		sum := total[name]
		amount.Mul(times)
		sum.Add(amount)
		total[name] = sum
	}
}

// claimsToReport returns the reserved claims, and then the first maxCustomClaims of the others.
func claimsToReport(all []*clusterv1alpha1.ClusterClaim) []clusterv1.ManagedClusterClaim {
	var reserved, custom []clusterv1.ManagedClusterClaim
	slices.SortFunc(all, func(a, b *clusterv1alpha1.ClusterClaim) int { return cmp.Compare(a.Name, b.Name) })
	for _, c := range all {
		claim := clusterv1.ManagedClusterClaim{Name: c.Name, Value: c.Spec.Value}
		switch {
		case metav1.HasLabel(c.ObjectMeta, labelSpokeOnly):
		case slices.Contains(clusterv1alpha1.ReservedClusterClaimNames[:], c.Name):
			reserved = append(reserved, claim)
		case len(custom) < maxCustomClaims:
			custom = append(custom, claim)
		}
	}
	return append(reserved, custom...)
}

func (c *collector) serverVersion(ctx context.Context) (string, error) {
	var info version.Info
	body, err := c.kube.Discovery().RESTClient().Get().AbsPath("/version").SetHeader("Accept", runtime.ContentTypeJSON).Timeout(requestTimeout).DoRaw(ctx)
	if err == nil {
		err = json.Unmarshal(body, &info)
	}
	return info.GitVersion, err
}
