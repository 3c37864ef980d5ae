package strategy

import (
	"context"
	"fmt"
	"reflect"
	"slices"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/jsonmergepatch"
	"k8s.io/apimachinery/pkg/util/strategicpatch"

	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
)

// merge sets the manifest's fields. With no record of an earlier manifest it removes none.
type merge struct{}

func (merge) Create(ctx context.Context, r Request) (*unstructured.Unstructured, error) {
	return r.post(ctx, r.Desired.DeepCopy())
}

func (merge) Update(ctx context.Context, r Request, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	desired, err := r.withIgnoredValues(live)
	if err != nil {
		return nil, err
	}
	return r.mergeInto(ctx, live, nil, desired)
}

// mergeInto sends the patch that sets desired's fields and removes those that only original has.
func (r Request) mergeInto(
	ctx context.Context, live *unstructured.Unstructured, original []byte, desired *unstructured.Unstructured,
) (*unstructured.Unstructured, error) {
	modified, err := desired.MarshalJSON()
	if err != nil {
		return nil, fmt.Errorf("encoding manifest: %w", err)
	}
	current, err := live.MarshalJSON()
	if err != nil {
		return nil, fmt.Errorf("encoding live object: %w", err)
	}
	strategic := kinds.BuiltIn().Recognizes(desired.GroupVersionKind()) && !hasRepeatedMergeKey(desired.Object) && !hasRepeatedMergeKey(live.Object["spec"])
	kind, patch, merged, err := threeWayPatch(desired.GroupVersionKind(), strategic, original, modified, current)
	if err != nil {
		return nil, fmt.Errorf("computing patch: %w", err)
	}

	// A patch can consist of directives alone, so emptiness is judged by its effect.
	var fields, result map[string]any
	if err := json.Unmarshal(merged, &result); err != nil {
		return nil, fmt.Errorf("decoding merged object: %w", err)
	}
	if reflect.DeepEqual(result, live.Object) {
		return live, nil
	}
	if err := json.Unmarshal(patch, &fields); err != nil {
		return nil, fmt.Errorf("decoding patch: %w", err)
	}
	return r.patch(ctx, live, kind, fields)
}

// hasRepeatedMergeKey finds a list whose items a strategic merge cannot tell apart, such as the
// ports 53/TCP and 53/UDP. It would silently keep only one of them.
func hasRepeatedMergeKey(value any) bool {
	switch v := value.(type) {
	case []any:
		return slices.ContainsFunc(v, hasRepeatedMergeKey)
	case map[string]any:
		for field, child := range v {
			items, _ := child.([]any)
			seen := map[string]bool{}
			for _, item := range items {
				fields, _ := item.(map[string]any)
				key := fmt.Sprint(fields["name"])
				if field == "ports" {
					key = fmt.Sprint(fields["port"], " ", fields["containerPort"])
				}
				if seen[key] && (field == "ports" || field == "env") {
					return true
				}
				seen[key] = true
			}
			if hasRepeatedMergeKey(child) {
				return true
			}
		}
	}
	return false
}

// threeWayPatch returns a strategic or a JSON merge patch, with the result of applying it.
func threeWayPatch(
	gvk schema.GroupVersionKind, strategic bool, original, modified, current []byte,
) (kind types.PatchType, patch, merged []byte, err error) {
	if !strategic {
		if patch, err = jsonmergepatch.CreateThreeWayJSONMergePatch(original, modified, current); err == nil {
			merged, err = jsonpatch.MergePatch(current, patch)
		}
		return types.MergePatchType, patch, merged, err
	}
	typed, err := kinds.BuiltIn().New(gvk)
	if err != nil {
		return "", nil, nil, err
	}
	meta, err := strategicpatch.NewPatchMetaFromStruct(typed)
	if err != nil {
		return "", nil, nil, err
	}
	if patch, err = strategicpatch.CreateThreeWayMergePatch(original, modified, current, meta, true); err == nil {
		merged, err = strategicpatch.StrategicMergePatchUsingLookupPatchMeta(current, patch, meta)
	}
	return types.StrategicMergePatchType, patch, merged, err
}
