package apply

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
)

// storePolicies writes the RolloutPolicies that were among the files. If the hub would refuse one, none is written.
func (a *applyOptions) storePolicies(ctx context.Context, policies []*v1alpha1.RolloutPolicy) error {
	hub, err := a.Client()
	if err != nil {
		return err
	}
	for _, policy := range policies {
		if _, err := writePolicy(ctx, client.NewDryRunClient(hub), policy); err != nil {
			return err
		}
	}
	for _, policy := range policies {
		outcome, err := writePolicy(ctx, hub, policy)
		if err != nil {
			return err
		}
		terminal.New(a.format.MessageStream(a.IOStreams)).Printf("rolloutpolicy.%s/%s %s\n", v1alpha1.GroupVersion.Group, policy.Name, outcome)
	}
	return nil
}

// writePolicy needs no right to write a policy that is as given.
func writePolicy(ctx context.Context, hub client.Client, given *v1alpha1.RolloutPolicy) (outcome string, err error) {
	policy := &v1alpha1.RolloutPolicy{ObjectMeta: metav1.ObjectMeta{Name: given.Name}}
	result, err := controllerutil.CreateOrPatch(ctx, hub, policy, func() error {
		policy.Spec = *given.Spec.DeepCopy()
		policy.Labels = labels.Merge(policy.Labels, given.Labels)
		policy.Annotations = labels.Merge(policy.Annotations, given.Annotations)
		return nil
	})
	switch {
	case err != nil:
		return "", fmt.Errorf("writing RolloutPolicy %s: %w", given.Name, err)
	case result == controllerutil.OperationResultUpdated:
		return "configured", nil
	}
	return string(result), nil
}

// policyOf returns the settings of the RolloutPolicy that a placement names, from the files or else the hub, or nil if they are not known.
func (a *applyOptions) policyOf(ctx context.Context, placement v1alpha1.Placement, given []*v1alpha1.RolloutPolicy) *v1alpha1.Rollout {
	name := placement.GetSpec().Rollout.Policy
	if name == "" {
		return &v1alpha1.Rollout{}
	}
	for _, policy := range given {
		if policy.Name == name {
			return &policy.Spec
		}
	}
	// A tenant may name a policy without being allowed to read it.
	var stored v1alpha1.RolloutPolicy
	if hub, err := a.Client(); err != nil || hub.Get(ctx, client.ObjectKey{Name: name}, &stored) != nil {
		return nil
	}
	return &stored.Spec
}
