package hub_test

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
)

const (
	devStage  = "{name: dev, clusters: {labelSelector: {matchLabels: {env: dev}}}}"
	prodStage = "{name: prod, clusters: {labelSelector: {matchLabels: {env: prod}}}, approval: %t}"
	byPolicy  = "rollout: {policy: $ID}"
)

func (s *scenario) setPolicy(prodNeedsApproval bool, fields string) {
	s.T.Helper()
	const policy = "{apiVersion: nave.dev/v1alpha1, kind: RolloutPolicy, metadata: {name: $ID}, spec: {stages: [%s, %s], %s}}"
	s.Apply(build.Manifest(fmt.Sprintf(policy, devStage, fmt.Sprintf(prodStage, prodNeedsApproval), fields)))
}

// release takes a color to a cluster, and has that report health.
func (s *scenario) release(cluster, color string) {
	s.T.Helper()
	s.waitColor(cluster, color)
	s.report(cluster, "")
}

func TestPolicyGatesHoldAgainstEditsAndATakeover(t *testing.T) {
	s := newScenario(t)
	s.addClusters("dev env=dev", "prod env=prod")
	s.place(colored("red"), everywhere, byPolicy)
	s.waitCondition(v1alpha1.ConditionStalled, "True PolicyMissing: rollout.policy names RolloutPolicy $ID")
	s.setPolicy(true, "")
	s.release("dev", "red")
	first := s.waitCondition(v1alpha1.ConditionReady, "False AwaitingApproval").Revision
	s.place(colored("green"), everywhere, byPolicy)
	s.release("dev", "green")
	s.WaitPlacement(ownPlacement, HaveField("Stages", ContainElement(HaveField("Candidate", HavePrefix("2-")))))

	t.Log("What dev has tested can ship after dev has moved on, and the order is on record.")
	approval := s.order(build.Order(v1alpha1.ActionApprove).Revision(first).Stage("prod").By("ops@example.com").Reason("CHG-12"), "Done")
	s.release("prod", "red")
	onRecord := HaveField("History", ContainElement(And(HaveField("Revision", first),
		HaveField("Orders", ConsistOf(And(HaveField("By", "ops@example.com"), HaveField("Reason", "CHG-12"), HaveField("Stage", "prod")))))))
	s.WaitPlacement(ownPlacement, onRecord, HaveField("Rollout.Stable", first))
	s.Eventually(s.agent.Log).Should(MatchRegexp(
		`Answered an order.*"order": ?"%s".*"action": ?"Approve".*"by": ?"ops@example.com".*"reason": ?"CHG-12"`, approval.Name))

	t.Log("Dropping the approval from the policy changes nothing until it is confirmed.")
	s.setPolicy(false, "")
	s.Expect(s.waitToken()).To(HavePrefix(v1alpha1.GatesTokenPrefix))
	s.setPolicy(true, "")
	s.waitCondition(v1alpha1.ConditionReady, "False AwaitingApproval")

	t.Log("Nor does making the placement again without its rollout.")
	s.deletePlacement(v1alpha1.DeletionOrphan)
	s.WaitGone(ownPlacement)
	s.place(colored("green"), everywhere)
	token := s.waitToken()
	s.WaitPlacement(ownPlacement, onRecord)
	s.waitColor("prod", "red")
	s.order(build.Order(v1alpha1.ActionConfirm).Token(token), "Done: confirmed: the rollout's settings have changed so that stage prod would no longer need approval")
	s.waitColor("prod", "green")
}

func TestPolicyShapesManifestsAndAFrozenClusterKeepsItsWorks(t *testing.T) {
	s := newScenario(t)
	s.addClusters("dev env=dev", "prod env=prod")
	s.setPolicy(false, "")
	s.place(colored("red"), everywhere, byPolicy)
	s.reportUntilReady()
	s.setPolicy(false, "restartOnConfigChange: true")
	s.waitRevision(2)
	s.place(colored("red"), everywhere, "rollout: {policy: $ID, restartOnConfigChange: false}")
	s.waitRevision(3)
	s.reportUntilReady()

	s.Patch(s.cluster("prod"), `{"spec": {"taints": [{"key": "nave.dev/frozen", "effect": "NoSelectIfNew"}]}}`)
	s.Eventually(func() string {
		return s.order(build.Order(v1alpha1.ActionAbandon).Cluster(s.ID+"-prod"), "Rejected").Status.Message
	}).Should(ContainSubstring("is frozen"))
	s.place(colored("green"), everywhere, byPolicy)
	s.release("dev", "green")
	s.WaitPlacement(ownPlacement, HaveField("Problems", ConsistOf(HaveField("Reason", v1alpha1.ReasonFrozen))))
	s.waitColor("prod", "red")
	s.Patch(s.cluster("prod"), `{"spec": {"taints": null}}`)
	s.waitColor("prod", "green")
}
