// Package helm renders a chart with Helm's SDK, from memory, so that equal requests give equal bytes.
// A template cannot be interrupted, so other people's charts are rendered only in the child of package serve.
package helm

import (
	"bytes"
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"helm.sh/helm/v4/pkg/chart/common"
	"helm.sh/helm/v4/pkg/chart/loader/archive"
	chartv2 "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
)

// Chart is a parsed archive. It renders one request at a time.
type Chart struct {
	root         *chartv2.Chart
	readsHistory bool
	// schemas and crds are parsed when they are first needed.
	schemas map[string]*jsonschema.Schema
	crds    map[string][]*document
	running atomic.Pointer[string]
}

// Running names the template that is being rendered, or else the chart. Any goroutine may call it.
func (c *Chart) Running() string {
	if template := c.running.Load(); template != nil {
		return *template
	}
	return c.root.Name()
}

// Load parses a chart's archive. Its errors are of type *worker.Error.
func Load(data []byte) (*Chart, error) {
	root, err := load(data)
	if err != nil {
		return nil, lasting(err.Error())
	}
	c := &Chart{root: root, schemas: map[string]*jsonschema.Schema{}, crds: map[string][]*document{}}
	c.prepare(root)
	return c, nil
}

func load(data []byte) (*chartv2.Chart, error) {
	root, err := loader.LoadArchive(bytes.NewReader(data))
	if err != nil && strings.Contains(err.Error(), "larger than the maximum") {
		return nil, fmt.Errorf("the chart unpacks to more than the limit of %d MiB", archive.MaxDecompressedChartSize>>20)
	}
	if err != nil {
		return nil, fmt.Errorf("reading the chart: %w", err)
	}
	if version := root.Metadata.APIVersion; version != chartv2.APIVersionV1 && version != chartv2.APIVersionV2 {
		return nil, fmt.Errorf("chart %s has apiVersion %q, and only v1 and v2 can be installed", root.Name(), version)
	}
	if root.Metadata.Type == "library" {
		return nil, fmt.Errorf("chart %s is a library chart, which cannot be installed", root.Name())
	}
	// This is Helm's action.CheckDependencies, whose package would bring in all of Helm.
	var missing []string
	for _, wanted := range root.Metadata.Dependencies {
		if !slices.ContainsFunc(root.Dependencies(), func(c *chartv2.Chart) bool { return c.Name() == wanted.Name }) {
			missing = append(missing, wanted.Name)
		}
	}
	if len(missing) > 0 {
		return nil, fmt.Errorf("chart %s has dependencies that are missing in charts/: %s", root.Name(), strings.Join(missing, ", "))
	}
	return root, nil
}

// historyPattern finds the fields of .Release that differ between upgrades, and uses of .Release or $ as a whole.
var historyPattern = regexp.MustCompile(`\b(IsInstall|IsUpgrade|Revision)\b|\.Release[\s)|}]|"Release"|to\w*(Yaml|Json) \$[\s)|}]`)

// mayReadHistory reports whether text, which may be run as a template, may tell an install from an upgrade.
func mayReadHistory(text []byte) bool {
	return bytes.Contains(text, []byte("{{")) && historyPattern.Match(text)
}

// prepare does once what every render needs done to a chart and its dependencies.
func (c *Chart) prepare(chart *chartv2.Chart) {
	for _, file := range chart.Raw {
		if !strings.HasPrefix(file.Name, "charts/") && path.Ext(file.Name) != ".md" {
			c.readsHistory = c.readsHistory || mayReadHistory(file.Data)
		}
	}
	chart.Raw = nil
	for _, file := range chart.Templates {
		if !isPartial(file.Name) {
			file.Data = append([]byte(beginAction(file.Name)), file.Data...)
		}
	}
	// Helm loads dependencies in the order of a map.
	slices.SortFunc(chart.Dependencies(), func(a, b *chartv2.Chart) int {
		return cmp.Or(cmp.Compare(a.Name(), b.Name()), cmp.Compare(a.Metadata.Version, b.Metadata.Version))
	})
	for _, dependency := range chart.Dependencies() {
		c.prepare(dependency)
	}
}

func isPartial(name string) bool { return strings.HasPrefix(path.Base(name), "_") }

// copyChart copies the parts of a chart that Helm changes when it processes dependencies.
func copyChart(chart *chartv2.Chart) *chartv2.Chart {
	metadata := *chart.Metadata
	metadata.Dependencies = slices.Clone(metadata.Dependencies)
	for i, dependency := range metadata.Dependencies {
		metadata.Dependencies[i] = new(*dependency)
	}
	copied := *chart
	copied.Metadata = &metadata
	copied.SetDependencies()
	for _, dependency := range chart.Dependencies() {
		copied.AddDependency(copyChart(dependency))
	}
	return &copied
}

// skipTemplates turns the named templates of a copied chart into partials: they are not run, and what they define stays.
func skipTemplates(chart *chartv2.Chart, names []string) {
	chart.Templates = slices.Clone(chart.Templates)
	for i, file := range chart.Templates {
		if slices.Contains(names, path.Join(chart.ChartFullPath(), file.Name)) {
			chart.Templates[i] = &common.File{Name: path.Join(path.Dir(file.Name), "_"+path.Base(file.Name)), Data: file.Data}
		}
	}
	for _, dependency := range chart.Dependencies() {
		skipTemplates(dependency, names)
	}
}
