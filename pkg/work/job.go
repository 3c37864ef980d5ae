package work

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work/internal/condition"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
)

// How a Job can end.
const (
	jobComplete = "Complete"
	jobFailed   = "Failed"
)

// noteFinished records in the entry how a Job ended, and reports whether it has. A finished
// Job that is collected is not run again until its manifest changes.
func (it *item) noteFinished() bool {
	e := it.entry
	if it.ref.groupKind() != kinds.Job || it.desired == nil || e.notes.Content == "" {
		return false
	}
	_, collectsItself, _ := unstructured.NestedFieldNoCopy(it.desired.Object, "spec", "ttlSecondsAfterFinished")
	switch {
	case it.live != nil:
		e.notes.Finished = endOf(it.live)
	case it.last != nil && it.last.GetUID() == e.UID:
		e.notes.Finished = endOf(it.last)
	case e.UID != "" && e.notes.Finished == "" && collectsItself:
		// It went while nobody watched. Running it twice is the greater risk.
		e.notes.Finished = jobComplete
	}
	return e.notes.Finished != ""
}

func endOf(job *unstructured.Unstructured) string {
	for _, end := range []string{jobComplete, jobFailed} {
		if condition.Of(job, end).True() {
			return end
		}
	}
	return ""
}

// inheritRun takes over another set's record that this very Job has finished.
func (p *pass) inheritRun(it *item) {
	if it.ref.groupKind() != kinds.Job || !it.isNew() {
		return
	}
	for _, other := range p.ledger.others(p.set.Owner, it.ref) {
		if other.finished != "" && other.ran == it.content {
			it.entry.notes.Content, it.entry.notes.Finished = other.ran, other.finished
		}
	}
}
