package rollout

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

func TestNeeds(t *testing.T) {
	in := comparison{
		schedule: &schedule.Result{Keep: []string{"kept"}, Remove: []string{"ruled-out"}, Release: []string{"terminating", "unanswered", "released"}},
		wanted: map[string]works.Wanted{
			"new": {Set: "b", Objects: 1}, "old": {Set: "b", Objects: 1}, "current": {Set: "a", Objects: 1}, "leaving": {Set: "a", Objects: 1},
			"blocked": {Blocked: &works.Blocked{Reason: v1alpha1.ReasonUnsupported}}, "emptied": {Set: "c"},
		},
		revisionOf: func(string) revision.Revision { return revision.Revision{Name: "1-aaaaa"} },
		existing: map[string]works.Parts{
			"leaving":    {{Count: 1, Set: "a", Deleting: true}},
			"unanswered": {{Count: 1, Released: true}},
			"released":   {{Count: 1, Released: true, Report: works.Report{Applied: true}}},
		},
	}
	for _, name := range []string{"old", "current", "blocked", "emptied", "unknown", "kept", "ruled-out", "terminating", "unheard-of"} {
		in.existing[name] = works.Parts{{Count: 1, Set: "a"}}
	}
	for _, name := range []string{"emptied", "new", "old", "current", "leaving", "blocked", "unknown"} {
		in.schedule.Chosen = append(in.schedule.Chosen, &schedule.Cluster{Name: name})
	}
	steps, waiting := in.needs()
	want := []Step{
		{Cluster: "new", Action: Write}, {Cluster: "old", Action: Write}, {Cluster: "emptied", Action: Remove}, {Cluster: "ruled-out", Action: Remove},
		{Cluster: "terminating", Action: Release, KeepsObjects: true}, {Cluster: "released", Action: Remove, KeepsObjects: true},
	}
	if diff := cmp.Diff(want, steps); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
	if len(waiting) != 2 || waiting["blocked"] == nil || waiting["leaving"] == nil {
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
