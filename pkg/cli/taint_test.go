package cli_test

import (
	"io"
	"testing"

	. "github.com/onsi/gomega"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

func TestCordonAndDrain(t *testing.T) {
	s := newScene(t, "drain")
	s.addClusters("a", "b", "c")
	other := func(name string) *scene { o := *s; o.name = name; return &o }
	const there = "clusters: {names: [drain-a]"
	s.place(everywhere, settings("1"))
	s.report("", "a", "b", "c")
	other("only").place(there+"}", settings("1"))
	other("tolerant").place(there+", tolerations: [{key: nave.dev/drained, operator: Exists}]}", settings("1"))
	s.await("status --cluster $-a", "only Progressing 1-", "tolerant Progressing 1-")
	taints := func() []clusterv1.Taint {
		cluster := s.readCluster(s.cluster("a"))
		return cluster.Spec.Taints
	}

	s.expect("cordon", 1, "either clusters' names or -l")
	s.expect("cordon $-a typo", 1, `there is no cluster "typo"`)
	s.expect("drain $-a --dry-run", 0, "$ $-a leaves\n", "only $-a will be held by the brake", "tolerant $-a stays, since it tolerates", "(dry run)")
	s.expect("drain -l scene=$ --dry-run", 0, "$ $-a, $-b, $-c will be held by the brake")
	s.Expect(taints()).To(BeEmpty())

	s.expect("cordon -l scene=$,short=a", 0, "$-a cordoned")
	s.expect("cordon $-a", 0, "already cordoned")
	s.Expect(s.run(0, "", "cordon $-a $-b --dry-run -o yaml").Out).To(MatchYAML(`{dryRun: true, clusters: [
		{name: drain-a, changed: false, taints: ["nave.dev/cordoned:NoSelectIfNew"]}, {name: drain-b, changed: true, taints: ["nave.dev/cordoned:NoSelectIfNew"]}]}`))
	s.Expect(s.run(0, "", "uncordon $-a --dry-run -o json").Out).To(MatchJSON(`{"dryRun": true, "clusters": [{"name": "drain-a", "changed": true}]}`))
	s.Expect(taints()).To(ConsistOf(And(HaveField("Key", "nave.dev/cordoned"), HaveField("TimeAdded.Time", Not(BeZero())))))
	other("late").place(there+"}", settings("1"))
	s.await("status late", "late is Waiting (NoClusters)", "by taints", "Next: kubectl nave explain late")
	s.expect("status --cluster $-a", 0, "$-a is Cordoned", "$ Healthy")

	s.expect("drain $-a --wait --timeout 1ms", 4, "had not left after 1ms", "The drain goes on")
	drain := s.start("drain $-a --wait", false)
	s.Eventually(drain.output).Should(s.matches("already marked as drained"))
	s.expect("status --cluster $-a", 0, "$-a is Drained")
	s.finishRemoval("a")
	s.Eventually(drain.code).Should(Receive(Equal(3)))
	s.Expect(s.checkAdvice(drain.output())).To(s.matches("already marked", "only $-a is held by the brake: kubectl nave confirm only", "tolerates the taint", "2 placements cannot leave", `"kubectl nave uncordon $-a"`))
	var report struct {
		Clusters              []struct{ Taints []string }
		Placements, Remaining []struct{ Placement, Next string }
	}
	s.expect("drain -l scene=$,short=a --wait", 3, `"kubectl nave uncordon -l scene=$,short=a"`)
	s.decode(3, "drain $-a --wait", &report)
	s.Expect(report.Clusters).To(ConsistOf(HaveField("Taints", ContainElement("nave.dev/drained:NoSelect"))))
	s.Expect(report.Placements).To(HaveExactElements(HaveField("Placement", "only"), HaveField("Placement", "tolerant")))
	s.Expect(report.Remaining).To(HaveExactElements(HaveField("Next", "kubectl nave confirm only"), HaveField("Next", "kubectl edit clusterplacement tolerant")))

	drain = s.start("drain $-b --wait", false)
	s.reportPruned("b", "Deleted ConfigMap default/$")
	s.finishRemoval("b")
	s.Eventually(drain.code).Should(Receive(Equal(0)))
	s.Expect(drain.output()).To(s.matches("- delete ConfigMap default/$", "$ on $-b:\n Deleted ConfigMap default/$\n", "1 object deleted, 0 kept", "$-b drained"))

	s.expect("uncordon $-a $-b $-c", 0, "$-a uncordoned", "$-b uncordoned", "$-c is already uncordoned")
	s.Expect(taints()).To(BeEmpty())
	s.await("status --cluster $-a", "$-a is Reachable", "$ Progressing", "late Progressing")
}

func TestDrainAsksOnATerminal(t *testing.T) {
	s := newScene(t, "asked")
	s.addClusters("a", "b", "c", "d", "e")
	s.place(everywhere, `manifests: [{apiVersion: v1, kind: Service, metadata: {name: $}, spec: {type: LoadBalancer, ports: [{port: 80}]}},
		{apiVersion: v1, kind: ConfigMap, metadata: {name: $, annotations: {nave.dev/on-delete: Keep}}}]`)
	s.report("", "a", "b", "c", "d", "e")
	ask := func(answer string, code int) {
		prompt := s.start("drain $-a", true)
		s.Eventually(prompt.output).Should(s.matches("leaves", "- delete*Service default/$", "< release*ConfigMap default/$", "Go ahead?"))
		s.Expect(s.readCluster(s.cluster("a")).Spec.Taints).To(BeEmpty())
		s.Expect(io.WriteString(prompt.keyboard, answer+"\n")).Error().To(Succeed())
		s.Eventually(prompt.code).Should(Receive(Equal(code)))
	}
	ask("", 3)
	ask("no", 3)
	ask("yes", 0)
	s.expect("cordon $-a", 0)
	s.expect("status --cluster $-a", 0, "$-a is Drained")

	// Nothing is asked again, of a dry run, with --yes, or of a script.
	for _, line := range []string{"drain $-a", "drain $-b --dry-run", "drain $-b --yes"} {
		s.Eventually(s.start(line, true).code).Should(Receive(Equal(0)), line)
	}
	s.expect("status --cluster $-b", 0, "$-b is Drained")

	// The brake adds the third cluster to the two that have just gone.
	s.finishRemoval("a")
	s.finishRemoval("b")
	s.Eventually(s.placement).Should(HaveField("Status.Clusters", And(HaveField("Selected", int32(3)), HaveField("Removing", int32(0)))))
	s.expect("drain $-c", 0, "$ $-c will be held by the brake", "- delete Service default/$", "$-c marked as drained")
	s.reaches(s.name, 1, v1alpha1.ReasonAwaitingConfirmation)
}
