package render

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// MayHaveHooks reports whether the rules for hooks could make a difference to what is rendered.
func (c *Content) MayHaveHooks() bool {
	if len(c.Charts) > 0 || c.hasObject(func(object source.Object) bool { return object.HookAnnotations() != nil }) {
		return true
	}
	overrides, _ := json.Marshal(c.Overrides) // They came from JSON.
	return hook.IsMentioned(overrides)
}

func (c *Content) hasHookRules() bool { return c.Rules >= source.RulesHooks || len(c.Charts) > 0 }

func (c *Content) runsHooks() bool {
	return c.Apply.Hooks != v1alpha1.HooksSkip && c.Apply.Hooks != v1alpha1.HooksAsObjects
}

// readHook returns nil for an ordinary object, and a mark without phases for one that is never delivered.
func (c *Content) readHook(object source.Object) (*hook.Mark, error) {
	if !c.hasHookRules() {
		return nil, nil //nolint:nilnil // An ordinary object is no error.
	}
	return hook.Read(object.HookAnnotations())
}

// isHook reports whether an object is one that the member runs, or that is left out.
func (c *Content) isHook(object source.Object) bool {
	mark, _ := c.readHook(object) // Render reports the error.
	return mark != nil && c.Apply.Hooks != v1alpha1.HooksAsObjects
}

// selectHooks returns the drafts without the hooks that are left out. They are sorted, and shares are the variant's.
func (r *Renderer) selectHooks(drafts []*draft, shares map[int]int64) ([]*draft, error) {
	if !r.content.hasHookRules() {
		return drafts, nil
	}
	var kept []*draft
	var marks []*hook.Mark
	for _, d := range drafts {
		d.IsWritten = r.content.Objects[d.index].IsWritten
		mark, err := r.content.readHook(d.Object)
		if err != nil && r.content.Apply.Hooks != v1alpha1.HooksSkip {
			return nil, fmt.Errorf("%s: %w", d.ID, err)
		}
		if mark != nil && !r.content.isDelivered(d, mark) {
			continue
		}
		// The manifests of one object are adjacent, and an ordinary one comes first.
		isCovered := false
		for i := len(kept) - 1; i >= 0 && kept[i].ID != d.ID && kept[i].WithoutVariant() == d.WithoutVariant(); i-- {
			isCovered = !r.content.runsHooks() && mark != nil
			if err := checkVariants(d.ID, marks[i], mark); err != nil && !isCovered {
				return nil, err
			}
		}
		if !isCovered {
			kept = append(kept, d)
			marks = append(marks, mark)
		}
	}
	if r.content.runsHooks() && slices.ContainsFunc(marks, func(mark *hook.Mark) bool { return mark != nil }) {
		return kept, r.markDivided(kept, shares)
	}
	return kept, nil
}

// isDelivered reports whether a hook goes to the member in any form.
func (c *Content) isDelivered(d *draft, mark *hook.Mark) bool {
	switch c.Apply.Hooks {
	case v1alpha1.HooksSkip:
		return false
	case v1alpha1.HooksAsObjects:
		return mark.RunsIn(hook.PreInstall, hook.PostInstall, hook.PreUpgrade, hook.PostUpgrade, hook.Sync)
	}
	strategy, hasOwn := d.HookAnnotations()[v1alpha1.AnnotationStrategy]
	if !hasOwn {
		strategy = string(c.Apply.Strategy)
	}
	// A hook that may not be written cannot run, and its absence is no drift.
	return len(mark.Phases) > 0 && strategy != string(v1alpha1.StrategyReportOnly)
}

// checkVariants fails if two manifests cannot take turns at one object. A mark is nil for an ordinary one.
func checkVariants(id source.ID, first, second *hook.Mark) error {
	switch {
	case first == nil && second == nil:
		return fmt.Errorf("%s is given twice with different content", id)
	case !hook.RunsToCompletion(id.GroupKind()):
		return nil
	case first == nil || second == nil:
		return fmt.Errorf("%s is given both as a hook and as an ordinary object: give one of them another name", id)
	case first.RunsIn(second.Phases...):
		return fmt.Errorf("%s is given twice as a hook of the same phase: give one of them another name", id)
	}
	return nil
}

// markDivided tells the member which replica counts are only a share, so that moving replicas between clusters runs no hook.
func (r *Renderer) markDivided(drafts []*draft, shares map[int]int64) error {
	for _, d := range drafts {
		share, isDivided := shares[d.index]
		if !isDivided {
			continue
		}
		total := fmt.Sprint(nested.Get[any](r.workloads[d.index].Object, "spec", "replicas"))
		err := d.edit(func(workload *unstructured.Unstructured) error {
			// An override may have replaced the share.
			if nested.Get[int64](workload.Object, "spec", "replicas") != share {
				return nil
			}
			return unstructured.SetNestedField(workload.Object, total, "metadata", "annotations", v1alpha1.AnnotationDividedReplicas)
		})
		if err != nil {
			return err
		}
		d.IsWritten = r.content.Objects[d.index].IsWritten
	}
	return nil
}

// markHook writes on a hook what the member needs to run it, and on an ordinary object its sync wave. policy is the object's.
func (r *policyRules) markHook(object source.Object, annotations map[string]string, policy *Policy) error {
	if !r.content.hasHookRules() || r.content.Apply.Hooks == v1alpha1.HooksAsObjects {
		return nil
	}
	declared := object.HookAnnotations()
	mark, err := hook.Read(declared)
	switch {
	case err != nil:
		return err
	case mark != nil:
		mark.Strategy = policy.Strategy
		policy.Hook = mark
		annotations[v1alpha1.AnnotationHook] = mark.String()
		annotations[v1alpha1.AnnotationStrategy] = string(hook.Strategy)
		return nil
	}
	if _, hasOwn := annotations[v1alpha1.AnnotationWave]; hasOwn {
		return nil
	}
	// Wave zero is not written, since a Namespace or CRD that names no wave comes before all others.
	if policy.Wave, err = hook.Wave(declared); policy.Wave != 0 {
		policy.IsSyncWave = true
		annotations[v1alpha1.AnnotationWave] = strconv.Itoa(policy.Wave)
	}
	return err
}
