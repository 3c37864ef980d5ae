package files

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// defaultSource names the entry that --chart adds to a placement without any. It is not the chart's name, which may change.
const defaultSource = "chart"

// apply changes the entry of spec.sources that the flags are for, and adds the Secrets that it needs to the change.
func (f *chartFlags) apply(ctx context.Context, s *session.Session, c *Change) error {
	if !f.isAnyGiven() {
		return nil
	}
	reference, err := f.reference()
	if err != nil {
		return err
	}
	spec := c.Placement.GetSpec()
	if len(spec.Sources) == 0 {
		// The placement's file may leave its charts to the flags.
		spec.Sources = c.currentSpec().DeepCopy().Sources
	}
	index, err := f.chooseSource(spec.Sources, reference)
	if err != nil {
		return err
	}
	if index == len(spec.Sources) {
		spec.Sources = append(spec.Sources, v1alpha1.Source{Name: cmp.Or(f.source, defaultSource)})
	}
	source := &spec.Sources[index]
	c.Source = source.Name
	earlier := source.Chart
	switch {
	case reference.path != "":
		source.Chart, err = c.storeChart(ctx, s, source.Name, reference.path, f.plainHTTP)
	case reference != chartReference{}:
		source.Chart, err = reference.over(earlier)
	case earlier == nil:
		err = failure.New("%s has no chart for these flags", c.Owner).Then("Give one with --chart.")
	}
	if err != nil {
		return err
	}
	if earlier != nil && earlier.Version != "" && source.Chart.Repository != "" && source.Chart.Version == "" {
		c.Notes = append(c.Notes, fmt.Sprintf("Without --version the hub follows the chart's newest version, and no longer %s.", earlier.Version))
	}
	source.Helm.ReleaseName = cmp.Or(f.releaseName, source.Helm.ReleaseName)
	c.Notes = append(c.Notes, f.setAccess(source, earlier)...)
	return f.setValues(ctx, s, c, source)
}

// chooseSource returns the index of the entry that the flags are for, which is the next one if it is new.
func (f *chartFlags) chooseSource(sources []v1alpha1.Source, reference chartReference) (int, error) {
	if f.source != "" {
		if index := slices.Index(sourceNames(sources), f.source); index >= 0 {
			return index, nil
		}
		if f.chart == "" {
			return 0, failure.New("there is no source %q", f.source).Then("Check the name, or add the source with --chart.")
		}
		return len(sources), nil
	}
	if len(sources) <= 1 {
		return 0, nil
	}
	hasChart := func(source v1alpha1.Source) bool {
		return source.Chart != nil && reference.name != "" && source.Chart.Name == reference.name
	}
	if index := slices.IndexFunc(sources, hasChart); index >= 0 && !slices.ContainsFunc(sources[index+1:], hasChart) {
		return index, nil
	}
	return 0, failure.New("the placement has several charts: %s", strings.Join(sourceNames(sources), ", ")).
		Then("Say with --source which one the flags are for. A new name adds one.")
}

// setAccess sets how the source's repository is reached, and returns notes. What was allowed for one host is not passed on to another.
func (f *chartFlags) setAccess(source *v1alpha1.Source, earlier *v1alpha1.ChartSource) (notes []string) {
	wasInsecure := source.Insecure
	if from, to := hostOf(earlier), hostOf(source.Chart); from != "" && from != to {
		if source.SecretRef != nil && f.secretRef == "" && to != "" {
			notes = append(notes, fmt.Sprintf("Secret %s was for %s, and is not sent to %s. If it is needed there, add --secret-ref.", source.SecretRef.Name, from, to))
		}
		source.SecretRef = nil
		source.Insecure = false
	}
	if f.secretRef != "" {
		source.SecretRef = &v1alpha1.SecretReference{Name: f.secretRef}
	}
	switch {
	case f.set.Changed("plain-http"):
		source.Insecure = f.plainHTTP
	case f.repository != "" && !strings.HasPrefix(f.repository, ociScheme):
		// As for Helm, the scheme of a repository's URL says it.
		source.Insecure = strings.HasPrefix(f.repository, "http://")
	}
	if source.Insecure && source.SecretRef != nil && (f.secretRef != "" || !wasInsecure) {
		notes = append(notes, fmt.Sprintf("The credentials in Secret %s are sent without encryption.", source.SecretRef.Name))
	}
	return notes
}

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
// values and, if the file has no chart, the chart, how it is reached and the release's name.
func (c *Change) keepFromFlags() {
	sources := c.Placement.GetSpec().Sources
	for i := range sources {
		source := &sources[i]
		current := sourceNamed(c.currentSpec(), source.Name).DeepCopy()
		if current == nil {
			continue
		}
		if source.Chart == nil {
			source.Chart = current.Chart
			source.SecretRef = cmp.Or(source.SecretRef, current.SecretRef)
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

// noteChangedReleases warns of each source that is dropped, and of each release that gets another name or namespace. To the chart that is another release.
func (c *Change) noteChangedReleases() {
	hasRevision := c.Current != nil && c.Current.GetStatus().Revision != ""
	for _, current := range c.currentSpec().Sources {
		from, source := releaseOf(c.Current, current), sourceNamed(c.Placement.GetSpec(), current.Name)
		isRenamed := slices.ContainsFunc(c.Placement.GetSpec().Sources, func(other v1alpha1.Source) bool { return releaseOf(c.Placement, other) == from })
		switch {
		case source == nil && !isRenamed:
			c.Notes = append(c.Notes, fmt.Sprintf("The placement's file has no source %s, so release %s is removed. To keep it, list {name: %[1]s} under sources.", current.Name, from))
		case source == nil && slices.ContainsFunc(current.Helm.Values, c.isFromFlags):
			c.Notes = append(c.Notes, fmt.Sprintf("The placement's file has no source %s, so the values that flags gave it are dropped. To keep them, keep that name.", current.Name))
		case source != nil && hasRevision && from != releaseOf(c.Placement, *source):
			const moved = "Release %s becomes %s, which is installed anew. Objects that only the earlier one has are removed, and their data does not move."
			c.Notes = append(c.Notes, fmt.Sprintf(moved, from, releaseOf(c.Placement, *source)))
		}
	}
}

func releaseOf(placement v1alpha1.Placement, source v1alpha1.Source) string {
	return DefaultNamespaceOf(placement) + "/" + cmp.Or(source.Helm.ReleaseName, placement.GetName())
}
