package apply

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/files"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	// abandonedAfter is the age past which unused files are no longer another apply's upload.
	abandonedAfter = time.Hour
	// cleanUpLimit bounds the clean-up after an interruption.
	cleanUpLimit = 10 * time.Second
)

// store uploads the files, and only then writes the placement that names them.
func store(ctx context.Context, s *session.Session, change *files.Change) (v1alpha1.Placement, error) {
	hub, err := s.Client()
	if err != nil {
		return nil, err
	}
	var uploads []v1alpha1.FileSource
	if len(change.Secrets) > 0 {
		uploads = change.Placement.GetSpec().ManifestsFrom
	}
	for _, secret := range change.Secrets {
		if err := hub.Create(ctx, secret); err != nil {
			discard(ctx, s, change.Owner, uploads)
			return nil, fmt.Errorf("storing the files: %w", err)
		}
	}
	placement, err := write(ctx, hub, change)
	if err != nil {
		// Without a refusal, the write may have happened.
		if status, ok := errors.AsType[*apierrors.StatusError](err); ok && status.Status().Code < 500 {
			discard(ctx, s, change.Owner, uploads)
		}
		return nil, fmt.Errorf("writing %s %s: %w", change.Owner.Kind, change.Owner, err)
	}
	var before []v1alpha1.FileSource
	if change.Current != nil {
		before = change.Current.GetSpec().ManifestsFrom
	}
	sweep(ctx, s, change.Owner, before, placement.GetSpec().ManifestsFrom)
	return placement, nil
}

// write fails if anyone has changed the spec since it was read. The hub's own writes, of the
// status and its finalizer, do not count.
func write(ctx context.Context, hub client.Client, change *files.Change) (v1alpha1.Placement, error) {
	if change.Current == nil {
		err := hub.Create(ctx, change.Placement)
		if apierrors.IsAlreadyExists(err) {
			err = failure.New("%w", err).Then("Someone created it at the same time. Run the command again to replace their files.")
		}
		return change.Placement, err
	}
	// A patch, unlike an update, keeps the fields that only a newer hub knows.
	placement, base := change.Placement, change.Current.DeepCopyObject().(v1alpha1.Placement)
	return placement, retry.OnError(retry.DefaultBackoff, func(err error) bool {
		latest := v1alpha1.NewPlacement(change.Owner.Namespace, change.Owner.Name)
		if !apierrors.IsConflict(err) || hub.Get(ctx, client.ObjectKeyFromObject(latest), latest) != nil {
			return false
		}
		base.SetResourceVersion(latest.GetResourceVersion())
		return latest.GetUID() == base.GetUID() && latest.GetGeneration() == base.GetGeneration()
	}, func() error {
		return hub.Patch(ctx, placement, client.MergeFromWithOptions(base, client.MergeFromWithOptimisticLock{}))
	})
}

// discard deletes the uploads of an apply that failed.
func discard(ctx context.Context, s *session.Session, owner works.Owner, uploads []v1alpha1.FileSource) {
	if len(uploads) > 0 {
		deleteStored(ctx, s, owner, func(secret *metav1.PartialObjectMetadata) bool { return names(uploads, secret) })
	}
}

// sweep deletes the stored files that a placement no longer uses, and those that a killed apply left.
func sweep(ctx context.Context, s *session.Session, owner works.Owner, before, now []v1alpha1.FileSource) {
	if !slices.Equal(before, now) {
		deleteStored(ctx, s, owner, func(secret *metav1.PartialObjectMetadata) bool {
			return !names(now, secret) && (names(before, secret) || time.Since(secret.CreationTimestamp.Time) > abandonedAfter)
		})
	}
}

func names(sources []v1alpha1.FileSource, secret metav1.Object) bool {
	return slices.Contains(sources, v1alpha1.FileSource{Kind: "Secret", Namespace: secret.GetNamespace(), Name: secret.GetName()})
}

// deleteStored deletes some of the Secrets that apply made for a placement. Failing to is only a warning.
func deleteStored(ctx context.Context, s *session.Session, owner works.Owner, unwanted func(*metav1.PartialObjectMetadata) bool) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), cleanUpLimit)
	defer cancel()
	list := &metav1.PartialObjectMetadataList{}
	list.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind("SecretList"))
	hub, err := s.Client()
	if err == nil {
		err = hub.List(ctx, list, client.InNamespace(s.Home(owner)),
			client.MatchingLabels{v1alpha1.LabelFilesOf: owner.Label()}, client.MatchingFields{"type": v1alpha1.SecretTypeFiles})
	}
	for _, item := range list.Items {
		if unwanted(&item) {
			secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: item.Namespace, Name: item.Name}}
			err = cmp.Or(err, client.IgnoreNotFound(hub.Delete(ctx, secret)))
		}
	}
	if err != nil {
		terminal.New(s.ErrOut).Warnf("Unused files may be left in Secrets labelled %s=%s: %s",
			v1alpha1.LabelFilesOf, owner.Label(), err)
	}
}

// resourceName names a placement as kubectl does.
func resourceName(owner works.Owner) string {
	return strings.ToLower(owner.Kind) + "." + v1alpha1.GroupVersion.Group + "/" + owner.Name
}
