package hub_test

import (
	"context"
	"encoding/json"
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
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/retry"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/work/decode"
	"github.com/nave-fleet/nave/test/fleet"
)

// server is an API server with the hub agent's binary running on it, and no members: the tests
// play the members' part.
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

// scene is one test's corner of a hub. Its name, which YAML spells NAME, is that of its
// placement and its namespace, and starts those of its clusters.
type scene struct {
	*WithT
	*server
	t    testing.TB
	name string
}

var notInName = regexp.MustCompile(`[^a-z0-9]`)

func newScene(t *testing.T) *scene {
	t.Parallel()
	h, err := sharedHub()
	if err != nil {
		t.Fatal(err)
	}
	return h.scene(t)
}

// newSceneAlone is for a test that disturbs the hub or counts its requests.
func newSceneAlone(t *testing.T, serverArgs ...string) *scene {
	t.Parallel()
	h, err := startHub(fleet.ForTest(t, fleet.ClusterOptions{HubCRDs: true, Audit: true, APIServerArgs: serverArgs}))
	if err != nil {
		t.Fatal(err)
	}
	return h.scene(t)
}

func (h *server) scene(t testing.TB) *scene {
	name := notInName.ReplaceAllString(strings.ToLower(strings.TrimPrefix(t.Name(), "Test")), "")
	s := &scene{WithT: NewWithT(t), server: h, t: t, name: name[:min(len(name), 32)]}
	s.SetDefaultEventuallyTimeout(time.Minute)
	s.SetDefaultEventuallyPollingInterval(100 * time.Millisecond)
	s.apply("{apiVersion: v1, kind: Namespace, metadata: {name: NAME}}")
	return s
}

func (s *scene) decode(yaml string) []*unstructured.Unstructured {
	s.t.Helper()
	documents, err := decode.File("test", []byte("---\n"+strings.ReplaceAll(yaml, "NAME", s.name)), nil)
	s.Expect(err).To(Succeed())
	var objects []*unstructured.Unstructured
	for _, document := range documents {
		objects = append(objects, document.Object)
	}
	return objects
}

func (s *scene) tryApply(yaml string) error {
	s.t.Helper()
	for _, object := range s.decode(yaml) {
		err := s.Client.Apply(s.t.Context(), client.ApplyConfigurationFromUnstructured(object), client.FieldOwner("test"), client.ForceOwnership)
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *scene) apply(yaml string) {
	s.t.Helper()
	s.Expect(s.tryApply(yaml)).To(Succeed())
}

func (s *scene) delete(yaml string) {
	s.t.Helper()
	for _, object := range s.decode(yaml) {
		s.Expect(s.Client.Delete(s.t.Context(), object)).To(Succeed())
	}
}

func (s *scene) patch(object client.Object, patch string) {
	s.t.Helper()
	patch = strings.ReplaceAll(patch, "NAME", s.name)
	s.Expect(s.Client.Patch(s.t.Context(), object, client.RawPatch(types.MergePatchType, []byte(patch)))).To(Succeed())
}

func (s *scene) cluster(short string) *clusterv1.ManagedCluster {
	return &clusterv1.ManagedCluster{ObjectMeta: metav1.ObjectMeta{Name: s.name + "-" + short}}
}

// addClusters registers accepted clusters, each given as "name" or "name key=value".
func (s *scene) addClusters(clusters ...string) {
	s.t.Helper()
	for _, given := range clusters {
		fields := strings.Fields(given)
		cluster := s.cluster(fields[0])
		cluster.Spec.HubAcceptsClient, cluster.Labels = true, map[string]string{"scene": s.name}
		for _, label := range fields[1:] {
			key, value, _ := strings.Cut(label, "=")
			cluster.Labels[key] = value
		}
		s.Expect(s.Client.Create(s.t.Context(), cluster)).To(Succeed())
	}
}

const (
	everywhere = "clusters: {labelSelector: {matchLabels: {scene: NAME}}}"
	fromFiles  = "manifestsFrom: [{kind: ConfigMap, namespace: NAME, name: files}]"
	oneObject  = "manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}]"
)

func placementYAML(name string, spec ...string) string {
	return fmt.Sprintf("{apiVersion: nave.dev/v1alpha1, kind: ClusterPlacement, metadata: {name: %s}, spec: {%s}}", name, strings.Join(spec, ", "))
}

// place applies the scene's placement, with these fields in its spec.
func (s *scene) place(spec ...string) {
	s.t.Helper()
	s.apply(placementYAML("NAME", spec...))
}

// setFile puts a file where fromFiles reads it.
func (s *scene) setFile(content string) {
	s.t.Helper()
	data, err := json.Marshal(content)
	s.Expect(err).To(Succeed())
	s.apply(fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {namespace: NAME, name: files}, data: {app.yaml: %s}}", data))
}

// of returns the scene with another placement as its own.
func (s *scene) of(placement string) *scene {
	other := *s
	other.name = strings.ReplaceAll(placement, "NAME", s.name)
	return &other
}

func (s *scene) placement() (*v1alpha1.ClusterPlacement, error) {
	placement := &v1alpha1.ClusterPlacement{}
	return placement, s.Client.Get(s.t.Context(), client.ObjectKey{Name: s.name}, placement)
}

// status returns the placement's status once that is about its current spec.
func (s *scene) status() (v1alpha1.PlacementStatus, error) {
	placement, err := s.placement()
	if err == nil && placement.Status.ObservedGeneration != placement.Generation {
		err = fmt.Errorf("status is about generation %d of %d", placement.Status.ObservedGeneration, placement.Generation)
	}
	return placement.Status, err
}

// expectCondition waits for a condition whose "Status Reason: message" has the text.
func (s *scene) expectCondition(conditionType, text string) {
	s.t.Helper()
	s.Eventually(func() (string, error) {
		status, err := s.status()
		if condition := meta.FindStatusCondition(status.Conditions, conditionType); condition != nil {
			return fmt.Sprintf("%s %s: %s", condition.Status, condition.Reason, condition.Message), err
		}
		return fmt.Sprintf("absent from %v", status.Conditions), err
	}).Should(ContainSubstring(strings.ReplaceAll(text, "NAME", s.name)))
}

func (s *scene) expectCounts(counts v1alpha1.ClusterCounts) {
	s.t.Helper()
	s.Eventually(s.status).Should(HaveField("Clusters", counts))
}

// works returns the placement's Works.
func (s *scene) works() []workv1.ManifestWork {
	s.t.Helper()
	var list workv1.ManifestWorkList
	s.Expect(s.Client.List(s.t.Context(), &list, client.MatchingLabels{v1alpha1.LabelPlacement: s.name})).To(Succeed())
	return list.Items
}

func shortName(cluster string) string { return cluster[strings.LastIndex(cluster, "-")+1:] }

// holders returns the short names of the clusters that have a Work that is not deleted.
func (s *scene) holders() []string {
	var names []string
	for _, work := range s.works() {
		if work.DeletionTimestamp == nil {
			names = append(names, shortName(work.Namespace))
		}
	}
	return slices.Compact(names)
}

// manifests returns what a cluster's Works hold, by "Kind name".
func (s *scene) manifests(cluster string) map[string]*unstructured.Unstructured {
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

func (s *scene) expectObjects(cluster string, objects ...string) {
	s.t.Helper()
	s.Eventually(func() []string { return slices.Collect(maps.Keys(s.manifests(cluster))) }).Should(ConsistOf(objects))
}

// field returns a function that reads one field of a cluster's manifest.
func (s *scene) field(cluster, object string, path ...string) func() any {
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
func (s *scene) generations() map[types.UID]int64 {
	generations := map[types.UID]int64{}
	for _, work := range s.works() {
		if work.DeletionTimestamp == nil {
			generations[work.UID] = work.Generation
		}
	}
	return generations
}

// report answers as Nave's agent would: healthy, or degraded if there is a failure to give.
func (s *scene) report(cluster, failure string) {
	s.t.Helper()
	s.Eventually(s.holders).Should(ContainElement(cluster))
	s.Expect(retry.RetryOnConflict(retry.DefaultBackoff, func() error {
		for _, work := range s.works() {
			if shortName(work.Namespace) != cluster {
				continue
			}
			set := func(conditionType string, status metav1.ConditionStatus, reason, message string) {
				meta.SetStatusCondition(&work.Status.Conditions, metav1.Condition{
					Type: conditionType, Status: status, Reason: reason, Message: message, ObservedGeneration: work.Generation,
				})
			}
			set(workv1.WorkApplied, metav1.ConditionTrue, "AppliedManifestWorkComplete", "")
			set(workv1.WorkProgressing, metav1.ConditionFalse, v1alpha1.ReasonHealthy, "")
			set(workv1.WorkDegraded, metav1.ConditionFalse, v1alpha1.ReasonHealthy, "")
			if failure != "" {
				set(workv1.WorkDegraded, metav1.ConditionTrue, v1alpha1.ReasonDegraded, failure)
			}
			if err := s.Client.Status().Update(s.t.Context(), &work); err != nil {
				return err
			}
		}
		return nil
	})).To(Succeed())
}

// finishRemoval answers as an agent that has removed the objects of the cluster's deleted Works.
func (s *scene) finishRemoval(cluster string) {
	s.t.Helper()
	s.Eventually(s.holders).ShouldNot(ContainElement(cluster))
	for _, work := range s.works() {
		if shortName(work.Namespace) == cluster {
			s.patch(&work, `{"metadata": {"finalizers": null}}`)
		}
	}
}

// events returns the placement's events, as "Reason: message".
func (s *scene) events() []string {
	var list corev1.EventList
	s.Expect(s.Client.List(s.t.Context(), &list, client.MatchingFields{"involvedObject.name": s.name})).To(Succeed())
	var events []string
	for _, event := range list.Items {
		events = append(events, event.Reason+": "+event.Message)
	}
	return events
}

// deletePlacement deletes the scene's placement under a policy.
func (s *scene) deletePlacement(policy v1alpha1.DeletionPolicy) {
	s.t.Helper()
	s.patch(v1alpha1.NewPlacement("", s.name), fmt.Sprintf(`{"spec": {"deletionPolicy": %q}}`, policy))
	s.delete(placementYAML("NAME"))
}
