package source

import (
	"bytes"
	"encoding/json"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/internal/nested"
)

// HookAnnotations returns an object's annotations if they may make it a hook or give it a sync wave, and otherwise nil.
//
// An object that lives on the hub is never a hook. Its annotations are what the tool that put it there has left,
// and a Secret that was a hook there is wanted as a Secret.
func (o Object) HookAnnotations() map[string]string {
	if !o.IsWritten || !hook.IsMentioned(o.JSON) {
		return nil
	}
	var object struct {
		Metadata struct{ Annotations map[string]string }
	}
	_ = json.Unmarshal(o.JSON, &object) // Normalize has checked the metadata.
	return object.Metadata.Annotations
}

// reasonToSkipHook says why a Helm hook is not delivered, or returns "". Before RulesHooks that is so for each that has
// no part in an install or an upgrade.
func reasonToSkipHook(found entry, rules Rules) string {
	hooks := nested.String(found.object.Object, "metadata", "annotations", "helm.sh/hook")
	if hooks == "" {
		return ""
	}
	runsHooks := rules >= RulesHooks && found.isWritten
	for phase := range strings.SplitSeq(hooks, ",") {
		phase = strings.TrimSpace(phase)
		isLater := strings.HasSuffix(phase, "-delete") || strings.HasSuffix(phase, "-rollback")
		if !strings.HasPrefix(phase, "test") && (runsHooks || !isLater) {
			return ""
		}
	}
	return "it is a Helm " + hooks + " hook"
}

// separateHooks gives a Variant to each hook whose identity another object has with other content. Charts do
// that with a ServiceAccount that they need in several phases.
func separateHooks(objects []*Object) error {
	first, isShared := make(map[ID]*Object, len(objects)), map[ID]bool{}
	for _, object := range objects {
		if other := first[object.ID]; other == nil {
			first[object.ID] = object
		} else if !bytes.Equal(other.JSON, object.JSON) {
			isShared[object.ID] = true
		}
	}
	for _, object := range objects {
		if !isShared[object.ID] {
			continue
		}
		phases := hook.Declared(object.HookAnnotations())
		if phases == "" {
			continue
		}
		manifest, err := object.Decode()
		if err != nil {
			return err
		}
		if err := unstructured.SetNestedField(manifest.Object, phases, "metadata", "annotations", v1alpha1.AnnotationHookVariant); err != nil {
			return err
		}
		variant, err := Encode(manifest, object.Resource)
		if err != nil {
			return err
		}
		object.ID = variant.ID
		object.JSON = variant.JSON
	}
	return nil
}
