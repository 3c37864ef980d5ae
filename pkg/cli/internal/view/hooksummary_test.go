package view

import (
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

func TestHooksAreSummedUpWorstFirst(t *testing.T) {
	type report struct {
		name, reason string
		generation   int64
	}
	const failed, succeeded, notRun = v1alpha1.ReasonHookFailed, v1alpha1.ReasonHookSucceeded, v1alpha1.ReasonHookNotRun
	record := func(placement, cluster, revision string, reports ...report) *workRecord {
		work := &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{
			Namespace: cluster, Name: works.OwnerNamed("", placement).WorkName(0), Generation: 2, Labels: map[string]string{v1alpha1.LabelRevision: revision},
		}}
		for _, r := range reports {
			work.Status.ResourceStatus.Manifests = append(work.Status.ResourceStatus.Manifests, workv1.ManifestCondition{
				ResourceMeta: workv1.ManifestResourceMeta{Kind: "Job", Namespace: "shop", Name: r.name},
				Conditions:   []metav1.Condition{{Type: v1alpha1.ManifestHook, Reason: r.reason, Message: "on " + cluster, ObservedGeneration: r.generation}},
			})
		}
		return newWorkRecord(work, nil)
	}
	live := (&Hub{}).newLive(Scope{})
	fill(t, live.works, []*workRecord{
		record("shop", "rome", "9-a", report{"migrate", succeeded, 2}, report{"backup", notRun, 2}),
		record("shop", "paris", "10-b", report{"migrate", succeeded, 2}),
		record("shop", "oslo", "10-b", report{"migrate", failed, 2}),
		// The same object is a hook of two phases.
		record("shop", "berlin", "10-b", report{"migrate", notRun, 2}, report{"migrate", failed, 2}),
		record("shop", "madrid", "10-b", report{"migrate", succeeded, 1}),
		record("shop", "vienna", "10-b"),
		record("other", "rome", "1-c", report{"other", failed, 2}),
	})
	NewWithT(t).Expect(live.Hooks(works.OwnerNamed("", "shop"))).To(Equal(HookSummary{Unreported: 1, Hooks: []Hook{
		{Object: "Job shop/migrate", Outcomes: []HookOutcome{
			{Reason: failed, Message: "on berlin", Revision: "10-b", Clusters: []string{"berlin", "oslo"}},
			{Reason: succeeded, Message: "on paris", Revision: "10-b", Clusters: []string{"paris"}},
			{Reason: succeeded, Message: "on rome", Revision: "9-a", Clusters: []string{"rome"}},
		}},
		{Object: "Job shop/backup", Outcomes: []HookOutcome{{Reason: notRun, Message: "on rome", Revision: "9-a", Clusters: []string{"rome"}}}},
	}}))
}
