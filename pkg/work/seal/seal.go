// Package seal encrypts the manifest of a Secret or another sensitive object so that only one member
// cluster can read it, and only under that kind, namespace and name.
//
// It uses HPKE (RFC 9180) with X25519, HKDF-SHA256 and AES-256-GCM. That hides the content,
// though not its size, and does not show who sealed it.
package seal

import (
	"bytes"
	"crypto/hmac"
	"crypto/hpke"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

// dataKey holds the ciphertext and names the format. It is in data because annotations are
// limited to 256 KiB. No API server accepts a key with a slash, so an agent that knows nothing
// of sealing cannot write the sealed form over a real Secret.
const dataKey = "nave.dev/sealed.v1"

const minDigestKey = 16

// ErrUnknownKey is wrapped by the error for a manifest whose key is not in the Keyring.
var ErrUnknownKey = errors.New("sealed to a key that this cluster does not have")

// Sealer seals objects for one cluster.
type Sealer struct {
	// Cluster is the name of the member cluster.
	Cluster string
	// Key is the key that the cluster publishes.
	Key *PublicKey
	// DigestKey is a secret of the sender's, of at least 16 random bytes. With another one
	// everything is sealed afresh, and opens to the same manifests.
	DigestKey []byte
}

// Seal returns the sealed form of obj, which is not changed. It must be a Secret with a namespace or have the
// annotation nave.dev/sensitive, and have a name. Only its identity, its nave.dev/ annotations, a Secret's type
// and a workload's replicas stay readable.
//
// previous is the object's last sealed form, or nil. Its ciphertext is used again if it is
// intact and holds the same content for the same key, so that sealing twice gives one result.
func (s Sealer) Seal(obj, previous *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	isSealable := redact.IsMarked(obj) || redact.IsSecret(obj) && obj.GetNamespace() != ""
	if !isSealable || obj.GetName() == "" {
		return nil, errors.New("only a Secret with a name and a namespace, or a sensitive object with a name, can be sealed")
	}
	if s.Key == nil || len(s.DigestKey) < minDigestKey {
		return nil, fmt.Errorf("sealing needs a public key, and a digest key of at least %d bytes", minDigestKey)
	}
	inner := obj.DeepCopy()
	annotations := takePolicy(inner)
	plaintext, err := pack(inner)
	if err != nil {
		return nil, fmt.Errorf("encoding the object: %w", err)
	}
	info := contextInfo(s.Cluster, obj)
	ciphertext := ciphertextOf(previous)
	if ciphertext == "" || previous.GetAnnotations()[v1alpha1.AnnotationSealedDigest] != s.digest(info, ciphertext, plaintext) {
		raw, err := hpke.Seal(s.Key.key, hpke.HKDFSHA256(), hpke.AES256GCM(), info, plaintext)
		if err != nil {
			return nil, fmt.Errorf("sealing to key %s: %w", s.Key.ID(), err)
		}
		ciphertext = base64.StdEncoding.EncodeToString(raw)
	}
	annotations[v1alpha1.AnnotationSealedKey] = s.Key.ID()
	annotations[v1alpha1.AnnotationSealedDigest] = s.digest(info, ciphertext, plaintext)
	return sealedForm(obj, ciphertext, annotations), nil
}

// sealedForm returns the manifest that stands for secret in a Work.
func sealedForm(secret *unstructured.Unstructured, ciphertext string, annotations map[string]string) *unstructured.Unstructured {
	if !redact.IsSecret(secret) {
		return sealedObjectForm(secret, ciphertext, annotations)
	}
	sealed := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "v1", "kind": "Secret", "data": map[string]any{dataKey: ciphertext},
	}}
	if kind, ok := secret.Object["type"].(string); ok {
		// Open Cluster Management's agent deletes a Secret whose type differs from its manifest's.
		sealed.Object["type"] = kind
	}
	sealed.SetNamespace(secret.GetNamespace())
	sealed.SetName(secret.GetName())
	sealed.SetAnnotations(annotations)
	return sealed
}

// digest covers the random ciphertext too, so equal content does not give equal digests.
func (s Sealer) digest(info []byte, ciphertext string, plaintext []byte) string {
	mac := hmac.New(sha256.New, s.DigestKey)
	fmt.Fprintf(mac, "%s\n%s\n%s\n%s", info, s.Key, ciphertext, plaintext)
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil)[:16])
}

// KeyID returns the ID of the key that opens obj, or "" if obj is not sealed.
func KeyID(obj *unstructured.Unstructured) string {
	if !redact.IsSensitive(obj) {
		return ""
	}
	return obj.GetAnnotations()[v1alpha1.AnnotationSealedKey]
}

// Open returns the manifest that was sealed for cluster, with the sealed form's nave.dev/
// annotations. A manifest that is not sealed is returned as it is.
func (r Keyring) Open(cluster string, manifest *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	id := KeyID(manifest)
	if id == "" {
		return manifest, nil
	}
	key := r[id]
	if key == nil {
		return nil, fmt.Errorf("%w: %q", ErrUnknownKey, id)
	}
	ciphertext, err := base64.StdEncoding.DecodeString(ciphertextOf(manifest))
	if err != nil || len(ciphertext) == 0 {
		return nil, errors.New("sealed in a format that this version cannot read")
	}
	plaintext, err := hpke.Open(key.key, hpke.HKDFSHA256(), hpke.AES256GCM(), contextInfo(cluster, manifest), ciphertext)
	if err != nil {
		return nil, fmt.Errorf("damaged, or sealed for another cluster, kind, namespace or name: %w", err)
	}
	opened, err := unpack(plaintext)
	if err != nil {
		return nil, err
	}
	// Anyone can seal, and authorisation goes by the sealed form's identity, so the content must have the same one.
	if !redact.IsSensitive(opened) || !bytes.Equal(contextInfo(cluster, opened), contextInfo(cluster, manifest)) {
		return nil, errPayload
	}
	if annotations := takePolicy(manifest.DeepCopy()); len(annotations) > 0 {
		maps.Copy(annotations, opened.GetAnnotations())
		opened.SetAnnotations(annotations)
	}
	return opened, nil
}

// contextInfo is the identity that a ciphertext is bound to.
func contextInfo(cluster string, obj *unstructured.Unstructured) []byte {
	info := fmt.Appendf(nil, "%s %q %q %q", dataKey, cluster, obj.GetNamespace(), obj.GetName())
	if redact.IsSecret(obj) {
		return info
	}
	return fmt.Appendf(info, " %q %q", obj.GetAPIVersion(), obj.GetKind())
}

func ciphertextOf(sealed *unstructured.Unstructured) string {
	if sealed == nil {
		return ""
	}
	return nested.String(sealed.Object, "data", dataKey)
}

// takePolicy removes the nave.dev/ annotations, and returns all but those of sealing. They
// travel outside, where the agent can read them even if it cannot open the object. The list of an object's
// secret fields stays inside, since it names keys.
func takePolicy(obj *unstructured.Unstructured) map[string]string {
	policy, rest := map[string]string{}, obj.GetAnnotations()
	for key, value := range rest {
		isMark := key == v1alpha1.AnnotationSensitive && !redact.IsSecret(obj)
		if strings.HasPrefix(key, "nave.dev/") && !isMark {
			policy[key] = value
			unstructured.RemoveNestedField(obj.Object, "metadata", "annotations", key)
		}
	}
	if len(policy) > 0 && len(policy) == len(rest) {
		obj.SetAnnotations(nil)
	}
	RestorePolicy(policy)
	delete(policy, v1alpha1.AnnotationSealedKey)
	delete(policy, v1alpha1.AnnotationSealedDigest)
	return policy
}
