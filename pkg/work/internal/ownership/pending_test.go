package ownership

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/work/internal/object"
)

func TestAPendingTenantHoldsOnlyWhatItMayWant(t *testing.T) {
	g := NewWithT(t)
	var woken []string
	index := NewIndex(func(owner string) { woken = append(woken, owner) })
	pruning := Handle{Index: index, Owner: "pruning"}
	elsewhere := object.Ref{Kind: "ConfigMap", Namespace: "other", Name: "c"}

	index.SetPending("tenant", "shop", true)
	g.Expect(pruning.PendingSet(elsewhere)).To(BeEmpty())
	g.Expect(pruning.PendingSet(object.Ref{Group: "rbac.authorization.k8s.io", Kind: "ClusterRoleBinding", Name: "b"})).To(BeEmpty())
	g.Expect(pruning.PendingSet(object.Ref{Kind: "ConfigMap", Namespace: "shop", Name: "c"})).To(Equal("tenant"))
	g.Expect(pruning.PendingSet(object.Ref{Kind: "Namespace", Name: "shop"})).To(Equal("tenant"))

	index.SetPending("unlimited", "", true)
	g.Expect(pruning.PendingSet(elsewhere)).To(Equal("unlimited"))
	index.SetPending("unlimited", "", false)
	g.Expect(pruning.PendingSet(elsewhere)).To(BeEmpty())
	g.Expect(woken).To(ConsistOf("pruning"))
}
