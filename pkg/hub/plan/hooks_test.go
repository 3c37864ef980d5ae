package plan

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// shipWithMigration is ship for a good content that has a pre-upgrade hook.
func (w *world) shipWithMigration() {
	w.edits++
	c := content{version: w.edits, objects: 1}
	set := c.read().Set
	set.Rules = source.RulesHooks
	set.Objects = append(set.Objects, source.Object{
		ID: source.ID{Group: "batch", Kind: "Job", Namespace: "shop", Name: "migrate"}, Resource: "jobs", IsWritten: true,
		JSON: []byte(`{"apiVersion":"batch/v1","kind":"Job","metadata":{"annotations":{"helm.sh/hook":"pre-upgrade"},"name":"migrate","namespace":"shop"}}`),
	})
	w.reading = must(revision.NewReading(set, &v1alpha1.PlacementSpec{}))
	w.contents[w.reading.Digest] = c
	w.run()
	w.wait(time.Hour)
}

func TestRollbackIsAnUpgradeToTheHooksOfAClusterThatIsBehind(t *testing.T) {
	g, w := threeStages(t, gated)
	for _, m := range w.members {
		m.agent = &works.Agent{Nave: true, RunsHooks: true}
	}
	w.shipWithMigration()
	w.give(v1alpha1.ActionApprove, 2, "staging")
	w.shipWithMigration()
	w.give(v1alpha1.ActionRollback, 2, "")
	w.give(v1alpha1.ActionApprove, 4, "prod")
	g.Expect(w.versions()).To(Equal("222"))

	dev, prod := w.members[0], w.members[2]
	g.Expect(dev.work.Annotations).To(HaveKey(v1alpha1.AnnotationRollback))
	g.Expect(prod.work.Annotations).NotTo(HaveKey(v1alpha1.AnnotationRollback))
	// Each would be told the same if its Works were written again.
	g.Expect(w.result.Delivery(dev.name, numbered(4))).To(HaveField("Rollback", true))
	g.Expect(w.result.Delivery(prod.name, numbered(4))).To(HaveField("Rollback", false))
}
