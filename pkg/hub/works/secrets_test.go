package works

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"testing"

	. "github.com/onsi/gomega"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/work/seal"
	"github.com/nave-fleet/nave/test/build"
)

func TestASensitiveWorkloadGoesToEachAgentInItsOwnForm(t *testing.T) {
	g := NewWithT(t)
	key, err := seal.GenerateKey()
	g.Expect(err).To(Succeed())
	workload := manifest("Deployment", "web", 0)
	workload.Object, err = source.Encode(build.Deployment("web", "hunter22").In("n").Spec("replicas: 3").Metadata(`annotations: {nave.dev/sensitive: "true"}`).Obj(), "deployments")
	g.Expect(err).To(Succeed())
	workload.Digest = sha256.Sum256(workload.JSON)
	to := func(agent Agent, policy v1alpha1.SecretPolicy) *Delivery {
		return &Delivery{Owner: Owner{Name: "shop"}, Cluster: "paris", Agent: agent, Secrets: policy, Manifests: []*render.Manifest{workload}, DigestKey: []byte("0123456789abcdef")}
	}
	pack := func(d *Delivery, stored ...*workv1.ManifestWork) *workv1.ManifestWork {
		changes, err := d.Pack(nil, stored)
		g.Expect(err).To(Succeed())
		return changes.Write[0]
	}
	ocm, released := Agent{}, Agent{Nave: true, key: key.Public().String()}
	current := Agent{Nave: true, OpensObjects: true, key: released.key}
	isReadOnly := HaveField("UpdateStrategy.Type", workv1.UpdateStrategyTypeReadOnly)

	sealed := pack(to(current, v1alpha1.SecretsPlaintext))
	g.Expect(json.Marshal(sealed)).NotTo(ContainSubstring("hunter22"))
	g.Expect(sealed.Spec.ManifestConfigs).To(HaveEach(isReadOnly))
	g.Expect(pack(to(current, ""), sealed)).To(Equal(sealed))
	parts := Parts{Observe(sealed, nil)}
	g.Expect(parts.Replicas(workload.ID)).To(BeEquivalentTo(3))
	g.Expect(parts.HasSecrets()).To(BeTrue())
	otherKey := to(current, "")
	otherKey.DigestKey = []byte("another digest key")
	g.Expect(otherKey.Wanted().Set).NotTo(Equal(parts[0].Set))
	g.Expect(otherKey.Redact(errors.New("invalid: hunter22"))).To(MatchError("invalid: ***"))

	g.Expect(to(released, "").Wanted().Blocked).To(HaveField("Reason", v1alpha1.ReasonUnsupported))
	g.Expect(to(ocm, "").Wanted().Blocked).To(HaveField("Reason", v1alpha1.ReasonNoSealingKey))
	g.Expect(to(released, v1alpha1.SecretsPlaintext).Wanted().Set).NotTo(Equal(parts[0].Set), "an upgraded agent must get it sealed")

	for _, agent := range []Agent{ocm, released} {
		plain := pack(to(agent, v1alpha1.SecretsPlaintext))
		g.Expect(Observe(plain, nil).HasPlainSecrets()).To(BeTrue())
		failed := build.EditWork(plain.DeepCopy()).Degraded("cannot pull image hunter22").Obj()
		g.Expect(Observe(failed, nil).Message).To(Equal("cannot pull image ***"))
		g.Expect(json.Marshal(plain)).NotTo(ContainSubstring(hex.EncodeToString(workload.Digest[:8])))
		g.Expect(WithholdSecrets(plain)).To(BeTrue())
		g.Expect(json.Marshal(plain)).NotTo(ContainSubstring("hunter22"))
		g.Expect(plain.Spec.ManifestConfigs[0]).To(And(isReadOnly,
			HaveField("ResourceIdentifier", workv1.ResourceIdentifier{Group: "apps", Resource: "deployments", Namespace: "n", Name: "web"})))
		g.Expect(Parts{Observe(plain, nil)}.Match(to(agent, v1alpha1.SecretsPlaintext).Wanted())).To(BeFalse())
	}
}
