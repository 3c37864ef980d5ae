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
	s := newScene(t, "staged")
	s.addClusters("a", "b")
	const stages = "rollout: {stages: [{name: canary, clusters: {names: [$-a]}}, {name: prod, clusters: {labelSelector: {}}, approval: true}]}"
	s.place(everywhere, settings("1"), stages)
	s.expect("approve $", 1, "no stage of $ is waiting", "--stage: prod")
	s.report("", "a")
	s.await("status $", "$ is Waiting (AwaitingApproval)", "Next: kubectl nave approve $", "prod AwaitingApproval", "$-b prod Waiting stage prod waits for approval")
	s.expect("approve $ --stage canary", 1, `no stage "canary" that needs approval`, "--stage prod")
	s.expect("approve $ --wait --timeout 1s", 4, "stage prod is open to revision 1-", "is not ready after 1s")
	s.Expect(s.placement().Status.Stages).NotTo(ContainElement(HaveField("State", v1alpha1.StageAwaitingApproval)), "a script's next command reads this")
	s.report("", "b")
	s.await("status $", "$ is Healthy")

	s.place(everywhere, settings("2"), stages)
	s.expect("approve $ --stage prod --revision 1", 1, "rejected", "is not the current one")
	s.report("ConfigMap default/staged: refused", "a")
	s.await("status $", "$ is Stalled (Halted)", "Next: kubectl nave rollback $", "$ is Degraded on $-a", "refused", "$-b prod Outdated 1-")
	s.expect("rollback $ 1 -o json", 0, `"kind": "PlacementOrder"`, `"state": "Done"`, `"revision": "3-`)

	for args, want := range map[[3]string]string{
		{"status", "-w", "stage"}:         "staged\n",
		{"drain", "berlin", "staged-"}:    "staged-a\nstaged-b\n",
		{"rollback", "staged", "1"}:       "1-*\t",
		{"approve", "staged", "--stage="}: "prod\n:",
	} {
		out := s.expect("__complete "+args[0]+" --kubeconfig="+s.kubeconfig+" "+args[1]+" "+args[2], 0)
		s.Expect(out).To(s.matches(want))
	}
}

func TestConfirm(t *testing.T) {
	s := newScene(t, "confirmed")
	s.addClusters("a", "b", "c", "d", "e", "f", "g")
	s.place(everywhere, settings("1"))
	s.report("", "a", "b", "c", "d", "e", "f", "g")
	s.expect("confirm $", 1, "nothing waiting for confirmation")
	s.place("clusters: {names: [$-a, $-b]}", settings("1"))
	s.await("status $", "$ is Stalled (AwaitingConfirmation)", "Next: kubectl nave confirm $ # or undo the change\n\nCLUSTER", "$-c Removing")
	first := regexp.MustCompile(`--token \w+`).FindString(s.expect("confirm $", 3, "would leave 5 of 7", "--token"))

	s.place("clusters: {names: [$-a]}", settings("1"))
	s.expect("confirm $ "+first, 1, "would leave 6 of 7", "$-b $-c $-d $-e $-f $-g", "the token is not that of what is waiting now")
	s.Expect(s.expect("confirm $ --token my-bearer", 1, "the token is not that of")).NotTo(ContainSubstring("my-bearer"))
	help := clitest.Run(t.Context(), s.kubeconfig, "confirm", "--help").Out
	s.Expect(help).To(And(ContainSubstring("--token is not kubectl's bearer token"), Not(ContainSubstring("Bearer token for authentication"))))
	s.Expect(clitest.Pipe(t.Context(), "yes\n", s.kubeconfig, "confirm", s.name).Code).To(Equal(3))
	ask := func(answer string, code int) {
		prompt := s.start("confirm $", true)
		s.Eventually(prompt.output).Should(s.matches("would leave 6 of 7", "Go ahead?"))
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
	s := newScene(t, "paused")
	s.addClusters("a", "b")
	s.place(everywhere, settings("1"))
	s.report("", "a", "b")
	s.expect("pause $-typo", 1, "there is no ClusterPlacement")
	s.expect("pause $ --cluster typo", 1, "there is no cluster")
	s.expect("resume $", 0, "$ is not paused")
	everyPause := regexp.MustCompile(`paused-pause-\w+`).FindString(s.expect("pause $", 0, "on any cluster", "kubectl nave resume $"))
	s.expect("pause $", 0, "already paused")
	s.expect("pause $ --cluster $-b", 0, "on $-b")
	s.expect("resume $ --cluster=", 1, "--cluster is empty")
	s.place(everywhere, settings("2"))
	s.await("status $", "$ is Paused", "Next: kubectl nave resume $\n", "Next: kubectl nave resume $ --cluster $-b", "$-a Paused 1-")
	s.expect("resume $", 0, "the pause on all clusters has ended", "still paused on $-b")
	s.Expect(s.placement().Status.Conditions).NotTo(ContainElement(HaveField("Message", ContainSubstring(everyPause))), "a script's next command reads this")
	s.report("", "a")
	s.await("status $", "$-b Paused 1-", "$-a Healthy 2-")
	s.expect("resume $", 1, "and is paused on $-b", "kubectl nave resume $ --cluster $-b")
	s.expect("pause $ --cluster $-a", 0)
	var resumed struct{ Ended, Remaining []view.Pause }
	s.decode(0, "resume $ --cluster $-a", &resumed)
	s.Expect(resumed.Ended).To(ConsistOf(And(HaveField("Cluster", "paused-a"), HaveField("Order", HavePrefix("paused-pause-")))))
	s.Expect(resumed.Remaining).To(ConsistOf(HaveField("Cluster", "paused-b")))
	s.expect("resume $ --cluster $-b", 0, "has ended")
	s.Expect(s.run(0, "", "resume $ -o yaml").Out).To(MatchYAML("{ended: [], remaining: []}"))
	s.report("", "b")

	s.expect("abandon $", 1, "no unreachable cluster", "--cluster")
	s.expect("abandon $ --cluster $-b", 1, "rejected", "selected and answering")
	s.setAvailable("b", metav1.ConditionUnknown)
	s.expect("delete $ --wait=false", 0)
	s.finishRemoval("a")
	s.await("status $", "$ is Removing (Unreachable) on $-b", "Next: kubectl nave abandon $ --cluster $-b")
	s.expect("abandon $", 0, "dropped the Works on $-b")
	s.await("status $", "there is no ClusterPlacement")
}

func TestOrderWithoutAVerdict(t *testing.T) {
	s := newScene(t, "unanswered")
	s.place(everywhere, settings("1"))
	s.expect("restart $ --order-timeout 1ns", 4, "has not answered order $-restart-", "kubectl delete placementorder $-restart-* -n nave-system")
}
