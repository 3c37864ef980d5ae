package fleet

import (
	"context"
	"sync"
	"testing"
)

// ForTest starts a cluster that stops when the test ends.
func ForTest(tb testing.TB, options ClusterOptions) *Cluster {
	tb.Helper()
	c, err := StartCluster(tb.Context(), options)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(c.Stop)
	return c
}

// Shared returns a function that gives every test the same cluster. The cluster starts at
// the first call and lasts as long as the test binary.
func Shared(options ClusterOptions) func(testing.TB) *Cluster {
	start := sync.OnceValues(func() (*Cluster, error) { return StartCluster(context.Background(), options) })
	return func(tb testing.TB) *Cluster {
		tb.Helper()
		c, err := start()
		if err != nil {
			tb.Fatal(err)
		}
		return c
	}
}
