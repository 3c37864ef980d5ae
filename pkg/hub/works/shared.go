package works

import (
	"crypto/hmac"
	"crypto/sha256"
	"runtime"
	"slices"
	"sync"
	"weak"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/pkg/hub/render"
)

// annotationRestored makes a write of a Work change something when only its pieces were lost, so that its member and
// every hub agent read them again. It is the resource version that the write replaced.
const annotationRestored = "nave.dev/restored"

// restoringSuffix ends the set ID of one part while the others are rewritten without knowing what they
// held. Objects may change parts then, and a member prunes nothing while the parts' IDs differ.
const restoringSuffix = "-restoring"

// SharedContent is the hub's record of the manifests in some pieces. It is immutable.
type SharedContent struct {
	// Pieces are the names of them all, with any index.
	Pieces []string

	reference pieces.Reference
	facts     []*manifestFacts
}

// SharedContents holds the records that are in use, so that each content is read or cut only once. The zero
// value is ready, and safe for concurrent use.
type SharedContents struct {
	// records has weak pointers, by a reference's key and by the digest of the manifests.
	records sync.Map
}

func (s *SharedContents) find(key any) *SharedContent {
	if record, found := s.records.Load(key); found {
		return record.(weak.Pointer[SharedContent]).Value()
	}
	return nil
}

func (s *SharedContents) remember(key any, content *SharedContent) {
	pointer := weak.Make(content)
	s.records.Store(key, pointer)
	runtime.AddCleanup(content, func(key any) { s.records.CompareAndDelete(key, pointer) }, key)
}

// Find returns the record for a reference, or nil.
func (s *SharedContents) Find(reference *pieces.Reference) *SharedContent {
	return s.find(reference.Key())
}

// Add returns the record of a reference's content, which lasts for as long as something uses it.
func (s *SharedContents) Add(reference *pieces.Reference, content *pieces.Content) *SharedContent {
	if known := s.Find(reference); known != nil {
		return known
	}
	record := &SharedContent{Pieces: content.Pieces, reference: *reference, facts: make([]*manifestFacts, len(content.Manifests))}
	for i, raw := range content.Manifests {
		if raw != nil {
			record.facts[i] = factsOf(rawManifest(raw))
		}
	}
	s.remember(reference.Key(), record)
	return record
}

// Sharing lets a Delivery name pieces.
type Sharing struct {
	// Key is the hub's digest key.
	Key      []byte
	Contents *SharedContents
}

// NamedContent is content that a Work is about to name.
type NamedContent struct {
	*SharedContent
	// Cut returns its pieces. That is costly, and needed only if some are not stored.
	Cut func() []pieces.Piece
}

// CanShare reports whether a cluster's next Works may name pieces.
func (d *Delivery) CanShare(existing Parts) bool {
	return d.IsOwn != nil && d.Agent.SharesContent && !existing.declineSharing()
}

// isShared reports whether a manifest goes into pieces. A large one does even if it differs for each
// cluster, since most of its pieces then still are the same.
func (d *Delivery) isShared(manifest *render.Manifest) bool {
	return d.Sharing != nil && !manifest.IsSensitive() && (len(manifest.JSON) > maxOwnObjectBytes || !d.IsOwn(manifest))
}

// share returns the content of a part's shared items.
func (d *Delivery) share(items []*item) NamedContent {
	// Each placement has pieces of its own, so that it alone decides when they go, and no name says what another has.
	mac := hmac.New(sha256.New, d.Sharing.Key)
	mac.Write([]byte("pieces/" + d.Owner.Prefix()))
	key := mac.Sum(nil)

	var manifests [][]byte
	hash := sha256.New()
	hash.Write(key)
	for _, it := range items {
		if !it.isShared {
			manifests = append(manifests, make([][]byte, 1+len(it.variants))...)
			hash.Write(make([]byte, (1+len(it.variants))*sha256.Size))
			continue
		}
		manifests = append(append(manifests, it.raw), it.variants...)
		hash.Write(it.Digest[:])
		for _, variant := range it.variants {
			digest := sha256.Sum256(variant)
			hash.Write(digest[:])
		}
	}
	// The pieces are not kept, since those of all parts together are a second copy of a cluster's manifests.
	cut := func() (pieces.Reference, []pieces.Piece) { return pieces.Cut(key, manifests) }
	digest := [sha256.Size]byte(hash.Sum(nil))
	record := d.Sharing.Contents.find(digest)
	if record == nil {
		reference, all := cut()
		content := &pieces.Content{Manifests: manifests}
		for _, piece := range all {
			content.Pieces = append(content.Pieces, piece.Name)
		}
		record = d.Sharing.Contents.Add(&reference, content)
		d.Sharing.Contents.remember(digest, record)
	}
	return NamedContent{SharedContent: record, Cut: func() []pieces.Piece {
		_, all := cut()
		return all
	}}
}

// addReference has a Work, which holds only its own manifests so far, name the others.
func addReference(work *workv1.ManifestWork, content *SharedContent) {
	own := work.Spec.Workload.Manifests
	whole := readContents(&work.Spec, own, content.facts)
	reference := content.reference
	reference.Objects = len(whole.keys) / 8
	reference.Sum = whole.sum
	reference.HasDeleteHooks = whole.hasDeleteHooks
	work.Spec.Workload.Manifests = append(reference.Manifests(), own...)
}

// IsUnread reports whether the Work names pieces that have not been read, so that its objects are unknown.
func (o *Observed) IsUnread() bool { return o.namesPieces && o.Content == nil }

// observeSharing records what a Work's agent has made of shared content.
func (o *Observed) observeSharing(work *workv1.ManifestWork) {
	isForbidden := currentCondition(work, workv1.WorkProgressing).Reason == v1alpha1.ReasonContentForbidden
	o.isRefused = o.namesPieces && (isForbidden || pieces.IsReportedAsObject(work.Status))
	wasRefused := metav1.HasAnnotation(work.ObjectMeta, v1alpha1.AnnotationFullManifests)
	// An agent that is replaced leaves its condition behind, for a generation that is soon past.
	reads := meta.FindStatusCondition(work.Status.Conditions, v1alpha1.WorkReadsContent)
	o.declinesSharing = o.isRefused || wasRefused && (reads == nil || reads.ObservedGeneration != work.Generation)
	if o.isRefused && !o.Deleting {
		// That agent's failure says nothing about the revision.
		o.Report = Report{Reason: v1alpha1.ReasonProgressing, Message: "its agent cannot read shared content, and waits for full manifests"}
	}
}

func (p Parts) declineSharing() bool {
	return slices.ContainsFunc(p, func(part *Observed) bool { return part.declinesSharing })
}

// NeedRewrite reports whether Works with the right content must be written again, in a form that their agent can read.
func (p Parts) NeedRewrite(agent Agent) bool {
	return slices.ContainsFunc(p, func(part *Observed) bool {
		return !part.Deleting && (part.isRestoring || part.isRefused || part.namesPieces && !agent.SharesContent)
	})
}
