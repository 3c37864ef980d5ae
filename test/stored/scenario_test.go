package stored

import (
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-logr/logr"
	. "github.com/onsi/gomega"
	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

// The agents. Those of members are named after their clusters, and all run on one API server.
const (
	mainHub  = "main"
	shardHub = "shard"
	// berlin has joined with a certificate.
	berlin = "berlin"
	// lisbon stands in for Open Cluster Management's work agent, and so gets plain manifests.
	lisbon = "lisbon"
	// tokyo has joined with a token, and then gone silent.
	tokyo = "tokyo"
	// oslo has asked to join, and is refused.
	oslo = "oslo"
)

// A scenario is a hub and a member, with no controller but Nave's agents.
type scenario struct {
	*harness.Test
	hub, member *harness.Cluster
	// tunnel is the URL of the proxy through which members reach the hub.
	tunnel string
	agents map[string]*fleet.Agent
}

func newScenario(t *testing.T, authority []byte) *scenario {
	t.Helper()
	log.SetLogger(logr.Discard())
	s := &scenario{Test: harness.New(t, harness.Fleet, ""), agents: map[string]*fleet.Agent{}}

	var starting errgroup.Group
	for cluster, options := range map[**harness.Cluster]fleet.ClusterOptions{
		&s.hub:    {Name: "hub", HubCRDs: true, Audit: true, Authority: authority},
		&s.member: {Name: "member", MemberCRDs: true, Audit: true},
	} {
		starting.Go(func() error {
			started, err := fleet.StartCluster(s.Ctx, options)
			if err == nil {
				t.Cleanup(started.Stop)
				*cluster = s.On(started)
			}
			return err
		})
	}
	s.Expect(starting.Wait()).To(Succeed())
	t.Cleanup(func() {
		for name, agent := range s.agents {
			if t.Failed() {
				t.Logf("The log of the agent %s ends:\n%s", name, agent.Tail(10))
			}
		}
	})

	tunnel := httptest.NewServer(tunnelTo(strings.TrimPrefix(s.hub.Config.Host, "https://")))
	t.Cleanup(tunnel.Close)
	s.tunnel = tunnel.URL
	// Tenants act with this role, whose rules a controller manager would fill in.
	s.member.Patch(&rbacv1.ClusterRole{ObjectMeta: build.Named("", "edit")},
		`{"rules": [{"apiGroups": [""], "resources": ["configmaps", "secrets"], "verbs": ["*"]}]}`)
	return s
}

// tunnelTo is an HTTPS proxy that connects to one address, whichever is asked for. Members store
// the hub's address, and name objects after its hash, so it must be the same in every run.
func tunnelTo(address string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		server, err := net.Dial("tcp", address)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadGateway)
			return
		}
		defer server.Close()
		caller, _, err := http.NewResponseController(w).Hijack()
		if err != nil {
			return
		}
		defer caller.Close()
		_, _ = io.WriteString(caller, "HTTP/1.1 200 OK\r\n\r\n")
		go func() {
			_, _ = io.Copy(server, caller)
			_ = server.Close()
		}()
		_, _ = io.Copy(caller, server)
	}
}

// hubKubeconfig writes credentials for an administrator of the hub who has a member's name. Each
// member has its own address for the hub, or their inventories would have the same names.
func (s *scenario) hubKubeconfig(member string) string {
	s.T.Helper()
	user, err := s.hub.AddAdmin(member)
	s.Expect(err).To(Succeed())
	config, err := clientcmd.LoadFromFile(user.Kubeconfig)
	s.Expect(err).To(Succeed())
	for _, cluster := range config.Clusters {
		cluster.Server = "https://" + member + ".hub.invalid"
		cluster.TLSServerName = "localhost"
	}
	path := filepath.Join(s.T.TempDir(), "kubeconfig")
	s.Expect(clientcmd.WriteToFile(*config, path)).To(Succeed())
	return path
}

// commandOf returns where an agent runs, and how.
func (s *scenario) commandOf(name string) (*harness.Cluster, string, []string) {
	switch name {
	case mainHub:
		return s.hub, fleet.HubAgent, nil
	case shardHub:
		return s.hub, fleet.HubAgent, []string{"--shard=east"}
	case berlin:
		return s.member, fleet.MemberAgent, []string{"--cluster-name=" + name, "--bootstrap-kubeconfig=" + s.hubKubeconfig(name)}
	case lisbon:
		return s.member, fleet.MemberAgent, []string{
			"agent", "--spoke-cluster-name=" + name, "--workload-source-config=" + s.hubKubeconfig(name),
			"--namespace=nave-" + name, "--listen=" + s.reserve(),
		}
	}
	return s.member, fleet.MemberAgent, []string{
		"--cluster-name=" + name, "--bootstrap-kubeconfig=" + s.hubKubeconfig(name), "--credential=token", "--namespace=nave-" + name,
	}
}

// start runs agents. Each is an administrator of its own cluster, under its name.
func (s *scenario) start(names ...string) {
	s.T.Helper()
	for _, name := range names {
		cluster, command, args := s.commandOf(name)
		path, err := fleet.Command(s.Ctx, command)
		s.Expect(err).To(Succeed())
		agent := &fleet.Agent{MetricsAddress: s.reserve(), ProbeAddress: s.reserve()}
		agent.User, err = cluster.AddAdmin(name)
		s.Expect(err).To(Succeed())
		args = append([]string{"HTTPS_PROXY=" + s.tunnel, "NO_PROXY=localhost", path}, args...)
		agent.Process, err = cluster.StartProcess(name, "env", append(args, "--leader-elect", "--kubeconfig="+agent.User.Kubeconfig,
			"--metrics-bind-address="+agent.MetricsAddress, "--health-probe-bind-address="+agent.ProbeAddress)...)
		s.Expect(err).To(Succeed())
		s.agents[name] = agent
	}
}

func (s *scenario) stop(names ...string) {
	s.T.Helper()
	for _, name := range names {
		s.Expect(s.agents[name].Stop()).To(Succeed())
	}
}

func (s *scenario) reserve() string {
	s.T.Helper()
	address, err := s.member.ReserveAddress()
	s.Expect(err).To(Succeed())
	return address
}

func configMap(namespace, name string) *corev1.ConfigMap {
	return &corev1.ConfigMap{ObjectMeta: build.Named(namespace, name)}
}

func secret(namespace, name string) *corev1.Secret {
	return &corev1.Secret{ObjectMeta: build.Named(namespace, name)}
}

// order creates an order for a ClusterPlacement.
func (s *scenario) order(name, placement string, order build.OrderBuilder) {
	s.T.Helper()
	s.hub.Create(order.Named(fleet.Namespace, name).For(placement).Obj())
}

func (s *scenario) status(name string) *v1alpha1.PlacementStatus {
	s.T.Helper()
	return harness.Get(s.hub, build.PlacementNamed(name)).GetStatus()
}
