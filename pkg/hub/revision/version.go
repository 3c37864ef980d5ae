package revision

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// These keep a version short enough for a column.
const (
	maxImages      = 3
	maxImageLength = 64
	digestLength   = 12
)

// VersionOf returns what a person would call a content that follows no other: its commits and charts, or else its images, if it has any.
func VersionOf(content *render.Content) string {
	return cmp.Or(describeSourceVersions(&render.Content{}, content, content.Trees), describeImages(nil, imagesOf(content)))
}

// nextVersion returns the trees, charts or images that content changes, or else the version before it. previous may be nil.
func nextVersion(before string, previous, content *render.Content, trees []source.Tree) string {
	if previous == nil {
		return VersionOf(content)
	}
	changed := cmp.Or(describeSourceVersions(previous, content, trees), describeImages(imagesOf(previous), imagesOf(content)))
	if changed == "" && (before == "" || len(content.Charts) < len(previous.Charts) || len(content.Trees) < len(previous.Trees)) {
		return VersionOf(content)
	}
	return cmp.Or(changed, before)
}

// imageUse is one image, of whatever version, in one object. The registry and the path are left out, so that a
// mirror makes no version.
type imageUse struct {
	object source.ID
	name   string
}

// imageVersion is what follows an image's name. Either may be empty.
type imageVersion struct{ tag, digest string }

type imageVersions map[imageUse]sets.Set[imageVersion]

func imagesOf(content *render.Content) imageVersions {
	images := imageVersions{}
	render.EachImage(content, func(object source.ID, image string) {
		name, version := splitImage(image)
		use := imageUse{object: object, name: name}
		images[use] = images[use].Union(sets.New(version))
	})
	return images
}

// splitImage also takes an image that is no valid reference, as one with a variable is.
func splitImage(image string) (name string, version imageVersion) {
	image, version.digest, _ = strings.Cut(image, "@")
	// The key of a label in a variable can have a slash.
	depth, start := 0, 0
	for i, c := range image {
		switch {
		case c == '(':
			depth++
		case c == ')':
			depth--
		case c == '/' && depth == 0:
			start = i + 1
		}
	}
	name, version.tag, _ = strings.Cut(image[start:], ":")
	return name, version
}

// describeImages lists the images that have changed, as in "api:2, web:1.2".
func describeImages(before, after imageVersions) string {
	changed := sets.New[string]()
	for use, versions := range after {
		added := versions.Difference(before[use])
		if added.Len() == 0 && !versions.Equal(before[use]) {
			// An override was removed, and its clusters return to one of the others.
			added = versions
		}
		for version := range added {
			hasOtherDigest := func(old imageVersion) bool { return old.tag == version.tag && old.digest != version.digest }
			changed.Insert(describeImage(use.name, version, slices.ContainsFunc(before[use].UnsortedList(), hasOtherDigest)))
		}
	}
	return joinVersions(sets.List(changed))
}

func joinVersions(names []string) string {
	if more := len(names) - maxImages; more > 0 {
		return fmt.Sprintf("%s +%d", strings.Join(names[:maxImages], ", "), more)
	}
	return strings.Join(names, ", ")
}

// describeImage prefers the tag to the digest, unless only the digest tells it from the image before.
func describeImage(name string, version imageVersion, isTagReused bool) string {
	switch {
	case version.digest != "" && (version.tag == "" || isTagReused):
		digest := version.digest[strings.Index(version.digest, ":")+1:]
		name += "@" + digest[:min(len(digest), digestLength)]
	case version.tag != "":
		name += ":" + version.tag
	}
	return words.Clip(name, maxImageLength)
}
