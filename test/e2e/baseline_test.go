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

	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

// listingInterval spaces out a wait in which each look costs some sixty lists.
const listingInterval = time.Second

// uncounted are resources that come and go by themselves, or are not stored.
var uncounted = []string{"events", "leases", "componentstatuses"}

// listEverything names every object of every kind on a cluster.
func (s *scenario) listEverything(cluster *fleet.Cluster) (sets.Set[string], error) {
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
		list, err := lister.Resource(resource).List(s.Ctx, metav1.ListOptions{})
		if err != nil {
			return nil, err
		}
		for _, object := range list.Items {
			objects.Insert(qualifiedName(resource, &object))
		}
	}
	return objects, nil
}

func qualifiedName(resource schema.GroupVersionResource, object metav1.Object) string {
	return fmt.Sprintf("%s %s/%s", resource.GroupResource(), object.GetNamespace(), object.GetName())
}

// A baseline is the objects that each cluster had at some moment.
type baseline map[string]sets.Set[string]

// takeBaseline lists every object in the fleet. It first makes a delivery, after which the agents
// have made what they keep for themselves.
func (s *scenario) takeBaseline() baseline {
	s.T.Helper()
	all := []string{berlin, paris, tokyo}
	first := s.createPlacement(build.ClusterPlacement("baseline").OnClusters(all...).Manifests(build.ConfigMap("baseline").In("default")))
	s.waitReady(first, all...)
	s.remove(first)

	b := baseline{}
	for cluster := range s.agents() {
		objects, err := s.listEverything(cluster)
		s.Expect(err).NotTo(HaveOccurred())
		b[cluster.Name] = objects
	}
	return b
}

// waitNothingAdded waits until a cluster has no object that it did not have at the baseline.
func (s *scenario) waitNothingAdded(b baseline, cluster *fleet.Cluster) {
	s.T.Helper()
	s.Eventually(func() ([]string, error) {
		objects, err := s.listEverything(cluster)
		return sets.List(objects.Difference(b[cluster.Name])), err
	}).WithPolling(listingInterval).Should(BeEmpty(), "left behind on %s", cluster.Name)
}
