package e2e

import (
	"fmt"
	"slices"
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"

	"github.com/nave-fleet/nave/test/fleet"
)

// censusInterval spaces out a wait in which each look costs some sixty lists.
const censusInterval = time.Second

// uncounted are resources that come and go by themselves, or are not stored.
var uncounted = []string{"events", "leases", "componentstatuses"}

// census names every object of every kind on a cluster.
func (s *scenario) census(cluster *fleet.Cluster) (sets.Set[string], error) {
	config := rest.CopyConfig(cluster.Config)
	config.WarningHandlerWithContext = rest.NoWarnings{}
	kinds, err := discovery.NewDiscoveryClientForConfigOrDie(config).ServerPreferredResources()
	if err != nil {
		return nil, err
	}
	resources, err := discovery.GroupVersionResources(discovery.FilteredBy(discovery.SupportsAllVerbs{Verbs: []string{"list"}}, kinds))
	if err != nil {
		return nil, err
	}
	lister, objects := metadata.NewForConfigOrDie(config), sets.New[string]()
	for resource := range resources {
		if slices.Contains(uncounted, resource.Resource) {
			continue
		}
		list, err := lister.Resource(resource).List(s.ctx, metav1.ListOptions{})
		if err != nil {
			return nil, err
		}
		for _, object := range list.Items {
			objects.Insert(censusName(resource, &object))
		}
	}
	return objects, nil
}

func censusName(resource schema.GroupVersionResource, object metav1.Object) string {
	return fmt.Sprintf("%s %s/%s", resource.GroupResource(), object.GetNamespace(), object.GetName())
}

// A baseline is what each cluster held at some moment.
type baseline map[string]sets.Set[string]

// takeBaseline takes a census of the fleet. It first makes a delivery, after which the agents
// have made what they keep for themselves.
func (s *scenario) takeBaseline() baseline {
	s.t.Helper()
	all := []string{berlin, paris, tokyo}
	first := s.placeInline("baseline", all, configMap("default", "baseline", nil))
	s.expectReady(first, all...)
	s.remove(first)

	b := baseline{}
	for cluster := range s.agents() {
		objects, err := s.census(cluster)
		s.Expect(err).NotTo(HaveOccurred())
		b[cluster.Name] = objects
	}
	return b
}

// expectNothingAdded waits until a cluster holds no object that it did not hold at the baseline.
func (s *scenario) expectNothingAdded(b baseline, cluster *fleet.Cluster) {
	s.t.Helper()
	s.Eventually(func() ([]string, error) {
		objects, err := s.census(cluster)
		return sets.List(objects.Difference(b[cluster.Name])), err
	}).WithPolling(censusInterval).Should(BeEmpty(), "left behind on %s", cluster.Name)
}
