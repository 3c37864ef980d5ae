package plan

import (
	"cmp"
	"context"
	"encoding/binary"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/forecast"
	"github.com/nave-fleet/nave/pkg/cli/internal/reporting"
	"github.com/nave-fleet/nave/pkg/hub/charts"
	planner "github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// clusterDiff is what a change would do to one cluster.
type clusterDiff struct {
	cluster string
	// change is empty if the cluster's objects would stay as they are.
	change changeType
	// why is the scheduler's reason for a lost cluster.
	why     string
	objects []*changes.Object
	// isUpToDate is set if the cluster is selected and already has the content.
	isUpToDate bool
	// blocked is why the cluster cannot take the change, and waiting why it cannot yet.
	blocked, waiting *works.Blocked
	// unknown is why the plan cannot tell what a chart comes to on the cluster.
	unknown *works.Blocked
	// unread is set if the cluster changes, and some of what it has cannot be read. objects is then empty.
	unread works.Unread
}

// diffClusters compares what each cluster has with what it would get. The result is sorted by cluster.
// installed has, by cluster, the releases that a dry run has found there.
func diffClusters(ctx context.Context, f *forecast.Forecast, includeManifests bool, installed map[string]sets.Set[string]) ([]clusterDiff, error) {
	comparer := &changes.Comparer{ApplyPolicies: true, IncludeManifests: includeManifests}
	var diffs []clusterDiff
	for _, verdict := range f.Schedule.Verdicts {
		var diff clusterDiff
		var err error
		switch verdict.Outcome {
		case schedule.NotChosen:
			continue
		case schedule.Keep:
			diff.waiting = &works.Blocked{Reason: string(verdict.Reason), Message: "it keeps what it has: " + verdict.Message}
		case schedule.Chosen:
			diff, err = diffSelected(f, comparer, f.StateOf(verdict.Cluster), installed[verdict.Cluster])
		case schedule.Remove, schedule.Release:
			diff, err = diffRemoved(f, comparer, verdict)
		}
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return nil, err
		}
		diff.cluster = verdict.Cluster
		diffs = append(diffs, diff)
	}
	return diffs, nil
}

// rolloutWaits are the reasons that a plan reports once for the whole rollout, or not at all.
var rolloutWaits = []string{
	planner.ReasonDue, planner.ReasonAwaitingSlot, v1alpha1.ReasonWaiting, v1alpha1.ReasonAwaitingConfirmation, v1alpha1.ReasonHalted,
}

func diffSelected(f *forecast.Forecast, comparer *changes.Comparer, state *planner.ClusterState, installed sets.Set[string]) (diff clusterDiff, err error) {
	name := state.Cluster
	switch {
	case state.Updated, state.Awaits == nil, state.Awaits.Reason == v1alpha1.ReasonAheadOfStage:
		// The last two have Works that will not be rewritten: a hold delays them, or they are newer than the stage's.
		return clusterDiff{isUpToDate: true}, nil
	case f.Input.IsUnknown(name, f.Wanted[name].Blocked):
		// The hub keeps a cluster's answers for a revision, whether or not the caller may read them.
		if !f.Input.CanReadCharts() && len(state.Works) > 0 && state.Works.IsAtRevision(state.Desired) {
			return clusterDiff{isUpToDate: true}, nil
		}
		return clusterDiff{unknown: f.Wanted[name].Blocked}, nil
	case f.Wanted[name].Blocked != nil:
		return clusterDiff{blocked: f.Wanted[name].Blocked}, nil
	case state.Awaits.Reason == v1alpha1.ReasonRenderFailed:
		return clusterDiff{blocked: state.Awaits}, nil
	}
	delivery, err := f.Delivery(name, state.Desired)
	if err != nil {
		return diff, err
	}
	if diff.unread = f.Input.Unread[name]; diff.unread.Objects == 0 {
		diff.objects, err = comparer.CompareAsReported(f.CurrentManifests(name), changes.FromDelivery(delivery), memberFor(f, delivery), reportedBy(f, name, installed))
	}
	switch {
	case err != nil:
		return diff, err
	case state.Works.IsDeleted():
		diff.change = gained
	case len(diff.objects) > 0, diff.unread.Objects > 0:
		diff.change = changed
	default:
		// The Works would be rewritten with the same objects, as for a new sealing key.
		return clusterDiff{isUpToDate: true}, nil
	}
	if state.AwaitedStage == "" && !slices.Contains(rolloutWaits, state.Awaits.Reason) {
		diff.waiting = state.Awaits
	}
	return diff, nil
}

// memberFor describes a cluster that is to get a delivery.
func memberFor(f *forecast.Forecast, delivery *works.Delivery) changes.Member {
	member, parts := changes.MemberOf(delivery.Agent, false), f.Input.Works[delivery.Cluster]
	member.IsRollback = delivery.Rollback && !parts.IsAtRevision(f.StateOf(delivery.Cluster).Desired)
	return member
}

// reportedBy returns what a cluster has said in its Works, and of the installed releases in a dry run.
func reportedBy(f *forecast.Forecast, cluster string, installed sets.Set[string]) changes.Reported {
	reported, parts := changes.Reported{Adopted: f.Input.Adopted[cluster], IsInstalled: map[string]bool{}}, f.Input.Works[cluster]
	// Until an install has been applied, each change is that install again.
	for _, release := range charts.UnfinishedInstalls(parts) {
		reported.IsInstalled[release] = false
	}
	if !parts.Report().Applied && parts[0].Delivered == parts[0].Written {
		reported.IsInstalled[""] = false
	}
	for release := range installed {
		reported.IsInstalled[release] = true
	}
	return reported
}

func diffRemoved(f *forecast.Forecast, comparer *changes.Comparer, verdict schedule.Verdict) (diff clusterDiff, err error) {
	name := verdict.Cluster
	diff = clusterDiff{change: lost, why: verdict.Message, waiting: f.Waiting[name]}
	if diff.waiting == nil && !f.StateOf(name).Reachable {
		diff.waiting = &works.Blocked{Reason: v1alpha1.ReasonUnreachable, Message: planner.UnreachableMessage}
	}
	if diff.unread = f.Input.Unread[name]; diff.unread.Objects > 0 {
		return diff, nil
	}
	member := changes.MemberOf(f.Input.Fleet.Agents[name], verdict.Outcome == schedule.Release)
	member.IsRemoval = true
	diff.objects, err = comparer.CompareAsReported(f.CurrentManifests(name), nil, member, reportedBy(f, name, nil))
	return diff, err
}

// summarizeClusters lists the clusters by the type of their change, and groups those that are blocked or waiting by cause.
func summarizeClusters(diffs []clusterDiff, selected *schedule.Result) (summary *clusterChanges, blocked, waiting []reporting.Cause) {
	byChange := map[changeType][]string{}
	summary = &clusterChanges{Selected: len(selected.Chosen), Choice: selected.Message}
	var blockedCauses, waitingCauses reporting.Causes
	for _, diff := range diffs {
		byChange[diff.change] = append(byChange[diff.change], diff.cluster)
		switch {
		case diff.isUpToDate:
			summary.Unchanged++
		case diff.blocked != nil:
			blockedCauses.Add(diff.cluster, diff.blocked.Reason, diff.blocked.Message)
		case diff.waiting != nil:
			waitingCauses.Add(diff.cluster, diff.waiting.Reason, diff.waiting.Message)
		}
	}
	summary.Changed = byChange[changed]
	summary.Gained = byChange[gained]
	summary.Lost = byChange[lost]
	return summary, blockedCauses.List(), waitingCauses.List()
}

// reasonContentUnread is that of a cluster whose present manifests are in pieces that cannot be read.
const reasonContentUnread = "ContentUnread"

// unreadCauses groups the clusters whose changes cannot be listed.
func unreadCauses(diffs []clusterDiff) []reporting.Cause {
	var causes reporting.Causes
	for _, diff := range diffs {
		if diff.unread.Objects > 0 {
			causes.Add(diff.cluster, reasonContentUnread, "any of its objects may change or be deleted: "+diff.unread.Cause)
		}
	}
	return causes.List()
}

// groupClusters groups the clusters that would change in the same way, by type of change and then largest first.
func groupClusters(diffs []clusterDiff) (groups []group) {
	type groupKey struct {
		change       changeType
		why, objects string
	}
	// The comparer returns one pointer for equal changes, so numbering the pointers makes a short key.
	numbers := map[*changes.Object]int{}
	objects := map[groupKey][]*changes.Object{}
	var alike reporting.Groups[groupKey]
	for _, diff := range diffs {
		if diff.change == changed && diff.unread.Objects > 0 {
			continue
		}
		var encoded []byte
		for _, object := range diff.objects {
			numbers[object] = cmp.Or(numbers[object], len(numbers)+1)
			encoded = binary.AppendVarint(encoded, int64(numbers[object]))
		}
		key := groupKey{diff.change, diff.why, string(encoded)}
		alike.Add(key, diff.cluster)
		objects[key] = diff.objects
	}
	for _, change := range changeOrder {
		for key, clusters := range alike.LargestFirst {
			if key.change == change {
				groups = append(groups, group{change, key.why, clusters, objects[key]})
			}
		}
	}
	return groups
}
