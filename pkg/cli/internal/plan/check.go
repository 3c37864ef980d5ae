package plan

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/cli/internal/ask"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/files"
	"github.com/nave-fleet/nave/pkg/cli/internal/forecast"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
)

// Check plans a change without modifying it. It returns an error for a problem that only another
// change can fix, and warnings for the rest, such as a source that does not exist yet.
func Check(ctx context.Context, s *session.Session, given *files.Change) (warnings []string, err error) {
	change := *given
	change.Placement = given.Placement.DeepCopyObject().(v1alpha1.Placement)
	p, r := &planOptions{Session: s, fetchTimeout: checkFetchTimeout}, newReport(&change)
	if err := p.validate(ctx, &change, r); err != nil {
		return nil, err
	}
	if r.rejection != nil {
		return nil, fmt.Errorf("writing %s %s: %w", change.Owner.Kind, change.Owner, r.rejection)
	}
	err = p.predict(ctx, &change, r)
	switch {
	case errors.Is(err, forecast.ErrUnreadable), errors.Is(err, ask.ErrFailed):
		r.Warnings = append(r.Warnings, fmt.Sprintf("only what was given here is checked, and the hub checks the rest: %s", err))
		err = p.checkGiven(ctx, &change, r)
	case err == nil && r.Stall != nil && r.Stall.Reason == v1alpha1.ReasonFetchFailed && asksForOtherSources(&change):
		// The repository has answered that it has no such chart, version or ref.
	case err == nil && r.Stall != nil && !isBadInput(r.Stall.Reason):
		// Reading the sources may have stopped before it reached the given files, so check those separately.
		r.Warnings = append(r.Warnings, "the placement will stall: "+r.Stall.Message)
		r.Stall = nil
		err = p.checkGiven(ctx, &change, r)
	}
	if err != nil {
		return nil, err
	}
	return r.toWarningsOrError(change.Current)
}

// checkGiven checks the sources that are given on the command line, without the hub's.
func (p *planOptions) checkGiven(ctx context.Context, change *files.Change, r *report) error {
	spec := change.Placement.GetSpec()
	spec.Resources = nil
	spec.Sources = nil
	spec.Rollout.Policy = ""
	if !change.HasNewFiles() {
		spec.ManifestsFrom = nil
	}
	hub, err := forecast.Open(p.Session)
	if err != nil {
		return err
	}
	sources, err := readSources(ctx, hub, change)
	switch {
	case err != nil:
		return err
	case sources.Failure != nil:
		r.Stall = stallOf(change, sources.Failure)
	default:
		r.addWarnings(change, sources.Warnings)
	}
	return nil
}

// toWarningsOrError splits a plan's findings into warnings and an error. current may be nil.
func (r *report) toWarningsOrError(current v1alpha1.Placement) ([]string, error) {
	refuse := func(message string) error {
		return failure.New("%s", message).Then("Correct that and run the command again. Nothing has been changed.")
	}
	// apply prints its own warning when a rollback keeps the files from being delivered.
	warnings := slices.DeleteFunc(r.Warnings, func(warning string) bool { return strings.HasPrefix(warning, "the source is overruled") })
	if r.Stall != nil {
		return nil, refuse(r.Stall.Message)
	}
	for _, cause := range r.Blocked {
		message := fmt.Sprintf("the change cannot be delivered to %s: %s", words.Some(cause.Clusters, 1), cause.Message)
		// If a cluster already has this problem, only warn: it must not block releases to the other clusters.
		isKnown := current != nil && slices.ContainsFunc(current.GetStatus().Problems, func(problem v1alpha1.Problem) bool {
			return problem.Reason == cause.Reason && slices.Contains(cause.Clusters, problem.Cluster)
		})
		if isBadInput(cause.Reason) && !isKnown {
			return nil, refuse(message)
		}
		warnings = append(warnings, message)
	}
	if refusing := r.countRefusing(); refusing > 0 {
		warnings = append(warnings, fmt.Sprintf("%s may refuse a change of an immutable field, which plan shows", words.Count(refusing, "cluster")))
	}
	for _, awaited := range r.Confirmations {
		warnings = append(warnings, "this needs a confirmation: "+awaited.Message)
	}
	if r.Stuck != nil && r.Stuck.Reason == v1alpha1.ReasonNothingDelivered {
		warnings = append(warnings, "nothing is delivered: "+r.Stuck.Message)
	}
	return warnings, nil
}

func isBadInput(reason string) bool {
	return slices.Contains([]string{
		v1alpha1.ReasonSourceInvalid, v1alpha1.ReasonInvalidSpec, v1alpha1.ReasonNotPermitted,
		v1alpha1.ReasonDependencyCycle, v1alpha1.ReasonRenderFailed, v1alpha1.ReasonTooLarge,
	}, reason)
}
