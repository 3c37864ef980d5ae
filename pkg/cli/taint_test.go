package cli_test

import (
	"io"
	"testing"

	. "github.com/onsi/gomega"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

func TestCordonAndDrain(t *testing.T) {
	s := newScenario(t, "drain")
	s.addClusters("a", "b", "c")
	const there = "clusters: {names: [drain-a]"
	s.place(everywhere, settings("1"))
	s.report("", "a", "b", "c")
	s.of("only").place(there+"}", settings("1"))
	s.of("tolerant").place(there+", tolerations: [{key: nave.dev/drained, operator: Exists}]}", settings("1"))
	s.waitOutput("status --cluster $ID-a", "only Progressing 1-", "tolerant Progressing 1-")
	taints := func() []clusterv1.Taint {
		cluster := s.readCluster(s.cluster("a"))
		return cluster.Spec.Taints
	}

	s.expectOutput("cordon", 1, "either clusters' names or -l")
	s.expectOutput("cordon $ID-a typo", 1, `there is no cluster "typo"`)
	s.expectOutput("drain $ID-a --dry-run", 0, "$ID $ID-a leaves\n", "only $ID-a will be held by the brake", "tolerant $ID-a stays, since it tolerates", "(dry run)")
	s.expectOutput("drain -l scenario=$ID --dry-run", 0, "$ID $ID-a, $ID-b, $ID-c will be held by the brake")
	s.Expect(taints()).To(BeEmpty())

	s.expectOutput("cordon -l scenario=$ID,short=a", 0, "$ID-a cordoned")
	s.expectOutput("cordon $ID-a", 0, "already cordoned")
	s.Expect(s.run(0, "", "cordon $ID-a $ID-b --dry-run -o yaml").Out).To(MatchYAML(`{dryRun: true, clusters: [
		{name: drain-a, changed: false, taints: ["nave.dev/cordoned:NoSelectIfNew"]}, {name: drain-b, changed: true, taints: ["nave.dev/cordoned:NoSelectIfNew"]}]}`))
	s.Expect(s.run(0, "", "uncordon $ID-a --dry-run -o json").Out).To(MatchJSON(`{"dryRun": true, "clusters": [{"name": "drain-a", "changed": true}]}`))
	s.Expect(taints()).To(ConsistOf(And(HaveField("Key", "nave.dev/cordoned"), HaveField("TimeAdded.Time", Not(BeZero())))))
	s.of("late").place(there+"}", settings("1"))
	s.waitOutput("status late", "late is Waiting (NoClusters)", "by taints", "Next: kubectl nave explain late")
	s.expectOutput("status --cluster $ID-a", 0, "$ID-a is Cordoned", "$ID Healthy")

	s.expectOutput("drain $ID-a --wait --timeout 1ms", 4, "had not left after 1ms", "The drain continues")
	drain := s.start("drain $ID-a --wait", false)
	s.Eventually(drain.output).Should(s.matches("already marked as drained"))
	s.expectOutput("status --cluster $ID-a", 0, "$ID-a is Drained")
	s.finishRemoval("a")
	s.Eventually(drain.code).Should(Receive(Equal(3)))
	s.Expect(s.checkSuggestions(drain.output())).To(s.matches("already marked", "only $ID-a is held by the brake: kubectl nave confirm only", "tolerates the taint", "2 placements cannot leave", `"kubectl nave uncordon $ID-a"`))
	var report struct {
		Clusters              []struct{ Taints []string }
		Placements, Remaining []struct{ Placement, Next string }
	}
	s.expectOutput("drain -l scenario=$ID,short=a --wait", 3, `"kubectl nave uncordon -l scenario=$ID,short=a"`)
	s.decode(3, "drain $ID-a --wait", &report)
	s.Expect(report.Clusters).To(ConsistOf(HaveField("Taints", ContainElement("nave.dev/drained:NoSelect"))))
	s.Expect(report.Placements).To(HaveExactElements(HaveField("Placement", "only"), HaveField("Placement", "tolerant")))
	s.Expect(report.Remaining).To(HaveExactElements(HaveField("Next", "kubectl nave confirm only"), HaveField("Next", "kubectl edit clusterplacement tolerant")))

	drain = s.start("drain $ID-b --wait", false)
	s.reportPruned("b", "Deleted ConfigMap default/$ID")
	s.finishRemoval("b")
	s.Eventually(drain.code).Should(Receive(Equal(0)))
	s.Expect(drain.output()).To(s.matches("- delete ConfigMap default/$ID", "$ID on $ID-b:\n Deleted ConfigMap default/$ID\n", "1 object deleted, 0 kept", "$ID-b drained"))

	s.expectOutput("uncordon $ID-a $ID-b $ID-c", 0, "$ID-a uncordoned", "$ID-b uncordoned", "$ID-c is already uncordoned")
	s.Expect(taints()).To(BeEmpty())
	s.waitOutput("status --cluster $ID-a", "$ID-a is Reachable", "$ID Progressing", "late Progressing")
}

func TestDrainAsksOnATerminal(t *testing.T) {
	s := newScenario(t, "asked")
	s.addClusters("a", "b", "c", "d", "e")
	s.place(everywhere, `manifests: [{apiVersion: v1, kind: Service, metadata: {name: $ID}, spec: {type: LoadBalancer, ports: [{port: 80}]}},
		{apiVersion: v1, kind: ConfigMap, metadata: {name: $ID, annotations: {nave.dev/on-delete: Keep}}}]`)
	s.report("", "a", "b", "c", "d", "e")
	ask := func(answer string, code int) {
		prompt := s.start("drain $ID-a", true)
		s.Eventually(prompt.output).Should(s.matches("leaves", "- delete*Service default/$ID", "< release*ConfigMap default/$ID", "Go ahead?"))
		s.Expect(s.readCluster(s.cluster("a")).Spec.Taints).To(BeEmpty())
		s.Expect(io.WriteString(prompt.keyboard, answer+"\n")).Error().To(Succeed())
		s.Eventually(prompt.code).Should(Receive(Equal(code)))
	}
	ask("", 3)
	ask("no", 3)
	ask("yes", 0)
	s.expectOutput("cordon $ID-a", 0)
	s.expectOutput("status --cluster $ID-a", 0, "$ID-a is Drained")

	// Nothing is asked again, of a dry run, with --yes, or of a script.
	for _, line := range []string{"drain $ID-a", "drain $ID-b --dry-run", "drain $ID-b --yes"} {
		s.Eventually(s.start(line, true).code).Should(Receive(Equal(0)), line)
	}
	s.expectOutput("status --cluster $ID-b", 0, "$ID-b is Drained")

	// The brake adds the third cluster to the two that have just gone.
	s.finishRemoval("a")
	s.finishRemoval("b")
	s.Eventually(s.placement).Should(HaveField("Status.Clusters", And(HaveField("Selected", int32(3)), HaveField("Removing", int32(0)))))
	s.expectOutput("drain $ID-c", 0, "$ID $ID-c will be held by the brake", "- delete Service default/$ID", "$ID-c marked as drained")
	s.waitReason(s.ID, 1, v1alpha1.ReasonAwaitingConfirmation)
}
