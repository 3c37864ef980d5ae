package rollout

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

func TestDeletionPolicy(t *testing.T) {
	const generation = 5
	scheduled := func(at int64, reason string) []metav1.Condition {
		return []metav1.Condition{{Type: v1alpha1.ConditionScheduled, ObservedGeneration: at, Reason: reason}}
	}
	for name, c := range map[string]struct {
		given      v1alpha1.DeletionPolicy
		conditions []metav1.Condition
		deletion   Deletion
		want       v1alpha1.DeletionPolicy
	}{
		"unset":                          {conditions: scheduled(generation-1, "Scheduled"), want: v1alpha1.DeletionProtect},
		"never seen":                     {want: v1alpha1.DeletionProtect},
		"held before":                    {conditions: scheduled(generation, v1alpha1.ReasonDeletionProtected), want: v1alpha1.DeletionProtect},
		"begun by an earlier hub":        {conditions: scheduled(generation, v1alpha1.ReasonRemoving), want: v1alpha1.DeletionDelete},
		"protected again half way":       {given: v1alpha1.DeletionProtect, conditions: scheduled(generation, v1alpha1.ReasonRemoving), want: v1alpha1.DeletionProtect},
		"with its namespace":             {given: v1alpha1.DeletionProtect, deletion: Deletion{WithNamespace: true}, want: v1alpha1.DeletionDelete},
		"orphaned, with its namespace":   {given: v1alpha1.DeletionOrphan, deletion: Deletion{WithNamespace: true}, want: v1alpha1.DeletionOrphan},
		"with its CRD":                   {given: v1alpha1.DeletionDelete, deletion: Deletion{WithCRD: true}, want: v1alpha1.DeletionOrphan},
		"with its CRD and its namespace": {deletion: Deletion{WithCRD: true, WithNamespace: true}, want: v1alpha1.DeletionOrphan},
	} {
		placement := &v1alpha1.ClusterPlacement{ObjectMeta: metav1.ObjectMeta{Generation: generation}}
		placement.Spec.DeletionPolicy = c.given
		placement.Status.Conditions = c.conditions
		c.deletion.Placement = placement
		if got := c.deletion.Policy(); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestTheRevisionOfADependencyThatIsAwaited(t *testing.T) {
	dependency := Dependency{Name: "base", History: []v1alpha1.RevisionStatus{{Revision: "9-ccccc"}, {Revision: "8-bbbbb"}}}
	// Revision 3 is no longer kept. Those that end in "older" were of an earlier placement of that name.
	for recorded, want := range map[string]int64{"": 0, "3-aaaaa": 3, "8-bbbbb": 8, "9-ccccc": 9, "8-older": 0, "12-older": 0} {
		next := revision.Revision{Dependencies: map[string]string{"base": recorded}}
		if got := dependency.revisionFor(next); got != want {
			t.Errorf("made at %q: got %d, want %d", recorded, got, want)
		}
	}
}

func TestRemovalsAwaitDependents(t *testing.T) {
	present := works.Parts{{Count: 1, Set: "a"}}
	dependents := []Dependent{
		{Name: "app", Leaving: sets.New("deselected", "gone", "released"), Works: map[string]works.Parts{
			"stays": present, "deselected": present, "released": present, "written": present, "finalizing": {{Count: 1, Deleting: true}},
		}},
		{Name: "deleted", Deleted: true, Works: map[string]works.Parts{"deleted": present, "written": present}},
	}
	steps := []Step{{Cluster: "written", Action: Write}, {Cluster: "released", Action: Remove, KeepsObjects: true}}
	for _, cluster := range []string{"stays", "deselected", "gone", "finalizing", "deleted"} {
		steps = append(steps, Step{Cluster: cluster, Action: Remove})
	}
	for settling, want := range map[bool][]string{
		false: {"deleted", "deselected", "finalizing"},
		true:  {"deleted", "deselected", "finalizing", "stays"},
	} {
		allowed, waiting := AwaitDependents(steps, dependents, settling)
		if diff := cmp.Diff(want, sets.List(sets.KeySet(waiting))); diff != "" || len(allowed) != len(steps)-len(want) {
			t.Errorf("settling is %t: allowed %v, waiting (-want +got)\n%s", settling, allowed, diff)
		}
	}
}

func TestDependentsInACycleAreNotAwaited(t *testing.T) {
	placement := func(name string, dependsOn ...string) v1alpha1.Placement {
		p := v1alpha1.NewPlacement("", name)
		for _, other := range dependsOn {
			p.GetSpec().DependsOn = append(p.GetSpec().DependsOn, v1alpha1.PlacementReference{Name: other})
		}
		return p
	}
	all := []v1alpha1.Placement{
		placement("base", "link"), placement("link", "cyclic"), placement("cyclic", "base"), placement("app", "base"), placement("indirect", "app"),
	}
	if got := DependentsOf(works.OwnerNamed("", "base"), all); len(got) != 2 || got[0].GetName() != "app" || got[1].GetName() != "indirect" {
		t.Errorf("got %v, want app and indirect", got)
	}
}
