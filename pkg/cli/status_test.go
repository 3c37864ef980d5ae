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
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/shard"
	"github.com/nave-fleet/nave/pkg/cli/internal/clitest"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/test/fleet"
)

func web(image string) string {
	return `manifests: [{apiVersion: v1, kind: ServiceAccount, metadata: {name: web}}, {apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {
		selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: '` + image + `'}]}}}}]`
}

func TestBreakFindAndRollBack(t *testing.T) {
	s := newScene(t, "shop")
	s.place(onMember, web("example.com/app:1"))
	s.await("status $", "$ is Healthy: healthy on 1 of 1 cluster.", "berlin Healthy 1-")
	s.expect("rollback $", 1, "has no earlier revision", "kubectl nave delete $")

	s.place(onMember, web(fleet.BrokenImage))
	const cause = "Deployment default/web: *; container app cannot pull image " + fleet.BrokenImage
	s.await("status -l scene=$", "$ is Progressing on berlin", cause, "Next: kubectl nave status $ --cluster berlin", "Next: kubectl nave rollback $", "PLACEMENT STATE")

	s.place(onMember, web(fleet.BrokenImage), "rollout: {progressDeadline: 1s}")
	s.await("status $", "$ is Degraded (ProgressDeadlineExceeded) on berlin", cause, "Next: kubectl nave rollback $")
	s.expect("status $ --cluster berlin", 0, "Next: kubectl describe deployment web -n default # on berlin",
		"Deployment default/web Progressing *cannot pull image", "ServiceAccount default/web Healthy")
	s.expect("status --cluster berlin", 0, "berlin is Reachable", "Agent: Nave", "env=prod", cause, "$ Degraded 2-")
	s.expect("history $", 0, "2-* current 1 *Deployment", "1-* stable 0")

	s.place(onMember, web(fleet.BrokenImage))
	s.expect("rollback $ 9", 1, `has no revision "9"`, "kubectl nave history $")
	s.expect("rollback $ --revision 2", 1, "is the current one")
	s.expect("rollback $ 1 --revision 2", 1, "the revision is given twice")
	s.expect("rollback $ --wait", 0, "back from revision 2-* to 1-", "made revision 3-")
	s.await("history $", "3-* current,stable 1 *rolled back to 1-")
	s.expect("rollback $", 1, "is itself a rollback")
	s.expect("restart $ --wait", 0, "made revision 4-")
	var pods corev1.PodList
	s.Expect(s.Member(member).Client.List(t.Context(), &pods, client.MatchingLabels{"app": "web"})).To(Succeed())
	s.Expect(pods.Items).To(ContainElement(HaveField("Annotations", HaveKey(v1alpha1.AnnotationRestarted))))
}

func TestDriftShowsFieldsButNoSecrets(t *testing.T) {
	s := newScene(t, "drift")
	s.apply("{apiVersion: v1, kind: Secret, metadata: {namespace: default, name: $}, stringData: {password: hunter2}}")
	s.place(onMember, settings("wanted"), "apply: {onDrift: Report}", "resources: [{apiVersion: v1, kind: Secret, namespace: default, name: $}]")
	s.await("status $", "$ is Healthy")
	named := metav1.ObjectMeta{Namespace: "default", Name: s.name}
	for object, patch := range map[client.Object]string{
		&corev1.ConfigMap{ObjectMeta: named}: `{"data": {"v": "a; .b -> c\u001b[2J"}}`,
		&corev1.Secret{ObjectMeta: named}:    `{"stringData": {"password": "swordfish"}}`,
	} {
		s.Expect(s.Member(member).Client.Patch(t.Context(), object, client.RawPatch(types.MergePatchType, []byte(patch)), client.FieldOwner("mallory"))).To(Succeed())
	}
	s.await("status $ --cluster berlin", "Secret default/$ Drifted")
	out := s.await("status $ --cluster berlin", "$ is Drifted on berlin", "Next: kubectl nave diff $ --cluster berlin",
		"ConfigMap default/$, changed by mallory\n FIELD LIVE WANTED\n"+` .data.v "a; .b -> c\x1b[2J" "wanted"`)
	s.Expect(out).To(s.matches(".data.password (hidden) (hidden)"))
	out += s.expect("status $ --cluster berlin -o yaml", 0, "drift:", "managers:", "mallory")
	s.Expect(out).NotTo(MatchRegexp("hunter2|swordfish|aHVudGVy|c3dvcmRm|\x1b"))
}

func TestProblemsAreGroupedAndStayText(t *testing.T) {
	s := newScene(t, "grouped")
	s.addClusters("a", "b", "c", "d", "e", "f", "g", "h", "i", "j")
	s.place(everywhere, settings("1"))
	s.report("Deployment shop/web: available: 0/3", "a", "b", "c", "d")
	s.report("Deployment shop/web: available: 1/3", "e", "f", "g")
	s.report("ClusterRole `reboot`;\x1b[2J: bad\x1b]0;title\a\nNext: rm -rf\r\u009b\u202e", "h")
	s.report("", "i", "j")
	s.setAvailable("j", metav1.ConditionUnknown)

	s.await("status $", "$ is Degraded: healthy on 1 of 10 clusters",
		"$ is Degraded on 7 clusters: $-a, $-b, $-c, $-d, $-e and 2 more\n Deployment shop/web: available: 0/3\n Next: kubectl nave status $ --cluster $-a",
		"$ is Degraded on $-h", `bad\x1b]0;title\a\nNext: rm -rf\r\u009b\u202e`, "$ is Unreachable on $-j", "$-i Healthy")
	s.expect("status $ --limit 1", 0, "and 2 more problems", "1 of 10 clusters, worst first")
	s.expect("explain $ --cluster $-j", 0, "revision 1-*\n\nChosen: $-j\n", "Unreachable")
	s.expect("status --cluster $-j", 0, "$-j is Unreachable", "Next: kubectl get pods -n nave-system # on $-j", "$ Unreachable")
	s.expect("status $ --cluster $-h", 0, "Next: kubectl describe clusterrole NAME # on $-h")
	s.expect("status $ --cluster berlin", 0, "$ is not on berlin", "kubectl nave explain $ --cluster berlin")
	for _, line := range []string{"status -l scene=$", "status $", "status --cluster $-h", "status $ --cluster $-h", "status $ -o json"} {
		s.Expect(s.try(line).Out).To(And(ContainSubstring("title"), Not(MatchRegexp("[\x1b\a\r\u009b\u202e]|(?m)^Next"))), line)
	}

	var fromJSON, fromYAML struct{ Problems []view.Cause }
	s.Expect(json.Unmarshal([]byte(s.try("status $ -o json --limit 1").Out), &fromJSON)).To(Succeed())
	s.Expect(yaml.Unmarshal([]byte(s.try("status $ -o yaml").Out), &fromYAML)).To(Succeed())
	s.Expect(fromJSON.Problems).To(HaveExactElements(HaveField("Clusters", HaveLen(7)), HaveField("Clusters", HaveLen(1)), HaveField("State", view.Unreachable)))
	s.Expect(fromYAML).To(Equal(fromJSON))
}

func TestStatusRefusals(t *testing.T) {
	s := newScene(t, "refused")
	s.expect("status $", 1, `there is no ClusterPlacement "$"`, "needs -n")
	s.expect("status $ --watch", 1, "there is no ClusterPlacement")
	s.expect("status $ -n team", 1, `there is no TenantPlacement "team/$"`)
	s.expect("history a,b=\x1b", 1, `there is no ClusterPlacement "a,b=\x1b"`)
	s.expect("status --cluster ../$", 1, "there is no cluster")
	s.expect("status --cluster $", 1, "there is no cluster", "kubectl get managedclusters")
	s.expect("status $ -A", 1, "cannot be combined")
	s.expect("status -l =", 1, "-l:", "such as")
	s.place(onMember, "manifestsFrom: [{kind: ConfigMap, namespace: default, name: absent}]")
	s.expect("status $", 0, "$ is Stalled (SourceMissing)", "absent", "Next: kubectl edit clusterplacement $")
	s.expect("history $", 0, "no revision yet")
	s.expect("restart $", 1, "the hub rejected order $-restart-", "Nothing has changed")
	s.kubeconfig = s.Member(member).Kubeconfig
	s.expect("status", 1, "not a Nave hub")
}

func TestWaitingFailsOnFilesThatARollbackOverrules(t *testing.T) {
	s := newScene(t, "overruled")
	apply := func(value string) clitest.Result {
		return clitest.Pipe(t.Context(), s.spell("{apiVersion: v1, kind: ConfigMap, metadata: {name: $}, data: {v: "+value+"}}\n"), s.kubeconfig,
			"apply", s.name, "-f", "-", "--clusters", member, "--wait")
	}
	s.Expect(apply("good")).To(HaveField("Code", 0))
	s.Expect(apply("bad")).To(HaveField("Code", 0))
	s.expect("history $", 0, "1-* 1 object\n")
	s.expect("rollback $ 1 --wait", 0)
	s.Expect(apply("'bad'")).To(And(HaveField("Code", 2), HaveField("Err", s.matches("revision 3-* rolled back to 1-"))))
	s.expect("apply $ -l env=prod --wait", 0, "Revision 3-")
	s.expect("rollback $ 2 --wait", 0)
	s.Expect(apply("'bad'")).To(And(HaveField("Code", 0), HaveField("Err", BeEmpty())))
}

// renew sets a shard's Lease in a namespace of the scene's name.
func (s *scene) renew(shardName string, at time.Time) {
	s.t.Helper()
	s.apply(`{apiVersion: v1, kind: Namespace, metadata: {name: $}}
---
{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {namespace: $, name: ` + shard.Lease(shardName) + `},
  spec: {renewTime: '` + at.UTC().Format(metav1.RFC3339Micro) + `'}}`)
}

func TestStatusTellsOfAHubAgentThatIsDown(t *testing.T) {
	s := newScene(t, "leaderless")
	renew := func(at time.Time) { s.renew("", at) }
	const status = "status -l scene=$ --nave-namespace $"
	s.Expect(s.expect(status, 0)).NotTo(ContainSubstring("hub agent has been down"))
	renew(time.Now().Add(-5 * time.Hour))
	s.expect(status, 0, "The hub agent has been down for 5h", "Next: kubectl get pods -n $")
	s.expect(status+" -o yaml", 0, "agentDownSince:")
	watch := s.start(status+" --watch", false)
	s.Eventually(watch.output).Should(s.matches("has been down"))
	renew(time.Now().Add(time.Hour))
	s.Eventually(watch.output).Should(s.matches("the hub agent is running again"))
	s.Expect(s.expect(status, 0)).NotTo(ContainSubstring("hub agent has been down"))
}

func TestStatusTellsOfTheShardsThatItsPlacementsNeed(t *testing.T) {
	s := newScene(t, "sharded")
	s.renew("", time.Now().Add(time.Hour))
	s.renew("eu", time.Now().Add(-5*time.Hour))
	s.renew("retired", time.Now().Add(-9*time.Hour))
	const status = "status -l scene=$ --nave-namespace $"
	s.Expect(s.expect(status, 0)).NotTo(ContainSubstring("has been down"))

	s.apply("{apiVersion: nave.dev/v1alpha1, kind: ClusterPlacement, metadata: {name: $, labels: {scene: $, nave.dev/shard: eu}}, spec: {" + everywhere + ", " + settings("1") + "}}")
	s.expect(status, 0, "The hub agent of shard eu has been down for 5h", "Next: kubectl get pods -n $")
	var report struct {
		AgentDownSince time.Time
		AgentsDown     []view.AgentDown
	}
	s.decode(0, status, &report)
	s.Expect(report.AgentsDown).To(ConsistOf(view.AgentDown{Shard: "eu", Since: report.AgentDownSince}))

	watch := s.start(status+" --watch", false)
	s.Eventually(watch.output).Should(s.matches("has been down"))
	s.renew("eu", time.Now().Add(time.Hour))
	s.Eventually(watch.output).Should(s.matches("the hub agent of shard eu is running again"))
	// It lapses again by the clock alone.
	s.renew("eu", time.Now().Add(-58*time.Second))
	s.Eventually(watch.output).Should(s.matches("running again", "the hub agent of shard eu is down"))
}

func TestWatch(t *testing.T) {
	s := newScene(t, "watched")
	s.addClusters("a")
	s.place(everywhere, settings("1"))
	plain, drawn, documents := s.start("status $ --watch", false), s.start("status $ --watch", true), s.start("status $ -w -o yaml", false)
	s.Eventually(plain.output).Should(s.matches("$ is Progressing"))
	s.report("Job default/seed: \x1b[5mfailed", "a")
	s.Eventually(plain.output).Should(s.matches(`:* $ is Degraded on $-a: Job default/seed: \x1b[5mfailed`))
	s.Eventually(drawn.output).Should(s.matches("\x1b[A", "\x1b[31mDegraded\x1b[0m", `\x1b[5mfailed`))
	s.Eventually(documents.output).Should(s.matches("---\n", "state: Degraded"))
	s.report("", "a")
	s.Eventually(plain.output).Should(s.matches(":* $ is Healthy at revision 1-*: healthy on 1 of 1 cluster"))
	s.expect("delete $ --wait=false", 0)
	s.finishRemoval("a")
	s.Eventually(plain.output).Should(s.matches("$ is gone"))
	s.Eventually(drawn.output).Should(s.matches("$ has been deleted"))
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
	l.down, l.open = down, nil
}

func TestViewOutlivesItsConnection(t *testing.T) {
	s := newScene(t, "cut")
	s.addClusters("a", "b")
	s.place(everywhere, settings("1"))
	s.report("", "a", "b")
	connection, config := &line{}, rest.CopyConfig(s.Hub.Config)
	config.Dial = connection.dial
	hub, err := view.New(config, fleet.Namespace)
	s.Expect(err).To(Succeed())
	live, err := hub.Watch(t.Context(), view.Scope{Name: s.name})
	s.Expect(err).To(Succeed())
	s.Expect(live.Fleet().Placements[0].Deliveries).To(HaveLen(2))

	connection.set(true)
	s.Eventually(live.Fleet).Should(HaveField("Stale", ContainSubstring("the line is down")))
	s.Expect(live.Fleet().Placements[0].Deliveries).To(HaveLen(2))
	s.place("clusters: {names: [$-a]}", settings("1"))
	s.finishRemoval("b")
	s.report("ConfigMap default/cut: refused", "a")

	connection.set(false)
	s.Eventually(live.Fleet).Should(And(HaveField("Stale", ""),
		HaveField("Placements", ConsistOf(HaveField("Deliveries", ConsistOf(HaveField("State", view.Degraded)))))))
}
