package render

import (
	"bytes"
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// mayHaveImages spares decoding most objects, large CustomResourceDefinitions among them.
func mayHaveImages(object source.Object) bool {
	has := func(text string) bool { return bytes.Contains(object.JSON, []byte(text)) }
	return has(`ontainers":[`) || !object.IsDefinition() && (has("mage") || has("IMAGE"))
}

func isContainerList(field string) bool {
	return field == "containers" || field == "initContainers" || field == "ephemeralContainers"
}

// replaceImages rewrites images wherever in the object they are, so that custom kinds are covered,
// and the images that an operator is told to run.
func (o override) replaceImages(object *unstructured.Unstructured) error {
	if !o.isStrict {
		o.replaceImagesLeniently(object.Object)
		return nil
	}
	rewriter := &imageRewriter{entries: o.images}
	walkMaps(object.Object, "", rewriter.visit)
	return rewriter.err
}

// matches reports whether the override has an object to change. For images, one of the entries
// must match too, or a mistyped one would ship the old image unnoticed.
func (o override) matches(d *draft) bool {
	if isSelected := o.selects(d); !isSelected || o.images == nil || !o.isStrict {
		return isSelected
	}
	if !mayHaveImages(d.Object) {
		return false
	}
	object, err := d.Decode()
	if err != nil {
		return false
	}
	rewriter := &imageRewriter{entries: o.images}
	walkMaps(object.Object, "", rewriter.visit)
	return rewriter.hasMatched
}

// imageRewriter rewrites the images in one object, and keeps the first error.
type imageRewriter struct {
	entries    []v1alpha1.ImagePrefix
	hasMatched bool
	err        error
}

var (
	imageField = regexp.MustCompile(`^image(Name)?$|Image$`)
	// These match the name of a variable or a flag that holds a whole reference, and not a part such as IMAGE_TAG.
	imageVariable = regexp.MustCompile(`(^|_)IMAGE$|^RELATED_IMAGE_`)
	imageFlag     = regexp.MustCompile(`^--?[-.\w]*[iI]mage$`)
)

func (r *imageRewriter) visit(fields map[string]any, field string) {
	variable, _ := fields["name"].(string)
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		switch value := fields[name].(type) {
		case string:
			isVolume := field == "image" && name == "reference"
			switch {
			case isVolume, isContainerList(field) && name == "image":
				fields[name] = r.rewrite(value, true)
			case imageField.MatchString(name), field == "env" && name == "value" && imageVariable.MatchString(variable):
				fields[name] = r.rewriteMention(value)
			}
		case []any:
			if name == "args" || name == "command" {
				r.rewriteArguments(value)
			}
		}
	}
}

// rewriteArguments rewrites the values of flags such as --sidecar-image.
func (r *imageRewriter) rewriteArguments(arguments []any) {
	previous := ""
	for i, argument := range arguments {
		text, isText := argument.(string)
		if flag, value, hasValue := strings.Cut(text, "="); hasValue && imageFlag.MatchString(flag) {
			arguments[i] = flag + "=" + r.rewriteMention(value)
		} else if isText && imageFlag.MatchString(previous) {
			arguments[i] = r.rewriteMention(text)
		}
		previous = text
	}
}

// rewriteMention is for a value that may be another sort of image, such as a virtual machine's. Only
// a tag or a digest shows that it can be one of Docker Hub's.
func (r *imageRewriter) rewriteMention(value string) string {
	return r.rewrite(value, versionOf(value) != "")
}

func (r *imageRewriter) rewrite(image string, isImplied bool) string {
	replaced, matches, err := rewriteReference(image, r.entries, isImplied)
	r.hasMatched = r.hasMatched || matches
	r.err = cmp.Or(r.err, err)
	return replaced
}
