package apply

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/prunereport"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	// abandonedAfter is the age past which unused files are no longer another apply's upload.
	abandonedAfter = time.Hour
	// cleanUpLimit bounds a clean-up, which goes on after an interruption.
	cleanUpLimit = 10 * time.Second
)

// discard deletes the uploads of an apply that failed. Their names are new, so nothing names them.
func discard(ctx context.Context, s *session.Session, owner works.Owner, uploads []*corev1.Secret) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), cleanUpLimit)
	defer cancel()
	hub, err := s.Client()
	for i := 0; err == nil && i < len(uploads); i++ {
		err = client.IgnoreNotFound(hub.Delete(ctx, uploads[i]))
	}
	warnOfLeftovers(s, owner, err)
}

// sweep deletes the stored files that a placement named before it was changed or deleted, and those
// that a killed apply of it has left, unless a placement names them. The placements in orphaned
// count too, although they may be gone. Failing is only a warning.
func sweep(ctx context.Context, s *session.Session, before v1alpha1.Placement, orphaned ...v1alpha1.Placement) prunereport.Report {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), cleanUpLimit)
	defer cancel()
	report, err := deleteUnnamed(ctx, s, before, orphaned)
	warnOfLeftovers(s, session.OwnerOf(before), err)
	return report
}

func warnOfLeftovers(s *session.Session, owner works.Owner, err error) {
	if err != nil {
		terminal.New(s.ErrOut).Warnf("Unused files may be left in Secrets labelled %s=%s: %s", v1alpha1.LabelFilesOf, owner.Label(), err)
	}
}

func deleteUnnamed(ctx context.Context, s *session.Session, before v1alpha1.Placement, orphaned []v1alpha1.Placement) (report prunereport.Report, err error) {
	hub, err := s.Client()
	if err != nil {
		return report, err
	}
	owner := session.OwnerOf(before)
	stored, err := listStored(ctx, hub, s.Home(owner))
	if err != nil {
		return report, err
	}
	named := secretsNamedBy(before)
	stored = slices.DeleteFunc(stored, func(secret metav1.PartialObjectMetadata) bool {
		abandoned := secret.Labels[v1alpha1.LabelFilesOf] == owner.Label() && time.Since(secret.CreationTimestamp.Time) > abandonedAfter
		return !abandoned && !slices.Contains(named, client.ObjectKeyFromObject(&secret))
	})
	if len(stored) == 0 {
		return report, nil
	}
	placements, err := listReaders(ctx, hub, owner, s.Home(owner))
	if err != nil {
		return report, err
	}
	readers := readersBySecret(slices.Concat(placements, orphaned))
	for _, item := range stored {
		key := client.ObjectKeyFromObject(&item)
		if names := readers[key]; len(names) > 0 {
			report.Kept = append(report.Kept, prunereport.Object{Name: "Secret " + key.String(), Reason: "it is named by " + terminal.Some(names)})
			continue
		}
		secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name}}
		if err := hub.Delete(ctx, secret); client.IgnoreNotFound(err) != nil {
			return report, err
		}
		report.Deleted = append(report.Deleted, prunereport.Object{Name: "Secret " + key.String()})
	}
	return report, nil
}

// listStored lists the Secrets that apply has made in a namespace, for any placement.
func listStored(ctx context.Context, hub client.Reader, namespace string) ([]metav1.PartialObjectMetadata, error) {
	list := &metav1.PartialObjectMetadataList{}
	list.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind("SecretList"))
	err := hub.List(ctx, list, client.InNamespace(namespace), client.HasLabels{v1alpha1.LabelFilesOf}, client.MatchingFields{"type": v1alpha1.SecretTypeFiles})
	return list.Items, err
}

// listReaders lists the placements that can read Secrets in a namespace. The caller must be able to
// list those of the owner's kind. The other kind is skipped if it is hidden, as ClusterPlacements
// are from a tenant, whose files could otherwise never be deleted.
func listReaders(ctx context.Context, hub client.Reader, owner works.Owner, home string) (placements []v1alpha1.Placement, err error) {
	for _, namespace := range []string{"", home} {
		list := session.PlacementList(namespace)
		err := hub.List(ctx, list, client.InNamespace(namespace))
		if apierrors.IsForbidden(err) && namespace != owner.Namespace {
			continue
		}
		if err == nil {
			err = meta.EachListItem(list, func(item runtime.Object) error {
				placements = append(placements, item.(v1alpha1.Placement))
				return nil
			})
		}
		if err != nil {
			return nil, fmt.Errorf("finding the placements that name them: %w", err)
		}
	}
	return placements, nil
}

// readersBySecret returns the sorted names of the placements that need each Secret. One that is
// being deleted with its objects never reads its sources again.
func readersBySecret(placements []v1alpha1.Placement) map[client.ObjectKey][]string {
	readers := map[client.ObjectKey][]string{}
	for _, placement := range placements {
		if isBeingRemoved(placement) {
			continue
		}
		for _, key := range secretsNamedBy(placement) {
			readers[key] = append(readers[key], session.OwnerOf(placement).String())
		}
	}
	for key := range readers {
		readers[key] = slices.Compact(slices.Sorted(slices.Values(readers[key])))
	}
	return readers
}

// secretsNamedBy returns the Secrets that a placement reads files from, or selects by name.
func secretsNamedBy(placement v1alpha1.Placement) (keys []client.ObjectKey) {
	add := func(kind, namespace, name string) {
		if kind == "Secret" && name != "" {
			keys = append(keys, client.ObjectKey{Namespace: cmp.Or(namespace, placement.GetNamespace()), Name: name})
		}
	}
	for _, from := range placement.GetSpec().ManifestsFrom {
		add(from.Kind, from.Namespace, from.Name)
	}
	for _, resource := range placement.GetSpec().Resources {
		add(resource.Kind, resource.Namespace, resource.Name)
	}
	return keys
}

// keptForTakeover lists the stored files of an orphaned placement, which a restored copy of it names.
func keptForTakeover(placement v1alpha1.Placement) (report prunereport.Report) {
	for _, from := range placement.GetSpec().ManifestsFrom {
		name := from.Kind + " " + cmp.Or(from.Namespace, placement.GetNamespace()) + "/" + from.Name
		report.Kept = append(report.Kept, prunereport.Object{Name: name, Reason: "it holds the files, for a placement that takes over"})
	}
	return report
}
