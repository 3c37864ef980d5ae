package render

import (
	"slices"

	"github.com/nave-fleet/nave/pkg/hub/source"
)

// EachImage visits the images that a content may run on some cluster, some of them more than once. Overrides
// for different clusters are not combined, and variables stay unexpanded. An image with a secret value is left out.
func EachImage(content *Content, visit func(object source.ID, image string)) {
	var common []*draft
	objects := content.AllObjects()
	for i, object := range objects {
		if !object.IsSecret() && mayHaveImages(object) {
			common = append(common, &draft{Object: object, index: i})
		}
	}
	visitAll := func(drafts []*draft) {
		for _, d := range drafts {
			d.eachImage(func(image string) { visit(objects[d.index].ID, image) })
		}
	}
	// Invalid overrides are reported when the content is rendered.
	overrides, _ := compileOverrides(content, nil)
	for i, step := range overrides {
		// The strict rules refuse an image with a variable in it.
		expanded, _ := step.expand(nil)
		overrides[i].rewrites = expanded.rewrites
		overrides[i].isStrict = step.isStrict && len(expanded.values) == 0
	}
	isForSome := func(step override) bool { return content.Overrides[step.index].Clusters != nil }
	for {
		forAll := slices.IndexFunc(overrides, isForSome)
		if forAll < 0 {
			forAll = len(overrides)
		}
		for step := range applyOrYield(overrides[:forAll], &common, new(int), nil) {
			common = step.applyUnexpanded(common)
		}
		if forAll == len(overrides) {
			break
		}
		visitAll(slices.DeleteFunc(overrides[forAll].applyUnexpanded(common), func(d *draft) bool { return !d.changed }))
		overrides = overrides[forAll+1:]
	}
	visitAll(common)
}

// applyUnexpanded returns copies of the drafts, in which changed is about this override alone. It skips an
// override that fails, as one may until its variables have values.
func (o *override) applyUnexpanded(drafts []*draft) []*draft {
	copies := func() []*draft {
		copied := make([]*draft, len(drafts))
		for i, d := range drafts {
			copied[i] = &draft{Object: d.Object, index: d.index}
		}
		return copied
	}
	applied, err := o.apply(copies(), new(int))
	if err != nil {
		return copies()
	}
	return applied
}

func (d *draft) eachImage(visit func(image string)) {
	object, err := d.Decode()
	if err != nil {
		return
	}
	walkMaps(object.Object, "", func(fields map[string]any, field string) {
		if key := imageKey(field); key != "" {
			if image, _ := fields[key].(string); image != "" && !slices.Contains(d.Sensitive, image) {
				visit(image)
			}
		}
	})
}
