package work_test

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/pkg/work/health"
	"github.com/nave-fleet/nave/test/build"
)

// manualJob is one whose status the test writes.
func manualJob(name string) build.Manifest {
	return build.Job(name, "app").Spec("managedBy: example.com/test")
}

func (s *scenario) failJob(job build.Manifest) {
	s.PatchStatus(job, `{"status": {"startTime": "2020-01-01T00:00:00Z",
		"conditions": [{"type": "FailureTarget", "status": "True"}, {"type": "Failed", "status": "True"}]}}`)
}

// retry makes one pass with Set.Retry.
func (s *scenario) retry(objects ...*unstructured.Unstructured) work.Result {
	s.set.Retry = true
	defer func() { s.set.Retry = false }()
	return s.pass(objects...)
}

func TestRetryRunsOnlyFailedJobsThatTheSetCreated(t *testing.T) {
	s := newScenario(t)
	failed, later, running, held, adopted := manualJob("failed"), manualJob("later"), manualJob("running"), manualJob("held"), manualJob("adopted")
	s.CreateWithRetry(adopted)
	objects := []*unstructured.Unstructured{s.object(failed), s.object(later), s.object(running), s.object(held), s.object(adopted)}
	s.applyUntilDone(objects...)
	objects[1] = s.object(later, "wave=1")
	for _, job := range []build.Manifest{failed, later, held, adopted} {
		s.failJob(job)
	}
	s.Patch(held, `{"metadata": {"annotations": {"nave.dev/hold": "true"}}}`)

	s.retry(objects...)
	s.Patch(held, `{"metadata": {"annotations": {"nave.dev/hold": null}}}`)
	s.Expect(s.pass(objects...).Objects).To(HaveExactElements(
		HaveField("Action", work.Replaced), HaveField("Message", ContainSubstring("wave 1 waits")),
		HaveField("Action", work.Unchanged), HaveField("Health.State", health.Failed), HaveField("Health.State", health.Failed)))
	s.ExpectPresent(later)
}

func TestRetryKeepsAJobThatMayNotBeDeleted(t *testing.T) {
	s := newScenario(t)
	job := manualJob("j")
	s.set.Authorize = func(_ context.Context, access work.Access) error {
		if access.Deletable {
			return errors.New("may not delete")
		}
		return nil
	}
	kept := s.object(job, "on-delete=Keep")
	s.applyUntilDone(kept)
	s.failJob(job)
	s.Expect(s.retry(kept).Objects).To(HaveExactElements(And(
		HaveField("Action", work.Failed), HaveField("Message", "the failed Job is not run again: may not delete"))))
	s.ExpectPresent(job)

	// A second retry does not wait for the back-off.
	s.set.Authorize = nil
	s.retry(kept)
	s.ExpectGone(job)
}

// Each case goes on from the inventory that was stored when a request was sent, as if the answer never came.
func TestRetryRunsAJobOnceAcrossACrash(t *testing.T) {
	for name, tc := range map[string]struct {
		isCreated   bool
		isCollected bool
		want        OmegaMatcher
	}{
		"after the deletion":           {want: HaveField("Action", work.Replaced)},
		"after the creation":           {isCreated: true, want: HaveField("Health.State", health.Failed)},
		"and the new Job is collected": {isCreated: true, isCollected: true, want: HaveField("Health.Message", ContainSubstring("result is unknown"))},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScenario(t)
			job := manualJob("j").Spec("ttlSecondsAfterFinished: 2000000000")
			s.applyUntilDone(s.object(job))
			s.failJob(job)
			var stored, atCrash []work.Entry
			s.set.Record = func(_ context.Context, inventory []work.Entry) error { stored = inventory; return nil }
			s.intercept = func(r *http.Request) {
				if r.Method != http.MethodGet && !r.URL.Query().Has("dryRun") {
					atCrash = slices.Clone(stored)
				}
			}
			s.retry(s.object(job))
			if tc.isCreated {
				s.pass(s.object(job))
				s.failJob(job)
			}
			if tc.isCollected {
				s.Delete(job, client.PropagationPolicy(metav1.DeletePropagationBackground))
			}
			s.set.Inventory = atCrash
			s.startApplier()
			s.Expect(s.pass(s.object(job)).Objects).To(HaveExactElements(tc.want))
			s.Expect(s.pass(s.object(job)).Objects).To(HaveExactElements(HaveField("Action", work.Unchanged)))
		})
	}
}
