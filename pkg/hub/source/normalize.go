package source

import (
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"
	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/nave-fleet/nave/internal/nested"
)

// Normalize checks a manifest's metadata as the hub's API server will, since one bad label
// gets a whole Work refused. It keeps the name, namespace, labels, annotations and
// finalizers, drops null labels and annotations, and folds a Secret's stringData into its
// data. No error quotes a Secret's data.
func Normalize(object *unstructured.Unstructured) error {
	if err := checkTypes(object); err != nil {
		return err
	}
	if version, err := schema.ParseGroupVersion(object.GetAPIVersion()); err != nil || version.Version == "" {
		return fmt.Errorf("apiVersion %q is not valid", object.GetAPIVersion())
	}
	if len(validation.IsDNS1035Label(strings.ToLower(object.GetKind()))) > 0 {
		return fmt.Errorf("kind %q is not valid", object.GetKind())
	}
	// Only a v1 Secret is sealed, so a misspelt one must be rejected. Custom kinds have a dot in their group.
	if id := IDOf(object); !id.IsSecret() && !strings.Contains(id.Group, ".") && strings.HasPrefix(strings.ToLower(id.Kind), "secret") {
		return errors.New("a Secret has apiVersion v1 and kind Secret")
	}
	metadata := nested.Map(object.Object, "metadata")
	maps.DeleteFunc(metadata, func(key string, value any) bool {
		switch key {
		case "name", "namespace":
			return value == nil
		case "labels", "annotations":
			return len(nested.Map(value)) == 0
		case "finalizers":
			return len(object.GetFinalizers()) == 0
		}
		return true
	})
	validName := func(name string, _ bool) []string { return content.IsPathSegmentName(name) }
	errs := apivalidation.ValidateObjectMetaAccessor(object, object.GetNamespace() != "", validName, field.NewPath("metadata"))
	if len(errs) > 0 {
		// Labels are checked in map order, and the same error must always give the same message.
		return slices.MinFunc(errs, func(a, b *field.Error) int { return strings.Compare(a.Error(), b.Error()) })
	}
	if IDOf(object).IsSecret() {
		return normalizeSecret(object)
	}
	return nil
}

// HasPlainMetadata reports whether an object's metadata has nothing that Normalize drops, and no value of the wrong type.
func HasPlainMetadata(object *unstructured.Unstructured) bool {
	metadata := nested.Map(object.Object, "metadata")
	for key, value := range metadata {
		isPlain := false
		switch key {
		case "name", "namespace":
			_, isPlain = value.(string)
		case "labels", "annotations":
			isPlain = len(nested.Map(value)) > 0
			for _, entry := range nested.Map(value) {
				_, isText := entry.(string)
				isPlain = isPlain && isText
			}
		case "finalizers":
			isPlain = len(object.GetFinalizers()) > 0
		}
		if !isPlain {
			return false
		}
	}
	return metadata != nil
}

// unknownMetadata returns the fields of an object's metadata that Kubernetes does not have,
// which are mostly misspelt or wrongly indented.
func unknownMetadata(object *unstructured.Unstructured) []string {
	known := metav1.ObjectMeta{}.SwaggerDoc()
	return slices.DeleteFunc(slices.Sorted(maps.Keys(nested.Map(object.Object, "metadata"))), func(name string) bool { return known[name] != "" })
}

// checkTypes checks the types of metadata fields, because the accessors silently ignore a wrong type.
func checkTypes(object *unstructured.Unstructured) error {
	metadata := nested.Map(object.Object, "metadata")
	if metadata == nil {
		return errors.New("metadata is missing")
	}
	for _, name := range []string{"name", "generateName", "namespace"} {
		if _, isText := metadata[name].(string); !isText && metadata[name] != nil {
			return fmt.Errorf("metadata.%s must be a string: put it in quotes", name)
		}
	}
	if err := checkStrings(metadata, "labels"); err != nil {
		return fmt.Errorf("metadata.%w", err)
	}
	if err := checkStrings(metadata, "annotations"); err != nil {
		return fmt.Errorf("metadata.%w", err)
	}
	return nil
}

// checkStrings makes sure that a field is a map of strings, and drops its null values.
func checkStrings(parent map[string]any, name string) error {
	values := nested.Map(parent, name)
	if values == nil && parent[name] != nil {
		return fmt.Errorf("%s must be a map", name)
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if _, isText := values[key].(string); values[key] == nil {
			delete(values, key)
		} else if !isText {
			return fmt.Errorf("%s[%s] must be a string: put it in quotes", name, key)
		}
	}
	return nil
}

func normalizeSecret(secret *unstructured.Unstructured) error {
	data := map[string]any{}
	for _, name := range []string{"data", "stringData"} {
		values := nested.Map(secret.Object, name)
		for key, value := range values {
			if value == nil {
				values[key] = ""
			}
		}
		if err := checkStrings(secret.Object, name); err != nil {
			return err
		}
		for _, key := range slices.Sorted(maps.Keys(values)) {
			value := []byte(nested.String(values, key))
			if name == "data" {
				var err error
				if value, err = base64.StdEncoding.AppendDecode(nil, value); err != nil {
					return fmt.Errorf("data[%s] is not base64: encode it, or put it under stringData", key)
				}
			}
			data[key] = base64.StdEncoding.EncodeToString(value)
		}
		delete(secret.Object, name)
	}
	if len(data) > 0 {
		secret.Object["data"] = data
	}
	return nil
}
