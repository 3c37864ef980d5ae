package work_test

import (
	"context"
	"net/http"
	"slices"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/pkg/work/health"
	"github.com/nave-fleet/nave/test/build"
)

var collectedJob = build.Job("j", "app").Spec("ttlSecondsAfterFinished: 0, suspend: true")

// deleteJobWhileStopped deletes the Job between one Applier and the next.
func (s *scenario) deleteJobWhileStopped() {
	s.Delete(collectedJob, client.PropagationPolicy(metav1.DeletePropagationBackground))
	s.startApplier()
}

func (s *scenario) expectUnknownJob(manifest build.Manifest) {
	for range 2 {
		s.Expect(s.pass(s.object(manifest)).Objects).To(HaveExactElements(And(
			HaveField("Exists", false), HaveField("Health.State", health.Failed), HaveField("Health.Message", ContainSubstring("result is unknown")))))
	}
}

func TestJobThatVanishesUnseenNeitherSucceedsNorRunsAgain(t *testing.T) {
	s := newScenario(t)
	s.applyUntilDone(s.object(collectedJob))
	s.deleteJobWhileStopped()
	s.expectUnknownJob(collectedJob)
	changed := reimaged(collectedJob)
	s.Expect(s.pass(s.object(changed)).Objects).To(HaveExactElements(HaveField("Action", work.Created)))
}

func TestJobThatWasGivenItsTTLOnTheClusterIsNotRunAgain(t *testing.T) {
	s := newScenario(t)
	lasting := collectedJob.Replace("ttlSecondsAfterFinished: 0,", "")
	s.applyUntilDone(s.object(lasting))
	s.Patch(lasting, `{"spec":{"ttlSecondsAfterFinished":0}}`)
	s.applyUntilDone(s.object(lasting))
	s.deleteJobWhileStopped()
	s.expectUnknownJob(lasting)
}

func TestJobCreatedJustBeforeACrashIsNotRunAgain(t *testing.T) {
	s := newScenario(t)
	var stored, atCrash []work.Entry
	s.set.Record = func(_ context.Context, inventory []work.Entry) error { stored = inventory; return nil }
	s.intercept = func(r *http.Request) {
		if r.Method != http.MethodGet {
			atCrash = slices.Clone(stored)
		}
	}
	s.pass(s.object(collectedJob))
	s.set.Inventory = atCrash
	s.deleteJobWhileStopped()
	s.expectUnknownJob(collectedJob)
}

func TestJobThatWaitedForItsWaveStillRunsAfterARestart(t *testing.T) {
	s := newScenario(t)
	s.pass(s.object(build.ConfigMap("first"), "healthy=false"), s.object(collectedJob, "wave=1"))
	s.startApplier()
	s.Expect(s.pass(s.object(collectedJob, "wave=1")).Objects).To(HaveExactElements(HaveField("Action", work.Created)))
}
