package removal

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/internal/prunereport"
	"github.com/nave-fleet/nave/pkg/cli/internal/reporting"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Why a cluster has not said what became of some objects.
const (
	notePending  = "the cluster has not yet reported on these"
	noteNoReport = "the cluster did not report whether it deleted or kept these"
	noteNotNamed = "the cluster's report does not name these"
	noteReleased = "the hub told the cluster to leave these in place, and did not wait for its report"
)

const reasonOrphaned = "the placement's deletionPolicy is Orphan"

// Outcome is what became of one placement's objects on each of some clusters.
type Outcome struct {
	// Placement is its name, after its namespace and a slash if it has one.
	Placement string   `json:"placement"`
	Clusters  []string `json:"clusters"`
	prunereport.Report
	// Unreported are objects that are no longer wanted there, and that no report names. Note says why.
	Unreported []string `json:"unreported,omitempty"`
	Note       string   `json:"note,omitempty"`
	// Unread counts the objects that the rest may leave out, since their manifests could not be read.
	Unread works.Unread `json:"unread,omitzero"`
}

// Result is what a Recorder has seen.
type Result struct {
	// Outcomes are sorted by placement, and then the most widespread first.
	Outcomes []Outcome
	// Unfinished holds the placements that still have a Work, or released one without its member's report.
	Unfinished sets.Set[works.Owner]
}

// Of returns the outcomes of one placement.
func (r Result) Of(owner works.Owner) []Outcome {
	return slices.DeleteFunc(slices.Clone(r.Outcomes), func(o Outcome) bool { return o.Placement != owner.String() })
}

// summarize groups the clusters on which a placement has the same outcome.
func summarize(histories []*workHistory, orphaned sets.Set[works.Owner]) Result {
	result := Result{Unfinished: sets.New[works.Owner]()}
	slices.SortFunc(histories, func(a, b *workHistory) int {
		return cmp.Or(cmp.Compare(a.owner.String(), b.owner.String()), cmp.Compare(a.cluster, b.cluster), cmp.Compare(a.last.Name, b.last.Name))
	})
	var groups reporting.Groups[string]
	outcomes := map[string]Outcome{}
	for parts := range reporting.Runs(histories, func(h *workHistory) delivery { return delivery{h.owner.String(), h.cluster} }) {
		first := parts[0]
		if slices.ContainsFunc(parts, func(h *workHistory) bool { return !h.gone || h.last.Released }) {
			result.Unfinished.Insert(first.owner)
		}
		if outcome := outcomeOf(parts, orphaned.Has(first.owner)); !outcome.IsEmpty() || len(outcome.Unreported)+outcome.Unread.Objects > 0 {
			key := fmt.Sprintf("%#v", outcome)
			groups.Add(key, first.cluster)
			outcomes[key] = outcome
		}
	}
	for key, clusters := range groups.LargestFirst {
		outcome := outcomes[key]
		outcome.Clusters = clusters
		result.Outcomes = append(result.Outcomes, outcome)
	}
	slices.SortStableFunc(result.Outcomes, func(a, b Outcome) int { return cmp.Compare(a.Placement, b.Placement) })
	return result
}

// outcomeOf joins the Works of one placement on one cluster.
func outcomeOf(parts []*workHistory, orphaned bool) Outcome {
	outcome := Outcome{Placement: parts[0].owner.String()}
	deleted, kept, wanted := map[string]string{}, map[string]string{}, sets.New[string]()
	for _, h := range parts {
		outcome.Unread = outcome.Unread.Plus(h.unnamedObjects(orphaned))
		for _, object := range h.last.Retained() {
			if object.For != "" {
				kept[source.ID{Kind: object.Kind, Namespace: object.Namespace, Name: object.Name}.String()] = "it stays until " + object.For + " takes it over"
			}
		}
		for _, report := range h.sortedReports() {
			for _, object := range report.Kept {
				kept[object.Name] = object.Reason
			}
			for _, object := range report.Deleted {
				deleted[object.Name] = object.Reason
				delete(kept, object.Name)
			}
			outcome.MoreDeleted += report.MoreDeleted
			outcome.MoreKept += report.MoreKept
		}
		if !h.isDeleted() {
			for _, name := range h.objects {
				wanted.Insert(name.Value().String())
			}
		}
	}
	for name := range wanted {
		// An object that has moved to another part is released by the first, and is still delivered.
		delete(kept, name)
		if orphaned {
			kept[name] = reasonOrphaned
		}
	}
	outcome.Deleted = sortedObjects(deleted)
	outcome.Kept = sortedObjects(kept)

	outcome.Unreported, outcome.Note = findUnreported(parts, wanted.Union(sets.KeySet(deleted)).Union(sets.KeySet(kept)))
	return outcome
}

// findUnreported returns the removed objects that are not in accounted, and a note on why.
func findUnreported(parts []*workHistory, accounted sets.Set[string]) (names []string, note string) {
	for _, h := range parts {
		for _, name := range h.removedObjects() {
			// Also try without the namespace: only the member knows the scope of a kind that the hub does not serve.
			id := name.Value()
			if !accounted.HasAny(id.String(), source.ID{Kind: id.Kind, Name: id.Name}.String()) {
				names = append(names, id.String())
				note = cmp.Or(note, h.unreportedNote())
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names), note
}

func sortedObjects(reasons map[string]string) (objects []prunereport.Object) {
	for _, name := range slices.Sorted(maps.Keys(reasons)) {
		objects = append(objects, prunereport.Object{Name: name, Reason: reasons[name]})
	}
	return objects
}
