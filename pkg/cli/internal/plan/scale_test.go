package plan

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/files"
	"github.com/nave-fleet/nave/pkg/cli/internal/forecast"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	planner "github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
	"github.com/nave-fleet/nave/pkg/work/decode"
)

// largeFleet is many clusters with a placement of 30 objects, one of which holds each cluster's name.
type largeFleet struct {
	*WithT
	placement *v1alpha1.ClusterPlacement
	clusters  []*clusterv1.ManagedCluster
	works     [][]byte
}

func newLargeFleet(tb testing.TB, clusters int) *largeFleet {
	l := &largeFleet{WithT: NewWithT(tb), placement: &v1alpha1.ClusterPlacement{}}
	l.Expect(yaml.UnmarshalStrict([]byte(`{metadata: {name: shop}, spec: {clusters: {labelSelector: {}},
  overrides: [{target: {name: c0}, patch: {data: {cluster: $(cluster.name)}}}]}}`), l.placement)).To(Succeed())
	for i := range clusters {
		l.clusters = append(l.clusters, &clusterv1.ManagedCluster{
			ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprintf("edge-%04d", i), Annotations: map[string]string{v1alpha1.AnnotationAgent: `{"features":["Policies"]}`}},
			Spec:       clusterv1.ManagedClusterSpec{HubAcceptsClient: true},
		})
	}
	first := l.decide(tb.Context(), 30, "one")
	for _, cluster := range l.clusters {
		delivery, err := first.Delivery(cluster.Name, first.Target.Name)
		l.Expect(err).NotTo(HaveOccurred())
		packed, err := delivery.Pack(nil, nil)
		l.Expect(err).NotTo(HaveOccurred())
		data, err := json.Marshal(packed.Write[0])
		l.Expect(err).NotTo(HaveOccurred())
		l.works = append(l.works, data)
	}
	return l
}

func (l *largeFleet) decide(ctx context.Context, objects int, version string) *forecast.Forecast {
	input, set := forecast.NewInput(l.placement), &source.Set{}
	for _, cluster := range l.clusters {
		input.AddCluster(cluster)
	}
	for _, data := range l.works {
		var work works.LenientWork
		l.Expect(work.UnmarshalJSON(data)).To(Succeed())
		input.AddWork((*workv1.ManifestWork)(&work))
	}
	for i := range objects {
		text := fmt.Sprintf("apiVersion: v1\nkind: ConfigMap\nmetadata: {namespace: shop, name: c%d}\ndata: {text: %s, version: v%s}", i, strings.Repeat("x", 700), version[:max(0, 3-3*i)])
		documents, err := decode.File("test", []byte(text), nil)
		l.Expect(err).NotTo(HaveOccurred())
		object, err := source.Encode(documents[0].Object, "configmaps")
		l.Expect(err).NotTo(HaveOccurred())
		set.Objects = append(set.Objects, object)
	}
	reading, err := revision.NewReading(set, input.Placement.GetSpec())
	l.Expect(err).NotTo(HaveOccurred())
	next, err := input.Compute(ctx, planner.Sources{Reading: reading})
	l.Expect(err).NotTo(HaveOccurred())
	return next
}

// plan changes the first object and drops the last.
func (l *largeFleet) plan(ctx context.Context) string {
	f := l.decide(ctx, 29, "two")
	diffs, err := diffClusters(ctx, f, false, nil)
	l.Expect(err).NotTo(HaveOccurred())
	r := &report{Groups: groupClusters(diffs)}
	r.addForecast(f, diffs, &files.Change{})
	var text strings.Builder
	r.printTo(changes.NewPrinter(terminal.New(&text), false))
	return text.String()
}

func TestPlanStaysShortOnALargeFleet(t *testing.T) {
	t.Parallel()
	l := newLargeFleet(t, 200)
	text := l.plan(t.Context())
	l.Expect(text).To(And(ContainSubstring("Changes on 200 clusters: edge-0000, "), ContainSubstring(`.data.version: "vone" -> "vtwo"`)))
	l.Expect(strings.Count(text, "\n")).To(BeNumerically("<", 20), text)

	// Now no two clusters have the same outcome.
	l.placement.Spec.Overrides[0].Target.Name = "c1"
	text = l.plan(t.Context())
	l.Expect(text).To(MatchRegexp(`195 clusters: .*, in 195 more ways\n.*change +ConfigMap shop/c0\n.*change +ConfigMap shop/c1\n.*delete +ConfigMap shop/c29\n`))
	l.Expect(strings.Count(text, "\n")).To(BeNumerically("<", 70), text)
}

// BenchmarkPlan measures all but fetching the Works.
func BenchmarkPlan(b *testing.B) {
	l := newLargeFleet(b, 2000)
	for b.Loop() {
		l.plan(b.Context())
	}
}
