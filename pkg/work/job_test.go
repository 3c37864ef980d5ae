package work_test

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/pkg/work/health"
)

const collectedJob = `{apiVersion: batch/v1, kind: Job, metadata: {name: j}, spec: {ttlSecondsAfterFinished: 0, suspend: true,
	template: {spec: {restartPolicy: Never, containers: [{name: c, image: app}]}}}}`

// collectUnseen deletes the Job between one Applier and the next.
func (s *scene) collectUnseen() {
	s.Expect(s.client.Delete(s.ctx, s.object(collectedJob), client.PropagationPolicy(metav1.DeletePropagationBackground))).To(Succeed())
	var err error
	s.applier, err = work.NewApplier(config(), work.Options{})
	s.Expect(err).NotTo(HaveOccurred())
}

func (s *scene) jobIsUnknown(manifest string) {
	for range 2 {
		s.Expect(s.pass(s.object(manifest)).Objects).To(HaveExactElements(And(
			HaveField("Exists", false), HaveField("Health.State", health.Failed), HaveField("Health.Message", ContainSubstring("result is unknown")))))
	}
}

func TestJobThatVanishesUnseenNeitherSucceedsNorRunsAgain(t *testing.T) {
	s := newScene(t)
	s.apply(s.object(collectedJob))
	s.collectUnseen()
	s.jobIsUnknown(collectedJob)
	changed := strings.Replace(collectedJob, "image: app", "image: next", 1)
	s.Expect(s.pass(s.object(changed)).Objects).To(HaveExactElements(HaveField("Action", work.Created)))
}

func TestJobThatWasGivenItsTTLOnTheClusterIsNotRunAgain(t *testing.T) {
	s := newScene(t)
	lasting := strings.Replace(collectedJob, "ttlSecondsAfterFinished: 0,", "", 1)
	s.apply(s.object(lasting))
	s.mergePatch(lasting, `{"spec":{"ttlSecondsAfterFinished":0}}`)
	s.apply(s.object(lasting))
	s.collectUnseen()
	s.jobIsUnknown(lasting)
}

func TestJobCreatedJustBeforeACrashIsNotRunAgain(t *testing.T) {
	s := newScene(t)
	var stored, atCrash []work.Entry
	s.set.Record = func(_ context.Context, inventory []work.Entry) error { stored = inventory; return nil }
	s.intercept = func(r *http.Request) {
		if r.Method != http.MethodGet {
			atCrash = slices.Clone(stored)
		}
	}
	s.pass(s.object(collectedJob))
	s.set.Inventory = atCrash
	s.collectUnseen()
	s.jobIsUnknown(collectedJob)
}

func TestJobThatWaitedForItsWaveStillRunsAfterARestart(t *testing.T) {
	s := newScene(t)
	s.pass(s.object(configMap("first", ""), "healthy=false"), s.object(collectedJob, "wave=1"))
	var err error
	s.applier, err = work.NewApplier(config(), work.Options{})
	s.Expect(err).NotTo(HaveOccurred())
	s.Expect(s.pass(s.object(collectedJob, "wave=1")).Objects).To(HaveExactElements(HaveField("Action", work.Created)))
}
