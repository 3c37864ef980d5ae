package work

import (
	"context"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/health"
	"github.com/nave-fleet/nave/pkg/work/internal/condition"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
)

// How a Job can end.
const (
	jobComplete = "Complete"
	jobFailed   = "Failed"
	// jobUnknown is for one that was collected unseen. It may have run, so it is not run again.
	jobUnknown = "Unknown"
)

// noteFinished records in the entry how a Job ended, and reports whether it has. A finished
// Job that is collected is not run again until its manifest changes.
func (it *item) noteFinished() bool {
	e := it.entry
	if it.ref.groupKind() != kinds.Job || it.desired == nil || e.notes.Content == "" {
		return false
	}
	switch {
	case it.live != nil:
		e.notes.Finished = endOf(it.live)
		e.notes.HasTTL = hasTTL(it.live) && !hasTTL(it.desired)
	case it.last != nil && it.last.GetUID() == e.UID:
		e.notes.Finished = endOf(it.last)
	}
	return e.notes.Finished != ""
}

func hasTTL(job *unstructured.Unstructured) bool {
	_, found, _ := unstructured.NestedFieldNoCopy(job.Object, "spec", "ttlSecondsAfterFinished")
	return found
}

func (it *item) isWritableJob() bool {
	return it.ref.groupKind() == kinds.Job && it.desired != nil && it.entry.claims() && !it.policy.Observes()
}

// announceJobs records that Jobs with a TTL are about to be created. After a crash one could
// otherwise run and be collected, and leave no sign of that in the inventory.
func (p *pass) announceJobs(ctx context.Context, items []*item) error {
	var starting []*item
	for _, it := range items {
		mayCreate := it.live == nil || it.policy.OnImmutable == v1alpha1.ImmutableReplace
		// Only the first try is announced, since storing the inventory causes another pass.
		if it.isWritableJob() && hasTTL(it.desired) && it.isNew() && mayCreate && p.announced[it.ref.key()] != it.content {
			it.entry.notes.Starting = it.content
			starting = append(starting, it)
		}
	}
	if len(starting) == 0 {
		return nil
	}
	err := p.record(ctx)
	for _, it := range starting {
		if err != nil {
			it.entry.notes.Starting = ""
		} else {
			p.announced[it.ref.key()] = it.content
		}
	}
	return err
}

// recoverJobs works out what became of the Jobs with a TTL that went while nobody watched.
func (p *pass) recoverJobs(ctx context.Context) {
	for _, it := range p.items {
		if !it.isWritableJob() || !it.read || it.live != nil {
			continue
		}
		e := it.entry
		wasSeenGoing := it.last != nil && it.last.GetUID() == e.UID
		hasVanished := e.UID != "" && e.notes.Finished == "" && !wasSeenGoing && (hasTTL(it.desired) || e.notes.HasTTL)
		wasStarting := e.notes.Starting == it.content && p.announced[it.ref.key()] != it.content
		if !hasVanished && !wasStarting {
			continue
		}
		if p.confirm(ctx, it) == nil && it.live != nil {
			// It only lacks our label.
			continue
		}
		if wasStarting {
			e.notes.Content, e.notes.Finished = it.content, jobUnknown
		} else {
			e.notes.Finished = p.endByEvents(ctx, it.ref.Namespace, e.UID)
		}
	}
}

// endByEvents asks the Job controller's Events, which outlast a Job by an hour, how it ended.
func (p *pass) endByEvents(ctx context.Context, namespace string, uid types.UID) string {
	events, err := p.client.Resource(corev1.SchemeGroupVersion.WithResource("events")).Namespace(namespace).List(ctx, metav1.ListOptions{
		FieldSelector: fields.Set{"involvedObject.uid": string(uid), "source": "job-controller"}.String(),
	})
	if err != nil {
		return jobUnknown
	}
	for _, event := range events.Items {
		switch event.Object["reason"] {
		case "Completed":
			return jobComplete
		case batchv1.JobReasonBackoffLimitExceeded, batchv1.JobReasonDeadlineExceeded, batchv1.JobReasonPodFailurePolicy,
			batchv1.JobReasonMaxFailedIndexesExceeded, batchv1.JobReasonFailedIndexes:
			return jobFailed
		}
	}
	return jobUnknown
}

// failUnseenJob fails a Job whose end nobody saw: it will never be known to have succeeded.
func (it *item) failUnseenJob() {
	if it.entry != nil && it.entry.notes.Finished == jobUnknown && it.live == nil && it.outcome.Applied() && !it.entry.notes.Complete {
		it.outcome.Health = health.Status{
			State:   health.Failed,
			Message: "the Job was collected while nobody watched, so its result is unknown; check what it did, and change its manifest to run it again",
		}
	}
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
