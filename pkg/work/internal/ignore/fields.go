package ignore

import (
	"bytes"
	"context"
	"crypto/md5" //nolint:gosec // The stored format is Open Cluster Management's.
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/itchyny/gojq"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/client-go/util/jsonpath"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/pkg/work/redact"
)

const jqTimeout = time.Second

// RemoveFields removes, in place, what field selects, whatever its Condition. As in Open Cluster
// Management, each selector sees the result of the one before, and a bad JSONPath selects nothing.
func RemoveFields(ctx context.Context, obj *unstructured.Unstructured, field workv1.IgnoreField) error {
	for _, path := range field.JSONPaths {
		removeJSONPath(obj, path)
	}
	for _, pointer := range field.JSONPointers {
		if err := RemovePointers(obj, []string{pointer}); err != nil {
			return fmt.Errorf("JSON Pointer error: %w", err)
		}
	}
	for _, expression := range field.JQPathExpressions {
		if err := removeJQ(ctx, obj, expression); err != nil {
			return fmt.Errorf("JQ expression error in %q: %w", expression, err)
		}
	}
	return nil
}

// Hash returns the value of the annotation open-cluster-management.io/config-spec-hash. It is
// a plain hash of everything in obj.
func Hash(obj *unstructured.Unstructured) string {
	return fmt.Sprintf("%x", md5.Sum(fmt.Appendf(nil, "%v", obj))) //nolint:gosec // See the import.
}

func removeJSONPath(obj *unstructured.Unstructured, path string) {
	dot := strings.LastIndexByte(path, '.')
	finder := jsonpath.New("ignore").AllowMissingKeys(true)
	if dot < 0 || finder.Parse("{"+path[:dot]+"}") != nil {
		return
	}
	results, _ := finder.FindResults(obj.Object)
	for _, matches := range results {
		for _, match := range matches {
			if !match.IsValid() {
				continue
			}
			if parent, ok := match.Interface().(map[string]any); ok {
				delete(parent, path[dot+1:])
			}
		}
	}
}

func removeJQ(ctx context.Context, obj *unstructured.Unstructured, expression string) error {
	query, err := gojq.Parse("del(" + expression + ")")
	if err != nil {
		return err
	}
	// gojq panics on int64, and takes json.Number.
	raw, err := json.Marshal(obj.Object)
	if err != nil {
		return err
	}
	var input any
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.UseNumber()
	if err := decoder.Decode(&input); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, jqTimeout)
	defer cancel()
	results := query.RunWithContext(ctx, input)
	result, _ := results.Next()
	if err, failed := result.(error); failed {
		if redact.IsSensitive(obj) && ctx.Err() == nil {
			// An expression can put a value into its error in any encoding.
			return errors.New("it failed; the cause is withheld for an object with secret values")
		}
		return err
	}
	_, isObject := result.(map[string]any)
	if _, more := results.Next(); more || !isObject {
		return errors.New("the result is not one object")
	}
	if raw, err = gojq.Marshal(result); err != nil {
		return err
	}
	out := &unstructured.Unstructured{}
	if err := utiljson.Unmarshal(raw, &out.Object); err != nil {
		return err
	}
	if out.GroupVersionKind() != obj.GroupVersionKind() || out.GetName() != obj.GetName() || out.GetNamespace() != obj.GetNamespace() {
		return errors.New("it changes the object's kind, name or namespace")
	}
	obj.Object = out.Object
	return nil
}
