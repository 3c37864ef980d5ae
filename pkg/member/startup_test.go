package member_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/client-go/rest"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/pkg/work/seal"
	"github.com/nave-fleet/nave/test/fleet"
)

func secret(name, data string) string {
	return fmt.Sprintf("{apiVersion: v1, kind: Secret, metadata: {name: %s}, stringData: {%s}}", name, data)
}

// sealed returns a Secret's manifest as the hub would send it.
func (s *scene) sealed(manifest string, key *seal.PublicKey) string {
	s.t.Helper()
	obj, err := seal.Sealer{Cluster: s.id, Key: key, DigestKey: make([]byte, 16)}.Seal(s.object(nave(manifest)), nil)
	s.Expect(err).NotTo(HaveOccurred())
	text, err := json.Marshal(obj)
	s.Expect(err).NotTo(HaveOccurred())
	return string(text)
}

// grant gives the scene's user a right on the member.
func (s *scene) grant(name, group, resource, verbs string) {
	s.t.Helper()
	const kind = "{apiVersion: rbac.authorization.k8s.io/v1, metadata: {name: $ID-%s}, kind: "
	s.create(fmt.Sprintf(kind+"ClusterRole, rules: [{apiGroups: [%q], resources: [%q], verbs: [%s]}]}", name, group, resource, verbs))
	s.create(fmt.Sprintf(kind+"ClusterRoleBinding, roleRef: {kind: ClusterRole, name: $ID-%[1]s}, subjects: [{kind: User, name: $ID}]}", name))
}

func (s *scene) logs(text string, times int) {
	s.t.Helper()
	s.Eventually(func() int { return strings.Count(s.logged(), text) }).Should(BeNumerically(">=", times), text)
}

// A server that is loading its roles answers just as this one does, whose roles are still being made.
func TestRefusalOfTheAgentsOwnRightsIsProgress(t *testing.T) {
	t.Parallel()
	s := prepareScene(t, sharedHub(t), sharedMember(t))
	user, err := s.member.AddUser(s.id)
	s.Expect(err).NotTo(HaveOccurred())
	s.config, s.options.Namespace = user.Config, s.id
	s.grant("read", "*", "*", "get, list, watch")
	s.start()

	s.deliver("w", nave(configMap("c", "")))
	s.logs("creating AppliedManifestWork", 3)
	s.Expect(s.work("w").Status.Conditions).To(BeEmpty())

	s.grant("inventories", workv1.GroupName, "*", `"*"`)
	s.says("w", workv1.WorkProgressing, "True Progressing", `forbidden: User "$ID"`)
	s.says("w", workv1.WorkDegraded, "False")

	key, err := seal.GenerateKey()
	s.Expect(err).NotTo(HaveOccurred())
	s.deliver("sealed", s.sealed(secret("s", "a: one"), key.Public()))
	s.says("sealed", workv1.WorkProgressing, "True Progressing", "the sealing keys are not loaded")

	s.grant("write", "", "*", `"*"`)
	s.healthy("w")
	s.says("sealed", workv1.WorkDegraded, "True", key.Public().ID())
}

func TestAServerThatIsNotReadyGivesNoVerdict(t *testing.T) {
	t.Parallel()
	s := prepareScene(t, sharedHub(t), sharedMember(t))
	var starting atomic.Bool
	starting.Store(true)
	s.config = rest.CopyConfig(s.config)
	s.config.Wrap(fleet.Unready(&starting))
	s.start()
	s.deliverWith("w", s.asTenant, nave(configMap("c", "")))
	s.says("w", workv1.WorkProgressing, "True Progressing", "is not ready")
	s.says("w", workv1.WorkDegraded, "False")
	s.gone(configMap("c", ""))
	s.deliver("custom", nave(custom("Widget", "v1", "w", "")))
	s.says("custom", workv1.WorkProgressing, "True Progressing", "is not ready")
	s.place("space", nave(namespace("$ID-x")))
	s.withdraw("space")
	s.says("space", workv1.WorkDeleting, "is not ready")
	s.uid(namespace("$ID-x"))

	starting.Store(false)
	s.withdrawn("space")
	s.says("custom", workv1.WorkProgressing, "True Progressing", "not served")
	s.says("w", workv1.WorkDegraded, "True ApplyFailed", "ConfigMap $ID/c: not allowed")
}

// refusing forbids the first creations of an inventory, as a server does that has yet to load its roles.
type refusing struct {
	http.RoundTripper
	left *atomic.Int32
}

func (r refusing) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.Method == http.MethodPost && strings.HasSuffix(request.URL.Path, "/appliedmanifestworks") && r.left.Add(-1) >= 0 {
		return &http.Response{StatusCode: http.StatusForbidden, Body: http.NoBody, Request: request}, nil
	}
	return r.RoundTripper.RoundTrip(request)
}

func TestARefusalThatEndsWithinAPassIsNotReported(t *testing.T) {
	t.Parallel()
	s := prepareScene(t, sharedHub(t), sharedMember(t))
	var left atomic.Int32
	s.config = rest.CopyConfig(s.config)
	s.config.Wrap(func(next http.RoundTripper) http.RoundTripper { return refusing{next, &left} })
	s.start()
	for refusals := range int32(4) {
		left.Store(refusals)
		name, onHub := fmt.Sprint("w", refusals), s.record(s.hub)
		s.place(name, nave(configMap(name, "")))
		s.settle()
		statuses := onHub().Where(func(r fleet.Request) bool { return r.Subresource == "status" })
		s.Expect(statuses).To(HaveLen(1), "after %d refusals", refusals)
	}
}

func TestAHubThatIsStartingDoesNotSeemToLoseItsWorks(t *testing.T) {
	t.Parallel()
	s := prepareScene(t, sharedHub(t), sharedMember(t))
	var starting atomic.Bool
	s.options.Hub = rest.CopyConfig(s.options.Hub)
	s.options.Hub.Wrap(fleet.Unready(&starting))
	s.start()
	s.place("w", nave(configMap("c", "")))

	starting.Store(true)
	s.withdraw("w")
	s.logs("the API server is not ready", 1)
	starting.Store(false)
	s.withdrawn("w")
	s.gone(configMap("c", ""))
}

func TestAgentThatStartsBeforeItsClusterWritesNothing(t *testing.T) {
	t.Parallel()
	s := prepareScene(t, sharedHub(t), fleet.ForTest(t, fleet.ClusterOptions{MemberCRDs: true, Audit: true}))
	// Any other agent first waits to read whether it is to leave.
	s.options.WorksOnly = true
	s.start()
	s.place("w", nave(secret("s", "a: one")))
	s.settle()
	s.stop()

	onMember, onHub := s.record(s.member), s.record(s.hub)
	s.member.StopAPIServer()
	s.start()
	s.logs("Waiting for the cluster", 1)
	s.Expect(s.member.StartAPIServer(t.Context())).To(Succeed())
	s.logs("Serving Works", 2)
	s.metricBecomes("nave_member_watches", 1)
	s.settle()
	s.Expect(append(onMember(), onHub()...).Writes()).To(BeEmpty())
}

func TestLosingTheDigestKeyChangesNoSecret(t *testing.T) {
	t.Parallel()
	s := prepareScene(t, sharedHub(t), sharedMember(t))
	s.options.Namespace = s.id
	s.start()
	delivered := nave(secret("s", "a: one"))
	s.place("w", delivered)
	version, digests := s.field(delivered, ".metadata.resourceVersion"), s.field(s.inventory("w"), ".metadata.annotations")
	s.stop()
	s.delete(secret("nave-member-digest", ""))
	s.start()
	s.Eventually(func() string { return s.field(s.inventory("w"), ".metadata.annotations") }).ShouldNot(Equal(digests))
	s.settle()
	s.is(delivered, ".metadata.resourceVersion", version)
}
