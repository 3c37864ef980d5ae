package hub_test

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-logr/logr"
	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/retry"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

// server is an API server with the hub agent's binary running on it. It has no members: the tests
// answer for them.
type server struct {
	*fleet.Cluster
	agent *fleet.Agent
}

func startHub(cluster *fleet.Cluster, args ...string) (*server, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Minute)
	defer cancel()
	agent, err := cluster.StartAgent(ctx, fleet.HubAgent, args...)
	if err != nil {
		return nil, err
	}
	return &server{Cluster: cluster, agent: agent}, agent.WaitReady(ctx)
}

func init() { log.SetLogger(logr.Discard()) }

var sharedHub = sync.OnceValues(func() (*server, error) {
	cluster, err := fleet.StartCluster(context.Background(), fleet.ClusterOptions{HubCRDs: true, Audit: true})
	if err != nil {
		return nil, err
	}
	return startHub(cluster, "--zap-log-level=debug")
})

// scenario is one test's part of a hub. Its ID is the name of its placement and its namespace,
// and starts those of its clusters.
type scenario struct {
	*harness.Test
	*harness.Cluster
	agent *fleet.Agent
}

var notInName = regexp.MustCompile(`[^a-z0-9]`)

func newScenario(t *testing.T) *scenario {
	t.Parallel()
	h, err := sharedHub()
	if err != nil {
		t.Fatal(err)
	}
	return h.newScenario(t)
}

// newIsolatedScenario is for a test that disturbs the hub or counts its requests.
func newIsolatedScenario(t *testing.T, serverArgs ...string) *scenario {
	t.Parallel()
	h, err := startHub(fleet.ForTest(t, fleet.ClusterOptions{HubCRDs: true, Audit: true, APIServerArgs: serverArgs}))
	if err != nil {
		t.Fatal(err)
	}
	return h.newScenario(t)
}

func (h *server) newScenario(t testing.TB) *scenario {
	id := notInName.ReplaceAllString(strings.ToLower(strings.TrimPrefix(t.Name(), "Test")), "")
	test := harness.New(t, harness.OneAgent, id[:min(len(id), 32)])
	s := &scenario{Test: test, Cluster: test.On(h.Cluster), agent: h.agent}
	s.Apply(build.Namespace("$ID"))
	return s
}

func (s *scenario) cluster(short string) *clusterv1.ManagedCluster {
	return build.Cluster(s.ID + "-" + short).Obj()
}

// addClusters registers accepted clusters, each given as "name" or "name key=value".
func (s *scenario) addClusters(clusters ...string) {
	s.T.Helper()
	for _, given := range clusters {
		fields := strings.Fields(given)
		cluster := build.Cluster(s.ID+"-"+fields[0]).Accepted().Label("scenario", s.ID)
		for _, label := range fields[1:] {
			key, value, _ := strings.Cut(label, "=")
			cluster.Label(key, value)
		}
		s.Create(cluster.Obj())
	}
}

const (
	everywhere = "clusters: {labelSelector: {matchLabels: {scenario: $ID}}}"
	fromFiles  = "manifestsFrom: [{kind: ConfigMap, namespace: $ID, name: files}]"
	oneObject  = "manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}]"
)

// place applies the scenario's placement, with these fields in its spec.
func (s *scenario) place(spec ...string) {
	s.T.Helper()
	s.Apply(build.ClusterPlacement("$ID", spec...))
}

// setFile puts a file where fromFiles reads it.
func (s *scenario) setFile(content string) {
	s.T.Helper()
	s.Apply(build.ConfigMap("files", "app.yaml: "+string(build.From(content))).In("$ID"))
}

// of returns the scenario with another placement as its own.
func (s *scenario) of(placement string) *scenario {
	test := s.WithID(placement)
	return &scenario{Test: test, Cluster: test.On(s.Cluster.Cluster), agent: s.agent}
}

// ownPlacement names the scenario's placement.
var ownPlacement = build.ClusterPlacement("$ID")

func (s *scenario) status() (*v1alpha1.PlacementStatus, error) { return s.ReadStatus(ownPlacement)() }

func (s *scenario) placement() (*v1alpha1.ClusterPlacement, error) {
	return harness.Read(s.Cluster, &v1alpha1.ClusterPlacement{ObjectMeta: build.Named("", s.ID)})()
}

// waitCondition waits for a condition whose "Status Reason: message" contains the text.
func (s *scenario) waitCondition(conditionType, text string) *v1alpha1.PlacementStatus {
	s.T.Helper()
	return s.WaitPlacement(ownPlacement, harness.HaveCondition(conditionType, s.Expand(text)))
}

func (s *scenario) waitCounts(counts v1alpha1.ClusterCounts) {
	s.T.Helper()
	s.WaitPlacement(ownPlacement, HaveField("Clusters", counts))
}

func (s *scenario) works() []workv1.ManifestWork { return s.WorksOf(s.ID) }

func (s *scenario) events() []string { return s.Events(s.ID) }

func shortName(cluster string) string { return cluster[strings.LastIndex(cluster, "-")+1:] }

// clustersWithWorks returns the short names of the clusters that have a Work that is not deleted.
func (s *scenario) clustersWithWorks() []string {
	var names []string
	for _, work := range s.works() {
		if work.DeletionTimestamp == nil {
			names = append(names, shortName(work.Namespace))
		}
	}
	return slices.Compact(names)
}

// manifests returns the manifests in a cluster's Works, by "Kind name".
func (s *scenario) manifests(cluster string) map[string]*unstructured.Unstructured {
	found := map[string]*unstructured.Unstructured{}
	for _, work := range s.works() {
		for _, manifest := range work.Spec.Workload.Manifests {
			if shortName(work.Namespace) == cluster && work.DeletionTimestamp == nil {
				object, err := source.Object{JSON: manifest.Raw}.Decode()
				s.Expect(err).To(Succeed())
				found[object.GetKind()+" "+object.GetName()] = object
			}
		}
	}
	return found
}

func (s *scenario) waitObjects(cluster string, objects ...string) {
	s.T.Helper()
	s.Eventually(func() []string { return slices.Collect(maps.Keys(s.manifests(cluster))) }).Should(ConsistOf(objects))
}

// field returns a function that reads one field of a cluster's manifest.
func (s *scenario) field(cluster, object string, path ...string) func() any {
	return func() any {
		manifest := s.manifests(cluster)[object]
		if manifest == nil {
			return "no such object"
		}
		value, _, err := unstructured.NestedFieldNoCopy(manifest.Object, path...)
		s.Expect(err).To(Succeed())
		return value
	}
}

// generations identifies the state of the Works' specs.
func (s *scenario) generations() map[types.UID]int64 {
	generations := map[types.UID]int64{}
	for _, work := range s.works() {
		if work.DeletionTimestamp == nil {
			generations[work.UID] = work.Generation
		}
	}
	return generations
}

// report answers as Nave's agent would: healthy, or degraded if there is a failure to give.
func (s *scenario) report(cluster, failure string) {
	s.T.Helper()
	s.Eventually(s.clustersWithWorks).Should(ContainElement(cluster))
	s.Expect(retry.RetryOnConflict(retry.DefaultBackoff, func() error {
		for _, work := range s.works() {
			if shortName(work.Namespace) != cluster {
				continue
			}
			if failure == "" {
				build.EditWork(&work).Healthy()
			} else {
				build.EditWork(&work).Degraded(failure)
			}
			if err := s.Client.Status().Update(s.Ctx, &work); err != nil {
				return err
			}
		}
		return nil
	})).To(Succeed())
}

// finishRemoval answers as an agent that has removed the objects of the cluster's deleted Works.
func (s *scenario) finishRemoval(cluster string) {
	s.T.Helper()
	s.Eventually(s.clustersWithWorks).ShouldNot(ContainElement(cluster))
	for _, work := range s.works() {
		if shortName(work.Namespace) == cluster {
			s.RemoveFinalizers(&work)
		}
	}
}

// deletePlacement deletes the scenario's placement under a policy.
func (s *scenario) deletePlacement(policy v1alpha1.DeletionPolicy) {
	s.T.Helper()
	s.Patch(ownPlacement, fmt.Sprintf(`{"spec": {"deletionPolicy": %q}}`, policy))
	s.Delete(ownPlacement)
}
