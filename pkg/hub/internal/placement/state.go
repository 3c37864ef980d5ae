package placement

import (
	"context"
	"errors"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/metrics"
	"github.com/nave-fleet/nave/pkg/hub/internal/watcher"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/summary"
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// readTimeout bounds one reading of a placement's sources.
const readTimeout = 2 * time.Minute

// state holds each step's last result, so that a pass repeats only the steps whose input
// has changed. All of it can be worked out again from the API server.
type state struct {
	uid  types.UID
	wake func(after time.Duration)

	sources  reading[*resolved]
	choices  reading[[]clusterv1beta1.PlacementDecision]
	decision decision
	// terms and binding are a tenant's.
	terms   tenancy.Terms
	binding *tenancy.Binding
	// started is when this hub first saw the placement.
	started   time.Time
	revisions *revision.Store
	// desired is by revision.
	desired map[string]rendered
	// memory is the rollout's, which the stored status may lag behind.
	memory rollout.Memory
	// answers holds what came of orders, until that has been written and the cache has caught up.
	answers map[types.UID]*answer
	pauses  rollout.Pauses

	// failures holds the last error of each cluster whose step has yet to succeed.
	failures map[string]*works.Blocked
	// unanswered are the Works whose last write may have happened, though it failed.
	unanswered []types.NamespacedName
	// done holds the clusters written to and not yet told in an event.
	done map[operation][]string
	// written is the placement as last written, until the cache has caught up.
	written       v1alpha1.Placement
	statusWritten time.Time
	// urgent is set while the status must be written without waiting for statusInterval to pass.
	urgent    bool
	stopwatch metrics.Stopwatch
}

type resolved struct {
	*source.Set
	content *render.Content
	digest  string
}

type decision struct {
	*schedule.Result
	key decisionKey
}

type decisionKey struct {
	generation     int64
	fleet, choices int
}

func (s *state) close() {
	s.sources.close()
	s.choices.close()
}

// reading is something read from the hub and followed by watches.
type reading[T any] struct {
	subscription *watcher.Subscription
	generation   int64
	// version counts the reads, and at is the time of the last.
	version int
	at      time.Time
	value   T
	err     error
}

func (r *reading[T]) close() {
	if r.subscription != nil {
		r.subscription.Close()
	}
	*r = reading[T]{version: r.version}
}

// refresh reads again if the spec or what was read has changed, or the server failed last time.
func (r *reading[T]) refresh(ctx context.Context, p *pass, depth watcher.Depth, read func(context.Context, source.Reader, *source.Kinds) (T, error)) *works.Blocked {
	if r.subscription == nil {
		r.subscription = p.watcher.Subscribe(depth, p.wake)
	}
	if r.generation != p.placement.GetGeneration() || transient(r.err) || r.subscription.Due() {
		r.generation, r.version, r.at = p.placement.GetGeneration(), r.version+1, time.Now()
		r.subscription.Refresh(func(reader source.Reader) {
			ctx, cancel := context.WithTimeout(ctx, readTimeout)
			defer cancel()
			var kinds *source.Kinds
			if kinds, r.err = p.watcher.Kinds(); r.err == nil {
				r.value, r.err = read(ctx, reader, kinds)
			}
		})
	}
	if r.err == nil {
		return nil
	}
	if transient(r.err) {
		p.retry = errors.Join(p.retry, r.err)
	}
	return &works.Blocked{Reason: source.ReasonOf(r.err), Message: r.err.Error()}
}

func transient(err error) bool {
	return err != nil && source.ReasonOf(err) == v1alpha1.ReasonSourceUnreadable
}

// resolve brings the placement's content up to date.
func (p *pass) resolve(ctx context.Context) *works.Blocked {
	stall := p.sources.refresh(ctx, p, watcher.Spec, func(ctx context.Context, reader source.Reader, kinds *source.Kinds) (*resolved, error) {
		set, err := source.Resolve(ctx, reader, kinds, p.placement)
		if err != nil {
			return nil, err
		}
		content := render.NewContent(set.Objects, p.placement.GetSpec())
		digest, err := revision.Digest(content)
		return &resolved{Set: set, content: content, digest: digest}, err
	})
	if stall != nil {
		return stall
	}
	return revision.CheckSources(p.sources.value.Set, p.existing)
}

// decide brings the choice of clusters up to date.
func (p *pass) decide(ctx context.Context) *works.Blocked {
	spec := p.placement.GetSpec()
	if spec.Clusters.DecisionsFrom == nil {
		p.choices.close()
	} else if stall := p.choices.refresh(ctx, p, watcher.SpecAndStatus, p.readDecisions); stall != nil {
		return stall
	}
	key := decisionKey{generation: p.placement.GetGeneration(), fleet: p.clusters.Version, choices: p.choices.version}
	if usesCEL(spec) {
		key.fleet = p.clusters.Resources
	}
	if p.decision.Result == nil || p.decision.key != key || !p.decision.stands(p.existing) {
		result, err := schedule.Decide(schedule.Input{
			Placement: p.owner.String(), Spec: spec.Clusters, Clusters: p.clusters.Clusters,
			Decisions: p.choices.value, Placed: works.Placed(p.existing), Granted: p.terms.Granted, Now: time.Now(),
		})
		if p.decision = (decision{Result: result, key: key}); err != nil {
			return &works.Blocked{Reason: v1alpha1.ReasonInvalidSpec, Message: err.Error()}
		}
		// Only explain needs these, and they would be kept for every placement and cluster.
		result.Verdicts = nil
	}
	if at := p.decision.RecheckAt; !at.IsZero() {
		p.wake(time.Until(at))
	}
	return nil
}

// stands reports whether a decision holds whatever the Works' health: it has not expired,
// and no cluster but the chosen has or had Works.
func (d decision) stands(existing map[string]works.Parts) bool {
	if !d.RecheckAt.IsZero() && !time.Now().Before(d.RecheckAt) || len(d.Keep)+len(d.Remove)+len(d.Release) > 0 {
		return false
	}
	held := 0
	for _, cluster := range d.Chosen {
		if existing[cluster.Name] != nil {
			held++
		}
	}
	return held == len(existing)
}

func (p *pass) readDecisions(ctx context.Context, reader source.Reader, kinds *source.Kinds) ([]clusterv1beta1.PlacementDecision, error) {
	return source.Decisions(ctx, reader, kinds, p.placement.GetSpec().Clusters.DecisionsFrom)
}

func (p *pass) warnings() []string {
	current, sources := p.revisions.History().Current(), p.sources.value
	return slices.Concat(summary.Cautions(p.placement.GetSpec(), sources.content, current), p.decision.Warnings, p.desired[current.Name].Warnings, sources.Warnings)
}
