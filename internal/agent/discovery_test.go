package agent

import (
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/go-logr/logr"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
	"github.com/nave-fleet/nave/test/roundtrip"
)

func TestSetUpWaitsForTheAPIServer(t *testing.T) {
	log.SetLogger(logr.Discard())
	g, c := harness.New(t, harness.InProcess, ""), fleet.ForTest(t, fleet.ClusterOptions{})
	var requests atomic.Int32
	config := rest.CopyConfig(c.Config)
	config.Wrap(roundtrip.Intercept(func(*http.Request) int {
		requests.Add(1)
		return 0
	}))
	c.StopAPIServer()
	mgr, err := (&Options{MetricsAddress: "0"}).NewManager(config, manager.Options{})
	g.Expect(err).NotTo(HaveOccurred())

	indexed := make(chan error, 1)
	go func() {
		indexed <- mgr.GetFieldIndexer().IndexField(t.Context(), &corev1.ConfigMap{}, "none", func(client.Object) []string { return nil })
	}()
	g.Eventually(requests.Load).Should(BeNumerically(">", 2))
	g.Expect(indexed).NotTo(Receive())
	g.Expect(c.StartAPIServer(t.Context())).To(Succeed())
	g.Eventually(indexed).Should(Receive(Succeed()))

	// Neither a kind that is not served, nor an outage once the manager runs, holds anything up.
	unserved := func() error {
		_, err := mgr.GetRESTMapper().RESTMapping(schema.GroupKind{Group: "example.com", Kind: "Absent"}, "v1")
		return err
	}
	g.Expect(unserved()).To(Satisfy(meta.IsNoMatchError))
	go func() { _ = mgr.Start(t.Context()) }()
	g.Eventually(mgr.Elected()).Should(BeClosed())
	c.StopAPIServer()
	g.Expect(unserved()).To(And(HaveOccurred(), Not(Satisfy(meta.IsNoMatchError))))
}

func TestHubAgentWaitsForItsAPIServer(t *testing.T) {
	g, c := harness.New(t, harness.InProcess, ""), fleet.ForTest(t, fleet.ClusterOptions{HubCRDs: true})
	c.StopAPIServer()
	hub, err := c.StartAgent(t.Context(), fleet.HubAgent, "--leader-elect")
	g.Expect(err).NotTo(HaveOccurred())
	g.Eventually(func() string { return hub.Tail(20) }).Should(ContainSubstring("Waiting for the API server"))
	g.Expect(c.StartAPIServer(t.Context())).To(Succeed())
	g.Expect(hub.WaitReady(t.Context())).To(Succeed())
}
