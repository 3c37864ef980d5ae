// Package reporting keeps a report on thousands of clusters short: it groups similar clusters and
// truncates long lists. The JSON of its types is part of what -o prints.
package reporting

import (
	"iter"
	"slices"

	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Subject is the placement that a report is about.
type Subject struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
}

// Title returns, for example, "ClusterPlacement shop".
func (s Subject) Title() string { return s.Kind + " " + works.Owner(s).String() }

// Problem is a reason and a message, as in a condition.
type Problem struct {
	Reason  string `json:"reason"`
	Message string `json:"message"`
}

// Groups collects clusters under equal keys. The zero value is empty.
type Groups[K comparable] struct {
	// keys are in insertion order.
	keys     []K
	clusters map[K][]string
}

// Add appends a cluster to the group of a key.
func (g *Groups[K]) Add(key K, cluster string) {
	if g.clusters == nil {
		g.clusters = map[K][]string{}
	}
	if g.clusters[key] == nil {
		g.keys = append(g.keys, key)
	}
	g.clusters[key] = append(g.clusters[key], cluster)
}

// LargestFirst yields each key with its clusters.
func (g *Groups[K]) LargestFirst(yield func(K, []string) bool) {
	for _, key := range slices.SortedStableFunc(slices.Values(g.keys), func(a, b K) int { return len(g.clusters[b]) - len(g.clusters[a]) }) {
		if !yield(key, g.clusters[key]) {
			return
		}
	}
}

// Runs yields the runs of consecutive items that have the same key.
func Runs[T any, K comparable](items []T, key func(T) K) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		for start, end := 0, 0; start < len(items); start = end {
			for end < len(items) && key(items[end]) == key(items[start]) {
				end++
			}
			if !yield(items[start:end]) {
				return
			}
		}
	}
}

// Cause is a problem that some clusters share.
type Cause struct {
	Problem
	Clusters []string `json:"clusters"`
}

// Causes groups clusters by their problem. The zero value is empty.
type Causes struct{ groups Groups[Problem] }

// Add records that a cluster has a problem.
func (c *Causes) Add(cluster, reason, message string) {
	c.groups.Add(Problem{reason, message}, cluster)
}

// List returns the causes, the most widespread first.
func (c *Causes) List() []Cause {
	var list []Cause
	for problem, clusters := range c.groups.LargestFirst {
		list = append(list, Cause{problem, clusters})
	}
	return list
}
