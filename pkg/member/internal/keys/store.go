package keys

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/seal"
)

// The Secret holds each private key as "<ID>.x25519", and the newest one's ID as "current".
const (
	secretName   = "nave-sealing-keys"
	keySuffix    = ".x25519"
	currentEntry = "current"
)

// syncSecret brings the Secret up to date. Keys are used and published only as the watch shows
// them, so none is handed out before it is safely stored.
func (r *Ring) syncSecret(ctx context.Context) error {
	if !r.secret.HasSynced() {
		return nil
	}
	secret := cmp.Or(r.secret.Get(r.config.Namespace, secretName).DeepCopy(), &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: secretName}})
	stored := parseKeys(secret)
	current := stored[string(secret.Data[currentEntry])]
	if current != nil {
		r.setKeys(stored, current.Public())
	}
	if current == nil || metav1.HasAnnotation(secret.ObjectMeta, v1alpha1.AnnotationRotate) {
		if err := r.rotate(secret); err != nil {
			return err
		}
	} else if !r.dropUnusedKeys(secret, stored, current.Public()) && metav1.HasLabel(secret.ObjectMeta, v1alpha1.LabelInternal) {
		return nil
	}
	metav1.SetMetaDataLabel(&secret.ObjectMeta, v1alpha1.LabelInternal, "true")
	var err error
	if secret.ResourceVersion == "" {
		_, err = r.secrets.Create(ctx, secret, metav1.CreateOptions{})
	} else {
		_, err = r.secrets.Update(ctx, secret, metav1.UpdateOptions{})
	}
	if err != nil {
		return fmt.Errorf("writing Secret %s/%s: %w", r.config.Namespace, secretName, err)
	}
	return nil
}

// parseKeys skips entries that it cannot read. They may be a later version's, and stay in the Secret.
func parseKeys(secret *corev1.Secret) seal.Keyring {
	keys := seal.Keyring{}
	for entry, raw := range secret.Data {
		if id, ok := strings.CutSuffix(entry, keySuffix); ok {
			if key, err := seal.ParsePrivateKey(raw); err == nil && key.Public().ID() == id {
				keys[id] = key
			}
		}
	}
	return keys
}

func (r *Ring) setKeys(keys seal.Keyring, current *seal.PublicKey) {
	r.mu.Lock()
	same := maps.EqualFunc(r.keys, keys, func(_, _ *seal.PrivateKey) bool { return true })
	r.keys = keys
	r.current = current
	r.mu.Unlock()
	r.markAttempted()
	r.tasks.Add(taskPublish)
	if !same && r.config.Changed != nil {
		r.config.Changed()
	}
}

// rotate adds a new current key. It also writes back the keys in memory, which Works still
// need if the Secret was deleted.
func (r *Ring) rotate(secret *corev1.Secret) error {
	fresh, err := seal.GenerateKey()
	if err != nil {
		return err
	}
	keys := seal.Keyring{fresh.Public().ID(): fresh}
	r.mu.Lock()
	maps.Copy(keys, r.keys)
	r.mu.Unlock()
	if secret.Data == nil {
		secret.Data = map[string][]byte{}
	}
	for id, key := range keys {
		if secret.Data[id+keySuffix], err = key.Bytes(); err != nil {
			return fmt.Errorf("encoding key %s: %w", id, err)
		}
	}
	secret.Data[currentEntry] = []byte(fresh.Public().ID())
	delete(secret.Annotations, v1alpha1.AnnotationRotate)
	return nil
}

// dropUnusedKeys removes the old keys that no Work needs, and reports whether there were any.
// Until the hub shows the current key, it may yet seal to an old one.
func (r *Ring) dropUnusedKeys(secret *corev1.Secret, stored seal.Keyring, current *seal.PublicKey) bool {
	if len(stored) == 1 || r.config.InUse == nil || !isPublished(r.config.Cluster.Get(), current) {
		return false
	}
	inUse, known := r.config.InUse()
	before := len(secret.Data)
	for id := range stored {
		if known && id != current.ID() && !inUse.Has(id) {
			delete(secret.Data, id+keySuffix)
		}
	}
	return len(secret.Data) < before
}
