package render

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// mayHaveImages avoids decoding most objects, including large CustomResourceDefinitions.
func mayHaveImages(object source.Object) bool {
	return bytes.Contains(object.JSON, []byte(`ontainers":[`))
}

func (d *draft) mayHaveImages() bool {
	if d.open != nil {
		return hasContainers(d.open.object.Object)
	}
	return mayHaveImages(d.Object)
}

// hasContainers is mayHaveImages for decoded JSON.
func hasContainers(value any) bool {
	for key, field := range nested.Map(value) {
		if _, isList := field.([]any); isList && strings.HasSuffix(key, "ontainers") || hasContainers(field) {
			return true
		}
	}
	return slices.ContainsFunc(nested.Get[[]any](value), hasContainers)
}

func isContainerList(field string) bool {
	return field == "containers" || field == "initContainers" || field == "ephemeralContainers"
}

// replaceImages rewrites the images of containers and image volumes anywhere in the object, so that
// custom kinds are covered. Other fields named image are left alone, because they may be a pattern, a
// push destination or only part of a reference.
func (o *override) replaceImages(object *unstructured.Unstructured, d *draft) error {
	if !o.isStrict {
		replaceImagesLeniently(object.Object, o.images)
		return nil
	}
	rewriter := &imageRewriter{entries: o.images, known: o.rewrites, secrets: d.Sensitive}
	walkMaps(object.Object, "", rewriter.visit)
	d.Sensitive = rewriter.secrets
	return rewriter.err
}

// matches reports whether the override has an object to change. For images, one of the entries
// must match too, or a mistyped one would ship the old image unnoticed.
func (o *override) matches(d *draft) bool {
	if !o.selects(d) {
		return false
	}
	if o.images == nil || !o.isStrict {
		return true
	}
	if !d.mayHaveImages() {
		return false
	}
	object, err := d.read()
	if err != nil {
		return false
	}
	rewriter := &imageRewriter{entries: o.images, known: o.rewrites, isDryRun: true}
	walkMaps(object.Object, "", rewriter.visit)
	return rewriter.hasMatched
}

// imageRewriter rewrites the images in one object, and keeps the first error.
type imageRewriter struct {
	entries  []v1alpha1.ImagePrefix
	known    map[string]rewrite
	isDryRun bool
	// secrets are the object's secret values. What is made of one is added.
	secrets    []string
	hasMatched bool
	err        error
}

// rewrite is the result of rewriteReference.
type rewrite struct {
	image   string
	matches bool
	err     error
}

// imageKey returns the key of the image in a map that a field holds, or "" if such a map has none.
func imageKey(field string) string {
	switch {
	case field == "image":
		return "reference"
	case isContainerList(field):
		return "image"
	}
	return ""
}

func (r *imageRewriter) visit(fields map[string]any, field string) {
	name := imageKey(field)
	if image, isText := fields[name].(string); isText && name != "" {
		result, isKnown := r.known[image]
		if !isKnown {
			result.image, result.matches, result.err = rewriteReference(image, r.entries)
			r.known[image] = result
		}
		replaced, err := result.image, result.err
		if !r.isDryRun {
			fields[name] = replaced
		}
		if replaced != image && slices.Contains(r.secrets, image) {
			r.secrets = append(slices.Clip(r.secrets), replaced)
			if err != nil {
				err = errors.New("an image that has a secret value would not be a valid reference")
			}
		}
		r.hasMatched = r.hasMatched || result.matches
		r.err = cmp.Or(r.err, err)
	}
}

// replaceImagesLeniently replaces any prefix, and only in container lists. Revisions that were stored
// under source.RulesLenient must keep rendering the same Works.
func replaceImagesLeniently(fields map[string]any, prefixes []v1alpha1.ImagePrefix) {
	for name, value := range fields {
		replaceImagesLeniently(nested.Map(value), prefixes)
		for _, item := range nested.Maps(value) {
			if image, ok := item["image"].(string); ok && isContainerList(name) {
				item["image"] = replaceAnyPrefix(image, prefixes)
			}
			replaceImagesLeniently(item, prefixes)
		}
	}
}

func replaceAnyPrefix(image string, prefixes []v1alpha1.ImagePrefix) string {
	for _, prefix := range prefixes {
		for _, spelling := range []string{image, fullImageName(image)} {
			if setsVersion(prefix) {
				if replaced, matches := replaceVersion(image, spelling, prefix); matches {
					return replaced
				}
			} else if rest, found := strings.CutPrefix(spelling, prefix.From); found {
				return prefix.To + rest
			}
		}
	}
	return image
}

// fullImageName adds the registry and library that a container runtime assumes.
func fullImageName(image string) string {
	first, _, hasPath := strings.Cut(image, "/")
	switch {
	case !hasPath:
		return "docker.io/library/" + image
	case isRegistry(first):
		return image
	}
	return "docker.io/" + image
}
