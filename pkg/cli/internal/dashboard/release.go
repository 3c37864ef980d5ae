package dashboard

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

// maxHooks and maxOutcomes keep a release small when each cluster's hooks have names of their own.
const (
	maxHooks    = 30
	maxOutcomes = 10
)

// release is what the view of a release shows beyond the placement's row.
type release struct {
	History []v1alpha1.RevisionStatus `json:"history,omitempty"`
	// Stable is the last revision whose rollout finished.
	Stable string `json:"stable,omitempty"`
	// Orders are those that a stage can be given, besides the ones that it waits for.
	Orders    []suggestion `json:"orders,omitempty"`
	Hooks     []hook       `json:"hooks,omitempty"`
	MoreHooks int          `json:"moreHooks,omitempty"`
	// Unreported counts the clusters that have yet to report on their current hooks.
	Unreported    int            `json:"unreported,omitempty"`
	SourceProblem *sourceProblem `json:"sourceProblem,omitempty"`
}

// hook is a view.Hook with its worst outcomes.
type hook struct {
	Object   string        `json:"object"`
	Outcomes []hookOutcome `json:"outcomes"`
	// OtherClusters counts those of the outcomes that are left out.
	OtherClusters int `json:"otherClusters,omitempty"`
}

// hookOutcome is a view.HookOutcome that names only its first few clusters.
type hookOutcome struct {
	view.HookOutcome
	Count int `json:"count"`
}

// sourceProblem is why the sources give no new revision.
type sourceProblem struct {
	// Source is the entry of spec.sources that the message names, if any.
	Source  string `json:"source,omitempty"`
	Reason  string `json:"reason"`
	Message string `json:"message"`
}

// serveRelease describes a placement's release without asking the hub. That of one which does not exist is empty.
func (s *server) serveRelease(w http.ResponseWriter, r *http.Request) {
	var answer release
	if p := s.fleet.Fleet().Placement(parseOwner(r.URL.Query().Get("placement"))); p != nil {
		status, hooks := p.Object.GetStatus(), s.hooks(p.Owner())
		answer = release{
			History: status.History, Stable: status.Rollout.Stable, Orders: s.advisor.stageOrders(p), SourceProblem: sourceProblemOf(p),
			Hooks: shortenHooks(hooks.Hooks), MoreHooks: max(len(hooks.Hooks)-maxHooks, 0), Unreported: hooks.Unreported,
		}
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(answer) // It fails only if the page has gone.
}

func shortenHooks(hooks []view.Hook) (short []hook) {
	for _, whole := range hooks[:min(len(hooks), maxHooks)] {
		h := hook{Object: whole.Object}
		for i, outcome := range whole.Outcomes {
			count := len(outcome.Clusters)
			if i >= maxOutcomes {
				h.OtherClusters += count
				continue
			}
			outcome.Clusters = outcome.Clusters[:min(count, maxExamples)]
			h.Outcomes = append(h.Outcomes, hookOutcome{outcome, count})
		}
		short = append(short, h)
	}
	return short
}

// sourceProblemOf reads the Ready condition, which is the only place where the hub reports a source's failure.
func sourceProblemOf(p *view.Placement) *sourceProblem {
	// The condition goes on to name a halt, which is not the source's.
	message, _, _ := strings.Cut(p.Message, "; also, ")
	for _, source := range p.Sources {
		for _, prefix := range []string{"source " + source.Name + ": ", "source " + source.Name + ", "} {
			if rest, isNamed := strings.CutPrefix(message, prefix); isNamed {
				return &sourceProblem{Source: source.Name, Reason: p.Reason, Message: rest}
			}
		}
	}
	if slices.Contains(view.SourceStalls, p.Reason) {
		return &sourceProblem{Reason: p.Reason, Message: message}
	}
	return nil
}

// stageOrders returns the orders that each stage can be given, and that nextOrders does not offer there.
func (a advisor) stageOrders(p *view.Placement) (orders []suggestion) {
	next := a.nextOrders(p)
	for _, stage := range p.Stages {
		offer := func(purpose string, command suggest.Command) {
			s := a.newSuggestion(purpose, command)
			s.Stage = stage.Name
			isSame := func(other suggestion) bool {
				return other.Stage == s.Stage && other.Order != nil && other.Order.Action == s.Order.Action
			}
			if stage.Clusters > 0 && s.Order != nil && !slices.ContainsFunc(next, isSame) {
				orders = append(orders, s)
			}
		}
		if name := revisionToApproveAhead(p, stage); name != "" {
			offer("Approve it ahead of its turn", suggest.On(p.Owner(), "approve", "--stage", suggest.Name(stage.Name), "--revision", suggest.Name(name)))
		}
		if hasFailures(stage) {
			offer("Run the failed Jobs and checks again", suggest.On(p.Owner(), "retry"))
		}
		if _, err := p.PreviousRevisionIn(stage.Name); err == nil {
			offer("Go back in this stage", suggest.Rollback(p.Owner(), stage.Name))
		}
	}
	return orders
}

// revisionToApproveAhead returns the revision that is on its way to a stage and will need approval there, or "".
func revisionToApproveAhead(p *view.Placement, stage v1alpha1.StageStatus) string {
	needsApproval := slices.ContainsFunc(v1alpha1.RolloutInForce(p.Object).Stages, func(s v1alpha1.Stage) bool { return s.Name == stage.Name && s.Approval })
	coming := view.HistoryEntry(p.Object.GetStatus(), cmp.Or(stage.Desired, p.Revision))
	// A rollback returns to content that has passed, and needs none.
	isOpen := view.RollbackTarget(coming) != "" || slices.Contains(slices.Concat(coming.Approved, coming.Expedited), stage.Name)
	if !needsApproval || isOpen || stage.State != v1alpha1.StagePending {
		return ""
	}
	return coming.Revision
}

// hasFailures reports whether a stage has something to retry. A check of a revision that was rolled back is only a record.
func hasFailures(stage v1alpha1.StageStatus) bool {
	return stage.Failed > 0 || slices.ContainsFunc(stage.Checks, func(check v1alpha1.CheckStatus) bool {
		hasFailed := check.State == v1alpha1.CheckFailed || check.State == v1alpha1.CheckTimedOut
		return hasFailed && check.Revision == view.RunningRevision(&stage)
	})
}
