package apply

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/prunereport"
	"github.com/nave-fleet/nave/pkg/cli/internal/files"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	// abandonedAfter is the age after which unreferenced files cannot belong to an apply that is still running.
	abandonedAfter = time.Hour
	// cleanUpTimeout bounds a clean-up, which goes on after an interruption.
	cleanUpTimeout = 10 * time.Second
)

// deleteUploads deletes the Secrets of a failed apply. Their names are new, so nothing references them.
func deleteUploads(ctx context.Context, s *session.Session, owner works.Owner, uploads []*corev1.Secret) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), cleanUpTimeout)
	defer cancel()
	hub, err := s.Client()
	for i := 0; err == nil && i < len(uploads); i++ {
		err = client.IgnoreNotFound(hub.Delete(ctx, uploads[i]))
	}
	warnOfLeftovers(s, owner, err)
}

// cleanUpFiles deletes the stored files that a placement referenced before it was changed or deleted,
// and those left by an interrupted apply, unless a placement still references them. The placements in
// orphaned count as references even if they are gone. A failure is only a warning.
func cleanUpFiles(ctx context.Context, s *session.Session, before v1alpha1.Placement, orphaned ...v1alpha1.Placement) prunereport.Report {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), cleanUpTimeout)
	defer cancel()
	report, err := deleteUnreferenced(ctx, s, before, orphaned)
	warnOfLeftovers(s, works.OwnerOf(before), err)
	return report
}

func warnOfLeftovers(s *session.Session, owner works.Owner, err error) {
	if err != nil {
		terminal.New(s.ErrOut).Warnf("Unused files may be left in Secrets labelled %s=%s: %s", v1alpha1.LabelFilesOf, owner.Label(), err)
	}
}

func deleteUnreferenced(ctx context.Context, s *session.Session, before v1alpha1.Placement, orphaned []v1alpha1.Placement) (report prunereport.Report, err error) {
	hub, err := s.Client()
	if err != nil {
		return report, err
	}
	owner := works.OwnerOf(before)
	stored, err := listFileSecrets(ctx, hub, s.NamespaceFor(owner))
	if err != nil {
		return report, err
	}
	referenced := referencedSecrets(s, before)
	stored = slices.DeleteFunc(stored, func(secret metav1.PartialObjectMetadata) bool {
		abandoned := secret.Labels[v1alpha1.LabelFilesOf] == owner.Label() && time.Since(secret.CreationTimestamp.Time) > abandonedAfter
		return !abandoned && !slices.Contains(referenced, client.ObjectKeyFromObject(&secret))
	})
	if len(stored) == 0 {
		return report, nil
	}
	placements, err := listPlacementsWithAccess(ctx, s, owner)
	if err != nil {
		return report, err
	}
	users := placementsBySecret(s, slices.Concat(placements, orphaned))
	for _, item := range stored {
		key := client.ObjectKeyFromObject(&item)
		if names := users[key]; len(names) > 0 {
			report.Kept = append(report.Kept, prunereport.Object{Name: secretTitle(key), Reason: "it is named by " + terminal.Some(names)})
			continue
		}
		secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name}}
		if err := hub.Delete(ctx, secret); client.IgnoreNotFound(err) != nil {
			return report, err
		}
		report.Deleted = append(report.Deleted, prunereport.Object{Name: secretTitle(key)})
	}
	return report, nil
}

func secretTitle(key client.ObjectKey) string { return "Secret " + key.String() }

// listFileSecrets lists the Secrets that apply has made in a namespace, for any placement.
func listFileSecrets(ctx context.Context, hub client.Reader, namespace string) ([]metav1.PartialObjectMetadata, error) {
	list := &metav1.PartialObjectMetadataList{}
	list.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind("SecretList"))
	err := hub.List(ctx, list, client.InNamespace(namespace), client.HasLabels{v1alpha1.LabelFilesOf}, client.MatchingFields{"type": v1alpha1.SecretTypeFiles})
	return list.Items, err
}

// listPlacementsWithAccess lists the placements that can reference the owner's stored files. The caller
// must be allowed to list those of the owner's kind. The other kind is skipped if it is forbidden, as
// ClusterPlacements are to a tenant, whose files could otherwise never be deleted.
func listPlacementsWithAccess(ctx context.Context, s *session.Session, owner works.Owner) (placements []v1alpha1.Placement, err error) {
	for _, namespace := range []string{"", s.NamespaceFor(owner)} {
		found, err := s.ListPlacements(ctx, namespace)
		isSkipped := apierrors.IsForbidden(err) && namespace != owner.Namespace
		if err != nil && !isSkipped {
			return nil, fmt.Errorf("finding the placements that name them: %w", err)
		}
		placements = append(placements, found...)
	}
	return placements, nil
}

// placementsBySecret returns the sorted names of the placements that need each Secret. One that is
// being deleted with its objects never reads its sources again.
func placementsBySecret(s *session.Session, placements []v1alpha1.Placement) map[client.ObjectKey][]string {
	users := map[client.ObjectKey][]string{}
	for _, placement := range placements {
		if isBeingRemoved(placement) {
			continue
		}
		for _, key := range referencedSecrets(s, placement) {
			users[key] = append(users[key], works.OwnerOf(placement).String())
		}
	}
	for key := range users {
		users[key] = slices.Compact(slices.Sorted(slices.Values(users[key])))
	}
	return users
}

// referencedSecrets returns the Secrets that a placement reads files, charts or values from, or selects by name.
func referencedSecrets(s *session.Session, placement v1alpha1.Placement) (keys []client.ObjectKey) {
	add := func(kind, namespace, name string) {
		if kind == "Secret" && name != "" {
			keys = append(keys, client.ObjectKey{Namespace: cmp.Or(namespace, s.NamespaceFor(works.OwnerOf(placement))), Name: name})
		}
	}
	for _, from := range files.Holders(placement.GetSpec()) {
		add(from.Kind, from.Namespace, from.Name)
	}
	for _, resource := range placement.GetSpec().Resources {
		add(resource.Kind, resource.Namespace, resource.Name)
	}
	return keys
}

// keptForTakeover lists the stored files of an orphaned placement. They are kept because a restored copy references them.
func keptForTakeover(s *session.Session, placement v1alpha1.Placement) (report prunereport.Report) {
	for _, from := range files.Holders(placement.GetSpec()) {
		name := from.Kind + " " + cmp.Or(from.Namespace, s.NamespaceFor(works.OwnerOf(placement))) + "/" + from.Name
		report.Kept = append(report.Kept, prunereport.Object{Name: name, Reason: "it holds the files, for a placement that takes over"})
	}
	return report
}
