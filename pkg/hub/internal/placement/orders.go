package placement

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/events"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/internal/orders"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// pauseRecheck is for how long a rollout goes on by the cache's pauses alone.
const pauseRecheck = time.Second

// orderTracker reads and answers one placement's orders, and makes up for the lag of their cache.
type orderTracker struct {
	client    client.Client
	live      client.Reader
	recorder  events.EventRecorder
	namespace string
	owner     works.Owner
	wake      func(after time.Duration)

	// answers are kept, oldest first, until they are written and the cache shows them.
	answers []*answer
	pauses  rollout.Pauses
	// hasUnreportedChange is set from a new answer or a change of the pauses until the placement's status shows it.
	hasUnreportedChange bool
	// verifiedFor and verifiedAt say for which inputs, and when, the API server last had just those pauses.
	verifiedFor userInputs
	verifiedAt  time.Time
}

type answer struct {
	order  v1alpha1.PlacementOrder
	isSent bool
}

// userInputs identifies all that a user can change to make Works change.
type userInputs struct {
	generation int64
	revision   string
	schedule   *schedule.Result
}

// list returns the placement's orders from the cache, with the answers that it does not show yet.
func (t *orderTracker) list(ctx context.Context) ([]v1alpha1.PlacementOrder, error) {
	listed, err := orders.For(ctx, t.client, t.namespace, t.owner)
	if err != nil {
		return nil, err
	}
	t.answers = slices.DeleteFunc(t.answers, func(known *answer) bool {
		i := slices.IndexFunc(listed, func(order v1alpha1.PlacementOrder) bool { return order.UID == known.order.UID })
		if i < 0 || listed[i].Status.State != "" {
			return true
		}
		listed[i].Status = known.order.Status
		known.order = listed[i]
		return false
	})
	if pauses := rollout.PausesIn(listed); !maps.Equal(pauses, t.pauses) {
		t.pauses = pauses
		t.hasUnreportedChange = true
	}
	return listed, nil
}

func (t *orderTracker) remember(answered []v1alpha1.PlacementOrder) {
	for _, order := range answered {
		t.answers = append(t.answers, &answer{order: order})
		t.hasUnreportedChange = true
	}
}

// sendAnswers writes the status of the answered orders. Call it after writing the placement's status,
// so that whoever waits for an order and then reads the placement sees the effect.
func (t *orderTracker) sendAnswers(ctx context.Context, placement v1alpha1.Placement) (failures error) {
	t.hasUnreportedChange = false
	for _, next := range t.answers {
		if next.isSent {
			continue
		}
		order := &next.order
		if err := orders.Answer(ctx, t.client, order); isStale(err) {
			t.wake(cacheLag)
			continue
		} else if err != nil {
			failures = errors.Join(failures, err)
			continue
		}
		next.isSent = true
		eventType := corev1.EventTypeNormal
		if order.Status.State == v1alpha1.OrderRejected {
			eventType = corev1.EventTypeWarning
		}
		t.recorder.Eventf(placement, order, eventType, "Order"+string(order.Status.State), string(order.Spec.Action),
			"%s", words.Clip(fmt.Sprintf("%s order %s: %s", order.Spec.Action, order.Name, order.Status.Message), maxNote))
	}
	return failures
}

// withoutPaused returns a result's steps without those that a pause forbids which the cache has yet to show. It asks
// the API server whenever a user's input has changed, so a pause holds against every change that was made after it.
func (t *orderTracker) withoutPaused(ctx context.Context, snapshot *plan.Snapshot, result *plan.Result) ([]rollout.Step, error) {
	inputs := userInputs{generation: snapshot.Placement.GetGeneration(), revision: result.Target.Name, schedule: result.Schedule}
	askedAt := time.Now()
	isVerified := inputs == t.verifiedFor && askedAt.Sub(t.verifiedAt) < pauseRecheck
	if len(result.Steps) == 0 || isVerified {
		return result.Steps, nil
	}
	listed, err := orders.For(ctx, t.live, t.namespace, t.owner)
	if err != nil {
		return nil, err
	}
	pauses := rollout.PausesIn(listed)
	if maps.Equal(pauses, t.pauses) {
		t.verifiedFor = inputs
		t.verifiedAt = askedAt
		return result.Steps, nil
	}
	// The cache will never show an order that is deleted before its watch is back.
	t.wake(pauseRecheck)
	return slices.DeleteFunc(slices.Clone(result.Steps), func(step rollout.Step) bool {
		return pauses.On(step.Cluster) != nil && step.Action != rollout.Release
	}), nil
}
