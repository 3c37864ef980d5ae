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
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/seal"
	"github.com/nave-fleet/nave/test/build"
)

// newAgentInfo returns what Nave's agent publishes, with a new key that it adds to keys.
func (s *scenario) newAgentInfo(keys seal.Keyring) string {
	key, err := seal.GenerateKey()
	s.Expect(err).To(Succeed())
	keys[key.Public().ID()] = key
	info, err := json.Marshal(v1alpha1.AgentInfo{
		Features: []string{v1alpha1.FeaturePolicies, v1alpha1.FeatureSealing}, SealingKey: key.Public().String(),
	})
	s.Expect(err).To(Succeed())
	return string(info)
}

// publishNaveAgent publishes Nave's features and a new key on a cluster, and returns the private key.
func (s *scenario) publishNaveAgent(cluster string) seal.Keyring {
	s.T.Helper()
	keys := seal.Keyring{}
	s.Patch(s.cluster(cluster), fmt.Sprintf(`{"metadata": {"annotations": {%q: %q}}}`, v1alpha1.AnnotationAgent, s.newAgentInfo(keys)))
	return keys
}

const (
	password   = "correct-horse-battery"
	fromSecret = "resources: [{apiVersion: v1, kind: Secret, namespace: $ID, name: db}]"
)

func (s *scenario) setPassword(value string) {
	s.Apply(fmt.Sprintf(`{apiVersion: v1, kind: Secret, stringData: {password: %[1]s}, metadata: {namespace: $ID, name: db,
  annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"stringData": {"password": "%[1]s"}}'}}}`, value))
}

// readPassword returns a function that opens the cluster's Secret as its agent would.
func (s *scenario) readPassword(cluster string, keys seal.Keyring) func() (string, error) {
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
	s := newScenario(t)
	s.addClusters("a", "b")
	keys := s.publishNaveAgent("a")
	s.setPassword(password)
	s.setFile(app)
	s.place(fromSecret, fromFiles, everywhere)
	s.Eventually(s.readPassword("a", keys)).Should(Equal(password))
	s.waitCondition(v1alpha1.ConditionReady, "False NoSealingKey: healthy on 0 of 2 clusters; $ID-b: Secret $ID/db cannot be sealed")
	s.Expect(s.clustersWithWorks()).To(ConsistOf("a"))

	// A change beside the Secret leaves its sealed form alone.
	sealed := s.field("a", "Secret db", "data")()
	s.setFile("{apiVersion: v1, kind: ConfigMap, metadata: {name: other}}")
	s.waitObjects("a", "Secret db", "ConfigMap other")
	s.Expect(s.field("a", "Secret db", "data")()).To(Equal(sealed))

	s.setPassword(password + "2")
	s.Eventually(s.readPassword("a", keys)).Should(Equal(password + "2"))
	s.Eventually(s.readPassword("a", s.publishNaveAgent("a"))).Should(Equal(password + "2"))
	s.Eventually(s.readPassword("b", s.publishNaveAgent("b"))).Should(Equal(password + "2"))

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
	s := newScenario(t)
	s.addClusters("a", "b")
	keys := s.publishNaveAgent("a")
	s.setPassword("plain-for-b-alone")
	s.place(fromSecret, "secrets: Plaintext", everywhere)
	s.Eventually(s.readPassword("a", keys)).Should(Equal("plain-for-b-alone"))
	s.Eventually(s.field("b", "Secret db", "data", "password")).Should(Equal(base64.StdEncoding.EncodeToString([]byte("plain-for-b-alone"))))

	// The key for digests exists by now, and no placement can have it.
	s.place("resources: [{apiVersion: v1, kind: Secret, namespace: nave-system, name: nave-digest-key}]", everywhere)
	s.waitCondition(v1alpha1.ConditionStalled, "is Nave's own")
}

// worksAsJSON returns everything that a reader of the placement's Works sees.
func (s *scenario) worksAsJSON() string {
	text, err := json.Marshal(s.works())
	s.Expect(err).To(Succeed())
	return string(text)
}

var encodedPassword = base64.StdEncoding.EncodeToString([]byte(password))

func TestNoPlainSecretIsLeft(t *testing.T) {
	t.Parallel()
	for name, prepare := range map[string]func(*scenario){
		"free":   func(*scenario) {},
		"paused": func(s *scenario) { s.order(build.Order(v1alpha1.ActionPause), "Active") },
		"stalled": func(s *scenario) {
			s.Delete(build.Object("v1", "ConfigMap", "files").In("$ID"))
		},
		"revoked": func(s *scenario) { s.Patch(s.cluster("a"), `{"spec": {"hubAcceptsClient": false}}`) },
		"leaving": func(s *scenario) {
			s.Patch(s.cluster("a"), `{"metadata": {"labels": {"scenario": null}}}`)
			s.Eventually(s.clustersWithWorks).Should(ConsistOf("b", "c"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScenario(t)
			s.addClusters("a", "b", "c")
			s.setPassword(password)
			s.setFile(app)
			s.place(fromSecret, fromFiles, everywhere, "secrets: Plaintext")
			s.reportUntilReady()
			s.Expect(s.worksAsJSON()).To(ContainSubstring(encodedPassword))
			prepare(s)

			s.place(fromSecret, fromFiles, everywhere)
			s.Eventually(s.worksAsJSON).ShouldNot(Or(ContainSubstring(encodedPassword), ContainSubstring(password)))
			s.Expect(s.works()).To(HaveLen(3))
			for _, work := range s.works() {
				// An agent prunes what leaves the manifests, and writes nothing that is ReadOnly.
				s.Expect(work.Spec.Workload.Manifests).To(HaveLen(3))
				s.Expect(work.Spec.ManifestConfigs[0]).To(And(
					HaveField("ResourceIdentifier", workv1.ResourceIdentifier{Resource: "secrets", Namespace: s.ID, Name: "db"}),
					HaveField("UpdateStrategy.Type", workv1.UpdateStrategyTypeReadOnly)))
			}
		})
	}
}

func TestAWithheldSecretComesBackOnlySealedOrOnRequest(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a", "b")
	s.setPassword(password)
	s.place(fromSecret, everywhere, "secrets: Plaintext")
	s.reportUntilReady()
	plain, err := s.status()
	s.Expect(err).To(Succeed())
	s.place(fromSecret, everywhere)
	s.waitCondition(v1alpha1.ConditionReady, "False NoSealingKey")
	s.Eventually(s.worksAsJSON).ShouldNot(ContainSubstring(encodedPassword))

	// The revision that is restored allowed plain Secrets, and the placement no longer does.
	s.order(build.Order(v1alpha1.ActionRollback).Revision(plain.Revision), "Done")
	s.Eventually(s.readPassword("a", s.publishNaveAgent("a"))).Should(Equal(password))
	s.Expect(s.worksAsJSON()).NotTo(ContainSubstring(encodedPassword))

	s.report("a", "")
	s.place(fromSecret, everywhere, "secrets: Plaintext")
	s.reportUntilReady()
	s.Expect(s.field("b", "Secret db", "data", "password")()).To(Equal(encodedPassword))
	s.Expect(s.works()).To(ContainElement(And(HaveField("Namespace", s.cluster("b").Name),
		HaveField("Spec.ManifestConfigs", Not(ContainElement(HaveField("UpdateStrategy.Type", workv1.UpdateStrategyTypeReadOnly)))))))
}

func TestSecretsAreNotSentToAClusterSelectedOnlyByItsClaims(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	keys := s.publishNaveAgent("a")
	s.setPassword(password)
	claim := func(cluster string) {
		patch := fmt.Sprintf(`{"status": {"clusterClaims": [{"name": "tier", "value": %q}]}}`, s.ID)
		s.PatchStatus(s.cluster(cluster), patch)
	}
	claim("a")
	const byClaim, narrowed = `clusters: {cel: "cluster.claims.tier == '$ID'"}`, `clusters: {cel: "cluster.claims.tier == '$ID'", names: [$ID-a]}`
	s.place(fromSecret, byClaim)
	s.waitCondition(v1alpha1.ConditionReady, "Secret $ID/db is not sent to a cluster that is chosen only by what it reports")
	s.Expect(s.works()).To(BeEmpty())
	s.place(fromSecret, narrowed)
	s.reportUntilReady()

	// A cluster that has the Secrets goes on getting them.
	s.place(fromSecret, byClaim)
	s.addClusters("b")
	s.publishNaveAgent("b")
	claim("b")
	s.setPassword(password + "2")
	s.Eventually(s.readPassword("a", keys)).Should(Equal(password + "2"))
	s.WaitPlacement(ownPlacement, HaveField("Problems", ContainElement(HaveField("Reason", v1alpha1.ReasonNotPermitted))))
	s.Expect(s.clustersWithWorks()).To(ConsistOf("a"))
}

func TestSecretsChosenByClaimsAloneGiveAWarning(t *testing.T) {
	s := newScenario(t)
	s.setPassword("x")
	s.place(fromSecret, `clusters: {cel: "cluster.claims.tier == '$ID'"}`)
	s.WaitPlacement(ownPlacement, HaveField("Warnings", ContainElement(ContainSubstring("what they say of themselves"))))
}
