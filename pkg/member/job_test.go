package member_test

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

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
