package desired

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
	"github.com/nave-fleet/nave/test/build"
)

func TestLargeManifestsAreKeptOnlyIfClustersShareThem(t *testing.T) {
	g := NewWithT(t)
	manifest := build.ConfigMap("large").In("shop").Obj()
	manifest.Object["data"] = map[string]any{"a": strings.Repeat("x", largeBytes)}
	object, err := source.Encode(manifest, "configmaps")
	g.Expect(err).To(Succeed())
	spec := &v1alpha1.PlacementSpec{Overrides: []v1alpha1.Override{{Patch: &runtime.RawExtension{Raw: []byte(`{"data": {"b": "$(cluster.labels.region)"}}`)}}}}
	var clusters []*schedule.Cluster
	for _, name := range []string{"eu-1", "us-1", "eu-2", "us-2", "asia-1", "africa-1"} {
		region, _, _ := strings.Cut(name, "-")
		clusters = append(clusters, &schedule.Cluster{Name: name, Labels: map[string]string{"region": region}})
	}
	builder, err := NewBuilder(Input{Owner: works.OwnerNamed("", "shop"), Spec: spec, Content: render.NewContent([]source.Object{object}, spec), Chosen: clusters})
	g.Expect(err).To(Succeed())

	state := builder.State(nil)
	g.Expect(builder.results).To(HaveLen(3), "the two shared variants, and the last")
	g.Expect(state.OwnBytes("eu-1")).To(BeZero())
	g.Expect(state.OwnBytes("asia-1")).To(BeNumerically(">", largeBytes))
	g.Expect(builder.State(state).OwnBytes("asia-1")).To(Equal(state.OwnBytes("asia-1")))

	var first []*render.Manifest
	for _, cluster := range clusters {
		delivery, err := builder.Delivery(cluster)
		g.Expect(err).To(Succeed())
		g.Expect(delivery.Wanted().Set).To(Equal(state.Wanted[cluster.Name].Set))
		first = append(first, delivery.Manifests[0])
	}
	g.Expect(first[0]).To(BeIdenticalTo(first[2]), "a shared variant is not rendered again")
}
