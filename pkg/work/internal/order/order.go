// Package order says which objects are applied before which. Deletion runs in reverse.
package order

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/util/workqueue"

	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
)

// Position is an object's place in its set. Objects at one position are handled in parallel.
type Position struct {
	Wave     int
	kindRank int
}

// FirstWave is that of a Namespace or CRD that names none. It is applied before every other
// wave, and only its own contents wait for it.
const FirstWave = math.MinInt32

// End comes after every object's position.
var End = Position{Wave: math.MaxInt}

const (
	foundations = iota
	roles
	accounts
	configuration
	services
	workloads
	others
	// Admission comes last, since a webhook that is registered before its server is up
	// would refuse the rest of the set.
	admission
)

var kindRanks = map[string]int{
	"Namespace": foundations,
	"CustomResourceDefinition.apiextensions.k8s.io": foundations,
	"StorageClass.storage.k8s.io":                   foundations,
	"PersistentVolume":                              foundations,
	"PriorityClass.scheduling.k8s.io":               foundations,
	"RuntimeClass.node.k8s.io":                      foundations,
	"IngressClass.networking.k8s.io":                foundations,
	"ClusterRole.rbac.authorization.k8s.io":         roles,
	"Role.rbac.authorization.k8s.io":                roles,
	"ClusterRoleBinding.rbac.authorization.k8s.io":  accounts,
	"RoleBinding.rbac.authorization.k8s.io":         accounts,
	"ServiceAccount":                                accounts,
	"ResourceQuota":                                 accounts,
	"LimitRange":                                    accounts,
	"NetworkPolicy.networking.k8s.io":               accounts,
	"Secret":                                        configuration,
	"ConfigMap":                                     configuration,
	"PersistentVolumeClaim":                         configuration,
	"Service":                                       services,
	"APIService.apiregistration.k8s.io":             admission,
}

// Of returns the position of an object of this kind in this wave.
func Of(kind schema.GroupKind, wave int) Position {
	kindRank, listed := kindRanks[kind.String()]
	switch {
	case listed:
	case kinds.IsWorkload(kind):
		kindRank = workloads
	case kind.Group == "admissionregistration.k8s.io":
		kindRank = admission
	default:
		kindRank = others
	}
	return Position{Wave: wave, kindRank: kindRank}
}

// Compare orders positions as cmp.Compare does.
func (p Position) Compare(other Position) int {
	return cmp.Or(cmp.Compare(p.Wave, other.Wave), cmp.Compare(p.kindRank, other.kindRank))
}

// Before reports whether p is applied before other.
func (p Position) Before(other Position) bool { return p.Compare(other) < 0 }

// Min returns the earlier of two positions.
func Min(a, b Position) Position {
	if b.Before(a) {
		return b
	}
	return a
}

// InParallel runs f on every item of a group, at most limit at once. The limit is not shared between
// sets, so that one behind a slow webhook delays no other. It takes no context, since each object
// must get an outcome even when a pass is cancelled.
func InParallel[T any](limit int, group []T, f func(T)) {
	workqueue.ParallelizeUntil(context.Background(), limit, len(group), func(i int) { f(group[i]) })
}

// Groups sorts items into groups by position, first to last, keeping their order within a group.
func Groups[T any](items []T, position func(T) Position) [][]T {
	groups := map[Position][]T{}
	for _, item := range items {
		groups[position(item)] = append(groups[position(item)], item)
	}
	sorted := make([][]T, 0, len(groups))
	for _, p := range slices.SortedFunc(maps.Keys(groups), Position.Compare) {
		sorted = append(sorted, groups[p])
	}
	return sorted
}
