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
	"github.com/nave-fleet/nave/test/build"
)

func TestWaitingReportsWhatARevisionDrops(t *testing.T) {
	s := newScenario(t, "dropping")
	stays := build.Join(configMap("$ID-a", "1"), configMap("$ID-b", "1"), configMap("$ID-c", "1"))
	s.Expect(s.deliver("$ID", stays, configMap("$ID-old", "1"), configMap("$ID-pinned", "1").Metadata("annotations: {nave.dev/on-delete: Keep}"))).NotTo(ContainSubstring(" on berlin:"))

	const dropped = "Deleted ConfigMap default/$ID-old\n Kept ConfigMap default/$ID-pinned: "
	s.Expect(s.deliver("$ID", stays, configMap("$ID-new", "1"))).To(s.matches("$ID on berlin:\n", dropped, "Revision 2-* is healthy"))
	s.Expect(s.delivered("ConfigMap", "$ID-old")).To(BeNil())
	s.expectOutput("status $ID --cluster berlin", 0, "Dropped by the latest change", dropped)
	s.Expect(s.deliver("$ID", stays, configMap("$ID-new", "1"))).NotTo(ContainSubstring("Deleted"), "this run deleted nothing")

	s.expectOutput("rollback $ID --wait --timeout 2m", 0, "$ID on berlin:\n Deleted ConfigMap default/$ID-new\n", "Revision 3-* is healthy")
	s.Expect(s.delivered("ConfigMap", "$ID-new")).To(BeNil())
}

func TestOrdersThatLetARemovalGoOnReportIt(t *testing.T) {
	s := newScenario(t, "released")
	s.addClusters("a", "b", "c", "d")
	s.place(everywhere, settings("1"))
	s.report("", "a", "b", "c", "d")
	s.expectOutput("pause $ID", 0)
	s.place("clusters: {names: [$ID-a, $ID-b, $ID-c]}", settings("1"))
	resume := s.start("resume $ID --wait", false)
	s.reportPruned("d", "Deleted ConfigMap default/$ID")
	s.finishRemoval("d")
	s.Eventually(resume.code).Should(Receive(Equal(0)))
	s.Expect(resume.output()).To(s.matches("has ended", "$ID on $ID-d:\n Deleted ConfigMap default/$ID\n", "healthy on 3 clusters"))

	s.place("clusters: {names: [$ID-a]}", settings("1"))
	held := s.waitOutput("confirm $ID", "$ID on $ID-b, $ID-c:\n - delete ConfigMap default/$ID\n", "--token")
	confirm := s.start("confirm $ID --wait "+regexp.MustCompile(`--token \w+`).FindString(held), false)
	s.reportPruned("b", "Deleted ConfigMap default/$ID")
	s.finishRemoval("b")
	s.finishRemoval("c")
	s.Eventually(confirm.code).Should(Receive(Equal(0)))
	s.Expect(confirm.output()).To(s.matches("$ID on $ID-b:\n Deleted ConfigMap default/$ID\n$ID on $ID-c:\n Unknown the cluster did not report", "healthy on 1 cluster"))
}

func TestWaitingFailsWhenNothingIsDelivered(t *testing.T) {
	s := newScenario(t, "omitted")
	s.place(onMember, settings("1"), "overrides: [{target: {kind: ConfigMap}, omit: true}]")
	for _, line := range []string{"apply $ID --wait", "status $ID --wait"} {
		s.expectOutput(line+" --timeout 2m", 2, "nothing is delivered", "kubectl edit clusterplacement $ID")
	}
	s.expectOutput("status $ID", 0, "$ID is Stalled (NothingDelivered)", "Next: kubectl edit clusterplacement $ID # correct the overrides")
	s.Expect(s.expectOutput("explain $ID", 0, "Stalled, NothingDelivered", "kubectl edit clusterplacement $ID", "omit every object on this cluster")).NotTo(ContainSubstring("Healthy"))
}

func TestWaitingRejectsTheStatusOfAHubAgentThatIsDown(t *testing.T) {
	s := newScenario(t, "stale")
	s.addClusters("a")
	s.place(everywhere, settings("1"))
	s.expectOutput("status $ID --wait --timeout 1s", 4, "is not ready after 1s")
	s.report("", "a")
	s.expectOutput("status $ID --wait", 0, "is healthy on 1 cluster")
	var printed view.Fleet
	s.decode(0, "status $ID --wait", &printed)
	s.Expect(printed.Placements).To(ConsistOf(HaveField("Ready", true)))
	s.expectOutput("status --wait", 1, "--wait applies to one placement")

	s.renewLease("", time.Now().Add(-5*time.Hour))
	for _, line := range []string{"apply $ID --wait", "status $ID --wait"} {
		// The real agent rewrites the status when another test adds a cluster, which shows that it runs.
		s.waitOutput(line+" --nave-namespace $ID", "error: the status of $ID is out of date: the hub agent has been down since")
	}
}

func TestAssumedHealthIsShownAsAssumed(t *testing.T) {
	s := newScenario(t, "assumed")
	s.addClusters("a", "b")
	s.place(everywhere, settings("1"))
	s.report("", "a", "b")
	const why = "ConfigMap default/$ID: it has reported no status"
	s.setWorkCondition("a", v1alpha1.WorkAssumed, why)
	work := s.work("a")
	work.Status.ResourceStatus.Manifests = []workv1.ManifestCondition{{
		Conditions: []metav1.Condition{*meta.FindStatusCondition(work.Status.Conditions, workv1.WorkApplied)},
	}}
	s.Expect(s.Hub.Client.Status().Update(t.Context(), work)).To(Succeed())

	s.waitOutput("status $ID", "$ID is Healthy (assumed): healthy on 2 of 2", "health is assumed on $ID-a: "+why, "$ID-a Healthy (assumed) 1-", "$ID-b Healthy 1-")
	s.expectOutput("status -l scenario=$ID", 0, "$ID Healthy (assumed) 2/2")
	s.expectOutput("status $ID --cluster $ID-a", 0, "$ID is Healthy (assumed) on $ID-a", "ConfigMap default/$ID Healthy (assumed) it has reported no status")
	s.expectOutput("explain $ID --cluster $ID-a", 0, "State: Healthy", "Assumed: "+why)
	s.expectOutput("status $ID --wait", 0, "is healthy on 2 clusters", "Note: health is assumed on $ID-a")
	var printed view.Fleet
	s.decode(0, "status $ID", &printed)
	s.Expect(printed.Placements[0].Deliveries).To(HaveExactElements(
		And(HaveField("State", view.Healthy), HaveField("Assumed", s.Expand(why))), HaveField("Assumed", "")))
}
