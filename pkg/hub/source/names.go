package source

import (
	"path"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// A source is named after what it reads and not after its position, so that reordering changes nothing.
// Revisions store these names.

// Inline is the name of the source spec.manifests.
const Inline = "manifests"

// selectorPrefix starts the name of an entry of spec.resources.
const selectorPrefix = "resources "

func nameOfSelector(selector v1alpha1.ResourceSelector) string {
	kind := selector.Kind
	if group := schema.FromAPIVersionAndKind(selector.APIVersion, kind).Group; strings.Contains(group, ".") {
		kind += "." + group
	}
	name := selector.Name
	if name == "" {
		name = "{" + metav1.FormatLabelSelector(selector.LabelSelector) + "}"
	}
	name = path.Join(selector.Namespace, name)
	if selector.As != "" {
		name += " as " + selector.As
	}
	return selectorPrefix + kind + " " + name
}

// IsHubObject reports whether an object was selected on the hub under the identity that it is delivered with.
func (o Object) IsHubObject() bool {
	return slices.ContainsFunc(o.Sources, func(name string) bool {
		return strings.HasPrefix(name, selectorPrefix) && !strings.HasSuffix(name, " as "+o.Name)
	})
}

// nameOfHolder names an entry of manifestsFrom. The Secrets of "kubectl nave apply" are one source,
// since it spreads the files over them by size and names them anew each time.
func nameOfHolder(holder ID, isFileStore bool) string {
	if isFileStore {
		return v1alpha1.RestoredFiles
	}
	return "manifestsFrom " + holder.String()
}

// setSource names the source of the entries from an index on, which share the slice.
func (c *collector) setSource(first int, name string) {
	names := []string{name}
	for i := range c.entries[first:] {
		c.entries[first+i].sources = names
	}
}

func joinSources(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

// sourcePrefix precedes the name of an entry of spec.sources.
const sourcePrefix = "sources "

// SourceName returns the name by which a revision knows the chart among its sources.
func (c *Chart) SourceName() string { return sourcePrefix + c.Source }

// isFetched reports whether an entry of spec.sources holds the object.
func (o Object) isFetched() bool {
	return slices.ContainsFunc(o.Sources, func(name string) bool { return strings.HasPrefix(name, sourcePrefix) })
}

// DescribeSources names the object's sources for a message.
func (o Object) DescribeSources() string { return strings.Join(o.Sources, " and ") }
