// These tests use the commands as an operator would. They share a real hub and two real members,
// and play the part of any further member.
package cli_test

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/decode"
	"github.com/nave-fleet/nave/test/fleet"
)

const member = "berlin"

var sharedFleet = sync.OnceValues(func() (*fleet.Fleet, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Minute)
	defer cancel()
	return fleet.Start(ctx, fleet.Options{Audit: true, Members: []fleet.MemberOptions{
		{Name: member, Labels: map[string]string{"env": "prod"}}, {Name: "paris", Labels: map[string]string{"env": "prod"}},
	}})
})

func TestMain(m *testing.M) {
	if err := os.Setenv("TERM", "xterm"); err != nil {
		panic(err)
	}
	if err := os.Unsetenv("NO_COLOR"); err != nil {
		panic(err)
	}
	m.Run()
}

// scene is one test's corner of the hub. Its name, which all text spells $, is that of its
// placement, and starts those of its clusters.
type scene struct {
	*WithT
	*fleet.Fleet
	t          *testing.T
	name       string
	kubeconfig string
}

func newScene(t *testing.T, name string) *scene {
	t.Parallel()
	f, err := sharedFleet()
	if err != nil {
		t.Fatal(err)
	}
	s := &scene{WithT: NewWithT(t), Fleet: f, t: t, name: name, kubeconfig: f.Hub.Kubeconfig}
	s.SetDefaultEventuallyTimeout(2 * time.Minute)
	s.SetDefaultEventuallyPollingInterval(200 * time.Millisecond)
	for _, m := range f.Members {
		s.Eventually(s.readCluster).WithArguments(m.Name).Should(HaveField("Annotations", HaveKeyWithValue(v1alpha1.AnnotationAgent, ContainSubstring("x25519"))))
	}
	return s
}

func (s *scene) spell(text string) string { return strings.ReplaceAll(text, "$", s.name) }

// put applies manifests to a cluster as someone else.
func (s *scene) put(cluster *fleet.Cluster, manifests string) {
	s.t.Helper()
	documents, err := decode.File("test", []byte(manifests), nil)
	s.Expect(err).NotTo(HaveOccurred())
	for _, d := range documents {
		s.Expect(cluster.Client.Apply(s.t.Context(), client.ApplyConfigurationFromUnstructured(d.Object), client.FieldOwner("someone"), client.ForceOwnership)).To(Succeed())
	}
}

func (s *scene) apply(yaml string) {
	s.t.Helper()
	s.put(s.Hub, "---\n"+s.spell(yaml))
}

// find returns an object named as "name" or "namespace/name", or nil.
func (s *scene) find(cluster *fleet.Cluster, apiVersion, kind, name string) *unstructured.Unstructured {
	object, key := &unstructured.Unstructured{}, client.ObjectKey{Name: name}
	object.SetAPIVersion(apiVersion)
	object.SetKind(kind)
	if namespace, rest, found := strings.Cut(name, "/"); found {
		key = client.ObjectKey{Namespace: namespace, Name: rest}
	}
	if err := cluster.Client.Get(s.t.Context(), key, object); err != nil {
		s.Expect(client.IgnoreNotFound(err)).To(Succeed())
		return nil
	}
	return object
}

func placement(name, spec string) string {
	return fmt.Sprintf("---\n{apiVersion: nave.dev/v1alpha1, kind: ClusterPlacement, metadata: {name: %s}, spec: {%s}}\n", name, spec)
}

// object returns a manifest of the core group. name may go on with more of its metadata.
func object(kind, name, rest string) string {
	return fmt.Sprintf("---\napiVersion: v1\nkind: %s\nmetadata: {name: %s}\n%s\n", kind, name, rest)
}

func configMap(name, value string) string { return object("ConfigMap", name, "data: {a: '"+value+"'}") }

const (
	everywhere = "clusters: {labelSelector: {matchLabels: {scene: $}}}"
	onMember   = "clusters: {names: [" + member + "]}"
)

func settings(value string) string {
	return "manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: $}, data: {v: '" + value + "'}}]"
}

// place applies the scene's placement, and waits until the hub has seen it.
func (s *scene) place(spec ...string) {
	s.t.Helper()
	s.apply("{apiVersion: nave.dev/v1alpha1, kind: ClusterPlacement, metadata: {name: $, labels: {scene: $}}, spec: {" + strings.Join(spec, ", ") + "}}")
	s.Eventually(func() bool { p := s.placement(); return p.Status.ObservedGeneration == p.Generation }).Should(BeTrue())
}

func (s *scene) placement() *v1alpha1.ClusterPlacement {
	s.t.Helper()
	placement := &v1alpha1.ClusterPlacement{}
	s.Expect(s.Hub.Client.Get(s.t.Context(), client.ObjectKey{Name: s.name}, placement)).To(Succeed())
	return placement
}

func (s *scene) status(name string) *v1alpha1.PlacementStatus {
	namespace, rest, tenant := strings.Cut(name, "/")
	placement := v1alpha1.NewPlacement("", name)
	if tenant {
		placement = v1alpha1.NewPlacement(namespace, rest)
	}
	s.Expect(s.Hub.Client.Get(s.t.Context(), client.ObjectKeyFromObject(placement), placement)).To(Succeed())
	if placement.GetStatus().ObservedGeneration != placement.GetGeneration() {
		return &v1alpha1.PlacementStatus{}
	}
	return placement.GetStatus()
}

// reaches waits until a placement's Ready condition has a reason at a revision number.
func (s *scene) reaches(name string, revision int, reason string) {
	s.t.Helper()
	s.Eventually(func() string {
		status := s.status(name)
		if ready := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady); ready != nil {
			return fmt.Sprintf("%s %s: %s", status.Revision, ready.Reason, ready.Message)
		}
		return ""
	}).Should(MatchRegexp(`^(%d-\w+)? %s:`, revision, reason))
}

func (s *scene) cluster(short string) string { return s.name + "-" + short }

func (s *scene) readCluster(name string) *clusterv1.ManagedCluster {
	cluster := &clusterv1.ManagedCluster{}
	s.Expect(s.Hub.Client.Get(s.t.Context(), client.ObjectKey{Name: name}, cluster)).To(Succeed())
	return cluster
}

// addCluster registers a cluster that has no agent, and waits for its namespace.
func (s *scene) addCluster(name string, change func(*clusterv1.ManagedCluster)) {
	cluster := &clusterv1.ManagedCluster{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: clusterv1.ManagedClusterSpec{HubAcceptsClient: true, LeaseDurationSeconds: 3600}}
	change(cluster)
	s.Expect(s.Hub.Client.Create(s.t.Context(), cluster)).To(Succeed())
	if cluster.Spec.HubAcceptsClient {
		s.Eventually(func() *unstructured.Unstructured { return s.find(s.Hub, "v1", "Namespace", name) }).ShouldNot(BeNil())
	}
}

// addClusters registers clusters of the scene's own, which answer.
func (s *scene) addClusters(shorts ...string) {
	s.t.Helper()
	for _, short := range shorts {
		s.addCluster(s.cluster(short), func(c *clusterv1.ManagedCluster) { c.Labels = map[string]string{"scene": s.name, "short": short} })
		s.setAvailable(short, metav1.ConditionTrue)
	}
}

func (s *scene) setAvailable(short string, status metav1.ConditionStatus) {
	s.t.Helper()
	s.Eventually(func() error {
		cluster := s.readCluster(s.cluster(short))
		meta.SetStatusCondition(&cluster.Status.Conditions, metav1.Condition{Type: clusterv1.ManagedClusterConditionAvailable, Status: status, Reason: "Test"})
		return s.Hub.Client.Status().Update(s.t.Context(), cluster)
	}).Should(Succeed())
}

// work returns the placement's Work on a cluster, or nil.
func (s *scene) work(short string) *workv1.ManifestWork {
	s.t.Helper()
	var list workv1.ManifestWorkList
	s.Expect(s.Hub.Client.List(s.t.Context(), &list, client.InNamespace(s.cluster(short)), client.MatchingLabels{v1alpha1.LabelPlacement: s.name})).To(Succeed())
	if len(list.Items) == 0 {
		return nil
	}
	return &list.Items[0]
}

// report answers for clusters once they have the current revision: healthy, or degraded if there is a failure to give.
func (s *scene) report(failure string, shorts ...string) {
	s.t.Helper()
	for _, short := range shorts {
		s.Eventually(func() error {
			work := s.work(short)
			if work == nil || work.Labels[v1alpha1.LabelRevision] != s.placement().Status.Revision {
				return fmt.Errorf("%s lacks the current revision", short)
			}
			set := func(conditionType string, status metav1.ConditionStatus, reason string) {
				meta.SetStatusCondition(&work.Status.Conditions, metav1.Condition{
					Type: conditionType, Status: status, Reason: reason, Message: failure, ObservedGeneration: work.Generation,
				})
			}
			status, reason := metav1.ConditionFalse, v1alpha1.ReasonHealthy
			if failure != "" {
				status, reason = metav1.ConditionTrue, v1alpha1.ReasonDegraded
			}
			set(workv1.WorkApplied, metav1.ConditionTrue, "Applied")
			set(workv1.WorkProgressing, status, reason)
			set(workv1.WorkDegraded, status, reason)
			return s.Hub.Client.Status().Update(s.t.Context(), work)
		}).Should(Succeed())
	}
}

// setWorkCondition answers for a cluster with a condition that is True.
func (s *scene) setWorkCondition(short, conditionType, message string) {
	s.t.Helper()
	s.Eventually(func() error {
		work := s.work(short)
		meta.SetStatusCondition(&work.Status.Conditions, metav1.Condition{
			Type: conditionType, Status: metav1.ConditionTrue, Reason: "Test", Message: s.spell(message), ObservedGeneration: work.Generation,
		})
		return s.Hub.Client.Status().Update(s.t.Context(), work)
	}).Should(Succeed())
}

// reportPruned answers for a cluster with what it deleted and kept, once its Work has been deleted.
func (s *scene) reportPruned(short, report string) {
	s.t.Helper()
	s.Eventually(s.work).WithArguments(short).Should(HaveField("DeletionTimestamp", Not(BeNil())))
	s.setWorkCondition(short, v1alpha1.WorkPruned, report)
}

// finishRemoval answers as an agent that has removed the objects of a deleted Work.
func (s *scene) finishRemoval(short string) {
	s.t.Helper()
	s.Eventually(s.work).WithArguments(short).Should(HaveField("DeletionTimestamp", Not(BeNil())))
	s.Expect(s.Hub.Client.Patch(s.t.Context(), s.work(short), client.RawPatch(types.MergePatchType, []byte(`{"metadata":{"finalizers":null}}`)))).To(Succeed())
}
