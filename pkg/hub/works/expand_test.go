package works

import (
	"context"
	"encoding/json"
	"errors"
	"strconv"
	"sync/atomic"
	"testing"

	. "github.com/onsi/gomega"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/pieces"
)

// storeWork returns a stored Work with two shared objects, of which one has a size, and one of its own.
func (h *sharingHub) storeWork(size int) (*workv1.ManifestWork, Delivery) {
	d := sharingDelivery(manifest("ConfigMap", "a", size), manifest("ConfigMap", "own", 10), manifest("Service", "web", 10))
	h.settle(d)
	return h.stored[d.Owner.WorkName(0)], d
}

func TestAnExpandedWorkReadsAsTheHubsRecord(t *testing.T) {
	h := newSharingHub(t)
	stored, d := h.storeWork(10)
	expand := func(work *workv1.ManifestWork) *Observed {
		before := work.DeepCopy()
		expanded, err := NewExpander(h.get, "you").Expand(t.Context(), work)
		h.Expect(err).To(Succeed())
		h.Expect(work).To(Equal(before))
		return Observe(expanded, nil)
	}
	h.Expect(expand(stored).Keys()).To(And(HaveLen(3), Equal(h.parts[0].Keys())))
	h.Expect(Parts{expand(stored)}.Match(d.Wanted())).To(BeTrue())

	edited := stored.DeepCopy()
	edited.Spec.Workload.Manifests[2] = rawManifest(manifest("ConfigMap", "own", 11).JSON)
	h.Expect(expand(edited).Set).To(BeEmpty())

	refused := stored.DeepCopy()
	refused.Status.Conditions = []metav1.Condition{{Type: workv1.WorkApplied, Status: metav1.ConditionFalse, Message: "no such kind"}}
	refused.Status.ResourceStatus.Manifests = []workv1.ManifestCondition{{
		ResourceMeta: workv1.ManifestResourceMeta{Group: v1alpha1.GroupVersion.Group, Kind: "SharedContent"},
	}}
	h.Expect(expand(refused).Report).To(And(Equal(Observe(refused, nil).Report), HaveField("Degraded", BeFalse())))
}

func TestAWorkWhosePiecesCannotBeReadSaysSoAndNamesNone(t *testing.T) {
	h := newSharingHub(t)
	stored, d := h.storeWork(10)
	failWith := func(err error) pieces.Getter {
		return func(context.Context, string) (*v1alpha1.ContentPiece, error) { return &v1alpha1.ContentPiece{}, err }
	}
	for _, c := range []struct {
		err   error
		cause string
	}{
		{apierrors.NewForbidden(pieces.Resource.GroupResource(), "", errors.New("no")), "you may not get ContentPieces"},
		{apierrors.NewNotFound(pieces.Resource.GroupResource(), ""), causeLost},
		{nil, causeLost},
	} {
		work, err := NewExpander(failWith(c.err), "you").ExpandLatest(t.Context(), stored, func() (*workv1.ManifestWork, error) { return stored, nil })
		h.Expect(err).To(Succeed())
		known, unread := ManifestsOf(work)
		h.Expect(known).To(Equal([]workv1.Manifest{rawManifest(d.Manifests[1].JSON)}))
		h.Expect(unread).To(Equal(Unread{Objects: 2, Cause: c.cause}))
		h.Expect(Parts{Observe(work, nil)}.Match(d.Wanted())).To(BeTrue())
		for name := range h.pieces {
			h.Expect(json.Marshal(work)).NotTo(ContainSubstring(name))
		}
	}

	outage := errors.New("the hub does not answer")
	_, err := NewExpander(failWith(outage), "you").Expand(t.Context(), stored)
	h.Expect(err).To(MatchError(outage))
}

func TestAWorkThatHasMovedOnIsReadAgain(t *testing.T) {
	h := newSharingHub(t)
	earlier, _ := h.storeWork(10)
	clear(h.pieces)
	latest, d := h.storeWork(20)
	latest.Generation = earlier.Generation + 1

	work, err := NewExpander(h.get, "you").ExpandLatest(t.Context(), earlier, func() (*workv1.ManifestWork, error) { return latest, nil })
	h.Expect(err).To(Succeed())
	h.Expect(work.Spec.Workload.Manifests).To(And(HaveLen(3), ContainElement(rawManifest(d.Manifests[0].JSON))))

	h.Expect(NewExpander(h.get, "you").ExpandLatest(t.Context(), earlier, func() (*workv1.ManifestWork, error) { return nil, nil })).To(BeNil())
}

func TestEachPieceIsReadOnce(t *testing.T) {
	h := newSharingHub(t)
	first, _ := h.storeWork(100 << 10)
	second, _ := h.storeWork(101 << 10)
	var reads atomic.Int64
	expander := NewExpander(func(ctx context.Context, name string) (*v1alpha1.ContentPiece, error) {
		reads.Add(1)
		return h.get(ctx, name)
	}, "you")
	expand := func(all ...*workv1.ManifestWork) int64 {
		for _, work := range all {
			h.Expect(expander.Expand(t.Context(), work)).To(HaveField("Spec.Workload.Manifests", HaveLen(3)))
		}
		return reads.Swap(0)
	}
	whole := expand(first)
	h.Expect(expand(second)).To(And(BeNumerically(">", 0), BeNumerically("<", whole)))
	h.Expect(expand(first, second)).To(BeZero())
}

func TestASizedCacheDropsWhatWasUsedLeastRecently(t *testing.T) {
	g, cache := NewWithT(t), newSizedCache()
	for i := range 10 {
		cache.add(strconv.Itoa(i), i, cacheBytes/4)
		g.Expect(cache.get("0")).To(Equal(0))
	}
	g.Expect([]any{cache.get("7"), cache.get("8"), cache.get("9")}).To(Equal([]any{nil, 8, 9}))

	cache.add("large", true, 2*cacheBytes)
	g.Expect([]any{cache.get("9"), cache.get("large")}).To(Equal([]any{nil, true}))
}
