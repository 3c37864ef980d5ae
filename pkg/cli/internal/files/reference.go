package files

import (
	"cmp"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
)

const ociScheme = "oci://"

// chartReference is what --chart, --repo and --version say. What they leave open is empty.
type chartReference struct {
	// path is that of a local chart, which has no other field.
	path                      string
	repository, name, version string
}

// reference reads the flags as Helm does: without --repo, a path that exists is a local chart.
func (f *sourceFlags) reference() (chartReference, error) {
	if err := checkRepository("--repo", f.repository); err != nil {
		return chartReference{}, err
	}
	_, statErr := os.Stat(f.chart)
	looksLikePath := filepath.IsAbs(f.chart) || strings.HasPrefix(f.chart, ".") || strings.HasSuffix(f.chart, ".tgz")
	switch {
	case strings.HasPrefix(f.chart, ociScheme):
		return f.registryReference()
	case strings.Contains(f.chart, "://"):
		return chartReference{}, failure.New("--chart takes no URL other than oci://").
			Then("Give the repository with --repo and the chart's name with --chart, or download the archive and give its path.")
	case f.repository == "" && statErr == nil && f.version != "":
		return chartReference{}, failure.New("%s is a local chart, which has only the version in its Chart.yaml", f.chart).
			Then("Leave out --version, or add --repo for a repository's chart of that name.")
	case f.repository == "" && statErr == nil:
		return chartReference{path: f.chart}, nil
	case f.repository == "" && looksLikePath:
		return chartReference{}, failure.New("--chart: %w", statErr).Then("Give the chart's folder or archive, or its name and --repo.")
	case strings.Contains(f.chart, "/"):
		return chartReference{}, failure.New("--chart %s is neither a chart's name nor, without --repo, a path that exists", f.chart).
			Then(`The hub does not know the names in "helm repo list": give the URL with --repo, and --chart %s.`, path.Base(f.chart))
	}
	return chartReference{repository: f.repository, name: f.chart, version: f.version}, nil
}

// registryReference reads oci://HOST/PATH/NAME, with or without :TAG.
func (f *sourceFlags) registryReference() (chartReference, error) {
	if strings.Contains(f.chart, "@sha256:") {
		return chartReference{}, failure.New("--chart takes no digest").Then("Give a tag, or --version. A revision keeps the chart that was fetched for it.")
	}
	if err := checkRepository("--chart", f.chart); err != nil {
		return chartReference{}, err
	}
	folder, last := path.Split(strings.TrimRight(strings.TrimPrefix(f.chart, ociScheme), "/"))
	name, tag, _ := strings.Cut(last, ":")
	// A tag cannot hold the plus sign of a version, so Helm writes an underscore.
	version := strings.ReplaceAll(tag, "_", "+")
	switch {
	case f.repository != "":
		return chartReference{}, failure.New("--chart names a registry, and so does --repo").Then("Leave out --repo.")
	case folder == "" || name == "":
		return chartReference{}, failure.New("--chart %s names no chart", f.chart).Then("Write it as oci://registry.example.com/charts/NAME.")
	case version != "" && f.version != "" && version != f.version:
		return chartReference{}, failure.New("the version is given twice, as %q and as %q", tag, f.version).Then("Leave out one of them.")
	}
	return chartReference{repository: ociScheme + strings.TrimSuffix(folder, "/"), name: name, version: cmp.Or(version, f.version)}, nil
}

// checkRepository refuses what the API server would, since its message would repeat a password in the URL.
func checkRepository(flag, text string) error {
	if text == "" {
		return nil
	}
	parsed, err := url.Parse(text)
	switch {
	case err != nil, parsed.Host == "", parsed.Scheme != "https" && parsed.Scheme != "http" && parsed.Scheme != "oci":
		return failure.New("%s is not the URL of a repository", flag).Then("Write it as https://charts.example.com or oci://registry.example.com/charts.")
	case parsed.User != nil, strings.ContainsAny(text, "?#"):
		return failure.New("%s has a user, a query or a fragment, which anyone who reads the placement could read", flag).
			Then("Put credentials in a Secret, under the keys username and password, and name it with --secret-ref.")
	}
	return nil
}

// over returns the chart of a repository that the reference makes of a source's earlier one, which may be nil.
func (r chartReference) over(earlier *v1alpha1.ChartSource) (*v1alpha1.ChartSource, error) {
	earlier = cmp.Or(earlier, &v1alpha1.ChartSource{})
	chart := &v1alpha1.ChartSource{Repository: cmp.Or(r.repository, earlier.Repository), Name: cmp.Or(r.name, earlier.Name), Version: r.version}
	if r.name == "" {
		chart.Version = cmp.Or(r.version, earlier.Version)
	}
	switch {
	case chart.Name == "":
		return nil, failure.New("--repo and --version are for a repository's chart, and none is named").Then("Name it with --chart.")
	case r.repository == "" && chart.Name != earlier.Name:
		return nil, failure.New("there is no folder or archive %s, and no repository to find a chart of that name in", chart.Name).Then("Add --repo, or correct the path.")
	}
	return chart, nil
}
