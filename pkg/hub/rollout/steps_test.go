package rollout

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

func TestRequiredSteps(t *testing.T) {
	rules, err := Compile(v1alpha1.Rollout{MaxUnavailable: new(intstr.FromString("100%")), MaxRemovals: "100%"})
	if err != nil {
		t.Fatal(err)
	}
	stamp := works.Stamp{Revision: "1-aaaaa"}
	in := &Input{
		Rules: rules, History: revision.History{{Name: stamp.Revision}}, IsFailingOver: func(string) bool { return false }, Now: time.Unix(1, 0),
		Schedule: &schedule.Result{Keep: []string{"kept"}, Remove: []string{"ruled-out"}, Release: []string{"terminating", "unanswered", "released"}},
		Wanted: map[string]map[string]works.Wanted{stamp.Revision: {
			"new": {Set: "b", Objects: 1}, "old": {Set: "b", Objects: 1}, "current": {Set: "a", Objects: 1}, "leaving": {Set: "a", Objects: 1},
			"blocked": {Blocked: &works.Blocked{Reason: v1alpha1.ReasonUnsupported}}, "emptied": {Set: "c"},
		}},
		Works: map[string]works.Parts{
			"leaving":    {{Count: 1, Set: "a", Deleting: true}},
			"unanswered": {{Count: 1, Released: true}},
			"released":   {{Count: 1, Released: true, Report: works.Report{Applied: true}}},
		},
	}
	for _, name := range []string{"old", "current", "blocked", "emptied", "unknown", "kept", "ruled-out", "terminating", "unheard-of"} {
		in.Works[name] = works.Parts{{Count: 1, Set: "a", Stamp: stamp}}
	}
	for _, name := range []string{"emptied", "new", "old", "current", "leaving", "blocked", "unknown"} {
		in.Schedule.Chosen = append(in.Schedule.Chosen, &schedule.Cluster{Name: name})
	}
	plan := Next(in)
	want := []Step{
		{Cluster: "new", Action: Write}, {Cluster: "old", Action: Write}, {Cluster: "emptied", Action: Remove}, {Cluster: "ruled-out", Action: Remove},
		{Cluster: "terminating", Action: Release, KeepsObjects: true}, {Cluster: "released", Action: Remove, KeepsObjects: true},
	}
	if diff := cmp.Diff(want, plan.Steps, cmpopts.IgnoreFields(Step{}, "Stamp")); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
	if waiting := plan.Waiting; len(waiting) != 2 || waiting["blocked"] == nil || waiting["leaving"] == nil {
		t.Errorf("got waiting %v, want blocked and leaving", waiting)
	}
}

func TestCheckDependencies(t *testing.T) {
	graph := map[string]string{"diamond": "l r", "l": "base", "r": "base", "base": "", "self": "self", "into": "x", "x": "y", "y": "x", "lost": "gone", "far": "lost"}
	dependsOn := func(owner works.Owner) (references []v1alpha1.PlacementReference, exists bool) {
		names, exists := graph[owner.Name]
		for name := range strings.FieldsSeq(names) {
			references = append(references, v1alpha1.PlacementReference{Name: name})
		}
		return references, exists
	}
	for placement, want := range map[string]string{
		"diamond": "", "far": "",
		"self": "dependsOn goes in a circle: self -> self",
		"into": "dependsOn goes in a circle: into -> x -> y -> x",
		"lost": "dependsOn names placement gone, which does not exist",
	} {
		got := ""
		if blocked := CheckDependencies(works.OwnerNamed("", placement), dependsOn); blocked != nil {
			got = blocked.Message
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", placement, got, want)
		}
	}
}
