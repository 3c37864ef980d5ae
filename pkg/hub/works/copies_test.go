package works

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/copyto"
	"github.com/nave-fleet/nave/pkg/hub/render"
)

func TestCopiesNeedAnAgentThatMakesThem(t *testing.T) {
	g := NewWithT(t)
	copied := manifest("ConfigMap", "c", 1)
	copied.Policy.IsCopied = true
	d := &Delivery{Owner: OwnerNamed("", "shop"), Cluster: "berlin", Manifests: []*render.Manifest{copied}}
	for _, d.Agent = range []Agent{{}, {Nave: true, RunsHooks: true}} {
		g.Expect(d.Wanted().Blocked).To(And(HaveField("Reason", v1alpha1.ReasonUnsupported), HaveField("Message", HavePrefix("ConfigMap n/c needs copyTo"))))
	}

	d.Agent.Copies = true
	changes, err := d.Pack(nil, nil)
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(changes.Write[0].Annotations).To(HaveKeyWithValue(v1alpha1.AnnotationCopyTo, copyto.Allowed))

	d.Manifests = []*render.Manifest{manifest("ConfigMap", "c", 2)}
	changes, err = d.Pack(Parts{Observe(changes.Write[0], nil)}, nil)
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(changes.Write[0].Annotations).NotTo(HaveKey(v1alpha1.AnnotationCopyTo))
}
