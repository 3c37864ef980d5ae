// Package normalize turns a manifest, as people and tools write it, into the object to send.
package normalize

import (
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/policy"
)

// authored are the metadata fields that a manifest may set. The server owns the rest, and
// an unknown one makes a server-side apply fail.
var authored = []string{"name", "namespace", "labels", "annotations", "finalizers", "ownerReferences"}

// Manifest returns a cleaned copy of the manifest, and JSON pointers to the fields in it
// that are placeholders for a value which something in the cluster fills in.
func Manifest(manifest *unstructured.Unstructured, p policy.Policy) (*unstructured.Unstructured, []string, error) {
	obj := manifest.DeepCopy()
	kind := obj.GroupVersionKind().GroupKind()
	builtIn := kinds.BuiltIn().Recognizes(obj.GroupVersionKind())

	if err := cleanMetadata(obj); err != nil {
		return nil, nil, err
	}
	DropNullTimestamps(obj.Object)
	if (builtIn && !p.Plain) || p.Strategy == v1alpha1.StrategyMerge {
		dropNulls(obj.Object, builtIn)
	}
	if builtIn || kind == kinds.CRD || kind == kinds.APIService {
		delete(obj.Object, "status")
	}

	if kinds.IsWorkload(kind) && !p.Plain {
		copyServiceAccountName(obj.Object)
	}
	switch kind {
	case kinds.Secret:
		if err := FoldStringData(obj, p.Plain); err != nil {
			return nil, nil, err
		}
	case kinds.ClusterRole:
		// The controller owns an aggregated role's rules; writing them revokes access for a moment.
		if obj.Object["aggregationRule"] != nil {
			delete(obj.Object, "rules")
		}
	case kinds.Service:
		dropEmpty(obj, "spec", "clusterIP")
	case kinds.PVC:
		dropEmpty(obj, "spec", "volumeName")
	}
	return obj, bundlePlaceholders(obj), nil
}

func cleanMetadata(obj *unstructured.Unstructured) error {
	metadata, _ := obj.Object["metadata"].(map[string]any)
	maps.DeleteFunc(metadata, func(key string, value any) bool { return value == nil || !slices.Contains(authored, key) })

	for field, reserved := range map[string][]string{
		"labels":      {v1alpha1.LabelManaged, v1alpha1.LabelReleased},
		"annotations": append([]string{v1alpha1.AnnotationPlacements, v1alpha1.AnnotationHold, corev1.LastAppliedConfigAnnotation}, policy.Annotations...),
	} {
		values, isMap := metadata[field].(map[string]any)
		if !isMap && metadata[field] != nil {
			return fmt.Errorf("metadata.%s must be a map of strings", field)
		}
		for _, key := range slices.Sorted(maps.Keys(values)) {
			switch values[key].(type) {
			case string:
			case nil:
				values[key] = ""
			default:
				return fmt.Errorf("metadata.%s[%q] must be a string: put it in quotes", field, key)
			}
			if slices.Contains(reserved, key) {
				delete(values, key)
			}
		}
		if len(values) == 0 {
			delete(metadata, field)
		}
	}
	return nil
}

// DropNullTimestamps removes the null creationTimestamp that Go's typed objects leave in
// every nested metadata block, with which each apply would count as a change.
func DropNullTimestamps(value any) {
	walk(value, func(fields map[string]any) {
		if metadata, ok := fields["metadata"].(map[string]any); ok && metadata["creationTimestamp"] == nil {
			delete(metadata, "creationTimestamp")
		}
	})
}

// stringMaps are the fields of built-in kinds in which the server reads a null as an empty string.
var stringMaps = []string{"data", "stringData", "binaryData", "labels", "annotations", "matchLabels", "nodeSelector", "parameters"}

// dropNulls removes what an empty template block renders as.
func dropNulls(value any, builtIn bool) {
	walk(value, func(fields map[string]any) {
		maps.DeleteFunc(fields, func(_ string, v any) bool { return v == nil })
		for _, name := range stringMaps {
			values, _ := fields[name].(map[string]any)
			for key, v := range values {
				if v == nil && builtIn {
					values[key] = ""
				}
			}
		}
	})
}

// copyServiceAccountName sets the deprecated alias of serviceAccountName, as the server does.
// If no manager owned it, it would bring back the account that a later manifest drops.
func copyServiceAccountName(workload map[string]any) {
	walk(workload["spec"], func(fields map[string]any) {
		if account := fields["serviceAccountName"]; account != nil && fields["containers"] != nil {
			fields["serviceAccount"] = account
		}
	})
}

func walk(value any, visit func(map[string]any)) {
	switch v := value.(type) {
	case map[string]any:
		visit(v)
		for _, child := range v {
			walk(child, visit)
		}
	case []any:
		for _, child := range v {
			walk(child, visit)
		}
	}
}

func dropEmpty(obj *unstructured.Unstructured, path ...string) {
	if nested.Get[any](obj.Object, path...) == "" {
		unstructured.RemoveNestedField(obj.Object, path...)
	}
}

// FoldStringData moves stringData into data. The server never returns stringData, so it
// could be neither compared nor pruned.
func FoldStringData(secret *unstructured.Unstructured, mustAgree bool) error {
	text, isMap := secret.Object["stringData"].(map[string]any)
	if !isMap {
		return nil
	}
	data, isMap := secret.Object["data"].(map[string]any)
	if !isMap {
		data = map[string]any{}
	}
	for _, key := range slices.Sorted(maps.Keys(text)) {
		value, isString := text[key].(string)
		if !isString && text[key] != nil {
			return fmt.Errorf("stringData[%q] must be a string: put it in quotes", key)
		}
		encoded := base64.StdEncoding.EncodeToString([]byte(value))
		if other, both := data[key]; both && mustAgree && other != encoded {
			return fmt.Errorf("stringData[%q] disagrees with data[%[1]q]", key)
		}
		data[key] = encoded
	}
	delete(secret.Object, "stringData")
	if len(data) > 0 {
		secret.Object["data"] = data
	}
	return nil
}

// bundlePlaceholders finds each CA bundle that is left for an injector to fill in, and
// removes those that contain a stand-in: an empty string, or an encoded newline.
func bundlePlaceholders(obj *unstructured.Unstructured) []string {
	var pointers []string
	check := func(pointer string, parent any) {
		fields, ok := parent.(map[string]any)
		if ok && slices.Contains([]any{nil, "", "Cg=="}, fields["caBundle"]) {
			delete(fields, "caBundle")
			pointers = append(pointers, pointer+"/caBundle")
		}
	}
	switch kind := obj.GroupVersionKind().GroupKind(); {
	case kind == kinds.APIService:
		check("/spec", obj.Object["spec"])
	case kind == kinds.CRD:
		check("/spec/conversion/webhook/clientConfig", nested.Get[any](obj.Object, "spec", "conversion", "webhook", "clientConfig"))
	case kind.Group == "admissionregistration.k8s.io":
		for i, webhook := range nested.Get[[]any](obj.Object, "webhooks") {
			check("/webhooks/"+strconv.Itoa(i)+"/clientConfig", nested.Get[any](webhook, "clientConfig"))
		}
	}
	return pointers
}
