package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

// namespace holds the delivered objects. It is made beforehand, and never deleted.
const namespace = "shop"

// A run is a fleet, its model and its checker.
type run struct {
	options
	hub      *fleet.Cluster
	clusters []*fleet.Cluster // The members.
	agents   []*agent
	proxies  []*proxy

	history *history
	checker *checker
	model   *model
	// operators are a cluster's and a tenant's.
	operators []*operator
	// turns counts the scenarios that have begun, and pipelineTurns the pipelines.
	turns, pipelineTurns atomic.Uint64

	cancel     context.CancelFunc
	background sync.WaitGroup
}

// start returns a fleet that has converged on its first placements.
func start(ctx context.Context, o options) (_ *run, err error) {
	r := &run{options: o, history: &history{}, clusters: make([]*fleet.Cluster, o.members)}
	r.checker = newChecker(r.history)
	ctx, r.cancel = context.WithCancel(ctx)
	defer func() {
		if err != nil {
			r.stop()
		}
	}()
	if err := r.startClusters(ctx); err != nil {
		return nil, err
	}
	if err := r.addStandIns(ctx); err != nil {
		return nil, err
	}
	if err := r.startAgents(ctx); err != nil {
		return nil, err
	}
	r.observe(ctx)
	r.model = &model{
		random: rand.New(rand.NewPCG(o.seed, 1)), hub: r.hub, members: r.clusters, checker: r.checker, history: r.history,
		labels: map[string]map[string]string{},
	}
	for i, tenant := range []bool{false, true} {
		r.operators = append(r.operators, &operator{model: r.model, random: rand.New(rand.NewPCG(o.seed, uint64(3+i))), tenant: tenant, exposure: 4 * o.editEvery})
	}
	if err := r.model.populate(ctx, o.bulky && o.churn == 0); err != nil {
		return nil, err
	}
	return r, r.converge(ctx)
}

func (r *run) startClusters(ctx context.Context) error {
	var group errgroup.Group
	launch := func(into **fleet.Cluster, options fleet.ClusterOptions) {
		group.Go(func() (err error) {
			if *into, err = fleet.StartCluster(ctx, options); err != nil {
				return err
			}
			return (*into).Client.Create(ctx, build.Namespace(namespace).Obj())
		})
	}
	launch(&r.hub, fleet.ClusterOptions{Name: fleet.HubName, HubCRDs: true})
	for i := range r.clusters {
		launch(&r.clusters[i], fleet.ClusterOptions{Name: fmt.Sprintf("member-%d", i+1), MemberCRDs: true})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	for _, member := range r.clusters {
		if err := r.hub.Client.Create(ctx, build.Cluster(member.Name).Accepted().Obj()); err != nil {
			return err
		}
		if err := installDatabaseCRD(ctx, member); err != nil {
			return err
		}
		// No controller is there to aggregate the rules of the executors' role.
		rules := `{"rules": [{"apiGroups": ["", "apps"], "resources": ["configmaps", "secrets", "deployments"], "verbs": ["*"]}]}`
		role := &rbacv1.ClusterRole{ObjectMeta: metav1.ObjectMeta{Name: "edit"}}
		if err := member.Client.Patch(ctx, role, client.RawPatch(types.MergePatchType, []byte(rules))); err != nil {
			return err
		}
	}
	return nil
}

func (r *run) stop() {
	r.cancel()
	r.background.Wait()
	for _, c := range append([]*fleet.Cluster{r.hub}, r.clusters...) {
		if c != nil {
			c.Stop()
		}
	}
	for _, p := range r.proxies {
		p.server.Close()
	}
}

// round runs edits, with the operators, the scenarios, a pipeline and the injector beside them. Then the
// faults end, the operators finish their steps, the scenarios finish, and the fleet must converge.
func (r *run) round(ctx context.Context, in *injector, edits func() error) error {
	active, end := context.WithCancel(ctx)
	operating, abort := context.WithCancelCause(ctx)
	defer abort(nil)
	var operators sync.WaitGroup
	repeat := func(kind string, act func(context.Context) error) {
		operators.Go(func() {
			for active.Err() == nil && r.checker.violations() == nil {
				if err := act(operating); err != nil && !errors.Is(context.Cause(operating), context.Canceled) {
					r.checker.fail(kind, "%v", err)
				}
			}
		})
	}
	for _, o := range r.operators {
		repeat("gated placement", o.step)
	}
	for range r.scenarios {
		repeat("scenario", r.playNext)
	}
	if r.scenarios > 0 {
		repeat("pipeline", r.playPipeline)
	}
	in.underWay.Go(func() {
		for sleep(active, r.faultEvery) {
			in.inject(ctx)
		}
	})
	err := edits()
	if end(); err != nil {
		abort(nil)
	}
	in.underWay.Wait()
	for _, p := range r.proxies {
		p.clearFaults()
	}
	defer time.AfterFunc(r.timeout, func() { abort(fmt.Errorf("not done %s after the last fault", r.timeout)) }).Stop()
	if operators.Wait(); err != nil {
		return err
	}
	return r.converge(ctx)
}

// editUntil makes edits until done says so, or the checker has found something.
func (r *run) editUntil(ctx context.Context, done func() bool) error {
	for !done() && r.checker.violations() == nil && sleep(ctx, r.editEvery) {
		if err := r.model.withLock(ctx, r.model.edit); err != nil {
			return err
		}
	}
	return errors.Join(ctx.Err(), r.checker.violations())
}

// converge waits until audits have found nothing and no agent has written for a while, so that
// the fleet is at rest and not passing through the right state.
func (r *run) converge(ctx context.Context) error {
	const rest = 3 * time.Second
	began := time.Now()
	lastFinding := began
	for sleep(ctx, time.Second) {
		if err := r.checker.violations(); err != nil {
			return err
		}
		switch findings := errors.Join(r.audit(ctx), r.checkNoWrites()); {
		case findings != nil && time.Since(began) > r.timeout:
			return fmt.Errorf("not converged after %s:\n%w", r.timeout, findings)
		case findings != nil:
			lastFinding = time.Now()
		case time.Since(lastFinding) >= rest:
			r.checker.checkPieceDeletions()
			r.checker.resetAllowances()
			took := lastFinding.Sub(began).Round(time.Second)
			r.history.add(seen, "convergence", "after %s", took)
			fmt.Printf("Converged in %s, after %d edits and %d faults\n", took, r.history.count(edit), r.history.count(fault))
			return errors.Join(r.checker.violations(), r.checkLogs())
		}
	}
	return ctx.Err()
}

// checkNoWrites returns an error if an agent has written since the last call.
func (r *run) checkNoWrites() (err error) {
	for _, p := range r.proxies {
		if request := p.lastWrite.Swap(nil); request != nil {
			err = errors.Join(err, fmt.Errorf("not at rest: %s: %s", p.name, *request))
		}
	}
	return err
}

// removeAll deletes every placement, after which nothing may be left.
func (r *run) removeAll(ctx context.Context) error {
	for len(r.model.placements) > 0 {
		if err := r.model.remove(ctx, r.model.placements[0]); err != nil {
			return err
		}
	}
	return r.converge(ctx)
}

// sleep waits, and reports whether the context is still live.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return ctx.Err() == nil
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

// A choice is an action, and how often it is taken relative to others.
type choice struct {
	// kind is what it enters in the history, if it is a fault.
	kind   string
	weight int
	take   func(context.Context) error
}

func choose(ctx context.Context, random *rand.Rand, choices []choice) error {
	total := 0
	for _, c := range choices {
		total += c.weight
	}
	if total == 0 {
		return nil
	}
	draw := random.IntN(total)
	for draw >= choices[0].weight {
		draw -= choices[0].weight
		choices = choices[1:]
	}
	return choices[0].take(ctx)
}
