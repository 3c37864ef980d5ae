package plan

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/files"
	"github.com/nave-fleet/nave/pkg/cli/internal/plan/dryrun"
	"github.com/nave-fleet/nave/pkg/cli/internal/reporting"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// report is a plan. Its JSON is what -o prints.
type report struct {
	reporting.Subject
	// New is set if the placement does not exist yet.
	New    bool   `json:"new,omitempty"`
	Result result `json:"result"`
	// Revision is the number of the revision that would be made, if one would.
	Revision int64 `json:"revision,omitempty"`
	// Stall is why no cluster would change at all, and Stuck why the rollout would not continue.
	Stall *reporting.Problem `json:"stall,omitempty"`
	Stuck *reporting.Problem `json:"stuck,omitempty"`

	Settings []changes.Field   `json:"settings,omitempty"`
	Fetched  []changes.Fetched `json:"fetched,omitempty"`
	Charts   []changes.Chart   `json:"charts,omitempty"`
	Clusters *clusterChanges   `json:"clusters,omitempty"`
	Groups   []group           `json:"groups,omitempty"`
	// Sources and Options replace Clusters and Groups when the caller may not read the fleet.
	Sources []*changes.Object `json:"sources,omitempty"`
	Options []changes.Option  `json:"options,omitempty"`

	// Blocked clusters cannot take the change, and Waiting ones not yet.
	Blocked []reporting.Cause `json:"blocked,omitempty"`
	Waiting []reporting.Cause `json:"waiting,omitempty"`
	// Unknown are the clusters for which only the hub can render a chart.
	Unknown []reporting.Cause `json:"unknown,omitempty"`
	// Unread are the clusters that would change, and whose objects Groups lacks. Sources then compares the sources.
	Unread  []reporting.Cause `json:"unread,omitempty"`
	Rollout *rolloutPlan      `json:"rollout,omitempty"`
	Brake   *brake            `json:"brake,omitempty"`
	Live    *liveReport       `json:"live,omitempty"`
	// Confirmations are what would wait for one besides the brake.
	Confirmations []confirmation `json:"confirmations,omitempty"`

	Warnings []string `json:"warnings,omitempty"`
	Notes    []string `json:"notes,omitempty"`

	// rejection is the API server's error behind a stall of reasonRejected.
	rejection error
	// hasHiddenChanges is set if a chart or its values may change, and the caller may not read enough to see how.
	hasHiddenChanges bool
}

func newReport(change *files.Change) *report {
	return &report{Subject: reporting.Subject(change.Owner), New: change.Current == nil, Notes: slices.Clone(change.Notes)}
}

// stallOf converts a stall, and names the change's files in it by their paths.
func stallOf(change *files.Change, stall *works.Blocked) *reporting.Problem {
	return &reporting.Problem{Reason: stall.Reason, Message: change.WithFilePaths(stall.Message)}
}

func (r *report) addWarnings(change *files.Change, warnings []string) {
	for _, warning := range warnings {
		r.Warnings = append(r.Warnings, change.WithFilePaths(warning))
	}
}

// result is the overall outcome of a plan.
type result string

const (
	resultUnchanged   result = "Unchanged"
	resultChanged     result = "Changed"
	resultBraked      result = "Braked"
	resultUnconfirmed result = "AwaitingConfirmation"
	resultStalled     result = "Stalled"
	resultRefused     result = "Refused"
)

// reasonRejected is the stall of a placement that the hub's API server would not store.
const reasonRejected = "Rejected"

// changeType is what happens to a cluster.
type changeType string

const (
	changed changeType = "Changed"
	gained  changeType = "Gained"
	lost    changeType = "Lost"
)

var changeOrder = []changeType{changed, gained, lost}

type clusterChanges struct {
	// Selected counts the clusters that would be chosen, and Unchanged those of them that are already up to date.
	Selected  int `json:"selected"`
	Unchanged int `json:"unchanged"`
	// Choice says how many clusters each filter rejects.
	Choice  string   `json:"choice"`
	Changed []string `json:"changed,omitempty"`
	Gained  []string `json:"gained,omitempty"`
	Lost    []string `json:"lost,omitempty"`
}

// group is some clusters with the same outcome.
type group struct {
	Movement changeType `json:"movement"`
	// Why is given for lost clusters.
	Why      string            `json:"why,omitempty"`
	Clusters []string          `json:"clusters"`
	Objects  []*changes.Object `json:"objects"`
}

// rolloutPlan is how the change would be rolled out.
type rolloutPlan struct {
	Stages []stage `json:"stages"`
	// First are the clusters that would change right away.
	First     []string               `json:"first,omitempty"`
	OnFailure v1alpha1.FailurePolicy `json:"onFailure"`
}

type stage struct {
	Name     string   `json:"name"`
	Clusters []string `json:"clusters,omitempty"`
	// Updates counts the clusters that lack the new content, and AtOnce how many may be updating together.
	Updates int `json:"updates"`
	AtOnce  int `json:"atOnce"`
	// Approval is set if the stage would wait for one.
	Approval bool             `json:"approval,omitempty"`
	Soak     string           `json:"soak,omitempty"`
	Window   *v1alpha1.Window `json:"window,omitempty"`
	// Checks names those that the revision would have to pass.
	Checks []string `json:"checks,omitempty"`
	// Confirmation is set if the stage has no clusters, and the revision would wait there for one.
	Confirmation bool `json:"confirmation,omitempty"`
}

// confirmation is an edit that weakens the gates or, if Stage is set, a stage without clusters.
type confirmation struct {
	Message string `json:"message"`
	Stage   string `json:"stage,omitempty"`
}

type brake struct {
	Message string `json:"message"`
	// Clusters stay as they are until it is confirmed.
	Clusters []string `json:"clusters,omitempty"`
}

type liveReport struct {
	*dryrun.Report `json:",inline"`
	NotAsked       []reporting.Cause `json:"notAsked,omitempty"`
}

// countRefusing counts the clusters that would refuse an object. A member's dry run overrides the hub's prediction.
func (r *report) countRefusing() int {
	clusters := sets.New[string]()
	for _, g := range r.Groups {
		if slices.ContainsFunc(g.Objects, func(o *changes.Object) bool { return o.Refusal != "" }) {
			clusters.Insert(g.Clusters...)
		}
	}
	if r.Live == nil {
		return clusters.Len()
	}
	clusters.Delete(r.Live.Answered...)
	for _, finding := range r.Live.Findings {
		if finding.Result == dryrun.Refused {
			clusters.Insert(finding.Clusters...)
		}
	}
	return clusters.Len()
}

func countClusters(causes []reporting.Cause) (n int) {
	for _, cause := range causes {
		n += len(cause.Clusters)
	}
	return n
}

func (r *report) changesClusters() bool {
	return r.Clusters != nil && len(r.Clusters.Changed)+len(r.Clusters.Gained)+len(r.Clusters.Lost)+len(r.Unknown) > 0
}

// setResult sets the result, and returns the error that gives the exit code.
func (r *report) setResult(owner works.Owner) error {
	blocked := countClusters(r.Blocked)
	fail := func(result result, format string, args ...any) *failure.Error {
		r.Result = result
		return failure.New(format, args...).Then("Nothing was changed. Correct the cause above, and plan again.").Exit(failure.CodeFailed)
	}
	switch refusing := r.countRefusing(); {
	case r.Stall != nil && r.Stall.Reason == reasonRejected:
		return fail(resultRefused, "the hub would refuse the change")
	case r.Stall != nil:
		return fail(resultStalled, "the placement would stall")
	case refusing > 0:
		return fail(resultRefused, "%s would refuse the change", words.Count(refusing, "cluster"))
	case blocked > 0:
		return fail(resultStalled, "the change cannot be delivered to %s", words.Count(blocked, "cluster"))
	case r.Stuck != nil && r.Stuck.Reason == v1alpha1.ReasonNothingDelivered:
		return fail(resultStalled, "the placement would deliver nothing")
	case r.Stuck != nil:
		return fail(resultStalled, "the placement would stay stalled").Then(`Change the source, or see "%s".`, suggest.On(owner, "explain"))
	case r.Brake != nil:
		r.Result = resultBraked
		return failure.New("the brake would hold this change").Exit(failure.CodeWaiting).
			Then(`If the removals are meant, apply it and then run "%s".`, suggest.On(owner, "confirm"))
	case len(r.Confirmations) > 0:
		r.Result = resultUnconfirmed
		return failure.New("this change would wait for a confirmation").Exit(failure.CodeWaiting).
			Then(`If that is meant, apply it and then run "%s".`, suggest.On(owner, "confirm"))
	}
	r.Result = resultChanged
	changesPlacement := r.New || r.Revision != 0 || len(r.Settings)+len(r.Sources)+len(r.Options)+len(r.Charts) > 0 || r.hasHiddenChanges
	if !changesPlacement && !r.changesClusters() {
		r.Result = resultUnchanged
	}
	if r.Live != nil && len(r.Live.Silent) > 0 {
		return failure.New("%s did not answer in time", words.Count(len(r.Live.Silent), "cluster")).Exit(failure.CodeTimeout).
			Then(`Give them a longer --timeout, or see whether their agents run with "%s".`, suggest.Nave("status"))
	}
	return nil
}
