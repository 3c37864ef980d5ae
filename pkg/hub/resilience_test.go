package hub_test

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/harness"
)

const brokenFile = "kind: ["

func coloredFile(color string) string { return string(build.ConfigMap("settings", "color: "+color)) }

// colors returns how many clusters have each color.
func (s *scenario) colors() map[string]int {
	counts := map[string]int{}
	for _, cluster := range s.clustersWithWorks() {
		counts[s.field(cluster, "ConfigMap settings", "data", "color")().(string)]++
	}
	return counts
}

// reportHealthySince answers as an agent whose clock dated its health as given.
func (s *scenario) reportHealthySince(cluster string, since time.Time) {
	s.T.Helper()
	for _, work := range s.works() {
		if shortName(work.Namespace) == cluster {
			harness.EditStatus(s.Cluster, &work, func(work *workv1.ManifestWork) {
				build.EditWork(work).Healthy()
				meta.FindStatusCondition(work.Status.Conditions, workv1.WorkProgressing).LastTransitionTime = metav1.NewTime(since)
			})
		}
	}
}

func TestRefusedUpdateHoldsNoSlot(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a", "b", "c")
	const oneAtATime = "rollout: {maxUnavailable: 1}"
	s.place(colored("red"), everywhere, oneAtATime)
	s.reportUntilReady()
	s.Expect(s.RefuseWorks(t.Context(), s.cluster("a").Name)).To(Succeed())
	s.place(colored("blue"), everywhere, oneAtATime)
	s.waitColor("b", "blue")
	s.report("b", "")
	s.waitColor("c", "blue")
	s.report("c", "")
	s.waitCondition(v1alpha1.ConditionReady, "False WriteFailed: healthy on 2 of 3 clusters; $ID-a: writing ManifestWork")
}

func TestStoredRevisionNeedsNoSource(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a", "b")
	s.setFile(coloredFile("red"))
	s.place(fromFiles, everywhere, "rollout: {maxUnavailable: 1, onFailure: Rollback}")
	s.reportUntilReady()
	red := s.waitRevision(1)
	breakSourceDuring := func(color string) {
		s.setFile(coloredFile(color))
		s.waitColor("a", color)
		s.setFile(brokenFile)
		s.waitCondition(v1alpha1.ConditionStalled, "True SourceInvalid")
	}
	finish := func(color string) {
		for _, cluster := range []string{"a", "b"} {
			s.waitColor(cluster, color)
			s.report(cluster, "")
		}
		s.WaitPlacement(ownPlacement, Satisfy(func(status *v1alpha1.PlacementStatus) bool { return status.Rollout.Stable == status.Revision }))
	}

	t.Log("A revision that is on its way finishes.")
	breakSourceDuring("blue")
	finish("blue")

	t.Log("One that fails is rolled back.")
	breakSourceDuring("black")
	s.report("a", "Deployment shop/web: crashing")
	finish("blue")

	t.Log("A rollback can be ordered, and stands when the source is as it was.")
	s.order(build.Order(v1alpha1.ActionRollback).Revision(red), "Done: made revision 5-")
	finish("red")
	s.setFile(coloredFile("black"))
	s.Expect(s.waitCondition(v1alpha1.ConditionReady, "True").Revision).To(HavePrefix("5-"))
}

func TestHaltOutlastsABrokenSourceAndARestart(t *testing.T) {
	const clusters, failing = 24, 21
	s := newIsolatedScenario(t)
	for i := range clusters {
		s.addClusters(fmt.Sprintf("%d canary=%t", 100+i, i < failing))
	}
	s.setFile(coloredFile("red"))
	s.place(fromFiles, everywhere)
	s.Eventually(s.clustersWithWorks).Should(HaveLen(clusters))
	s.reportUntilReady()
	s.place(fromFiles, everywhere, "rollout: {maxUnavailable: 100%, maxFailures: 20, progressDeadline: 2s, minReady: 1h, "+
		"stages: [{name: canary, clusters: {labelSelector: {matchLabels: {canary: 'true'}}}}]}")
	s.setFile(coloredFile("blue"))
	s.Expect(s.waitCondition(v1alpha1.ConditionStalled, "True Halted").Rollout.Overdue).To(HaveLen(failing))

	s.setFile(brokenFile)
	s.waitCondition(v1alpha1.ConditionStalled, "; also, Halted")
	s.Expect(s.agent.Stop()).To(Succeed())
	// They are healthy for the moment, as clusters that flap are half of the time.
	for i := range failing {
		s.report(strconv.Itoa(100+i), "")
	}
	s.setFile(coloredFile("blue"))
	s.Expect(s.agent.Restart(t.Context())).To(Succeed())
	s.waitCondition(v1alpha1.ConditionStalled, "True Halted")
	s.Expect(s.colors()).To(Equal(map[string]int{"blue": failing, "red": clusters - failing}))
}

func TestMembersClockDoesNotCount(t *testing.T) {
	const minReady = 2 * time.Second
	s := newScenario(t)
	s.addClusters("a", "b", "c")
	s.place(colored("red"), everywhere)
	s.reportUntilReady()
	s.place(colored("blue"), everywhere, "rollout: {maxUnavailable: 1, minReady: 2s, onFailure: Rollback}")

	s.waitColor("a", "blue")
	s.reportHealthySince("a", time.Now().Add(4*time.Minute))
	s.waitColor("b", "blue")
	// By its own clock and by the time of its update, this one has been healthy for long enough.
	<-time.After(minReady)
	reported := time.Now()
	s.reportHealthySince("b", reported.Add(-30*time.Second))
	s.waitColor("c", "blue")
	s.Expect(time.Since(reported)).To(BeNumerically(">=", minReady))
}
