package session

import (
	"github.com/nave-fleet/nave/pkg/cli/internal/ask"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
)

// Ask returns the client that asks the hub agent about a namespace's TenantPlacements. It is nil for
// ClusterPlacements, and if there is no connection, which the direct request reports.
func (s *Session) Ask(namespace string) *ask.Client {
	hub, err := s.Client()
	if namespace == "" || err != nil {
		return nil
	}
	agent := ask.New(hub, namespace)
	agent.Warn = func(err error) {
		terminal.New(s.ErrOut).Printf("Warning: going on with only what you may read yourself: %s.\n", err.Error())
	}
	shared, _ := s.agents.LoadOrStore(namespace, agent)
	return shared.(*ask.Client)
}
