package source

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/ciphertext"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

// Preferred returns each kind in its preferred version. The caller must not change the result.
func (k *Kinds) Preferred() map[schema.GroupKind]Kind { return k.preferred }

// ReadRendered returns the objects of a chart's output for a cluster that serves these kinds. Their fields
// are not checked: the member knows them, and the hub may be of another version.
func ReadRendered(chart *Chart, documents []worker.Document, kinds map[schema.GroupKind]Kind) ([]*Object, error) {
	if len(documents) > maxObjects {
		return nil, fmt.Errorf("it renders more than %d objects", maxObjects)
	}
	entries := make([]entry, len(documents))
	for i, document := range documents {
		manifest, err := Object{JSON: document.JSON}.Decode()
		if err != nil {
			return nil, fmt.Errorf("%s does not render to an object", document.Template)
		}
		if ciphertext.IsQuotedIn(manifest.Object) {
			return nil, fmt.Errorf("%s renders values that are encrypted with SOPS, and a chart's own files are not decrypted: "+
				"keep them in a values file of a git or oci source with decrypt", document.Template)
		}
		entries[i].object = manifest
	}
	defined := definedKinds(entries)

	prepared := make([]*Object, len(documents))
	for i, document := range documents {
		groupKind := entries[i].object.GroupVersionKind().GroupKind()
		kind, isKnown := defined[groupKind]
		if !isKnown {
			kind, isKnown = kinds[groupKind]
		}
		kind.Namespaced = kind.Namespaced || !isKnown
		object, err := prepareRendered(chart, document, entries[i].object, kind)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", document.Template, err)
		}
		prepared[i] = object
	}
	if err := separateHooks(prepared); err != nil {
		return nil, err
	}

	var objects []*Object
	first := map[ID]int{}
	var origins []worker.Document
	for i, document := range documents {
		object := prepared[i]
		switch at, isDuplicate := first[object.ID]; {
		case !isDuplicate:
			first[object.ID] = len(objects)
			objects = append(objects, object)
			origins = append(origins, document)
		case document.IsFromCRDs || bytes.Equal(objects[at].JSON, object.JSON):
			// Helm skips a file of crds/ whose object exists, as when two dependencies bring it.
		case origins[at].IsFromCRDs:
			objects[at] = object
			origins[at] = document
		default:
			return nil, fmt.Errorf("%s is rendered twice with different content: by %s, and by %s", object.ID, origins[at].Template, document.Template)
		}
	}
	return objects, nil
}

func prepareRendered(chart *Chart, document worker.Document, manifest *unstructured.Unstructured, kind Kind) (*Object, error) {
	id := IDOf(manifest)
	if isOrder(id) {
		return nil, fmt.Errorf("%s: %w", id, errOrder)
	}
	err := checkTypes(manifest)
	if err == nil {
		marks := map[string]string{v1alpha1.AnnotationHelmRelease: chart.Namespace + "/" + chart.ReleaseName}
		if document.IsFromCRDs {
			marks[v1alpha1.AnnotationOnDelete] = string(v1alpha1.DeleteKeep)
		}
		annotate(manifest, marks)
		// A generated name is a hash of the manifest, without what is marked.
		redact.Mark(manifest, document.Sensitive)
	}
	var object Object
	if err == nil {
		object, err = prepareObject(manifest, kind, chart.Namespace, chart.ReleaseName)
	}
	switch {
	case err == nil:
	case len(document.Sensitive) > 0 && slices.ContainsFunc(document.Sensitive, func(value string) bool { return strings.Contains(err.Error(), value) }):
		return nil, fmt.Errorf("a %s has metadata that is not valid, in a field with a secret value", id.Kind)
	default:
		return nil, fmt.Errorf("%s: %w", id, err)
	}
	object.IsWritten = true
	object.Sources = []string{chart.SourceName()}
	object.keepExactSecrets(manifest, document.Sensitive)
	return &object, nil
}

func annotate(manifest *unstructured.Unstructured, annotations map[string]string) {
	metadata := nested.Map(manifest.Object, "metadata")
	all := nested.Map(metadata, "annotations")
	if all == nil {
		all = map[string]any{}
		metadata["annotations"] = all
	}
	for key, value := range annotations {
		all[key] = value
	}
}

// DefinedAPIs returns what the CustomResourceDefinitions among a chart's templates add to Helm's list of API versions.
func DefinedAPIs(documents []worker.Document) (apis []string) {
	for _, document := range documents {
		if document.IsFromCRDs || !bytes.Contains(document.JSON, []byte(definitionKind.Kind)) {
			continue
		}
		crd, err := Object{JSON: document.JSON}.Decode()
		if err != nil || !IDOf(crd).IsDefinition() {
			continue
		}
		kind := nested.DefinedKind(crd)
		for _, version := range nested.Maps(crd.Object, "spec", "versions") {
			groupVersion := kind.Group + "/" + nested.String(version, "name")
			apis = append(apis, groupVersion, groupVersion+"/"+kind.Kind)
		}
	}
	slices.Sort(apis)
	return slices.Compact(apis)
}

// WithoutRelease returns the manifest without the mark of the chart that rendered it.
func (o Object) WithoutRelease() []byte {
	manifest, err := o.Decode()
	if err != nil {
		return o.JSON
	}
	unstructured.RemoveNestedField(manifest.Object, "metadata", "annotations", v1alpha1.AnnotationHelmRelease)
	if len(manifest.GetAnnotations()) == 0 {
		manifest.SetAnnotations(nil)
	}
	data, _ := json.Marshal(manifest.Object) // It came from JSON.
	return data
}
