package compactstatus_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/compactstatus"
	"github.com/nave-fleet/nave/internal/prunereport"
)

const generation = 7

func condition(conditionType string, status metav1.ConditionStatus, reason, message string) metav1.Condition {
	return metav1.Condition{Type: conditionType, Status: status, Reason: reason, Message: message, ObservedGeneration: generation}
}

var (
	exists  = condition(workv1.ManifestAvailable, "True", v1alpha1.ReasonResourceAvailable, "The object exists")
	missing = condition(workv1.ManifestAvailable, "False", v1alpha1.ReasonResourceNotAvailable, "The object does not exist")
	applied = condition(workv1.ManifestApplied, "True", v1alpha1.ReasonAppliedManifestComplete, "Applied")
	adopted = condition(workv1.ManifestApplied, "True", v1alpha1.ReasonAppliedManifestComplete, prunereport.AdoptedMessage)
	waiting = condition(workv1.ManifestApplied, "False", v1alpha1.ReasonWaiting, "wave 1 waits")
	failed  = condition(workv1.ManifestApplied, "False", v1alpha1.ReasonAppliedManifestFailed, "it is invalid")
	drifted = condition(v1alpha1.WorkDrifted, "True", v1alpha1.ReasonDrifted, "it differs")
	hookRan = condition(v1alpha1.ManifestHook, "True", v1alpha1.ReasonHookSucceeded, "pre-install hook succeeded")

	states = [][]metav1.Condition{
		{exists, applied}, {exists, adopted}, {missing, applied}, {missing, waiting}, {exists, waiting},
		{missing, failed}, {exists, adopted, drifted}, {applied, hookRan},
	}
)

// fixture is a full status, and its manifests.
type fixture struct {
	status    workv1.ManifestWorkStatus
	manifests []workv1.Manifest
}

// add enters an object, whose manifest has a namespace that need not be the real one.
func (f *fixture) add(given, actual string, conditions ...metav1.Condition) {
	i := len(f.manifests)
	raw := fmt.Appendf(nil, `{"apiVersion":"example.com/v1","kind":"Widget","metadata":{"name":"w%d","namespace":%q}}`, i, given)
	f.manifests = append(f.manifests, workv1.Manifest{RawExtension: runtime.RawExtension{Raw: raw}})
	f.status.Conditions = []metav1.Condition{condition(workv1.WorkApplied, "True", v1alpha1.ReasonAppliedManifestWorkComplete, "")}
	f.status.ResourceStatus.Manifests = append(f.status.ResourceStatus.Manifests, workv1.ManifestCondition{
		ResourceMeta: workv1.ManifestResourceMeta{Ordinal: int32(i), Group: "example.com", Version: "v1", Kind: "Widget", Namespace: actual, Name: fmt.Sprint("w", i)},
		Conditions:   conditions,
	})
}

func TestExpandUndoesCompact(t *testing.T) {
	g := NewWithT(t)
	random := rand.New(rand.NewPCG(1, 2))
	namespaces := [][2]string{{"shop", "shop"}, {"", "default"}, {"shop", ""}, {"", ""}}
	for range 100 {
		var f fixture
		for range 1 + random.IntN(30) {
			namespace := namespaces[random.IntN(len(namespaces))]
			f.add(namespace[0], namespace[1], states[random.IntN(len(states))]...)
		}
		want := f.status.DeepCopy()
		compact := compactstatus.Compact(f.status)
		g.Expect(f.status).To(Equal(*want))
		got := compactstatus.Expand(compact, generation, f.manifests).ResourceStatus.Manifests
		g.Expect(got).To(HaveLen(len(f.manifests)))
		for i, entry := range want.ResourceStatus.Manifests {
			g.Expect(got[i].ResourceMeta).To(Equal(entry.ResourceMeta))
			g.Expect(got[i].Conditions).To(ConsistOf(entry.Conditions))
		}
	}
}

func TestManyObjectsTakeFewEntries(t *testing.T) {
	g := NewWithT(t)
	var f fixture
	for range 500 {
		f.add("shop", "shop", exists, adopted)
	}
	f.add("shop", "", exists, applied)
	for range 499 {
		f.add("shop", "shop", missing, waiting)
	}
	compact := compactstatus.Compact(f.status)
	g.Expect(compact.Conditions[0].Message).To(Equal("501 of 1000 applied; adopted: 0-499; cluster-scoped: 500; like 501: 502-999"))
	g.Expect(compact.ResourceStatus.Manifests).To(HaveLen(1))
}

func TestExpandMakesUpNothing(t *testing.T) {
	withMessage := func(message string) func(*fixture) {
		return func(f *fixture) { f.status.Conditions[0].Message = message }
	}
	cases := map[string]func(*fixture){
		"another generation":    func(f *fixture) { f.status.Conditions[0].ObservedGeneration-- },
		"no status":             func(f *fixture) { f.status = workv1.ManifestWorkStatus{} },
		"other manifests":       func(f *fixture) { f.manifests = f.manifests[:2] },
		"a lost entry":          func(f *fixture) { f.status.ResourceStatus.Manifests = nil },
		"an entry out of range": func(f *fixture) { f.status.ResourceStatus.Manifests[0].ResourceMeta.Ordinal = 3 },
		"a rejection":           withMessage("the inventory cannot be stored"),
		"a range past the end":  withMessage("2 of 3 applied; adopted: 0-99999999999"),
		"a clipped message":     withMessage("2 of 3 applied; adop…"),
		"truncated": func(f *fixture) {
			f.status.Conditions = append(f.status.Conditions, condition(v1alpha1.WorkStatusTruncated, "True", v1alpha1.ReasonTooLarge, ""))
		},
		"another agent": func(f *fixture) {
			f.status.ResourceStatus.Manifests = []workv1.ManifestCondition{
				{ResourceMeta: workv1.ManifestResourceMeta{Group: v1alpha1.GroupVersion.Group, Kind: "SharedContent"}, Conditions: []metav1.Condition{failed}},
				{ResourceMeta: workv1.ManifestResourceMeta{Ordinal: 2}, Conditions: []metav1.Condition{exists, applied}},
			}
		},
	}
	showsApplied := func(f fixture) bool {
		return slices.ContainsFunc(compactstatus.Expand(f.status, generation, f.manifests).ResourceStatus.Manifests, func(m workv1.ManifestCondition) bool {
			return meta.IsStatusConditionTrue(m.Conditions, workv1.ManifestApplied)
		})
	}
	for name, change := range cases {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			var f fixture
			f.add("shop", "shop", exists, applied)
			f.add("shop", "shop", exists, applied)
			f.add("shop", "shop", missing, failed)
			f.status = compactstatus.Compact(f.status)
			g.Expect(showsApplied(f)).To(BeTrue())
			change(&f)
			g.Expect(showsApplied(f)).To(BeFalse())
		})
	}
}
