package charts

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/variables"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// Chart is one of a revision's, ready to be matched against clusters. It is not safe for concurrent use.
type Chart struct {
	*source.Chart
	selector *schedule.Selector
	values   []*valuesEntry
}

// valuesEntry is an entry of helm.values.
type valuesEntry struct {
	*source.ChartValues
	selector *schedule.Selector
	// files holds those that a cluster has needed, by name. An entry without a Name has one, under "".
	files map[string]*valuesFile
}

// valuesFile is values with their variables still in them.
type valuesFile struct {
	worker.Values
	digest string
	// withVariables are the strings that differ by cluster. Expanding only those is enough to tell clusters apart.
	withVariables []any
}

// Compile checks the selectors of a revision's charts. An error means that the placement's spec is invalid.
func Compile(charts []source.Chart) ([]*Chart, error) {
	compiled := make([]*Chart, len(charts))
	for i := range charts {
		var err error
		if compiled[i], err = compile(&charts[i]); err != nil {
			return nil, fmt.Errorf("source %s: %w", charts[i].Source, err)
		}
	}
	return compiled, nil
}

func compile(chart *source.Chart) (*Chart, error) {
	selector, err := schedule.Compile(chart.Clusters)
	if err != nil {
		return nil, fmt.Errorf("clusters.%w", err)
	}
	compiled := &Chart{Chart: chart, selector: selector}
	for i := range chart.Values {
		entry := &valuesEntry{ChartValues: &chart.Values[i], files: map[string]*valuesFile{}}
		if entry.selector, err = schedule.Compile(entry.Clusters); err != nil {
			return nil, fmt.Errorf("helm.values[%d].clusters.%w", i, err)
		}
		if entry.IsSecret && schedule.SelectorTrustsMemberReports(entry.Clusters) {
			return nil, fmt.Errorf("helm.values[%d].clusters: any member could get the Secret's values by what it reports of itself: add names or a labelSelector", i)
		}
		if entry.IsSecret && entry.Clusters == nil && schedule.SelectorTrustsMemberReports(chart.Clusters) {
			return nil, fmt.Errorf("clusters: any member could get the Secret of helm.values[%d] by what it reports of itself: add names or a labelSelector", i)
		}
		compiled.values = append(compiled.values, entry)
	}
	return compiled, nil
}

func (c *Chart) release() string { return c.Namespace + "/" + c.ReleaseName }

// inFoldersOf leaves out the charts whose path has variables and leads the cluster to another folder, or to none, which
// its Choice reports. There may be a folder for each cluster, so a path is expanded once for all of its charts.
func inFoldersOf(charts []*Chart, cluster *schedule.Cluster) (kept []*Chart) {
	var path, folder string
	for _, chart := range charts {
		if chart.Path != "" && chart.Path != path {
			expander := variables.Expander{Cluster: cluster}
			path = chart.Path
			if folder = source.CleanPath(expander.String(path)); expander.Err != nil {
				folder = ""
			}
		}
		if chart.Path == "" || chart.Folder == folder {
			kept = append(kept, chart)
		}
	}
	return kept
}

// inputsFor returns the values that apply to a cluster, and a digest of those and the chart.
func (c *Chart) inputsFor(cluster *schedule.Cluster) (files []*valuesFile, digest string, err error) {
	inputs := []any{c.Digest, c.release()}
	for i, entry := range c.values {
		expander := variables.Expander{Cluster: cluster}
		file, err := entry.fileFor(cluster)
		if file != nil {
			expander.Value(file.withVariables)
			files = append(files, file)
			inputs = append(inputs, file.digest, expander.Values)
		}
		if err = errors.Join(err, expander.Err); err != nil {
			return nil, "", fmt.Errorf("helm.values[%d]: %w", i, err)
		}
	}
	return files, digestOf(inputs...), nil
}

// fileFor returns nil if the entry has nothing for the cluster.
func (e *valuesEntry) fileFor(cluster *schedule.Cluster) (*valuesFile, error) {
	if matches, _, err := e.selector.Match(cluster); err != nil || !matches {
		return nil, err
	}
	expander := variables.Expander{Cluster: cluster}
	name := expander.String(e.Name)
	if expander.Err != nil {
		return nil, expander.Err
	}
	if file := e.files[name]; file != nil {
		return file, nil
	}
	if cause := e.Errors[name]; cause != "" {
		return nil, errors.New(cause)
	}
	data := e.JSON
	if e.Name != "" {
		if data = e.ByName[name]; data == nil && !e.Optional {
			return nil, fmt.Errorf("%s is missing: add it, or set optional: true", e.describe(name))
		}
	}
	// An entry without values, such as an optional one that is missing, is no reason for an upgrade.
	if data == nil || string(data) == "{}" {
		return nil, nil
	}
	file := &valuesFile{Values: worker.Values{JSON: data, IsSecret: e.IsSecret}, digest: digestOf(data, e.IsSecret)}
	if variables.Has(string(data)) {
		decoded, err := decodeValues(data)
		if err != nil {
			return nil, err
		}
		file.withVariables = stringsWithVariables(decoded)
	}
	e.files[name] = file
	return file, nil
}

func (e *valuesEntry) describe(name string) string {
	if strings.HasSuffix(e.Kind, "/") {
		return e.Kind + name
	}
	return e.Kind + " " + name
}

// expandedFor returns the values with a cluster's in place of the variables.
func (f *valuesFile) expandedFor(cluster *schedule.Cluster) (worker.Values, error) {
	values := f.Values
	if len(f.withVariables) == 0 {
		return values, nil
	}
	decoded, err := decodeValues(values.JSON)
	if err != nil {
		return values, err
	}
	expander := variables.Expander{Cluster: cluster}
	values.JSON, err = json.Marshal(expander.Value(decoded))
	return values, errors.Join(expander.Err, err)
}

// decodeValues keeps numbers as they are written.
func decodeValues(data json.RawMessage) (decoded any, err error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	if decoder.Decode(&decoded) != nil {
		// The decoder's error can quote the values.
		return nil, errors.New("the stored values are damaged")
	}
	return decoded, nil
}

func stringsWithVariables(value any) (found []any) {
	switch value := value.(type) {
	case string:
		if variables.Has(value) {
			found = append(found, value)
		}
	case []any:
		for _, item := range value {
			found = append(found, stringsWithVariables(item)...)
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			found = append(found, stringsWithVariables(value[key])...)
		}
	}
	return found
}
