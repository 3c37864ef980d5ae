package works

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/pkg/hub/render"
)

// sharingHub models one cluster's stored Works and their pieces.
type sharingHub struct {
	*WithT
	pieces map[string]*v1alpha1.ContentPiece
	stored map[string]*workv1.ManifestWork
	parts  Parts
	// members holds the manifests that each Work stands for, which its member still has when pieces are lost.
	members map[string][]workv1.Manifest
}

func newSharingHub(t *testing.T) *sharingHub {
	return &sharingHub{WithT: NewWithT(t), pieces: map[string]*v1alpha1.ContentPiece{}, stored: map[string]*workv1.ManifestWork{}, members: map[string][]workv1.Manifest{}}
}

func (h *sharingHub) get(_ context.Context, name string) (*v1alpha1.ContentPiece, error) {
	if h.pieces[name] == nil {
		return nil, apierrors.NewNotFound(pieces.Resource.GroupResource(), name)
	}
	return h.pieces[name], nil
}

// observe reads every Work as a hub agent that has just started.
func (h *sharingHub) observe() {
	h.parts = nil
	for _, work := range h.stored {
		h.parts = append(h.parts, ObserveShared(work, nil, func(reference *pieces.Reference) *SharedContent {
			content, err := pieces.Read(context.Background(), h.get, reference)
			if err != nil {
				return nil
			}
			return new(SharedContents).Add(reference, content)
		}))
	}
	slices.SortFunc(h.parts, func(a, b *Observed) int { return a.Part - b.Part })
}

// write makes up to limit of one round's changes, and calls check after each.
func (h *sharingHub) write(d Delivery, limit int, check func()) {
	if d.CanShare(h.parts) {
		d.Sharing = &Sharing{Key: []byte("key"), Contents: &SharedContents{}}
	}
	d.HasLostContent = slices.ContainsFunc(h.parts, (*Observed).IsUnread)
	changes, err := d.Pack(h.parts, nil)
	h.Expect(err).To(Succeed())
	for _, content := range changes.Contents[:min(limit, len(changes.Contents))] {
		for _, piece := range content.Cut() {
			if h.pieces[piece.Name] == nil {
				h.pieces[piece.Name], err = piece.Object()
				h.Expect(err).To(Succeed())
			}
		}
	}
	for _, work := range changes.Write[:min(limit, len(changes.Write))] {
		expanded, err := pieces.Expand(context.Background(), h.get, work)
		h.Expect(err).To(Succeed())
		h.stored[work.Name] = work
		h.members[work.Name] = expanded.Spec.Workload.Manifests
		check()
	}
	if limit > len(changes.Write) {
		for _, work := range changes.Remove {
			delete(h.stored, work.Name)
			delete(h.members, work.Name)
			check()
		}
	}
	h.observe()
}

func (h *sharingHub) isSettled(d Delivery) bool {
	return h.parts.Match(d.Wanted()) && !h.parts.NeedRewrite(d.Agent) && !slices.ContainsFunc(h.parts, (*Observed).IsUnread)
}

func (h *sharingHub) settle(d Delivery) {
	for round := 0; !h.isSettled(d); round++ {
		h.Expect(round).To(BeNumerically("<", 4))
		h.write(d, 100, func() {})
	}
}

func sharingDelivery(manifests ...*render.Manifest) Delivery {
	return Delivery{
		Owner: OwnerNamed("", "shop"), Cluster: "berlin", Agent: Agent{Nave: true, SharesContent: true}, Manifests: manifests,
		IsOwn: func(manifest *render.Manifest) bool { return strings.HasPrefix(manifest.Name, "own") },
	}
}

func TestAWorkHoldsOnlyWhatIsItsClustersOwn(t *testing.T) {
	h := newSharingHub(t)
	d := sharingDelivery(
		manifest("ConfigMap", "a", 10), manifest("ConfigMap", "own", 10), manifest("ConfigMap", "own-large", maxOwnObjectBytes),
		manifest("Namespace", "shop", 0), manifest("Secret", "db", 10), manifest("Service", "web", 10),
	)
	d.Secrets = v1alpha1.SecretsPlaintext
	h.settle(d)

	_, own := pieces.ReferenceOf(h.stored[d.Owner.WorkName(0)])
	h.Expect(own).To(Equal([]workv1.Manifest{rawManifest(d.Manifests[1].JSON), rawManifest(d.Manifests[4].JSON)}))
	shared := h.parts[0]

	full := newSharingHub(t)
	d.Agent.SharesContent = false
	full.settle(d)
	h.Expect(h.members).To(Equal(full.members))
	h.Expect(shared.spec()).To(Equal(full.parts[0].spec()), "the hub knows as much of either form")
	h.Expect(shared.Set).To(Equal(full.parts[0].Set))

	d.Agent.SharesContent = true
	h.Expect(full.isSettled(d)).To(BeTrue(), "a Work with full manifests is left as it is")
}

func TestPlacementsHaveNoPieceInCommon(t *testing.T) {
	h := newSharingHub(t)
	d := sharingDelivery(manifest("ConfigMap", "a", 10))
	for i, owner := range []Owner{OwnerNamed("", "shop"), OwnerNamed("web", "shop"), OwnerNamed("db", "shop")} {
		d.Owner = owner
		clear(h.stored)
		h.observe()
		h.settle(d)
		h.Expect(h.pieces).To(HaveLen(i + 1))
	}
}

func TestUnknownObjectsAllCountAsDroppedByAChange(t *testing.T) {
	h := newSharingHub(t)
	d := sharingDelivery(manifest("ConfigMap", "a", 1), manifest("ConfigMap", "b", 1), manifest("ConfigMap", "own", 1))
	h.settle(d)
	clear(h.pieces)
	h.observe()

	h.Expect(h.parts.Match(d.Wanted())).To(BeTrue())
	h.Expect(h.parts[0].HasGroup("apps")).To(BeTrue())
	h.Expect(Losses{}.Between(h.parts.Objects(), d.Wanted().Identities())).To(BeZero())
	d.Manifests = d.Manifests[1:]
	h.Expect(Losses{}.Between(h.parts.Objects(), d.Wanted().Identities())).To(Equal(2))
}

func TestAnAgentThatCannotReadPiecesGetsFullManifests(t *testing.T) {
	condition := func(conditionType, reason string) metav1.Condition {
		return metav1.Condition{Type: conditionType, Status: metav1.ConditionTrue, Reason: reason}
	}
	for name, status := range map[string]workv1.ManifestWorkStatus{
		"it takes the reference for an object": {
			Conditions:     []metav1.Condition{condition(workv1.WorkProgressing, "ApplyFailed"), condition(workv1.WorkDegraded, "ApplyFailed")},
			ResourceStatus: workv1.ManifestResourceStatus{Manifests: []workv1.ManifestCondition{{ResourceMeta: workv1.ManifestResourceMeta{Group: "nave.dev", Kind: "SharedContent"}}}},
		},
		"it may not get pieces": {Conditions: []metav1.Condition{condition(workv1.WorkProgressing, v1alpha1.ReasonContentForbidden)}},
	} {
		t.Run(name, func(t *testing.T) {
			h := newSharingHub(t)
			d := sharingDelivery(roles(700)...)
			h.settle(d)
			h.Expect(h.stored).To(HaveLen(1))
			h.stored[d.Owner.WorkName(0)].Status = status
			h.observe()
			h.Expect(h.parts.Report()).To(And(HaveField("Degraded", false), HaveField("Healthy", false)))

			h.settle(d)
			d.Manifests = roles(701)
			h.settle(d)
			h.Expect(h.stored).To(And(HaveLen(2), HaveEach(Not(Satisfy(pieces.IsNamedBy)))))

			for _, work := range h.stored {
				work.Status.Conditions = []metav1.Condition{condition(v1alpha1.WorkReadsContent, "ReadsContent")}
			}
			h.observe()
			d.Manifests = roles(702)
			h.settle(d)
			h.Expect(h.stored).To(HaveEach(And(Satisfy(pieces.IsNamedBy), HaveField("Annotations", Not(HaveKey(v1alpha1.AnnotationFullManifests))))))
		})
	}
}

// Pieces are lost, the agent is replaced, and rounds are cut short at any write.
func TestRewritingContentNeverLetsAMemberPrune(t *testing.T) {
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 3))
		h := newSharingHub(t)
		// Objects that come later keep their parts, so the layout differs from a new one.
		all := slices.Concat(roles(900), []*render.Manifest{manifest("Service", "a", 1)})
		h.settle(sharingDelivery(all[400:]...))
		for i := range 600 {
			all = append(all, manifest("Z", fmt.Sprintf("z%03d", i), 1))
		}
		h.settle(sharingDelivery(all[400:]...))
		d := sharingDelivery(all...)
		h.settle(d)
		h.Expect(h.stored).To(HaveLen(2))

		wouldPruneNothing := func() {
			versions, held := sets.New[string](), sets.New[string]()
			for name, work := range h.stored {
				versions.Insert(work.Annotations[v1alpha1.AnnotationSet] + "/" + work.Annotations[v1alpha1.AnnotationParts])
				for _, manifest := range h.members[name] {
					held.Insert(string(manifest.Raw))
				}
			}
			hasAllParts := versions.Len() == 1 && strings.HasSuffix(versions.UnsortedList()[0], fmt.Sprint("/", len(h.stored)))
			h.Expect(!hasAllParts || held.Len() == len(all)).To(BeTrue(), "seed %d", seed)
		}
		maps.DeleteFunc(h.pieces, func(string, *v1alpha1.ContentPiece) bool { return seed%3 == 0 })
		for _, name := range h.parts[seed%2].Content.Pieces {
			delete(h.pieces, name)
		}
		d.Agent.SharesContent = seed%4 != 0
		h.observe()
		for round := 0; !h.isSettled(d); round++ {
			h.Expect(round).To(BeNumerically("<", 30), "seed %d", seed)
			h.write(d, 1+random.IntN(5), wouldPruneNothing)
		}
	}
}

func TestLostPartsAfterAWholeOneNeverLetAMemberPrune(t *testing.T) {
	h := newSharingHub(t)
	var shared []*render.Manifest
	for i := range 3 {
		shared = append(shared, manifest("B", fmt.Sprint("b", i), 1350<<10))
	}
	// The first part has room for nothing else, and holds all its manifests.
	secret := manifest("Secret", "large", 1350<<10)
	deliver := func(manifests ...*render.Manifest) Delivery {
		d := sharingDelivery(append(manifests, secret)...)
		d.Secrets = v1alpha1.SecretsPlaintext
		return d
	}
	h.settle(deliver())
	h.settle(deliver(shared...))
	// A new layout would put this object before the others.
	d := deliver(slices.Insert(shared, 0, manifest("A", "a", 1350<<10))...)
	h.settle(d)
	h.Expect(h.parts).To(HaveLen(3))
	h.Expect(h.parts[0].namesPieces).To(BeFalse())

	clear(h.pieces)
	h.observe()
	h.write(d, 1, func() {})
	h.Expect(h.stored[d.Owner.WorkName(1)].Annotations[v1alpha1.AnnotationSet]).To(HaveSuffix(restoringSuffix))
	h.settle(d)
}

func TestAWorkChangesWhenOnlyItsPiecesWereLost(t *testing.T) {
	h := newSharingHub(t)
	d := sharingDelivery(manifest("ConfigMap", "a", 1))
	h.settle(d)
	for _, version := range []string{"7", "9"} {
		before := h.stored[d.Owner.WorkName(0)]
		before.ResourceVersion = version
		clear(h.pieces)
		h.observe()
		h.settle(d)
		after := h.stored[before.Name]
		h.Expect(after.Spec).To(Equal(before.Spec))
		h.Expect(after.Annotations).NotTo(Equal(before.Annotations), "or the server would store nothing, and the record would stay unread")
		h.Expect(h.parts[0].foreign).To(BeNil())
	}
}

func TestAnObjectCannotPassForAReference(t *testing.T) {
	object := manifest("SharedContent", "content", 1)
	object.Group = v1alpha1.GroupVersion.Group
	d := sharingDelivery(object)
	NewWithT(t).Expect(d.Wanted().Blocked).To(MatchError(ContainSubstring("names its pieces")))
}
