package e2e

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/go-logr/logr"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/fleet"
)

const (
	berlin = "berlin"
	paris  = "paris"
	tokyo  = "tokyo"

	// patience bounds every wait. It allows for a machine that is busy with other packages.
	patience = 2 * time.Minute
)

var members = []fleet.MemberOptions{
	{Name: berlin, Labels: map[string]string{"env": "prod", "region": "eu"}},
	{Name: paris, Labels: map[string]string{"env": "prod", "region": "eu"}},
	{Name: tokyo, Labels: map[string]string{"env": "staging", "region": "asia"}},
}

var sharedFleet = sync.OnceValues(func() (*fleet.Fleet, error) {
	log.SetLogger(logr.Discard())
	flags := []string{"--leader-elect", "--zap-log-level=debug"}
	return fleet.Start(context.Background(), fleet.Options{Members: members, HubAgentArgs: flags, MemberAgentArgs: flags})
})

// A scenario is one test's use of the shared fleet.
type scenario struct {
	*WithT
	*fleet.Fleet

	t *testing.T
	// ctx, unlike the test's own, lasts through its clean-up.
	ctx context.Context
	hub client.Client
}

// newScenario starts the fleet if need be. If the test fails, it shows the agents' last words.
func newScenario(t *testing.T) *scenario {
	t.Helper()
	f, err := sharedFleet()
	if err != nil {
		t.Fatal(err)
	}
	s := scenarioOn(t, f)
	t.Cleanup(func() {
		if t.Failed() {
			for cluster, agent := range s.agents() {
				t.Logf("The log of the agent on %s ends:\n%s", cluster.Name, agent.Tail(15))
			}
		}
	})
	return s
}

func scenarioOn(t *testing.T, f *fleet.Fleet) *scenario {
	s := &scenario{WithT: NewWithT(t), Fleet: f, t: t, ctx: context.WithoutCancel(t.Context()), hub: f.Hub.Client}
	s.SetDefaultEventuallyTimeout(patience)
	s.SetDefaultEventuallyPollingInterval(100 * time.Millisecond)
	return s
}

// agents returns every cluster, the hub included, with its agent.
func (s *scenario) agents() map[*fleet.Cluster]*fleet.Agent {
	agents := map[*fleet.Cluster]*fleet.Agent{s.Hub: s.HubAgent}
	for _, m := range s.Members {
		agents[m.Cluster] = m.Agent
	}
	return agents
}

func (s *scenario) on(member string) *fleet.Cluster { return s.Member(member).Cluster }

// create makes an object on the hub, and removes it when the test ends.
func (s *scenario) create(object client.Object) {
	s.t.Helper()
	s.Expect(s.hub.Create(s.ctx, object)).To(Succeed())
	s.t.Cleanup(func() { s.remove(object) })
}

// remove deletes an object from the hub and waits until it is gone.
func (s *scenario) remove(object client.Object) {
	s.t.Helper()
	s.Expect(client.IgnoreNotFound(fleet.Delete(s.ctx, s.hub, object))).To(Succeed())
	s.expectGone(s.Hub, object)
}

// update changes an object on the hub, whatever its version.
func (s *scenario) update(object client.Object, change func()) {
	s.t.Helper()
	patch := client.MergeFrom(object.DeepCopyObject().(client.Object))
	change()
	s.Expect(s.hub.Patch(s.ctx, object, patch)).To(Succeed())
}

// mergePatch leaves its argument as it is.
func (s *scenario) mergePatch(cluster *fleet.Cluster, object client.Object, patch string) {
	s.t.Helper()
	s.Expect(cluster.Client.Patch(s.ctx, object.DeepCopyObject().(client.Object), client.RawPatch(types.MergePatchType, []byte(patch)))).To(Succeed())
}

// read returns a function for Eventually that reads the object of the same kind and name
// from a cluster. It leaves its argument as it is.
func read[T client.Object](s *scenario, cluster *fleet.Cluster, like T) func() (T, error) {
	return func() (T, error) {
		object := like.DeepCopyObject().(T)
		return object, cluster.Client.Get(s.ctx, client.ObjectKeyFromObject(like), object)
	}
}

func (s *scenario) expectGone(cluster *fleet.Cluster, object client.Object) {
	s.t.Helper()
	s.Eventually(func() error {
		_, err := read(s, cluster, object)()
		return err
	}).Should(MatchError(apierrors.IsNotFound, "not found"), "%s is still on %s", object.GetName(), cluster.Name)
}

// label sets a label on a member until the test ends.
func (s *scenario) label(member, key, value string) {
	s.t.Helper()
	cluster := &clusterv1.ManagedCluster{}
	s.Expect(s.hub.Get(s.ctx, client.ObjectKey{Name: member}, cluster)).To(Succeed())
	set := func(jsonValue string) {
		s.mergePatch(s.Hub, cluster, fmt.Sprintf(`{"metadata": {"labels": {%q: %s}}}`, key, jsonValue))
	}
	before := "null"
	if old, ok := cluster.Labels[key]; ok {
		before = fmt.Sprintf("%q", old)
	}
	set(fmt.Sprintf("%q", value))
	s.t.Cleanup(func() { set(before) })
}

// works returns a placement's Works on all clusters.
func (s *scenario) works(placement *v1alpha1.ClusterPlacement) ([]workv1.ManifestWork, error) {
	var list workv1.ManifestWorkList
	err := s.hub.List(s.ctx, &list, client.MatchingLabels{v1alpha1.LabelPlacement: placement.Name})
	return list.Items, err
}

// expectReady waits until the placement is Ready and healthy on those members, and has Works
// on no other. After an edit of a source, first wait for the edit to show on a member: until
// the hub's watch has shown it, the placement is still Ready.
func (s *scenario) expectReady(placement *v1alpha1.ClusterPlacement, on ...string) {
	s.t.Helper()
	s.Eventually(func(g Gomega) {
		p, err := read(s, s.Hub, &v1alpha1.ClusterPlacement{ObjectMeta: objectNamed("", placement.Name)})()
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(p.Status.ObservedGeneration).To(Equal(p.Generation))
		g.Expect(meta.IsStatusConditionTrue(p.Status.Conditions, v1alpha1.ConditionReady)).To(BeTrue(), "not Ready: %+v", p.Status)
		n := int32(len(on))
		g.Expect(p.Status.Clusters).To(Equal(v1alpha1.ClusterCounts{Selected: n, Updated: n, Applied: n, Healthy: n}))

		works, err := s.works(p)
		g.Expect(err).NotTo(HaveOccurred())
		holders := map[string]bool{}
		for _, work := range works {
			holders[work.Namespace] = true
		}
		g.Expect(holders).To(HaveLen(len(on)))
		for _, member := range on {
			g.Expect(holders).To(HaveKey(member))
		}
	}).Should(Succeed())
}

// placeInline makes a placement of objects, which must have their kind set, on named members.
func (s *scenario) placeInline(name string, on []string, objects ...client.Object) *v1alpha1.ClusterPlacement {
	s.t.Helper()
	placement := &v1alpha1.ClusterPlacement{ObjectMeta: objectNamed("", name)}
	placement.Spec.Clusters.Names = on
	for _, object := range objects {
		placement.Spec.Manifests = append(placement.Spec.Manifests, v1alpha1.Manifest{RawExtension: runtime.RawExtension{Object: object}})
	}
	s.create(placement)
	return placement
}

func objectNamed(namespace, name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: namespace, Name: name}
}

func configMap(namespace, name string, data map[string]string) *corev1.ConfigMap {
	return &corev1.ConfigMap{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"},
		ObjectMeta: objectNamed(namespace, name),
		Data:       data,
	}
}

// example reads a file under examples/.
func (s *scenario) example(path string) []byte {
	s.t.Helper()
	data, err := os.ReadFile(filepath.Join("..", "..", "examples", path))
	s.Expect(err).NotTo(HaveOccurred())
	return data
}

// examplePlacement reads a placement under examples/.
func (s *scenario) examplePlacement(path string) *v1alpha1.ClusterPlacement {
	s.t.Helper()
	var placement v1alpha1.ClusterPlacement
	s.Expect(yaml.UnmarshalStrict(s.example(path), &placement)).To(Succeed())
	return &placement
}

// applyExample creates every object of an example on the hub, and returns the placement
// that is named as the file.
func (s *scenario) applyExample(name string) *v1alpha1.ClusterPlacement {
	s.t.Helper()
	for _, object := range decode(s, s.example(name+".yaml")) {
		s.create(object)
	}
	return &v1alpha1.ClusterPlacement{ObjectMeta: objectNamed("", name)}
}

// decode does without Nave's own decoder, whose mistakes it would otherwise repeat.
func decode(s *scenario, file []byte) []*unstructured.Unstructured {
	var objects []*unstructured.Unstructured
	for documents := utilyaml.NewYAMLToJSONDecoder(bytes.NewReader(file)); ; {
		var object *unstructured.Unstructured
		err := documents.Decode(&object)
		if errors.Is(err, io.EOF) {
			return objects
		}
		s.Expect(err).NotTo(HaveOccurred())
		if object != nil {
			objects = append(objects, object)
		}
	}
}

// sample reads a published manifest, which is not ours to ship, or skips the test.
func sample(t *testing.T, name string) []byte {
	t.Helper()
	dir := os.Getenv("NAVE_SAMPLES")
	if dir == "" {
		t.Skipf("set NAVE_SAMPLES to a folder that holds %s", name)
	}
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}
