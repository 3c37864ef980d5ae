package plan

import (
	"cmp"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/charts"
	"github.com/nave-fleet/nave/pkg/hub/checks"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Result is what to do about a placement now, and why.
type Result struct {
	// Records come first: the rest of the result is valid only once they are written.
	Records
	// Steps are the changes to make to Works. Delivery returns the manifests for a Write, and
	// Retained has the lists for a Retain, by cluster and Work.
	Steps    []rollout.Step
	Retained map[string]map[string][]v1alpha1.RetainedObject
	// RemoveFinalizer lets a deleted placement go, after DeleteRevisions if that is set.
	RemoveFinalizer, DeleteRevisions bool
	// PeerQuery, if set, asks what other placements need. Answer it in Snapshot.Peers and compute again.
	PeerQuery *PeerQuery
	// RenderRequests are the charts that clusters wait for. Give them to a charts.Renderer, and its State to a later Snapshot.
	// ChartUsage is what that must keep, and is nil if that is not known.
	RenderRequests []*charts.Request
	ChartUsage     *charts.Usage
	// Checks is for the runner of the checks, once the Status is written. It is nil if what must run is not known.
	Checks *checks.Plan
	// Memory is for the next Snapshot, which is due at RecheckAt if nothing else changes before. That is zero for never.
	Memory    Memory
	RecheckAt time.Time

	// Clusters has the state of each cluster that is selected or has Works, sorted by name, and
	// Status is their sum. Both are from before the Steps.
	Clusters []ClusterState
	Status   v1alpha1.PlacementStatus

	// Stall is what the placement needs help with, if anything. If Rollout is set too, it stops only new revisions, or all but a rollback.
	Stall *works.Blocked
	// EditDeferred is set while the revision of an edit waits for the edits of the dependencies, or for a source to be fetched.
	EditDeferred bool
	// Schedule is nil if no clusters could be selected. It has Verdicts only if the snapshot had no Cache.
	Schedule *schedule.Result
	// Rollout is nil while no revision can be rolled out. Target, Wanted and Terms are then empty.
	Rollout *rollout.Plan
	// Target is the newest revision. Wanted is what each selected cluster should have of the one that its stage ends on.
	Target revision.Revision
	Wanted map[string]works.Wanted
	// Terms are a tenant's.
	Terms tenancy.Terms
	// Waiting says why a cluster's Works are not changed, for causes of its own.
	Waiting  map[string]*works.Blocked
	Warnings []string

	renderer *renderer
}

// Records are what a pass adds to the hub before it changes any Work.
type Records struct {
	// Revisions are to be stored, in this order.
	Revisions []NewRevision
	// Abandoned are the Works to delete without waiting for their agent.
	Abandoned []Abandonment
	// Retries are the Works whose members are to try again what has failed.
	Retries []Retry
	// Answers are orders with their new status, to be written once the placement's status shows their effect.
	Answers []v1alpha1.PlacementOrder
}

// NewRevision is a revision with its content.
type NewRevision struct {
	revision.Revision
	Content *render.Content
}

// Abandonment is the effect of an Abandon order.
type Abandonment struct {
	Order   types.UID
	Cluster string
	Works   works.Parts
}

// Retry is the effect of a Retry order.
type Retry struct {
	Order types.UID
	Works works.Parts
}

// StateOf returns the state of a cluster that is selected or has Works, and nil for any other.
func (r *Result) StateOf(cluster string) *ClusterState {
	i, found := slices.BinarySearchFunc(r.Clusters, cluster, func(c ClusterState, name string) int { return cmp.Compare(c.Cluster, name) })
	if !found {
		return nil
	}
	return &r.Clusters[i]
}

// Delivery returns a selected cluster's manifests at the target, or at a revision that is in use.
// It needs a Rollout, and is not safe for concurrent use.
func (r *Result) Delivery(cluster, revision string) (*works.Delivery, error) {
	return r.renderer.delivery(cluster, revision)
}

// OwnBytes returns how much memory the Delivery for a step holds that no other does, or 0 if that is little. It renders nothing.
func (r *Result) OwnBytes(step rollout.Step) int {
	if step.Action != rollout.Write || r.renderer == nil {
		return 0
	}
	if state := r.renderer.rendered[step.Stamp.Revision].State; state != nil {
		return state.OwnBytes(step.Cluster)
	}
	return 0
}
