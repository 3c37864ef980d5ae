package plan

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/files"
	"github.com/nave-fleet/nave/pkg/cli/internal/reporting"
)

// comparePolicies adds to the settings how each RolloutPolicy among the files differs from the hub's.
func (p *planOptions) comparePolicies(ctx context.Context, change *files.Change, r *report) error {
	hub, err := p.Client()
	if err != nil {
		return err
	}
	for _, given := range change.Policies {
		stored := &v1alpha1.RolloutPolicy{}
		err := hub.Get(ctx, client.ObjectKeyFromObject(given), stored)
		if apierrors.IsForbidden(err) {
			r.Notes = append(r.Notes, fmt.Sprintf("You may not read RolloutPolicy %s, so this does not show how it changes.", given.Name))
			continue
		} else if client.IgnoreNotFound(err) != nil {
			return fmt.Errorf("reading RolloutPolicy %s: %w", given.Name, err)
		}
		fields, err := changes.DiffFields(stored.Spec, given.Spec)
		if err != nil {
			return err
		}
		for _, field := range fields {
			field.Path = "RolloutPolicy " + given.Name + " " + field.Path
			r.Settings = append(r.Settings, field)
		}
		if len(fields) > 0 && stored.UID != "" {
			r.Notes = append(r.Notes, fmt.Sprintf("RolloutPolicy %s changes for every placement that names it. This plan is only about this one.", given.Name))
		}
	}
	return nil
}

// validatePolicies dry-runs each RolloutPolicy among the files on the hub's API server, as far as the caller may.
func (p *planOptions) validatePolicies(ctx context.Context, change *files.Change, r *report) error {
	hub, err := p.Client()
	if err != nil {
		return err
	}
	for _, given := range change.Policies {
		// The server validates an object before it looks whether the name is taken.
		switch err := hub.Create(ctx, given.DeepCopy(), client.DryRunAll); {
		case apierrors.IsInvalid(err):
			r.Stall = &reporting.Problem{Reason: reasonRejected, Message: err.Error()}
		case err != nil && !apierrors.IsAlreadyExists(err) && !apierrors.IsForbidden(err):
			return fmt.Errorf("validating RolloutPolicy %s: %w", given.Name, err)
		}
	}
	return nil
}
