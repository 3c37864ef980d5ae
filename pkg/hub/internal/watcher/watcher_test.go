package watcher

import (
	"sync/atomic"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

// A Namespace's contents are read kind by kind, so a kind that discovery left out would have its
// objects removed from every member.
func TestKindsAreNotTakenFromAServerThatIsStarting(t *testing.T) {
	g, hub := harness.New(t, harness.InProcess, ""), fleet.ForTest(t, fleet.ClusterOptions{HubCRDs: true})
	var starting atomic.Bool
	config := rest.CopyConfig(hub.Config)
	config.Wrap(fleet.Unready(&starting))
	w := New(metadata.NewForConfigOrDie(config), discovery.NewDiscoveryClientForConfigOrDie(config), nil)
	served := func() (bool, error) {
		kinds, err := w.Kinds()
		if err != nil {
			return false, err
		}
		_, found := kinds.Lookup(schema.GroupVersion(clusterv1.GroupVersion).WithKind("ManagedCluster"))
		return found, nil
	}

	starting.Store(true)
	go func() { _ = w.Start(t.Context()) }()
	g.Expect(w.WaitForSync(t.Context())).To(Succeed())
	g.Expect(served()).Error().To(MatchError(errStarting))
	starting.Store(false)
	g.Eventually(served).Should(BeTrue())

	// Deleting the definition stands in for a server that does not list it yet.
	starting.Store(true)
	definition := &apiextensionsv1.CustomResourceDefinition{ObjectMeta: metav1.ObjectMeta{Name: "managedclusters." + clusterv1.GroupName}}
	g.Expect(hub.Client.Delete(t.Context(), definition)).To(Succeed())
	g.Consistently(served, discoveryLag+time.Second).Should(BeTrue())
	starting.Store(false)
	g.Eventually(served).Should(BeFalse())
}
