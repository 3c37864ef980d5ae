package stored

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/go-logr/logr"
	. "github.com/onsi/gomega"
	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/clientcmd"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/fleet"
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

// patience bounds every wait. It allows for a machine that is busy with other packages.
const patience = 2 * time.Minute

// A site is a hub and a member, with no controller but Nave's agents.
type site struct {
	*WithT
	t   *testing.T
	ctx context.Context

	hub, member *fleet.Cluster
	// tunnel is the URL of the proxy through which members reach the hub.
	tunnel string
	agents map[string]*fleet.Agent
}

func newSite(t *testing.T, authority []byte) *site {
	t.Helper()
	log.SetLogger(logr.Discard())
	s := &site{WithT: NewWithT(t), t: t, ctx: t.Context(), agents: map[string]*fleet.Agent{}}
	s.SetDefaultEventuallyTimeout(patience)
	s.SetDefaultEventuallyPollingInterval(100 * time.Millisecond)

	var starting errgroup.Group
	for cluster, options := range map[**fleet.Cluster]fleet.ClusterOptions{
		&s.hub:    {Name: "hub", HubCRDs: true, Audit: true, Authority: authority},
		&s.member: {Name: "member", MemberCRDs: true, Audit: true},
	} {
		starting.Go(func() (err error) {
			if *cluster, err = fleet.StartCluster(s.ctx, options); err == nil {
				t.Cleanup((*cluster).Stop)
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
	s.patch(s.member, &rbacv1.ClusterRole{ObjectMeta: named("", "edit")},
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
func (s *site) hubKubeconfig(member string) string {
	s.t.Helper()
	user, err := s.hub.AddAdmin(member)
	s.Expect(err).To(Succeed())
	config, err := clientcmd.LoadFromFile(user.Kubeconfig)
	s.Expect(err).To(Succeed())
	for _, cluster := range config.Clusters {
		cluster.Server, cluster.TLSServerName = "https://"+member+".hub.invalid", "localhost"
	}
	path := filepath.Join(s.t.TempDir(), "kubeconfig")
	s.Expect(clientcmd.WriteToFile(*config, path)).To(Succeed())
	return path
}

// commandOf returns where an agent runs, and how.
func (s *site) commandOf(name string) (*fleet.Cluster, string, []string) {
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
func (s *site) start(names ...string) {
	s.t.Helper()
	for _, name := range names {
		cluster, command, args := s.commandOf(name)
		path, err := fleet.Command(s.ctx, command)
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

func (s *site) stop(names ...string) {
	s.t.Helper()
	for _, name := range names {
		s.Expect(s.agents[name].Stop()).To(Succeed())
	}
}

func (s *site) reserve() string {
	s.t.Helper()
	address, err := s.member.ReserveAddress()
	s.Expect(err).To(Succeed())
	return address
}

func named(namespace, name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: namespace, Name: name}
}

func configMap(namespace, name string) *corev1.ConfigMap {
	return &corev1.ConfigMap{ObjectMeta: named(namespace, name)}
}

func secret(namespace, name string) *corev1.Secret {
	return &corev1.Secret{ObjectMeta: named(namespace, name)}
}

func managedCluster(name string) *clusterv1.ManagedCluster {
	return &clusterv1.ManagedCluster{ObjectMeta: named("", name)}
}

// placement returns the ClusterPlacement "name", or the TenantPlacement "namespace/name".
func placement(name string) v1alpha1.Placement {
	if namespace, rest, found := strings.Cut(name, "/"); found {
		return v1alpha1.NewPlacement(namespace, rest)
	}
	return v1alpha1.NewPlacement("", name)
}

// read returns a function for Eventually that reads the object of the same kind and name.
func read[T client.Object](s *site, cluster *fleet.Cluster, like T) func() (T, error) {
	return func() (T, error) {
		object := like.DeepCopyObject().(T)
		return object, cluster.Client.Get(s.ctx, client.ObjectKeyFromObject(like), object)
	}
}

// get reads an object that must exist.
func get[T client.Object](s *site, cluster *fleet.Cluster, like T) T {
	s.t.Helper()
	object, err := read(s, cluster, like)()
	s.Expect(err).To(Succeed())
	return object
}

// patch takes a JSON patch or a merge patch.
func (s *site) patch(cluster *fleet.Cluster, object client.Object, patch string) {
	s.t.Helper()
	kind := types.MergePatchType
	if strings.HasPrefix(patch, "[") {
		kind = types.JSONPatchType
	}
	s.Expect(cluster.Client.Patch(s.ctx, object, client.RawPatch(kind, []byte(patch)))).To(Succeed())
}

// order gives an order to a ClusterPlacement.
func (s *site) order(name, to string, spec v1alpha1.OrderSpec) {
	s.t.Helper()
	spec.Placement.Name = to
	s.Expect(s.hub.Client.Create(s.ctx, &v1alpha1.PlacementOrder{ObjectMeta: named(fleet.Namespace, name), Spec: spec})).To(Succeed())
}

// reached returns a function for Eventually that fails until a placement is at the revision of
// that number, and its condition Ready has that reason.
func (s *site) reached(name string, revision int, reason string) func() error {
	return func() error {
		p, err := read(s, s.hub, placement(name))()
		if err != nil {
			return err
		}
		status := p.GetStatus()
		ready := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady)
		if status.ObservedGeneration != p.GetGeneration() || !strings.HasPrefix(status.Revision, strconv.Itoa(revision)+"-") || ready == nil || ready.Reason != reason {
			return fmt.Errorf("%s is not %s at revision %d, but at %s: %v", name, reason, revision, status.Revision, ready)
		}
		return nil
	}
}

func (s *site) status(name string) *v1alpha1.PlacementStatus {
	s.t.Helper()
	return get(s, s.hub, placement(name)).GetStatus()
}
