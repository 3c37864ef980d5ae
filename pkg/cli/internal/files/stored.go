package files

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Holders returns the ConfigMaps and Secrets that a placement reads files, charts and values from.
func Holders(spec *v1alpha1.PlacementSpec) []v1alpha1.FileSource {
	holders := slices.Clone(spec.ManifestsFrom)
	for _, source := range spec.Sources {
		if source.Chart != nil {
			holders = append(holders, source.Chart.From...)
		}
		for _, values := range source.Helm.Values {
			if values.From != nil {
				holders = append(holders, holderOf(values.From))
			}
		}
	}
	return holders
}

// isStoredFor reports whether apply has made the holder, for that placement.
func isStoredFor(owner works.Owner, holder v1alpha1.FileSource) bool {
	return holder.Kind == "Secret" && isStoredName(owner, holder.Name)
}

// store returns where the content of the Secrets is to be read: from stored if an earlier apply has put exactly that
// there, and otherwise from the Secrets, which it adds to the change.
func (c *Change) store(ctx context.Context, s *session.Session, stored []v1alpha1.FileSource, secrets []*corev1.Secret) (from []v1alpha1.FileSource, err error) {
	hub, err := s.Client()
	if err != nil {
		return nil, err
	}
	if same, err := isAlreadyStored(ctx, hub, c.Owner, stored, secrets); same || err != nil {
		return stored, err
	}
	c.Secrets = append(c.Secrets, secrets...)
	for _, secret := range secrets {
		from = append(from, v1alpha1.FileSource{Kind: "Secret", Namespace: secret.Namespace, Name: secret.Name})
	}
	return from, nil
}

func isAlreadyStored(ctx context.Context, hub client.Reader, owner works.Owner, stored []v1alpha1.FileSource, secrets []*corev1.Secret) (bool, error) {
	if len(stored) != len(secrets) {
		return false, nil
	}
	for i, from := range stored {
		if !isStoredFor(owner, from) {
			return false, nil
		}
		var secret corev1.Secret
		if err := hub.Get(ctx, client.ObjectKey{Namespace: from.Namespace, Name: from.Name}, &secret); client.IgnoreNotFound(err) != nil {
			return false, fmt.Errorf("reading the stored files: %w", err)
		}
		if !maps.EqualFunc(secret.Data, secrets[i].Data, bytes.Equal) {
			return false, nil
		}
	}
	return true, nil
}

// IsNew reports whether the holder is one of the change's Secrets.
func (c *Change) IsNew(holder v1alpha1.FileSource) bool {
	return slices.ContainsFunc(c.Secrets, func(secret *corev1.Secret) bool { return secret.Name == holder.Name })
}

// HasNewFiles reports whether the change stores files of manifests.
func (c *Change) HasNewFiles() bool {
	return slices.ContainsFunc(c.Placement.GetSpec().ManifestsFrom, c.IsNew)
}

// SourcesWithoutStoredNames returns a placement's spec.sources without the values of flags, and without the random names of a stored chart's Secrets.
func SourcesWithoutStoredNames(placement v1alpha1.Placement) []v1alpha1.Source {
	owner, sources := works.OwnerOf(placement), placement.GetSpec().DeepCopy().Sources
	for i := range sources {
		source := &sources[i]
		if chart := source.Chart; chart != nil && len(chart.From) > 0 && isStoredFor(owner, chart.From[0]) {
			chart.From = []v1alpha1.FileSource{{Kind: "Secret", Name: "(stored by apply)"}}
		}
		source.Helm.Values = slices.DeleteFunc(source.Helm.Values, func(values v1alpha1.Values) bool {
			return values.From != nil && isStoredFor(owner, holderOf(values.From))
		})
		if len(source.Helm.Values) == 0 {
			source.Helm.Values = nil
		}
	}
	return sources
}
