package fleet

import (
	"context"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
)

// The agents' commands, which are also their user names on their own clusters.
const (
	HubAgent    = "hub-agent"
	MemberAgent = "member-agent"
)

// HubName is the name of a fleet's hub, and of its context in the fleet's kubeconfig.
const HubName = "hub"

// Options describe a fleet.
type Options struct {
	// Members are the member clusters.
	Members []MemberOptions
	// Bare leaves out the controller managers and nodes, so that each cluster is an API server alone.
	Bare bool
	// Empty installs nothing of Nave, and gives each cluster a Kubelet, so that the charts can be
	// installed. The fleet then has no HubAgent, and its members no Agent.
	Empty bool
	// Audit lets Record count requests on every cluster.
	Audit bool
	// HubAgentArgs and MemberAgentArgs are further flags for the agents.
	HubAgentArgs, MemberAgentArgs []string
}

// MemberOptions describe a member.
type MemberOptions struct {
	// Name is the name of the cluster and of its ManagedCluster.
	Name string
	// Labels are those of its ManagedCluster.
	Labels map[string]string
}

// A Fleet is a hub and its members, each running its agent.
type Fleet struct {
	// Hub has a controller manager but no nodes.
	Hub *Cluster
	// HubAgent is the hub's agent.
	HubAgent *Agent
	// Members are in the order of the options.
	Members []*Member
	// Kubeconfig is a file with a context named after each cluster. The current one is the hub's.
	Kubeconfig string

	options Options
}

// A Member is a cluster with Workloads that the hub has accepted.
type Member struct {
	*Cluster
	// Agent is the member's agent.
	Agent *Agent

	// hubUser is who that agent is on the hub.
	hubUser *User
}

// Start starts all the clusters at once, then their agents, and waits until these are ready.
// The context bounds only the start: the fleet runs until Stop is called or this process ends.
func Start(ctx context.Context, options Options) (*Fleet, error) {
	f := &Fleet{options: options}
	for _, step := range []func(context.Context) error{f.startClusters, f.startAgents} {
		if err := step(ctx); err != nil {
			f.Stop()
			return nil, err
		}
	}
	return f, nil
}

// Stop ends every process of the fleet and removes its files.
func (f *Fleet) Stop() {
	for _, m := range f.Members {
		if m.Cluster != nil {
			m.Stop()
		}
	}
	if f.Hub != nil {
		f.Hub.Stop()
	}
}

// Member returns the member of that name, or nil.
func (f *Fleet) Member(name string) *Member {
	for _, m := range f.Members {
		if m.Name == name {
			return m
		}
	}
	return nil
}

// StartHubAgent starts one more hub agent like the first, and does not wait for it.
func (f *Fleet) StartHubAgent(ctx context.Context, args ...string) (*Agent, error) {
	return f.Hub.StartAgent(ctx, HubAgent, slices.Concat(f.options.HubAgentArgs, args)...)
}

// StartMemberAgent starts one more agent on a member like its first, and does not wait for it.
func (f *Fleet) StartMemberAgent(ctx context.Context, m *Member, args ...string) (*Agent, error) {
	identity := []string{"--cluster-name=" + m.Name, "--hub-kubeconfig=" + m.hubUser.Kubeconfig}
	return m.StartAgent(ctx, MemberAgent, slices.Concat(identity, f.options.MemberAgentArgs, args)...)
}

func (f *Fleet) startClusters(ctx context.Context) (err error) {
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		for _, command := range []string{HubAgent, MemberAgent} {
			if _, err := Command(ctx, command); err != nil {
				return err
			}
		}
		return nil
	})
	group.Go(func() (err error) {
		f.Hub, err = StartCluster(ctx, ClusterOptions{
			Name: HubName, HubCRDs: !f.options.Empty, Kubelet: f.options.Empty, Controllers: !f.options.Bare, Audit: f.options.Audit,
		})
		return err
	})
	for _, options := range f.options.Members {
		m := &Member{}
		f.Members = append(f.Members, m)
		group.Go(func() (err error) {
			m.Cluster, err = StartCluster(ctx, ClusterOptions{
				Name: options.Name, MemberCRDs: !f.options.Empty, Kubelet: f.options.Empty, Workloads: !f.options.Bare, Audit: f.options.Audit,
			})
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}

	connections := map[string]*rest.Config{HubName: f.Hub.Config}
	for _, m := range f.Members {
		connections[m.Name] = m.Config
	}
	f.Kubeconfig, err = f.Hub.writeKubeconfig(HubName, connections)
	return err
}

func (f *Fleet) startAgents(ctx context.Context) (err error) {
	if f.options.Empty {
		return nil
	}
	if f.HubAgent, err = f.StartHubAgent(ctx); err != nil {
		return err
	}
	agents := []*Agent{f.HubAgent}
	for i, m := range f.Members {
		if err := f.register(ctx, m, f.options.Members[i].Labels); err != nil {
			return fmt.Errorf("registering member %s: %w", m.Name, err)
		}
		agents = append(agents, m.Agent)
	}
	for _, agent := range agents {
		if err := agent.WaitReady(ctx); err != nil {
			return err
		}
	}
	return nil
}

// register accepts a member on the hub, and starts its agent with ready credentials.
func (f *Fleet) register(ctx context.Context, m *Member, labels map[string]string) error {
	err := f.Hub.Client.Create(ctx, &clusterv1.ManagedCluster{
		ObjectMeta: metav1.ObjectMeta{Name: m.Name, Labels: labels},
		Spec:       clusterv1.ManagedClusterSpec{HubAcceptsClient: true},
	})
	if err != nil {
		return err
	}
	if m.hubUser, err = f.Hub.AddAdmin(MemberAgent + "-" + m.Name); err != nil {
		return err
	}
	m.Agent, err = f.StartMemberAgent(ctx, m)
	return err
}
