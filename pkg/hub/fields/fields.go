// Package fields finds the fields of a manifest that an API server would drop or could not read:
// unknown ones, and values of the wrong type. It uses the Go types of Kubernetes' own kinds and the
// schemas of custom ones. No message quotes a value.
//
// The strict decoders of apimachinery stop at the first wrong type, give no path for it within a
// list, and quote the value, which may be a Secret's.
package fields

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/ptr"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/decode"
)

// Fault is one field that would be misread.
type Fault struct {
	// Path holds the keys and list indexes that lead to the field.
	Path []string
	// Message names the field and says what is wrong.
	Message string
	Problem Problem
}

// Problem is a category of fault.
type Problem int

const (
	// Unknown is a field that the kind does not have.
	Unknown Problem = iota
	// WrongType is a value such as a string in place of an integer.
	WrongType
	// BadFormat is a malformed value of the right type, such as a string that is not a quantity.
	BadFormat
)

// shownFaults is how many faults of one object a message names.
const shownFaults = 3

// Join returns one message for an object's first faults.
func Join(faults []Fault) string {
	var messages []string
	for _, fault := range faults[:min(len(faults), shownFaults)] {
		messages = append(messages, fault.Message)
	}
	if len(faults) > shownFaults {
		messages = append(messages, "and more")
	}
	return strings.Join(messages, "; ")
}

// Describe is Join with the place of each fault, in the order of their lines. object names the
// object, which is at the path within the document.
func Describe(object string, faults []Fault, document decode.Located, within ...string) string {
	lines := document.Lines()
	placeOf := func(fault Fault) decode.Place { return lines(slices.Concat(within, fault.Path)...) }
	faults = slices.Clone(faults)
	slices.SortStableFunc(faults, func(a, b Fault) int { return cmp.Compare(placeOf(a).Line, placeOf(b).Line) })
	for i := 1; i < len(faults); i++ {
		faults[i].Message = fmt.Sprintf("line %d: %s", placeOf(faults[i]).Line, faults[i].Message)
	}
	return fmt.Sprintf("%s: %s: %s", placeOf(faults[0]), object, Join(faults))
}

// maxFaults bounds the work that one bad manifest causes.
const maxFaults = 100

// Check returns the faults of a manifest, ordered by path. custom is the schema of its kind, if that
// is a custom kind and the schema is available. For any other kind that is not built in, only the
// metadata is checked. Status is never checked, since it is not delivered.
func Check(object *unstructured.Unstructured, custom *apiextensionsv1.JSONSchemaProps) []Fault {
	c := &checker{secret: object.GetKind() == "Secret"}
	newer, _, _ := unstructured.NestedString(object.Object, "metadata", "annotations", v1alpha1.AnnotationNewerFields)
	c.newer = strings.FieldsFunc(newer, func(r rune) bool { return r == ',' || r == ' ' })

	content := withoutStatus(object)
	goType, isBuiltIn := builtIn().AllKnownTypes()[object.GroupVersionKind()]
	switch {
	case isBuiltIn:
		c.checkGoType(content, goType)
	case custom != nil:
		c.checkProperties(content, custom, true, ptr.Deref(custom.XPreserveUnknownFields, false))
	default:
		c.within(step{key: "metadata"}, func() { c.checkGoType(content["metadata"], metadataType) })
	}
	return c.faults
}

// CheckAs returns the faults of a manifest that is to be read into a pointer such as target.
func CheckAs(object *unstructured.Unstructured, target any) []Fault {
	c := &checker{}
	c.checkGoType(withoutStatus(object), reflect.TypeOf(target))
	return c.faults
}

// IsBuiltIn reports whether Check needs no schema for a kind.
func IsBuiltIn(kind schema.GroupVersionKind) bool { return builtIn().Recognizes(kind) }

func withoutStatus(object *unstructured.Unstructured) map[string]any {
	content := maps.Clone(object.Object)
	delete(content, "status")
	return content
}

var metadataType = reflect.TypeFor[metav1.ObjectMeta]()

// step is a key of a map, or an index of a list.
type step struct {
	key     string
	isIndex bool
	// isEntry is set for a key that the user chooses, such as a label's.
	isEntry bool
}

// checker walks one manifest.
type checker struct {
	secret bool
	// newer holds the field names in the manifest's nave.dev/newer-fields annotation.
	newer  []string
	path   []step
	faults []Fault
}

func (c *checker) within(next step, check func()) {
	c.path = append(c.path, next)
	check()
	c.path = c.path[:len(c.path)-1]
}

// eachField calls check for each field of a map, in order.
func (c *checker) eachField(fields map[string]any, isEntry bool, check func(key string, value any)) {
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		c.within(step{key: key, isEntry: isEntry}, func() { check(key, fields[key]) })
	}
}

func (c *checker) eachItem(items []any, check func(item any)) {
	for i, item := range items {
		c.within(step{key: strconv.Itoa(i), isIndex: true}, func() { check(item) })
	}
}

// fieldPath formats the current path as Kubernetes does: spec.ports[0].port.
func (c *checker) fieldPath() string {
	var text strings.Builder
	for i, s := range c.path {
		switch {
		case s.isIndex || s.isEntry:
			text.WriteString("[" + s.key + "]")
		case i > 0:
			text.WriteString("." + s.key)
		default:
			text.WriteString(s.key)
		}
	}
	return text.String()
}

func (c *checker) add(fault Fault) {
	if len(c.faults) == maxFaults {
		return
	}
	for _, s := range c.path {
		fault.Path = append(fault.Path, s.key)
	}
	c.faults = append(c.faults, fault)
}

func (c *checker) addUnknown(key string, value any) {
	// The hub drops the fields of metadata that it does not know, so nave.dev/newer-fields cannot allow them.
	inMetadata := len(c.path) == 2 && c.path[0].key == "metadata"
	switch {
	case slices.Contains(c.newer, key) && !inMetadata:
	case key == "creationTimestamp" && value == nil:
		// Go programs write this into every pod template.
	case c.secret && value == nil:
		// A key without a value may be a piece of a value that lacks its quotes.
		c.add(Fault{Message: "unknown field without a value"})
	default:
		c.add(Fault{Message: fmt.Sprintf("unknown field %q", c.fieldPath())})
	}
}

func (c *checker) addWrongType(value any, want string) {
	got := typeOf(value)
	message := fmt.Sprintf("%s must be %s, not %s", c.fieldPath(), want, got)
	if want == aString && got != aMap && got != aList {
		message = c.fieldPath() + " must be a string: put it in quotes"
	}
	c.add(Fault{Message: message, Problem: WrongType})
}

func (c *checker) addBadFormat(problem string) {
	c.add(Fault{Message: c.fieldPath() + " " + problem, Problem: BadFormat})
}

// The types of JSON, as messages name them.
const (
	aString   = "a string"
	anInteger = "an integer"
	aNumber   = "a number"
	aBoolean  = "a boolean"
	aMap      = "a map"
	aList     = "a list"
)

func typeOf(value any) string {
	switch value := value.(type) {
	case string:
		return aString
	case int64:
		return anInteger
	case float64:
		if value == float64(int64(value)) {
			return anInteger
		}
		return aNumber
	case bool:
		return aBoolean
	case []any:
		return aList
	}
	return aMap
}

// expect reports whether a value is of one of some types, and records a fault if not.
func (c *checker) expect(value any, types ...string) bool {
	got := typeOf(value)
	if slices.Contains(types, got) || got == anInteger && slices.Contains(types, aNumber) {
		return true
	}
	c.addWrongType(value, strings.Join(types, " or "))
	return false
}
