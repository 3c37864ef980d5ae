package helm

import (
	"context"
	"flag"
	"strings"
	"sync"
	"testing"

	"github.com/go-logr/logr"
	. "github.com/onsi/gomega"
	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/discovery"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/chartserver"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

const (
	// berlin is the member that is compared with Helm's cluster, and paris the one that joins late.
	berlin = "berlin"
	paris  = "paris"
)

// The tests mostly wait, so more of them run at once than there are processors.
func TestMain(m *testing.M) {
	if err := flag.Set("test.parallel", "16"); err != nil {
		panic(err)
	}
	m.Run()
}

// clusters are Nave's fleet, and a cluster like its members on which only Helm installs.
type clusters struct {
	*fleet.Fleet
	oracle      *fleet.Cluster
	helmUser    *fleet.User
	kubeVersion string
}

var sharedClusters = sync.OnceValues(func() (*clusters, error) {
	log.SetLogger(logr.Discard())
	c := &clusters{}
	group, ctx := errgroup.WithContext(context.Background())
	group.Go(func() (err error) {
		c.Fleet, err = fleet.Start(ctx, fleet.Options{Members: []fleet.MemberOptions{{Name: berlin}, {Name: paris}}, Audit: true})
		return err
	})
	group.Go(func() (err error) {
		c.oracle, err = fleet.StartCluster(ctx, fleet.ClusterOptions{Name: "oracle", MemberCRDs: true, Workloads: true, Audit: true})
		return err
	})
	if err := group.Wait(); err != nil {
		return nil, err
	}
	version, err := discovery.NewDiscoveryClientForConfigOrDie(c.oracle.Config).ServerVersion()
	if err != nil {
		return nil, err
	}
	c.kubeVersion = version.GitVersion
	c.helmUser, err = c.oracle.AddAdmin("helm")
	return c, err
})

// A scenario is one test's use of the shared clusters.
type scenario struct {
	*harness.Test
	*clusters
	hub *harness.Cluster
	// isAlone is set by a test that does not run in parallel.
	isAlone bool
}

// newScenario starts the clusters if need be. If the test fails, it shows the end of the agents' logs.
func newScenario(t *testing.T, id string) *scenario {
	t.Helper()
	c, err := sharedClusters()
	if err != nil {
		t.Fatal(err)
	}
	s := &scenario{Test: harness.New(t, harness.Fleet, id), clusters: c}
	s.hub = s.On(c.Hub)
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("The hub agent's log ends:\n%s\nThat of %s ends:\n%s", c.HubAgent.Tail(8), berlin, c.Member(berlin).Agent.Tail(8))
		}
	})
	return s
}

// A servedChart says to each tool where a chart is.
type servedChart struct {
	source   v1alpha1.Source
	helmArgs []string
}

// chartOn gives the hub the credentials for a server, and returns one of the server's charts.
func (s *scenario) chartOn(server *chartserver.Server, name string) servedChart {
	s.T.Helper()
	chart := servedChart{
		source:   v1alpha1.Source{Name: "app", Chart: &v1alpha1.ChartSource{Repository: server.URL, Name: name}, Insecure: !server.TLS},
		helmArgs: append(server.HelmFlags(), name, "--repo="+server.URL),
	}
	if strings.HasPrefix(server.URL, "oci://") {
		chart.helmArgs = append(server.HelmFlags(), server.URL+"/"+name)
	}
	if data := server.SecretData(); len(data) > 0 {
		s.hub.Create(&corev1.Secret{ObjectMeta: build.Named(fleet.Namespace, s.ID), Data: data})
		chart.source.SecretRef = &v1alpha1.SecretReference{Name: s.ID}
	}
	return chart
}

// publish puts versions of a chart of testdata on a server.
func (s *scenario) publish(server *chartserver.Server, name string, versions ...string) servedChart {
	s.T.Helper()
	for _, version := range versions {
		s.Expect(server.PublishPath("testdata/"+name, version)).To(Succeed())
	}
	return s.chartOn(server, name)
}

func (s *scenario) on(member string) *harness.Cluster { return s.On(s.Member(member).Cluster) }

// renders returns how many charts the hub agent has rendered since it started.
func (s *scenario) renders() float64 {
	s.T.Helper()
	families, err := s.HubAgent.Metrics(s.Ctx)
	s.Expect(err).To(Succeed())
	return harness.MetricSum(families["nave_hub_chart_renders_total"], "")
}
