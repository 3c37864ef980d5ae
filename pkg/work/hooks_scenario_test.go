package work_test

import (
	"context"
	"encoding/json"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/pkg/work/health"
	"github.com/nave-fleet/nave/test/build"
)

// asHook marks a manifest as the hub would, from annotations written as "helm.sh/hook=pre-install".
func asHook(manifest build.Manifest, annotations ...string) build.Manifest {
	object, given := manifest.Obj(), map[string]string{}
	for _, annotation := range annotations {
		key, value, _ := strings.Cut(annotation, "=")
		given[key] = value
		_ = unstructured.SetNestedField(object.Object, value, "metadata", "annotations", key)
	}
	mark, err := hook.Read(given)
	if err != nil {
		panic(err)
	}
	return build.From(object.Object).Policy("strategy=Hook", "hook="+mark.String())
}

func helmHook(manifest build.Manifest, phases string, settings ...string) build.Manifest {
	annotations := []string{"helm.sh/hook=" + phases}
	for _, setting := range settings {
		annotations = append(annotations, "helm.sh/hook-"+setting)
	}
	return asHook(manifest, annotations...)
}

func hookJob(name, image string) build.Manifest {
	return build.Job(name, image).Spec("backoffLimit: 0")
}

// hookScenario follows a set's writes. No pod runs on its cluster, so the test says how each Job ends.
type hookScenario struct {
	*scenario
	mu     sync.Mutex
	writes []string
	// stored is what Record last stored, as it would be read after a crash.
	stored []work.Entry
}

func newHookScenario(t *testing.T) *hookScenario {
	s := &hookScenario{scenario: newScenario(t)}
	s.WaitField(build.ServiceAccount("default"), "{.metadata.name}", "default")
	s.set.Record = func(_ context.Context, entries []work.Entry) error {
		data, err := json.Marshal(entries)
		s.stored = nil
		s.Expect(json.Unmarshal(data, &s.stored)).To(Succeed())
		return err
	}
	s.intercept = s.noteWrite
	return s
}

func (s *hookScenario) noteWrite(r *http.Request) {
	if r.Method == http.MethodGet || r.URL.Query().Has("dryRun") {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	verb := map[bool]string{true: "-", false: "+"}[r.Method == http.MethodDelete]
	s.writes = append(s.writes, verb+strings.ReplaceAll(path.Base(r.URL.Path), s.ID, "$ID"))
}

// expectWrites checks the requests since the last call: +NAME for a write, and -NAME for a deletion.
func (s *hookScenario) expectWrites(want string) {
	s.T.Helper()
	s.Expect(strings.Join(s.writes, " ")).To(Equal(want))
	s.writes = nil
}

func (s *hookScenario) want(manifests ...build.Manifest) {
	s.set.Objects = nil
	for _, manifest := range manifests {
		s.set.Objects = append(s.set.Objects, s.Object(manifest))
	}
}

// describe has a line for each outcome that is not healthy, or not gone.
func describe(result work.Result) string {
	var lines []string
	for _, o := range slices.Concat(result.Objects, result.Pruned) {
		if !o.Applied() || o.Health.State != "" && o.Health.State != health.Healthy {
			lines = append(lines, o.Ref.Name+" "+string(o.Action)+": "+o.Message+" "+o.Health.Message)
		}
	}
	return strings.Join(lines, "\n")
}

// passUntil makes passes until one's description has a text, or with "" is empty.
func (s *hookScenario) passUntil(text string) work.Result {
	s.T.Helper()
	return s.repeatUntil(s.applier.Apply, text)
}

func (s *hookScenario) removeUntil(text string) work.Result {
	s.T.Helper()
	return s.repeatUntil(s.applier.Remove, text)
}

func (s *hookScenario) repeatUntil(run func(context.Context, work.Set) (work.Result, error), text string) (result work.Result) {
	s.T.Helper()
	matcher := ContainSubstring(s.Expand(text))
	if text == "" {
		matcher = BeEmpty()
	}
	s.Eventually(func() string {
		var err error
		result, err = run(s.Ctx, s.set)
		s.Expect(err).NotTo(HaveOccurred())
		s.set.Inventory = result.Inventory
		s.set.Retry = false
		if len(result.Objects) == 0 && len(result.Inventory) > 0 {
			return describe(result) + "\nthe removal has not ended"
		}
		return describe(result)
	}).Should(matcher)
	return result
}

// endJob ends the pods of the Job that has this name now.
func (s *hookScenario) endJob(name string, phase corev1.PodPhase) {
	s.T.Helper()
	s.setPodStatus(name, "{phase: "+string(phase)+"}")
}

func (s *hookScenario) setPodStatus(job, status string) {
	s.T.Helper()
	owner := client.MatchingLabels{"batch.kubernetes.io/controller-uid": string(s.UID(hookJob(job, "any")))}
	var pods corev1.PodList
	s.Eventually(func() ([]corev1.Pod, error) {
		err := s.Client.List(s.Ctx, &pods, client.InNamespace(s.ID), owner)
		return pods.Items, err
	}).ShouldNot(BeEmpty())
	s.PatchStatus(build.Object("v1", "Pod", pods.Items[0].Name), "{status: "+status+"}")
}

// runJob waits until a hook runs, and lets it succeed.
func (s *hookScenario) runJob(name string, phase hook.Phase) {
	s.T.Helper()
	s.passUntil(string(phase) + " hook is running")
	s.endJob(name, corev1.PodSucceeded)
}

// crash starts a new Applier from what was last stored.
func (s *hookScenario) crash() {
	s.set.Inventory = s.stored
	s.startApplier()
}
