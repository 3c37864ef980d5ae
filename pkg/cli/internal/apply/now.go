package apply

import (
	"cmp"
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/files"
	"github.com/nave-fleet/nave/pkg/cli/internal/follow"
	"github.com/nave-fleet/nave/pkg/cli/internal/submit"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

func (a *applyOptions) expediteReason() string {
	return cmp.Or(a.submit.Reason, words.Clip(a.message, submit.MaxReason), "applied with --now")
}

// prepareToExpedite checks the caller's rights, and returns the newest revision once the hub has made those
// of all earlier edits. One that it made later could be taken for this command's.
func (a *applyOptions) prepareToExpedite(ctx context.Context, change *files.Change) (newest string, err error) {
	if err := a.submit.CheckExpedite(ctx, a.Session, change.Owner, a.expediteReason()); err != nil || change.Current == nil {
		return "", err
	}
	current, isObserved := follow.Observation(ctx, a.Session, change.Current, a.submit.Timeout)
	if !isObserved {
		return "", cmp.Or(ctx.Err(), follow.UnobservedError(a.Session, current))
	}
	return current.GetStatus().Revision, nil
}

// expedite expedites the revision that the hub makes of a placement that has just been written. before is the
// newest revision from before that.
func (a *applyOptions) expedite(ctx context.Context, written v1alpha1.Placement, before string) error {
	owner, out := works.OwnerOf(written), a.format.MessageStream(a.IOStreams)
	now, isObserved := follow.Observation(ctx, a.Session, written, a.submit.Timeout)
	if !isObserved {
		timeout := failure.New("the change is stored, but nothing is expedited: the hub has made no revision of it in %s", a.submit.Timeout).Exit(failure.CodeTimeout).
			Then(`Check that the hub agent is running: "%s". Then run "%s".`, suggest.Pods(a.NaveNamespace), suggest.On(owner, "expedite", "--reason", "REASON"))
		return cmp.Or(ctx.Err(), error(timeout))
	}
	own, err := revisionMadeBy(written, now, before)
	status := now.GetStatus()
	switch leading := view.HistoryEntry(status, view.LeadingRevision(status)); {
	case err != nil:
		return err
	case len(status.Stages) == 0:
		terminal.New(out).Printf("It has no stages, so there is no gate for --now to skip.\n")
	case own != "":
		_, err = a.submit.Expedite(ctx, a.Session, out, owner, own, "", a.expediteReason())
	case leading.Revision != status.Rollout.Stable && len(leading.Expedited) == 0:
		terminal.New(a.ErrOut).Warnf("This made no revision, so nothing is expedited. To expedite revision %s, which was there before: %s",
			view.RevisionNamed(status, leading.Revision), a.Target.Line(submit.ExpediteCommand(owner, leading.Revision, "")))
	}
	return err
}

// revisionMadeBy returns the revision that a write has made, or "" if it has made none. It fails if that
// cannot be told from someone else's.
func revisionMadeBy(written, now v1alpha1.Placement, before string) (string, error) {
	owner, status := works.OwnerOf(now), now.GetStatus()
	made := slices.DeleteFunc(slices.Clone(status.History), func(r v1alpha1.RevisionStatus) bool {
		return !view.IsFromSources(r) || revision.Number(r.Revision) <= revision.Number(before)
	})
	if before == "" {
		// A new placement may have taken over the revisions of an orphaned one.
		made = made[:min(len(made), 1)]
	}
	stall := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionStalled)
	switch {
	case now.GetGeneration() != written.GetGeneration() || len(made) > 1:
		return "", failure.New("the change is stored, but nothing is expedited: someone else has changed %s at the same time", owner).
			Then(`Find your revision with "%s", and run "%s".`, suggest.On(owner, "history"), suggest.On(owner, "expedite", "--revision", "REVISION", "--reason", "REASON"))
	case len(made) == 1:
		return made[0].Revision, nil
	case stall != nil && slices.Contains(view.SourceStalls, stall.Reason):
		return "", failure.New("the change is stored, but has made no revision to expedite: %s", terminal.Escape(stall.Message)).Exit(failure.CodeFailed).
			Then(`Correct that and apply again; "%s" has the details.`, suggest.On(owner, "status"))
	}
	return "", nil
}
