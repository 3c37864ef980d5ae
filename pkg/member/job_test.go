package member_test

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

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
			s := newScene(t)
			requests := s.record(s.member)
			// Its pod cannot be made until its account is there.
			j := nave(strings.Replace(job("j", tc.image, "ttlSecondsAfterFinished: 0, backoffLimit: 0,"), "containers:", "serviceAccountName: late, containers:", 1))
			s.deliver("w", j)
			s.says("w", workv1.WorkApplied, "True")
			s.stop()
			s.create("{apiVersion: v1, kind: ServiceAccount, metadata: {name: late}}")
			s.becomes(j, ".kind", "missing")
			var events corev1.EventList
			s.Eventually(func() ([]corev1.Event, error) {
				err := s.member.Client.List(t.Context(), &events, client.InNamespace(s.id), client.MatchingFields{"reason": tc.event})
				return events.Items, err
			}).ShouldNot(BeEmpty())
			if tc.expired {
				s.Expect(s.member.Client.DeleteAllOf(t.Context(), &corev1.Event{}, client.InNamespace(s.id))).To(Succeed())
			}
			s.start()
			s.says("w", workv1.WorkDegraded, tc.degraded...)
			s.rests()
			s.Expect(requests().To("jobs").Writes()).To(HaveLen(1))
		})
	}
}
