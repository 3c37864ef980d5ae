package work_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/pkg/work"
)

var mergingStrategies = []string{"strategy=ServerSideApply", "strategy=ThreeWayMerge", "strategy=Merge"}

// patchAs changes a manifest's object as another field manager. A patch in brackets is a JSON
// patch, and any other a merge patch, which is strategic for a built-in kind.
func (s *scene) patchAs(manager, manifest, patch string) {
	obj, kind := s.object(manifest), types.StrategicMergePatchType
	switch {
	case strings.HasPrefix(patch, "["):
		kind = types.JSONPatchType
	case strings.HasSuffix(obj.GroupVersionKind().Group, ".example.com"):
		kind = types.MergePatchType
	}
	data, err := yaml.YAMLToJSON([]byte(patch))
	s.Expect(err).NotTo(HaveOccurred())
	s.Expect(s.client.Patch(s.ctx, obj, client.RawPatch(kind, data), client.FieldOwner(manager))).To(Succeed())
}

// outcomeOf makes passes until the first of the objects no longer waits, and returns its outcome.
func (s *scene) outcomeOf(objects ...*unstructured.Unstructured) (outcome work.Outcome) {
	s.Eventually(func() work.Outcome {
		outcome = s.pass(objects...).Objects[0]
		return outcome
	}).ShouldNot(HaveField("Action", work.Waiting))
	return outcome
}

// lastingDriftOf applies the objects, and describes the drift that the first is left with.
func (s *scene) lastingDriftOf(objects ...*unstructured.Unstructured) string {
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
func (s *scene) expectNoWrites(objects ...*unstructured.Unstructured) {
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
func (s *scene) storeInventory(without ...string) {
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

// withPodFields gives a workload's pods further fields.
func withPodFields(workload, fields string) string {
	return strings.Replace(workload, "containers:", fields+", containers:", 1)
}

// withSpecFields gives a manifest's spec further fields.
func withSpecFields(manifest, fields string) string {
	return strings.Replace(manifest, "spec: {", "spec: {"+fields+", ", 1)
}

// relabelled makes a release that changes nothing but a label.
func relabelled(manifest string) string {
	return strings.Replace(manifest, "metadata: {name:", "metadata: {labels: {release: next}, name:", 1)
}

func reimaged(workload string) string {
	return strings.Replace(workload, "image: app", "image: next", 1)
}

func containerPatch(fields string) string {
	return fmt.Sprintf("{spec: {template: {spec: {containers: [{name: app, %s}]}}}}", fields)
}

func serviceWith(spec string) string {
	return "{apiVersion: v1, kind: Service, metadata: {name: s}, spec: {" + spec + "}}"
}

// validatedWidgets defines the kind of widget, whose spec has the integers a, b and c and this CEL rule.
func validatedWidgets(rule string) string {
	return strings.Replace(widgets("Namespaced"), "x-kubernetes-preserve-unknown-fields: true",
		`properties: {spec: {type: object, properties: {a: {type: integer}, b: {type: integer}, c: {type: integer}}, x-kubernetes-validations: [`+rule+`]}}`, 1)
}

const suspendedJob = `{apiVersion: batch/v1, kind: Job, metadata: {name: j}, spec: {suspend: true,
	template: {spec: {restartPolicy: Never, containers: [{name: app, image: app, resources: {requests: {cpu: "0.5"}}}]}}}}`
