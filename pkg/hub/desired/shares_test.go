package desired

import (
	"testing"

	. "github.com/onsi/gomega"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/test/build"
)

func TestAnOmissionMovesNoReplicaOfAnEarlierRevision(t *testing.T) {
	g := NewWithT(t)
	var spec v1alpha1.PlacementSpec
	const text = "{replicas: {divide: Evenly}, overrides: [{clusters: {names: [b]}, target: {kind: Deployment}, omit: true}]}"
	g.Expect(yaml.UnmarshalStrict([]byte(text), &spec)).To(Succeed())
	decoded, err := source.Object{JSON: []byte(
		`{"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"namespace": "shop", "name": "web"}, "spec": {"replicas": 6}}`)}.Decode()
	g.Expect(err).To(Succeed())
	web, err := source.Encode(decoded, "deployments")
	g.Expect(err).To(Succeed())

	for rules, want := range map[source.Rules]string{source.RulesLenient: `"replicas":3`, source.RulesStrict: `"replicas":6`} {
		content := render.NewContent([]source.Object{web}, &spec)
		content.Rules = rules
		chosen := []*schedule.Cluster{{Name: "a"}, {Name: "b"}}
		builder, err := NewBuilder(Input{Content: content, Chosen: chosen})
		g.Expect(err).To(Succeed())
		delivery, err := builder.Delivery(chosen[0])
		g.Expect(err).To(Succeed())
		g.Expect(string(delivery.Manifests[0].JSON)).To(ContainSubstring(want))
	}
}

func TestReplicasAreDividedAmongTheClustersThatGetASource(t *testing.T) {
	g := NewWithT(t)
	web, err := source.Encode(build.Object("apps/v1", "Deployment", "web").In("shop").With("spec: {replicas: 6}").Obj(), "deployments")
	g.Expect(err).To(Succeed())
	content := &render.Content{Replicas: &v1alpha1.Replicas{Divide: "Evenly"}, Choices: []source.Choice{{
		Clusters: &v1alpha1.ClusterSelector{Names: []string{"a", "b"}}, Options: map[string]source.Option{"": {Objects: []source.Object{web}}},
	}}}
	chosen := []*schedule.Cluster{{Name: "a"}, {Name: "b"}, {Name: "c"}}
	builder, err := NewBuilder(Input{Content: content, Chosen: chosen})
	g.Expect(err).To(Succeed())
	g.Expect(builder.Delivery(chosen[0])).To(HaveField("Manifests", ConsistOf(HaveField("JSON", ContainSubstring(`"replicas":3`)))))
	g.Expect(builder.Delivery(chosen[2])).To(HaveField("Manifests", BeEmpty()))
}
