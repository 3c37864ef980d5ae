package removal

import (
	"maps"
	"slices"
	"unique"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/internal/prunereport"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// history is what has been seen of one Work.
type history struct {
	owner   works.Owner
	cluster string
	// last is nil until the Work has been observed.
	last *works.Observed
	gone bool
	// objects are those that the Work holds, and dropped those that it has ceased to hold.
	objects, dropped []objectName
	// reports holds the last one of each generation.
	reports map[int64]prunereport.Report
	// earlier is the report that the Work had before the recording, which is about another change.
	earlier generationReport
}

// objectName is an identity without its group. Thousands of Works hold the same few.
type objectName = unique.Handle[source.ID]

type generationReport struct {
	generation int64
	message    string
}

func newHistory(owner works.Owner, work *workv1.ManifestWork, existed bool) *history {
	h := &history{owner: owner, cluster: work.Namespace, reports: map[int64]prunereport.Report{}}
	if report, found := prunereport.Of(work); found && existed && work.DeletionTimestamp == nil {
		h.earlier = generationReport{work.Generation, report.Message()}
	}
	return h
}

func (h *history) observe(work *workv1.ManifestWork) {
	if h.last == nil || h.last.Generation != work.Generation {
		objects := namesIn(work)
		h.dropped = slices.DeleteFunc(slices.Concat(h.dropped, h.objects), sets.New(objects...).Has)
		h.objects = objects
	}
	h.last = works.Observe(work, h.last)
	if report, found := prunereport.Of(work); found && h.earlier != (generationReport{work.Generation, report.Message()}) {
		h.reports[work.Generation] = report
	}
}

func namesIn(work *workv1.ManifestWork) []objectName {
	names := make([]objectName, len(work.Spec.Workload.Manifests))
	for i, manifest := range work.Spec.Workload.Manifests {
		var object metav1.PartialObjectMetadata
		_ = utiljson.Unmarshal(manifest.Raw, &object) // The API server has checked it.
		names[i] = unique.Make(source.ID{Kind: object.Kind, Namespace: object.Namespace, Name: object.Name})
	}
	return names
}

// isLeaving reports whether the Work has been deleted.
func (h *history) isLeaving() bool { return h.gone || h.last.Deleting }

// isSettled reports whether the member will say no more of what the Work has given up.
func (h *history) isSettled() bool { return h.gone || !h.last.Deleting && h.last.Healthy }

// inOrder returns the reports, oldest first.
func (h *history) inOrder() []prunereport.Report {
	var reports []prunereport.Report
	for _, generation := range slices.Sorted(maps.Keys(h.reports)) {
		reports = append(reports, h.reports[generation])
	}
	return reports
}

// givenUp returns the objects that the reports must name to account for them.
func (h *history) givenUp() []objectName {
	// A final report that had no room for every name has counted the rest.
	if report := h.reports[h.last.Generation]; report.MoreDeleted+report.MoreKept > 0 && h.isSettled() && !h.last.Released {
		return nil
	}
	if h.isLeaving() {
		return slices.Concat(h.dropped, h.objects)
	}
	return h.dropped
}

// silence says why the Work's report leaves some objects out.
func (h *history) silence() string {
	switch {
	case h.last.Released:
		return noteReleased
	case h.isSettled() && len(h.reports) > 0:
		return noteNotNamed
	case h.isSettled():
		return noteNoReport
	}
	return notePending
}
