package plan

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/pkg/hub/rollout"
)

func TestRestoringPiecesIsNoUpdate(t *testing.T) {
	g := NewWithT(t)
	w := newWorld("{}", "dev", "dev")
	w.edit(content{version: 1, objects: 1})
	w.run()
	w.wait(time.Hour)
	w.pause("")

	lost := w.members[0]
	s := w.snapshot()
	s.LostContent = sets.New(lost.name)
	g.Expect(Compute(s).Steps).To(ConsistOf(rollout.Step{Cluster: lost.name, Action: rollout.Write, Stamp: lost.seen.Stamp}))
}
