package plan

import (
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/brief"
	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/files"
	"github.com/nave-fleet/nave/pkg/cli/internal/plan/dryrun"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// report is a plan. Its JSON is what -o prints.
type report struct {
	brief.Subject
	// New is set if the placement does not exist yet.
	New    bool   `json:"new,omitempty"`
	Result result `json:"result"`
	// Revision is the number of the revision that would be made, if one would.
	Revision int64 `json:"revision,omitempty"`
	// Stall is why no cluster would change at all, and Stuck why the rollout would not go on.
	Stall *brief.Problem `json:"stall,omitempty"`
	Stuck *brief.Problem `json:"stuck,omitempty"`

	Settings []changes.Field `json:"settings,omitempty"`
	Clusters *movements      `json:"clusters,omitempty"`
	Groups   []group         `json:"groups,omitempty"`
	// Sources stands in for Clusters and Groups when the caller may not read the fleet.
	Sources []*changes.Object `json:"sources,omitempty"`

	// Blocked clusters cannot take the change, and Waiting ones not yet.
	Blocked []brief.Cause `json:"blocked,omitempty"`
	Waiting []brief.Cause `json:"waiting,omitempty"`
	Rollout *pace         `json:"rollout,omitempty"`
	Brake   *brake        `json:"brake,omitempty"`
	Live    *live         `json:"live,omitempty"`

	Warnings []string `json:"warnings,omitempty"`
	Notes    []string `json:"notes,omitempty"`

	// rejection is the API server's error behind a stall of reasonRejected.
	rejection error
}

func newReport(change *files.Change) *report {
	return &report{Subject: brief.Subject(change.Owner), New: change.Current == nil, Notes: slices.Clone(change.Notes)}
}

// result is a plan in a word.
type result string

const (
	resultUnchanged result = "Unchanged"
	resultChanged   result = "Changed"
	resultBraked    result = "Braked"
	resultStalled   result = "Stalled"
	resultRefused   result = "Refused"
)

// reasonRejected is the stall of a placement that the hub's API server would not store.
const reasonRejected = "Rejected"

// movement is what happens to a cluster.
type movement string

const (
	changed movement = "Changed"
	gained  movement = "Gained"
	lost    movement = "Lost"
)

var movementOrder = []movement{changed, gained, lost}

type movements struct {
	// Selected counts the clusters that would be chosen, and Unchanged those of them that already have it all.
	Selected  int `json:"selected"`
	Unchanged int `json:"unchanged"`
	// Choice says how many each filter turns away.
	Choice  string   `json:"choice"`
	Changed []string `json:"changed,omitempty"`
	Gained  []string `json:"gained,omitempty"`
	Lost    []string `json:"lost,omitempty"`
}

// group is some clusters with the same outcome.
type group struct {
	Movement movement `json:"movement"`
	// Why is given for lost clusters.
	Why      string            `json:"why,omitempty"`
	Clusters []string          `json:"clusters"`
	Objects  []*changes.Object `json:"objects"`
}

// pace is how the change would spread.
type pace struct {
	Stages []stage `json:"stages"`
	// First are the clusters that would change at once.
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
}

type brake struct {
	Message string `json:"message"`
	// Clusters stay as they are until it is confirmed.
	Clusters []string `json:"clusters,omitempty"`
}

type live struct {
	*dryrun.Report `json:",inline"`
	NotAsked       []brief.Cause `json:"notAsked,omitempty"`
}

// refusing counts the clusters that would refuse an object. A member's own word outranks the hub's guess.
func (r *report) refusing() int {
	clusters := map[string]bool{}
	for _, g := range r.Groups {
		if slices.ContainsFunc(g.Objects, func(o *changes.Object) bool { return o.Refusal != "" }) {
			for _, cluster := range g.Clusters {
				clusters[cluster] = true
			}
		}
	}
	if r.Live == nil {
		return len(clusters)
	}
	for _, cluster := range r.Live.Answered {
		delete(clusters, cluster)
	}
	for _, finding := range r.Live.Findings {
		for _, cluster := range finding.Clusters {
			if finding.Result == dryrun.Refused {
				clusters[cluster] = true
			}
		}
	}
	return len(clusters)
}

// conclude sets the result, and returns the error that gives the exit code.
func (r *report) conclude(owner works.Owner) error {
	blocked := 0
	for _, c := range r.Blocked {
		blocked += len(c.Clusters)
	}
	fail := func(result result, format string, args ...any) *failure.Error {
		r.Result = result
		return failure.New(format, args...).Then("Nothing was changed. Correct the cause above, and plan again.").Exit(failure.CodeFailed)
	}
	switch refusing := r.refusing(); {
	case r.Stall != nil && r.Stall.Reason == reasonRejected:
		return fail(resultRefused, "the hub would refuse the placement")
	case r.Stall != nil:
		return fail(resultStalled, "the placement would stall")
	case refusing > 0:
		return fail(resultRefused, "%s would refuse the change", terminal.Count(refusing, "cluster"))
	case blocked > 0:
		return fail(resultStalled, "the change cannot be delivered to %s", terminal.Count(blocked, "cluster"))
	case r.Stuck != nil && r.Stuck.Reason == v1alpha1.ReasonNothingDelivered:
		return fail(resultStalled, "the placement would deliver nothing")
	case r.Stuck != nil:
		return fail(resultStalled, "the placement would stay stalled").Then(`Change the source, or see "%s".`, suggest.On(owner, "explain"))
	case r.Brake != nil:
		r.Result = resultBraked
		return failure.New("the brake would hold this change").Exit(failure.CodeWaiting).
			Then(`If the removals are meant, apply it and then run "%s".`, suggest.On(owner, "confirm"))
	}
	r.Result = resultChanged
	if c := r.Clusters; !r.New && r.Revision == 0 && len(r.Settings)+len(r.Sources) == 0 && (c == nil || len(c.Changed)+len(c.Gained)+len(c.Lost) == 0) {
		r.Result = resultUnchanged
	}
	if r.Live != nil && len(r.Live.Silent) > 0 {
		return failure.New("%s did not answer in time", terminal.Count(len(r.Live.Silent), "cluster")).Exit(failure.CodeTimeout).
			Then(`Give them a longer --timeout, or see whether their agents run with "%s".`, suggest.Nave("status"))
	}
	return nil
}
