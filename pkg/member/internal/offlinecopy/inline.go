package offlinecopy

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"slices"
	"strings"

	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

const (
	// maxInlineBytes bounds an inline copy, which is sent with each write of its inventory and stays in memory.
	maxInlineBytes = 16 << 10
	// maxInlineManifestBytes spares compressing a Work twice that would hardly fit.
	maxInlineManifestBytes = 16 * maxInlineBytes
)

// Inventories hold the inline copies: small ones, which cost no write of their own.
//
// An inline copy is its version, a space, and its data encrypted and in base64. More people may read or write
// an AppliedManifestWork than the agent's Secrets, and they must not learn or choose what the agent applies.
type Inventories interface {
	// Works returns the names of the Works that have an inventory.
	Works() []string
	// Copy returns a Work's inline copy, or "".
	Copy(workName string) string
}

var errNoKey = errors.New("the agent has no digest key")

func newCipher(digestKey []byte) (cipher.AEAD, error) {
	key, err := hkdf.Key(sha256.New, digestKey, nil, "offline copy", 32)
	if err != nil {
		return nil, err
	}
	block, err := aes.NewCipher(key)
	if err != nil {
		return nil, err
	}
	return cipher.NewGCMWithRandomNonce(block)
}

// Inline returns the inline copy that a Work's inventory is to hold, or "" for none. Call Put once that is stored.
func (s *Store) Inline(work *workv1.ManifestWork, pieces []*v1alpha1.ContentPiece) string {
	version := versionOf(work)
	present := s.config.Inventories.Copy(work.Name)
	if s.isInlineOf(present, version) {
		return present
	}
	name := s.secretName(work.Name)
	s.mu.Lock()
	isInSecret := s.stored[name].version == version
	isQueued := s.desired[name].version == version
	s.mu.Unlock()
	if isInSecret {
		return ""
	}
	if c := (content{work: work, pieces: pieces}); !isQueued && s.cipher != nil && c.mayBeInline() {
		if data, err := c.encode(); err == nil && len(data) <= maxInlineBytes {
			return version + " " + base64.StdEncoding.EncodeToString(s.cipher.Seal(nil, nil, data, []byte(version)))
		}
	}
	// The earlier copy stays until the Secrets are written.
	return present
}

func (c content) mayBeInline() bool {
	manifests := c.work.Spec.Workload.Manifests
	var manifestBytes, pieceBytes int
	for _, manifest := range manifests {
		manifestBytes += len(manifest.Raw)
	}
	for _, piece := range c.pieces {
		pieceBytes += len(piece.Data)
	}
	return manifestBytes <= maxInlineManifestBytes && pieceBytes <= maxInlineBytes && !slices.ContainsFunc(manifests, mayHoldSecret)
}

// mayHoldSecret searches the text, so that it also finds a Secret inside a list or another object.
func mayHoldSecret(manifest workv1.Manifest) bool {
	return bytes.Contains(manifest.Raw, []byte(`"Secret`)) || bytes.Contains(manifest.Raw, []byte(v1alpha1.AnnotationSensitive))
}

// isInlineOf is false for a copy that is damaged, or was encrypted with a key that has been lost.
func (s *Store) isInlineOf(inline, version string) bool {
	if !strings.HasPrefix(inline, version+" ") {
		return false
	}
	_, err := s.decrypt(inline)
	return err == nil
}

func (s *Store) decrypt(inline string) ([]byte, error) {
	if s.cipher == nil {
		return nil, errNoKey
	}
	version, encoded, _ := strings.Cut(inline, " ")
	data, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		return nil, err
	}
	return s.cipher.Open(data[:0], nil, data, []byte(version))
}
