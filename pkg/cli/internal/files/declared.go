package files

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/hub/fields"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/work/decode"
)

// extractPlacement removes the placement's own document from the files and returns it, or nil if there is none.
func (r *reader) extractPlacement() (*decode.Located, error) {
	var found *decode.Located
	for i := range r.files {
		f := &r.files[i]
		for _, document := range f.documents {
			if !isPlacement(document) {
				continue
			}
			if found != nil {
				return nil, failure.New("there is a placement in %s, and another in %s", found.Place, document.Place).Then("Give one placement at a time.")
			}
			found = &document
		}
		if slices.ContainsFunc(f.documents, isPlacement) {
			f.documents = slices.DeleteFunc(f.documents, isPlacement)
			var err error
			if f.data, err = textWithout(*found, f.documents); err != nil {
				return nil, invalidFileError(err)
			}
		}
	}
	r.files = slices.DeleteFunc(r.files, func(f file) bool { return len(f.documents) == 0 })
	return found, nil
}

// textWithout returns a file without one of its objects. The others keep their lines, unless that one is an item of a list.
func textWithout(removed decode.Located, others []decode.Located) ([]byte, error) {
	if removed.Place.Item == 0 {
		return removed.FileWithout(), nil
	}
	var text []byte
	for _, document := range others {
		if err := document.CheckKeys(); err != nil {
			return nil, err
		}
		data, err := json.Marshal(document.Object.Object)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", document.Place, err)
		}
		text = append(append(text, data...), "\n---\n"...)
	}
	return text, nil
}

func isPlacement(d decode.Located) bool {
	kind := d.Object.GroupVersionKind()
	return kind.Group == v1alpha1.GroupVersion.Group && (kind.Kind == v1alpha1.KindClusterPlacement || kind.Kind == v1alpha1.KindTenantPlacement)
}

// parsePlacement returns nil for no document.
func parsePlacement(d *decode.Located, tenant string) (v1alpha1.Placement, error) {
	if d == nil {
		return nil, nil
	}
	namespace := ""
	if d.Object.GetKind() == v1alpha1.KindTenantPlacement {
		namespace = cmp.Or(d.Object.GetNamespace(), tenant)
		if namespace == "" {
			return nil, failure.New("%s: the TenantPlacement has no namespace", d.Place).Then("Give it one, in the file or with -n.")
		}
	}
	placement := v1alpha1.NewPlacement(namespace, "")
	if err := checkPlacement(*d, placement); err != nil {
		return nil, invalidFileError(err)
	}
	if err := runtime.DefaultUnstructuredConverter.FromUnstructuredWithValidation(d.Object.Object, placement, true); err != nil {
		return nil, invalidFileError(fmt.Errorf("%s: %w", d.Place, err))
	}
	placement.SetNamespace(namespace)
	return placement, checkDeclaredURLs(placement.GetSpec().Sources)
}

// checkPlacement checks a placement and its inline manifests for misspelt or mistyped fields, while line numbers are known.
func checkPlacement(d decode.Located, target v1alpha1.Placement) error {
	if err := checkFields(d, target); err != nil {
		return err
	}
	value, _, _ := unstructured.NestedFieldNoCopy(d.Object.Object, "spec", "manifests")
	manifests, _ := value.([]any)
	for i, manifest := range manifests {
		object := &unstructured.Unstructured{}
		object.Object, _ = manifest.(map[string]any)
		// A List has ListMeta, not ObjectMeta. Its items are checked with the other sources.
		if object.IsList() {
			continue
		}
		if faults := fields.Check(object, nil); len(faults) > 0 {
			return errors.New(fields.Describe(source.IDOf(object).String(), faults, d, "spec", "manifests", strconv.Itoa(i)))
		}
	}
	return nil
}

func checkFields(d decode.Located, target runtime.Object) error {
	if err := d.CheckKeys(); err != nil {
		return err
	}
	if faults := fields.CheckAs(d.Object, target); len(faults) > 0 {
		return errors.New(fields.Describe(source.IDOf(d.Object).String(), faults, d))
	}
	return nil
}
