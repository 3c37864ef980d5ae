package source

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/decode"
)

func TestAShrunkEntryLosesNothing(t *testing.T) {
	for rest, isShrunk := range map[string]bool{
		`"rows": [{"a": 1}, {"a": 1.5}, {"a": "<"}, null, [], {}]`: true,
		`"rows": [{"a": 1.0}]`: false,
	} {
		g := NewWithT(t)
		file := `{"apiVersion": "a.io/v1", "kind": "Table", "metadata": {"name": "a"},
			"spec": {"scaleTargetRef": {"name": "web"}, "selector": {"` + trackingLabels[0] + `": "a"}, ` + rest + `}}`
		read, err := decode.File("file", []byte(file), nil)
		g.Expect(err).To(Succeed())
		whole := read[0].Object
		found := entry{object: whole.DeepCopy()}
		found.shrink()
		g.Expect(found.encoded != nil).To(Equal(isShrunk), rest)
		g.Expect(IDOf(found.object)).To(Equal(IDOf(whole)))
		spec := &v1alpha1.PlacementSpec{}
		g.Expect(findCrossReferences(spec, []entry{found})).To(Equal(findCrossReferences(spec, []entry{{object: whole}})))
		g.Expect(found.restore()).To(Succeed())
		g.Expect(found.object).To(Equal(whole))
	}
}
