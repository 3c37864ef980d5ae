package render

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

var errSetsMark = errors.New("an override cannot set the annotation " + v1alpha1.AnnotationSensitive)

// markSensitive records on a finished manifest where its secret values have ended up.
func markSensitive(object *unstructured.Unstructured, secrets []string) error {
	if len(secrets) == 0 && redact.IsMarked(object) {
		return errSetsMark
	}
	redact.Mark(object, secrets)
	return nil
}

// checkReadsNoSecret refuses a JSON patch that copies, moves or tests a secret value of an object other than a
// Secret. It could otherwise put one where it is readable, as in the object's name, or confirm a guess of it.
func checkReadsNoSecret(object *unstructured.Unstructured, patch any, secrets []string) error {
	operations, _ := patch.([]any)
	if len(secrets) == 0 || !slices.ContainsFunc(operations, func(operation any) bool { return readPointer(operation) != "" }) {
		return nil
	}
	current := &unstructured.Unstructured{Object: object.Object}
	for i, operation := range operations {
		if pointer := readPointer(operation); pointer != "" && redact.Holds(valueAt(current.Object, pointer), secrets) {
			return fmt.Errorf("jsonPatch[%d]: an override cannot read a secret value, and %s holds one", i, pointer)
		}
		// Each operation sees the result of those before it. One that fails here may pass in a batch, with the rest unchecked.
		if err := patchByLibrary(current, []any{operation}); err != nil {
			return err
		}
	}
	return nil
}

// readPointer returns the pointer whose value an operation reads, or "".
func readPointer(operation any) string {
	switch nested.String(operation, "op") {
	case "copy", "move":
		return nested.String(operation, "from")
	case "test":
		return nested.String(operation, "path")
	}
	return ""
}

var unescapePointer = strings.NewReplacer("~1", "/", "~0", "~")

// valueAt returns the value at a JSON pointer. Where a step leads nowhere it returns nil, or for a list the
// whole of it, since the library may read such an index differently.
func valueAt(value any, pointer string) any {
	for _, step := range strings.Split(pointer, "/")[1:] {
		items, isList := value.([]any)
		if !isList {
			value = nested.Map(value)[unescapePointer.Replace(step)]
			continue
		}
		index, err := strconv.Atoi(step)
		if err != nil || index < 0 || index >= len(items) {
			return items
		}
		value = items[index]
	}
	return value
}
