package retention

import (
	"context"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
	"github.com/nave-fleet/nave/test/build"
)

func TestRevisionsOnTheirWay(t *testing.T) {
	const spec = `rollout: {stages: [{name: dev, clusters: {names: [dev]}}, {name: prod, clusters: {names: [prod]}}]}`
	for name, test := range map[string]struct {
		status   string
		isAtRest bool
		// dev and prod are the revisions that the cluster of that stage may yet get.
		dev, prod string
	}{
		"no stages": {`revision: 2-x, rollout: {stable: 1-x}`, false, "2-x", "2-x"},
		"finished":  {`revision: 2-x, stages: [{name: dev, clusters: 1, revision: 2-x}, {name: prod, clusters: 1, revision: 2-x}, {name: rest}]`, true, "2-x", "2-x"},
		"three in flight": {
			`revision: 4-x, stages: [{name: dev, clusters: 1, revision: 3-x, target: 4-x}, {name: prod, clusters: 1, revision: 1-x, target: 2-x, candidate: 3-x}]`,
			false, "4-x", "2-x 3-x 4-x",
		},
		"an earlier stage finishes an older one": {
			`revision: 3-x, history: [{revision: 2-x}], stages: [{name: dev, clusters: 1, target: 2-x, candidate: 3-x}, {name: prod, clusters: 1, revision: 1-x}]`,
			false, "2-x 3-x", "1-x 2-x 3-x",
		},
		"prod is rolled back": {
			`revision: 3-x, rollout: {stable: 2-x}, stages: [{name: dev, clusters: 1, revision: 2-x, desired: 2-x}, {name: prod, clusters: 1, revision: 3-x}]`,
			true, "2-x", "3-x",
		},
		"dev is being rolled back": {
			`revision: 3-x, history: [{revision: 3-x, stages: [dev]}], stages: [{name: dev, clusters: 1, target: 3-x}, {name: prod, clusters: 1, revision: 2-x, desired: 2-x}]`,
			false, "3-x", "2-x",
		},
		"dev moves while prod has finished the newest": {
			`revision: 3-x, rollout: {stable: 3-x}, stages: [{name: dev, clusters: 1, revision: 1-x, target: 2-x, desired: 2-x}, {name: prod, clusters: 1, revision: 3-x}]`,
			false, "2-x", "3-x",
		},
		"a stage that the status lacks": {`revision: 2-x, stages: [{name: prod, clusters: 1, revision: 1-x, candidate: 2-x}]`, false, "1-x 2-x", "1-x 2-x"},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			placement := &v1alpha1.ClusterPlacement{}
			g.Expect(yaml.UnmarshalStrict([]byte("{spec: {"+spec+"}, status: {"+test.status+"}}"), placement)).To(Succeed())
			g.Expect(IsAtRest(placement.GetStatus())).To(Equal(test.isAtRest))
			for cluster, want := range map[string]string{"dev": test.dev, "prod": test.prod} {
				var got []string
				for name := range Destinations(placement, []*schedule.Cluster{schedule.NewCluster(build.Cluster(cluster).Obj())}) {
					got = append(got, name)
				}
				slices.Sort(got)
				g.Expect(strings.Join(got, " ")).To(Equal(want), cluster)
				g.Expect(InFlight(placement.GetStatus())).To(ContainElements(got))
			}
		})
	}
}

func TestEachRevisionIsReadOnce(t *testing.T) {
	g := NewWithT(t)
	var index Index
	var loaded []string
	owner, clusters := works.OwnerNamed("", "shop"), []*schedule.Cluster{schedule.NewCluster(build.Cluster("a").Obj())}
	read := func(names ...string) {
		for _, name := range names {
			object, err := source.Encode(build.ConfigMap("of-"+name).In("shop").Obj(), "configmaps")
			g.Expect(err).To(Succeed())
			g.Expect(index.Objects(t.Context(), owner, name, clusters, func(context.Context) (*render.Content, error) {
				loaded = append(loaded, name)
				return &render.Content{Objects: []source.Object{object}}, nil
			})).To(HaveKeyWithValue("a", ConsistOf(object.ID)))
		}
	}
	read("1-x", "2-x", "1-x", "2-x")
	index.KeepOnly(owner, []string{"2-x"})
	read("1-x", "2-x")
	g.Expect(loaded).To(Equal([]string{"1-x", "2-x", "1-x"}))
}
