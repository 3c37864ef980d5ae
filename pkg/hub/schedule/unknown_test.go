package schedule

import (
	"math"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
)

// Only Open Cluster Management's webhook fills in timeAdded.
func TestATolerationDoesNotRunOutOnAnUndatedTaint(t *testing.T) {
	undated := func(name string) *builder {
		return cluster(name).taint("maintenance", noSelect, 0).with(func(b *builder) { b.Spec.Taints[0].TimeAdded = metav1.Time{} })
	}
	in := Input{Clusters: fleet(undated("a"), undated("b")), Placed: placed("a"), Now: now}
	in.Spec = selection(t, "labelSelector: {}, tolerations: [{key: maintenance, tolerationSeconds: 600}]")
	result := decide(t, in)
	if got := names(result.Chosen); !slices.Equal(got, []string{"a"}) {
		t.Errorf("chose %v", got)
	}
	if got := strings.Join(result.Warnings, "\n"); !strings.Contains(got, "on a: its taint maintenance:NoSelect has no timeAdded") {
		t.Errorf("warned %q", got)
	}

	in.Spec = selection(t, "labelSelector: {}, tolerations: [{key: maintenance, tolerationSeconds: 0}]")
	if got := decide(t, in).Remove; !slices.Equal(got, []string{"a"}) {
		t.Errorf("with no seconds to count, removed from %v", got)
	}
}

func TestAPageThatAwaitsItsStatusRemovesNothing(t *testing.T) {
	blank := page("edge-decision-2")
	blank.Status.Decisions = nil
	in := Input{
		Spec: selection(t, "decisionsFrom: {namespace: ops, placement: edge}"), Clusters: fleet(cluster("a"), cluster("b")),
		Decisions: []clusterv1beta1.PlacementDecision{page("edge-decision-1", "a"), blank}, Placed: placed("a b"), Now: now,
	}
	if result := decide(t, in); len(result.Remove) > 0 || !strings.Contains(result.Message, "ops/edge-decision-2 has no status") {
		t.Errorf("removed from %v: %s", result.Remove, result.Message)
	}

	// The only page of a decision group without clusters may never get a status.
	blank.Labels[clusterv1beta1.DecisionGroupIndexLabel] = "1"
	if got := decide(t, in).Remove; !slices.Equal(got, []string{"b"}) {
		t.Errorf("beside an empty group, removed from %v", got)
	}
}

// A member writes its own status, and every placement waits while a cluster is read.
func TestAnAbsurdCapacityIsReadAtOnce(t *testing.T) {
	for quantity, want := range map[string]float64{"1e999999999": math.Inf(1), "0e999999999": 0, "700m": 0.7} {
		if got := cluster("a").has("cpu", quantity).build().Allocatable["cpu"]; got != want {
			t.Errorf("%s: got %v", quantity, got)
		}
	}
}
