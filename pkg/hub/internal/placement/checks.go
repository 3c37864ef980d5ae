package placement

import (
	"context"
	"errors"
	"slices"

	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	ctrlsource "sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/integration"
	"github.com/nave-fleet/nave/pkg/hub/internal/checkrunner"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// checkRunner returns a placement's runner. One without checks has one too, which removes what earlier checks have left on members.
func (r *reconciler) checkRunner(state *state, owner works.Owner) *checkrunner.Runner {
	if state.checks == nil {
		state.checks = r.checkRunners.NewRunner(checkrunner.Placement{
			Owner: owner,
			Store: &checkrunner.SecretStore{Reader: r.live, Writer: r.client, Namespace: r.namespace, Owner: owner},
			Wake:  func() { r.tracker.checksChanged(owner) },
		})
	}
	return state.checks
}

// gatherChecks returns what a placement's checks have come to, and what they may call. It needs the snapshot's Policy, Memory and Now.
func (r *reconciler) gatherChecks(ctx context.Context, state *state, s *plan.Snapshot) plan.Checks {
	names := s.IntegrationNames()
	// Following comes before reading, so that no change falls between the two.
	r.tracker.followIntegrations(s.Owner(), names)
	if !s.HasChecks() {
		return plan.Checks{}
	}
	results, err := r.checkRunner(state, s.Owner()).Results(ctx, s.Now)
	if err != nil {
		return plan.Checks{Failure: revisionUnavailable(err)}
	}
	gathered := plan.Checks{Results: results, Integrations: map[string]*v1alpha1.IntegrationSpec{}}
	for _, name := range names {
		found, err := r.integrations.Get(ctx, name)
		if _, isMissing := errors.AsType[*integration.NotFoundError](err); isMissing {
			continue
		}
		if err != nil {
			return plan.Checks{Failure: unreadable(err)}
		}
		gathered.Integrations[name] = &found.Spec
	}
	return gathered
}

// stopChecks returns once nothing more is asked or written for the placement's checks.
func (s *state) stopChecks() {
	if s.checks != nil {
		s.checks.Close()
		s.checks = nil
	}
}

// integrationSource wakes the placements whose checks name an Integration that has come, gone or been edited.
func (r *reconciler) integrationSource(informers cache.Cache) ctrlsource.Source {
	wakeCallers := func(_ context.Context, changed client.Object) []reconcile.Request {
		r.tracker.wakeCallersOf(changed.GetName())
		return nil
	}
	return r.onceServed(v1alpha1.KindIntegration,
		ctrlsource.Kind[client.Object](informers, &v1alpha1.Integration{}, handler.EnqueueRequestsFromMapFunc(wakeCallers), predicate.Funcs{UpdateFunc: isEditedByOthers}))
}

func (t *tracker) followIntegrations(owner works.Owner, names []string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.placements[owner].integrations = names
}

func (t *tracker) wakeCallersOf(name string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for owner, entry := range t.placements {
		if slices.Contains(entry.integrations, name) {
			t.wakeSoon(owner, 0)
		}
	}
}

// checksChanged wakes a placement no more often than the statuses of its Works do.
func (t *tracker) checksChanged(owner works.Owner) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if entry := t.placements[owner]; entry != nil {
		t.wakeSoon(owner, entry.minInterval())
	}
}
