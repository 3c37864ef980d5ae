package plan

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/retention"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

func TestClusterThatAwaitsAHandoverTakesNoSlot(t *testing.T) {
	g, w := delivered(t, "{maxUnavailable: 1}", content{objects: 2}, clusters(4)...)
	dropped := source.ID{Kind: "ConfigMap", Namespace: "shop", Name: "c001"}
	wants := map[string][]retention.Objects{"x0": {{works.KeyOf(dropped): dropped}}, "x1": {{works.KeyOf(dropped): dropped}}}
	w.compute = withSnapshot(func(s *Snapshot) { s.Peers.Successors = []retention.Successor{{Name: "other", Wants: wants}} })
	w.edit(good)
	w.step()
	g.Expect(w.result.RecheckAt).To(BeTemporally("~", w.now, time.Second), "the slot is offered to the next cluster")
	w.runFor(6)
	g.Expect(w.revisions()).To(Equal("1122"))
	g.Expect(w.status.Problems).To(HaveEach(HaveField("Reason", v1alpha1.ReasonAwaitingHandover)))
	g.Expect(w.result.RecheckAt).To(BeZero())

	clear(wants)
	w.step()
	g.Expect(w.result.RecheckAt).To(BeTemporally("~", w.now, time.Second))
	w.step()
	g.Expect(w.revisions()).To(Equal("2122"), "each then needs a slot")
}

func TestRemovalThatNeverEndsFreesItsSlotAtTheDeadline(t *testing.T) {
	g, w := delivered(t, "{maxUnavailable: 1, maxRemovals: 100%, progressDeadline: 8s}", good, clusters(3)...)
	const override = `{clusters: {labelSelector: {matchLabels: {stage: bare}}}, omit: true}`
	w.editWithOverride(override)
	w.run()
	w.members[0].stage = "bare"
	w.step()
	w.editWithOverride(override)
	w.step()
	g.Expect(w.revisions()).To(Equal("-22"))
	g.Expect(w.result.RecheckAt).To(BeTemporally("~", w.now.Add(8*time.Second), time.Second))
	w.now = w.now.Add(8 * time.Second)
	for range 3 {
		w.report(w.members[1:]...)
		w.step()
	}
	g.Expect(w.revisions()).To(Equal("-33"))
	g.Expect(w.status.Rollout.Stable).To(Equal("3-xxxxx"))
}

func TestRefusedWriteThatGetsNoSlotHasAPassBooked(t *testing.T) {
	g, w := delivered(t, "{maxUnavailable: 1}", good, clusters(3)...)
	w.members[0].refused = true
	w.members[1].refused = true
	w.edit(good)
	w.runFor(60)
	g.Expect(w.last.AwaitingRetry).To(HaveLen(1))
	g.Expect(w.result.RecheckAt).NotTo(BeZero())
}

func TestRolloutEndsWithoutAClusterThatCannotBeWritten(t *testing.T) {
	g, w := delivered(t, "{maxUnavailable: 1}", good, clusters(3)...)
	w.members[0].refused = true
	w.edit(good)
	w.runFor(60)
	w.members[1].broken = true
	w.runFor(2)
	w.members[0].refused = false
	w.runFor(2)
	g.Expect(w.revisions()).To(Equal("222"), "trouble that begins after a rollout halts nothing")
}

func TestNewPlacementWithABrokenSourceDeliversNoOrphanedRevision(t *testing.T) {
	g, w := delivered(t, "{}", good, "x")
	// The placement is deleted under Orphan, which leaves its revisions, and another takes its name.
	w.status = v1alpha1.PlacementStatus{}
	w.sourceBroken = true
	w.restart()
	w.join("x")
	w.runFor(2)
	g.Expect(w.revisions()).To(Equal("1-"))
	g.Expect(stalled(w)).To(HavePrefix("SourceInvalid"))
}
