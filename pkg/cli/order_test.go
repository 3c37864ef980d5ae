package cli_test

import (
	"io"
	"regexp"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/clitest"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

func TestStagesApprovalAndHalt(t *testing.T) {
	s := newScenario(t, "staged")
	s.addClusters("a", "b")
	const stages = "rollout: {stages: [{name: canary, clusters: {names: [$ID-a]}}, {name: prod, clusters: {labelSelector: {}}, approval: true}]}"
	s.place(everywhere, settings("1"), stages)
	s.expectOutput("approve $ID", 1, "no stage of $ID is waiting", "--stage: prod")
	s.report("", "a")
	s.waitOutput("status $ID", "$ID is Waiting (AwaitingApproval)", "Next: kubectl nave promote $ID --to prod --revision 1-", "prod AwaitingApproval", "$ID-b prod Waiting stage prod waits for an Approve order")
	s.expectOutput("approve $ID --stage canary", 1, `no stage "canary" that needs approval`, "--stage prod")
	s.expectOutput("approve $ID --wait --timeout 1s", 4, "revision 1-* is approved for stage prod", "is not ready after 1s")
	s.Expect(s.placement().Status.Stages).NotTo(ContainElement(HaveField("State", v1alpha1.StageAwaitingApproval)), "a script's next command reads this")
	s.report("", "b")
	s.waitOutput("status $ID", "$ID is Healthy")

	s.place(everywhere, settings("2"), stages)
	s.expectOutput("approve $ID --stage prod --revision 1", 0, "stage prod already has revision 1-")
	s.report("ConfigMap default/staged: refused", "a")
	s.waitOutput("status $ID", "$ID is Stalled (Halted)", "Next: kubectl nave rollback $ID", "$ID is Degraded on $ID-a", "refused", "$ID-b prod Outdated 1-")
	s.expectOutput("rollback $ID 1 -o json", 0, `"kind": "PlacementOrder"`, `"state": "Done"`, `"revision": "3-`)

	for args, want := range map[[3]string]string{
		{"status", "-w", "stage"}:         "staged\n",
		{"drain", "berlin", "staged-"}:    "staged-a\nstaged-b\n",
		{"rollback", "staged", "1"}:       "1-*\t",
		{"approve", "staged", "--stage="}: "prod\n:",
	} {
		out := s.expectOutput("__complete "+args[0]+" --kubeconfig="+s.kubeconfig+" "+args[1]+" "+args[2], 0)
		s.Expect(out).To(s.matches(want))
	}
}

// A broken source stops new revisions only, so the stored ones can still be rolled back to and drained.
func TestRollbackAndDrainWithABrokenSource(t *testing.T) {
	s := newScenario(t, "sourceless")
	s.addClusters("a")
	for _, version := range []string{"1", "2"} {
		s.place(everywhere, settings(version))
		s.waitOutput("status $ID", "$ID-a Progressing "+version+"-")
		s.report("", "a")
		s.waitOutput("status $ID", "$ID is Healthy")
	}
	s.place(everywhere, "resources: [{apiVersion: v1, kind: ConfigMap, namespace: default, name: absent}]")
	s.waitOutput("status $ID", "$ID is Stalled (SourceMissing)", "$ID-a Healthy 2-")

	s.expectOutput("rollback $ID", 0, "made revision 3-")
	s.waitOutput("status $ID", "$ID is Stalled (SourceMissing)", "$ID-a Progressing 3-")
	s.report("", "a")
	s.waitOutput("explain $ID $ID-a", "Stalled, SourceMissing", "Revision: 3-", "State: Healthy")
	s.expectOutput("drain $ID-a --dry-run", 0, "$ID $ID-a will be held by the brake")
}

func TestConfirm(t *testing.T) {
	s := newScenario(t, "confirmed")
	s.addClusters("a", "b", "c", "d", "e", "f", "g")
	s.place(everywhere, settings("1"))
	s.report("", "a", "b", "c", "d", "e", "f", "g")
	s.expectOutput("confirm $ID", 1, "nothing waiting for confirmation")
	s.place("clusters: {names: [$ID-a, $ID-b]}", settings("1"))
	s.waitOutput("status $ID", "$ID is Stalled (AwaitingConfirmation)", "Next: kubectl nave confirm $ID # or undo the change\n\nCLUSTER", "$ID-c Removing")
	first := regexp.MustCompile(`--token \w+`).FindString(s.expectOutput("confirm $ID", 3, "would remove $ID from 5 of 7", "--token"))

	s.place("clusters: {names: [$ID-a]}", settings("1"))
	s.expectOutput("confirm $ID "+first, 1, "would remove $ID from 6 of 7", "$ID-b $ID-c $ID-d $ID-e $ID-f $ID-g", "the token does not match the removal that is waiting now")
	s.Expect(s.expectOutput("confirm $ID --token my-bearer", 1, "the token does not match")).NotTo(ContainSubstring("my-bearer"))
	help := clitest.Run(t.Context(), s.kubeconfig, "confirm", "--help").Out
	s.Expect(help).To(And(ContainSubstring("--token is not kubectl's bearer token"), Not(ContainSubstring("Bearer token for authentication"))))
	s.Expect(clitest.Pipe(t.Context(), "yes\n", s.kubeconfig, "confirm", s.ID).Code).To(Equal(3))
	ask := func(answer string, code int) {
		prompt := s.start("confirm $ID", true)
		s.Eventually(prompt.output).Should(s.matches("would remove $ID from 6 of 7", "Go ahead?"))
		s.Expect(s.work("g").DeletionTimestamp).To(BeNil())
		s.Expect(io.WriteString(prompt.keyboard, answer+"\n")).Error().To(Succeed())
		s.Eventually(prompt.code).Should(Receive(Equal(code)))
	}
	ask("", 3)
	ask("yes", 0)
	s.Expect(s.placement().Status.Confirmation).To(BeNil(), "a script's next command reads this")
	s.finishRemoval("g")
}

func TestPauseResumeAndAbandon(t *testing.T) {
	s := newScenario(t, "paused")
	s.addClusters("a", "b")
	s.place(everywhere, settings("1"))
	s.report("", "a", "b")
	s.expectOutput("pause $ID-typo", 1, "there is no ClusterPlacement")
	s.expectOutput("pause $ID --cluster typo", 1, "there is no cluster")
	s.expectOutput("resume $ID", 0, "$ID is not paused")
	everyPause := regexp.MustCompile(`paused-pause-\w+`).FindString(s.expectOutput("pause $ID", 0, "on any cluster", "kubectl nave resume $ID"))
	s.expectOutput("pause $ID", 0, "already paused")
	s.expectOutput("pause $ID --cluster $ID-b", 0, "on $ID-b")
	s.expectOutput("resume $ID --cluster=", 1, "--cluster is empty")
	s.place(everywhere, settings("2"))
	s.waitOutput("status $ID", "$ID is Paused", "Next: kubectl nave resume $ID\n", "Next: kubectl nave resume $ID --cluster $ID-b", "$ID-a Paused 1-")
	s.expectOutput("resume $ID", 0, "the pause on all clusters has ended", "still paused on $ID-b")
	s.Expect(s.placement().Status.Conditions).NotTo(ContainElement(HaveField("Message", ContainSubstring(everyPause))), "a script's next command reads this")
	s.report("", "a")
	s.waitOutput("status $ID", "$ID-b Paused 1-", "$ID-a Healthy 2-")
	s.expectOutput("resume $ID", 1, "and is paused on $ID-b", "kubectl nave resume $ID --cluster $ID-b")
	s.expectOutput("pause $ID --cluster $ID-a", 0)
	var resumed struct{ Ended, Remaining []view.Pause }
	s.decode(0, "resume $ID --cluster $ID-a", &resumed)
	s.Expect(resumed.Ended).To(ConsistOf(And(HaveField("Cluster", "paused-a"), HaveField("Order", HavePrefix("paused-pause-")))))
	s.Expect(resumed.Remaining).To(ConsistOf(HaveField("Cluster", "paused-b")))
	s.expectOutput("resume $ID --cluster $ID-b", 0, "has ended")
	s.Expect(s.run(0, "", "resume $ID -o yaml").Out).To(MatchYAML("{ended: [], remaining: []}"))
	s.report("", "b")

	s.expectOutput("abandon $ID", 1, "no unreachable cluster", "--cluster")
	s.expectOutput("abandon $ID --cluster $ID-b", 1, "rejected", "selected and answering")
	s.setAvailable("b", metav1.ConditionUnknown)
	s.expectOutput("delete $ID --wait=false", 0)
	s.finishRemoval("a")
	s.waitOutput("status $ID", "$ID is Removing (Unreachable) on $ID-b", "Next: kubectl nave abandon $ID --cluster $ID-b")
	s.expectOutput("abandon $ID", 0, "dropped the Works on $ID-b")
	s.waitOutput("status $ID", "there is no ClusterPlacement")
}

func TestOrderThatIsNotAnsweredTimesOut(t *testing.T) {
	s := newScenario(t, "unanswered")
	s.place(everywhere, settings("1"))
	s.expectOutput("restart $ID --order-timeout 1ns", 4, "has not answered order $ID-restart-", "kubectl delete placementorder $ID-restart-* -n nave-system")
}
