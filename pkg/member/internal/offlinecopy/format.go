package offlinecopy

import (
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/gzipjson"
)

// content is a Work as the hub has it, and the pieces that it names.
type content struct {
	work   *workv1.ManifestWork
	pieces []*v1alpha1.ContentPiece
}

// storedCopy is stored as gzipped JSON. It also decodes as a ManifestWork.
type storedCopy struct {
	Metadata metav1.ObjectMeta       `json:"metadata"`
	Spec     workv1.ManifestWorkSpec `json:"spec"`
	Pieces   []storedPiece           `json:"pieces,omitempty"`
}

type storedPiece struct {
	Name string `json:"name"`
	Salt []byte `json:"salt"`
	Data []byte `json:"data"`
}

// versionOf says which state of a Work is copied. The pieces follow from it, since their names are in the spec.
func versionOf(work *workv1.ManifestWork) string {
	return fmt.Sprintf("%s/%s/%d", work.Name, work.UID, work.Generation)
}

func (c content) encode() ([]byte, error) {
	stored := storedCopy{Metadata: c.work.ObjectMeta, Spec: c.work.Spec}
	for _, piece := range c.pieces {
		stored.Pieces = append(stored.Pieces, storedPiece{Name: piece.Name, Salt: piece.Salt, Data: piece.Data})
	}
	return gzipjson.Marshal(stored)
}

func decodeWork(data []byte) (*workv1.ManifestWork, error) {
	work := &workv1.ManifestWork{}
	return work, gzipjson.Unmarshal(data, work)
}

// decodePieces adds a copy's pieces to a map.
func decodePieces(data []byte, pieces map[string]*v1alpha1.ContentPiece) error {
	var stored struct {
		Pieces []storedPiece `json:"pieces"`
	}
	if err := gzipjson.Unmarshal(data, &stored); err != nil {
		return err
	}
	for _, piece := range stored.Pieces {
		pieces[piece.Name] = &v1alpha1.ContentPiece{ObjectMeta: metav1.ObjectMeta{Name: piece.Name}, Salt: piece.Salt, Data: piece.Data}
	}
	return nil
}
