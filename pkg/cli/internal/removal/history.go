package removal

import (
	"maps"
	"slices"
	"unique"

	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/internal/prunereport"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// workHistory is what has been observed of one Work.
type workHistory struct {
	owner   works.Owner
	cluster string
	// last is nil until the Work has been observed.
	last *works.Observed
	gone bool
	// objects are those in the Work, and dropped those that were in an earlier generation only.
	objects, dropped []objectName
	// unread counts those that objects lacks, and checksum is that of the stored spec which both describe.
	unread   works.Unread
	checksum string
	// reports holds the last one of each generation.
	reports map[int64]prunereport.Report
	// initialReport is the report that the Work had before recording began. It describes an earlier change.
	initialReport generationReport
}

// objectName is an identity without its group. It is interned, since thousands of Works share the same few.
type objectName = unique.Handle[source.ID]

type generationReport struct {
	generation int64
	message    string
}

func newWorkHistory(owner works.Owner, work *workv1.ManifestWork, existed bool) *workHistory {
	h := &workHistory{owner: owner, cluster: work.Namespace, reports: map[int64]prunereport.Report{}}
	if report, found := prunereport.Of(work); found && existed && work.DeletionTimestamp == nil {
		h.initialReport = generationReport{work.Generation, report.Message()}
	}
	return h
}

// manifestReader returns all the manifests of one state of a Work, as far as they can be read.
type manifestReader func() ([]workv1.Manifest, works.Unread)

func (h *workHistory) observe(work *workv1.ManifestWork, read manifestReader) {
	if h.last == nil || h.last.Generation != work.Generation || h.unread.Objects > 0 {
		h.updateObjects(work, read)
	}
	h.last = works.Observe(work, h.last)
	if report, found := prunereport.Of(work); found && h.initialReport != (generationReport{work.Generation, report.Message()}) {
		h.reports[work.Generation] = report
	}
}

// updateObjects reads the manifests only if they may have changed. Deleting or releasing a Work changes its generation
// too, and its pieces may have gone by the time that this is seen.
func (h *workHistory) updateObjects(work *workv1.ManifestWork, read manifestReader) {
	checksum := works.Checksum(&workv1.ManifestWorkSpec{Workload: work.Spec.Workload})
	if checksum == h.checksum && h.unread.Objects == 0 {
		return
	}
	manifests, unread := read()
	objects := objectNames(manifests)
	if unread.Objects > 0 {
		// It is not known which of the earlier objects have been dropped.
		objects = append(objects, slices.DeleteFunc(h.objects, sets.New(objects...).Has)...)
		h.objects = nil
	}
	h.dropped = slices.DeleteFunc(slices.Concat(h.dropped, h.objects), sets.New(objects...).Has)
	h.objects = objects
	h.unread = unread
	h.checksum = checksum
}

// objectNames leaves out hooks, since a member reports only those that have left an object.
func objectNames(manifests []workv1.Manifest) []objectName {
	names := make([]objectName, 0, len(manifests))
	for _, manifest := range manifests {
		if works.HookOf(manifest) != nil {
			continue
		}
		id := works.IDOf(manifest)
		id.Group = ""
		names = append(names, unique.Make(id))
	}
	return names
}

// isDeleted reports whether the Work has been deleted.
func (h *workHistory) isDeleted() bool { return h.gone || h.last.Deleting }

// isSettled reports whether the member has made its final report on the objects removed from the Work.
func (h *workHistory) isSettled() bool { return h.gone || !h.last.Deleting && h.last.Healthy }

// sortedReports returns the reports, oldest first.
func (h *workHistory) sortedReports() []prunereport.Report {
	var reports []prunereport.Report
	for _, generation := range slices.Sorted(maps.Keys(h.reports)) {
		reports = append(reports, h.reports[generation])
	}
	return reports
}

// removedObjects returns the objects that the member's reports are expected to name.
func (h *workHistory) removedObjects() []objectName {
	// A final report that was truncated has counted the objects that it does not name.
	report := h.reports[h.last.Generation]
	if report.MoreDeleted+report.MoreKept > 0 && h.isSettled() && !h.last.Released {
		return nil
	}
	if h.isDeleted() {
		return slices.Concat(h.dropped, h.objects)
	}
	return h.dropped
}

// unnamedObjects counts the unread objects of a Work that has been deleted or orphaned, unless its member's final report covers them.
func (h *workHistory) unnamedObjects(isOrphaned bool) works.Unread {
	_, hasReport := h.reports[h.last.Generation]
	isCovered := h.gone && hasReport && !h.last.Released
	if isCovered || !h.isDeleted() && !isOrphaned {
		return works.Unread{}
	}
	return h.unread
}

// unreportedNote says why the Work's reports omit some removed objects.
func (h *workHistory) unreportedNote() string {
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
