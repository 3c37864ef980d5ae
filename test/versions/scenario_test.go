//go:build versions

package versions

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-logr/logr"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

const (
	member = "berlin"
	// namespace holds the delivered objects.
	namespace = "shop"
	// prunePeriod is longer than any of the agents leaves an object that it takes to be dropped.
	prunePeriod = 4 * time.Second
)

// A scenario is one API server, which is both the hub and its member.
type scenario struct {
	*harness.Test
	*harness.Cluster
}

func newScenario(t *testing.T) *scenario {
	t.Helper()
	t.Parallel()
	log.SetLogger(logr.Discard())
	test := harness.New(t, harness.OneAgent, "")
	s := &scenario{test, test.On(fleet.ForTest(t, fleet.ClusterOptions{HubCRDs: true, MemberCRDs: true}))}
	s.Create(build.Namespace(namespace))
	s.Create(build.Cluster(member).Accepted().Obj())
	return s
}

func (s *scenario) variable(name string) string {
	s.T.Helper()
	s.Expect(os.Getenv(name)).NotTo(BeEmpty(), "%s is not set: see docs/development.md", name)
	return os.Getenv(name)
}

// current and previous return the path of a command.
func (s *scenario) current(command string) string {
	path, err := fleet.Command(s.Ctx, command)
	s.Expect(err).To(Succeed())
	return path
}

func (s *scenario) previous(command string) string {
	return filepath.Join(s.variable("NAVE_PREVIOUS"), command)
}

func (s *scenario) logOnFailure(name string, process *fleet.Process) *fleet.Process {
	s.T.Cleanup(func() {
		if s.T.Failed() {
			s.T.Logf("The log of %s ends:\n%s", name, process.Tail(8))
		}
	})
	return process
}

func (s *scenario) startAgent(command, path string, args ...string) *fleet.Process {
	s.T.Helper()
	user, err := s.AddAdmin(command)
	s.Expect(err).To(Succeed())
	agent, err := s.RunAgent(command, path, user, args...)
	s.Expect(err).To(Succeed())
	return s.logOnFailure(path, agent.Process)
}

func (s *scenario) startHub(path string) *fleet.Process { return s.startAgent(fleet.HubAgent, path) }

// startMember waits until the agent has published its features.
func (s *scenario) startMember(path string) *fleet.Process {
	s.T.Helper()
	before := s.announced()
	process := s.startAgent(fleet.MemberAgent, path, "--cluster-name="+member, "--hub-kubeconfig="+s.Kubeconfig)
	if before == "" {
		s.Eventually(s.announced).ShouldNot(BeEmpty())
	}
	return process
}

func (s *scenario) startPrevious() *fleet.Process {
	return s.startMember(s.previous(fleet.MemberAgent))
}

// startPreviousUnannounced runs the last release's member agent without the right to publish its features.
func (s *scenario) startPreviousUnannounced() *fleet.Process {
	s.Apply(build.Object("rbac.authorization.k8s.io/v1", "ClusterRole", "unannounced").With(`rules: [
		{apiGroups: [work.open-cluster-management.io, coordination.k8s.io], resources: ["*"], verbs: ["*"]},
		{apiGroups: [cluster.open-cluster-management.io], resources: [managedclusters/status], verbs: ["*"]},
		{apiGroups: ["", cluster.open-cluster-management.io], resources: [namespaces, managedclusters], verbs: [get, list, watch]}]`),
		build.ClusterRoleBinding("unannounced", "unannounced", "{kind: User, name: unannounced}"))
	user, err := s.AddUser("unannounced")
	s.Expect(err).To(Succeed())
	return s.startAgent(fleet.MemberAgent, s.previous(fleet.MemberAgent), "--cluster-name="+member, "--hub-kubeconfig="+user.Kubeconfig)
}

func (s *scenario) startOCM() *fleet.Process {
	listen, err := s.ReserveAddress()
	s.Expect(err).To(Succeed())
	process, err := s.StartProcess("ocm-work", s.variable("NAVE_OCM_WORK"), "agent", "--spoke-cluster-name="+member, "--kubeconfig="+s.Kubeconfig,
		"--workload-source-config="+s.Kubeconfig, "--namespace="+fleet.Namespace, "--disable-leader-election", "--listen="+listen, "--agent-id=test")
	s.Expect(err).To(Succeed())
	return s.logOnFailure("OCM's agent", process)
}

// announced returns what the member's ManagedCluster says of its agent.
func (s *scenario) announced() string {
	return harness.Get(s.Cluster, build.Cluster(member).Obj()).Annotations[v1alpha1.AnnotationAgent]
}

// A release is a placement of ConfigMaps, which are named after it and numbered.
type release struct {
	name    string
	objects int
	// padding is how many bytes each has beside its version.
	padding int
	spec    string
}

// large fits in one Work with pieces, and needs several without.
var large = release{name: "large", objects: 3, padding: 300 << 10}

func (r release) object(number int) build.Manifest {
	return build.Object("v1", "ConfigMap", fmt.Sprint(r.name, "-", number)).In(namespace)
}

func (s *scenario) place(r release, version int) {
	s.T.Helper()
	var manifests []build.Manifest
	for number := range r.objects {
		manifests = append(manifests, r.object(number).With(fmt.Sprintf(`data: {version: "%d", padding: %q}`, version, strings.Repeat("x", r.padding))))
	}
	s.Apply(build.ClusterPlacement(r.name, r.spec).OnClusters(member).Manifests(manifests...))
}

// deliver places a version, which must become the revision of that number, and waits until it is healthy.
func (s *scenario) deliver(version int, releases ...release) {
	s.T.Helper()
	for _, r := range releases {
		s.place(r, version)
	}
	s.waitHealthy(version, releases...)
}

func (s *scenario) waitHealthy(version int, releases ...release) {
	s.T.Helper()
	for _, r := range releases {
		s.WaitPlacement(build.PlacementNamed(r.name), harness.HaveRevision(version), harness.HaveReason(v1alpha1.ReasonHealthy))
		for number := range r.objects {
			s.ExpectField(r.object(number), ".data.version", fmt.Sprint(version))
		}
	}
}

// uids returns those of the delivered objects, by name.
func (s *scenario) uids() map[string]types.UID {
	list := &metav1.PartialObjectMetadataList{}
	list.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind("ConfigMapList"))
	s.Expect(s.Client.List(s.Ctx, list, client.InNamespace(namespace))).To(Succeed())
	uids := map[string]types.UID{}
	for _, object := range list.Items {
		uids[object.Name] = object.UID
	}
	return uids
}

// A workState is what the tests ask of a Work, which may be too large to show in a failure.
type workState struct {
	Name        string
	NamesPieces bool
	// IsMisread is set if its agent has taken the reference to pieces for an object.
	IsMisread bool
	// IsApplied and ReadsContent are its conditions at its generation.
	IsApplied, ReadsContent bool
	Conditions              string
}

// works returns the states of some releases' Works, or of all.
func (s *scenario) works(releases ...release) (states []workState) {
	var works []workv1.ManifestWork
	if len(releases) == 0 {
		works = s.Works()
	}
	for _, r := range releases {
		works = append(works, s.WorksOf(r.name)...)
	}
	for _, work := range works {
		isTrue := func(conditionType string) bool {
			condition := meta.FindStatusCondition(work.Status.Conditions, conditionType)
			return condition != nil && condition.Status == metav1.ConditionTrue && condition.ObservedGeneration == work.Generation
		}
		states = append(states, workState{
			Name: work.Name, NamesPieces: pieces.IsNamedBy(&work), IsMisread: pieces.IsReportedAsObject(work.Status),
			IsApplied: isTrue(workv1.WorkApplied), ReadsContent: isTrue(v1alpha1.WorkReadsContent), Conditions: fmt.Sprint(work.Status.Conditions),
		})
	}
	return states
}

func beShared() OmegaMatcher {
	return HaveEach(And(HaveField("NamesPieces", true), HaveField("IsApplied", true)))
}

func beFull() OmegaMatcher {
	return HaveEach(And(HaveField("NamesPieces", false), HaveField("IsApplied", true)))
}

func (s *scenario) countPieces() int {
	var list v1alpha1.ContentPieceList
	s.Expect(s.Client.List(s.Ctx, &list)).To(Succeed())
	return len(list.Items)
}

// expectPruning drops a release's last object with a new version, and expects that alone to go.
func (s *scenario) expectPruning(r *release, version int) {
	s.T.Helper()
	want := s.uids()
	r.objects--
	s.deliver(version, *r)
	delete(want, r.object(r.objects).Obj().GetName())
	s.Eventually(s.uids).Should(Equal(want))
}
