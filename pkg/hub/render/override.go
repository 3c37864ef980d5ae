package render

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/strategicpatch"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/hub/fields"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/variables"
)

const (
	// maxGrowth bounds what all the overrides may add to one cluster's manifests.
	maxGrowth = 32 << 20
	// The copy operations of one JSON patch may add copiedBytes plus copiedTimes the object's size.
	copiedBytes = 64 << 10
	copiedTimes = 4
)

var errSecretData = errors.New("an override can neither read nor write a Secret's data")

// override is a parsed Override. After resolve it holds one cluster's values.
type override struct {
	index int
	// isStrict is false for content that was stored under source.RulesLenient.
	isStrict bool
	schemas  *schemas
	clusters *schedule.Selector
	target   target
	// variableTarget is set if the target has variables. It is then compiled for each cluster.
	variableTarget *v1alpha1.Target

	omit      bool
	namespace string
	images    []v1alpha1.ImagePrefix
	copyTo    *v1alpha1.NamespaceSelector
	// isHook is the content's.
	isHook func(source.Object) bool
	// patch is decoded JSON: a map for a merge patch, a list for a JSON patch.
	patch any
	// values are those that were substituted for its variables.
	values []string
	// hasJSON is set if one of them has the type json.
	hasJSON bool

	// prepared is set in a batch.
	prepared *preparedPatch
	// rewrites holds what has become of each image, since parsing a reference is slow.
	rewrites map[string]rewrite
}

func compileOverride(index int, spec v1alpha1.Override, rules source.Rules, custom *schemas) (override, error) {
	o := override{index: index, isStrict: rules >= source.RulesStrict, schemas: custom, omit: spec.Omit, namespace: spec.Namespace, images: spec.Images}
	o.copyTo = spec.CopyTo
	var err error
	if o.clusters, err = schedule.Compile(spec.Clusters); err != nil {
		return o, fmt.Errorf("clusters: %w", err)
	}
	// Under earlier rules a variable in a target is text, and matches nothing.
	if rules >= source.RulesHooks && hasVariables(spec.Target) {
		o.variableTarget = &spec.Target
	} else if o.target, err = compileTarget(spec.Target); err != nil {
		return o, err
	}
	switch {
	case spec.Patch != nil:
		err = utiljson.Unmarshal(spec.Patch.Raw, &o.patch)
	case spec.JSONPatch != nil:
		o.patch, err = decodeOperations(spec.JSONPatch)
	}
	if err != nil {
		return o, err
	}
	if key := variables.KeyWith(o.patch); key != "" && o.isStrict {
		return o, fmt.Errorf("the key %q has a variable, and only values are expanded", key)
	}
	expanded, err := o.expand(nil)
	o.target = expanded.target
	return o, err
}

func decodeOperations(operations []v1alpha1.PatchOperation) (decoded any, err error) {
	data, err := json.Marshal(operations)
	if err != nil {
		return nil, err
	}
	if _, err := jsonpatch.DecodePatch(data); err != nil {
		return nil, fmt.Errorf("jsonPatch: %w", err)
	}
	err = utiljson.Unmarshal(data, &decoded)
	return decoded, err
}

// resolve reports whether the override applies to a cluster, and substitutes that cluster's values.
func (o override) resolve(cluster *schedule.Cluster) (resolved override, applies bool, err error) {
	if applies, _, err = o.clusters.Match(cluster); err != nil || !applies {
		return o, false, err
	}
	resolved, err = o.expand(cluster)
	return resolved, true, err
}

func (o override) expand(cluster *schedule.Cluster) (_ override, err error) {
	e := variables.Expander{Cluster: cluster}
	if o.variableTarget != nil {
		if o.target, err = expandTarget(*o.variableTarget, &e); err != nil {
			return o, err
		}
	}
	isMove := o.namespace != ""
	o.namespace = e.String(o.namespace)
	o.patch = e.Value(o.patch)
	if o.images, err = expandImages(o.images, &e); err != nil {
		return o, err
	}
	if o.images != nil {
		o.rewrites = map[string]rewrite{}
	}
	if o.copyTo != nil {
		if o.copyTo, err = expandCopyTo(*o.copyTo, &e); err != nil {
			return o, err
		}
	}
	if e.Err == nil && isMove && o.namespace == "" {
		return o, errors.New("namespace is empty for this cluster")
	}
	o.values = e.Values
	o.hasJSON = e.HasJSON
	return o, e.Err
}

func isNamespace(id source.ID) bool { return id.Group == "" && id.Kind == "Namespace" }

func (o *override) selects(d *draft) bool {
	if o.copyTo != nil && (d.Namespace == "" || o.isHook(d.Object)) {
		return false
	}
	if o.namespace == "" {
		return o.target.matchesLabelled(d.ID, d.currentLabels())
	}
	// A target that names a namespace also selects the Namespace object itself.
	id := d.ID
	if isNamespace(id) {
		id.Namespace = id.Name
	}
	return id.Namespace != "" && o.target.matchesLabelled(id, d.currentLabels())
}

// apply changes the drafts, and adds the bytes by which they grow to growth.
func (o *override) apply(drafts []*draft, growth *int) ([]*draft, error) {
	switch {
	case o.omit:
		return slices.DeleteFunc(drafts, o.selects), nil
	case o.namespace != "":
		return drafts, o.moveToNamespace(drafts)
	case o.copyTo != nil:
		o.addCopyTo(drafts)
		return drafts, nil
	}
	for _, d := range drafts {
		if !o.selects(d) || o.images != nil && !d.mayHaveImages() {
			continue
		}
		before := len(d.JSON)
		err := d.edit(func(object *unstructured.Unstructured) error {
			switch {
			case o.images != nil:
				return o.replaceImages(object, d)
			case d.batch != nil:
				return d.batch.patch(o, d)
			}
			return o.applyCheckedPatch(object, d.Object)
		})
		if err != nil {
			return nil, err
		}
		if *growth += len(d.JSON) - before; *growth > maxGrowth {
			return nil, fmt.Errorf("overrides add more than %d MiB to the manifests", maxGrowth>>20)
		}
	}
	return drafts, nil
}

// applyPatch has a function patch an object. A Secret's data is removed first and restored afterwards.
func (o *override) applyPatch(object *unstructured.Unstructured, patch func() error) error {
	before := source.IDOf(object)
	data, hasData := object.Object["data"]
	if before.IsSecret() {
		if touchesData(o.patch) {
			return errSecretData
		}
		delete(object.Object, "data")
	}
	if err := patch(); err != nil {
		return err
	}
	if object.GroupVersionKind().GroupKind() != before.GroupKind() {
		return errors.New("a patch cannot change an object's group or kind")
	}
	if (object.GetNamespace() == "") != (before.Namespace == "") {
		return errors.New("a patch cannot add or remove an object's namespace")
	}
	if before.IsSecret() && touchesData(object.Object) {
		return errSecretData
	}
	if before.IsSecret() && hasData {
		object.Object["data"] = data
	}
	return nil
}

// patchByLibrary patches an object by way of its JSON.
func patchByLibrary(object *unstructured.Unstructured, patch any) error {
	patched, err := patchToJSON(object, patch)
	if err != nil {
		return err
	}
	object.Object = nil
	return utiljson.Unmarshal(patched, &object.Object)
}

// patchToJSON returns the result of a JSON patch, a strategic merge patch or a JSON merge patch.
func patchToJSON(object *unstructured.Unstructured, decoded any) (_ []byte, err error) {
	// Both libraries panic on some values of the wrong type, such as a list for a container's name.
	defer func() {
		if value := recover(); value != nil {
			err = fmt.Errorf("the patch or the object has a value of the wrong type: %v", value)
		}
	}()
	original, err := json.Marshal(object.Object)
	if err != nil {
		return nil, err
	}
	patch, err := json.Marshal(decoded)
	if err != nil {
		return nil, err
	}
	if _, isList := decoded.([]any); isList {
		operations, err := jsonpatch.DecodePatch(patch)
		if err != nil {
			return nil, err
		}
		return operations.ApplyWithOptions(original, &jsonpatch.ApplyOptions{AccumulatedCopySizeLimit: int64(copiedBytes + copiedTimes*len(original))})
	}
	if typed := strategicType(object); typed != nil {
		return strategicpatch.StrategicMergePatch(original, patch, typed)
	}
	return jsonpatch.MergePatch(original, patch)
}

// strategicType returns the Go type of an object that takes a strategic merge patch. It returns nil for a custom kind
// and a CustomResourceDefinition, which take a JSON merge patch.
func strategicType(object *unstructured.Unstructured) runtime.Object {
	typed, err := fields.NewBuiltIn(object.GroupVersionKind())
	if err != nil || source.IDOf(object).IsDefinition() {
		return nil
	}
	return typed
}

// touchesData reports whether a merge patch or JSON patch names a Secret's data.
func touchesData(patch any) bool {
	isData := func(field string) bool { return field == "data" || field == "stringData" }
	for field := range nested.Map(patch) {
		if isData(field) {
			return true
		}
	}
	for _, operation := range nested.Maps(patch) {
		for _, member := range []string{"path", "from"} {
			if field, _, _ := strings.Cut(strings.TrimPrefix(nested.String(operation, member), "/"), "/"); isData(field) {
				return true
			}
		}
	}
	return false
}

// walkMaps calls visit with every map in an object, and the name of the field or list that holds
// it. It skips the maps whose keys and values are free-form.
func walkMaps(fields map[string]any, field string, visit func(fields map[string]any, field string)) {
	visit(fields, field)
	names := make([]string, 0, 8)
	for name, value := range fields {
		switch value.(type) {
		case map[string]any, []any:
			names = append(names, name)
		}
	}
	slices.Sort(names)
	for _, name := range names {
		isPayload := field == "" && (name == "data" || name == "binaryData")
		if isPayload || slices.Contains(freeFormFields, name) {
			continue
		}
		if child, isMap := fields[name].(map[string]any); isMap {
			walkMaps(child, name, visit)
		}
		for _, item := range nested.Get[[]any](fields[name]) {
			if child, isMap := item.(map[string]any); isMap {
				walkMaps(child, name, visit)
			}
		}
	}
}

var freeFormFields = []string{"labels", "annotations", "matchLabels", "selector", "nodeSelector", "openAPIV3Schema"}
