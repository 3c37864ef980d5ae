package charts

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/membership"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/test/fleet"
)

var agents = []string{fleet.HubAgent, fleet.MemberAgent}

// Each agent has the least that delivers a ConfigMap, so a right that its chart forgets is missed.
var values = map[string][]string{
	fleet.HubAgent:    {"--set-json=rbac.sources=[]"},
	fleet.MemberAgent: {"--set=clusterName=local,rbac.clusterRole=configmaps"},
}

// A scene is one cluster that is both a hub and its member.
type scene struct {
	*WithT
	*fleet.Cluster
	t *testing.T
}

func newScene(t *testing.T, cluster *fleet.Cluster) *scene {
	g := NewWithT(t)
	g.SetDefaultEventuallyTimeout(2 * time.Minute)
	g.SetDefaultEventuallyPollingInterval(100 * time.Millisecond)
	return &scene{WithT: g, Cluster: cluster, t: t}
}

func (s *scene) step(name string, step func(*scene)) {
	if !s.t.Run(name, func(t *testing.T) { step(newScene(t, s.Cluster)) }) {
		s.t.Fatal(s.PodLogs(15))
	}
}

func TestTheLifeOfAnInstallation(t *testing.T) {
	t.Parallel()
	s := newScene(t, fleet.ForTest(t, fleet.ClusterOptions{Kubelet: true}))
	var delivered *corev1.ConfigMap
	expectUndisturbed := func(s *scene, text string) {
		s.t.Helper()
		s.Expect(s.expectDelivered(text).UID).To(Equal(delivered.UID))
	}

	s.step("install", func(s *scene) {
		s.create(&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: fleet.Namespace, Labels: map[string]string{"pod-security.kubernetes.io/enforce": "restricted"}}})
		s.create(&rbacv1.ClusterRole{ObjectMeta: metav1.ObjectMeta{Name: "configmaps"}, Rules: []rbacv1.PolicyRule{{
			APIGroups: []string{""}, Resources: []string{"configmaps"}, Verbs: []string{"get", "list", "watch", "create", "update", "patch", "delete"},
		}}})
		s.install()
		s.join()
		s.deliver("first")
		delivered = s.expectDelivered("first")
	})

	s.step("the restricted profile is what admitted the pods", func(s *scene) {
		for _, agent := range agents {
			pod, _ := render(s.t, agent, append(values[agent], "--set=securityContext.allowPrivilegeEscalation=true")...)
			err := s.Client.Create(s.t.Context(), &corev1.Pod{ObjectMeta: named("lax"), Spec: pod.Spec}, client.DryRunAll)
			s.Expect(err).To(MatchError(ContainSubstring(`violates PodSecurity "restricted`)))
		}
	})

	s.step("a standby takes over", func(s *scene) {
		old := map[string]*fleet.Pod{}
		for _, agent := range agents {
			s.Expect(s.Pods(agent)).To(HaveLen(2))
			s.Eventually(s.leaders).WithArguments(agent).Should(HaveLen(1))
			old[agent] = s.leaders(agent)[0]
			s.Expect(s.Client.Delete(s.t.Context(), &corev1.Pod{ObjectMeta: named(old[agent].Name)})).To(Succeed())
		}
		for _, agent := range agents {
			s.Eventually(s.leaders).WithArguments(agent).Should(ConsistOf(HaveField("Name", Not(Equal(old[agent].Name)))))
		}
		s.deliver("second")
		expectUndisturbed(s, "second")
	})

	s.step("upgrade", func(s *scene) {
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

	s.step("uninstall deletes no workload, and a new installation takes over", func(s *scene) {
		s.helm("uninstall", fleet.HubAgent, fleet.MemberAgent)
		for _, agent := range agents {
			s.Eventually(s.Pods).WithArguments(agent).Should(BeEmpty())
		}
		expectUndisturbed(s, "third")

		s.shell("kubectl -n nave-system delete leases --all") // They would take 15 seconds to expire.
		// The token died with its ServiceAccount, so it is the stored credential that serves.
		s.install("--set=replicas=1")
		s.deliver("fourth")
		expectUndisturbed(s, "fourth")
	})

	s.step("what was delivered before is still pruned", func(s *scene) {
		s.Expect(fleet.Delete(s.t.Context(), s.Client, &v1alpha1.ClusterPlacement{ObjectMeta: metav1.ObjectMeta{Name: "greeting"}})).To(Succeed())
		s.Eventually(func() error { return s.Client.Get(s.t.Context(), client.ObjectKeyFromObject(delivered), delivered) }).Should(Satisfy(apierrors.IsNotFound))
	})
}

func named(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: fleet.Namespace, Name: name}
}

func (s *scene) create(object client.Object) {
	s.t.Helper()
	s.Expect(s.Client.Create(s.t.Context(), object)).To(Succeed())
}

func (s *scene) helm(args ...string) {
	s.t.Helper()
	s.Expect(fleet.RunHelm(s.t.Context(), append(args, "--kubeconfig="+s.Kubeconfig, "--namespace="+fleet.Namespace)...)).Error().To(Succeed())
}

// install installs or upgrades both charts, and waits until only their new pods are left.
func (s *scene) install(args ...string) {
	s.t.Helper()
	for _, agent := range agents {
		chart, err := fleet.Chart(agent)
		s.Expect(err).To(Succeed())
		s.helm(append(append([]string{"upgrade", "--install", agent, chart}, values[agent]...), args...)...)
	}
	for _, agent := range agents {
		s.Eventually(func(g Gomega) {
			deployment := &appsv1.Deployment{ObjectMeta: named("nave-" + agent)}
			g.Expect(s.Client.Get(s.t.Context(), client.ObjectKeyFromObject(deployment), deployment)).To(Succeed())
			status := deployment.Status
			g.Expect(status.ObservedGeneration).To(Equal(deployment.Generation))
			g.Expect([]int32{status.Replicas, status.UpdatedReplicas, status.ReadyReplicas}).To(HaveEach(*deployment.Spec.Replicas), "%+v", status)
		}).Should(Succeed())
	}
}

// join gives the running member agent its bootstrap Secret, and accepts it.
func (s *scene) join() {
	s.t.Helper()
	var request authenticationv1.TokenRequest
	s.Expect(s.Client.SubResource("token").Create(s.t.Context(), &corev1.ServiceAccount{ObjectMeta: named(registration.BootstrapAccount)}, &request)).To(Succeed())
	kubeconfig, err := clientcmd.Write(clientcmdapi.Config{
		CurrentContext: "hub",
		Contexts:       map[string]*clientcmdapi.Context{"hub": {Cluster: "hub", AuthInfo: "hub"}},
		Clusters:       map[string]*clientcmdapi.Cluster{"hub": {Server: s.Config.Host, CertificateAuthorityData: s.Config.CAData}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{"hub": {Token: request.Status.Token}},
	})
	s.Expect(err).To(Succeed())
	s.create(&corev1.Secret{ObjectMeta: named("nave-bootstrap-kubeconfig"), Data: map[string][]byte{"kubeconfig": kubeconfig}})

	report := &corev1.ConfigMap{ObjectMeta: named(membership.ConfigMap)}
	s.Eventually(func() (membership.Status, error) {
		err := s.Client.Get(s.t.Context(), client.ObjectKeyFromObject(report), report)
		return membership.Read(report.Data), err
	}).Should(HaveField("State", membership.Pending))
	s.shell("kubectl nave accept local --fingerprint " + membership.Read(report.Data).Fingerprint)
}

func (s *scene) shell(script string) string {
	s.t.Helper()
	cmd, err := fleet.Shell(s.t.Context(), s.Kubeconfig, script)
	s.Expect(err).To(Succeed())
	out, err := cmd.CombinedOutput()
	s.Expect(err).To(Succeed(), "%s", out)
	return string(out)
}

// leaders returns the pods of an agent that say that they lead.
func (s *scene) leaders(agent string) (pods []*fleet.Pod) {
	for _, pod := range s.Pods(agent) {
		metrics, _ := pod.Metrics(s.t.Context()) // A pod that does not answer does not lead.
		for _, metric := range metrics["leader_election_master_status"].GetMetric() {
			if metric.GetGauge().GetValue() == 1 {
				pods = append(pods, pod)
			}
		}
	}
	return pods
}

func (s *scene) deliver(text string) {
	s.t.Helper()
	placement := &v1alpha1.ClusterPlacement{ObjectMeta: metav1.ObjectMeta{Name: "greeting"}}
	s.Eventually(func() error {
		_, err := controllerutil.CreateOrUpdate(s.t.Context(), s.Client, placement, func() error {
			placement.Spec.Clusters.Names = []string{"local"}
			placement.Spec.Manifests = []v1alpha1.Manifest{{RawExtension: runtime.RawExtension{Object: &corev1.ConfigMap{
				TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"},
				ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceDefault, Name: "greeting"},
				Data:       map[string]string{"text": text},
			}}}}
			return nil
		})
		return err
	}).Should(Succeed())
}

func (s *scene) expectDelivered(text string) *corev1.ConfigMap {
	s.t.Helper()
	var greeting corev1.ConfigMap
	s.Eventually(func() (string, error) {
		err := s.Client.Get(s.t.Context(), client.ObjectKey{Namespace: metav1.NamespaceDefault, Name: "greeting"}, &greeting)
		return greeting.Data["text"], err
	}).Should(Equal(text))
	return &greeting
}

// updateCRDs does what the docs say to do before "helm upgrade".
func (s *scene) updateCRDs(agent string) {
	s.t.Helper()
	chart, err := fleet.Chart(agent)
	s.Expect(err).To(Succeed())
	crds, err := fleet.RunHelm(s.t.Context(), "show", "crds", chart)
	s.Expect(err).To(Succeed())
	kubectl, err := fleet.Kubectl(s.t.Context())
	s.Expect(err).To(Succeed())
	apply := exec.CommandContext(s.t.Context(), kubectl, "--kubeconfig", s.Kubeconfig, "--cache-dir", s.t.TempDir(),
		"apply", "--server-side", "--force-conflicts", "--field-manager", "helm", "-f", "-")
	apply.Stdin = strings.NewReader(crds)
	out, err := apply.CombinedOutput()
	s.Expect(err).To(Succeed(), "%s", out)
	files, err := os.ReadDir(filepath.Join(chart, "crds"))
	s.Expect(err).To(Succeed())
	s.Expect(strings.Count(string(out), "serverside-applied")).To(Equal(len(files)), "%s", out)
}
