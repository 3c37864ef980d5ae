package helmrelease

import (
	"context"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
)

// ownerRetired takes the place of Helm in the label "owner" of a copy.
const ownerRetired = "nave"

// RetiredName returns the name of the Secret that holds a version once it is retired. It differs for
// a later release of the same name.
func (v Version) RetiredName(release Name) string {
	return fmt.Sprintf("nave.retired.%.8s.%s.v%d", v.uid, release.Name, v.Number)
}

// Retire moves a release's versions to Secrets that Helm does not see. It fails if one is no longer as in history.
// Each is copied before any is deleted, and the newest goes last, so a later call can finish one that was interrupted.
func (s Store) Retire(ctx context.Context, release Name, history History) error {
	for _, version := range history {
		if err := s.copyVersion(ctx, release, version); err != nil {
			return fmt.Errorf("copying Secret %s: %w", version.Secret, err)
		}
	}
	// Helm starts an operation by adding a version, and needs the others until it ends.
	now, err := s.History(ctx, release)
	if err != nil {
		return err
	}
	if !slices.Equal(now, history) {
		return fmt.Errorf("the record of %s has changed while it was being copied", release)
	}
	for _, version := range history {
		unchanged := &metav1.Preconditions{UID: &version.uid, ResourceVersion: &version.resourceVersion}
		err := s.secrets.Secrets(release.Namespace).Delete(ctx, version.Secret, metav1.DeleteOptions{Preconditions: unchanged})
		if err != nil && !apierrors.IsNotFound(err) {
			return fmt.Errorf("deleting Secret %s: %w", version.Secret, err)
		}
	}
	return nil
}

func (s Store) copyVersion(ctx context.Context, release Name, version Version) error {
	secrets := s.secrets.Secrets(release.Namespace)
	original, err := secrets.Get(ctx, version.Secret, metav1.GetOptions{})
	if err != nil {
		return err
	}
	retired := &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Name: version.RetiredName(release), Labels: labels.Merge(original.Labels, labels.Set{labelOwner: ownerRetired})},
		Type:       original.Type, Data: original.Data,
	}
	if _, err = secrets.Create(ctx, retired, metav1.CreateOptions{}); !apierrors.IsAlreadyExists(err) {
		return err
	}
	// An earlier call made the copy, and Helm may have changed the version since.
	earlier, err := secrets.Get(ctx, retired.Name, metav1.GetOptions{})
	if err != nil || maps.Equal(earlier.Labels, retired.Labels) && maps.EqualFunc(earlier.Data, retired.Data, slices.Equal) {
		return err
	}
	retired.ResourceVersion = earlier.ResourceVersion
	_, err = secrets.Update(ctx, retired, metav1.UpdateOptions{})
	return err
}
