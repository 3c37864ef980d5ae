// Package harness has the steps and waits that all tests against an API server share.
//
//	s := harness.New(t, harness.OneAgent, "shop")
//	hub := s.On(cluster)
//	hub.Apply(build.ClusterPlacement("$ID").OnClusters("berlin").Manifests(build.ConfigMap("c")))
//	hub.WaitPlacement(build.ClusterPlacement("$ID"), harness.HaveReason(v1alpha1.ReasonHealthy))
//
// A method named Wait polls until its state is reached, and on a timeout shows the last state that
// it saw. One named Expect looks once. One named Try returns its error, and the others fail the test.
//
// Tests that share a cluster keep apart by their IDs. In manifests, patches and expected text, $ID
// stands for the test's.
package harness

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	dto "github.com/prometheus/client_model/go"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/test/build"
)

// Timing says how long each wait of a test may take, and how often it polls. The timeouts allow for
// a machine that is busy with other packages, so a test that checks speed must measure it itself.
type Timing struct{ Timeout, Interval time.Duration }

// Choose the timing by what the test waits for.
var (
	// InProcess is for code that runs in the test's own process.
	InProcess = Timing{time.Minute, 50 * time.Millisecond}
	// OneAgent is for one agent's binary on one cluster.
	OneAgent = Timing{time.Minute, 100 * time.Millisecond}
	// Fleet is for several agents that work together.
	Fleet = Timing{2 * time.Minute, 100 * time.Millisecond}
	// FleetSlowPoll is Fleet for tests in which each poll is costly, such as a run of a command.
	FleetSlowPoll = Timing{2 * time.Minute, 200 * time.Millisecond}
)

// A Test is one test's assertions, context and ID. Each suite embeds it in its own scenario type.
type Test struct {
	*WithT
	T   testing.TB
	Ctx context.Context
	// ID is what $ID stands for.
	ID string
	// Namespace, if set, is given to manifests that have none. The server drops it from
	// cluster-scoped kinds.
	Namespace string
}

// New returns a Test. The ID may be empty if the test does not use $ID.
func New(t testing.TB, timing Timing, id string) *Test {
	g := NewWithT(t)
	g.SetDefaultEventuallyTimeout(timing.Timeout)
	g.SetDefaultEventuallyPollingInterval(timing.Interval)
	return &Test{WithT: g, T: t, Ctx: t.Context(), ID: id}
}

// WithID returns a copy of the Test with another ID, in which $ID stands for the present one.
func (t *Test) WithID(id string) *Test {
	other := *t
	other.ID = t.Expand(id)
	return &other
}

// Expand replaces $ID.
func (t *Test) Expand(text string) string { return strings.ReplaceAll(text, "$ID", t.ID) }

// Objects expands and parses a file of manifests.
func (t *Test) Objects(file build.Manifest) []*unstructured.Unstructured {
	objects := build.Manifest(t.Expand(string(file))).Objects()
	for _, object := range objects {
		if t.Namespace != "" && object.GetNamespace() == "" {
			object.SetNamespace(t.Namespace)
		}
	}
	return objects
}

// Object expands and parses a manifest of one object.
func (t *Test) Object(manifest build.Manifest) *unstructured.Unstructured {
	objects := t.Objects(manifest)
	if len(objects) != 1 {
		panic(fmt.Sprintf("there are %d objects in %s", len(objects), manifest))
	}
	return objects[0]
}

// MetricValue returns the gauge or counter with exactly these label values, which are in the order
// of the labels' names, or -1 if there is none.
func MetricValue(family *dto.MetricFamily, labels ...string) float64 {
	for _, series := range family.GetMetric() {
		if slices.Equal(labelValues(series), labels) {
			return series.GetGauge().GetValue() + series.GetCounter().GetValue()
		}
	}
	return -1
}

// MetricSum adds up the gauges or counters that have a label with this value, or all if it is empty.
func MetricSum(family *dto.MetricFamily, label string) (sum float64) {
	for _, series := range family.GetMetric() {
		if label == "" || slices.Contains(labelValues(series), label) {
			sum += series.GetGauge().GetValue() + series.GetCounter().GetValue()
		}
	}
	return sum
}

func labelValues(series *dto.Metric) (values []string) {
	for _, label := range series.GetLabel() {
		values = append(values, label.GetValue())
	}
	return values
}
