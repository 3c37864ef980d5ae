package work_test

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/pkg/work/health"
	"github.com/nave-fleet/nave/test/harness"
)

var configMaps = schema.GroupVersionKind{Kind: "ConfigMap"}

func TestWithoutACachePassesAskToBeRepeatedUntilDone(t *testing.T) {
	s := newScenario(t)
	set := work.Set{Owner: "polled", Namespace: "polled", Objects: parse(`
{apiVersion: polled.example.com/v1, kind: Widget, metadata: {name: w}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: polled}}
---
{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: widgets.polled.example.com},
 spec: {group: polled.example.com, scope: Namespaced, names: {kind: Widget, plural: widgets},
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}
`)}
	untilDone := func(pass func(context.Context, work.Set) (work.Result, error)) work.Result {
		for {
			result, err := pass(t.Context(), set)
			s.Expect(err).NotTo(HaveOccurred())
			s.Expect(append(result.Objects, result.Pruned...)).NotTo(ContainElement(HaveField("Action", work.Failed)))
			// The inventory survives being stored.
			stored, err := json.Marshal(result.Inventory)
			s.Expect(err).NotTo(HaveOccurred())
			set.Inventory = nil
			s.Expect(json.Unmarshal(stored, &set.Inventory)).To(Succeed())
			s.Expect(set.Inventory).To(Equal(result.Inventory))
			if result.RetryAfter == 0 {
				return result
			}
			<-time.After(result.RetryAfter)
		}
	}
	s.Expect(untilDone(s.applier.Apply).Objects).To(HaveEach(And(HaveField("Exists", true), HaveField("Health.State", health.Healthy))))
	s.Expect(untilDone(s.applier.Remove).Inventory).To(BeEmpty())
}

func TestNothingIsWrittenUntilTheInventoryIsRecorded(t *testing.T) {
	s := newScenario(t)
	full := errors.New("disk full")
	objects := parse("{apiVersion: v1, kind: ConfigMap, metadata: {name: unrecorded, namespace: default}}")
	result, err := s.applier.Apply(t.Context(), work.Set{Owner: "unrecorded", Objects: objects, Record: func(context.Context, []work.Entry) error { return full }})
	s.Expect(err).To(MatchError(full))
	s.Expect(result.Objects).To(HaveExactElements(HaveField("Action", work.Waiting)))
	s.ExpectGone(objects[0])
}

func TestSetWithAnUnusableNameIsRefusedAndKeepsItsInventory(t *testing.T) {
	s := newScenario(t)
	inventory := []work.Entry{{Ref: work.Ref{Version: "v1", Resource: "configmaps", Namespace: "default", Name: "unnamed"}}}
	for want, set := range map[string]work.Set{"needs an Owner": {}, `"a,b" needs a Name`: {Owner: "a,b"}, "without a comma": {Owner: "a", Name: "b,c"}} {
		set.Inventory = inventory
		for _, pass := range []func(context.Context, work.Set) (work.Result, error){s.applier.Apply, s.applier.Remove} {
			result, err := pass(t.Context(), set)
			s.Expect(err).To(MatchError(ContainSubstring(want)))
			s.Expect(result).To(Equal(work.Result{Inventory: inventory}))
		}
	}
}

func TestManifestWithoutAnIdentityBlocksPruning(t *testing.T) {
	s := newScenario(t)
	set := work.Set{Owner: "nameless", Objects: parse("{apiVersion: v1, kind: ConfigMap, metadata: {name: nameless}}")}
	result, err := s.applier.Apply(t.Context(), set)
	s.Expect(err).NotTo(HaveOccurred())
	set.Inventory = result.Inventory
	set.Objects[0].SetName("")
	for _, manifest := range []*unstructured.Unstructured{set.Objects[0], nil} {
		set.Objects[0] = manifest
		result, err = s.applier.Apply(t.Context(), set)
		s.Expect(err).NotTo(HaveOccurred())
		s.Expect(result.Objects).To(HaveExactElements(HaveField("Action", work.Failed)))
		s.Expect(result.Pruned).To(HaveExactElements(HaveField("Action", work.Waiting)))
	}
}

func TestDeleteWaitsForDependentsInTheForeground(t *testing.T) {
	s := newScenario(t)
	owner := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: "parent"}}
	s.Create(owner)
	child := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{
		Namespace: "default", Name: "child", Finalizers: []string{"example.com/slow"},
		OwnerReferences: []metav1.OwnerReference{{APIVersion: "v1", Kind: "ConfigMap", Name: owner.Name, UID: owner.UID, BlockOwnerDeletion: new(true)}},
	}}
	s.Create(child)

	deletion := work.Deletion{Kind: configMaps, Namespace: "default", Name: "parent", Foreground: true, Wait: true}
	done := make(chan error)
	go func() {
		_, err := s.applier.Delete(t.Context(), deletion)
		done <- err
	}()
	s.Eventually(harness.Read(s.Cluster, child)).Should(HaveField("DeletionTimestamp", Not(BeNil())))
	s.Expect(done).NotTo(Receive())
	s.RemoveFinalizers(child)
	s.Eventually(done).Should(Receive(Succeed()))
	s.Expect(s.applier.Delete(t.Context(), deletion)).To(BeEmpty())
}

func TestDeleteRefusesAmbiguousArguments(t *testing.T) {
	s := newScenario(t)
	for want, deletion := range map[string]work.Deletion{
		"either a name or a selector": {Kind: configMaps, Namespace: "nowhere"},
		"the selector is empty":       {Kind: configMaps, Namespace: "nowhere", Selector: labels.Nothing()},
		"no namespace is given":       {Kind: configMaps, Name: "c"},
		"not served":                  {Kind: schema.GroupVersionKind{Kind: "Nonsense"}, Name: "c"},
	} {
		_, err := s.applier.Delete(t.Context(), deletion)
		s.Expect(err).To(MatchError(ContainSubstring(want)))
	}
}

func TestTheManualShowsTheExample(t *testing.T) {
	g := NewWithT(t)
	manual, err := os.ReadFile("../../docs/library.md")
	g.Expect(err).NotTo(HaveOccurred())
	examples, err := os.ReadFile("example_test.go")
	g.Expect(err).NotTo(HaveOccurred())
	blocks := regexp.MustCompile("(?s)```go\n(.*?)```").FindAllSubmatch(manual, -1)
	g.Expect(blocks).NotTo(BeEmpty())
	for _, block := range blocks {
		g.Expect(strings.ReplaceAll(string(examples), "\n\t", "\n")).To(ContainSubstring(string(block[1])))
	}
}

func TestConfigTakesEachSettingFromItsFirstMatch(t *testing.T) {
	g := NewWithT(t)
	ref := work.Ref{Group: "apps", Resource: "deployments", Namespace: "shop", Name: "web-blue"}
	entry := func(namespace, name string) workv1.ManifestConfigOption {
		return workv1.ManifestConfigOption{
			ResourceIdentifier: workv1.ResourceIdentifier{Group: "apps", Resource: "deployments", Namespace: namespace, Name: name},
			UpdateStrategy:     &workv1.UpdateStrategy{Type: workv1.UpdateStrategyType(name)},
		}
	}
	for pattern, want := range map[string]bool{
		"web-blue": true, "*": true, "web-*": true, "*blue": true, "w*-*e": true, "web-blue*": true, "**": true,
		"web": false, "": false, "web-*-blue": false, "web.blue": false, "web-blu?": false, "*red*": false, "web-blue*e": false,
	} {
		w := work.Work{Configs: []workv1.ManifestConfigOption{entry("shop", pattern)}}
		g.Expect(w.Config(ref).UpdateStrategy != nil).To(Equal(want), pattern)
	}

	last := entry("*", "*")
	last.FeedbackRules, last.FeedbackScrapeType = []workv1.FeedbackRule{{Type: workv1.WellKnownStatusType}}, workv1.FeedbackWatchType
	w := work.Work{Configs: []workv1.ManifestConfigOption{entry("", "web-blue"), entry("shop", "web-*"), last}}
	g.Expect(w.Config(ref)).To(Equal(workv1.ManifestConfigOption{
		UpdateStrategy: &workv1.UpdateStrategy{Type: "web-*"}, FeedbackRules: last.FeedbackRules, FeedbackScrapeType: workv1.FeedbackWatchType,
	}))
}

// Feedback and health rules read an outcome's object, so a faulty manifest must not bypass Authorize.
func TestAnObjectIsShownOnlyOnceAuthorized(t *testing.T) {
	s := newScenario(t)
	s.Create(&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: "guarded"}})
	const (
		sound  = "{apiVersion: v1, kind: ConfigMap, metadata: {name: guarded, annotations: {nave.dev/strategy: ReportOnly}}}\n"
		faulty = "{apiVersion: v1, kind: ConfigMap, metadata: {name: guarded, annotations: {nave.dev/strategy: Misspelt}}}\n"
	)
	outcomes := func(owner, manifests string, refusal error) []work.Outcome {
		set := work.Set{Owner: owner, Objects: parse(manifests)}
		set.Authorize = func(context.Context, work.Access) error { return refusal }
		result, err := s.applier.Apply(t.Context(), set)
		s.Expect(err).NotTo(HaveOccurred())
		return result.Objects
	}
	s.Expect(outcomes("allowed", sound, nil)).To(HaveEach(HaveField("Object", Not(BeNil()))))
	for owner, manifests := range map[string]string{"sound": sound, "faulty": faulty, "twins": faulty + "---\n" + sound} {
		s.Expect(outcomes(owner, manifests, errors.New("no"))).To(HaveEach(HaveField("Object", BeNil())), owner)
	}
}
