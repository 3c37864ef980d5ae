// Package build makes the objects that tests use. It starts nothing, so unit tests can import it.
//
// A builder takes what every such object needs, and chained calls add what matters to one test:
//
//	web := build.Deployment("web", "app:1").In("shop").Spec("replicas: 2")
//	shop := build.ClusterPlacement("shop").OnClusters("berlin").Manifests(web)
//	berlin := build.Cluster("berlin").Accepted().Label("env", "prod").Obj()
//
// What a user would write is a [Manifest], which is text, so that a test can also send what no Go
// type can express. Clusters, Works and orders are typed. Builders panic on a mistake in the test.
package build

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/yaml"
)

// A Manifest is an object in YAML. The methods that add fields take them in flow style, such as
// "replicas: 2", and need the manifest to be in that style too. Each returns a changed copy.
type Manifest string

// Join makes one file of several manifests.
func Join(manifests ...Manifest) Manifest {
	var file Manifest
	for _, m := range manifests {
		file += Manifest("---\n" + strings.TrimPrefix(strings.TrimSpace(string(m)), "---\n") + "\n")
	}
	return file
}

// Format fills in a manifest that has the verbs of package fmt.
func (m Manifest) Format(args ...any) Manifest { return Manifest(fmt.Sprintf(string(m), args...)) }

// Replace replaces the first occurrence of some text, which must be there.
func (m Manifest) Replace(old, replacement string) Manifest {
	before, after, found := strings.Cut(string(m), old)
	if !found {
		panic(fmt.Sprintf("there is no %q in %s", old, m))
	}
	return Manifest(before + replacement + after)
}

// ReplaceAll replaces every occurrence of some text, which must be there.
func (m Manifest) ReplaceAll(old, replacement string) Manifest {
	return Manifest(strings.ReplaceAll(string(m.Replace(old, old)), old, replacement))
}

// With adds top-level fields.
func (m Manifest) With(fields ...string) Manifest { return m.insertBefore("metadata:", fields) }

// Metadata adds fields to the metadata.
func (m Manifest) Metadata(fields ...string) Manifest { return m.insertAfter("metadata: {", fields) }

// In sets the namespace of a manifest that has none.
func (m Manifest) In(namespace string) Manifest {
	return m.Metadata(fmt.Sprintf("namespace: %q", namespace))
}

// Spec adds fields to the spec.
func (m Manifest) Spec(fields ...string) Manifest { return m.insertAfter("spec: {", fields) }

// PodSpec adds fields to the spec of a workload's pods.
func (m Manifest) PodSpec(fields ...string) Manifest { return m.insertBefore("containers:", fields) }

// Container adds fields to a workload's first container.
func (m Manifest) Container(fields ...string) Manifest {
	return m.insertAfter("containers: [{", fields)
}

func (m Manifest) insertAfter(anchor string, fields []string) Manifest {
	return m.Replace(anchor, anchor+leadingFields(fields))
}

func (m Manifest) insertBefore(anchor string, fields []string) Manifest {
	return m.Replace(anchor, leadingFields(fields)+anchor)
}

// leadingFields ends each field with a comma, which YAML also allows before a closing brace.
func leadingFields(fields []string) string {
	var text string
	for _, field := range slices.DeleteFunc(slices.Clone(fields), func(f string) bool { return f == "" }) {
		text += field + ", "
	}
	return text
}

// Policy sets Nave's annotations, each written as "on-drift=Report". The result is JSON, so add
// other fields first.
func (m Manifest) Policy(settings ...string) Manifest {
	object := m.Obj()
	for _, setting := range settings {
		key, value, _ := strings.Cut(setting, "=")
		check(unstructured.SetNestedField(object.Object, value, "metadata", "annotations", "nave.dev/"+key))
	}
	return From(object.Object)
}

// From returns the manifest of an object.
func From(object any) Manifest {
	text, err := json.Marshal(object)
	check(err)
	return Manifest(text)
}

// Objects parses every document of a file. It does not use Nave's decoder, whose faults the tests
// would otherwise share.
func (m Manifest) Objects() []*unstructured.Unstructured {
	var objects []*unstructured.Unstructured
	documents := yaml.NewYAMLReader(bufio.NewReader(strings.NewReader(string(m))))
	for {
		document, err := documents.Read()
		if errors.Is(err, io.EOF) {
			return objects
		}
		check(err)
		object := &unstructured.Unstructured{}
		if err := yaml.Unmarshal(document, &object.Object); err != nil {
			panic(fmt.Sprintf("%v in %s", err, document))
		}
		if len(object.Object) > 0 {
			objects = append(objects, object)
		}
	}
}

// Obj parses a manifest of one object.
func (m Manifest) Obj() *unstructured.Unstructured {
	objects := m.Objects()
	if len(objects) != 1 {
		panic(fmt.Sprintf("there are %d objects in %s", len(objects), m))
	}
	return objects[0]
}

// Fields returns the object that has just these top-level fields, for a test that needs no kind or name.
func Fields(fields string) *unstructured.Unstructured {
	object := &unstructured.Unstructured{}
	check(yaml.Unmarshal([]byte("{"+fields+"}"), &object.Object))
	return object
}

// Raw returns the object as a placement or a Work embeds it.
func (m Manifest) Raw() runtime.RawExtension {
	return runtime.RawExtension{Raw: []byte(From(m.Obj().Object))}
}

// As parses a manifest into its Go type, which must have all its fields.
func As[T any](m Manifest) *T {
	object := new(T)
	check(yaml.UnmarshalStrict([]byte(m), object))
	return object
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}
