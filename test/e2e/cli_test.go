package e2e

import (
	"bytes"
	"errors"
	"os/exec"
	"regexp"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"

	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

// nave runs a line through kubectl and the real plugin, expects an exit code, and returns all
// that it printed.
func (s *scenario) nave(code int, input []byte, line string) string {
	s.T.Helper()
	command, err := fleet.Shell(s.Ctx, s.Hub.Kubeconfig, "kubectl nave "+line)
	s.Expect(err).NotTo(HaveOccurred())
	command.Stdin = bytes.NewReader(input)
	out, err := command.CombinedOutput()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		s.Expect(err).NotTo(HaveOccurred())
	}
	s.T.Logf("$ kubectl nave %s\n%s", line, out)
	s.Expect(command.ProcessState.ExitCode()).To(Equal(code), "the exit code of %q", line)
	s.Expect(string(out)).NotTo(ContainSubstring("\x1b"), "a pipe is not a terminal")
	return string(out)
}

func TestOperatorShipsBreaksAndRollsBackTheExample(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	file := bytes.Replace(s.example("shop/app.yaml"), []byte("name: shop\n"), []byte("name: operated\n"), 1)
	operate(s, "operated", file, "web", `nginx:1\.27`)
}

func TestOperatorShipsBreaksAndRollsBackOnlineBoutique(t *testing.T) {
	file := sample(t, "online-boutique.yaml")
	t.Parallel()
	operate(newScenario(t), "operated-boutique", file, "frontend", `\S+/frontend:\S+`)
}

// operate goes from files to a failure and back with the plugin alone. image matches that of the Deployment.
func operate(s *scenario, name string, file []byte, deployment, image string) {
	s.T.Cleanup(func() { s.nave(0, nil, "delete --ignore-not-found --timeout=2m "+name) })
	good := string(regexp.MustCompile(image).Find(file))
	broken := bytes.Replace(file, []byte(good), []byte(fleet.BrokenImage), 1)
	workload := &appsv1.Deployment{ObjectMeta: build.Named(name, deployment)}
	expectImage := func(member, image string) {
		s.T.Helper()
		s.Expect(harness.Read(s.on(member), workload)()).To(HaveField("Spec.Template.Spec.Containers", ContainElement(HaveField("Image", image))))
	}

	s.Expect(s.nave(0, file, "apply "+name+" -f - -l env=prod --default-namespace "+name+" --create-namespace --wait --timeout=2m")).
		To(ContainSubstring("is healthy on 2 clusters"))
	expectImage(berlin, good)

	s.Expect(s.nave(0, broken, "plan "+name+" -f - --live")).To(And(
		ContainSubstring(good), ContainSubstring(fleet.BrokenImage), ContainSubstring("Accepted on berlin, paris"),
		ContainSubstring("Changes on berlin, paris"), ContainSubstring("Objects:  1 to change")))
	expectImage(berlin, good)

	s.nave(4, broken, "apply "+name+" -f - --wait --timeout=5s")
	s.Eventually(func() string { return s.nave(0, nil, "status "+name) }).WithPolling(time.Second).To(And(
		ContainSubstring(berlin), ContainSubstring("Deployment "+name+"/"+deployment), ContainSubstring(fleet.BrokenImage)))
	expectImage(paris, good)

	s.nave(0, nil, "rollback "+name+" --wait --timeout=2m")
	expectImage(berlin, good)
	s.Expect(s.nave(0, nil, "history "+name)).To(ContainSubstring("rolled back to 1-"))
	s.Expect(s.nave(0, broken, "apply "+name+" -f -")).To(And(ContainSubstring("unchanged"), ContainSubstring("rolled back to 1-")))

	s.on(paris).Patch(workload, `{"metadata": {"finalizers": ["example.com/guard"]}}`)
	s.nave(0, nil, "delete --wait=false "+name)
	s.Eventually(func() string { return s.nave(4, nil, "delete --timeout=1s "+name) }).To(And(ContainSubstring(paris), ContainSubstring("example.com/guard")))
	s.on(paris).Patch(workload, `{"metadata": {"finalizers": null}}`)
	s.nave(0, nil, "delete --ignore-not-found --timeout=2m "+name)
	s.on(paris).WaitGone(workload)
}

func TestApplyTellsApprovalFromFailure(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	s.T.Cleanup(func() {
		s.Expect(s.nave(0, nil, "delete --timeout=2m gated")).To(ContainSubstring("Deleted ConfigMap default/gated"))
	})
	files := func(data string) []byte {
		return []byte(`
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: gated}
spec:
  clusters: {labelSelector: {}}
  rollout:
    stages:
    - {name: canary, clusters: {names: [tokyo]}}
    - {name: prod, clusters: {labelSelector: {}}, approval: true}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: gated}, data: {` + data + `}}`)
	}
	s.Expect(s.nave(0, files("a: b"), "apply -f - --until-stage canary --timeout=2m")).To(ContainSubstring("has passed stage canary"))
	s.Expect(s.nave(3, files("a: b"), "apply -f - --wait --timeout=2m")).To(ContainSubstring("kubectl nave promote gated --to prod"))
	s.nave(0, nil, "promote gated --to prod")
	s.nave(0, files("a: b"), "apply -f - --wait --timeout=2m")
	s.Expect(s.nave(2, files("not a key: b"), "apply -f - --wait --timeout=2m")).To(And(ContainSubstring(tokyo), ContainSubstring("not a key")))
}
