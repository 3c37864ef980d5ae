package revision

import (
	"bytes"
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const typeBackup corev1.SecretType = "nave.dev/rollout.v1"

const backupKey = "rollout.json"

// BackupStore keeps the state of a placement's rollout in one Secret, which is backed up and deleted with its
// revisions. Like a Store it reads once, and is not safe for concurrent use.
type BackupStore struct {
	// Reader has no cache.
	Reader    client.Reader
	Writer    client.Writer
	Namespace string
	Owner     works.Owner

	// stored has no resourceVersion if there is no Secret, and is nil if that is not known.
	stored *corev1.Secret
}

// Load returns what was last saved, or nil.
func (s *BackupStore) Load(ctx context.Context) ([]byte, error) {
	if s.stored == nil {
		secret := &corev1.Secret{}
		key := client.ObjectKey{Namespace: s.Namespace, Name: secretName(s.Owner, "rollout")}
		if err := s.Reader.Get(ctx, key, secret); apierrors.IsNotFound(err) {
			labels := map[string]string{v1alpha1.LabelInternal: "true", LabelOwner: s.Owner.Prefix()}
			secret = &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name, Labels: labels}, Type: typeBackup}
		} else if err != nil {
			return nil, fmt.Errorf("reading Secret %s: %w", key, err)
		}
		s.stored = secret
	}
	return s.stored.Data[backupKey], nil
}

// Save stores data, unless it is stored. With nil it changes only a Secret that it has read or written.
func (s *BackupStore) Save(ctx context.Context, data []byte) error {
	if data == nil && s.stored == nil {
		return nil
	}
	if stored, err := s.Load(ctx); err != nil || bytes.Equal(stored, data) {
		return err
	}
	secret := s.stored
	secret.Data = map[string][]byte{backupKey: data}
	var err error
	if secret.ResourceVersion == "" {
		err = s.Writer.Create(ctx, secret)
	} else {
		err = s.Writer.Update(ctx, secret)
	}
	if err != nil {
		s.stored = nil
		return fmt.Errorf("storing the state of the rollout in Secret %s/%s: %w", secret.Namespace, secret.Name, err)
	}
	return nil
}
