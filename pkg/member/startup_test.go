package member_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/client-go/rest"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/pkg/work/seal"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/roundtrip"
)

// sealed returns a Secret's manifest as the hub would send it.
func (s *scenario) sealed(manifest build.Manifest, key *seal.PublicKey) build.Manifest {
	s.T.Helper()
	obj, err := seal.Sealer{Cluster: s.ID, Key: key, DigestKey: make([]byte, 16)}.Seal(s.Object(nave(manifest)), nil)
	s.Expect(err).NotTo(HaveOccurred())
	return build.From(obj)
}

// grant gives the scenario's user a right on the member.
func (s *scenario) grant(name, apiGroup, resource, verbs string) {
	s.T.Helper()
	const kind = "{apiVersion: rbac.authorization.k8s.io/v1, metadata: {name: $ID-%s}, kind: "
	s.member.CreateWithRetry(fmt.Sprintf(kind+"ClusterRole, rules: [{apiGroups: [%q], resources: [%q], verbs: [%s]}]}", name, apiGroup, resource, verbs))
	s.member.CreateWithRetry(fmt.Sprintf(kind+"ClusterRoleBinding, roleRef: {kind: ClusterRole, name: $ID-%[1]s}, subjects: [{kind: User, name: $ID}]}", name))
}

func (s *scenario) waitLog(text string, times int) {
	s.T.Helper()
	s.Eventually(func() int { return strings.Count(s.logged(), text) }).Should(BeNumerically(">=", times), text)
}

// The rights are granted step by step, which looks to the agent like a server that is loading its roles.
func TestRefusalOfTheAgentsOwnRightsIsProgress(t *testing.T) {
	t.Parallel()
	s := prepareScenario(t, sharedHub(t), sharedMember(t))
	user, err := s.member.AddUser(s.ID)
	s.Expect(err).NotTo(HaveOccurred())
	s.config = user.Config
	s.options.Namespace = s.ID
	s.grant("read", "*", "*", "get, list, watch")
	s.start()

	s.applyWork("w", nave(build.ConfigMap("c")))
	s.waitLog("creating AppliedManifestWork", 3)
	s.Expect(s.work("w").Status.Conditions).To(BeEmpty())

	s.grant("inventories", workv1.GroupName, "*", `"*"`)
	s.waitCondition("w", workv1.WorkProgressing, "True Progressing", `forbidden: User "$ID"`)
	s.waitCondition("w", workv1.WorkDegraded, "False")

	key, err := seal.GenerateKey()
	s.Expect(err).NotTo(HaveOccurred())
	s.applyWork("sealed", s.sealed(build.Secret("s", "a: one"), key.Public()))
	s.waitCondition("sealed", workv1.WorkProgressing, "True Progressing", "the sealing keys are not loaded")

	s.grant("write", "", "*", `"*"`)
	s.waitHealthy("w")
	s.waitCondition("sealed", workv1.WorkDegraded, "True", key.Public().ID())
}

func TestAServerThatIsNotReadyCausesNoFailure(t *testing.T) {
	t.Parallel()
	s := prepareScenario(t, sharedHub(t), sharedMember(t))
	var starting atomic.Bool
	starting.Store(true)
	s.config = rest.CopyConfig(s.config)
	s.config.Wrap(fleet.Unready(&starting))
	s.start()
	s.applyWorkWith("w", s.asTenant, nave(build.ConfigMap("c")))
	s.waitCondition("w", workv1.WorkProgressing, "True Progressing", "is not ready")
	s.waitCondition("w", workv1.WorkDegraded, "False")
	s.member.ExpectGone(build.ConfigMap("c"))
	s.applyWork("custom", nave(build.Custom(group+"/v1", "Widget", "w")))
	s.waitCondition("custom", workv1.WorkProgressing, "True Progressing", "is not ready")
	s.deliver("space", nave(build.Namespace("$ID-x")))
	s.deleteWork("space")
	s.waitCondition("space", workv1.WorkDeleting, "is not ready")
	s.member.ExpectPresent(build.Namespace("$ID-x"))

	starting.Store(false)
	s.waitWorkGone("space")
	s.waitCondition("custom", workv1.WorkProgressing, "True Progressing", "not served")
	s.waitCondition("w", workv1.WorkDegraded, "True ApplyFailed", "ConfigMap $ID/c: not allowed")
}

func TestARefusalThatEndsWithinAPassIsNotReported(t *testing.T) {
	t.Parallel()
	s := prepareScenario(t, sharedHub(t), sharedMember(t))
	var left atomic.Int32
	s.config = rest.CopyConfig(s.config)
	// A server that has yet to load its roles forbids the first attempts to create the inventory.
	s.config.Wrap(roundtrip.Intercept(func(r *http.Request) int {
		if r.Method == http.MethodPost && strings.HasSuffix(r.URL.Path, "/appliedmanifestworks") && left.Add(-1) >= 0 {
			return http.StatusForbidden
		}
		return 0
	}))
	s.start()
	for refusals := range int32(4) {
		left.Store(refusals)
		name, onHub := fmt.Sprint("w", refusals), s.hub.RecordRequests(s.ID)
		s.deliver(name, nave(build.ConfigMap(name)))
		s.waitIdle()
		statuses := onHub().Where(func(r fleet.Request) bool { return r.Subresource == "status" })
		s.Expect(statuses).To(HaveLen(1), "after %d refusals", refusals)
	}
}

func TestAHubThatIsStartingDoesNotSeemToLoseItsWorks(t *testing.T) {
	t.Parallel()
	s := prepareScenario(t, sharedHub(t), sharedMember(t))
	var starting atomic.Bool
	s.options.Hub = rest.CopyConfig(s.options.Hub)
	s.options.Hub.Wrap(fleet.Unready(&starting))
	s.start()
	s.deliver("w", nave(build.ConfigMap("c")))

	starting.Store(true)
	s.deleteWork("w")
	s.waitLog("the API server is not ready", 1)
	starting.Store(false)
	s.waitWorkGone("w")
	s.member.ExpectGone(build.ConfigMap("c"))
}

func TestAgentThatStartsBeforeItsClusterWritesNothing(t *testing.T) {
	t.Parallel()
	s := prepareScenario(t, sharedHub(t), fleet.ForTest(t, fleet.ClusterOptions{MemberCRDs: true, Audit: true}))
	// Any other agent first waits to read whether it is to leave.
	s.options.WorksOnly = true
	s.start()
	s.deliver("w", nave(build.Secret("s", "a: one")))
	s.waitIdle()
	s.stop()

	onMember, onHub := s.member.RecordRequests(s.ID), s.hub.RecordRequests(s.ID)
	s.member.StopAPIServer()
	s.start()
	s.waitLog("Waiting for the cluster", 1)
	s.Expect(s.member.StartAPIServer(t.Context())).To(Succeed())
	s.waitLog("Serving Works", 2)
	s.waitMetric("nave_member_watches", 1)
	s.waitIdle()
	s.Expect(append(onMember(), onHub()...).Writes()).To(BeEmpty())
}

func TestLosingTheDigestKeyChangesNoSecret(t *testing.T) {
	t.Parallel()
	s := prepareScenario(t, sharedHub(t), sharedMember(t))
	s.options.Namespace = s.ID
	s.start()
	delivered := nave(build.Secret("s", "a: one"))
	s.deliver("w", delivered)
	version, digests := s.member.Field(delivered, ".metadata.resourceVersion"), s.member.Field(s.inventory("w"), ".metadata.annotations")
	s.stop()
	s.member.Delete(build.Secret("nave-member-digest"))
	s.start()
	s.Eventually(s.member.ReadField(s.inventory("w"), ".metadata.annotations")).ShouldNot(Equal(digests))
	s.waitIdle()
	s.member.ExpectField(delivered, ".metadata.resourceVersion", version)
}
