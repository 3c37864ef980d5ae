package render

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/distribution/reference"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/variables"
)

var (
	wholeTag    = regexp.MustCompile("^" + reference.TagRegexp.String() + "$")
	wholeDigest = regexp.MustCompile("^" + reference.DigestRegexp.String() + "$")
)

func setsVersion(entry v1alpha1.ImagePrefix) bool { return entry.Tag != "" || entry.Digest != "" }

// checkVersionEntry checks an entry that sets a tag or a digest, as far as its variables allow.
func checkVersionEntry(entry v1alpha1.ImagePrefix) error {
	isWrong := func(text string, pattern *regexp.Regexp) bool {
		return text != "" && !variables.Has(text) && !pattern.MatchString(text)
	}
	isNoRepository := func(text string) bool {
		return !variables.Has(text) && (versionOf(text) != "" || strings.HasSuffix(text, "/"))
	}
	switch {
	case !setsVersion(entry):
	case isNoRepository(entry.From):
		return fmt.Errorf("with a tag or a digest, from must be a whole repository such as ghcr.io/shop/web, and it is %q", entry.From)
	case isNoRepository(entry.To):
		return fmt.Errorf("with a tag or a digest, to must be a whole repository such as ghcr.io/shop/web, and it is %q", entry.To)
	case isWrong(entry.Tag, wholeTag):
		return fmt.Errorf("%q is not a valid tag", entry.Tag)
	case isWrong(entry.Digest, wholeDigest):
		return fmt.Errorf("%q is not a digest such as sha256:…", entry.Digest)
	}
	return nil
}

// expandImages returns the entries with a cluster's values in them.
func expandImages(entries []v1alpha1.ImagePrefix, e *variables.Expander) ([]v1alpha1.ImagePrefix, error) {
	var expanded []v1alpha1.ImagePrefix
	for i, entry := range entries {
		result := v1alpha1.ImagePrefix{From: e.String(entry.From), To: e.String(entry.To), Tag: e.String(entry.Tag), Digest: e.String(entry.Digest)}
		if e.Err != nil {
			return nil, e.Err
		}
		// A placeholder is no digest, so without a cluster the entry is checked as it is written.
		checked := result
		if e.Cluster == nil {
			checked = entry
		}
		if setsVersion(entry) && !setsVersion(result) {
			// It would otherwise remove from as a prefix.
			return nil, fmt.Errorf("images[%d]: the tag or digest is empty for this cluster", i)
		}
		if err := checkVersionEntry(checked); err != nil {
			return nil, fmt.Errorf("images[%d]: %w", i, err)
		}
		expanded = append(expanded, result)
	}
	return expanded, nil
}

// replaceVersion gives an image the entry's tag and digest, if one of its spellings is of the repository From.
// Without To, the repository stays as the image spells it, so that nothing else changes.
func replaceVersion(image, spelling string, entry v1alpha1.ImagePrefix) (string, bool) {
	if strings.TrimSuffix(spelling, versionOf(spelling)) != entry.From {
		return "", false
	}
	version := versionOf(image)
	replaced := strings.TrimSuffix(image, version)
	if entry.To != "" {
		replaced = entry.To
	}
	tag, digest, _ := strings.Cut(version, "@")
	// A runtime prefers the digest to the tag, so the old digest is kept only if the tag is unchanged.
	if entry.Tag != "" && tag != ":"+entry.Tag {
		tag = ":" + entry.Tag
		digest = ""
	}
	if entry.Digest != "" {
		digest = entry.Digest
	}
	if digest == "" {
		return replaced + tag, true
	}
	return replaced + tag + "@" + digest, true
}
