package pieces

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

type store map[string]*v1alpha1.ContentPiece

func (s store) get(_ context.Context, name string) (*v1alpha1.ContentPiece, error) {
	if s[name] == nil {
		return nil, apierrors.NewNotFound(Resource.GroupResource(), name)
	}
	return s[name], nil
}

// put stores manifests, and returns their reference and how many pieces were new.
func (s store) put(t testing.TB, key string, manifests [][]byte) (_ *Reference, added int) {
	reference, all := Cut([]byte(key), manifests)
	for _, piece := range all {
		if s[piece.Name] == nil {
			object, err := piece.Object()
			NewWithT(t).Expect(err).To(Succeed())
			s[piece.Name] = object
			added++
		}
	}
	return &reference, added
}

func randomManifest(random *rand.Rand, size int) []byte {
	text := []byte(`{"a":"`)
	for len(text) < size {
		text = fmt.Appendf(text, "%x ", random.Uint32())
	}
	return append(text, `"}`...)
}

func TestAWorkExpandsToItsManifestsInOrder(t *testing.T) {
	g := NewWithT(t)
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		var all, own []workv1.Manifest
		var shared [][]byte
		for range 1 + random.IntN(12) {
			raw := randomManifest(random, []int{1, 300, 5000, 70_000}[random.IntN(4)])
			if all = append(all, manifestOf(raw)); random.IntN(3) == 0 {
				own = append(own, manifestOf(raw))
				raw = nil
			}
			shared = append(shared, raw)
		}
		pieces := store{}
		reference, _ := pieces.put(t, "key", shared)
		reference.Sum = random.Uint64()
		work := &workv1.ManifestWork{}
		work.Spec.Workload.Manifests = append(reference.Manifests(), own...)

		read, _ := ReferenceOf(work)
		g.Expect(read).To(Equal(reference))
		expanded, err := Expand(t.Context(), pieces.get, work)
		g.Expect(err).To(Succeed())
		g.Expect(expanded.Spec.Workload.Manifests).To(Equal(all), "seed %d", seed)
		g.Expect(IsNamedBy(expanded)).To(BeFalse())

		work.Spec.Workload.Manifests = append(work.Spec.Workload.Manifests, all[0])
		_, err = Expand(t.Context(), pieces.get, work)
		g.Expect(err).To(MatchError(ErrDamaged), "a manifest was added by hand")
	}
}

func TestAnEditChangesFewPieces(t *testing.T) {
	g := NewWithT(t)
	random := rand.New(rand.NewPCG(1, 0))
	for _, size := range []int{400 << 10, 3 << 20} {
		pieces, text := store{}, randomManifest(random, size)
		_, whole := pieces.put(t, "key", [][]byte{text})
		g.Expect(whole).To(BeNumerically("~", 48, 20))
		const edits = 10
		changed := 0
		for range edits {
			at := random.IntN(len(text))
			_, added := pieces.put(t, "key", [][]byte{slices.Concat(text[:at], []byte("one more line"), text[at:])})
			changed += added
		}
		g.Expect(changed).To(BeNumerically("<=", 3*edits), "the index, and seldom more than one piece")
	}
}

func TestTheLargestWorkCanBeRead(t *testing.T) {
	g := NewWithT(t)
	// Text that repeats is cut only at the largest size, or at the smallest.
	for _, text := range [][]byte{bytes.Repeat([]byte("a"), 4<<20+1000), bytes.Repeat([]byte{0}, 4<<20-1), randomManifest(rand.New(rand.NewPCG(2, 0)), 4<<20)} {
		pieces := store{}
		reference, _ := pieces.put(t, "key", [][]byte{text})
		content, err := Read(t.Context(), pieces.get, reference)
		g.Expect(err).To(Succeed())
		g.Expect(bytes.Equal(content.Manifests[0], text)).To(BeTrue())
	}
}

func TestNamesDependOnTheKey(t *testing.T) {
	g := NewWithT(t)
	pieces, manifests := store{}, [][]byte{randomManifest(rand.New(rand.NewPCG(3, 0)), 50_000)}
	_, first := pieces.put(t, "one", manifests)
	_, again := pieces.put(t, "one", manifests)
	_, other := pieces.put(t, "another", manifests)
	g.Expect(again).To(BeZero())
	g.Expect(other).To(Equal(first))
}

func TestALostPieceIsNoticed(t *testing.T) {
	other, _ := newPiece([]byte("key"), []byte("other")).Object()
	bomb, _ := newPiece([]byte("key"), make([]byte, 8*maxPieceBytes)).Object()
	for name, damage := range map[string]func(*v1alpha1.ContentPiece) *v1alpha1.ContentPiece{
		"missing":       func(*v1alpha1.ContentPiece) *v1alpha1.ContentPiece { return nil },
		"another piece": func(*v1alpha1.ContentPiece) *v1alpha1.ContentPiece { return other },
		"far too large": func(*v1alpha1.ContentPiece) *v1alpha1.ContentPiece { return bomb },
		"another salt": func(p *v1alpha1.ContentPiece) *v1alpha1.ContentPiece {
			return &v1alpha1.ContentPiece{Salt: other.Salt, Data: p.Data}
		},
		"cut short": func(p *v1alpha1.ContentPiece) *v1alpha1.ContentPiece {
			return &v1alpha1.ContentPiece{Salt: p.Salt, Data: p.Data[:len(p.Data)-1]}
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			pieces := store{}
			reference, _ := pieces.put(t, "key", [][]byte{randomManifest(rand.New(rand.NewPCG(4, 0)), 50_000)})
			for name, whole := range pieces {
				pieces[name] = damage(whole)
				_, err := Read(t.Context(), pieces.get, reference)
				g.Expect(err).To(And(Satisfy(IsLost), MatchError(ContainSubstring(name))))
				pieces[name] = whole
			}
		})
	}
}

func FuzzExpand(f *testing.F) {
	pieces := store{}
	for _, size := range []int{10, 50_000} {
		reference, _ := pieces.put(f, "key", [][]byte{randomManifest(rand.New(rand.NewPCG(5, 0)), size)})
		f.Add(reference.Manifests()[0].Raw)
	}
	f.Add(Reference{Pieces: []string{"../secrets/key"}}.Manifests()[0].Raw)
	f.Fuzz(func(t *testing.T, raw []byte) {
		work := &workv1.ManifestWork{}
		work.Spec.Workload.Manifests = []workv1.Manifest{manifestOf(raw)}
		_, err := Expand(t.Context(), func(ctx context.Context, name string) (*v1alpha1.ContentPiece, error) {
			if strings.ContainsAny(name, "/.%\r\n") {
				t.Errorf("%q was asked for", name)
			}
			return pieces.get(ctx, name)
		}, work)
		if err != nil && !IsLost(err) {
			t.Fatal(err)
		}
	})
}

func TestAnObjectCannotPassForAReference(t *testing.T) {
	work := &workv1.ManifestWork{}
	work.Spec.Workload.Manifests = []workv1.Manifest{manifestOf(fmt.Appendf(nil,
		`{"apiVersion":"example.com/v1","apiversion":%q,"kind":%q,"metadata":{"name":"x"}}`, v1alpha1.GroupVersion.String(), referenceKind))}
	NewWithT(t).Expect(IsNamedBy(work)).To(BeFalse())
}
