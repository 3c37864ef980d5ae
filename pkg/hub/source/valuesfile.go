package source

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/variables"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// checkValuesFiles checks what needs no fetch of the entries of helm.values that name a file.
func (c *chartCollector) checkValuesFiles(entry v1alpha1.Source) error {
	for i, given := range entry.Helm.Values {
		if _, err := patternOf(c.tenant, given.File); err != nil {
			return fmt.Errorf("helm.values[%d]: %w", i, err)
		}
		if _, exists := c.entryNamed(given.Source); given.Source != "" && !exists {
			return InvalidSpec(fmt.Errorf("helm.values[%d]: the placement has no source %s", i, given.Source))
		}
	}
	return nil
}

func (c *chartCollector) entryNamed(name string) (v1alpha1.Source, bool) {
	sources := c.placement.GetSpec().Sources
	i := slices.IndexFunc(sources, func(entry v1alpha1.Source) bool { return entry.Name == name })
	if i < 0 {
		return v1alpha1.Source{}, false
	}
	return sources[i], true
}

// readValuesFile reads an entry of helm.values that names a file. folder is that of the chart, if it is in a tree.
func (c *chartCollector) readValuesFile(entry v1alpha1.Source, folder string, given v1alpha1.Values) (ChartValues, error) {
	values := ChartValues{Clusters: given.Clusters, Optional: given.Optional}
	holder, _ := c.entryNamed(cmp.Or(given.Source, entry.Name))
	from := treeSourceOf(holder)
	if from == nil {
		err := c.readValuesInChart(given.File, c.fetched[holder.Name].Archive, &values)
		return values, err
	}
	if holder.Name != entry.Name {
		folder = from.Path
	}
	files := c.trees[holder.Name].Selected.Files
	name := joinPatterns(folder, given.File)
	if strings.HasPrefix(name, "../") {
		return values, InvalidSpec(fmt.Errorf("file %q is outside source %s", given.File, holder.Name))
	}
	if variables.Has(name) {
		err := c.readValuesByPath(name, files, &values)
		return values, err
	}
	var err error
	switch i := slices.IndexFunc(files, func(file worker.File) bool { return file.Path == name }); {
	case i < 0 && given.Optional:
		values.JSON = noValues
	case i < 0:
		err = failf(v1alpha1.ReasonSourceMissing, "source %s has no file %q", holder.Name, name)
	case files[i].Error != "":
		err = invalidf("%s", files[i].Error)
	default:
		values.IsSecret = files[i].IsDecrypted
		values.JSON, err = c.parseValues("file "+name, files[i].Data, files[i].IsDecrypted)
	}
	return values, err
}

// readValuesByPath freezes the values of every file that a path with variables can come to.
func (c *chartCollector) readValuesByPath(name string, files []worker.File, values *ChartValues) error {
	pattern, err := patternOf(c.tenant, name)
	if err != nil {
		return err
	}
	values.Name = name
	values.Kind = "file"
	for _, file := range files {
		switch {
		case !pattern.MatchString(file.Path):
		case file.Error != "":
			values.setError(file.Path, errors.New(file.Error))
		default:
			// One that is secret makes them all so, as when the name is a Secret's.
			values.IsSecret = values.IsSecret || file.IsDecrypted
			if err := c.addByName(values, file.Path, "file "+file.Path, file.Data, file.IsDecrypted); err != nil {
				return err
			}
		}
	}
	return nil
}

var variableInPath = regexp.MustCompile(`\$\(cluster\.[^)]*\)`)

// joinPatterns joins two paths, in which the slash in a label's key separates nothing.
func joinPatterns(folder, file string) string {
	const hiddenSlash = "\x00"
	joined := variableInPath.ReplaceAllStringFunc(folder+"/"+file, func(variable string) string { return strings.ReplaceAll(variable, "/", hiddenSlash) })
	return strings.ReplaceAll(CleanPath(joined), hiddenSlash, "/")
}
