package registration_test

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"github.com/onsi/gomega/types"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/jointest"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/harness"
)

func hubUID(h *jointest.Hub) string { return string(h.UID(build.Namespace(metav1.NamespaceSystem))) }

func haveHubTaint(effect clusterv1.TaintEffect) types.GomegaMatcher {
	return HaveField("Spec.Taints", ContainElement(And(HaveField("Key", v1alpha1.TaintHub), HaveField("Effect", effect))))
}

func beTurnedAwayByTaints() types.GomegaMatcher {
	return HaveField("Conditions", ContainElement(HaveField("Message", ContainSubstring("1 by taints"))))
}

func TestTheHubsOwnClusterIsKnownBeforeItsRequestIsApproved(t *testing.T) {
	h := parallel(t)
	const name = "own-stated"
	placement := place(h, name, name)
	h.Expect(h.Bootstrap.Create(h.Ctx, build.Cluster(name).Annotation(registration.AnnotationStatedUID, hubUID(h)).Obj())).To(Succeed())
	h.PatchCluster(name, accept)
	h.WaitPlacement(placement, beTurnedAwayByTaints())
	h.Expect(worksIn(h, name)()).To(BeEmpty())

	// What was stated does not outlast the approval of another cluster.
	h.Join(name, true).Report(metav1.ConditionTrue)
	h.Eventually(worksIn(h, name)).Should(HaveLen(1))
	h.Expect(harness.Get(h.Cluster, build.Cluster(name).Obj())).NotTo(haveHubTaint(clusterv1.TaintEffectNoSelect))
}

func TestTheHubsOwnAgentNeverSeesWorksFromBeforeItWasKnown(t *testing.T) {
	h := parallel(t)
	const name = "own-declared"
	h.Create(build.Cluster(name).Accepted().Obj())
	// The brake keeps this one from leaving its only cluster.
	place(h, name, name)
	h.Create(build.ClusterPlacement(name+"-root", "clusters: {names: ["+name+"], tolerations: [{key: nave.dev/hub}]}").Manifests(build.ConfigMap("root")))
	h.Eventually(worksIn(h, name)).Should(HaveLen(2))

	m := h.NewMember(name, false)
	m.UID = hubUID(h)
	h.Approve(m.Ask().Request)
	m.Collect()
	h.Eventually(m.ReadWorks).Should(Succeed())
	h.Expect(h.WorksOf(name)).To(BeEmpty())
	h.Expect(harness.Get(h.Cluster, build.Cluster(name).Obj())).To(haveHubTaint(clusterv1.TaintEffectNoSelect))
	m.Report(metav1.ConditionTrue)
	h.Eventually(worksIn(h, name)).Should(ConsistOf(HaveField("Name", HavePrefix(name+"-root"))))
}

func TestAHubThatWasAMemberAlreadyKeepsItsPlacements(t *testing.T) {
	h := parallel(t)
	const name = "own-earlier"
	h.Join(name, true).Report(metav1.ConditionTrue)
	place(h, name, name)
	h.Eventually(worksIn(h, name)).Should(HaveLen(1))
	before := h.WorksOf(name)[0]

	// This is the ManagedCluster as an earlier release leaves the hub's own.
	h.PatchCluster(name, `{"metadata":{"annotations":{"nave.dev/cluster-uid":"`+hubUID(h)+`"}}}`)
	h.Eventually(harness.Read(h.Cluster, build.Cluster(name).Obj())).Should(haveHubTaint(clusterv1.TaintEffectNoSelectIfNew))
	h.WaitPlacement(place(h, name+"-new", name), beTurnedAwayByTaints())
	h.Consistently(worksIn(h, name), time.Second).Should(ConsistOf(HaveField("ResourceVersion", before.ResourceVersion)))
	h.WaitPlacement(build.ClusterPlacement(name), HaveField("Clusters.Selected", BeEquivalentTo(1)))
}
