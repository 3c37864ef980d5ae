package tenancy

import (
	"testing"

	. "github.com/onsi/gomega"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/harness"
)

func TestWhoMayGiveAnOrderAndInWhoseName(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	admin := s.user("admin")
	confirmer := s.userWith("confirmer", `{apiGroups: [nave.dev], resources: [placementorders], verbs: [create]},
		{apiGroups: [nave.dev], resources: [tenantplacements], verbs: [confirm]}`)
	try := func(user *harness.Cluster, order build.OrderBuilder) error {
		return user.Client.Create(s.Ctx, s.order("$ID", "order", order).Obj(), client.DryRunAll)
	}
	needs := func(verb string) OmegaMatcher {
		return MatchError(ContainSubstring("the verb " + verb + " on tenantplacements"))
	}

	retry, expedite := build.Order(v1alpha1.ActionRetry), build.Order(v1alpha1.ActionExpedite).Revision("1-bbbbb").Reason("hotfix")
	s.Expect(try(s.editor, retry)).To(Succeed())
	s.Expect(try(confirmer, retry)).To(needs("retry"))
	s.Expect(try(s.editor, expedite)).To(needs("expedite"))
	s.Expect(try(admin, expedite)).To(Succeed())

	confirm := build.Order(v1alpha1.ActionConfirm)
	gates := confirm.Token(v1alpha1.GatesTokenPrefix + "xqmbdtkw")
	s.Expect(try(confirmer, confirm.Token("xqmbdtkw"))).To(Succeed())
	s.Expect(try(confirmer, gates)).To(needs("approve"))
	s.Expect(try(s.editor, gates)).To(needs("approve"))
	s.Expect(try(admin, gates)).To(Succeed())

	// The role edit may impersonate the ServiceAccounts of its namespace.
	refused := MatchError(ContainSubstring("spec.by is not your user name"))
	s.Expect(try(s.editor, retry.By(s.ID+"-edit"))).To(Succeed())
	s.Expect(try(s.editor, retry.By(s.ID+"-admin"))).To(refused)
	s.Expect(try(s.editor, retry.By("system:serviceaccount:"+s.ID+":pipeline"))).To(Succeed())
	s.Expect(try(s.editor, retry.By("system:serviceaccount:"+s.ID+"-other:pipeline"))).To(refused)
	s.Expect(try(s.editor, retry.By("system:serviceaccount:"+s.ID))).To(refused)
	s.Expect(try(s.fleetAdmin, retry.By(s.ID+"-edit"))).To(Succeed())

	pause := s.order("$ID", "pause", build.Order(v1alpha1.ActionPause)).Obj()
	s.Expect(admin.Client.Create(s.Ctx, pause)).To(Succeed())
	s.Expect(pause.Spec.By).To(Equal(s.ID + "-admin"))
	s.Expect(s.editor.Client.Delete(s.Ctx, pause)).To(Succeed(), "ending another's pause gives no order in their name")
}
