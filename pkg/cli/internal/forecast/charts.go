package forecast

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/question"
	"github.com/nave-fleet/nave/pkg/hub/charts"
	"github.com/nave-fleet/nave/pkg/hub/lookup"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// maxRounds ends a rendering that does not come to rest. A round renders one revision for each cluster, and few are in use.
const maxRounds = 50

// Asking lets a forecast ask members what charts look up, which writes Works for a moment.
type Asking struct {
	// Clusters, if any, are the only ones to ask.
	Clusters []string
	Timeout  time.Duration
}

// chartRenderer renders, in a child process, what the hub has not stored. What it makes, generated values too,
// is added to the input's State and never leaves this process.
type chartRenderer struct {
	hub *Hub
	// isLoaded is set once the hub's State has been read, and isHidden if the caller may not read it.
	isLoaded, isHidden bool

	mu sync.Mutex
	// doubtful holds the messages of failures that the hub need not have.
	doubtful sets.Set[string]
	// silent holds the clusters that were asked and have not answered, and refusal is why none may be asked.
	silent  sets.Set[string]
	refusal error
}

// CanReadCharts reports whether the caller may read what the hub has rendered and generated. It is known after Compute or Render.
func (in *Input) CanReadCharts() bool { return !in.charts.isHidden }

// loadCharts reads what the hub has rendered, once. A caller who may not read that starts with nothing.
func (in *Input) loadCharts(ctx context.Context) error {
	c := in.charts
	if c.isLoaded || c.hub == nil {
		return nil
	}
	c.isLoaded = true
	store := &charts.Store{Reader: c.hub.client, Namespace: c.hub.session.NaveNamespace, Owner: in.Owner()}
	state, err := store.Load(ctx)
	if c.isHidden = apierrors.IsForbidden(err); c.isHidden {
		return nil
	}
	in.Charts.State = state
	return err
}

// renderUntilDone calls missing, and renders what that returns, until it returns nothing.
func (in *Input) renderUntilDone(ctx context.Context, missing func() []*charts.Request) error {
	requests := missing()
	c := in.charts
	if len(requests) == 0 || c.hub == nil || in.RendersNothing {
		return nil
	}
	process := worker.NewProcess(worker.SelfCommand())
	defer process.Close()
	kinds := func() (*source.Kinds, error) { return c.hub.kinds, nil }
	assuming := &charts.Renderer{Process: doubtingProcess{process, c}, Kinds: kinds}
	asking := &charts.Renderer{Process: doubtingProcess{process, c}, Kinds: kinds}
	if in.Asking != nil {
		asking.Ask = c.askWithin(in.Asking.Timeout)
	}
	for range maxRounds {
		var asked, assumed []*charts.Request
		for _, request := range requests {
			if in.MayAsk(request.Cluster) {
				asked = append(asked, request)
			} else {
				assumed = append(assumed, request)
			}
		}
		in.Charts.State = asking.Render(ctx, assuming.Render(ctx, in.Charts.State, assumed), asked)
		if err := errors.Join(ctx.Err(), c.refusal); err != nil {
			return err
		}
		if requests = missing(); len(requests) == 0 {
			return nil
		}
	}
	return errors.New("the rendering of the charts does not come to an end")
}

// MayAsk reports whether a cluster's member is asked what a chart looks up. Whoever may not read the hub's answers may not ask.
func (in *Input) MayAsk(cluster string) bool {
	return in.Asking != nil && in.CanReadCharts() && (len(in.Asking.Clusters) == 0 || slices.Contains(in.Asking.Clusters, cluster))
}

// askWithin returns what asks members until a time has passed.
func (c *chartRenderer) askWithin(timeout time.Duration) charts.Ask {
	deadline := time.Now().Add(timeout)
	return func(ctx context.Context, target lookup.Target, q question.Question) (*question.Answer, error) {
		ctx, cancel := context.WithDeadline(ctx, deadline)
		defer cancel()
		answer, err := lookup.Ask(ctx, c.hub.client, target, q)
		c.mu.Lock()
		defer c.mu.Unlock()
		switch {
		case apierrors.IsForbidden(err):
			c.refusal = err
		case err != nil && ctx.Err() != nil:
			c.silent.Insert(target.Cluster)
		}
		return answer, err
	}
}

// doubtingProcess records the failures that are this machine's.
type doubtingProcess struct {
	*worker.Process
	renderer *chartRenderer
}

func (p doubtingProcess) Render(ctx context.Context, request worker.RenderRequest) (*worker.Rendering, error) {
	rendering, err := p.Process.Render(ctx, request)
	_, isLasting := errors.AsType[*worker.Error](err)
	if err != nil && !isLasting {
		p.renderer.mu.Lock()
		defer p.renderer.mu.Unlock()
		p.renderer.doubtful.Insert(err.Error())
	}
	return rendering, err
}

// IsUnknown reports whether what blocks a cluster only means that the forecast cannot tell what a chart comes to there.
func (in *Input) IsUnknown(cluster string, cause *works.Blocked) bool {
	if cause == nil || cause.Reason != v1alpha1.ReasonRenderFailed {
		return cause.IsRendering()
	}
	for message := range in.charts.doubtful {
		if strings.HasSuffix(cause.Message, message) {
			return true
		}
	}
	return in.IsSilent(cluster)
}

// IsSilent reports whether a member was asked what a chart looks up, and has not answered in time.
func (in *Input) IsSilent(cluster string) bool { return in.charts.silent.Has(cluster) }

// Rendered is a cluster's manifests, or why there are none.
type Rendered struct {
	Delivery *works.Delivery
	Err      error
}

// Render returns what some clusters get, as they are now, of a stored revision's content or of a part of that.
func (in *Input) Render(ctx context.Context, name string, content *render.Content, clusters []string) (byCluster map[string]Rendered, err error) {
	if in.revisions != nil {
		in.Revisions.History = in.revisions.History()
	}
	if len(content.Charts) > 0 {
		if err := in.loadCharts(ctx); err != nil {
			return nil, err
		}
	}
	byCluster = map[string]Rendered{}
	renderErr := in.renderUntilDone(ctx, func() []*charts.Request {
		var renderer *plan.Renderer
		if renderer, err = plan.NewRenderer(in.Snapshot, name, content); err != nil {
			return nil
		}
		for _, cluster := range clusters {
			delivery, err := renderer.Delivery(cluster)
			byCluster[cluster] = Rendered{delivery, err}
		}
		return renderer.RenderRequests()
	})
	return byCluster, errors.Join(err, renderErr)
}
