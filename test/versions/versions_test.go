//go:build versions

package versions

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

// expectDelivery has the running agents deliver, edit and prune, with full manifests.
func (s *scenario) expectDelivery() {
	small := release{name: "small", objects: 4}
	s.deliver(1, small, large)
	uids := s.uids()
	s.deliver(2, small, large)
	s.Expect(s.uids()).To(Equal(uids))
	s.expectPruning(&small, 3)
	s.Expect(s.works()).To(beFull())
	s.Expect(s.countPieces()).To(BeZero())
}

func TestAnotherAgentUnderThisHub(t *testing.T) {
	for name, start := range map[string]func(*scenario) *fleet.Process{"previous": (*scenario).startPrevious, "OCM": (*scenario).startOCM} {
		t.Run(name, func(t *testing.T) {
			s := newScenario(t)
			s.startHub(s.current(fleet.HubAgent))
			start(s)
			s.expectDelivery()
		})
	}
}

func TestThisAgentUnderThePreviousHub(t *testing.T) {
	s := newScenario(t)
	s.startHub(s.previous(fleet.HubAgent))
	s.startMember(s.current(fleet.MemberAgent))
	s.expectDelivery()
}

func TestThePreviousHubFindsWorksThatNamePieces(t *testing.T) {
	s := newScenario(t)
	small := release{name: "small", objects: 4}
	hub := s.startHub(s.current(fleet.HubAgent))
	s.startMember(s.current(fleet.MemberAgent))
	s.deliver(1, small, large)
	s.Expect(s.works()).To(beShared())
	uids := s.uids()

	t.Log("It deletes nothing, and its next revisions have full manifests once they are confirmed.")
	s.Expect(hub.Stop()).To(Succeed())
	previous := s.startHub(s.previous(fleet.HubAgent))
	s.Consistently(s.uids, prunePeriod).Should(Equal(uids))
	for _, r := range []release{small, large} {
		s.place(r, 2)
		// It takes the reference to pieces for objects that the revision drops.
		waiting := s.WaitPlacement(build.PlacementNamed(r.name), harness.HaveRevision(2), harness.HaveReason(v1alpha1.ReasonAwaitingConfirmation))
		s.Create(build.Order(v1alpha1.ActionConfirm).For(r.name).Token(waiting.Confirmation.Token).Obj())
	}
	s.waitHealthy(2, small, large)
	s.Expect(s.works()).To(beFull())
	s.Consistently(s.uids, prunePeriod).Should(Equal(uids))
	s.expectPruning(&small, 3)

	t.Log("This hub deletes the pieces that were left, and shares the next revision.")
	s.Expect(previous.Stop()).To(Succeed())
	s.Expect(hub.Start()).To(Succeed())
	s.Eventually(s.countPieces).Should(BeZero())
	s.deliver(4, small)
	s.Expect(s.works(small)).To(beShared())
}

func TestAnotherAgentTakesOver(t *testing.T) {
	for name, other := range map[string]struct {
		start func(*scenario) *fleet.Process
		// isAnnounced is set if it replaces the features on its ManagedCluster.
		isAnnounced bool
	}{
		"previous":             {(*scenario).startPrevious, true},
		"previous unannounced": {(*scenario).startPreviousUnannounced, false},
		"OCM":                  {(*scenario).startOCM, false},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScenario(t)
			halting := release{name: "halting", objects: 4, spec: "rollout: {onFailure: Halt}"}
			rollingBack := release{name: "rolling-back", objects: 2, spec: "rollout: {onFailure: Rollback}"}
			paused := release{name: "paused", objects: 2}
			hub := s.startHub(s.current(fleet.HubAgent))
			ours := s.startMember(s.current(fleet.MemberAgent))
			s.deliver(1, halting, rollingBack, paused, large)
			s.deliver(2, halting, rollingBack, large)
			pause := build.Order(v1alpha1.ActionPause).For(paused.name).Obj()
			s.Create(pause)
			s.WaitOrder(pause, string(v1alpha1.OrderActive))
			s.place(paused, 2)
			s.WaitPlacement(build.PlacementNamed(paused.name), harness.HaveRevision(2), harness.HaveReason(v1alpha1.ReasonPaused))
			s.Expect(s.works()).To(And(HaveLen(4), beShared()))
			uids, announced := s.uids(), s.announced()

			t.Log("While the hub agent is stopped, it prunes nothing and reports no success.")
			s.Expect(hub.Stop()).To(Succeed())
			s.Expect(ours.Stop()).To(Succeed())
			theirs := other.start(s)
			s.Eventually(s.works).Should(HaveEach(HaveField("IsMisread", true)))
			s.Consistently(func(g Gomega) {
				g.Expect(s.uids()).To(Equal(uids))
				g.Expect(s.works()).To(HaveEach(HaveField("IsApplied", false)))
			}, prunePeriod).Should(Succeed())

			t.Log("The hub writes full manifests of the same revisions, also past a pause, and counts no failure.")
			s.Expect(hub.Start()).To(Succeed())
			s.Eventually(s.works).Should(beFull())
			s.waitHealthy(2, halting, rollingBack, large)
			s.Expect(len(s.works(large))).To(BeNumerically(">", 1))
			s.Consistently(s.uids, prunePeriod).Should(Equal(uids))
			s.ExpectField(paused.object(0), ".data.version", "1")
			s.Eventually(s.countPieces).Should(BeZero())
			for _, r := range []release{halting, rollingBack, paused, large} {
				s.Expect(s.Events(r.name)).NotTo(ContainElement(Or(HavePrefix(v1alpha1.ReasonHalted), HavePrefix(v1alpha1.ReasonRolledBack))))
			}

			t.Log("The next revision has full manifests too.")
			s.expectPruning(&halting, 3)
			s.Expect(s.works()).To(beFull())
			hasAnnounced := s.announced() != announced
			s.Expect(hasAnnounced).To(Equal(other.isAnnounced))
			uids = s.uids()

			t.Log("With this agent back, the next revision is shared again.")
			s.Expect(theirs.Stop()).To(Succeed())
			s.Expect(ours.Start()).To(Succeed())
			s.Eventually(s.announced).Should(ContainSubstring(v1alpha1.FeatureSharedContent))
			s.Eventually(s.works).Should(HaveEach(HaveField("ReadsContent", true)))
			s.deliver(4, halting)
			s.deliver(3, large)
			s.Eventually(s.works).WithArguments(halting, large).Should(beShared())
			s.Consistently(s.uids, prunePeriod).Should(Equal(uids))
		})
	}
}
