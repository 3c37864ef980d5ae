package checkrunner

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/integration"
	"github.com/nave-fleet/nave/internal/probe"
	"github.com/nave-fleet/nave/pkg/hub/checks"
)

// Pool is what the placements' runners share.
type Pool struct {
	integrations integration.Directory
	members      Members
	// send makes a request's call from the hub.
	send func(context.Context, *checks.Request) reply
	// ctx outlasts the passes that start runs, and ends with Start.
	ctx  context.Context
	stop context.CancelFunc

	mu sync.Mutex
	// services are by the Integration's name.
	services map[string]*service
}

// NewPool returns a pool that runs nothing yet. Without members, what they would run waits.
func NewPool(integrations integration.Directory, members Members) *Pool {
	p := &Pool{integrations: integrations, members: members, services: map[string]*service{}}
	p.send = p.callIntegration
	p.ctx, p.stop = context.WithCancel(context.Background())
	return p
}

// Start ends all runs when ctx ends.
func (p *Pool) Start(ctx context.Context) error {
	<-ctx.Done()
	p.stop()
	return nil
}

func (p *Pool) service(name string) *service {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.services[name] == nil {
		p.services[name] = newService(p.ctx)
	}
	return p.services[name]
}

// reply is what came of a call.
type reply struct {
	// attempt has ignored the bounds, if there is a sample.
	attempt probe.Attempt
	// sample is set for a query that was sent.
	sample *probe.Sample
}

func (r reply) attemptOf(request *checks.Request) probe.Attempt {
	if r.sample == nil {
		return r.attempt
	}
	return r.sample.Judge(request.Min, request.Max)
}

// callIntegration reads the Integration and its Secret for each call, so that an edit applies to the next.
func (p *Pool) callIntegration(ctx context.Context, request *checks.Request) (result reply) {
	called, err := p.integrationOf(ctx, request)
	if err != nil {
		return reply{attempt: unavailable(err)}
	}
	client, err := p.integrations.Client(ctx, called)
	if err != nil {
		return reply{attempt: unavailable(err)}
	}
	if request.Type == v1alpha1.CheckPrometheus {
		result.sample = new(probe.Query(ctx, client, request.Query))
		result.attempt = result.sample.Judge("", "")
	} else {
		result.attempt = probe.Webhook(ctx, client, subjectOf(request))
	}
	if ctx.Err() == nil {
		p.integrations.Report(called, result.attempt.ServiceError())
	}
	return result
}

// integrationOf returns the Integration that a request names, unless that has changed since the planner allowed its use.
// The planner's next pass then says how, as far as a tenant may know.
func (p *Pool) integrationOf(ctx context.Context, request *checks.Request) (*v1alpha1.Integration, error) {
	found, err := p.integrations.Get(ctx, request.Integration)
	if _, isMissing := errors.AsType[*integration.NotFoundError](err); err != nil && !isMissing {
		return nil, err
	}
	isUsable := err == nil && integration.CheckUse(found, request.Owner.Namespace, v1alpha1.IntegrationType(request.Type)) == nil
	if !isUsable || (found.Spec.CallFrom == v1alpha1.CallFromMember) != request.OnMember {
		return nil, fmt.Errorf("the Integration %s has just changed", request.Integration)
	}
	return found, nil
}

func unavailable(err error) probe.Attempt {
	return probe.Attempt{Outcome: probe.Unavailable, Message: err.Error()}
}

func subjectOf(request *checks.Request) probe.Subject {
	return probe.Subject{
		Placement: request.Owner.Name, Namespace: request.Owner.Namespace, Revision: request.Revision, Version: request.Version,
		Stage: request.Stage, Cluster: request.Cluster, Check: request.Check,
	}
}
