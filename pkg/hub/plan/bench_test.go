package plan

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"runtime/metrics"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

const benchDeployment = `---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: web-%[1]d, labels: {app: web-%[1]d}}, spec: {replicas: 2, selector: {matchLabels: {app: web-%[1]d}},
 template: {metadata: {labels: {app: web-%[1]d}}, spec: {containers: [{name: app, image: "example.com/app:1", ports: [{containerPort: 8080}]}]}}}}
`

// BenchmarkManyOverrides has 100 overrides that each change 100 Deployments, on 10 clusters.
func BenchmarkManyOverrides(b *testing.B) {
	for _, change := range []struct{ name, override string }{
		{"annotations", `patch: {metadata: {annotations: {key-%d: $(cluster.name)}}}`},
		{"labels", `patch: {metadata: {labels: {key-%d: $(cluster.name)}}}`},
		{"env", `patch: {spec: {template: {spec: {containers: [{name: app, env: [{name: KEY_%d, value: $(cluster.name)}]}]}}}}`},
		{"jsonPatch", `jsonPatch: [{op: add, path: /metadata/labels/key-%d, value: $(cluster.name)}]`},
		{"images", `images: [{from: example.com/app, to: "example.com/app:$(cluster.name)-%d"}]`},
		{"namespace", `namespace: $(cluster.name)-%d`},
	} {
		b.Run(change.name, func(b *testing.B) {
			benchmarkDelivery(b, 10, gzipped(benchDeployment, 100), repeatWithIndex("- {target: {kind: Deployment}, "+change.override+"}\n", 100))
		})
	}
}

// BenchmarkManySmallMaps has 18 objects that take 40 times the memory of their JSON when they are decoded.
func BenchmarkManySmallMaps(b *testing.B) {
	object := "---\napiVersion: example.com/v1\nkind: Table\nmetadata: {name: table-%d}\nspec:\n  rows:\n" + strings.Repeat("  - {a: 1}\n", 50_000)
	benchmarkDelivery(b, 1, gzipped(object, 18), "")
}

// BenchmarkLargeContentByCluster has 32 MB of objects that all differ on each of 16 clusters.
func BenchmarkLargeContentByCluster(b *testing.B) {
	object := "---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: data-%d}, data: {a: " + strings.Repeat("x", 100_000) + "}}\n"
	benchmarkDelivery(b, 16, gzipped(object, 320), "- patch: {metadata: {labels: {cluster: $(cluster.name)}}}")
}

// benchmarkDelivery reads a file of manifests, plans and stores its first revision, and encodes each cluster's Works in turn.
func benchmarkDelivery(b *testing.B, clusters int, file []byte, overrides string) {
	b.Helper()
	spec := v1alpha1.PlacementSpec{ManifestsFrom: []v1alpha1.FileSource{{Kind: "ConfigMap", Namespace: "shop", Name: "files"}}}
	if err := yaml.UnmarshalStrict([]byte(overrides), &spec.Overrides); err != nil {
		b.Fatal(err)
	}
	placement := &v1alpha1.ClusterPlacement{ObjectMeta: metav1.ObjectMeta{Name: "shop"}, Spec: spec}
	stop := watchHeap()
	for b.Loop() {
		w := newWorld("{}", strings.Fields(strings.Repeat("a ", clusters))...)
		reader := revision.Reader{Hub: oneFile(file), Kinds: &source.Kinds{}, Memory: &source.Memory{}}
		w.reading = must(reader.Read(b.Context(), placement))
		if w.plan(); len(w.result.Steps) != clusters {
			b.Fatalf("%d steps for %d clusters: %v", len(w.result.Steps), clusters, w.result.Status.Conditions)
		}
		store := &revision.Store{Reader: noSecrets{}, Writer: noSecrets{}}
		added := w.result.Revisions[0]
		if err := errors.Join(store.Load(b.Context()), store.Add(b.Context(), added.Revision, added.Content)); err != nil {
			b.Fatal(err)
		}
		for _, step := range w.result.Steps {
			delivery := must(w.result.Delivery(step.Cluster, step.Stamp.Revision))
			for _, work := range must(delivery.Pack(nil, nil)).Write {
				must(json.Marshal(work))
			}
		}
	}
	b.ReportMetric(float64(stop())/(1<<20), "peak-heap-MiB")
}

// watchHeap samples the heap, with its garbage, until the function that it returns is called for the peak.
func watchHeap() (stop func() uint64) {
	runtime.GC()
	done, result := make(chan struct{}), make(chan uint64)
	go func() {
		sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		var peak uint64
		for ticks := time.Tick(2 * time.Millisecond); ; {
			select {
			case <-ticks:
				metrics.Read(sample)
				peak = max(peak, sample[0].Value.Uint64())
			case <-done:
				result <- peak
				return
			}
		}
	}()
	return func() uint64 {
		close(done)
		return <-result
	}
}

func repeatWithIndex(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func gzipped(format string, count int) []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	for i := range count {
		must(fmt.Fprintf(writer, format, i))
	}
	_ = writer.Close() // A buffer takes any write.
	return packed.Bytes()
}

// oneFile is a hub on which every ConfigMap holds that file.
type oneFile []byte

func (f oneFile) Read(_ context.Context, query source.Query, visit func(*unstructured.Unstructured) error) error {
	return visit(&unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "v1", "kind": "ConfigMap", "metadata": map[string]any{"namespace": query.Namespace, "name": query.Name},
		"binaryData": map[string]any{"objects.yaml.gz": base64.StdEncoding.EncodeToString(f)},
	}})
}

// noSecrets is a hub that has no revisions, and keeps none.
type noSecrets struct{ client.Client }

func (noSecrets) List(context.Context, client.ObjectList, ...client.ListOption) error { return nil }
func (noSecrets) Create(context.Context, client.Object, ...client.CreateOption) error { return nil }
