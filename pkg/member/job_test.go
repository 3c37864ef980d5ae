package member_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

func TestJobCollectedWhileTheAgentIsStopped(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		image, event string
		expired      bool
		degraded     []string
	}{
		"completed":             {image: "app:1", event: "Completed", degraded: []string{"False Healthy"}},
		"failed":                {image: fleet.FailingImage, event: "BackoffLimitExceeded", degraded: []string{"True", "the Job failed"}},
		"with its Events, gone": {image: "app:1", event: "Completed", expired: true, degraded: []string{"True", "result is unknown"}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScenario(t)
			requests := s.member.RecordRequests(s.ID)
			// Its pod cannot be made until its account is there.
			j := nave(build.Job("j", tc.image).Spec("ttlSecondsAfterFinished: 0, backoffLimit: 0").PodSpec("serviceAccountName: late"))
			s.applyWork("w", j)
			s.waitCondition("w", workv1.WorkApplied, "True")
			s.stop()
			s.member.CreateWithRetry(build.ServiceAccount("late"))
			s.member.WaitGone(j)
			var events corev1.EventList
			s.Eventually(func() ([]corev1.Event, error) {
				err := s.member.Client.List(t.Context(), &events, client.InNamespace(s.ID), client.MatchingFields{"reason": tc.event})
				return events.Items, err
			}).ShouldNot(BeEmpty())
			if tc.expired {
				s.Expect(s.member.Client.DeleteAllOf(t.Context(), &corev1.Event{}, client.InNamespace(s.ID))).To(Succeed())
			}
			s.start()
			s.waitCondition("w", workv1.WorkDegraded, tc.degraded...)
			s.expectIdle()
			s.Expect(requests().To("jobs").Writes()).To(HaveLen(1))
		})
	}
}

func TestRetryRunsEachFailedJobOnce(t *testing.T) {
	s := newScenario(t)
	failed := nave(build.Job("failed", fleet.FailingImage).Spec("backoffLimit: 0"))
	collected := nave(build.Job("collected", fleet.FailingImage).Spec("backoffLimit: 0, ttlSecondsAfterFinished: 0"))
	jobs := []build.Manifest{
		failed, collected, nave(build.Job("done", "app:1")), nave(build.Job("done-and-collected", "app:1").Spec("ttlSecondsAfterFinished: 0")),
	}
	requests := s.member.RecordRequests(s.ID)
	waitForRuns := func(runs int) {
		t.Helper()
		s.Eventually(func() fleet.Requests {
			return requests().To("jobs").Writes().Where(func(r fleet.Request) bool { return r.Verb != "delete" && !strings.Contains(r.URI, "dryRun") })
		}).Should(HaveLen(runs))
		s.member.WaitField(failed, `.status.conditions[?(@.type=="Failed")].status`, "True")
		s.member.WaitGone(collected, jobs[3])
		s.waitCondition("w", workv1.WorkDegraded, "Job $ID/failed", "Job $ID/collected: the Job failed and has been collected")
	}
	retry := func(token string) {
		s.hub.Patch(s.workNamed("w"), fmt.Sprintf("{metadata: {annotations: {%s: %s}}}", v1alpha1.AnnotationRetry, token))
	}
	s.applyWork("w", jobs...)
	waitForRuns(4)
	firstRun := s.member.UID(failed)

	retry("first")
	waitForRuns(6)
	s.Eventually(func() ([]corev1.Pod, error) {
		var pods corev1.PodList
		err := s.member.Client.List(t.Context(), &pods, client.InNamespace(s.ID), client.MatchingLabels{batchv1.ControllerUidLabel: string(firstRun)})
		return pods.Items, err
	}).Should(BeEmpty())

	t.Log("A request that came while the agent was stopped counts.")
	s.stop()
	retry("second")
	s.start()
	waitForRuns(8)

	t.Log("One that was acted on does not, after a restart, in a later generation or from a restored hub.")
	s.restart()
	retry("first")
	s.applyWork("w", append(jobs, nave(build.ConfigMap("added")))...)
	s.waitCondition("w", workv1.WorkApplied, "True")
	s.waitIdle()
	waitForRuns(8)
}
