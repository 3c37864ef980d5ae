package cli_test

import (
	"regexp"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

func TestWaitingReportsWhatARevisionDrops(t *testing.T) {
	s := newScene(t, "dropping")
	stays := configMap("$-a", "1") + configMap("$-b", "1") + configMap("$-c", "1")
	s.Expect(s.deliver("$", stays, configMap("$-old", "1"), configMap("$-pinned, annotations: {nave.dev/on-delete: Keep}", "1"))).NotTo(ContainSubstring(" on berlin:"))

	const dropped = "Deleted ConfigMap default/$-old\n Kept ConfigMap default/$-pinned: "
	s.Expect(s.deliver("$", stays, configMap("$-new", "1"))).To(s.matches("$ on berlin:\n", dropped, "Revision 2-* is healthy"))
	s.Expect(s.delivered("ConfigMap", "$-old")).To(BeNil())
	s.expect("status $ --cluster berlin", 0, "Dropped by the latest change", dropped)
	s.Expect(s.deliver("$", stays, configMap("$-new", "1"))).NotTo(ContainSubstring("Deleted"), "this run deleted nothing")

	s.expect("rollback $ --wait --timeout 2m", 0, "$ on berlin:\n Deleted ConfigMap default/$-new\n", "Revision 3-* is healthy")
	s.Expect(s.delivered("ConfigMap", "$-new")).To(BeNil())
}

func TestOrdersThatLetARemovalGoOnReportIt(t *testing.T) {
	s := newScene(t, "released")
	s.addClusters("a", "b", "c", "d")
	s.place(everywhere, settings("1"))
	s.report("", "a", "b", "c", "d")
	s.expect("pause $", 0)
	s.place("clusters: {names: [$-a, $-b, $-c]}", settings("1"))
	resume := s.start("resume $ --wait", false)
	s.reportPruned("d", "Deleted ConfigMap default/$")
	s.finishRemoval("d")
	s.Eventually(resume.code).Should(Receive(Equal(0)))
	s.Expect(resume.output()).To(s.matches("has ended", "$ on $-d:\n Deleted ConfigMap default/$\n", "healthy on 3 clusters"))

	s.place("clusters: {names: [$-a]}", settings("1"))
	held := s.await("confirm $", "$ on $-b, $-c:\n - delete ConfigMap default/$\n", "--token")
	confirm := s.start("confirm $ --wait "+regexp.MustCompile(`--token \w+`).FindString(held), false)
	s.reportPruned("b", "Deleted ConfigMap default/$")
	s.finishRemoval("b")
	s.finishRemoval("c")
	s.Eventually(confirm.code).Should(Receive(Equal(0)))
	s.Expect(confirm.output()).To(s.matches("$ on $-b:\n Deleted ConfigMap default/$\n$ on $-c:\n Unknown no report came", "healthy on 1 cluster"))
}

func TestWaitingFailsWhenNothingIsDelivered(t *testing.T) {
	s := newScene(t, "omitted")
	s.place(onMember, settings("1"), "overrides: [{target: {kind: ConfigMap}, omit: true}]")
	for _, line := range []string{"apply $ --wait", "status $ --wait"} {
		s.expect(line+" --timeout 2m", 2, "nothing is delivered", "kubectl edit clusterplacement $")
	}
	s.expect("status $", 0, "$ is Stalled (NothingDelivered)", "Next: kubectl edit clusterplacement $ # correct the overrides")
	s.Expect(s.expect("explain $", 0, "Stalled, NothingDelivered", "kubectl edit clusterplacement $", "omit every object on this cluster")).NotTo(ContainSubstring("Healthy"))
}

func TestWaitingTakesNoStatusFromAHubAgentThatIsDown(t *testing.T) {
	s := newScene(t, "stale")
	s.addClusters("a")
	s.place(everywhere, settings("1"))
	s.expect("status $ --wait --timeout 1s", 4, "is not ready after 1s")
	s.report("", "a")
	s.expect("status $ --wait", 0, "is healthy on 1 cluster")
	var printed view.Fleet
	s.decode(0, "status $ --wait", &printed)
	s.Expect(printed.Placements).To(ConsistOf(HaveField("Ready", true)))
	s.expect("status --wait", 1, "a wait is for one placement")

	s.renew("", time.Now().Add(-5*time.Hour))
	for _, line := range []string{"apply $ --wait", "status $ --wait"} {
		// The real agent rewrites the status when another test adds a cluster, which shows that it runs.
		s.await(line+" --nave-namespace $", "error: the status of $ is out of date: the hub agent has been down since")
	}
}

func TestAssumedHealthIsShownAsAssumed(t *testing.T) {
	s := newScene(t, "assumed")
	s.addClusters("a", "b")
	s.place(everywhere, settings("1"))
	s.report("", "a", "b")
	const why = "ConfigMap default/$: it has reported no status"
	s.setWorkCondition("a", v1alpha1.WorkAssumed, why)
	work := s.work("a")
	work.Status.ResourceStatus.Manifests = []workv1.ManifestCondition{{
		Conditions: []metav1.Condition{*meta.FindStatusCondition(work.Status.Conditions, workv1.WorkApplied)},
	}}
	s.Expect(s.Hub.Client.Status().Update(t.Context(), work)).To(Succeed())

	s.await("status $", "$ is Healthy (assumed): healthy on 2 of 2", "health is assumed on $-a: "+why, "$-a Healthy (assumed) 1-", "$-b Healthy 1-")
	s.expect("status -l scene=$", 0, "$ Healthy (assumed) 2/2")
	s.expect("status $ --cluster $-a", 0, "$ is Healthy (assumed) on $-a", "ConfigMap default/$ Healthy (assumed) it has reported no status")
	s.expect("explain $ --cluster $-a", 0, "State: Healthy", "Assumed: "+why)
	s.expect("status $ --wait", 0, "is healthy on 2 clusters", "Note: health is assumed on $-a")
	var printed view.Fleet
	s.decode(0, "status $", &printed)
	s.Expect(printed.Placements[0].Deliveries).To(HaveExactElements(
		And(HaveField("State", view.Healthy), HaveField("Assumed", s.spell(why))), HaveField("Assumed", "")))
}
