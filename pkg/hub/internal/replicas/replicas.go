// Package replicas divides the replicas of workloads among a placement's clusters.
package replicas

import (
	"fmt"
	"math"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/hub/internal/rendezvous"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// defaultWeight is the weight of a cluster that no entry selects.
const defaultWeight = 1

// kinds are those whose spec.replicas counts interchangeable pods.
var kinds = []schema.GroupKind{
	{Group: "apps", Kind: "Deployment"},
	{Group: "apps", Kind: "StatefulSet"},
	{Group: "apps", Kind: "ReplicaSet"},
	{Kind: "ReplicationController"},
}

// Divisible reports whether an object is a workload that sets spec.replicas. One that does
// not is taken to be scaled on each cluster by something else.
func Divisible(obj *unstructured.Unstructured) bool {
	return replicasOf(obj) != nil
}

// IsWorkload reports whether a kind's replicas can be divided.
func IsWorkload(kind schema.GroupKind) bool { return slices.Contains(kinds, kind) }

func replicasOf(obj *unstructured.Unstructured) any {
	if !IsWorkload(obj.GroupVersionKind().GroupKind()) {
		return nil
	}
	return nested.Get[any](obj.Object, "spec", "replicas")
}

// Divider divides workloads among one set of clusters. It is safe for concurrent use, and
// divides each workload once however many clusters ask. A nil Divider divides nothing.
type Divider struct {
	placement string
	members   []member
	index     map[string]int
	// unknown holds the clusters whose weight could not be evaluated.
	unknown map[string]error
	limits  map[string]Limit
	// omitted holds, for a workload, the clusters that do not get it.
	omitted map[source.ID][]string

	mu     sync.Mutex
	shares map[workload]division
}

// division holds each member's share of one workload, without the limits and under them.
type division struct{ whole, limited []int32 }

type workload struct {
	id    string
	total int32
}

// NewDivider weighs the chosen clusters, in any order. The placement's identity breaks
// ties. It returns nil for a nil spec, and fails only for an invalid one.
func NewDivider(placement string, spec *v1alpha1.Replicas, chosen []*schedule.Cluster) (*Divider, error) {
	if spec == nil {
		return nil, nil
	}
	selectors := make([]*schedule.Selector, len(spec.Weights))
	for i := range spec.Weights {
		var err error
		if selectors[i], err = schedule.Compile(&spec.Weights[i].Clusters); err != nil {
			return nil, fmt.Errorf("replicas.weights[%d].clusters.%w", i, err)
		}
	}
	d := &Divider{
		placement: placement,
		members:   make([]member, len(chosen)),
		index:     make(map[string]int, len(chosen)),
		unknown:   map[string]error{},
		shares:    map[workload]division{},
	}
	for i, c := range chosen {
		weight, err := weightOf(c, spec.Weights, selectors)
		if err != nil {
			d.unknown[c.Name] = err
		}
		d.index[c.Name] = i
		d.members[i] = member{id: rendezvous.Hash(c.Name), weight: weight}
	}
	defaultZeroWeights(d.members)
	return d, nil
}

// weightOf returns a cluster's weight. With an error it returns the default, so that the other
// clusters can go ahead.
func weightOf(c *schedule.Cluster, weights []v1alpha1.ReplicaWeight, selectors []*schedule.Selector) (int64, error) {
	for i, selector := range selectors {
		ok, _, err := selector.Match(c)
		if err != nil {
			return defaultWeight, fmt.Errorf("replicas.weights[%d].clusters: %w", i, err)
		}
		if ok {
			return int64(weights[i].Weight), nil
		}
	}
	return defaultWeight, nil
}

// Share returns a cluster's part of an object's replicas, and whether the object is divided
// at all. The object is as its source gives it, before any override.
func (d *Divider) Share(obj *unstructured.Unstructured, cluster string) (share int32, divided bool, err error) {
	if d == nil || !Divisible(obj) {
		return 0, false, nil
	}
	name := obj.GetKind() + " " + obj.GetNamespace() + "/" + obj.GetName()
	total, ok := parseReplicas(replicasOf(obj))
	if !ok {
		return 0, false, fmt.Errorf("%s: spec.replicas must be a whole number from 0 to %d", name, math.MaxInt32)
	}
	i, ok := d.index[cluster]
	if !ok {
		return 0, false, fmt.Errorf("%s: cluster %s is not among those that share its replicas", name, cluster)
	}
	if err := d.unknown[cluster]; err != nil {
		return 0, false, err
	}

	d.mu.Lock()
	defer d.mu.Unlock()
	key := workload{name, total}
	shares, known := d.shares[key]
	if !known {
		shares = d.divideWorkload(source.IDOf(obj), total, rendezvous.Hash(d.placement+" "+name))
		d.shares[key] = shares
	}
	if limit, limited := d.limits[cluster]; limited && !limit.Written {
		return shares.whole[i], true, nil
	}
	return shares.limited[i], true, nil
}

// parseReplicas reads a number of replicas, which is a float where a file spells it 3.0.
func parseReplicas(value any) (int32, bool) {
	var number float64
	switch value := value.(type) {
	case int64:
		number = float64(value)
	case float64:
		number = value
	default:
		return 0, false
	}
	return int32(number), number >= 0 && number <= math.MaxInt32 && number == math.Trunc(number)
}
