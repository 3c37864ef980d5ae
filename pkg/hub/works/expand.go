package works

import (
	"context"
	"maps"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/lru"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/compactstatus"
	"github.com/nave-fleet/nave/internal/pieces"
)

const (
	// annotationUnread says why a Work from an Expander lacks its shared manifests. It is never stored.
	annotationUnread = "nave.dev/unread"
	causeLost        = "a ContentPiece is missing or damaged, until the hub stores it again"

	// cacheBytes bounds an Expander's contents, and again its compressed pieces. entryBytes is added for each.
	cacheBytes = 16 << 20
	entryBytes = 512
	// failureLifetime is how long a failed read stands for the other Works that name the same content.
	failureLifetime = 2 * time.Second
	// maxRereads bounds how often one Work is followed to a later generation.
	maxRereads = 5
)

// An Expander turns Works that name pieces into Works that hold all their manifests and report on each, for readers
// that need to know nothing of pieces. It is safe for concurrent use.
type Expander struct {
	get    pieces.Getter
	reader string
	// contents has a contentRead for a reference's key. Contents that differ by cluster still have most pieces in common.
	contents, pieces *sizedCache
}

type contentRead struct {
	content *pieces.Content
	err     error
	at      time.Time
}

// NewExpander returns an Expander that calls whoever get acts for by a name, such as "you".
func NewExpander(get pieces.Getter, reader string) *Expander {
	return &Expander{get: get, reader: reader, contents: newSizedCache(), pieces: newSizedCache()}
}

// Expand returns a Work with all its manifests, which must not be changed, and with no piece's name. If the pieces are
// lost or forbidden, that is no error, and ManifestsOf says so of the result. It does not modify its argument.
func (e *Expander) Expand(ctx context.Context, stored *workv1.ManifestWork) (*workv1.ManifestWork, error) {
	reference, own := pieces.ReferenceOf(stored)
	if reference == nil {
		return stored, nil
	}
	work := *stored
	work.Annotations = maps.Clone(stored.Annotations)
	content, err := e.read(ctx, reference)
	if err == nil {
		work.Spec.Workload.Manifests, err = content.Merge(own)
	}
	switch {
	case err == nil:
		work.Status = compactstatus.Expand(stored.Status, stored.Generation, work.Spec.Workload.Manifests)
	case apierrors.IsForbidden(err):
		markUnread(&work, *reference, own, e.reader+" may not get ContentPieces")
	case pieces.IsLost(err):
		markUnread(&work, *reference, own, causeLost)
	default:
		return nil, err
	}
	if observed := Observe(stored, nil); observed.isRefused && !observed.Deleting {
		work.Status = waitingStatus(stored, observed.Report)
	}
	if Checksum(&stored.Spec) == stored.Annotations[v1alpha1.AnnotationChecksum] {
		work.Annotations[v1alpha1.AnnotationChecksum] = Checksum(&work.Spec)
	}
	return &work, nil
}

// ExpandLatest is Expand for a Work that may have changed since it was read, and its pieces been deleted for that reason.
// It then goes on with what reread returns. Both return nil for a Work that has gone.
func (e *Expander) ExpandLatest(ctx context.Context, stored *workv1.ManifestWork, reread func() (*workv1.ManifestWork, error)) (*workv1.ManifestWork, error) {
	for rereads := 0; ; rereads++ {
		work, err := e.Expand(ctx, stored)
		if err != nil || work.Annotations[annotationUnread] != causeLost || rereads == maxRereads {
			return work, err
		}
		latest, err := reread()
		if err != nil || latest == nil {
			return nil, err
		}
		if latest.UID == stored.UID && latest.Generation == stored.Generation {
			return work, nil
		}
		stored = latest
	}
}

// markUnread keeps the summary in a reference, from which Observe takes the number of objects and their sum.
func markUnread(work *workv1.ManifestWork, reference pieces.Reference, own []workv1.Manifest, cause string) {
	reference.Pieces = nil
	if pieces.IsReportedAsObject(work.Status) {
		work.Status.ResourceStatus.Manifests = nil
	}
	work.Spec.Workload.Manifests = append(reference.Manifests(), own...)
	metav1.SetMetaDataAnnotation(&work.ObjectMeta, annotationUnread, cause)
}

// waitingStatus reads as the hub's report of a Work that its agent has refused. The agent's own status would read as a
// failure of the manifests, once the Work no longer names pieces.
func waitingStatus(work *workv1.ManifestWork, report Report) workv1.ManifestWorkStatus {
	conditions := []metav1.Condition{
		{Type: workv1.WorkProgressing, Status: metav1.ConditionTrue, Reason: report.Reason, Message: report.Message, ObservedGeneration: work.Generation},
		{Type: workv1.WorkDegraded, Status: metav1.ConditionFalse, Reason: report.Reason, ObservedGeneration: work.Generation},
	}
	return workv1.ManifestWorkStatus{Conditions: conditions}
}

func (e *Expander) read(ctx context.Context, reference *pieces.Reference) (*pieces.Content, error) {
	if last, isKnown := e.contents.get(reference.Key()).(contentRead); isKnown && (last.err == nil || time.Since(last.at) < failureLifetime) {
		return last.content, last.err
	}
	content, err := pieces.Read(ctx, e.getPiece, reference)
	size := 0
	if err == nil {
		for _, raw := range content.Manifests {
			size += len(raw)
		}
	}
	if err == nil || pieces.IsLost(err) || apierrors.IsForbidden(err) {
		e.contents.add(reference.Key(), contentRead{content: content, err: err, at: time.Now()}, size)
	}
	return content, err
}

func (e *Expander) getPiece(ctx context.Context, name string) (*v1alpha1.ContentPiece, error) {
	if piece, isKnown := e.pieces.get(name).(*v1alpha1.ContentPiece); isKnown {
		return piece, nil
	}
	piece, err := e.get(ctx, name)
	if err == nil {
		// The hub replaces a damaged piece under the same name, so that must not be kept.
		_, err = pieces.Open(name, piece)
	}
	if err != nil {
		return nil, err
	}
	e.pieces.add(name, piece, len(piece.Data))
	return piece, nil
}

// Unread says that some objects are unknown. Its zero value says that none is.
type Unread struct {
	// Objects counts them.
	Objects int `json:"objects"`
	// Cause is such as "you may not get ContentPieces".
	Cause string `json:"cause"`
}

// Plus returns the sum of both, with the first cause.
func (u Unread) Plus(other Unread) Unread {
	if u.Cause == "" {
		return other
	}
	u.Objects += other.Objects
	return u
}

// ManifestsOf returns the manifests of a Work from an Expander, and says which are missing.
func ManifestsOf(work *workv1.ManifestWork) ([]workv1.Manifest, Unread) {
	reference, own := pieces.ReferenceOf(work)
	if reference == nil {
		return own, Unread{}
	}
	known := sets.New[ObjectKey]()
	for _, manifest := range own {
		known.Insert(KeyOf(IDOf(manifest)))
	}
	unread := Unread{Objects: max(reference.Objects-known.Len(), 1), Cause: work.Annotations[annotationUnread]}
	if unread.Cause == "" {
		unread.Cause = "their ContentPieces have not been read"
	}
	return own, unread
}

// sizedCache drops the entries that were used least recently, to stay within cacheBytes. It always keeps the newest.
type sizedCache struct {
	mu      sync.Mutex
	entries *lru.Cache
	bytes   int
}

type sizedEntry struct {
	value any
	bytes int
}

func newSizedCache() *sizedCache {
	c := &sizedCache{}
	c.entries = lru.NewWithEvictionFunc(0, func(_ lru.Key, entry any) { c.bytes -= entry.(sizedEntry).bytes })
	return c
}

// get returns nil if there is no such entry.
func (c *sizedCache) get(key string) any {
	if entry, isKnown := c.entries.Get(key); isKnown {
		return entry.(sizedEntry).value
	}
	return nil
}

func (c *sizedCache) add(key string, value any, bytes int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries.Remove(key)
	c.entries.Add(key, sizedEntry{value: value, bytes: bytes + entryBytes})
	c.bytes += bytes + entryBytes
	for c.bytes > cacheBytes && c.entries.Len() > 1 {
		c.entries.RemoveOldest()
	}
}
