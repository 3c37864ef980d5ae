package helm

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

// A version is what an install or an upgrade asks for, of both tools.
type version struct {
	// chart is a version of the chart, or a range.
	chart string
	// values are files, which are merged in order.
	values []string
}

// A release is one chart under both tools. Its name and its namespace are the scenario's ID.
type release struct {
	*scenario
	chart      servedChart
	placement  build.Manifest
	helm, nave *observer
	// clusters are those that the placement selects.
	clusters []string
	// step is the last that was compared.
	step string

	// hooks and generated are what "helm template" shows of the versions so far. They are by kind and name, and
	// generated has the fields that differ when it is run twice.
	hooks     sets.Set[string]
	generated map[string]sets.Set[string]
	// kept holds the first of Nave's generated values, and firstOfHelm that of Helm's.
	kept, firstOfHelm map[string]string
	// revisions counts Nave's, and first is the name of the first.
	revisions int
	first     string
}

func (s *scenario) newRelease(chart servedChart) *release {
	return &release{
		scenario: s, chart: chart, placement: build.ClusterPlacement("$ID"), clusters: []string{berlin},
		helm:  observe(s.Test, s.oracle, s.helmUser.Name, s.isAlone),
		nave:  observe(s.Test, s.Member(berlin).Cluster, fleet.MemberAgent, s.isAlone),
		hooks: sets.New[string](), generated: map[string]sets.Set[string]{}, kept: map[string]string{}, firstOfHelm: map[string]string{},
	}
}

// runHelm runs a command on the oracle's cluster.
func (r *release) runHelm(args ...string) (string, error) {
	return fleet.RunHelm(r.Ctx, append(args, "--kubeconfig="+r.helmUser.Kubeconfig, "--namespace="+r.ID)...)
}

// startHelm begins a step, in which a command runs while the caller drives Nave. The result waits for the command.
func (r *release) startHelm(args ...string) func() error {
	r.helm.beginStep()
	r.nave.beginStep()
	done := make(chan error, 1)
	go func() {
		_, err := r.runHelm(slices.Insert(args, 1, "--wait", "--timeout=2m")...)
		done <- err
	}()
	return func() error { return <-done }
}

// helmArgs are those of "helm install", "upgrade" or "template".
func (r *release) helmArgs(command string, v version) []string {
	args := slices.Concat([]string{command, r.ID}, r.chart.helmArgs)
	if v.chart != "" {
		args = append(args, "--version="+v.chart)
	}
	for _, values := range v.values {
		file := filepath.Join(r.T.TempDir(), "values.yaml")
		r.Expect(os.WriteFile(file, []byte(values), 0o600)).To(Succeed())
		args = append(args, "--values="+file)
	}
	return args
}

// apply has Nave deliver a version, and does not wait.
func (r *release) apply(v version) {
	r.T.Helper()
	source := *r.chart.source.DeepCopy()
	source.Chart.Version = v.chart
	for _, values := range v.values {
		source.Helm.Values = append(source.Helm.Values, v1alpha1.Values{YAML: values})
	}
	text, err := json.Marshal(source)
	r.Expect(err).To(Succeed())
	// As under Helm, the namespace outlives the release.
	namespace := build.Namespace("$ID").Metadata("annotations: {nave.dev/on-delete: Keep}")
	r.hub.Apply(r.placement.OnClusters(r.clusters...).Manifests(namespace).Spec("defaultNamespace: $ID", "sources: ["+string(text)+"]"))
}

// learn notes which of a version's objects are hooks, and which of their fields are generated.
func (r *release) learn(v version) {
	r.T.Helper()
	var runs [2]map[string]fields
	for i := range runs {
		out, err := r.runHelm(append(r.helmArgs("template", v), "--kube-version="+r.kubeVersion, "--skip-tests")...)
		r.Expect(err).To(Succeed())
		runs[i] = map[string]fields{}
		// A registry's client reports what it has pulled before the first document.
		_, out, _ = strings.Cut(out, "---\n")
		for _, object := range build.Manifest(out).Objects() {
			key := object.GetKind() + " " + object.GetName()
			runs[i][key] = flatten(object)
			if object.GetAnnotations()[hookAnnotation] != "" {
				r.hooks.Insert(key)
			}
		}
	}
	for key, first := range runs[0] {
		for path, value := range first {
			if runs[1][key][path] != value {
				r.generated[key] = sets.New(strings.Replace(path, ".stringData.", ".data.", 1)).Union(r.generated[key])
			}
		}
	}
}

// waitHealthy waits for Nave's next revision to be healthy everywhere.
func (r *release) waitHealthy() {
	r.T.Helper()
	r.revisions++
	n := int32(len(r.clusters))
	isHealthy := And(harness.HaveReason(v1alpha1.ReasonHealthy), HaveField("Clusters", v1alpha1.ClusterCounts{Selected: n, Updated: n, Applied: n, Healthy: n}))
	status := r.hub.WaitPlacement(r.placement, harness.HaveRevision(r.revisions), Or(isHealthy, harness.HaveCondition(v1alpha1.ConditionStalled, "True ")))
	r.Expect(meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady)).To(HaveField("Reason", v1alpha1.ReasonHealthy), "%+v", status.Problems)
	if r.first == "" {
		r.first = status.Revision
	}
}

func (r *release) install(v version) {
	r.T.Helper()
	r.deliver(v, append(r.helmArgs("install", v), "--create-namespace"))
	r.expectSame("install")
}

func (r *release) upgrade(v version) {
	r.T.Helper()
	r.deliver(v, r.helmArgs("upgrade", v))
	r.expectSame(upgrade)
}

func (r *release) deliver(v version, helmArgs []string) {
	r.T.Helper()
	waitHelm := r.startHelm(helmArgs...)
	r.apply(v)
	r.learn(v)
	r.Expect(waitHelm()).To(Succeed())
	r.waitHealthy()
}

// failToUpgrade expects both tools to fail with an error that has the text, and to leave the same behind.
func (r *release) failToUpgrade(v version, text string) {
	r.T.Helper()
	waitHelm := r.startHelm(r.helmArgs("upgrade", v)...)
	r.apply(v)
	r.Expect(waitHelm()).To(MatchError(ContainSubstring(text)))
	r.revisions++
	r.hub.WaitPlacement(r.placement, harness.HaveRevision(r.revisions), haveProblem(text))
	r.expectSame(failedUpgrade)
}

// rollBack goes back to what was installed.
func (r *release) rollBack() {
	r.T.Helper()
	waitHelm := r.startHelm("rollback", r.ID, "1")
	r.hub.Create(build.Order(v1alpha1.ActionRollback).For(r.ID).Revision(r.first).Obj())
	r.Expect(waitHelm()).To(Succeed())
	r.waitHealthy()
	r.expectSame("rollback")
}

func (r *release) remove() {
	r.T.Helper()
	// The default, a watch, can time out on CRDs that were being deleted as it began. This one polls.
	waitHelm := r.startHelm("uninstall", r.ID, "--wait=legacy")
	r.Expect(fleet.Delete(r.Ctx, r.hub.Client, build.PlacementNamed(r.ID))).To(Succeed())
	r.Expect(waitHelm()).To(Succeed())
	r.hub.WaitGone(r.placement)
	r.expectSame(removal)
}

// haveProblem matches a placement's status that has the text anywhere.
func haveProblem(text string) OmegaMatcher {
	return WithTransform(func(status *v1alpha1.PlacementStatus) string { return fmt.Sprintf("%+v", *status) }, ContainSubstring(text))
}
