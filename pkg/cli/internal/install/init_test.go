package install_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	authenticationv1 "k8s.io/api/authentication/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/rest"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/pkg/cli/internal/clitest"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

// No pod runs on it. test/e2e has the commands with their agents.
var cluster = fleet.Shared(fleet.ClusterOptions{})

// A scenario runs commands on one agent's namespace. A cluster takes each chart only once, so each
// chart has one test, in steps.
type scenario struct {
	*harness.Test
	*harness.Cluster
	t *testing.T
}

func newScenario(t *testing.T, namespace string) *scenario {
	test := harness.New(t, harness.InProcess, "")
	test.Namespace = namespace
	return &scenario{Test: test, Cluster: test.On(cluster(t)), t: t}
}

func (s *scenario) step(name string, step func(*scenario)) {
	if !s.t.Run(name, func(t *testing.T) { step(newScenario(t, s.Namespace)) }) {
		s.t.FailNow()
	}
}

func (s *scenario) pipe(input string, args ...string) clitest.Result {
	return clitest.Pipe(s.Ctx, input, s.Kubeconfig, append(args, "--nave-namespace="+s.Namespace)...)
}

func (s *scenario) succeed(args ...string) clitest.Result {
	s.t.Helper()
	result := s.pipe("", args...)
	s.Expect(result.Code).To(BeZero(), result.Err)
	return result
}

func (s *scenario) refuse(because string, args ...string) clitest.Result {
	s.t.Helper()
	result := s.pipe("", args...)
	s.Expect(result.Err).To(ContainSubstring(because), "%q", args)
	s.Expect(result.Code).NotTo(BeZero())
	return result
}

func (s *scenario) helm(args ...string) string {
	s.t.Helper()
	out, err := fleet.RunHelm(s.Ctx, append(args, "--kubeconfig="+s.Kubeconfig, "--namespace="+s.Namespace)...)
	s.Expect(err).To(Succeed())
	return out
}

func (s *scenario) get(name string, object client.Object) error {
	return s.Client.Get(s.Ctx, client.ObjectKey{Namespace: s.Namespace, Name: name}, object)
}

func (s *scenario) deployment(name string) *appsv1.Deployment {
	s.t.Helper()
	return harness.Get(s.Cluster, &appsv1.Deployment{ObjectMeta: build.Named(s.Namespace, name)})
}

func (s *scenario) file(content string) string {
	path := filepath.Join(s.t.TempDir(), "file")
	s.Expect(os.WriteFile(path, []byte(content), 0o600)).To(Succeed())
	return path
}

func (s *scenario) expectUntouched() {
	s.t.Helper()
	s.ExpectGone(build.Namespace(s.Namespace))
}

type invitation struct {
	Server, Token, ImageRegistry string
	CAData                       []byte
	Expires                      time.Time
}

func (s *scenario) invitation(args ...string) invitation {
	s.t.Helper()
	var printed invitation
	s.Expect(json.Unmarshal([]byte(s.succeed(append([]string{"init", "--wait=false", "-o=json"}, args...)...).Out), &printed)).To(Succeed())
	return printed
}

func TestInit(t *testing.T) {
	t.Parallel()
	const agent = "nave-hub-agent"
	s := newScenario(t, "hub")

	s.step("bad input and a dry run touch nothing", func(s *scenario) {
		s.refuse("/replicas", "init", "--set=replicas=many")
		s.refuse("imgae", "init", "--set=imgae.tag=1")
		s.refuse("absent.yaml", "init", "-f", "absent.yaml")
		s.refuse("10m", "init", "--token-ttl=1m")
		s.refuse("https://HOST", "init", "--hub-server=http://hub.example.com")
		s.refuse("the hub's authority", "init", "--hub-ca-file="+s.file("not a certificate"))
		s.refuse("--nave-namespace elsewhere", "init", "-n", "elsewhere")
		s.refuse("without --token-only", "init", "--token-only")
		s.Expect(s.succeed("init", "--dry-run").Out).To(ContainSubstring("kind: Deployment"))
		s.expectUntouched()
		s.ExpectGone(build.CRD("nave.dev", "ClusterPlacement"))
	})

	var first invitation
	s.step("it prints all that a member needs", func(s *scenario) {
		first = s.invitation("--token-ttl=20m", "-f", s.file("\ufeff# Ours\r\nreplicas: 3\r\nimage:\r\n  registry: registry.example.com\r\n"))
		s.Expect(first.Expires).To(BeTemporally("~", time.Now().Add(20*time.Minute), 5*time.Minute))
		member, err := client.New(&rest.Config{Host: first.Server, BearerToken: first.Token, TLSClientConfig: rest.TLSClientConfig{CAData: first.CAData}}, client.Options{})
		s.Expect(err).To(Succeed())
		var review authenticationv1.SelfSubjectReview
		s.Expect(member.Create(s.Ctx, &review)).To(Succeed())
		s.Expect(review.Status.UserInfo.Username).To(Equal("system:serviceaccount:hub:nave-bootstrap"))

		s.Expect(s.succeed("init", "--token-only", "--hub-server=https://[2001:db8::1]:6443").Out).To(SatisfyAll(
			ContainSubstring("--hub-server 'https://[2001:db8::1]:6443'"), ContainSubstring("--set image.registry=registry.example.com")))
	})

	s.step("again, it keeps values, updates our CRDs and spares another's", func(s *scenario) {
		const ours, theirs = "placementorders.nave.dev", "manifestworks.work.open-cluster-management.io"
		crd := func(name string) *apiextensionsv1.CustomResourceDefinition {
			return &apiextensionsv1.CustomResourceDefinition{ObjectMeta: metav1.ObjectMeta{Name: name}}
		}
		for _, name := range []string{ours, theirs} {
			patch := `[{"op": "add", "path": "/spec/versions/0/schema/openAPIV3Schema/description", "value": "other"}]`
			s.Patch(crd(name), patch)
		}
		s.Patch(s.deployment(agent), `{"spec": {"replicas": 0}}`)

		s.Expect(s.invitation("--set=image.tag=v2").Token).NotTo(Equal(first.Token))
		spec := s.deployment(agent).Spec
		s.Expect(*spec.Replicas).To(BeEquivalentTo(3))
		s.Expect(spec.Template.Spec.Containers[0].Image).To(Equal("registry.example.com/nave-fleet/hub-agent:v2"))
		for name, description := range map[string]OmegaMatcher{ours: Not(Equal("other")), theirs: Equal("other")} {
			live := crd(name)
			s.Expect(s.get(name, live)).To(Succeed())
			s.Expect(live.Spec.Versions[0].Schema.OpenAPIV3Schema.Description).To(description, name)
		}
	})

	s.step("helm upgrades the release", func(s *scenario) {
		chart, err := fleet.Chart(fleet.HubAgent)
		s.Expect(err).To(Succeed())
		s.helm("upgrade", "nave-hub", chart, "--reset-then-reuse-values", "--set=replicas=4")
		s.Expect(*s.deployment(agent).Spec.Replicas).To(BeEquivalentTo(4))
	})

	s.step("it says what it waited for", func(s *scenario) {
		result := s.refuse("for the hub agent: its pods are starting", "init", "--timeout=1ms", "--reset-values")
		s.Expect(result.Code).To(Equal(failure.CodeTimeout))
		s.Expect(result.Err).To(ContainSubstring("no image is published"))
		s.Expect(*s.deployment(agent).Spec.Replicas).To(BeEquivalentTo(2))
	})

	s.step("beside Open Cluster Management it leaves joining alone", func(s *scenario) {
		s.Expect(s.Client.Create(s.Ctx, &apiextensionsv1.CustomResourceDefinition{
			ObjectMeta: metav1.ObjectMeta{Name: "clustermanagers.operator.open-cluster-management.io"},
			Spec: apiextensionsv1.CustomResourceDefinitionSpec{
				Group: "operator.open-cluster-management.io", Scope: apiextensionsv1.ClusterScoped,
				Names: apiextensionsv1.CustomResourceDefinitionNames{Plural: "clustermanagers", Kind: "ClusterManager"},
				Versions: []apiextensionsv1.CustomResourceDefinitionVersion{{Name: "v1", Served: true, Storage: true, Schema: &apiextensionsv1.CustomResourceValidation{
					OpenAPIV3Schema: &apiextensionsv1.JSONSchemaProps{Type: "object", XPreserveUnknownFields: ptr.To(true)},
				}}},
			},
		})).To(Succeed())
		manager := &unstructured.Unstructured{}
		manager.SetAPIVersion("operator.open-cluster-management.io/v1")
		manager.SetKind("ClusterManager")
		manager.SetName("cluster-manager")
		s.Eventually(s.TryCreate).WithArguments(manager).Should(Succeed())

		s.refuse("--set registration.enabled=false", "init", "--wait=false")
		s.Expect(s.succeed("init", "--wait=false", "--set=registration.enabled=false").Out).To(BeEmpty())
		s.Expect(s.deployment(agent).Spec.Template.Spec.Containers[0].Args).To(ContainElement("--registration=false"))
	})
}
