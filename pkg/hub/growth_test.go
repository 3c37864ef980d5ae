package hub_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// An update of a Work is stored together with its old status, and both count toward etcd's limit.
func TestAGrownObjectMovesToItsOwnWork(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	s.publishNaveAgent("a")
	// The ConfigMap sorts before the Roles. As JSON, each of its characters takes six bytes.
	setContent := func(kib, roles int) {
		var file strings.Builder
		fmt.Fprintf(&file, "---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: big}, data: {a: '%s'}}\n", strings.Repeat("<", kib<<10/6))
		for i := range roles {
			fmt.Fprintf(&file, "---\n{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: role-%d}}\n", i)
		}
		s.setFile(file.String())
	}
	// waitParts plays the agent: it finalizes deleted Works, and gives every manifest a status of a realistic size.
	waitParts := func(sizes ...int) {
		t.Helper()
		s.Eventually(func() (found []int) {
			for _, work := range s.works() {
				if work.DeletionTimestamp == nil {
					found = append(found, len(work.Spec.Workload.Manifests))
				} else {
					removeFinalizers := client.RawPatch(types.MergePatchType, []byte(`{"metadata": {"finalizers": null}}`))
					s.Expect(s.Client.Patch(t.Context(), &work, removeFinalizers)).To(Succeed())
				}
			}
			return found
		}).Should(Equal(sizes))
		s.report("a", "")
		s.waitCondition(v1alpha1.ConditionReady, "True")
		for _, work := range s.works() {
			work.Status.ResourceStatus.Manifests = make([]workv1.ManifestCondition, len(work.Spec.Workload.Manifests))
			for i := range work.Status.ResourceStatus.Manifests {
				work.Status.ResourceStatus.Manifests[i].Conditions = []metav1.Condition{{
					Type: workv1.ManifestApplied, Status: metav1.ConditionTrue, Reason: v1alpha1.ReasonAppliedManifestComplete,
					Message: strings.Repeat("m", 500), LastTransitionTime: metav1.Now(),
				}}
			}
			s.Expect(s.Client.Status().Update(t.Context(), &work)).To(Succeed())
		}
	}

	setContent(1, 490)
	s.place(everywhere, fromFiles, "rollout: {maxRemovals: 100%}")
	waitParts(491)

	setContent(1300, 490)
	waitParts(490, 1)

	// The first Work's status leaves no room for the object, so that Work stays empty for one revision.
	setContent(1300, 0)
	waitParts(0, 1)

	setContent(1301, 0)
	waitParts(1)
}
