// Package pieces is the format in which the hub stores manifests once for many Works.
//
// A Work's manifests become one text, a manifest on each line, with an empty line for each that stays in the
// Work. [Cut] cuts that text where its content says, so that an edit changes only the pieces around it. The
// Work has a [Reference] in place of those manifests, and [Expand] puts them back.
package pieces

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"fmt"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/gzipjson"
)

const (
	nameBytes = 16
	saltBytes = 16
	// maxPieceBytes is above the largest that Cut makes, and bounds what a damaged piece can unpack to.
	maxPieceBytes = 512 << 10
)

// ErrDamaged means that a piece, or a Work's reference to pieces, is not what the hub wrote.
var ErrDamaged = errors.New("it is damaged")

var nameEncoding = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

// Piece is a ContentPiece before it is compressed.
type Piece struct {
	Name       string
	salt, text []byte
}

// newPiece names a piece so that a reader can check it without the key, and nobody can guess the name without the key.
func newPiece(key, text []byte) Piece {
	mac := hmac.New(sha256.New, key)
	mac.Write(text)
	salt := mac.Sum(nil)[:saltBytes]
	return Piece{Name: nameOf(salt, text), salt: salt, text: text}
}

func nameOf(salt, text []byte) string {
	sum := sha256.Sum256(slices.Concat(salt, text))
	return nameEncoding.EncodeToString(sum[:nameBytes])
}

// Object returns the piece as it is stored.
func (p Piece) Object() (*v1alpha1.ContentPiece, error) {
	data, err := gzipjson.Compress(p.text)
	object := &v1alpha1.ContentPiece{Salt: p.salt, Data: data}
	object.APIVersion = v1alpha1.GroupVersion.String()
	object.Kind = v1alpha1.KindContentPiece
	object.Name = p.Name
	return object, err
}

// Open returns the text of the piece that was asked for by a name, or ErrDamaged.
func Open(name string, piece *v1alpha1.ContentPiece) ([]byte, error) {
	text, err := gzipjson.Decompress(maxPieceBytes, piece.Data)
	if err != nil || len(piece.Salt) != saltBytes || nameOf(piece.Salt, text) != name {
		return nil, fmt.Errorf("ContentPiece %s: %w", name, ErrDamaged)
	}
	return text, nil
}
