package forecast

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/ask"
	"github.com/nave-fleet/nave/pkg/hub/plan"
)

// readPolicy reads the RolloutPolicy that a placement names. For a caller who may neither read nor ask for it, the settings that the
// hub last went by stand in for it, if they came from the same policy.
func (h *Hub) readPolicy(ctx context.Context, placement v1alpha1.Placement) (plan.Policy, error) {
	name := placement.GetSpec().Rollout.Policy
	if given := h.givenPolicy(placement); name == "" || given != nil {
		return plan.Policy{Settings: given}, nil
	}
	policy := &v1alpha1.RolloutPolicy{}
	err := h.client.Get(ctx, client.ObjectKey{Name: name}, policy)
	settings := &policy.Spec
	err = h.session.Ask(placement.GetNamespace()).Instead(err, func(agent *ask.Client) error {
		inputs, err := askForInputs(ctx, agent, placement)
		settings = inputs.Policy
		return err
	})
	inForce := placement.GetStatus().Rollout.Settings
	switch {
	case err == nil:
		return plan.Policy{Settings: settings}, nil
	case apierrors.IsNotFound(err):
		return plan.Policy{}, nil
	case apierrors.IsForbidden(err) && inForce != nil && inForce.Policy == name:
		return plan.Policy{Settings: inForce}, nil
	}
	return plan.Policy{}, fmt.Errorf("reading RolloutPolicy %s: %w", name, err)
}

// givenPolicy returns the settings of the one among Policies that a placement names, or nil.
func (h *Hub) givenPolicy(placement v1alpha1.Placement) *v1alpha1.Rollout {
	for _, policy := range h.Policies {
		if policy.Name == placement.GetSpec().Rollout.Policy {
			return &policy.Spec
		}
	}
	return nil
}
