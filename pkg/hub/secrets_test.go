package hub_test

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/seal"
)

// naveAgent returns what Nave's agent publishes, with a new key that it adds to keys.
func (s *scene) naveAgent(keys seal.Keyring) string {
	key, err := seal.GenerateKey()
	s.Expect(err).To(Succeed())
	keys[key.Public().ID()] = key
	info, err := json.Marshal(v1alpha1.AgentInfo{
		Features: []string{v1alpha1.FeaturePolicies, v1alpha1.FeatureSealing}, SealingKey: key.Public().String(),
	})
	s.Expect(err).To(Succeed())
	return string(info)
}

// runNave publishes Nave's features and a new key on a cluster, and returns what opens it.
func (s *scene) runNave(cluster string) seal.Keyring {
	s.t.Helper()
	keys := seal.Keyring{}
	s.patch(s.cluster(cluster), fmt.Sprintf(`{"metadata": {"annotations": {%q: %q}}}`, v1alpha1.AnnotationAgent, s.naveAgent(keys)))
	return keys
}

const (
	password   = "correct-horse-battery"
	fromSecret = "resources: [{apiVersion: v1, kind: Secret, namespace: NAME, name: db}]"
)

func (s *scene) setPassword(value string) {
	s.apply(fmt.Sprintf(`{apiVersion: v1, kind: Secret, stringData: {password: %[1]s}, metadata: {namespace: NAME, name: db,
  annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"stringData": {"password": "%[1]s"}}'}}}`, value))
}

// opened returns a function that opens the cluster's Secret as its agent would.
func (s *scene) opened(cluster string, keys seal.Keyring) func() (string, error) {
	return func() (string, error) {
		manifest := s.manifests(cluster)["Secret db"]
		if manifest == nil || seal.KeyID(manifest) == "" {
			return "", fmt.Errorf("%s has no sealed Secret", cluster)
		}
		secret, err := keys.Open(s.cluster(cluster).Name, manifest)
		if err != nil {
			return "", err
		}
		encoded, _, _ := unstructured.NestedString(secret.Object, "data", "password")
		value, err := base64.StdEncoding.DecodeString(encoded)
		return string(value), err
	}
}

func TestSecretsAreSealedToEachCluster(t *testing.T) {
	s := newScene(t)
	s.addClusters("a", "b")
	keys := s.runNave("a")
	s.setPassword(password)
	s.setFile(app)
	s.place(fromSecret, fromFiles, everywhere)
	s.Eventually(s.opened("a", keys)).Should(Equal(password))
	s.expectCondition(v1alpha1.ConditionReady, "False NoSealingKey: healthy on 0 of 2 clusters; NAME-b: Secret NAME/db cannot be sealed")
	s.Expect(s.holders()).To(ConsistOf("a"))

	// A change beside the Secret leaves its sealed form alone.
	sealed := s.field("a", "Secret db", "data")()
	s.setFile("{apiVersion: v1, kind: ConfigMap, metadata: {name: other}}")
	s.expectObjects("a", "Secret db", "ConfigMap other")
	s.Expect(s.field("a", "Secret db", "data")()).To(Equal(sealed))

	s.setPassword(password + "2")
	s.Eventually(s.opened("a", keys)).Should(Equal(password + "2"))
	s.Eventually(s.opened("a", s.runNave("a"))).Should(Equal(password + "2"))
	s.Eventually(s.opened("b", s.runNave("b"))).Should(Equal(password + "2"))

	placement, err := s.placement()
	s.Expect(err).To(Succeed())
	metrics, err := s.agent.Metrics(t.Context())
	s.Expect(err).To(Succeed())
	readable, err := json.Marshal([]any{s.works(), placement, s.events(), s.agent.Log(), fmt.Sprint(metrics)})
	s.Expect(err).To(Succeed())
	for _, value := range []string{password, password + "2"} {
		encoded := base64.StdEncoding.EncodeToString([]byte(value))
		for _, form := range []string{value, encoded} {
			sum := sha256.Sum256([]byte(form))
			s.Expect(string(readable)).NotTo(Or(ContainSubstring(form), ContainSubstring(hex.EncodeToString(sum[:8]))))
		}
	}
}

func TestPlaintextIsOnlyForClustersWithoutAKey(t *testing.T) {
	s := newScene(t)
	s.addClusters("a", "b")
	keys := s.runNave("a")
	s.setPassword("plain-for-b-alone")
	s.place(fromSecret, "secrets: Plaintext", everywhere)
	s.Eventually(s.opened("a", keys)).Should(Equal("plain-for-b-alone"))
	s.Eventually(s.field("b", "Secret db", "data", "password")).Should(Equal(base64.StdEncoding.EncodeToString([]byte("plain-for-b-alone"))))

	// The key for digests exists by now, and no placement can have it.
	s.place("resources: [{apiVersion: v1, kind: Secret, namespace: nave-system, name: nave-digest-key}]", everywhere)
	s.expectCondition(v1alpha1.ConditionStalled, "is Nave's own")
}

func TestSecretsChosenByClaimsAloneGiveAWarning(t *testing.T) {
	s := newScene(t)
	s.setPassword("x")
	s.place(fromSecret, `clusters: {cel: "cluster.claims.tier == 'NAME'"}`)
	s.Eventually(s.status).Should(HaveField("Warnings", ContainElement(ContainSubstring("what they say of themselves"))))
}
