package cli_test

import (
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
)

// answerAt reports a cluster healthy once it has the revision with a number.
func (s *scenario) answerAt(short string, number int) {
	s.T.Helper()
	s.Eventually(s.tryAnswerAt).WithArguments(short, number).Should(Succeed())
}

func (s *scenario) tryAnswerAt(short string, number int) error {
	work := s.work(short)
	if work == nil || !strings.HasPrefix(work.Labels[v1alpha1.LabelRevision], fmt.Sprint(number, "-")) {
		return fmt.Errorf("%s lacks revision %d", short, number)
	}
	build.EditWork(work).Healthy()
	return s.Hub.Client.Status().Update(s.Ctx, work)
}

// finish waits for a command that was started to end with an exit code, and checks what it printed.
func (s *scenario) finish(command *running, code int, texts ...string) {
	s.T.Helper()
	var got int
	s.Eventually(command.code).Should(Receive(&got), command.output)
	s.T.Log(command.output())
	s.Expect(got).To(Equal(code))
	s.Expect(s.checkSuggestions(command.output())).To(s.matches(texts...))
}

func TestPromoteRollBackAndHotfix(t *testing.T) {
	s := newScenario(t, "week")
	s.addClusters("dev", "staging", "prod")
	const policy = `{apiVersion: nave.dev/v1alpha1, kind: RolloutPolicy, metadata: {name: $ID}, spec: {maxUnavailable: 100%, stages: [{name: dev, clusters: {names: [$ID-dev]}},
		{name: staging, clusters: {names: [$ID-staging]}, approval: true}, {name: prod, clusters: {names: [$ID-prod]}, approval: true}]}}`
	web := func(version string) build.Manifest {
		return build.Deployment("web", "example.com/web:"+version).In("default")
	}
	ship := func(version, flags string) string {
		result := s.run(0, web(version), "apply $ID -f - "+flags)
		return result.Out + result.Err
	}
	// pass runs a command that gives a stage a revision and waits for it, and answers for the stage's cluster.
	pass := func(stage string, number int, line string, texts ...string) {
		s.T.Helper()
		command := s.start(line+" --timeout 2m", false)
		s.Eventually(func() error {
			if len(command.code) > 0 {
				return StopTrying("the command ended before the stage had the revision:\n" + command.output())
			}
			return s.tryAnswerAt(stage, number)
		}).Should(Succeed(), func() string { return fmt.Sprintf("%s\n%+v", command.output(), s.placement().Status) })
		s.finish(command, 0, texts...)
	}

	first := build.Join(policy, build.ClusterPlacement("$ID", everywhere, "rollout: {policy: $ID}"), web("1.0"))
	s.Expect(s.run(1, first, "apply -f - --until-stage typo").Err).To(s.matches(`no stage "typo"`, "dev staging prod"))
	s.Expect(s.run(0, first, "apply -f - --message first").Out).To(s.matches("rolloutpolicy.nave.dev/$ID created", "$ID created (1 object)"))
	s.expectOutput("promote $ID --to prod", 1, "nothing to promote: no revision has passed stage staging")
	s.expectOutput("promote $ID --to typo", 1, `no stage "typo"`, "--to dev or staging or prod")
	s.expectOutput("promote $ID", 1, "no stage of $ID is named", "--to dev or")
	s.answerAt("dev", 1)
	s.expectOutput("status $ID --wait", 3, "waits for approval", "kubectl nave promote $ID --to staging --revision 1-")
	pass("staging", 1, "promote $ID --to staging --wait", "Promoting revision 1-*web:1.0* to stage staging", "has passed stage staging")
	pass("prod", 1, "approve $ID --wait", "to stage prod", "is healthy on 3 clusters")

	t.Log("1.1 reaches prod while dev is still taking 1.2")
	ship("1.1", "")
	s.answerAt("dev", 2)
	s.expectOutput("status $ID --until-stage dev", 0, "has passed stage dev")
	pass("staging", 2, "promote $ID --to staging --wait")
	ship("1.2", "--message third")
	s.Eventually(s.placement).Should(HaveField("Status.Revision", HavePrefix("3-")))
	asking := s.start("rollback $ID", true)
	s.Eventually(asking.output).Should(s.matches("dev*web:1.2*web:1.0", "staging*web:1.1*web:1.0", "prod*unchanged", "undoes more than one release"))
	s.Expect(io.WriteString(asking.keyboard, "no\n")).Error().To(Succeed())
	s.Eventually(asking.code).Should(Receive(Equal(3)))
	pass("prod", 2, "promote $ID --to prod --reason CHG-12 --wait", "Promoting revision 2-*web:1.1* to stage prod, which has 1-*web:1.0", "Revision 2-* has passed stage prod")
	s.expectOutput("promote $ID --to prod --wait", 0, "stage prod already has revision 2-")
	s.expectOutput("approve $ID --stage prod --revision 2", 0, "stage prod already has revision 2-")
	history := s.placement().Status.History
	s.Expect(history).To(HaveExactElements(HaveField("Message", "third"), HaveField("Message", ""), HaveField("Message", "first")))
	s.Expect(history[1].Orders).To(HaveExactElements(HaveField("Stage", "staging"), And(HaveField("Reason", "CHG-12"), HaveField("By", "fleet-admin"))))

	t.Log("prod alone goes back, and then gets 1.1 again")
	s.expectOutput("rollback $ID --stage prod --now", 0, "back to revision 1-* in stage prod", "dev 3-*unchanged", "prod 2-*web:1.1) 1-*web:1.0", "made revision 4-")
	pass("prod", 4, "rollback $ID --stage prod --wait", "already going back to 1-", "Revision 4-* has passed stage prod")
	s.expectOutput("rollback $ID --stage prod", 1, "is itself a rollback")
	s.expectOutput("promote $ID --to prod", 1, "stage prod was rolled back from 2-")
	pass("prod", 5, "promote $ID --to prod --revision 2 --wait", "Promoting revision 2-", "Revision 5-*web:1.1* has passed stage prod")

	t.Log("a hotfix skips dev and both approvals")
	s.Expect(s.run(1, web("1.3"), "apply $ID -f - --reason why").Err).To(s.matches("use --message"))
	s.Expect(ship("1.3", "--now --message hotfix")).To(s.matches("configured", "revision 6-* is expedited"))
	s.Expect(ship("1.3", "--now --message hotfix")).To(And(s.matches("unchanged"), Not(ContainSubstring("expedite"))))
	for _, stage := range []string{"prod", "staging", "dev"} {
		s.answerAt(stage, 6)
	}
	s.expectOutput("status $ID --wait", 0, "Revision 6-* is healthy on 3 clusters")
	s.Expect(s.placement().Status.History[0].Orders).To(ConsistOf(And(HaveField("Action", v1alpha1.ActionExpedite), HaveField("Reason", "hotfix"))))
	ship("1.4", "")
	s.expectOutput("expedite $ID", 1, "needs a reason")
	s.expectOutput("expedite $ID --reason "+strings.Repeat("x", 257), 1, "--reason has 257 characters")
	pass("staging", 7, "expedite $ID --stage staging --reason INC-1 --wait", "Expediting revision 7-", "has passed stage staging")
	s.expectOutput("rollback $ID", 0, "back to revision 6-", "dev 7-* 6-", "prod 6-*unchanged", "To take stage prod back to 5-*: kubectl nave rollback $ID 5-* --stage prod")
	s.expectOutput("retry $ID --cluster typo", 1, "there is no cluster")
	s.expectOutput("retry $ID", 1, "rejected")
	s.expectOutput("__complete promote --kubeconfig="+s.kubeconfig+" $ID --to=", 0, "dev\nstaging\nprod\n:")
}

func TestFreezeAndTheConfirmationsOfStages(t *testing.T) {
	s := newScenario(t, "icy")
	s.addClusters("a", "b", "c")
	const canary = "rollout: {stages: [{name: canary, clusters: {names: [$ID-a]}}, {name: prod, clusters: {labelSelector: {}}%s}]}"
	s.place(everywhere, settings("1"), fmt.Sprintf(canary, ", approval: true"))
	s.answerAt("a", 1)
	s.waitReason(s.ID, 1, v1alpha1.ReasonAwaitingApproval)
	token := regexp.MustCompile(`--token [\w-]+`)

	s.place(everywhere, settings("1"), fmt.Sprintf(canary, ""))
	asked := s.expectOutput("confirm $ID", 3, "$ID waits for confirmation", "under these settings", "approval: true", "--token gates-")
	s.Expect(asked).NotTo(Or(ContainSubstring("remov"), ContainSubstring("held")))
	s.expectOutput("confirm $ID --reason agreed "+token.FindString(asked), 0, "confirmed")
	s.answerAt("b", 1)
	s.answerAt("c", 1)
	s.waitReason(s.ID, 1, v1alpha1.ReasonHealthy)

	s.expectOutput("freeze $ID-a $ID-b --dry-run", 0, "$ID $ID-a stays on revision 1-*no new revision can pass stage canary", "$ID $ID-b stays on revision 1-")
	s.expectOutput("freeze $ID-a", 0, "$ID-a frozen", "kubectl nave unfreeze $ID-a")
	s.expectOutput("drain $ID-a --wait", 3, "$ID $ID-a stays while the cluster is frozen", "Nothing leaves a frozen cluster", "This empties stage canary of $ID")
	s.expectOutput("uncordon $ID-a", 0, "$ID-a uncordoned", "still frozen: kubectl nave unfreeze $ID-a")
	s.Expect(s.readCluster(s.cluster("a")).Spec.Taints).To(ConsistOf(HaveField("Key", v1alpha1.TaintFrozen)))
	s.Expect(s.work("a").DeletionTimestamp).To(BeNil())
	s.expectOutput("drain $ID-a", 0)
	s.expectOutput("unfreeze $ID-a", 0, "$ID-a unfrozen", "still cordoned or drained")
	s.finishRemoval("a")

	s.place(everywhere, settings("2"), fmt.Sprintf(canary, ""))
	s.expectOutput("status $ID --wait", 3, "waits for confirmation", "Give stage canary a cluster")
	asked = s.expectOutput("confirm $ID", 3, "revision 2-* goes on without having run in stage canary", "give the stage a cluster")
	s.Expect(asked).NotTo(Or(ContainSubstring("remov"), ContainSubstring("held")))
	s.expectOutput("confirm $ID "+token.FindString(asked), 0, "confirmed")
	s.Eventually(s.placement).Should(HaveField("Status.Stages", ContainElement(HaveField("Target", HavePrefix("2-")))))
}
