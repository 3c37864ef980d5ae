package member_test

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/capabilities"
	"github.com/nave-fleet/nave/internal/question"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/hub/lookup"
	"github.com/nave-fleet/nave/pkg/hub/works"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

// ask asks the agent about the release "shop" in the scenario's namespace, as an executor there unless that is "".
func (s *scenario) ask(ctx context.Context, executor string, q question.Question) (*question.Answer, error) {
	q.Namespace = s.ID
	q.ReleaseName = "shop"
	target := lookup.Target{Cluster: s.ID, Owner: works.OwnerNamed("", "shop")}
	if executor != "" {
		target.Executor = works.Executor{Namespace: s.ID, Name: executor}
	}
	return lookup.Ask(ctx, s.hub.Client, target, q)
}

// lookups parses "apiVersion kind namespace name", in which "-" is empty.
func (s *scenario) lookups(calls ...string) (all []question.Lookup) {
	for _, call := range calls {
		words := strings.Fields(s.Expand(call))
		for i, word := range words {
			words[i] = strings.TrimPrefix(word, "-")
		}
		all = append(all, question.Lookup{APIVersion: words[0], Kind: words[1], Namespace: words[2], Name: words[3]})
	}
	return all
}

// results returns each lookup's error, or else its object as JSON.
func results(answer *question.Answer) (texts []string) {
	for _, found := range answer.Lookups {
		texts = append(texts, found.Error+string(found.Object))
	}
	return texts
}

func TestKindsAreThoseThatHelmSees(t *testing.T) {
	t.Parallel()
	s := prepareScenario(t, sharedHub(t), sharedMember(t))
	s.options.Namespace = s.ID
	cluster := build.Cluster(s.ID).Obj()
	s.hub.Create(cluster)
	s.start()
	published := func() []string {
		kinds, err := capabilities.Decode(registration.AgentInfoOf(harness.Get(s.hub, cluster)).Kinds)
		s.Expect(err).NotTo(HaveOccurred())
		return capabilities.APIVersions(kinds)
	}
	s.Eventually(harness.Read(s.hub, cluster)).Should(HaveField("Annotations", HaveKey(v1alpha1.AnnotationAgent)))
	s.Expect(published()).To(ContainElement("apps/v1/Deployment"), "the first write has them")

	definition := build.CRD(group, "Widget", "v1")
	s.member.CreateWithRetry(definition)
	s.Eventually(published).Should(ContainElement(s.Expand(group + "/v1/Widget")))
	// Other tests define kinds too.
	isOurs := func(version string) bool {
		return !strings.Contains(version, "example") || strings.HasPrefix(version, s.ID+".")
	}
	var byHelm, byAgent []string
	chart := s.writeChart(`{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {a: "| {{ join " " .Capabilities.APIVersions }} |"}}`)
	for version := range strings.FieldsSeq(strings.Split(s.helm("template", "shop", chart, "--dry-run=server"), "|")[1]) {
		if isOurs(version) {
			byHelm = append(byHelm, version)
		}
	}
	for _, version := range published() {
		if isOurs(version) {
			byAgent = append(byAgent, version)
		}
	}
	s.Expect(byAgent).To(ConsistOf(byHelm))

	s.member.Delete(definition)
	s.Eventually(published).ShouldNot(ContainElement(s.Expand(group + "/v1")))
}

func TestLookupsAreAnsweredWithinTheReleasesRights(t *testing.T) {
	t.Parallel()
	s := prepareScenario(t, sharedHub(t), sharedMember(t))
	s.options.Namespace = s.ID + "-agent"
	for _, namespace := range []string{"$ID-agent", "$ID-second", "$ID-foreign"} {
		s.member.CreateWithRetry(build.Namespace(namespace))
	}
	for _, namespace := range []string{"$ID", "$ID-agent", "$ID-second", "$ID-foreign"} {
		s.member.CreateWithRetry(build.Secret("db", "a: confidential").In(namespace))
	}
	for i := range 25 {
		s.member.Create(build.ConfigMap(fmt.Sprint("c", i)))
	}
	noise := make([]byte, question.MaxCompressedBytes+1)
	_, _ = rand.Read(noise)
	s.member.Create(&corev1.ConfigMap{ObjectMeta: build.Named(s.ID+"-second", "large"), BinaryData: map[string][]byte{"a": noise}})

	// An agent that is away gives no answer, and its Work is deleted all the same.
	impatient, cancel := context.WithTimeout(s.Ctx, 200*time.Millisecond)
	defer cancel()
	s.Expect(s.ask(impatient, "", question.Question{})).Error().To(MatchError(context.DeadlineExceeded))
	s.Expect(s.hub.Works(client.InNamespace(s.ID))).To(BeEmpty())

	s.start()
	onMember := s.member.RecordRequests(s.ID)
	secret := base64.StdEncoding.EncodeToString([]byte("confidential"))
	inNamespace := func(namespace string) OmegaMatcher {
		return ContainSubstring(s.Expand(`"namespace":"` + namespace + `"`))
	}
	answer, err := s.ask(s.Ctx, "", question.Question{WantsInstalled: true, Namespaces: []string{s.ID + "-second", s.ID + "-agent"}, Lookups: s.lookups(
		"v1 Secret $ID db", "v1 Secret $ID missing", "v1 Secret - db", "v1 Typo $ID db", "v1 Service $ID -", "v1 Namespace ignored $ID-foreign",
		"v1 Secret - -", "v1 Secret $ID-foreign db", "v1 Secret $ID-agent -", "none.example.com/v1 Widget $ID a", "v1 Secret $ID ../a",
		"v1 ConfigMap $ID-second large", "v1 ConfigMap $ID -",
	)})
	s.Expect(err).NotTo(HaveOccurred())
	s.Expect(answer).To(And(HaveField("Installed", BeNil()), HaveField("InstalledError", "")))
	s.Expect(results(answer)).To(HaveExactElements(
		And(ContainSubstring(secret), Not(ContainSubstring("managedFields"))), "", "", "", ContainSubstring(`"items":[]`), ContainSubstring(`"phase":"Active"`),
		And(inNamespace("$ID"), inNamespace("$ID-second"), Not(inNamespace("$ID-foreign")), Not(inNamespace("$ID-agent"))),
		ContainSubstring("is not one of the release's"), ContainSubstring("may not read the namespace of the cluster's agent"),
		ContainSubstring("does not serve none.example.com/v1"), ContainSubstring("may not contain '/'"),
		question.ErrTooLarge.Error(), And(ContainSubstring(`"name":"c0"`), ContainSubstring(`"name":"c9"`), ContainSubstring(`"kind":"ConfigMap"`)),
	))
	s.Expect(onMember().Writes().Where(func(r fleet.Request) bool { return strings.Contains(r.Name, "question") })).To(BeEmpty())

	// One executor never gets rights, and the other gets them only after it has asked.
	q := question.Question{WantsInstalled: true, Lookups: s.lookups("v1 Secret $ID-foreign db", "v1 Secret - -", "v1 Secret $ID-agent db")}
	answers := map[string]chan *question.Answer{"nobody": make(chan *question.Answer, 1), "late": make(chan *question.Answer, 1)}
	for executor, answered := range answers {
		go func() {
			answer, _ := s.ask(s.Ctx, executor, q)
			answered <- answer
		}()
	}
	s.Eventually(s.hub.Works).WithArguments(client.InNamespace(s.ID)).Should(HaveLen(2))
	s.member.Create(build.ClusterRoleBinding("$ID-late", "cluster-admin", "{kind: ServiceAccount, name: late, namespace: $ID}"))
	s.Eventually(answers["late"]).Should(Receive(&answer))
	s.Expect(results(answer)).To(HaveExactElements(ContainSubstring(secret), And(inNamespace("$ID-foreign"), Not(inNamespace("$ID-agent"))), ContainSubstring("agent")))
	s.Eventually(answers["nobody"]).Should(Receive(&answer))
	s.Expect(results(answer)).To(HaveExactElements(ContainSubstring("forbidden"), ContainSubstring("forbidden"), ContainSubstring("agent")))
	s.Expect(answer.InstalledError).To(ContainSubstring("forbidden"))

	s.Expect(s.hub.Works(client.InNamespace(s.ID))).To(BeEmpty())
	s.Expect(s.logged()).NotTo(Or(ContainSubstring(secret), ContainSubstring("confidential")))
	s.Expect(json.Marshal(s.member.Secrets(client.InNamespace(s.ID + "-agent")))).NotTo(ContainSubstring("question"))
}
