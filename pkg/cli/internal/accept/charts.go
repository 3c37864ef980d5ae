package accept

import (
	"cmp"
	"fmt"

	"k8s.io/client-go/discovery"

	"github.com/nave-fleet/nave/internal/capabilities"
	"github.com/nave-fleet/nave/pkg/cli/internal/forecast"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
)

// environment is what a chart is rendered for.
type environment struct{ version, kinds string }

const environmentNote = "Charts are rendered here for the hub's version or kinds, since it has not reported its own."

// assumeEnvironment gives the clusters of an input the hub's version and kinds where they have reported none, and returns those.
func (p *previewer) assumeEnvironment(input *forecast.Input, clusters []*clusterPreview) (assumed []*clusterPreview, err error) {
	for _, cluster := range clusters {
		scheduling, agent := input.Fleet.ByName[cluster.Name], input.Fleet.Agents[cluster.Name]
		if scheduling.Version != "" && (agent.Kinds != "" || !agent.Answers) {
			continue
		}
		hub, err := p.hubEnvironment()
		if err != nil {
			return nil, err
		}
		scheduling.Version = cmp.Or(scheduling.Version, hub.version)
		if agent.Answers {
			agent.Kinds = cmp.Or(agent.Kinds, hub.kinds)
		}
		input.Fleet.Agents[cluster.Name] = agent
		assumed = append(assumed, cluster)
	}
	return assumed, nil
}

// readHubEnvironment returns the hub's version and kinds, which stand in for those of a cluster that has yet to report its own.
func readHubEnvironment(s *session.Session) (environment, error) {
	config, err := s.Config()
	if err != nil {
		return environment{}, err
	}
	server, err := discovery.NewDiscoveryClientForConfig(config)
	if err != nil {
		return environment{}, err
	}
	version, err := server.ServerVersion()
	if err != nil {
		return environment{}, fmt.Errorf("reading the hub's version: %w", err)
	}
	groups, lists, err := server.ServerGroupsAndResources()
	if err != nil && !discovery.IsGroupDiscoveryFailedError(err) {
		return environment{}, fmt.Errorf("reading the hub's kinds: %w", err)
	}
	return environment{version: version.GitVersion, kinds: capabilities.Encode(capabilities.FromDiscovery(groups, lists))}, nil
}
