package accept_test

import (
	"io"
	"testing"

	"github.com/creack/pty"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/internal/jointest"
	"github.com/nave-fleet/nave/pkg/cli"
	"github.com/nave-fleet/nave/pkg/cli/internal/clitest"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/harness"
)

// onTerminal runs a command with one answer typed ahead. All that it prints is in Out.
func onTerminal(t *testing.T, h *jointest.Hub, answer string, args ...string) clitest.Result {
	outer, inner, err := pty.Open()
	h.Expect(err).To(Succeed())
	defer outer.Close()
	_, err = io.WriteString(outer, answer+"\n")
	h.Expect(err).To(Succeed())
	printed := make(chan []byte)
	go func() {
		// Reading ends with an error once the other side is closed.
		text, _ := io.ReadAll(outer)
		printed <- text
	}()
	args = append([]string{"--kubeconfig=" + h.Kubeconfig, "--cache-dir=" + h.Kubeconfig + ".cache"}, args...)
	code := cli.Run(t.Context(), args, genericiooptions.IOStreams{In: inner, Out: inner, ErrOut: inner})
	h.Expect(inner.Close()).To(Succeed())
	return clitest.Result{Out: string(<-printed), Code: code}
}

func TestANameAloneAcceptsNoRequest(t *testing.T) {
	h, nave := start(t)
	m := h.NewMember("vienna", false).Ask()
	h.Expect(nave("accept", "vienna", "--label", "env=prod")).To(fail(failure.CodeWaiting, "accept vienna --fingerprint "+m.ID+" --label env=prod"))
	h.Expect(clitest.Pipe(t.Context(), "yes\n", h.Kubeconfig, "accept", "vienna")).To(fail(failure.CodeWaiting, m.ID))
	h.Expect(onTerminal(t, h, "no", "accept", "vienna")).To(saying("Out", failure.CodeWaiting, []string{m.ID, m.UID, "Go ahead?"}))
	h.Expect(harness.Get(h.Cluster, build.Cluster("vienna").Obj())).To(And(HaveField("Spec.HubAcceptsClient", false), HaveField("ObjectMeta.Labels", BeEmpty())))
	h.Expect(harness.Get(h.Cluster, m.Request)).To(HaveField("Status.Conditions", BeEmpty()))

	h.Expect(onTerminal(t, h, "yes", "accept", "vienna")).To(succeed(m.ID, "is accepted"))
	m.Collect()
	h.Eventually(m.ReadWorks).Should(Succeed())

	rival := h.NewMember("vienna", false).Ask()
	h.Expect(nave("accept", "vienna", "--replace")).To(fail(failure.CodeWaiting, "--fingerprint "+rival.ID+" --replace"))
	h.Expect(harness.Get(h.Cluster, rival.Request)).To(HaveField("Status.Conditions", BeEmpty()))
	h.Expect(m.ReadWorks()).To(Succeed())
}

func TestAnExistingNamespaceIsGivenOnlyOnRequest(t *testing.T) {
	h, nave := start(t)
	for name, labels := range map[string]map[string]string{"labelled": {clusterv1.ClusterNameLabelKey: "labelled"}, "unlabelled": nil} {
		h.Create(&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: labels}})
		m := h.NewMember(name, true).Ask()
		h.Expect(nave("accept", name, "--fingerprint", m.ID)).To(fail(failure.CodeError, "NamespaceTaken", "--use-namespace"))
		h.Expect(harness.Get(h.Cluster, build.Cluster(name).Obj())).To(HaveField("Spec.HubAcceptsClient", false))

		h.Expect(nave("accept", name, "--fingerprint", m.ID, "--use-namespace")).To(succeed("is accepted"))
		m.Collect()
		h.Eventually(m.ReadWorks).Should(Succeed())
		h.Expect(nave("remove", name)).To(succeed("is kept, since the hub did not make it"))
	}
}
