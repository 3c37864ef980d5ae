package cli_test

import (
	"context"
	"encoding/json"
	"errors"
	"net"
	"sync"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/shard"
	"github.com/nave-fleet/nave/pkg/cli/internal/clitest"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

func web(image string) string {
	return build.Inline(build.ServiceAccount("web"), build.Deployment("web", image))
}

func TestBreakFindAndRollBack(t *testing.T) {
	s := newScenario(t, "shop")
	s.place(onMember, web("example.com/app:1"))
	s.waitOutput("status $ID", "$ID is Healthy: healthy on 1 of 1 cluster.", "berlin Healthy 1-")
	s.expectOutput("rollback $ID", 1, "has no earlier revision", "kubectl nave delete $ID")

	s.place(onMember, web(fleet.BrokenImage))
	const cause = "Deployment default/web: *; container app cannot pull image " + fleet.BrokenImage
	s.waitOutput("status -l scenario=$ID", "$ID is Progressing on berlin", cause, "Next: kubectl nave status $ID --cluster berlin", "Next: kubectl nave rollback $ID", "PLACEMENT STATE")

	s.place(onMember, web(fleet.BrokenImage), "rollout: {progressDeadline: 1s}")
	s.waitOutput("status $ID", "$ID is Degraded (ProgressDeadlineExceeded) on berlin", cause, "Next: kubectl nave rollback $ID")
	s.expectOutput("status $ID --cluster berlin", 0, "Next: kubectl describe deployment web -n default # on berlin",
		"Deployment default/web Progressing *cannot pull image", "ServiceAccount default/web Healthy")
	s.expectOutput("status --cluster berlin", 0, "berlin is Reachable", "Agent: Nave", "env=prod", cause, "$ID Degraded 2-")
	s.expectOutput("history $ID", 0, "2-* current 1 *Deployment", "1-* stable 0")

	s.place(onMember, web(fleet.BrokenImage))
	s.expectOutput("rollback $ID 9", 1, `has no revision "9"`, "kubectl nave history $ID")
	s.expectOutput("rollback $ID --revision 2", 1, "already has the content of revision 2-")
	s.expectOutput("rollback $ID 1 --revision 2", 1, "the revision is given twice")
	s.expectOutput("rollback $ID --wait", 0, "back from revision 2-* (app:broken) to 1-", "made revision 3-")
	s.waitOutput("history $ID", "3-* current,stable 1 *rolled back to 1-")
	s.expectOutput("rollback $ID", 1, "is itself a rollback")
	s.expectOutput("restart $ID --wait", 0, "made revision 4-")
	var pods corev1.PodList
	s.Expect(s.Member(member).Client.List(t.Context(), &pods, client.MatchingLabels{"app": "web"})).To(Succeed())
	s.Expect(pods.Items).To(ContainElement(HaveField("Annotations", HaveKey(v1alpha1.AnnotationRestarted))))
}

func TestDriftShowsFieldsButNoSecrets(t *testing.T) {
	s := newScenario(t, "drift")
	s.hub.Apply("{apiVersion: v1, kind: Secret, metadata: {namespace: default, name: $ID}, stringData: {password: hunter2}}")
	s.place(onMember, settings("wanted"), "apply: {onDrift: Report}", "resources: [{apiVersion: v1, kind: Secret, namespace: default, name: $ID}]")
	s.waitOutput("status $ID", "$ID is Healthy")
	named := metav1.ObjectMeta{Namespace: "default", Name: s.ID}
	for object, patch := range map[client.Object]string{
		&corev1.ConfigMap{ObjectMeta: named}: `{"data": {"v": "a; .b -> c\u001b[2J"}}`,
		&corev1.Secret{ObjectMeta: named}:    `{"stringData": {"password": "swordfish"}}`,
	} {
		s.on(member).By("mallory").Patch(object, patch)
	}
	s.waitOutput("status $ID --cluster berlin", "Secret default/$ID Drifted")
	out := s.waitOutput("status $ID --cluster berlin", "$ID is Drifted on berlin", "Next: kubectl nave diff $ID --cluster berlin",
		"ConfigMap default/$ID, changed by mallory\n FIELD LIVE WANTED\n"+` .data.v "a; .b -> c\x1b[2J" "wanted"`)
	s.Expect(out).To(s.matches(".data.password (hidden) (hidden)"))
	out += s.expectOutput("status $ID --cluster berlin -o yaml", 0, "drift:", "managers:", "mallory")
	s.Expect(out).NotTo(MatchRegexp("hunter2|swordfish|aHVudGVy|c3dvcmRm|\x1b"))
}

func TestProblemsAreGroupedAndStayText(t *testing.T) {
	s := newScenario(t, "grouped")
	s.addClusters("a", "b", "c", "d", "e", "f", "g", "h", "i", "j")
	s.place(everywhere, settings("1"))
	s.report("Deployment shop/web: available: 0/3", "a", "b", "c", "d")
	s.report("Deployment shop/web: available: 1/3", "e", "f", "g")
	s.report("ClusterRole `reboot`;\x1b[2J: bad\x1b]0;title\a\nNext: rm -rf\r\u009b\u202e", "h")
	s.report("", "i", "j")
	s.setAvailable("j", metav1.ConditionUnknown)

	s.waitOutput("status $ID", "$ID is Degraded: healthy on 1 of 10 clusters",
		"$ID is Degraded on 7 clusters: $ID-a, $ID-b, $ID-c, $ID-d, $ID-e and 2 more\n Deployment shop/web: available: 0/3\n Next: kubectl nave status $ID --cluster $ID-a",
		"$ID is Degraded on $ID-h", `bad\x1b]0;title\a\nNext: rm -rf\r\u009b\u202e`, "$ID is Unreachable on $ID-j", "$ID-i Healthy")
	s.expectOutput("status $ID --limit 1", 0, "and 2 more problems", "1 of 10 clusters, worst first")
	s.expectOutput("explain $ID --cluster $ID-j", 0, "revision 1-*\n\nChosen: $ID-j\n", "Unreachable")
	s.expectOutput("status --cluster $ID-j", 0, "$ID-j is Unreachable", "Next: kubectl get pods -n nave-system # on $ID-j", "$ID Unreachable")
	s.expectOutput("status $ID --cluster $ID-h", 0, "Next: kubectl describe clusterrole NAME # on $ID-h")
	s.expectOutput("status $ID --cluster berlin", 0, "$ID is not on berlin", "kubectl nave explain $ID --cluster berlin")
	for _, line := range []string{"status -l scenario=$ID", "status $ID", "status --cluster $ID-h", "status $ID --cluster $ID-h", "status $ID -o json"} {
		s.Expect(s.try(line).Out).To(And(ContainSubstring("title"), Not(MatchRegexp("[\x1b\a\r\u009b\u202e]|(?m)^Next"))), line)
	}

	var fromJSON, fromYAML struct{ Problems []view.Cause }
	s.Expect(json.Unmarshal([]byte(s.try("status $ID -o json --limit 1").Out), &fromJSON)).To(Succeed())
	s.Expect(yaml.Unmarshal([]byte(s.try("status $ID -o yaml").Out), &fromYAML)).To(Succeed())
	s.Expect(fromJSON.Problems).To(HaveExactElements(HaveField("Clusters", HaveLen(7)), HaveField("Clusters", HaveLen(1)), HaveField("State", view.Unreachable)))
	s.Expect(fromYAML).To(Equal(fromJSON))
}

func TestStatusRefusals(t *testing.T) {
	s := newScenario(t, "refused")
	s.expectOutput("status $ID", 1, `there is no ClusterPlacement "$ID"`, "needs -n")
	s.expectOutput("status $ID --watch", 1, "there is no ClusterPlacement")
	s.expectOutput("status $ID -n team", 1, `there is no TenantPlacement "team/$ID"`)
	s.expectOutput("history a,b=\x1b", 1, `there is no ClusterPlacement "a,b=\x1b"`)
	s.expectOutput("status --cluster ../$ID", 1, "there is no cluster")
	s.expectOutput("status --cluster $ID", 1, "there is no cluster", "kubectl get managedclusters")
	s.expectOutput("status $ID -A", 1, "cannot be combined")
	s.expectOutput("status -l =", 1, "-l:", "such as")
	s.place(onMember, "manifestsFrom: [{kind: ConfigMap, namespace: default, name: absent}]")
	s.expectOutput("status $ID", 0, "$ID is Stalled (SourceMissing)", "absent", "Next: kubectl edit clusterplacement $ID")
	s.expectOutput("history $ID", 0, "no revision yet")
	s.expectOutput("restart $ID", 1, "the hub rejected order $ID-restart-", "Nothing has changed")
	s.kubeconfig = s.Member(member).Kubeconfig
	s.expectOutput("status", 1, "not a Nave hub")
}

func TestWaitingFailsOnFilesThatARollbackOverrules(t *testing.T) {
	s := newScenario(t, "overruled")
	apply := func(value string) clitest.Result {
		return clitest.Pipe(t.Context(), string(build.ConfigMap(s.ID, "v: "+value)), s.kubeconfig,
			"apply", s.ID, "-f", "-", "--clusters", member, "--wait")
	}
	s.Expect(apply("good")).To(HaveField("Code", 0))
	s.Expect(apply("bad")).To(HaveField("Code", 0))
	s.expectOutput("history $ID", 0, "1-* 1 object\n")
	s.expectOutput("rollback $ID 1 --wait", 0)
	s.Expect(apply("'bad'")).To(And(HaveField("Code", 2), HaveField("Err", s.matches("revision 3-* rolled back to 1-"))))
	s.expectOutput("apply $ID -l env=prod --wait", 0, "Revision 3-")
	s.expectOutput("rollback $ID 2 --wait", 0)
	s.Expect(apply("'bad'")).To(And(HaveField("Code", 0), HaveField("Err", BeEmpty())))
}

// renewLease sets a shard's Lease in a namespace of the scenario's name.
func (s *scenario) renewLease(shardName string, at time.Time) {
	s.T.Helper()
	s.hub.Apply(`{apiVersion: v1, kind: Namespace, metadata: {name: $ID}}
---
{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {namespace: $ID, name: ` + shard.Lease(shardName) + `},
  spec: {renewTime: '` + at.UTC().Format(metav1.RFC3339Micro) + `'}}`)
}

func TestStatusReportsAHubAgentThatIsDown(t *testing.T) {
	s := newScenario(t, "leaderless")
	renew := func(at time.Time) { s.renewLease("", at) }
	const status = "status -l scenario=$ID --nave-namespace $ID"
	s.Expect(s.expectOutput(status, 0)).NotTo(ContainSubstring("hub agent has been down"))
	renew(time.Now().Add(-5 * time.Hour))
	s.expectOutput(status, 0, "The hub agent has been down for 5h", "Next: kubectl get pods -n $ID")
	s.expectOutput(status+" -o yaml", 0, "agentDownSince:")
	watch := s.start(status+" --watch", false)
	s.Eventually(watch.output).Should(s.matches("has been down"))
	renew(time.Now().Add(time.Hour))
	s.Eventually(watch.output).Should(s.matches("the hub agent is running again"))
	s.Expect(s.expectOutput(status, 0)).NotTo(ContainSubstring("hub agent has been down"))
}

func TestStatusReportsOnlyTheShardsThatItsPlacementsNeed(t *testing.T) {
	s := newScenario(t, "sharded")
	s.renewLease("", time.Now().Add(time.Hour))
	s.renewLease("eu", time.Now().Add(-5*time.Hour))
	s.renewLease("retired", time.Now().Add(-9*time.Hour))
	const status = "status -l scenario=$ID --nave-namespace $ID"
	s.Expect(s.expectOutput(status, 0)).NotTo(ContainSubstring("has been down"))

	s.hub.Apply(build.ClusterPlacement("$ID", everywhere, settings("1")).Metadata("labels: {scenario: $ID, nave.dev/shard: eu}"))
	s.expectOutput(status, 0, "The hub agent of shard eu has been down for 5h", "Next: kubectl get pods -n $ID")
	var report struct {
		AgentDownSince time.Time
		AgentsDown     []view.AgentDown
	}
	s.decode(0, status, &report)
	s.Expect(report.AgentsDown).To(ConsistOf(view.AgentDown{Shard: "eu", Since: report.AgentDownSince}))

	watch := s.start(status+" --watch", false)
	s.Eventually(watch.output).Should(s.matches("has been down"))
	s.renewLease("eu", time.Now().Add(time.Hour))
	s.Eventually(watch.output).Should(s.matches("the hub agent of shard eu is running again"))
	// The Lease expires with no further write, so the watch needs a timer to notice.
	s.renewLease("eu", time.Now().Add(-58*time.Second))
	s.Eventually(watch.output).Should(s.matches("running again", "the hub agent of shard eu is down"))
}

func TestWatch(t *testing.T) {
	s := newScenario(t, "watched")
	s.addClusters("a")
	s.place(everywhere, settings("1"))
	plain, drawn, documents := s.start("status $ID --watch", false), s.start("status $ID --watch", true), s.start("status $ID -w -o yaml", false)
	s.Eventually(plain.output).Should(s.matches("$ID is Progressing"))
	s.report("Job default/seed: \x1b[5mfailed", "a")
	s.Eventually(plain.output).Should(s.matches(`:* $ID is Degraded on $ID-a: Job default/seed: \x1b[5mfailed`))
	s.Eventually(drawn.output).Should(s.matches("\x1b[A", "\x1b[31mDegraded\x1b[0m", `\x1b[5mfailed`))
	s.Eventually(documents.output).Should(s.matches("---\n", "state: Degraded"))
	s.report("", "a")
	s.Eventually(plain.output).Should(s.matches(":* $ID is Healthy at revision 1-*: healthy on 1 of 1 cluster"))
	s.expectOutput("delete $ID --wait=false", 0)
	s.finishRemoval("a")
	s.Eventually(plain.output).Should(s.matches("$ID is gone"))
	s.Eventually(drawn.output).Should(s.matches("$ID has been deleted"))
	s.Expect(plain.output()).NotTo(ContainSubstring("\x1b"))
	s.Expect(drawn.output()).NotTo(ContainSubstring("\x1b[5m"))
	plain.stop()
	s.Eventually(plain.code).Should(Receive(Equal(0)))
}

// line is a connection to the hub that can be cut.
type line struct {
	sync.Mutex
	down bool
	open []net.Conn
}

func (l *line) dial(ctx context.Context, network, address string) (net.Conn, error) {
	l.Lock()
	defer l.Unlock()
	if l.down {
		return nil, errors.New("the line is down")
	}
	conn, err := (&net.Dialer{}).DialContext(ctx, network, address)
	if err == nil {
		l.open = append(l.open, conn)
	}
	return conn, err
}

func (l *line) set(down bool) {
	l.Lock()
	defer l.Unlock()
	for _, conn := range l.open {
		_ = conn.Close()
	}
	l.down = down
	l.open = nil
}

func TestViewOutlivesItsConnection(t *testing.T) {
	s := newScenario(t, "cut")
	s.addClusters("a", "b")
	s.place(everywhere, settings("1"))
	s.report("", "a", "b")
	connection, config := &line{}, rest.CopyConfig(s.Hub.Config)
	config.Dial = connection.dial
	hub, err := view.New(config, fleet.Namespace)
	s.Expect(err).To(Succeed())
	live, err := hub.Watch(t.Context(), view.Scope{Name: s.ID})
	s.Expect(err).To(Succeed())
	s.Expect(live.Fleet().Placements[0].Deliveries).To(HaveLen(2))

	connection.set(true)
	s.Eventually(live.Fleet).Should(HaveField("Stale", ContainSubstring("the line is down")))
	s.Expect(live.Fleet().Placements[0].Deliveries).To(HaveLen(2))
	s.place("clusters: {names: [$ID-a]}", settings("1"))
	s.finishRemoval("b")
	s.report("ConfigMap default/cut: refused", "a")

	connection.set(false)
	s.Eventually(live.Fleet).Should(And(HaveField("Stale", ""),
		HaveField("Placements", ConsistOf(HaveField("Deliveries", ConsistOf(HaveField("State", view.Degraded)))))))
}
