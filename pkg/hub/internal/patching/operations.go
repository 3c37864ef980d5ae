package patching

import (
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/nave-fleet/nave/internal/nested"
)

// Operations applies a JSON patch whose copy operations may add some bytes, and returns how many they have added.
func Operations(object map[string]any, operations []any, maxCopied int) (copied int, err error) {
	for _, operation := range operations {
		path, from := locate(object, nested.String(operation, "path")), nested.String(operation, "from")
		value, hasValue := nested.Map(operation)["value"]
		isDone := false
		switch nested.String(operation, "op") {
		case "add":
			isDone = hasValue && path.add(runtime.DeepCopyJSONValue(value))
		case "replace":
			isDone = hasValue && path.remove() && locate(object, nested.String(operation, "path")).add(runtime.DeepCopyJSONValue(value))
		case "remove":
			isDone = path.remove()
		case "test":
			current, found := path.get()
			isDone = found && current != nil && reflect.DeepEqual(current, value)
		case "move":
			source := locate(object, from)
			moved, _ := source.get()
			// The path is read once the value has gone, which shifts the items of its list.
			isDone = source.remove() && locate(object, nested.String(operation, "path")).add(moved)
		case "copy":
			original, found := locate(object, from).get()
			data, err := json.Marshal(original)
			copied += len(data)
			isDone = found && err == nil && copied <= maxCopied && path.add(runtime.DeepCopyJSONValue(original))
		}
		if !isDone {
			return copied, errUndecided
		}
	}
	return copied, nil
}

// location is a key of a map or an index of a list, which need not exist. The zero value is nowhere.
type location struct {
	container any
	key       string
	// parent is where the container is, since a list that changes its length must be stored again.
	parent *location
}

var unescape = strings.NewReplacer("~1", "/", "~0", "~")

// locate follows a JSON pointer. One with an empty step, which the library reads in its own way, leads nowhere.
func locate(object map[string]any, pointer string) location {
	pointer, isAbsolute := strings.CutPrefix(pointer, "/")
	if !isAbsolute {
		return location{}
	}
	var at location
	for key := range strings.SplitSeq(pointer, "/") {
		if key == "" {
			return location{}
		}
		if strings.Contains(key, "~") {
			key = unescape.Replace(key)
		}
		next := location{container: object, key: key}
		if at.key != "" {
			next.container, _ = at.get()
			next.parent = new(at)
		}
		at = next
	}
	return at
}

// index returns the location's index if that is below a limit.
func (l location) index(limit int) (int, bool) {
	i, err := strconv.Atoi(l.key)
	return i, err == nil && i >= 0 && i < limit
}

func (l location) get() (value any, found bool) {
	switch container := l.container.(type) {
	case map[string]any:
		value, found = container[l.key]
	case []any:
		if i, isValid := l.index(len(container)); isValid {
			return container[i], true
		}
	}
	return value, found
}

// set replaces a value that exists.
func (l location) set(value any) {
	if items, isList := l.container.([]any); isList {
		i, _ := l.index(len(items))
		items[i] = value
	} else {
		nested.Map(l.container)[l.key] = value
	}
}

func (l location) add(value any) bool {
	switch container := l.container.(type) {
	case map[string]any:
		container[l.key] = value
		return true
	case []any:
		i, isValid := l.index(len(container) + 1)
		if l.key == "-" {
			i = len(container)
		} else if !isValid {
			return false
		}
		l.parent.set(slices.Insert(container, i, value))
		return true
	}
	return false
}

func (l location) remove() bool {
	if _, found := l.get(); !found {
		return false
	}
	if items, isList := l.container.([]any); isList {
		i, _ := l.index(len(items))
		l.parent.set(slices.Delete(items, i, i+1))
	} else {
		delete(nested.Map(l.container), l.key)
	}
	return true
}
