package suggest_test

import (
	"os/exec"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

func TestAShellReadsALineAsWritten(t *testing.T) {
	g := NewWithT(t)
	words := []string{"--stage=a b", "it's", "$(echo no)", "`echo no`", "a;b", `"\`, "*", "~", "!!", "", "é"}
	line := suggest.Target{}.Line(suggest.Nave(words...).WithComment("it's a comment"))
	out, err := exec.CommandContext(t.Context(), "sh", "-c", `printf '%s\n' `+line).Output()
	g.Expect(string(out), err).To(Equal("kubectl\nnave\n" + strings.Join(words, "\n") + "\n"))
	g.Expect(suggest.Target{}.Line(suggest.Nave("a\nb\x1b[201~"))).To(Equal(`kubectl nave 'a\nb\x1b[201~'`))
}

func TestALineRepeatsWhatChoseTheCluster(t *testing.T) {
	g, root := NewWithT(t), &cobra.Command{}
	session.New(genericiooptions.NewTestIOStreamsDiscard(), root)
	shop := works.OwnerNamed("team", "shop")
	g.Expect(suggest.TargetOf(root.PersistentFlags()).Line(suggest.On(shop, "status"))).To(Equal("kubectl nave status shop -n team"))

	g.Expect(root.ParseFlags([]string{"--kubeconfig=/fleet", "--context=my hub", "--nave-namespace=ops", "--token=secret", "--as=eve", "-n", "other"})).To(Succeed())
	for want, command := range map[string]suggest.Command{
		"kubectl nave status shop -n team --kubeconfig=/fleet '--context=my hub' --nave-namespace=ops": suggest.On(shop, "status"),
		"kubectl edit tenantplacement shop -n team --kubeconfig=/fleet '--context=my hub'  # or not":   suggest.Edit(shop).WithComment("or not"),
		"kubectl get pods -n ops  # on paris, if this lasts":                                           suggest.Pods("ops").OnMember("paris").WithComment("if this lasts"),
	} {
		g.Expect(suggest.TargetOf(root.PersistentFlags()).Line(command)).To(Equal(want))
	}

	g.Expect(root.ParseFlags([]string{"--server=https://eve:secret@hub.example.com:6443"})).To(Succeed())
	g.Expect(suggest.TargetOf(root.PersistentFlags()).Line(suggest.Kubectl("cluster-info"))).To(HaveSuffix(" --server=https://hub.example.com:6443"))
}
