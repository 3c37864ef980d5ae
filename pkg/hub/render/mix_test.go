package render

import (
	"testing"

	. "github.com/onsi/gomega"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/test/build"
)

func TestAMixIsBlamedOnlyForItsOwnFailure(t *testing.T) {
	g := NewWithT(t)
	withKey := func(key, overrides string) *Content {
		object, err := source.Encode(build.ConfigMap("a", key+": x").In("shop").Obj(), "configmaps")
		g.Expect(err).To(Succeed())
		c := &Content{Objects: []source.Object{object}, Rules: source.RulesStrict}
		g.Expect(yaml.UnmarshalStrict([]byte("["+overrides+"]"), &c.Overrides)).To(Succeed())
		return c
	}
	const removeOld = "{clusters: {names: [b]}, jsonPatch: [{op: remove, path: /data/old}]}"
	chosen := []*schedule.Cluster{schedule.NewCluster(build.Cluster("a").Obj()), schedule.NewCluster(build.Cluster("b").Obj())}
	originals := []*Content{withKey("old", removeOld), withKey("new", "")}

	g.Expect(CheckMix("shop", withKey("new", removeOld), originals, chosen)).To(MatchError(ContainSubstring("on cluster b: overrides[0]")))
	g.Expect(CheckMix("shop", withKey("new", removeOld), originals, chosen[:1])).To(Succeed())
	originals[0] = withKey("other", removeOld)
	g.Expect(CheckMix("shop", withKey("new", removeOld), originals, chosen)).To(Succeed())
}
