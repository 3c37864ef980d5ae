package charts

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/nave-fleet/nave/test/fleet"
)

// forBoth runs a test for each chart, with the values that it cannot do without.
func forBoth(t *testing.T, test func(t *testing.T, agent string, needed ...string)) {
	t.Parallel()
	t.Run(fleet.HubAgent, func(t *testing.T) { test(t, fleet.HubAgent) })
	t.Run(fleet.MemberAgent, func(t *testing.T) { test(t, fleet.MemberAgent, "--set=clusterName=berlin") })
}

// render returns a chart's pod, decoded strictly, and the kinds of all its objects.
func render(t *testing.T, agent string, args ...string) (pod corev1.PodTemplateSpec, kinds []string) {
	t.Helper()
	g := NewWithT(t)
	objects, err := fleet.Render(t.Context(), agent, args...)
	g.Expect(err).To(Succeed())
	var deployment appsv1.Deployment
	for _, object := range objects {
		if kinds = append(kinds, object.GetKind()); object.GetKind() == "Deployment" {
			g.Expect(runtime.DefaultUnstructuredConverter.FromUnstructuredWithValidation(object.Object, &deployment, true)).To(Succeed())
		}
	}
	return deployment.Spec.Template, kinds
}

func TestLint(t *testing.T) {
	forBoth(t, func(t *testing.T, agent string, needed ...string) {
		g := NewWithT(t)
		chart, err := fleet.Chart(agent)
		g.Expect(err).To(Succeed())
		g.Expect(fleet.RunHelm(t.Context(), append([]string{"lint", "--strict", chart}, needed...)...)).To(ContainSubstring("0 chart(s) failed"))
	})
}

// Anyone could publish an image under the default name on a node's default registry.
func TestNoImageIsPulledFromAnUnnamedRegistry(t *testing.T) {
	forBoth(t, func(t *testing.T, agent string, needed ...string) {
		for set, want := range map[string]corev1.PullPolicy{
			"image.tag=v2":                                   corev1.PullNever,
			"image.registry=registry.example.com":            corev1.PullIfNotPresent,
			"image.repository=ours/agent":                    corev1.PullIfNotPresent,
			"image.digest=sha256:" + strings.Repeat("a", 64): corev1.PullIfNotPresent,
			"image.pullPolicy=Always":                        corev1.PullAlways,
		} {
			pod, _ := render(t, agent, append([]string{"--set=" + set}, needed...)...)
			NewWithT(t).Expect(pod.Spec.Containers[0].ImagePullPolicy).To(Equal(want), set)
		}
	})
}

func TestBadValuesAreRefusedByName(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ agent, set, names string }{
		{fleet.HubAgent, "replica=3", "'replica'"},
		{fleet.HubAgent, "shards={EU}", "/shards/0"},
		{fleet.HubAgent, "replicas=-1", "/replicas"},
		{fleet.HubAgent, "registration.enabled=no", "/registration/enabled"},
		{fleet.HubAgent, "image.registry=https://registry.example.com", "/image/registry"},
		{fleet.MemberAgent, "replicas=2", "clusterName is required"},
		{fleet.MemberAgent, "clusterName=a b", "/clusterName"},
		{fleet.MemberAgent, "clusterName=a,hub.token=secret", "'token'"},
		{fleet.MemberAgent, "clusterName=a,hub.credentialLifetime=30d", "/hub/credentialLifetime"},
	} {
		NewWithT(t).Expect(fleet.Render(t.Context(), test.agent, "--set="+test.set)).Error().To(MatchError(ContainSubstring(test.names)), test.set)
	}
}

// The next installation trusts what was written while there was none. Only the bootstrap account's policies may be deleted, with that account.
func TestPoliciesOutliveTheRelease(t *testing.T) {
	t.Parallel()
	g := NewWithT(t)
	objects, err := fleet.Render(t.Context(), fleet.HubAgent, "--api-versions=admissionregistration.k8s.io/v1/MutatingAdmissionPolicy")
	g.Expect(err).To(Succeed())
	kept := map[string]string{}
	for _, object := range objects {
		if strings.Contains(object.GetKind(), "AdmissionPolicy") && !strings.HasPrefix(object.GetName(), "nave-bootstrap-") {
			kept[object.GetKind()+" "+object.GetName()] = object.GetAnnotations()["helm.sh/resource-policy"]
		}
	}
	g.Expect(kept).To(HaveEach("keep"))
}

func TestTheMutatingPolicyHasAVersionThatTheHubServes(t *testing.T) {
	t.Parallel()
	const beta, stable = "admissionregistration.k8s.io/v1beta1", "admissionregistration.k8s.io/v1"
	for _, test := range []struct{ served, want []string }{
		{},
		{served: []string{beta}, want: []string{beta, beta}},
		{served: []string{stable, beta}, want: []string{stable, stable}},
	} {
		g := NewWithT(t)
		var args, versions []string
		for _, version := range test.served {
			args = append(args, "--api-versions="+version+"/MutatingAdmissionPolicy")
		}
		objects, err := fleet.Render(t.Context(), fleet.HubAgent, args...)
		g.Expect(err).To(Succeed())
		for _, object := range objects {
			if strings.HasPrefix(object.GetKind(), "MutatingAdmissionPolicy") {
				versions = append(versions, object.GetAPIVersion())
			}
		}
		g.Expect(versions).To(Equal(test.want), "the policy and its binding on a hub that serves %v", test.served)
	}
}

// Helm deletes a chart's objects on uninstall. With any of these kinds, workloads or their records would go too.
func TestChartsContainNothingWhoseDeletionRemovesWorkloads(t *testing.T) {
	forBoth(t, func(t *testing.T, agent string, needed ...string) {
		g := NewWithT(t)
		pod, kinds := render(t, agent, needed...)
		g.Expect(kinds).To(ContainElement("PodDisruptionBudget"))
		g.Expect(kinds).NotTo(ContainElement(BeElementOf("Namespace", "CustomResourceDefinition", "Secret")))
		g.Expect(pod.Spec.Containers[0].Image).To(Equal("nave-fleet/" + agent + ":v0.0.0-unknown"))
	})
}

func TestNaveBeingDownBlocksNothing(t *testing.T) {
	forBoth(t, func(t *testing.T, agent string, needed ...string) {
		_, kinds := render(t, agent, needed...)
		NewWithT(t).Expect(kinds).To(And(ContainElement("Deployment"), Not(ContainElement(Or(HaveSuffix("WebhookConfiguration"), Equal("APIService"))))))
	})
}

func TestValuesReachThePod(t *testing.T) {
	forBoth(t, func(t *testing.T, agent string, needed ...string) {
		g := NewWithT(t)
		pod, kinds := render(t, agent, append(needed, "--values=testdata/everything.yaml")...)
		g.Expect(kinds).NotTo(ContainElement("PodDisruptionBudget"), "it would block a drain")
		g.Expect(pod.Labels).To(SatisfyAll(HaveKeyWithValue("team", "true"), HaveKeyWithValue("app.kubernetes.io/name", "nave-"+agent)))
		g.Expect(pod.Annotations).To(HaveKeyWithValue("note", "a: b\n{{ c }}"))
		g.Expect(pod.Spec).To(SatisfyAll(
			HaveField("ImagePullSecrets", ConsistOf(HaveField("Name", "pull"))),
			HaveField("PriorityClassName", "fleet"),
			HaveField("NodeSelector", HaveKeyWithValue("pool", "system")),
			HaveField("Tolerations", ConsistOf(HaveField("Key", "system"))),
			HaveField("Affinity.PodAntiAffinity", Not(BeNil())),
			HaveField("TopologySpreadConstraints", ConsistOf(HaveField("TopologyKey", "rack"))),
			HaveField("SecurityContext.RunAsUser", BeNil()),
			HaveField("Volumes", ContainElement(HaveField("Name", "trust"))),
		))
		container := pod.Spec.Containers[0]
		g.Expect(container.Image).To(MatchRegexp(`^registry\.example\.com:5000/mirror/nave-fleet/` + agent + `:v1\.2\.3_build@sha256:0{63}1$`))
		g.Expect(container.Args).To(ContainElement("--zap-log-level=debug"))
		g.Expect(container.Args[len(container.Args)-1]).To(Equal("--zap-encoder=console"))
		g.Expect(container.VolumeMounts).To(ContainElement(HaveField("MountPath", "/etc/trust")))
		g.Expect(container.Env).To(HaveExactElements(
			HaveField("Name", "GOMEMLIMIT"),
			corev1.EnvVar{Name: "HTTPS_PROXY", Value: "http://proxy.example.com:3128"},
			corev1.EnvVar{Name: "NO_PROXY", Value: "$(KUBERNETES_SERVICE_HOST),.example.com"},
			corev1.EnvVar{Name: "SSL_CERT_DIR", Value: "/etc/trust"},
		))
	})
}

func TestEachShardHasPodsOfItsOwn(t *testing.T) {
	t.Parallel()
	g := NewWithT(t)
	objects, err := fleet.Render(t.Context(), fleet.HubAgent, "--set=shards={eu,us}")
	g.Expect(err).To(Succeed())
	pods, selectors := map[string]corev1.PodTemplateSpec{}, map[string][]labels.Set{}
	for _, object := range objects {
		if selector, _, _ := unstructured.NestedStringMap(object.Object, "spec", "selector", "matchLabels"); selector != nil {
			selectors[object.GetName()] = append(selectors[object.GetName()], selector)
		}
		if object.GetKind() == "Deployment" {
			var deployment appsv1.Deployment
			g.Expect(runtime.DefaultUnstructuredConverter.FromUnstructuredWithValidation(object.Object, &deployment, true)).To(Succeed())
			pods[deployment.Name] = deployment.Spec.Template
		}
	}
	g.Expect(pods).To(HaveLen(3))
	g.Expect(pods["nave-hub-agent"].Spec.Containers[0].Args).NotTo(ContainElement(HavePrefix("--shard")))
	g.Expect(pods["nave-hub-shard-us"].Spec.Containers[0].Args).To(ContainElement("--shard=us"))
	for name := range pods {
		g.Expect(selectors[name]).To(HaveLen(2), "a Deployment and a PodDisruptionBudget")
		for other, pod := range pods {
			for _, selector := range selectors[name] {
				g.Expect(selector.AsSelector().Matches(labels.Set(pod.Labels))).To(Equal(name == other), "%s and the pods of %s", name, other)
			}
		}
	}
}

func TestAMemberTakesReadyMadeCredentials(t *testing.T) {
	t.Parallel()
	g := NewWithT(t)
	pod, _ := render(t, fleet.MemberAgent, "--set=clusterName=berlin,hub.kubeconfigSecret=mine")
	g.Expect(pod.Spec.Containers[0].Args).To(SatisfyAll(
		ContainElement("--hub-kubeconfig=/etc/nave/hub/kubeconfig"), Not(ContainElement(HavePrefix("--bootstrap-kubeconfig")))))
	g.Expect(pod.Spec.Volumes).To(ConsistOf(HaveField("Secret", SatisfyAll(HaveField("SecretName", "mine"), HaveField("Optional", HaveValue(BeFalse()))))))
}

func TestTheReceiverIsOffUntilItIsEnabled(t *testing.T) {
	t.Parallel()
	g := NewWithT(t)
	pod, _ := render(t, fleet.HubAgent)
	g.Expect(pod.Spec.Containers[0].Args).NotTo(ContainElement(HavePrefix("--receiver")))

	const enabled = "--set=receiver.enabled=true,receiver.secretName=hooks,receiver.service.port=8000"
	pod, _ = render(t, fleet.HubAgent, enabled)
	g.Expect(pod.Spec.Containers[0].Args).To(ContainElements("--receiver-bind-address=:8082", "--receiver-secret=hooks"))
	g.Expect(pod.Spec.Containers[0].Ports).To(ContainElement(corev1.ContainerPort{Name: "receiver", ContainerPort: 8082}))
	objects, err := fleet.Render(t.Context(), fleet.HubAgent, enabled)
	g.Expect(err).To(Succeed())
	var service corev1.Service
	for _, object := range objects {
		if object.GetName() == "nave-hub-agent-receiver" {
			g.Expect(runtime.DefaultUnstructuredConverter.FromUnstructuredWithValidation(object.Object, &service, true)).To(Succeed())
		}
	}
	g.Expect(service.Spec.Ports).To(ConsistOf(And(HaveField("Port", int32(8000)), HaveField("TargetPort.StrVal", "receiver"))))
	g.Expect(labels.SelectorFromSet(service.Spec.Selector).Matches(labels.Set(pod.Labels))).To(BeTrue())
}
