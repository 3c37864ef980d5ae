package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/files"
	"github.com/nave-fleet/nave/pkg/cli/internal/forecast"
	"github.com/nave-fleet/nave/pkg/cli/internal/plan/dryrun"
	"github.com/nave-fleet/nave/pkg/cli/internal/reporting"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	planner "github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// addForecast fills in all that a forecast without a stall says, except the groups of clusters.
func (r *report) addForecast(f *forecast.Forecast, diffs []clusterDiff, change *files.Change) {
	r.Clusters, r.Blocked, r.Waiting = summarizeClusters(diffs, f.Schedule)
	r.Rollout = rolloutPlanOf(f, sets.New(slices.Concat(r.Clusters.Changed, r.Clusters.Gained)...))
	r.Confirmations = confirmationsOf(f)
	r.Stuck = stuckReason(f.Result)
	r.Unread = unreadCauses(diffs)
	r.Notes = append(r.Notes, f.Input.NotesOnOthers()...)
	if len(r.Unread) > 0 {
		r.Notes = append(r.Notes, "Where the objects are not shown, adding or dropping one counts as dropping them all. "+
			"So the hub may not brake where this does, and it may divide replicas differently.")
	}
	if !f.Input.CanReadRevisions() {
		r.Notes = append(r.Notes, "You may not read the hub's revisions, so this cannot compare sealed Secrets, and takes no rollback into account.")
	} else if len(f.Revisions) > 0 {
		r.Revision = revision.Number(f.Target.Name)
	}
	if awaited := f.Rollout.Confirmation; awaited != nil && awaited.Settings == nil && awaited.Stage == "" {
		r.Brake = &brake{awaited.Message, slices.Sorted(slices.Values(slices.Concat(awaited.Leaving, awaited.Shrinking)))}
	}
	if !f.Schedule.Satisfied {
		r.Warnings = append(r.Warnings, "it would lack clusters: "+f.Schedule.Message)
	}
	// The planner warns of an edit whose confirmation is not the first, which is listed already.
	r.addWarnings(change, slices.DeleteFunc(slices.Clone(f.Warnings), func(warning string) bool {
		return f.Rollout.EditedGates != nil && strings.HasPrefix(warning, f.Rollout.EditedGates.Message)
	}))
}

// confirmationsOf returns what would wait for a Confirm order besides the brake, whether at once or when the revision gets there.
func confirmationsOf(f *forecast.Forecast) (awaited []confirmation) {
	if edit := f.Rollout.EditedGates; edit != nil {
		awaited = append(awaited, confirmation{Message: edit.Message})
	}
	for i, empty := range f.Rollout.Stages {
		if stopsAtEmptyStage(f, i) {
			message := fmt.Sprintf("stage %s %s, so the revision would stop there", empty.Name, empty.WhyEmptyStops)
			awaited = append(awaited, confirmation{Message: message, Stage: empty.Name})
		}
	}
	return awaited
}

// stopsAtEmptyStage reports whether the stage at an index has no clusters although it should, and a revision has yet to pass it.
func stopsAtEmptyStage(f *forecast.Forecast, index int) bool {
	empty := f.Rollout.Stages[index]
	if empty.WhyEmptyStops == "" || empty.State == v1alpha1.StageAwaitingConfirmation {
		return empty.WhyEmptyStops != ""
	}
	coming := view.HistoryEntry(&f.Status, empty.Desired)
	isNeededLater := func(later v1alpha1.StageStatus) bool {
		return later.Clusters > 0 && cmp.Or(later.Desired, f.Status.Revision) == coming.Revision && view.RunningRevision(&later) != coming.Revision
	}
	return !slices.Contains(coming.Passed, empty.Name) && slices.ContainsFunc(f.Status.Stages[index+1:], isNeededLater)
}

// stuckReason returns why the rollout would not continue, or nil.
func stuckReason(result *planner.Result) *reporting.Problem {
	if deliversNothing(result.Wanted) && result.Rollout.Confirmation == nil {
		return &reporting.Problem{Reason: v1alpha1.ReasonNothingDelivered, Message: "no selected cluster gets any object"}
	}
	c := meta.FindStatusCondition(result.Status.Conditions, v1alpha1.ConditionStalled)
	if c != nil && (c.Reason == v1alpha1.ReasonHalted || c.Reason == v1alpha1.ReasonRolledBack) {
		return &reporting.Problem{Reason: c.Reason, Message: c.Message}
	}
	return nil
}

// deliversNothing reports whether there are clusters, and no object for any of them.
func deliversNothing(wanted map[string]works.Wanted) bool {
	for _, w := range wanted {
		if w.Blocked != nil || w.Objects > 0 {
			return false
		}
	}
	return len(wanted) > 0
}

// rolloutPlanOf describes how the selected clusters that would change are updated. It returns nil if there are none.
func rolloutPlanOf(f *forecast.Forecast, toUpdate sets.Set[string]) *rolloutPlan {
	if len(toUpdate) == 0 {
		return nil
	}
	inForce := cmp.Or(f.Status.Rollout.Settings, &f.Input.Placement.GetSpec().Rollout)
	p := &rolloutPlan{OnFailure: cmp.Or(inForce.OnFailure, v1alpha1.FailureHalt)}
	for i, from := range f.Rollout.Stages {
		if from.Name == v1alpha1.RestStage && len(from.Clusters) == 0 {
			continue
		}
		shown := stage{
			Name: from.Name, Clusters: from.Clusters, Updates: toUpdate.Intersection(sets.New(from.Clusters...)).Len(), AtOnce: from.Budget,
			Approval: !from.Approved && len(from.Clusters) > 0, Window: from.Window, Confirmation: stopsAtEmptyStage(f, i),
		}
		if from.Soak != nil && from.State != v1alpha1.StagePassed && len(from.Clusters) > 0 {
			shown.Soak = from.Soak.Duration.String()
		}
		if from.RunsChecks {
			for _, check := range from.Checks {
				shown.Checks = append(shown.Checks, check.Name)
			}
		}
		p.Stages = append(p.Stages, shown)
	}
	for _, step := range f.Rollout.Steps {
		if toUpdate.Has(step.Cluster) && step.Stamp.Revision == f.StateOf(step.Cluster).Desired {
			p.First = append(p.First, step.Cluster)
		}
	}
	slices.Sort(p.First)
	return p
}

// dryRunRequests returns a request for each cluster that would have an object written or deleted, and why some of those cannot be asked.
func dryRunRequests(f *forecast.Forecast, diffs []clusterDiff) (map[string]*dryrun.Request, []reporting.Cause, error) {
	requests := map[string]*dryrun.Request{}
	var notAsked reporting.Causes
	for _, diff := range diffs {
		if diff.change != changed && diff.change != gained {
			continue
		}
		if diff.unread.Objects > 0 {
			notAsked.Add(diff.cluster, reasonContentUnread, "it is not known which objects would change")
			continue
		}
		request, err := newDryRunRequest(f, diff)
		switch {
		case err != nil:
			return nil, nil, err
		case f.StateOf(diff.cluster).Reachable && request.Delivery.Agent.Nave && len(request.Dropped) > 0:
			requests[diff.cluster] = request
		case len(request.Delivery.Manifests) == 0:
		case !f.StateOf(diff.cluster).Reachable:
			notAsked.Add(diff.cluster, v1alpha1.ReasonUnreachable, planner.UnreachableMessage)
		case !request.Delivery.Agent.Nave:
			notAsked.Add(diff.cluster, v1alpha1.ReasonUnsupported, "Open Cluster Management's agent makes no dry runs")
		default:
			requests[diff.cluster] = request
		}
	}
	return requests, notAsked.List(), nil
}

func newDryRunRequest(f *forecast.Forecast, diff clusterDiff) (*dryrun.Request, error) {
	delivery, err := f.Delivery(diff.cluster, f.StateOf(diff.cluster).Desired)
	if err != nil {
		return nil, err
	}
	owner := f.Input.Owner()
	usesDefaultExecutor := owner.Namespace != "" && f.Terms.ExecutorOf(owner) == tenancy.DefaultExecutor(owner.Namespace)
	request := &dryrun.Request{Delivery: *delivery, ExecutorUnbound: usesDefaultExecutor && !f.Input.Tenant.Bound[diff.cluster].Healthy()}
	for _, byCluster := range f.Input.Dependencies.Works {
		request.HasUnreadyDependency = request.HasUnreadyDependency || !byCluster[diff.cluster].Healthy()
	}
	actions := make(map[source.ID]changes.Action, len(diff.objects))
	for _, object := range diff.objects {
		actions[object.ID] = object.Action
	}
	request.Kept = sets.New[source.ID]()
	for _, current := range f.CurrentManifests(diff.cluster) {
		if actions[current.ID] == changes.Delete {
			request.Dropped = append(request.Dropped, current)
		} else if actions[current.ID] == changes.Release && changes.HasPolicyToKeep(current) {
			request.Kept.Insert(current.ID)
		}
	}
	request.All = delivery.Manifests
	request.Delivery.Manifests = nil
	for _, manifest := range delivery.Manifests {
		if actions[manifest.ID] != "" {
			request.Delivery.Manifests = append(request.Delivery.Manifests, manifest)
		}
		if actions[manifest.ID] == changes.Create {
			request.Created = append(request.Created, manifest)
		}
	}
	return request, nil
}
