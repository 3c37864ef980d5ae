package work_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/test/build"
)

var mergingStrategies = []string{"strategy=ServerSideApply", "strategy=ThreeWayMerge", "strategy=Merge"}

// patchAs changes a manifest's object as another field manager. A patch in brackets is a JSON
// patch, and any other a merge patch, which is strategic for a built-in kind.
func (s *scenario) patchAs(manager string, manifest build.Manifest, patch string) {
	if strings.HasSuffix(s.Object(manifest).GroupVersionKind().Group, ".example.com") {
		s.By(manager).Patch(manifest, patch)
		return
	}
	s.By(manager).StrategicPatch(manifest, patch)
}

// outcomeOf makes passes until the first of the objects no longer waits, and returns its outcome.
func (s *scenario) outcomeOf(objects ...*unstructured.Unstructured) (outcome work.Outcome) {
	s.Eventually(func() work.Outcome {
		outcome = s.pass(objects...).Objects[0]
		return outcome
	}).ShouldNot(HaveField("Action", work.Waiting))
	return outcome
}

// lastingDriftOf applies the objects, and describes the drift that the first is left with.
func (s *scenario) lastingDriftOf(objects ...*unstructured.Unstructured) string {
	outcome := s.outcomeOf(objects...)
	s.Expect(outcome.Applied()).To(BeTrue(), outcome.Message)
	drift := outcome.Drift
	if drift != nil && drift.Repaired {
		drift = drift.Remaining
	}
	if drift == nil {
		return ""
	}
	return drift.String()
}

// expectNoWrites asserts that, after one more pass, a pass only reads.
func (s *scenario) expectNoWrites(objects ...*unstructured.Unstructured) {
	s.pass(objects...)
	var writes atomic.Int32
	s.intercept = func(r *http.Request) {
		if r.Method != http.MethodGet {
			writes.Add(1)
		}
	}
	s.pass(objects...)
	s.intercept = func(*http.Request) {}
	s.Expect(writes.Load()).To(BeZero())
}

// storeInventory takes the inventory through JSON, without the named fields of each entry.
func (s *scenario) storeInventory(without ...string) {
	encoded, err := json.Marshal(s.set.Inventory)
	s.Expect(err).NotTo(HaveOccurred())
	var entries []map[string]json.RawMessage
	s.Expect(json.Unmarshal(encoded, &entries)).To(Succeed())
	for _, entry := range entries {
		for _, field := range without {
			delete(entry, field)
		}
	}
	encoded, err = json.Marshal(entries)
	s.Expect(err).NotTo(HaveOccurred())
	s.set.Inventory = nil
	s.Expect(json.Unmarshal(encoded, &s.set.Inventory)).To(Succeed())
}

// relabelled makes a release that changes nothing but a label.
func relabelled(manifest build.Manifest) build.Manifest {
	return manifest.Metadata("labels: {release: next}")
}

func reimaged(workload build.Manifest) build.Manifest {
	return workload.Replace(`image: "app"`, "image: next")
}

func containerPatch(fields string) string {
	return fmt.Sprintf("{spec: {template: {spec: {containers: [{name: app, %s}]}}}}", fields)
}

// validatedWidgets defines the kind of widget, whose spec has the integers a, b and c and this CEL rule.
func validatedWidgets(rule string) build.Manifest {
	return widgets.Replace("x-kubernetes-preserve-unknown-fields: true",
		`properties: {spec: {type: object, properties: {a: {type: integer}, b: {type: integer}, c: {type: integer}}, x-kubernetes-validations: [`+rule+`]}}`)
}

var suspendedJob = build.Job("j", "app").Spec("suspend: true").Container(`resources: {requests: {cpu: "0.5"}}`)
