package work_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/test/build"
)

func TestObjectSwappedJustBeforeItsDeletionStays(t *testing.T) {
	s := newScenario(t)
	cm := build.ConfigMap("c")
	s.applyUntilDone(s.object(cm))
	var theirs *unstructured.Unstructured
	s.intercept = func(r *http.Request) {
		if r.Method == http.MethodDelete && theirs == nil {
			s.Delete(cm)
			theirs = s.CreateWithRetry(cm)
		}
	}
	s.Expect(s.pass().Pruned).To(HaveExactElements(HaveField("Action", work.Released)))
	s.Expect(s.Field(cm, "{.metadata.uid}")).To(BeEquivalentTo(theirs.GetUID()))
}

func TestObjectSharedWhileUnlabelledGoesWithItsLastSet(t *testing.T) {
	s := newScenario(t)
	cm := build.ConfigMap("c")
	s.applyUntilDone(s.object(cm))
	s.Patch(cm, "{metadata: {labels: {nave.dev/managed: null}}}")
	second := *s
	second.set = work.Set{Owner: s.ID + "-second", Namespace: s.ID}
	second.applyUntilDone(s.object(cm))
	s.applyUntilDone()
	s.Expect(second.pass().Pruned).To(HaveExactElements(HaveField("Action", work.Deleted)))
}

// A crash can lose the UID of an object that was made, with or without the note that it was.
func TestObjectUnlabelledAfterACrashIsStillPruned(t *testing.T) {
	for name, c := range map[string]struct{ noted, appliedAgain bool }{
		"only intended": {}, "only intended, and applied again": {appliedAgain: true},
		"noted": {noted: true}, "noted, and applied again": {true, true},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScenario(t)
			cm := build.ConfigMap("c")
			var stored []work.Entry
			s.set.Record = func(_ context.Context, inventory []work.Entry) error { stored = inventory; return nil }
			if s.applyUntilDone(s.object(cm)); c.noted {
				stored = s.set.Inventory
				stored[0].UID = ""
			}
			s.Patch(cm, "{metadata: {labels: {nave.dev/managed: null}}}")

			s.startApplier()
			if s.set.Inventory = stored; c.appliedAgain {
				s.applyUntilDone(s.object(cm))
			}
			s.Expect(s.pass().Pruned).To(HaveExactElements(HaveField("Action", work.Deleted)))
		})
	}
}

func TestNothingIsWrittenUntilAFailedRecordSucceeds(t *testing.T) {
	for _, existing := range []bool{false, true} {
		t.Run(fmt.Sprint("existing ", existing), func(t *testing.T) {
			s := newScenario(t)
			cm := build.ConfigMap("c")
			if existing {
				s.CreateWithRetry(cm)
			}
			full, stored := errors.New("the disk is full"), 0
			s.set.Objects = append(s.set.Objects, s.object(cm))
			s.set.Record = func(context.Context, []work.Entry) error { return full }
			s.intercept = func(r *http.Request) {
				if r.Method != http.MethodGet && stored == 0 {
					t.Errorf("%s %s came before the record", r.Method, r.URL)
				}
			}
			for range 3 {
				result, err := s.applier.Apply(s.Ctx, s.set)
				s.Expect(err).To(MatchError(full))
				s.set.Inventory = result.Inventory
			}
			s.set.Record = func(context.Context, []work.Entry) error { stored++; return nil }
			s.applyUntilDone(s.object(cm))
			s.Expect(stored).NotTo(BeZero())
			s.Expect(s.Field(cm, "{.metadata.labels}")).To(ContainSubstring(v1alpha1.LabelManaged))
		})
	}
}

func TestUnlabelledCopyOfAnObjectIsNotPruned(t *testing.T) {
	s := newScenario(t)
	cm := build.ConfigMap("c")
	s.applyUntilDone(s.object(cm))
	s.set.Inventory[0].UID = ""
	s.Delete(cm)
	s.Create(s.object(cm, "placements="+s.ID))
	s.Expect(s.pass().Pruned).To(HaveExactElements(HaveField("Action", work.Released)))
}

func TestSafeNeitherReplacesNorDeletesAVolume(t *testing.T) {
	s := newScenario(t)
	const volume build.Manifest = `{apiVersion: v1, kind: PersistentVolume, metadata: {name: $ID},
		spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: %s}}}`
	first, moved := volume.Format("/a"), volume.Format("/b")
	s.applyUntilDone(s.object(first))
	uid := s.Field(first, "{.metadata.uid}")
	s.Eventually(func() []work.Outcome { return s.pass(s.object(moved, "on-immutable=Replace")).Objects }).Should(mayHoldData())
	s.applyUntilDone()
	s.ExpectField(first, "{.metadata.uid}{.metadata.deletionTimestamp} {.metadata.labels}", uid+` {"nave.dev/released":"true"}`)
}

func TestSafeDoesNotReplaceACRD(t *testing.T) {
	s := newScenario(t)
	s.applyUntilDone(s.object(widgets))
	instance := s.CreateWithRetry(widget())
	s.Expect(s.pass(s.object(widgets.ClusterScoped(), "on-immutable=Replace")).Objects).To(mayHoldData())
	s.Expect(s.Field(widget(), "{.metadata.uid}")).To(BeEquivalentTo(instance.GetUID()))
}

func mayHoldData() OmegaMatcher {
	return HaveExactElements(And(HaveField("Reason", v1alpha1.ReasonImmutable), HaveField("Message", ContainSubstring("may hold data"))))
}
