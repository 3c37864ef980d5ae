package helm

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// files are those of a chart, by path. Chart.yaml may be left out.
type files map[string]string

const chartYAML = "apiVersion: v2\nname: shop\nversion: 1.0.0\n"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (f files) archive() []byte {
	tree := fstest.MapFS{"shop/Chart.yaml": {Data: []byte(chartYAML)}}
	for name, text := range f {
		tree["shop/"+name] = &fstest.MapFile{Data: []byte(text)}
	}
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	writer := tar.NewWriter(zipper)
	must(0, writer.AddFS(tree))
	must(0, writer.Close())
	must(0, zipper.Close())
	return packed.Bytes()
}

func (f files) with(name, text string) files {
	changed := maps.Clone(f)
	changed[name] = text
	return changed
}

// object is the template of one whose data has the given lines.
func object(kind, name string, lines ...string) string {
	field := "data"
	if kind == "Secret" {
		field = "stringData"
	}
	return fmt.Sprintf("---\napiVersion: v1\nkind: %s\nmetadata:\n  name: %s\n%s:\n  %s\n", kind, name, field, strings.Join(lines, "\n  "))
}

func configMap(name string, lines ...string) string { return object("ConfigMap", name, lines...) }
func secret(name string, lines ...string) string    { return object("Secret", name, lines...) }

// deployment is the template of one whose pods have the given annotations.
func deployment(annotations ...string) string {
	return "apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: web\nspec:\n  template:\n    metadata:\n      annotations:\n        " +
		strings.Join(annotations, "\n        ") + "\n"
}

func values(text string) worker.Values {
	return worker.Values{JSON: must(yaml.YAMLToJSON([]byte(text)))}
}

func secretValues(text string) worker.Values {
	return worker.Values{JSON: values(text).JSON, IsSecret: true}
}

// cluster renders charts as the hub does for one cluster: each time with what was generated before.
type cluster struct {
	*WithT
	worker.RenderRequest
	now time.Time
}

func newCluster(t testing.TB, all ...worker.Values) *cluster {
	request := worker.RenderRequest{
		ReleaseName: "shop", Namespace: "store", Number: 1, KubeVersion: "v1.34.2-gke.100", APIVersions: []string{"v1", "apps/v1"}, Values: all,
	}
	return &cluster{WithT: NewWithT(t), RenderRequest: request, now: time.Now()}
}

func (c *cluster) try(f files) (rendering, error) {
	chart, err := Load(f.archive())
	if err != nil {
		return rendering{}, err
	}
	result, err := chart.Render(c.RenderRequest, c.now)
	if err != nil {
		c.Expect(err).To(BeAssignableToTypeOf(&worker.Error{}))
		return rendering{}, err
	}
	c.Generated = result.Generated
	// Nothing may change when the same is rendered again, later.
	c.Expect(chart.Render(c.RenderRequest, c.now.Add(time.Minute))).To(Equal(result))
	return rendering{result}, nil
}

func (c *cluster) render(f files) rendering {
	result, err := c.try(f)
	c.ExpectWithOffset(1, err).NotTo(HaveOccurred())
	return result
}

func (c *cluster) upgrade(f files) rendering {
	c.Number++
	return c.render(f)
}

func (c *cluster) failure(f files) string {
	_, err := c.try(f)
	c.ExpectWithOffset(1, err).To(HaveOccurred())
	return err.Error()
}

type rendering struct{ *worker.Rendering }

func decode(document worker.Document) *unstructured.Unstructured {
	object := &unstructured.Unstructured{}
	must(0, json.Unmarshal(document.JSON, object))
	return object
}

func (r rendering) names() (names []string) {
	for _, document := range r.Documents {
		names = append(names, decode(document).GetName())
	}
	return names
}

func (r rendering) document(name string) worker.Document {
	for _, document := range r.Documents {
		if decode(document).GetName() == name {
			return document
		}
	}
	panic("no object is called " + name)
}

// data gives that of a ConfigMap or a Secret, decoded, or the annotations of a Deployment's pods.
func (r rendering) data(name string) map[string]string {
	object := decode(r.document(name))
	data := map[string]string{}
	for _, path := range []string{"data", "stringData", "spec.template.metadata.annotations"} {
		fields, _, _ := unstructured.NestedMap(object.Object, strings.Split(path, ".")...)
		for key, field := range fields {
			data[key] = fmt.Sprint(field)
			if path == "data" && object.GetKind() == "Secret" {
				data[key] = string(must(base64.StdEncoding.DecodeString(data[key])))
			}
		}
	}
	return data
}
