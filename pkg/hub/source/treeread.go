package source

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/variables"
	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/work/decode"
)

// treeSourceOf returns nil for an entry that is a chart from a repository.
func treeSourceOf(entry v1alpha1.Source) *v1alpha1.TreeSource { return cmp.Or(entry.Git, entry.OCI) }

// SourceName returns the name by which a revision knows the tree's objects or charts among its sources.
func (t *Tree) SourceName() string { return sourcePrefix + t.Source }

func (c *chartCollector) fetchTree(ctx context.Context, entry v1alpha1.Source) (Tree, error) {
	request, err := c.newTreeRequest(ctx, entry)
	if err != nil {
		return Tree{}, err
	}
	tree, err := c.Fetcher.FetchTree(ctx, request)
	switch {
	case errors.Is(err, ErrFetching):
		return Tree{}, fetchingError{url: request.Repository.URL}
	case err != nil:
		return Tree{}, explainFetchError(err)
	}
	tree.Source = entry.Name
	return tree, checkSelected(entry, tree.Selected)
}

// fetchingError is ErrFetching for a source that may be no chart.
type fetchingError struct{ url string }

func (e fetchingError) Error() string { return e.url + " is being fetched" }

// Unwrap returns ErrFetching.
func (fetchingError) Unwrap() error { return ErrFetching }

// checkSelected returns the fault of a tree that concerns every cluster.
func checkSelected(entry v1alpha1.Source, selected worker.Selected) error {
	given := treeSourceOf(entry).Path
	for _, folder := range selected.Folders {
		if folder.Error != "" && (!variables.Has(given) || folder.Path == given) {
			return folderError(folder)
		}
	}
	if len(selected.Folders) == 0 && !entry.ValuesOnly {
		return failf(v1alpha1.ReasonSourceMissing, "nothing matches the path %q", given)
	}
	return nil
}

func folderError(folder worker.Folder) error {
	if folder.ShouldRetry {
		return failf(v1alpha1.ReasonFetchFailed, "%s", folder.Error)
	}
	return invalidf("%s", folder.Error)
}

func (c *chartCollector) newTreeRequest(ctx context.Context, entry v1alpha1.Source) (request TreeRequest, err error) {
	from := treeSourceOf(entry)
	request = TreeRequest{
		Source:     entry.Name,
		Repository: worker.Repository{Kind: worker.KindGit, URL: strings.TrimRight(from.URL, "/"), Insecure: entry.Insecure},
		Wanted:     worker.Wanted{Ref: from.Ref, Semver: from.Semver},
		Selection:  worker.Selection{Path: from.Path, ValuesOnly: entry.ValuesOnly},
		Interval:   intervalOf(entry),
	}
	switch isRegistry := strings.HasPrefix(from.URL, "oci://"); {
	case entry.Git != nil && isRegistry:
		return request, InvalidSpec(fmt.Errorf("git.url: %s is a registry's: give it under oci", from.URL))
	case entry.Git == nil && !isRegistry:
		return request, InvalidSpec(fmt.Errorf("oci.url: %s must begin with oci://", from.URL))
	case isRegistry:
		request.Repository.Kind = worker.KindArtifact
	}
	if _, err := patternOf(c.tenant, from.Path); err != nil {
		return request, fmt.Errorf("path: %w", err)
	}
	if clean := CleanPath(from.Path); clean == ".." || strings.HasPrefix(clean, "../") {
		return request, InvalidSpec(fmt.Errorf("path %q is outside the source", from.Path))
	}
	request.Selection.Files = c.valuesFilesIn(entry.Name)
	for _, tree := range c.stored.Trees {
		if tree.Source == entry.Name {
			request.Stored = append(request.Stored, tree)
		}
	}
	if request.Unreadable, err = c.authorize(ctx, entry, &request.Repository, request.Repository.URL); err != nil {
		return request, err
	}
	if request.Selection.Keys, err = c.readDecryptionKeys(ctx, entry); err != nil {
		return request, err
	}
	asked := fmt.Appendf(nil, "%q %q %q %q %q %q %t %q", request.Repository.Kind, request.Repository.URL, from.Ref, from.Semver,
		secretNameOf(entry), from.Path, entry.ValuesOnly, request.Selection.Files)
	if entry.Decrypt != nil {
		// Other keys may open other files of the same commit.
		asked = fmt.Appendf(asked, " decrypt %q", request.Selection.Keys.Digest())
	}
	request.ID = fmt.Sprintf("%x", sha256.Sum256(asked))
	return request, nil
}

// valuesFilesIn returns the files that the helm.values of any entry read from one, sorted.
func (c *chartCollector) valuesFilesIn(name string) (files []string) {
	for _, entry := range c.placement.GetSpec().Sources {
		for _, values := range entry.Helm.Values {
			if values.File != "" && cmp.Or(values.Source, entry.Name) == name {
				files = append(files, values.File)
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(files)))
}

// chartsIn returns the charts among a tree's folders, and the folders with the faults that their values have.
func (c *chartCollector) chartsIn(entry v1alpha1.Source, tree Tree, shared []ChartValues) ([]Chart, []worker.Folder, error) {
	given := treeSourceOf(entry).Path
	hasHelm := entry.Helm.ReleaseName != "" || len(entry.Helm.Values) > 0
	folders := slices.Clone(tree.Selected.Folders)
	var charts []Chart
	for i, folder := range folders {
		var err error
		switch {
		case folder.Error != "":
		case folder.Chart != nil:
			chart := NewChart(folder.Chart, "", tree.Origin.Fetched)
			chart.Origin = tree.Origin
			if variables.Has(given) {
				chart.Path = given
				chart.Folder = folder.Path
			}
			if chart, err = c.complete(entry, chart, folder.Path, shared); err == nil {
				charts = append(charts, chart)
			}
		case hasHelm:
			err = invalidf("helm is set, but %q is no chart, since it has no Chart.yaml", folder.Path)
		}
		isOwnFault := ReasonOf(err) == v1alpha1.ReasonSourceInvalid || ReasonOf(err) == v1alpha1.ReasonSourceMissing
		switch {
		case err == nil:
		case !variables.Has(given) || !isOwnFault || errors.Is(err, decode.ErrLimit):
			return nil, nil, err
		default:
			folders[i] = worker.Folder{Path: folder.Path, Error: err.Error()}
		}
	}
	return charts, folders, nil
}

// readFolders adds the manifests of the entries of spec.sources that are from Git or an artifact.
func (c *collector) readFolders(sources []v1alpha1.Source, bySource map[string][]worker.Folder) error {
	for _, entry := range sources {
		folders := bySource[entry.Name]
		if len(folders) == 0 {
			continue
		}
		choice := newFoundChoice(Choice{Source: sourcePrefix + entry.Name, Clusters: entry.Clusters})
		var err error
		switch given := treeSourceOf(entry).Path; {
		case variables.Has(given):
			choice.Name = given
			choice.Kind = "path "
			for i := 0; i < len(folders) && err == nil; i++ {
				err = c.addOption(choice, folders[i].Path, func() error { return c.addFolder(entry.Name, folders[i]) })
			}
			c.choices = append(c.choices, choice)
		case folders[0].Chart != nil:
		case entry.Clusters != nil:
			err = c.addOption(choice, "", func() error { return c.addFolder(entry.Name, folders[0]) })
			c.choices = append(c.choices, choice)
		default:
			first := len(c.entries)
			err = c.addFolder(entry.Name, folders[0])
			c.setSource(first, choice.Source)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// addFolder adds nothing for a chart.
func (c *collector) addFolder(name string, folder worker.Folder) error {
	if folder.Error != "" {
		return folderError(folder)
	}
	first := len(c.entries)
	for _, file := range folder.Files {
		if file.Error != "" {
			return invalidf("source %s: %s", name, file.Error)
		}
		if err := c.addFile(fmt.Sprintf("source %s, file %s", name, file.Path), file.Data, file.Sensitive); err != nil {
			return err
		}
	}
	if len(c.entries) == first && folder.Chart == nil {
		return failf(v1alpha1.ReasonSourceEmpty, "source %s: %q holds no objects; to remove them, remove this entry or the placement", name, folder.Path)
	}
	return nil
}
