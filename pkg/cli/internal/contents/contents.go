// Package contents reads what a placement's revisions hold, for the commands that print or compare it.
package contents

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/forecast"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// stagePrefix marks the name of a stage that would otherwise be taken for a revision.
const stagePrefix = "stage/"

var revisionOrNumber = regexp.MustCompile(`^[0-9]+(-[a-z0-9]{5})?$`)

// Reader reads one placement's revisions.
type Reader struct {
	Placement v1alpha1.Placement

	session *session.Session
	owner   works.Owner
	stored  revision.Stored
	// input is gathered when the first cluster is rendered.
	input *forecast.Input
}

// Revision is a revision with its content.
type Revision struct {
	view.Revision
	Content *render.Content
	// Stage is set if the revision was asked for as the one that this stage runs.
	Stage string
}

// String returns, for example, "revision 7-k3f9x (web:1.2)" or "stage prod at 7-k3f9x (web:1.2)".
func (r *Revision) String() string {
	if r.Stage == "" {
		return "revision " + r.Revision.String()
	}
	return "stage " + r.Stage + " at " + r.Revision.String()
}

// Open reads a placement and the list of its revisions.
func Open(ctx context.Context, s *session.Session, owner works.Owner) (*Reader, error) {
	placement, err := s.GetPlacement(ctx, owner)
	if err != nil {
		return nil, err
	}
	stored, err := forecast.LoadRevisions(ctx, s, placement)
	if apierrors.IsForbidden(err) {
		return nil, failure.New("%w", err).Then(`Revisions are Secrets in %s, which the fleet's administrator can read. "%s" says what each changed.`,
			s.NaveNamespace, suggest.On(owner, "history"))
	} else if err != nil {
		return nil, err
	}
	return &Reader{Placement: placement, session: s, owner: owner, stored: stored}, nil
}

// Load reads the revision that has a name or number, or that a stage runs. "" stands for the newest that is
// meant for the first stage.
func (r *Reader) Load(ctx context.Context, wanted string) (*Revision, error) {
	status := r.Placement.GetStatus()
	name, stage, err := resolveStage(r.owner, status, wanted)
	if err != nil {
		return nil, err
	}
	if name = cmp.Or(name, view.LeadingRevision(status), r.stored.History().Current().Name); name == "" {
		return nil, failure.New("%s %s has no revision yet", r.owner.Kind, r.owner).Then(`"%s" says why.`, suggest.On(r.owner, "status"))
	}
	for _, kept := range slices.Backward(r.stored.History()) {
		if kept.Name != name && strconv.FormatInt(revision.Number(kept.Name), 10) != name {
			continue
		}
		if content, err := r.stored.Content(ctx, kept.Name); content != nil || err != nil {
			return &Revision{Revision: view.RevisionNamed(status, kept.Name), Content: content, Stage: stage}, err
		}
	}
	missing := failure.New("%s %s has no revision %q", r.owner.Kind, r.owner, name)
	if stage == "" && view.StageNamed(status, name) != nil {
		return nil, missing.Then("For the stage of that name, write %s%s.", stagePrefix, name)
	}
	return nil, missing.Then(`"%s" lists those that are kept.`, suggest.On(r.owner, "history"))
}

// resolveStage returns the revision that a word stands for, and the stage if it names one. What looks like
// a revision always is one, so that its meaning does not depend on which revisions are kept.
func resolveStage(owner works.Owner, status *v1alpha1.PlacementStatus, word string) (name, stageName string, err error) {
	stageName, isMarked := strings.CutPrefix(word, stagePrefix)
	if word == "" || revisionOrNumber.MatchString(word) || (len(status.Stages) == 0 && !isMarked) {
		return word, "", nil
	}
	stage := view.StageNamed(status, stageName)
	switch {
	case stage == nil:
		return "", "", failure.New("%s %s has no revision or stage %q", owner.Kind, owner, stageName).
			Then(`"%s" lists its stages, and "%s" its revisions.`, suggest.On(owner, "status"), suggest.On(owner, "history"))
	case stage.Revision == "" && stage.Target == "":
		return "", "", failure.New("stage %s of %s has no revision yet", stage.Name, owner).Then(`"%s" says what it waits for.`, suggest.On(owner, "status"))
	}
	return cmp.Or(stage.Revision, stage.Target), stage.Name, nil
}

// Objects returns a revision's objects as they were given, those for every cluster and of no chart, or, unless cluster is "", all
// of them as they are rendered for that cluster with its current labels and the current fleet.
func (r *Reader) Objects(ctx context.Context, of *Revision, cluster string) ([]*source.Object, error) {
	if cluster == "" {
		return changes.FromSources(of.Content.Objects), nil
	}
	if err := r.gather(ctx); err != nil {
		return nil, err
	}
	if r.input.Fleet.ByName[cluster] == nil {
		return nil, session.NoCluster(cluster)
	}
	byCluster, err := r.input.Render(ctx, of.Name, of.Content, []string{cluster})
	if err = cmp.Or(err, byCluster[cluster].Err); err != nil {
		return nil, renderError(of, cluster, err)
	}
	return changes.FromDelivery(byCluster[cluster].Delivery), nil
}

func (r *Reader) gather(ctx context.Context) error {
	if r.input != nil {
		return nil
	}
	hub, err := forecast.Open(r.session)
	if err == nil {
		r.input, err = hub.Gather(ctx, r.Placement)
	}
	return err
}

// Complete completes a stage or a revision of the placement that the first argument names.
func Complete(s *session.Session) cobra.CompletionFunc {
	return s.CompleteFrom(func(placement v1alpha1.Placement) (words []string) {
		status := placement.GetStatus()
		for _, stage := range status.Stages {
			word := suggest.Name(stage.Name)
			if revisionOrNumber.MatchString(word) {
				word = stagePrefix + word
			}
			if stage.Clusters > 0 {
				words = append(words, cobra.CompletionWithDesc(word, terminal.Escape(view.RevisionNamed(status, stage.Revision).String())))
			}
		}
		for _, r := range status.History {
			words = append(words, cobra.CompletionWithDesc(suggest.Name(r.Revision), terminal.Escape(cmp.Or(r.Version, r.Cause))))
		}
		return words
	})
}
