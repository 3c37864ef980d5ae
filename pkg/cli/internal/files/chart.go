package files

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// storeChart packs a local chart with its dependencies, and returns where it is stored.
func (c *Change) storeChart(ctx context.Context, s *session.Session, sourceName, path string, plainHTTP bool) (*v1alpha1.ChartSource, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	artifact, err := worker.NewFetchClient(worker.SelfCommand()).Pack(ctx, worker.PackRequest{Path: absolute, Repository: worker.Repository{Insecure: plainHTTP}})
	if err != nil {
		return nil, failure.New("--chart %s: %w", path, err).
			Then(`Correct the chart; "helm dependency build" fetches dependencies that need a login. Nothing has been changed.`)
	}
	var stored []v1alpha1.FileSource
	if current := sourceNamed(c.currentSpec(), sourceName); current != nil && current.Chart != nil {
		stored = current.Chart.From
	}
	secrets, _ := packSecrets(c.Owner, s.NamespaceFor(c.Owner), []file{{path: v1alpha1.ChartArchiveKey, data: artifact.Archive}})
	from, err := c.store(ctx, s, stored, secrets)
	return &v1alpha1.ChartSource{From: from}, err
}

// keepFromFlags gives the sources of a placement's file what only flags have given those of the same names: the
// values and, if the file does not say where the source is, that, how it is reached, its keys and the release's name.
func (c *Change) keepFromFlags() {
	sources := c.Placement.GetSpec().Sources
	for i := range sources {
		source := &sources[i]
		current := sourceNamed(c.currentSpec(), source.Name).DeepCopy()
		if current == nil {
			continue
		}
		if !hasLocation(*source) {
			source.Chart = current.Chart
			source.Git = current.Git
			source.OCI = current.OCI
			source.SecretRef = cmp.Or(source.SecretRef, current.SecretRef)
			source.Verify = cmp.Or(source.Verify, current.Verify)
			source.Decrypt = cmp.Or(source.Decrypt, current.Decrypt)
			source.Insecure = source.Insecure || current.Insecure
			source.Helm.ReleaseName = cmp.Or(source.Helm.ReleaseName, current.Helm.ReleaseName)
		}
		// A file that was exported from the hub may name values that have been replaced and deleted since.
		if at := slices.IndexFunc(current.Helm.Values, c.isFromFlags); at >= 0 {
			c.putValues(source, current.Helm.Values[at])
		}
	}
}

// sourceNamed returns nil if there is none.
func sourceNamed(spec *v1alpha1.PlacementSpec, name string) *v1alpha1.Source {
	if index := slices.Index(sourceNames(spec.Sources), name); index >= 0 {
		return &spec.Sources[index]
	}
	return nil
}

// noteChangedReleases warns of each source that is dropped or loses its verify, and of each release that gets another name or
// namespace. To the chart that is another release.
func (c *Change) noteChangedReleases() {
	hasRevision := c.Current != nil && c.Current.GetStatus().Revision != ""
	for _, current := range c.currentSpec().Sources {
		from, source := releaseOf(c.Current, current), sourceNamed(c.Placement.GetSpec(), current.Name)
		isRenamed := slices.ContainsFunc(c.Placement.GetSpec().Sources, func(other v1alpha1.Source) bool {
			if !view.IsChart(current) {
				return equality.Semantic.DeepEqual(view.TreeOf(other), view.TreeOf(current))
			}
			return !other.ValuesOnly && releaseOf(c.Placement, other) == from
		})
		if current.Verify != nil && source != nil && source.Verify == nil {
			c.Notes = append(c.Notes, fmt.Sprintf("Source %s loses its verify, so its signatures are no longer checked.", current.Name))
		}
		switch {
		case current.ValuesOnly:
		case source == nil && !isRenamed && !view.IsChart(current):
			c.Notes = append(c.Notes, fmt.Sprintf("The placement's file has no source %s, so its objects are removed. To keep them, list {name: %[1]s} under sources.", current.Name))
		case source == nil && !isRenamed:
			c.Notes = append(c.Notes, fmt.Sprintf("The placement's file has no source %s, so release %s is removed. To keep it, list {name: %[1]s} under sources.", current.Name, from))
		case source == nil && slices.ContainsFunc(current.Helm.Values, c.isFromFlags):
			c.Notes = append(c.Notes, fmt.Sprintf("The placement's file has no source %s, so the values that flags gave it are dropped. To keep them, keep that name.", current.Name))
		case source != nil && hasRevision && view.IsChart(current) && from != releaseOf(c.Placement, *source):
			const moved = "Release %s becomes %s, which is installed anew. Objects that only the earlier one has are removed, and their data does not move."
			c.Notes = append(c.Notes, fmt.Sprintf(moved, from, releaseOf(c.Placement, *source)))
		}
	}
}

func releaseOf(placement v1alpha1.Placement, source v1alpha1.Source) string {
	return DefaultNamespaceOf(placement) + "/" + cmp.Or(source.Helm.ReleaseName, placement.GetName())
}
