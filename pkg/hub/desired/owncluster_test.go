package desired

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
	"github.com/nave-fleet/nave/test/build"
)

var (
	ownCluster   = &schedule.Cluster{Name: "hub", Taints: []schedule.Taint{{Key: v1alpha1.TaintHub}}}
	otherCluster = &schedule.Cluster{Name: "berlin"}
	forHub       = v1alpha1.PlacementSpec{Clusters: v1alpha1.ClusterSelection{Tolerations: []v1alpha1.Toleration{{Key: v1alpha1.TaintHub}}}}
)

// builderOf returns the builder of a placement "root" that has one object, from one source.
func builderOf(g Gomega, spec v1alpha1.PlacementSpec, manifest build.Manifest, from string) *Builder {
	object, err := source.Encode(manifest.Obj(), "")
	g.Expect(err).To(Succeed())
	object.Sources = []string{from}
	builder, err := NewBuilder(Input{
		Owner: works.OwnerNamed("", "root"), Spec: &spec, Content: render.NewContent([]source.Object{object}, &spec), Chosen: []*schedule.Cluster{otherCluster, ownCluster},
	})
	g.Expect(err).To(Succeed())
	return builder
}

func TestAHubObjectIsNotDeliveredOverItself(t *testing.T) {
	g := NewWithT(t)
	const selected = "resources ConfigMap shop/settings"
	settings := build.ConfigMap("settings").In("shop")
	builder := builderOf(g, forHub, settings, selected)
	g.Expect(builder.Delivery(otherCluster)).To(HaveField("Manifests", HaveLen(1)))
	g.Expect(builder.Delivery(ownCluster)).Error().To(MatchError(ContainSubstring("ConfigMap shop/settings would be delivered over its own source")))

	moved := forHub
	moved.Overrides = []v1alpha1.Override{{Namespace: "other"}}
	for name, builder := range map[string]*Builder{
		"a file":              builderOf(g, forHub, settings, source.Inline),
		"under another name":  builderOf(g, forHub, settings, "resources ConfigMap shop/draft as settings"),
		"another namespace":   builderOf(g, moved, settings, selected),
		"on the hub unawares": builderOf(g, v1alpha1.PlacementSpec{}, settings, selected),
	} {
		g.Expect(builder.Delivery(ownCluster)).To(HaveField("Manifests", HaveLen(1)), name)
	}
}

func TestAPlacementsOwnManifestIsAdaptedOnlyOnTheHub(t *testing.T) {
	g := NewWithT(t)
	isKept := HaveField("Manifests", ConsistOf(HaveField("JSON", ContainSubstring(`"nave.dev/on-delete":"Keep"`))))
	builder := builderOf(g, forHub, build.ClusterPlacement("root"), source.Inline)
	g.Expect(builder.Delivery(ownCluster)).To(isKept)
	g.Expect(builder.Delivery(otherCluster)).NotTo(isKept)
	g.Expect(builderOf(g, forHub, build.ClusterPlacement("shop"), source.Inline).Delivery(ownCluster)).NotTo(isKept)
}
