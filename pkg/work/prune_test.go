package work_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work"
)

func TestObjectSwappedJustBeforeItsDeletionStays(t *testing.T) {
	s := newScene(t)
	cm := configMap("c", "")
	s.apply(s.object(cm))
	var theirs *unstructured.Unstructured
	s.intercept = func(r *http.Request) {
		if r.Method == http.MethodDelete && theirs == nil {
			s.Expect(s.client.Delete(s.ctx, s.object(cm))).To(Succeed())
			theirs = s.create(cm, "someone")
		}
	}
	s.Expect(s.pass().Pruned).To(HaveExactElements(HaveField("Action", work.Released)))
	s.Expect(s.show(cm, "{.metadata.uid}")).To(BeEquivalentTo(theirs.GetUID()))
}

func TestObjectSharedWhileUnlabelledGoesWithItsLastSet(t *testing.T) {
	s := newScene(t)
	cm := configMap("c", "")
	s.apply(s.object(cm))
	s.unlabel(cm)
	second := *s
	second.set = work.Set{Owner: s.id + "-second", Namespace: s.id}
	second.apply(s.object(cm))
	s.apply()
	s.Expect(second.pass().Pruned).To(HaveExactElements(HaveField("Action", work.Deleted)))
}

// A crash can lose the UID of an object that was made, with or without the note that it was.
func TestObjectUnlabelledAfterACrashIsStillPruned(t *testing.T) {
	for name, c := range map[string]struct{ noted, appliedAgain bool }{
		"only intended": {}, "only intended, and applied again": {appliedAgain: true},
		"noted": {noted: true}, "noted, and applied again": {true, true},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			cm := configMap("c", "")
			var stored []work.Entry
			s.set.Record = func(_ context.Context, inventory []work.Entry) error { stored = inventory; return nil }
			if s.apply(s.object(cm)); c.noted {
				stored = s.set.Inventory
				stored[0].UID = ""
			}
			s.unlabel(cm)

			var err error
			s.applier, err = work.NewApplier(config(), work.Options{})
			s.Expect(err).NotTo(HaveOccurred())
			if s.set.Inventory = stored; c.appliedAgain {
				s.apply(s.object(cm))
			}
			s.Expect(s.pass().Pruned).To(HaveExactElements(HaveField("Action", work.Deleted)))
		})
	}
}

func TestNothingIsWrittenUntilAFailedRecordSucceeds(t *testing.T) {
	for _, existing := range []bool{false, true} {
		t.Run(fmt.Sprint("existing ", existing), func(t *testing.T) {
			s := newScene(t)
			cm := configMap("c", "")
			if existing {
				s.create(cm, "someone")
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
				result, err := s.applier.Apply(s.ctx, s.set)
				s.Expect(err).To(MatchError(full))
				s.set.Inventory = result.Inventory
			}
			s.set.Record = func(context.Context, []work.Entry) error { stored++; return nil }
			s.apply(s.object(cm))
			s.Expect(stored).NotTo(BeZero())
			s.Expect(s.show(cm, "{.metadata.labels}")).To(ContainSubstring(v1alpha1.LabelManaged))
		})
	}
}

func TestUnlabelledCopyOfAnObjectIsNotPruned(t *testing.T) {
	s := newScene(t)
	cm := configMap("c", "")
	s.apply(s.object(cm))
	s.set.Inventory[0].UID = ""
	s.Expect(s.client.Delete(s.ctx, s.object(cm))).To(Succeed())
	s.Expect(s.client.Create(s.ctx, s.object(cm, "placements="+s.id), client.FieldOwner("someone"))).To(Succeed())
	s.Expect(s.pass().Pruned).To(HaveExactElements(HaveField("Action", work.Released)))
}

func (s *scene) unlabel(manifest string) {
	patch := fmt.Appendf(nil, `{"metadata":{"labels":{%q:null}}}`, v1alpha1.LabelManaged)
	s.Expect(s.client.Patch(s.ctx, s.object(manifest), client.RawPatch(types.MergePatchType, patch))).To(Succeed())
}

func TestSafeNeitherReplacesNorDeletesAVolume(t *testing.T) {
	s := newScene(t)
	const volume = `{apiVersion: v1, kind: PersistentVolume, metadata: {name: $ID},
		spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: %s}}}`
	first, moved := fmt.Sprintf(volume, "/a"), fmt.Sprintf(volume, "/b")
	s.apply(s.object(first))
	uid := s.show(first, "{.metadata.uid}")
	s.Eventually(func() []work.Outcome { return s.pass(s.object(moved, "on-immutable=Replace")).Objects }).Should(mayHoldData())
	s.apply()
	s.Expect(s.show(first, "{.metadata.uid}{.metadata.deletionTimestamp} {.metadata.labels}")).To(Equal(uid + ` {"nave.dev/released":"true"}`))
}

func TestSafeDoesNotReplaceACRD(t *testing.T) {
	s := newScene(t)
	s.apply(s.object(widgets("Namespaced")))
	instance := s.create(widget(""), "someone")
	s.Expect(s.pass(s.object(widgets("Cluster"), "on-immutable=Replace")).Objects).To(mayHoldData())
	s.Expect(s.show(widget(""), "{.metadata.uid}")).To(BeEquivalentTo(instance.GetUID()))
}

func mayHoldData() OmegaMatcher {
	return HaveExactElements(And(HaveField("Reason", v1alpha1.ReasonImmutable), HaveField("Message", ContainSubstring("may hold data"))))
}
