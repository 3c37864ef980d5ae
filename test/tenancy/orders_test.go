package tenancy

import (
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli"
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

func TestAnEditorCannotSkipAnApproval(t *testing.T) {
	t.Parallel()
	s := newTenant(t)
	s.user("admin")
	nave := func(role, input string, args ...string) (code int, output string) {
		user, err := s.hub.AddUser(s.ID + "-" + role)
		s.Expect(err).To(Succeed())
		streams, in, out, errOut := genericiooptions.NewTestIOStreams()
		in.WriteString(input)
		code = cli.Run(s.Ctx, append(args, "-n", s.ID, "--kubeconfig", user.Kubeconfig, "--cache-dir", t.TempDir()), streams)
		return code, out.String() + errOut.String()
	}
	expect := func(want int, text string) func(int, string) {
		return func(code int, output string) {
			t.Helper()
			s.Expect(output).To(ContainSubstring(text))
			s.Expect(code).To(Equal(want), output)
		}
	}
	read := func() *v1alpha1.TenantPlacement {
		return harness.Get(s.editor, &v1alpha1.TenantPlacement{ObjectMeta: build.Named(s.ID, "app")})
	}
	gated := placement("app", "rollout: {stages: [{name: prod, clusters: {labelSelector: {}}, approval: true}]}")
	files := func(value string) string { return s.Expand(string(build.Join(gated, configMap("app", value)))) }

	expect(0, "is healthy on 1 cluster")(nave("admin", files("1"), "apply", "-f", "-", "--now", "--wait"))
	s.Expect(read().Status.History[0].Orders).To(ConsistOf(HaveField("By", s.ID+"-admin")))
	expect(3, "waits for approval")(nave("edit", files("2"), "apply", "-f", "-", "--wait"))

	before, secrets := read(), len(s.fleetAdmin.Secrets(client.InNamespace(s.ID)))
	expect(1, "needs the verb expedite")(nave("edit", files("3"), "apply", "-f", "-", "--now"))
	expect(1, "needs the verb expedite")(nave("edit", "", "rollback", "app", "--now"))
	s.Expect(read()).To(And(HaveField("Generation", before.Generation), HaveField("Status.Revision", before.Status.Revision)))
	s.Expect(s.fleetAdmin.Secrets(client.InNamespace(s.ID))).To(HaveLen(secrets))

	expect(3, "waits for confirmation")(nave("edit", s.Expand(string(placement("app", "rollout: {}"))), "apply", "-f", "-", "--wait"))
	token := read().Status.Confirmation.Token
	expect(1, `for the verb "approve"`)(nave("edit", "", "confirm", "app", "--token", token))
	s.onMember.ExpectField(configMap("app", "").In("$ID"), ".data.value", "1")
	expect(0, "is healthy on 1 cluster")(nave("admin", "", "confirm", "app", "--token", token, "--wait"))
	s.waitData(configMap("app", "2").In("$ID"))
}
