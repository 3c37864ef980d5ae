package brief

import (
	"slices"
)

// Groups collects clusters under equal keys. The zero value is empty.
type Groups[K comparable] struct {
	// keys are in the order in which they first came.
	keys     []K
	clusters map[K][]string
}

// Add files a cluster under a key.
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

// Cause is a problem that some clusters share.
type Cause struct {
	Problem
	Clusters []string `json:"clusters"`
}

// Causes groups clusters by their problem. The zero value is empty.
type Causes struct{ groups Groups[Problem] }

// Note files a cluster under a problem.
func (c *Causes) Note(cluster, reason, message string) {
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
