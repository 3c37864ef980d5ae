package charts

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/internal/membership"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

var agents = []string{fleet.HubAgent, fleet.MemberAgent}

// Each agent has the least that delivers a ConfigMap, so a right that its chart forgets is missed.
var values = map[string][]string{
	fleet.HubAgent:    {"--set-json=rbac.sources=[]"},
	fleet.MemberAgent: {"--set=clusterName=local,rbac.clusterRole=configmaps"},
}

// A scenario is one cluster that is both a hub and its member.
type scenario struct {
	*harness.Test
	*harness.Cluster
	t *testing.T
}

func newScenario(t *testing.T, cluster *fleet.Cluster) *scenario {
	test := harness.New(t, harness.Fleet, "")
	return &scenario{Test: test, Cluster: test.On(cluster), t: t}
}

func (s *scenario) step(name string, step func(*scenario)) {
	if !s.t.Run(name, func(t *testing.T) { step(newScenario(t, s.Cluster.Cluster)) }) {
		s.t.Fatal(s.PodLogs(15))
	}
}

func TestInstallUpgradeAndUninstall(t *testing.T) {
	t.Parallel()
	s := newScenario(t, fleet.ForTest(t, fleet.ClusterOptions{Kubelet: true}))
	var delivered *corev1.ConfigMap
	expectUndisturbed := func(s *scenario, text string) {
		s.t.Helper()
		s.Expect(s.waitDelivered(text).UID).To(Equal(delivered.UID))
	}

	s.step("install", func(s *scenario) {
		s.Create(build.Namespace(fleet.Namespace).Metadata("labels: {pod-security.kubernetes.io/enforce: restricted}"))
		s.Create(build.Object("rbac.authorization.k8s.io/v1", "ClusterRole", "configmaps").
			With(`rules: [{apiGroups: [""], resources: [configmaps], verbs: [get, list, watch, create, update, patch, delete]}]`))
		s.install()
		s.join()
		s.deliver("first")
		delivered = s.waitDelivered("first")
		s.Expect(s.AwaitOrderAuthors(s.Ctx)).To(Succeed())
	})

	s.step("the restricted profile is what admitted the pods", func(s *scenario) {
		for _, agent := range agents {
			pod, _ := render(s.t, agent, append(values[agent], "--set=securityContext.allowPrivilegeEscalation=true")...)
			err := s.Client.Create(s.Ctx, &corev1.Pod{ObjectMeta: named("lax"), Spec: pod.Spec}, client.DryRunAll)
			s.Expect(err).To(MatchError(ContainSubstring(`violates PodSecurity "restricted`)))
		}
	})

	s.step("a standby takes over", func(s *scenario) {
		old := map[string]*fleet.Pod{}
		for _, agent := range agents {
			s.Expect(s.Pods(agent)).To(HaveLen(2))
			s.Eventually(s.leaders).WithArguments(agent).Should(HaveLen(1))
			old[agent] = s.leaders(agent)[0]
			s.Delete(&corev1.Pod{ObjectMeta: named(old[agent].Name)})
		}
		for _, agent := range agents {
			s.Eventually(s.leaders).WithArguments(agent).Should(ConsistOf(HaveField("Name", Not(Equal(old[agent].Name)))))
		}
		s.deliver("second")
		expectUndisturbed(s, "second")
	})

	s.step("upgrade", func(s *scenario) {
		for _, agent := range agents {
			s.updateCRDs(agent)
		}
		s.install("--set=logLevel=debug")
		for _, agent := range agents {
			s.Eventually(s.Pods).WithArguments(agent).Should(HaveLen(2))
		}
		s.deliver("third")
		expectUndisturbed(s, "third")
		for _, agent := range agents {
			s.Expect(s.Pods(agent)).To(ContainElement(WithTransform((*fleet.Pod).Log, ContainSubstring(`"level":"debug"`))))
		}
	})

	s.step("uninstall deletes no workload, and a new installation takes over", func(s *scenario) {
		s.helm("uninstall", fleet.HubAgent, fleet.MemberAgent)
		for _, agent := range agents {
			s.Eventually(s.Pods).WithArguments(agent).Should(BeEmpty())
		}
		expectUndisturbed(s, "third")

		s.Shell("kubectl -n nave-system delete leases --all") // They would take 15 seconds to expire.
		// The token became invalid with its ServiceAccount, so the agent must use its stored credential.
		s.install("--set=replicas=1")
		s.deliver("fourth")
		expectUndisturbed(s, "fourth")
	})

	s.step("what was delivered before is still pruned", func(s *scenario) {
		s.Expect(fleet.Delete(s.Ctx, s.Client, build.PlacementNamed("greeting"))).To(Succeed())
		s.WaitGone(delivered)
	})
}

func named(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: fleet.Namespace, Name: name}
}

func (s *scenario) helm(args ...string) {
	s.t.Helper()
	s.Expect(fleet.RunHelm(s.Ctx, append(args, "--kubeconfig="+s.Kubeconfig, "--namespace="+fleet.Namespace)...)).Error().To(Succeed())
}

// install installs or upgrades both charts, and waits until only their new pods are left.
func (s *scenario) install(args ...string) {
	s.t.Helper()
	for _, agent := range agents {
		chart, err := fleet.Chart(agent)
		s.Expect(err).To(Succeed())
		s.helm(append(append([]string{"upgrade", "--install", agent, chart}, values[agent]...), args...)...)
	}
	for _, agent := range agents {
		s.Eventually(func(g Gomega) {
			deployment := &appsv1.Deployment{ObjectMeta: named("nave-" + agent)}
			g.Expect(s.Client.Get(s.Ctx, client.ObjectKeyFromObject(deployment), deployment)).To(Succeed())
			status := deployment.Status
			g.Expect(status.ObservedGeneration).To(Equal(deployment.Generation))
			g.Expect([]int32{status.Replicas, status.UpdatedReplicas, status.ReadyReplicas}).To(HaveEach(*deployment.Spec.Replicas), "%+v", status)
		}).Should(Succeed())
	}
}

// join gives the running member agent its bootstrap Secret, and accepts it.
func (s *scenario) join() {
	s.t.Helper()
	var request authenticationv1.TokenRequest
	s.Expect(s.Client.SubResource("token").Create(s.Ctx, &corev1.ServiceAccount{ObjectMeta: named(registration.BootstrapAccount)}, &request)).To(Succeed())
	kubeconfig, err := clientcmd.Write(clientcmdapi.Config{
		CurrentContext: "hub",
		Contexts:       map[string]*clientcmdapi.Context{"hub": {Cluster: "hub", AuthInfo: "hub"}},
		Clusters:       map[string]*clientcmdapi.Cluster{"hub": {Server: s.Config.Host, CertificateAuthorityData: s.Config.CAData}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{"hub": {Token: request.Status.Token}},
	})
	s.Expect(err).To(Succeed())
	s.Create(&corev1.Secret{ObjectMeta: named("nave-bootstrap-kubeconfig"), Data: map[string][]byte{"kubeconfig": kubeconfig}})

	report := &corev1.ConfigMap{ObjectMeta: named(membership.ConfigMap)}
	s.Eventually(func() (membership.Status, error) {
		err := s.Client.Get(s.Ctx, client.ObjectKeyFromObject(report), report)
		return membership.Read(report.Data), err
	}).Should(HaveField("State", membership.Pending))
	s.Shell("kubectl nave accept local --fingerprint " + membership.Read(report.Data).Fingerprint)
}

// leaders returns the pods of an agent that say that they lead.
func (s *scenario) leaders(agent string) (pods []*fleet.Pod) {
	for _, pod := range s.Pods(agent) {
		metrics, _ := pod.Metrics(s.Ctx) // A pod that does not answer does not lead.
		if harness.MetricSum(metrics["leader_election_master_status"], "") >= 1 {
			pods = append(pods, pod)
		}
	}
	return pods
}

func (s *scenario) deliver(text string) {
	s.t.Helper()
	placement := build.ClusterPlacement("greeting", "clusters: {names: [local], tolerations: [{key: nave.dev/hub}]}").
		Manifests(build.ConfigMap("greeting", "text: "+text).In("default"))
	s.Eventually(s.TryApply).WithArguments(placement).Should(Succeed())
}

func (s *scenario) waitDelivered(text string) *corev1.ConfigMap {
	s.t.Helper()
	s.WaitField(build.ConfigMap("greeting").In("default"), ".data.text", text)
	return harness.Get(s.Cluster, &corev1.ConfigMap{ObjectMeta: build.Named("default", "greeting")})
}

// updateCRDs does what the docs say to do before "helm upgrade".
func (s *scenario) updateCRDs(agent string) {
	s.t.Helper()
	chart, err := fleet.Chart(agent)
	s.Expect(err).To(Succeed())
	crds, err := fleet.RunHelm(s.Ctx, "show", "crds", chart)
	s.Expect(err).To(Succeed())
	kubectl, err := fleet.Kubectl(s.Ctx)
	s.Expect(err).To(Succeed())
	apply := exec.CommandContext(s.Ctx, kubectl, "--kubeconfig", s.Kubeconfig, "--cache-dir", s.t.TempDir(),
		"apply", "--server-side", "--force-conflicts", "--field-manager", "helm", "-f", "-")
	apply.Stdin = strings.NewReader(crds)
	out, err := apply.CombinedOutput()
	s.Expect(err).To(Succeed(), "%s", out)
	files, err := os.ReadDir(filepath.Join(chart, "crds"))
	s.Expect(err).To(Succeed())
	s.Expect(strings.Count(string(out), "serverside-applied")).To(Equal(len(files)), "%s", out)
}
