package query

import (
	"bytes"
	"compress/gzip"
	"crypto/ecdh"
	"crypto/hpke"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// maxChangeBytes bounds a Change as JSON.
const maxChangeBytes = 16 << 20

var kem = hpke.DHKEM(ecdh.X25519())

// Change is the sealed part of a query. Everyone in the namespace can read the query, and only the hub agent this.
type Change struct {
	// MaskKey, for History and Revision, is the key of the answer's Masker.
	MaskKey []byte `json:"maskKey,omitempty"`
	// References, for Inputs, are those of the changed spec.
	References References `json:"references,omitzero"`
	// DryRun is for the subject of that name.
	DryRun DryRun `json:"dryRun,omitzero"`
}

// DryRun is what to try on which clusters.
type DryRun struct {
	// Manifests has each distinct one once, and Clusters the indexes of those for each cluster.
	Manifests []json.RawMessage `json:"manifests"`
	Clusters  map[string][]int  `json:"clusters"`
	// TimeoutSeconds is how long to wait for the members.
	TimeoutSeconds float64 `json:"timeoutSeconds"`
}

// Seal encrypts a change to a hub agent's public key. It opens only in a query with the same namespace, placement and subject.
func Seal(publicKey []byte, q *v1alpha1.TenantQuery, change *Change) ([]byte, error) {
	key, err := kem.NewPublicKey(publicKey)
	if err != nil {
		return nil, fmt.Errorf("reading the hub agent's key: %w", err)
	}
	plaintext, err := Encode(PageBytes, func(encoder *json.Encoder) error { return encoder.Encode(change) })
	if err != nil {
		return nil, fmt.Errorf("the change is %w", err)
	}
	return hpke.Seal(key, hpke.HKDFSHA256(), hpke.AES256GCM(), contextInfo(q), plaintext)
}

// Key opens what was sealed to it. It lives only in the hub agent's memory, so that nothing in a backup can be opened.
type Key struct{ private hpke.PrivateKey }

// NewKey returns a random key.
func NewKey() (Key, error) {
	private, err := kem.GenerateKey()
	return Key{private}, err
}

// Public returns the key that Seal takes.
func (k Key) Public() []byte { return k.private.PublicKey().Bytes() }

// Open returns a query's sealed part, or nil if it has none.
func (k Key) Open(q *v1alpha1.TenantQuery) (*Change, error) {
	if len(q.Spec.Sealed) == 0 {
		return nil, nil
	}
	plaintext, err := hpke.Open(k.private, hpke.HKDFSHA256(), hpke.AES256GCM(), contextInfo(q), q.Spec.Sealed)
	if err != nil {
		return nil, errors.New("spec.sealed is for another query, or for a hub agent that has since restarted")
	}
	change := &Change{}
	unpacked, err := gzip.NewReader(bytes.NewReader(plaintext))
	if err == nil {
		err = json.NewDecoder(io.LimitReader(unpacked, maxChangeBytes)).Decode(change)
	}
	if err != nil {
		// A decoder's error can quote the data.
		return nil, fmt.Errorf("spec.sealed does not hold a change of at most %d MiB", maxChangeBytes>>20)
	}
	return change, nil
}

func contextInfo(q *v1alpha1.TenantQuery) []byte {
	return fmt.Appendf(nil, "nave.dev/query.v1 %q %q %q", q.Namespace, q.Spec.Placement, q.Spec.Subject)
}
