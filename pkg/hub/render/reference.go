package render

import (
	"fmt"
	"strings"

	"github.com/distribution/reference"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// rewriteReference applies the first entry that matches an image. The image is also tried
// with and without the registry that a container runtime assumes.
func rewriteReference(image string, entries []v1alpha1.ImagePrefix) (_ string, matches bool, _ error) {
	spellings := []string{image}
	named, invalid := reference.ParseNormalizedNamed(image)
	// Istio's injector looks for the image "auto".
	if invalid == nil && image != "auto" {
		spellings = append(spellings, named.String(), reference.FamiliarString(named))
	}
	for _, entry := range entries {
		for _, spelling := range spellings {
			replaced, matches := replacePrefix(spelling, entry.From, entry.To)
			if setsVersion(entry) {
				replaced, matches = replaceVersion(image, spelling, entry)
			}
			if !matches {
				continue
			}
			// An image that was not a valid reference before is a template that its controller expands.
			if _, err := reference.ParseNormalizedNamed(replaced); err != nil && invalid == nil {
				return "", true, &misreadError{
					message:         fmt.Sprintf("%s the image %q into %q, which is not a valid reference", describeEntry(entry), image, replaced),
					dependsOnValues: true,
				}
			}
			return replaced, true, nil
		}
	}
	return image, false, nil
}

func describeEntry(entry v1alpha1.ImagePrefix) string {
	if setsVersion(entry) {
		return fmt.Sprintf("the entry for %q turns", entry.From)
	}
	return fmt.Sprintf("from %q and to %q turn", entry.From, entry.To)
}

// replacePrefix replaces the prefix from with to, if from ends at a component boundary of the image's
// reference.
func replacePrefix(image, from, to string) (string, bool) {
	rest, found := strings.CutPrefix(image, from)
	switch {
	case !found || from == "":
		return "", false
	case rest == "", endsWithAny(from, "-._"):
		return to + rest, true
	case endsWithAny(from, "/:@") && (to == "" || endsWithAny(to, "/:@-._")):
		return to + rest, true
	case endsWithAny(from, "/"):
		return to + "/" + rest, true
	case endsWithAny(from, ":@"):
		rest = from[len(from)-1:] + rest
	}
	isPath := rest[0] == '/'
	// A colon before a slash starts a registry's port.
	isVersion := (rest[0] == ':' || rest[0] == '@') && !strings.Contains(rest, "/")
	switch {
	case isPath && to == "":
		return rest[1:], true
	case isPath && !namesOneImage(from, to):
		return strings.TrimSuffix(to, "/") + rest, true
	case !isVersion:
		return "", false
	case versionOf(to) == "":
		return to + rest, true
	}
	// A runtime prefers the digest to the tag, so the old digest is kept only if the tag is unchanged.
	if tag, digest, isPinned := strings.Cut(versionOf(image), "@"); isPinned && tag == versionOf(to) {
		return to + "@" + digest, true
	}
	return to, true
}

func endsWithAny(text, characters string) bool {
	return text != "" && strings.Contains(characters, text[len(text)-1:])
}

// versionOf returns the tag and digest of a reference, from their first separator on.
func versionOf(image string) string {
	last := image[strings.LastIndex(image, "/")+1:]
	if i := strings.IndexAny(last, ":@"); i >= 0 {
		return last[i:]
	}
	return ""
}

// namesOneImage distinguishes a to with a tag, as in nginx:2, from a registry with a port, as in
// mirror:5000.
func namesOneImage(from, to string) bool {
	if versionOf(to) == "" || strings.Contains(to, "/") {
		return versionOf(to) != ""
	}
	name, port, _ := strings.Cut(to, ":")
	first, _, _ := strings.Cut(from, "/")
	return strings.Trim(port, "0123456789") != "" || !isRegistry(name) && !isRegistry(first)
}

func isRegistry(component string) bool {
	return strings.ContainsAny(component, ".:") || component == "localhost"
}
