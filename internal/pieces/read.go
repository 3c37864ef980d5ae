package pieces

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/client-go/rest"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// Resource is that of ContentPieces.
var Resource = v1alpha1.GroupVersion.WithResource("contentpieces")

const (
	concurrentReads = 8
	// maxPieces and maxTextBytes are above what the hub writes, and bound what a made-up reference can cost.
	maxPieces    = 256
	maxTextBytes = 16 << 20
)

// Getter returns a piece, which it need not check. It is called concurrently.
type Getter func(ctx context.Context, name string) (*v1alpha1.ContentPiece, error)

// FromHub returns a Getter that asks an API server. The client may be that of any API group.
func FromHub(client rest.Interface) Getter {
	return func(ctx context.Context, name string) (*v1alpha1.ContentPiece, error) {
		result := client.Get().AbsPath("/apis", Resource.Group, Resource.Version, Resource.Resource, name).SetHeader("Accept", "application/json").Do(ctx)
		if err := result.Error(); err != nil {
			return nil, fmt.Errorf("reading ContentPiece %s: %w", name, err)
		}
		data, _ := result.Raw() // Its error is the one above.
		piece := &v1alpha1.ContentPiece{}
		if utiljson.Unmarshal(data, piece) != nil {
			return nil, fmt.Errorf("ContentPiece %s: %w", name, ErrDamaged)
		}
		return piece, nil
	}
}

// IsLost reports whether an error of Read means that a piece is missing or damaged, rather than out of reach.
func IsLost(err error) bool { return apierrors.IsNotFound(err) || errors.Is(err, ErrDamaged) }

// Content is what a reference stands for. Works with the same reference can share it.
type Content struct {
	// Manifests has nil in the place of each that stays in the Work.
	Manifests [][]byte
	// Pieces are the names of all that were read, with any index.
	Pieces []string
}

// Read gets and checks a reference's pieces.
func Read(ctx context.Context, get Getter, reference *Reference) (*Content, error) {
	content := &Content{Pieces: slices.Clone(reference.Pieces)}
	text, err := readText(ctx, get, reference.Pieces)
	if err == nil && reference.IsIndexed {
		var names []string
		for name := range slices.Chunk(text[:min(len(text), (maxPieces+1)*nameBytes)], nameBytes) {
			names = append(names, nameEncoding.EncodeToString(name))
		}
		content.Pieces = append(content.Pieces, names...)
		text, err = readText(ctx, get, names)
	}
	if err != nil {
		return nil, err
	}
	for line := range bytes.Lines(text) {
		if line = bytes.TrimSuffix(line, []byte("\n")); len(line) == 0 {
			line = nil
		}
		content.Manifests = append(content.Manifests, slices.Clip(line))
	}
	return content, nil
}

var errBadReference = fmt.Errorf("the Work's reference to its content: %w", ErrDamaged)

func readText(ctx context.Context, get Getter, names []string) ([]byte, error) {
	isMalformed := func(name string) bool {
		decoded, err := nameEncoding.DecodeString(name)
		return err != nil || len(decoded) != nameBytes || len(name) != nameEncoding.EncodedLen(nameBytes)
	}
	if len(names) == 0 || len(names) > maxPieces || slices.ContainsFunc(names, isMalformed) {
		return nil, errBadReference
	}
	var text []byte
	for batch := range slices.Chunk(names, concurrentReads) {
		// No read is cancelled for another's failure, so that a Getter which keeps pieces has all that there are.
		var reads errgroup.Group
		texts := make([][]byte, len(batch))
		for i, name := range batch {
			reads.Go(func() error {
				piece, err := get(ctx, name)
				if err == nil {
					texts[i], err = Open(name, piece)
				}
				return err
			})
		}
		if err := reads.Wait(); err != nil {
			return nil, err
		}
		if text = append(text, bytes.Join(texts, nil)...); len(text) > maxTextBytes {
			return nil, errBadReference
		}
	}
	// The manifests keep this array alive, so it should have no room to spare.
	return bytes.Clone(text), nil
}

// Merge returns all of a Work's manifests, given those that it holds itself.
func (c *Content) Merge(own []workv1.Manifest) ([]workv1.Manifest, error) {
	all := make([]workv1.Manifest, 0, len(c.Manifests))
	for _, raw := range c.Manifests {
		switch {
		case raw != nil:
			all = append(all, manifestOf(raw))
		case len(own) == 0:
			return nil, errBadReference
		default:
			all = append(all, own[0])
			own = own[1:]
		}
	}
	if len(own) > 0 {
		return nil, errBadReference
	}
	return all, nil
}

// Expand returns a Work with all its manifests. The result shares everything else with the Work, and is
// that Work if it names no pieces.
func Expand(ctx context.Context, get Getter, work *workv1.ManifestWork) (*workv1.ManifestWork, error) {
	reference, own := ReferenceOf(work)
	if reference == nil {
		return work, nil
	}
	content, err := Read(ctx, get, reference)
	if err != nil {
		return nil, err
	}
	expanded := *work
	if expanded.Spec.Workload.Manifests, err = content.Merge(own); err != nil {
		return nil, err
	}
	return &expanded, nil
}
