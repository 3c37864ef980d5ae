package placement

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/resourceversion"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/desired"
	"github.com/nave-fleet/nave/pkg/hub/internal/clusters"
	"github.com/nave-fleet/nave/pkg/hub/internal/metrics"
	"github.com/nave-fleet/nave/pkg/hub/internal/workwriter"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// pass is one reconciliation of one placement.
type pass struct {
	*reconciler
	*state
	placement v1alpha1.Placement
	owner     works.Owner
	clusters  *clusters.Snapshot
	existing  map[string]works.Parts
	orders    []v1alpha1.PlacementOrder
	// builders are by revision.
	builders map[string]*desired.Builder
	// retained holds what each Retain step is to write, by cluster and Work.
	retained map[string]map[string][]v1alpha1.RetainedObject
	// unread is true if the revision of an edit waits for the dependencies' edits.
	unread bool
	// retry is an error that may pass by itself. The pass goes on as far as it can.
	retry error
}

// state holds each step's last result, so that a pass repeats only the steps whose input
// has changed. All of it can be worked out again from the API server.
type state struct {
	uid  types.UID
	wake func(after time.Duration)

	sources  reading[*resolved]
	choices  reading[decisions]
	decision decision
	// definition follows the placement's CRD while Protect holds a deletion.
	definition reading[struct{}]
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
	// pausesFor and pausesAt say on which occasion, and when, the API server last had just those pauses.
	pausesFor occasion
	pausesAt  time.Time

	// droppingSince is since when steps have been due that take objects off a cluster, and editedAt
	// when the edit was first seen whose revision waits for the dependencies' edits.
	droppingSince, editedAt time.Time

	// failures holds the last error of each cluster whose step has yet to succeed.
	failures map[string]*works.Blocked
	// unanswered are the Works whose last write may have happened, though it failed.
	unanswered []types.NamespacedName
	// done holds the clusters written to and not yet told in an event.
	done map[workwriter.Operation][]string
	// written is the placement as last written, until the cache has caught up.
	written       v1alpha1.Placement
	statusWritten time.Time
	// urgent is set while the status must be written without waiting for statusInterval to pass.
	urgent    bool
	stopwatch metrics.Stopwatch
}

func (s *state) close() {
	s.sources.close()
	s.choices.close()
	s.definition.close()
}

// begin joins the placement's state with the fleet and its Works as they are now.
func (r *reconciler) begin(ctx context.Context, owner works.Owner, placement v1alpha1.Placement) (_ *pass, err error) {
	s := r.tracker.begin(owner, placement, func() *state {
		return &state{
			uid: placement.GetUID(), wake: func(after time.Duration) { r.tracker.wake(owner, after) }, started: time.Now(),
			revisions: &revision.Store{Reader: r.live, Writer: r.client, Namespace: r.namespace, Owner: owner},
			desired:   map[string]rendered{}, memory: rollout.MemoryIn(placement.GetStatus().DeepCopy()),
		}
	})
	if s.written != nil {
		order, err := resourceversion.CompareResourceVersion(s.written.GetResourceVersion(), placement.GetResourceVersion())
		if err == nil && order > 0 {
			placement = clone(s.written)
		} else {
			s.written = nil
		}
	}
	if err := r.writer.Recover(ctx, s.unanswered); err != nil {
		return nil, err
	}
	s.unanswered = nil
	if owner.Namespace != "" && s.binding == nil {
		if s.binding, err = tenancy.NewBinding(owner); err != nil {
			return nil, err
		}
	}
	return &pass{
		reconciler: r, state: s, placement: placement, owner: owner,
		clusters: r.fleet.Snapshot(), existing: r.store.Of(owner), builders: map[string]*desired.Builder{},
	}, nil
}
