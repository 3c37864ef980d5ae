package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/go-logr/logr"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

const (
	berlin = "berlin"
	paris  = "paris"
	tokyo  = "tokyo"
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
	*harness.Test
	*fleet.Fleet

	hub *harness.Cluster
}

// newScenario starts the fleet if need be. If the test fails, it shows the end of each agent's log.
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
	s := &scenario{Test: harness.New(t, harness.Fleet, ""), Fleet: f}
	// Objects are removed in the clean-up, when the test's own context has ended.
	s.Ctx = context.WithoutCancel(s.Ctx)
	s.hub = s.On(f.Hub)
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

func (s *scenario) on(member string) *harness.Cluster { return s.On(s.Member(member).Cluster) }

// create makes an object on the hub, and removes it when the test ends.
func (s *scenario) create(object client.Object) {
	s.T.Helper()
	s.hub.Create(object)
	s.T.Cleanup(func() { s.remove(object) })
}

// remove deletes an object from the hub and waits until it is gone.
func (s *scenario) remove(object client.Object) {
	s.T.Helper()
	s.Expect(client.IgnoreNotFound(fleet.Delete(s.Ctx, s.hub.Client, object))).To(Succeed())
	s.hub.WaitGone(object)
}

// update changes an object on the hub, whatever its version.
func (s *scenario) update(object client.Object, change func()) {
	s.T.Helper()
	patch := client.MergeFrom(object.DeepCopyObject().(client.Object))
	change()
	s.Expect(s.hub.Client.Patch(s.Ctx, object, patch)).To(Succeed())
}

// setLabel sets a label on a member until the test ends.
func (s *scenario) setLabel(member, key, value string) {
	s.T.Helper()
	cluster := harness.Get(s.hub, build.Cluster(member).Obj())
	set := func(jsonValue string) {
		s.hub.Patch(cluster, fmt.Sprintf(`{"metadata": {"labels": {%q: %s}}}`, key, jsonValue))
	}
	before := "null"
	if old, ok := cluster.Labels[key]; ok {
		before = fmt.Sprintf("%q", old)
	}
	set(fmt.Sprintf("%q", value))
	s.T.Cleanup(func() { set(before) })
}

// waitReady waits until the placement is Ready and healthy on those members, and has Works
// on no other. After an edit of a source, first wait for the edit to show on a member: until
// the hub's watch has shown it, the placement is still Ready.
func (s *scenario) waitReady(placement *v1alpha1.ClusterPlacement, on ...string) {
	s.T.Helper()
	n := int32(len(on))
	s.Eventually(func(g Gomega) {
		isReady := ContainElement(And(HaveField("Type", v1alpha1.ConditionReady), HaveField("Status", metav1.ConditionTrue)))
		g.Expect(s.hub.ReadStatus(placement)()).To(And(HaveField("Conditions", isReady),
			HaveField("Clusters", v1alpha1.ClusterCounts{Selected: n, Updated: n, Applied: n, Healthy: n})))
		holders := sets.New[string]()
		for _, work := range s.hub.WorksOf(placement.Name) {
			holders.Insert(work.Namespace)
		}
		g.Expect(sets.List(holders)).To(ConsistOf(on))
	}).Should(Succeed())
}

// createPlacement creates a ClusterPlacement, and removes it when the test ends.
func (s *scenario) createPlacement(manifest build.Manifest) *v1alpha1.ClusterPlacement {
	s.T.Helper()
	placement := build.As[v1alpha1.ClusterPlacement](manifest)
	s.create(placement)
	return placement
}

// configMap returns a typed ConfigMap with entries such as "a: b".
func configMap(namespace, name string, data ...string) *corev1.ConfigMap {
	return build.As[corev1.ConfigMap](build.ConfigMap(name, data...).In(namespace))
}

// example reads a file under examples/.
func (s *scenario) example(path string) []byte {
	s.T.Helper()
	data, err := os.ReadFile(filepath.Join("..", "..", "examples", path))
	s.Expect(err).NotTo(HaveOccurred())
	return data
}

// examplePlacement reads a placement under examples/.
func (s *scenario) examplePlacement(path string) *v1alpha1.ClusterPlacement {
	s.T.Helper()
	return build.As[v1alpha1.ClusterPlacement](build.Manifest(s.example(path)))
}

// applyExample creates every object of an example on the hub, and returns the placement
// that is named as the file.
func (s *scenario) applyExample(name string) *v1alpha1.ClusterPlacement {
	s.T.Helper()
	for _, object := range build.Manifest(s.example(name + ".yaml")).Objects() {
		s.create(object)
	}
	return &v1alpha1.ClusterPlacement{ObjectMeta: build.Named("", name)}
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
