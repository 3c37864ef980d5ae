package fields

import (
	"encoding/base64"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/intstr"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	clientscheme "k8s.io/client-go/kubernetes/scheme"
)

// builtIn holds Kubernetes' own kinds. It is separate from client-go's shared scheme, to which a
// program may add custom kinds.
var builtIn = sync.OnceValue(func() *runtime.Scheme {
	scheme := runtime.NewScheme()
	utilruntime.Must(clientscheme.AddToScheme(scheme))
	utilruntime.Must(apiextensionsv1.AddToScheme(scheme))
	return scheme
})

// kindsByName holds the built-in kinds of objects by their names in lower case.
var kindsByName = sync.OnceValue(func() map[string][]schema.GroupKind {
	kinds := map[string][]schema.GroupKind{}
	for kind, goType := range builtIn().AllKnownTypes() {
		if name := strings.ToLower(kind.Kind); fieldsOf(goType)["metadata"] == metadataType {
			kinds[name] = append(kinds[name], kind.GroupKind())
		}
	}
	return kinds
})

// CheckKind returns a fault for a built-in kind that is given in the wrong case, or in another built-in
// group. Any other kind that is unknown may be one that the members have.
func CheckKind(kind schema.GroupKind) []Fault {
	sameName := kindsByName()[strings.ToLower(kind.Kind)]
	if len(sameName) == 0 || slices.Contains(sameName, kind) || !builtIn().IsGroupRegistered(kind.Group) {
		return nil
	}
	if i := slices.IndexFunc(sameName, func(other schema.GroupKind) bool { return other.Group == kind.Group }); i >= 0 {
		return []Fault{{Path: []string{"kind"}, Message: "the kind is spelt " + sameName[i].Kind}}
	}
	return []Fault{{Path: []string{"apiVersion"}, Message: "apiVersion names an API group that has no such kind"}}
}

// NewBuiltIn returns an empty Go value of a built-in kind, or an error for any other kind.
func NewBuiltIn(kind schema.GroupVersionKind) (runtime.Object, error) { return builtIn().New(kind) }

// retiredFields are those that earlier releases of Kubernetes had in kinds that still exist. An
// export may hold them, and an older member knows them.
var retiredFields = map[reflect.Type][]string{
	metadataType:                                         {"clusterName", "initializers"},
	reflect.TypeFor[corev1.ServiceSpec]():                {"ipFamily", "topologyKeys"},
	reflect.TypeFor[corev1.PodSpec]():                    {"workloadRef"},
	reflect.TypeFor[corev1.PodResourceClaim]():           {"source"},
	reflect.TypeFor[corev1.EphemeralVolumeSource]():      {"readOnly"},
	reflect.TypeFor[corev1.VolumeResourceRequirements](): {"claims"},
}

var (
	unmarshalerType = reflect.TypeFor[json.Unmarshaler]()
	quantityType    = reflect.TypeFor[resource.Quantity]()
	intOrStringType = reflect.TypeFor[intstr.IntOrString]()
)

// checkGoType checks a value that is to be decoded into a Go type. Null is valid for any type.
func (c *checker) checkGoType(value any, goType reflect.Type) {
	if value == nil {
		return
	}
	for goType.Kind() == reflect.Pointer {
		goType = goType.Elem()
	}
	if reflect.PointerTo(goType).Implements(unmarshalerType) {
		c.checkUnmarshaler(value, goType)
		return
	}
	switch goType.Kind() {
	case reflect.Struct:
		if c.expect(value, aMap) {
			c.checkStruct(value.(map[string]any), goType)
		}
	case reflect.Map:
		if c.expect(value, aMap) {
			c.eachField(value.(map[string]any), true, func(_ string, entry any) { c.checkGoType(entry, goType.Elem()) })
		}
	case reflect.Slice:
		if goType.Elem().Kind() == reflect.Uint8 {
			c.checkBase64(value)
		} else if c.expect(value, aList) {
			c.eachItem(value.([]any), func(item any) { c.checkGoType(item, goType.Elem()) })
		}
	case reflect.String:
		c.expect(value, aString)
	case reflect.Bool:
		c.expect(value, aBoolean)
	case reflect.Float32, reflect.Float64:
		c.expect(value, aNumber)
	case reflect.Int, reflect.Int32, reflect.Int64:
		if number, isInt := value.(int64); c.expect(value, anInteger) && isInt && goType.OverflowInt(number) {
			c.addBadFormat("is out of range")
		}
	}
}

func (c *checker) checkStruct(fields map[string]any, goType reflect.Type) {
	known := fieldsOf(goType)
	c.eachField(fields, false, func(key string, value any) {
		switch fieldType := known[key]; {
		case goType == metadataType && key == "managedFields":
			// It is never delivered, and has had several forms.
		case fieldType != nil:
			c.checkGoType(value, fieldType)
		case !slices.Contains(retiredFields[goType], key):
			c.addUnknown(key, value)
		}
	})
}

// checkUnmarshaler checks a value whose type has its own UnmarshalJSON. That method's error is not
// shown, since it may quote the value.
func (c *checker) checkUnmarshaler(value any, goType reflect.Type) {
	problem := "is not a valid " + goType.Name()
	switch goType {
	case intOrStringType:
		if !c.expect(value, anInteger, aString) {
			return
		}
		// A string there is the name of a port, or a percentage.
		if text, isText := value.(string); isText && text != "" && strings.Trim(text, "0123456789") == "" {
			c.addBadFormat("is a number given as a string")
			return
		}
	case quantityType:
		if !c.expect(value, aNumber, aString) {
			return
		}
		problem = "is not a quantity, such as 500m or 2Gi"
	}
	data, err := json.Marshal(value)
	if err != nil || json.Unmarshal(data, reflect.New(goType).Interface()) != nil {
		c.addBadFormat(problem)
	}
}

func (c *checker) checkBase64(value any) {
	if !c.expect(value, aString) {
		return
	}
	if _, err := base64.StdEncoding.DecodeString(value.(string)); err == nil {
		return
	}
	if c.secret {
		c.addBadFormat("is not base64: encode it, or put it under stringData")
	} else {
		c.addBadFormat("is not base64")
	}
}

// structFields caches the results of fieldsOf.
var structFields sync.Map

// fieldsOf returns the types of a struct's fields by their names in JSON.
func fieldsOf(goType reflect.Type) map[string]reflect.Type {
	if cached, found := structFields.Load(goType); found {
		return cached.(map[string]reflect.Type)
	}
	fields := map[string]reflect.Type{}
	for field := range goType.Fields() {
		switch name, _, _ := strings.Cut(field.Tag.Get("json"), ","); {
		case name == "" && field.Anonymous:
			maps.Copy(fields, fieldsOf(field.Type))
		case name != "" && name != "-":
			fields[name] = field.Type
		}
	}
	structFields.Store(goType, fields)
	return fields
}
