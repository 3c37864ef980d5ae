package cli_test

import (
	"os"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/clitest"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/test/build"
)

func TestPlanAndApplyRefuseTheSameInput(t *testing.T) {
	s := newScenario(t, "misread")
	s.addClusters("a")
	// head ends on line 5, and web has 5 lines.
	const (
		head = "apiVersion: nave.dev/v1alpha1\nkind: ClusterPlacement\nmetadata: {name: misread}\nspec:\n  clusters: {names: [misread-a]}\n"
		web  = "---\napiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec: {template: {spec: {containers: [{name: a, image: 'ghcr.io/a/web:1'}]}}}\n"
	)
	path := filepath.Join(t.TempDir(), "the shop.yaml")
	run := func(command, input string) clitest.Result {
		s.Expect(os.WriteFile(path, []byte(input), 0o600)).To(Succeed())
		return clitest.Pipe(t.Context(), "", s.kubeconfig, command, "-f", path)
	}
	s.Expect(run("apply", head+web).Code).To(BeZero())
	before := s.placement().Generation

	for input, want := range map[string]string{
		web + "---\napiVersion: v1\nkind: Secret\nmetadata:\n  name: a\n  stringData: {a: hunter2}\n": path + `, document 3, line 16: Secret a: unknown field "metadata.stringData"`,
		web + "spec: {}\n":              path + `, document 2, line 11: key "spec" is given twice`,
		"  overides: []\n" + web:        path + `, document 1, line 6: ClusterPlacement misread: unknown field "spec.overides"`,
		"  clusters: {cel: 'true'}\n":   path + `, document 1, line 6: key "clusters" is given twice`,
		"  revisionHistoryLimit: ten\n": "line 6: ClusterPlacement misread: spec.revisionHistoryLimit must be an integer, not a string",
		"  manifests:\n  - apiVersion: v1\n    kind: ConfigMap\n    metadata:\n      name: a\n      data: {}\n": `line 11: ConfigMap a: unknown field "metadata.data"`,
		"  overrides:\n  - patch:\n      spec:\n        replicas: $(cluster.labels.short)\n":                    path + ", document 1, line 9: overrides[0]: Deployment default/web: spec.replicas must be an integer",
		"  overrides:\n  - images: [{from: ghcr.io/a/, to: 'm.io/web:2'}]\n":                                    "line 7: overrides[0]: Deployment default/web: from",
		"  overrides:\n  - namespace: $(cluster.labels.absent)\n":                                               `the cluster has no label "absent"`,
		"  dependsOn: [{name: misread}]\n":                                                                      "dependsOn goes in a circle",
	} {
		for _, command := range []string{"plan", "apply"} {
			result := run(command, head+input)
			s.Expect(result.Code).NotTo(BeZero(), "%s: %s", command, input)
			s.Expect(result.Out + result.Err).To(And(ContainSubstring(want), Not(ContainSubstring("hunter2"))))
		}
	}

	// A source that is yet to be created is a warning, and hides no fault of the files.
	const awaited = "  resources: [{apiVersion: v1, kind: ConfigMap, namespace: default, name: misread}]\n"
	s.Expect(run("apply", head+awaited+web+"replicas: 2\n").Err).To(ContainSubstring(`unknown field "replicas"`))
	s.Expect(s.placement().Generation).To(Equal(before))

	s.Eventually(s.work).WithArguments("a").ShouldNot(BeNil())
	s.Expect(run("plan", head+"  overrides: [{images: [{from: ghcr.io/a/web, to: 'ghcr.io/a/web:2'}]}]\n")).
		To(And(HaveField("Code", 0), HaveField("Out", ContainSubstring(`"ghcr.io/a/web:1" -> "ghcr.io/a/web:2"`))))
	s.Expect(run("apply", head+awaited+web)).To(And(HaveField("Code", 0), HaveField("Err", ContainSubstring("will stall"))))
}

func TestPlanSaysThatNothingIsDelivered(t *testing.T) {
	s := newScenario(t, "nothing")
	input := build.Join(build.ClusterPlacement("nothing", onMember+", overrides: [{omit: true}]"), configMap("nothing", "x"))
	plan, text := s.plan(failure.CodeFailed, input, "-f -")
	s.Expect(plan.Result).To(Equal("Stalled"))
	s.Expect(text).To(ContainSubstring(v1alpha1.ReasonNothingDelivered))
	s.Expect(s.run(0, input, "apply -f -").Err).To(ContainSubstring("nothing is delivered"))
}
