package checkrunner

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/gzipjson"
	"github.com/nave-fleet/nave/pkg/hub/checks"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	secretType corev1.SecretType = "nave.dev/checks.v1"

	dataKey = "results.json.gz"
	// maxDecodedBytes is above what the results in one Secret can come to.
	maxDecodedBytes = 128 << 20
)

// SecretStore keeps one placement's results in a Secret, which is backed up and deleted with its revisions.
// Without results there is no Secret.
type SecretStore struct {
	// Reader has no cache.
	Reader    client.Reader
	Writer    client.Writer
	Namespace string
	Owner     works.Owner

	// resourceVersion is "" if there is no Secret. It is out of date after a save has failed.
	resourceVersion string
	isOutOfDate     bool
}

func (s *SecretStore) key() client.ObjectKey {
	return client.ObjectKey{Namespace: s.Namespace, Name: "nave-" + s.Owner.Prefix() + "-checks"}
}

// Load returns what was last saved. A damaged Secret has no results, so that the checks run again.
func (s *SecretStore) Load(ctx context.Context) (checks.Results, error) {
	secret, err := s.read(ctx)
	if err != nil {
		return nil, fmt.Errorf("reading the results of checks in Secret %s: %w", s.key(), err)
	}
	if s.resourceVersion == "" {
		return nil, nil
	}
	results, err := decode(secret.Data[dataKey])
	if err != nil {
		log.FromContext(ctx).Error(err, "Skipping the damaged results of checks", "secret", s.key())
		return nil, nil
	}
	return results, nil
}

func (s *SecretStore) read(ctx context.Context) (*corev1.Secret, error) {
	secret := &corev1.Secret{}
	if err := s.Reader.Get(ctx, s.key(), secret); client.IgnoreNotFound(err) != nil {
		return nil, err
	}
	s.resourceVersion = secret.ResourceVersion
	return secret, nil
}

// Save replaces the results. It needs Load to have succeeded.
func (s *SecretStore) Save(ctx context.Context, results checks.Results) error {
	err := s.save(ctx, results)
	if s.isOutOfDate = err != nil; err != nil {
		return fmt.Errorf("storing the results of checks in Secret %s: %w", s.key(), err)
	}
	return nil
}

func (s *SecretStore) save(ctx context.Context, results checks.Results) error {
	labels := map[string]string{v1alpha1.LabelInternal: "true", revision.LabelOwner: s.Owner.Prefix()}
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: s.Namespace, Name: s.key().Name, Labels: labels}, Type: secretType}
	if len(results) == 0 {
		s.resourceVersion = ""
		return client.IgnoreNotFound(s.Writer.Delete(ctx, secret))
	}
	data, err := encodeToFit(results)
	if err == nil && s.isOutOfDate {
		_, err = s.read(ctx)
	}
	if err != nil {
		return err
	}
	secret.Data = map[string][]byte{dataKey: data}
	if secret.ResourceVersion = s.resourceVersion; s.resourceVersion != "" {
		err = s.Writer.Update(ctx, secret)
	}
	if s.resourceVersion == "" || apierrors.IsNotFound(err) {
		secret.ResourceVersion = ""
		err = s.Writer.Create(ctx, secret)
	}
	s.resourceVersion = secret.ResourceVersion
	return err
}

// encodeToFit leaves out what only explains a verdict, if the Secret has no room for it.
func encodeToFit(results checks.Results) ([]byte, error) {
	data, err := gzipjson.Marshal(results)
	if err != nil || len(data) <= corev1.MaxSecretSize {
		return data, err
	}
	brief := make(checks.Results, len(results))
	for key, result := range results {
		if result.IsDecided() {
			result = checks.Result{ID: result.ID, State: result.State, Retry: result.Retry, IsRestored: result.IsRestored}
		}
		if result.HasFailed() {
			result.Message = "there were too many results to store the cause"
		}
		brief[key] = result
	}
	if data, err = gzipjson.Marshal(brief); err == nil && len(data) > corev1.MaxSecretSize {
		return nil, fmt.Errorf("%d results are more than it holds: give the stage fewer checks, or split it", len(results))
	}
	return data, err
}

func decode(data []byte) (results checks.Results, err error) {
	err = gzipjson.UnmarshalUpTo(maxDecodedBytes, data, &results)
	return results, err
}
