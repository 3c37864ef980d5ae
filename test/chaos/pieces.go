package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/base32"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/runtime"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// pieceNameBytes is how much of a digest a piece's name has.
const pieceNameBytes = 16

func pieceName(digest []byte) string {
	return strings.ToLower(base32.StdEncoding.WithPadding(base32.NoPadding).EncodeToString(digest))
}

// textOf returns a piece's text, and whether that is the one which its name stands for.
func textOf(piece *v1alpha1.ContentPiece) (text []byte, isWhole bool) {
	reader, err := gzip.NewReader(bytes.NewReader(piece.Data))
	if err == nil {
		text, err = io.ReadAll(reader)
	}
	digest := sha256.Sum256(slices.Concat(piece.Salt, text))
	return text, err == nil && pieceName(digest[:pieceNameBytes]) == piece.Name
}

// A reference is the first manifest of a Work that names pieces.
type reference struct {
	Kind    string   `json:"kind"`
	Pieces  []string `json:"pieces"`
	Indexed bool     `json:"indexed"`
}

// referenceOf returns one without pieces if the Work has all its manifests.
func referenceOf(work *workv1.ManifestWork) (r reference) {
	if manifests := work.Spec.Workload.Manifests; len(manifests) == 0 || json.Unmarshal(manifests[0].Raw, &r) != nil || r.Kind != "SharedContent" {
		return reference{}
	}
	return r
}

// A pieceSet has whole pieces, by name.
type pieceSet map[string]*v1alpha1.ContentPiece

func (s pieceSet) join(names []string) (joined []byte, err error) {
	for _, name := range names {
		if s[name] == nil {
			return nil, fmt.Errorf("missing piece %s", name)
		}
		text, _ := textOf(s[name])
		joined = append(joined, text...)
	}
	return joined, nil
}

// textPieces returns the names of the pieces that hold a reference's text.
func (s pieceSet) textPieces(r reference) (names []string, err error) {
	if !r.Indexed {
		return r.Pieces, nil
	}
	index, err := s.join(r.Pieces)
	for digest := range slices.Chunk(index, pieceNameBytes) {
		names = append(names, pieceName(digest))
	}
	return names, err
}

// namedBy returns all that a reference names, as far as its index is known.
func (s pieceSet) namedBy(r reference) []string {
	names, _ := s.textPieces(r)
	return slices.Concat(r.Pieces, names)
}

// expand returns a Work with the manifests that it stands for.
func (s pieceSet) expand(work *workv1.ManifestWork) (*workv1.ManifestWork, error) {
	r := referenceOf(work)
	if len(r.Pieces) == 0 {
		return work, nil
	}
	names, err := s.textPieces(r)
	if err != nil {
		return work, err
	}
	text, err := s.join(names)
	if err != nil {
		return work, err
	}
	// The reference and the marker after it are no objects. An empty line stands for the Work's next own manifest.
	own, expanded := work.Spec.Workload.Manifests[2:], *work
	expanded.Spec.Workload.Manifests = nil
	for line := range bytes.Lines(text) {
		manifest := workv1.Manifest{RawExtension: runtime.RawExtension{Raw: bytes.TrimSpace(line)}}
		if len(manifest.Raw) == 0 && len(own) > 0 {
			manifest = own[0]
			own = own[1:]
		}
		expanded.Spec.Workload.Manifests = append(expanded.Spec.Workload.Manifests, manifest)
	}
	expanded.Spec.Workload.Manifests = append(expanded.Spec.Workload.Manifests, own...)
	return &expanded, nil
}

// A naming is a span in which a Work is known to have had a reference. Works and pieces are in one etcd, so their
// resource versions give the order of their changes, however late either watch is.
type naming struct {
	work        string
	reference   reference
	from, until int64
}

// A pieceDeletion is one that the hub has made.
type pieceDeletion struct {
	name    string
	version int64
}

func versionOf(o client.Object) int64 {
	version, _ := strconv.ParseInt(o.GetResourceVersion(), 10, 64) // These servers give etcd's revisions.
	return version
}

// observeNaming is called with the lock held.
func (c *checker) observeNaming(work *workv1.ManifestWork, gone, listed bool) {
	r, last := referenceOf(work), c.namings[work.UID]
	isSame := last != nil && slices.Equal(last.reference.Pieces, r.Pieces)
	// A list does not say when the Work changed.
	if last != nil && (isSame || !listed) {
		last.until = versionOf(work)
	}
	if last != nil && (gone || !isSame) {
		c.pastNamings = append(c.pastNamings, last)
		delete(c.namings, work.UID)
	}
	if len(r.Pieces) > 0 && !gone && !isSame {
		c.namings[work.UID] = &naming{work: work.Namespace + "/" + work.Name, reference: r, from: versionOf(work), until: versionOf(work)}
	}
}

func (c *checker) observePiece(piece *v1alpha1.ContentPiece, gone, listed bool) {
	text, isWhole := textOf(piece)
	c.mu.Lock()
	defer c.mu.Unlock()
	if containsSecret(string(text)) || bytes.Contains(text, []byte(`"kind":"Secret"`)) {
		c.record("Secret exposed", "in piece %s for %s", piece.Name, piece.Labels[v1alpha1.LabelContentFor])
	}
	if !isWhole {
		return
	}
	c.pieces[piece.Name] = piece
	if gone && !listed && !c.ownDeletions[piece.UID] {
		c.history.add(seen, "piece collected", "%s for %s", piece.Name, piece.Labels[v1alpha1.LabelContentFor])
		c.pieceDeletions = append(c.pieceDeletions, pieceDeletion{piece.Name, versionOf(piece)})
	}
}

// checkPieceDeletions must be called at rest, when the watch of Works has caught up with every deletion so far.
func (c *checker) checkPieceDeletions() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for i, n := range slices.AppendSeq(c.pastNamings, maps.Values(c.namings)) {
		names, isPast := c.pieces.namedBy(n.reference), i < len(c.pastNamings)
		for _, deletion := range c.pieceDeletions {
			if deletion.version > n.from && (!isPast || deletion.version < n.until) && slices.Contains(names, deletion.name) {
				c.record("piece deleted while named", "%s, by %s", deletion.name, n.work)
			}
		}
	}
	c.pastNamings = nil
	c.pieceDeletions = nil
}

// expand reads a Work with the pieces that have ever been seen. These are created first, but their watch may be behind.
func (c *checker) expand(ctx context.Context, work *workv1.ManifestWork) (*workv1.ManifestWork, error) {
	for deadline := time.Now().Add(10 * time.Second); ; {
		c.mu.Lock()
		expanded, err := c.pieces.expand(work)
		c.mu.Unlock()
		if err == nil || time.Now().After(deadline) || !sleep(ctx, 10*time.Millisecond) {
			return expanded, err
		}
	}
}

// losePiece deletes one of the hub's pieces, if the server is up, and may put a damaged one in its place.
func (r *run) losePiece(ctx context.Context, draw int, damage bool) {
	var list v1alpha1.ContentPieceList
	if r.hub.Client.List(ctx, &list) == nil && len(list.Items) > 0 {
		r.replacePiece(ctx, &list.Items[draw%len(list.Items)], damage)
	}
}

func (r *run) replacePiece(ctx context.Context, piece *v1alpha1.ContentPiece, damage bool) {
	r.checker.allowDeletion(piece.UID)
	if r.hub.Client.Delete(ctx, piece, client.Preconditions{UID: new(piece.UID)}) != nil {
		return
	}
	// The salt is changed, so that the data still unpacks and only its digest shows the damage.
	damaged := &v1alpha1.ContentPiece{Salt: make([]byte, len(piece.Salt)), Data: piece.Data}
	damaged.Name = piece.Name
	damaged.Labels = piece.Labels
	kind := deletedPiece
	// The hub may be the first to create it again.
	if damage && r.hub.Client.Create(ctx, damaged) == nil {
		kind = damagedPiece
	}
	r.history.add(fault, kind, "%s for %s", piece.Name, piece.Labels[v1alpha1.LabelContentFor])
}
