package schedule

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
)

// pageWriter plays Open Cluster Management's placement controller, one write at a time.
type pageWriter struct {
	size      int
	version   int
	now       time.Time
	pages     map[int]clusterv1beta1.PlacementDecision
	placement *clusterv1beta1.Placement
}

func newPageWriter(size int) *pageWriter {
	w := &pageWriter{size: size, now: now, pages: map[int]clusterv1beta1.PlacementDecision{}, placement: &clusterv1beta1.Placement{}}
	w.placement.Namespace, w.placement.Name = "ops", "edge"
	w.placement.Spec.DecisionStrategy.GroupStrategy.ClustersPerDecisionGroup = intstr.FromInt(size)
	return w
}

func (w *pageWriter) stamp(object metav1.Object) {
	w.version++
	object.SetResourceVersion(strconv.Itoa(w.version))
	object.SetManagedFields([]metav1.ManagedFieldsEntry{{Subresource: "status", Time: &metav1.Time{Time: w.now}}})
}

// rewrite writes only what changes, and calls between after each write.
func (w *pageWriter) rewrite(selected []string, between func()) {
	chunks := slices.Collect(slices.Chunk(slices.Sorted(slices.Values(selected)), w.size))
	for i, chunk := range chunks {
		next := page(fmt.Sprint("edge-decision-", i+1), chunk...)
		if !slices.Equal(next.Status.Decisions, w.pages[i].Status.Decisions) {
			w.stamp(&next)
			w.pages[i] = next
			between()
		}
	}
	for i := len(w.pages) - 1; i >= len(chunks); i-- {
		delete(w.pages, i)
		between()
	}
	if int(w.placement.Status.NumberOfSelectedClusters) != len(selected) {
		w.placement.Status.NumberOfSelectedClusters = int32(len(selected))
		w.stamp(w.placement)
		between()
	}
}

func (w *pageWriter) input(t *testing.T, holders []string) Input {
	in := Input{
		Spec: selection(t, "decisionsFrom: {namespace: ops, placement: edge}"), Now: w.now,
		Decisions: slices.Collect(maps.Values(w.pages)), DecidedBy: w.placement, Placed: map[string]Presence{},
	}
	for _, name := range slices.Sorted(slices.Values(holders)) {
		in.Clusters, in.Placed[name] = append(in.Clusters, cluster(name).build()), Presence{Healthy: true}
	}
	return in
}

func TestNoRewriteOfPagesRemovesAClusterThatStays(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for history := range 300 {
		w := newPageWriter(2 + random.IntN(3))
		selected := []string{"c", "f", "h", "k", "m"}
		w.rewrite(selected, func() {})
		for range 8 {
			before := selected
			selected = slices.DeleteFunc(slices.Clone(before), func(string) bool { return random.IntN(6) == 0 })
			for added := random.IntN(3); added > 0 || len(selected) == 0; added-- {
				if name := string(rune('a' + random.IntN(16))); !slices.Contains(selected, name) {
					selected = append(selected, name)
				}
			}
			w.rewrite(selected, func() {
				for _, name := range decide(t, w.input(t, before)).Remove {
					if slices.Contains(selected, name) {
						t.Fatalf("history %d: %s is removed on the way from %v to %v, in pages of %d", history, name, before, selected, w.size)
					}
				}
			})

			in := w.input(t, before)
			if result := decide(t, in); !result.RecheckAt.IsZero() {
				in.Now = result.RecheckAt
			}
			dropped := slices.DeleteFunc(slices.Sorted(slices.Values(before)), func(name string) bool { return slices.Contains(selected, name) })
			if got := decide(t, in).Remove; !slices.Equal(got, dropped) {
				t.Fatalf("history %d: from %v to %v, removed from %v", history, before, selected, got)
			}
			w.now = w.now.Add(time.Duration(random.IntN(2)) * time.Hour)
		}
	}
}

func TestAFinishedRewriteRemovesAtOnce(t *testing.T) {
	before := []string{"b", "d", "f", "h", "j"}
	for name, after := range map[string][]string{
		"the status is written":        {"b", "f", "h", "j"},
		"the last page is written":     {"b", "f", "h", "j", "k"},
		"its name falls within a page": {"b", "e", "f", "h", "j"},
	} {
		w := newPageWriter(3)
		w.rewrite(before, func() {})
		w.rewrite(after, func() {})
		if got := decide(t, w.input(t, before)).Remove; !slices.Equal(got, []string{"d"}) {
			t.Errorf("%s: removed from %v", name, got)
		}
	}
}

func TestPagesWithoutAPlacementKeepAMissingClusterUntilTheyAreQuiet(t *testing.T) {
	w := newPageWriter(2)
	w.rewrite([]string{"a", "c", "d"}, func() {})
	w.rewrite([]string{"a", "b", "d"}, func() {})
	in := w.input(t, []string{"a", "c", "d"})
	in.DecidedBy = nil
	result := decide(t, in)
	if !slices.Equal(result.Keep, []string{"c"}) || len(result.Remove) > 0 || !result.RecheckAt.Equal(now.Add(longestRewrite)) {
		t.Errorf("kept %v and removed from %v, until %v", result.Keep, result.Remove, result.RecheckAt)
	}
	in.Now = result.RecheckAt
	if got := decide(t, in).Remove; !slices.Equal(got, []string{"c"}) {
		t.Errorf("removed from %v", got)
	}
}
