package offlinecopy

import (
	"context"
	"crypto/rand"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

const (
	digestSecret  = "nave-member-digest"
	digestDataKey = "key"
)

// DigestKey returns the key for the digests of Secrets in inventories, making it on first use. Inline
// copies are encrypted with it, so call it before any other method.
func (s *Store) DigestKey(ctx context.Context) ([]byte, error) {
	secret, err := s.secrets.Get(ctx, digestSecret, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		secret, err = s.secrets.Create(ctx, &corev1.Secret{
			ObjectMeta: metav1.ObjectMeta{Name: digestSecret, Labels: map[string]string{v1alpha1.LabelInternal: "true"}},
			Data:       map[string][]byte{digestDataKey: []byte(rand.Text())},
		}, metav1.CreateOptions{})
	}
	if err != nil {
		return nil, fmt.Errorf("reading or creating the digest key in Secret %s/%s: %w", s.config.Namespace, digestSecret, err)
	}
	key := secret.Data[digestDataKey]
	if len(key) > 0 {
		s.cipher, err = newCipher(key)
	}
	return key, err
}
