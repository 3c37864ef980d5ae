package placement

import (
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/summary"
)

// statusInterval is the least time between two writes of a placement's status for one generation.
const statusInterval = time.Second

// report writes the placement's status, if it has changed and is not too soon after the last.
func (p *pass) report(ctx context.Context, in summary.Input) error {
	before := p.placement.Status
	in.Generation, in.Previous, in.Now, in.Works = p.placement.Generation, before.Conditions, time.Now(), p.existing
	in.Reachable = func(name string) bool {
		cluster := p.clusters.ByName[name]
		return cluster != nil && cluster.Accepted && cluster.Reachable()
	}
	status := summary.Status(in)
	p.tracker.setStatus(p.placement.Name, &status)
	if equality.Semantic.DeepEqual(status, before) {
		return nil
	}
	if wait := time.Until(p.statusWritten.Add(statusInterval)); wait > 0 && before.ObservedGeneration == status.ObservedGeneration {
		p.wake(wait)
		return nil
	}
	written := p.placement.DeepCopy()
	status.DeepCopyInto(&written.Status)
	if err := p.client.Status().Update(ctx, written); err != nil {
		return fmt.Errorf("writing the placement's status: %w", err)
	}
	p.placement, p.written, p.statusWritten = written, written, in.Now
	p.announceStatus(&before, &status)
	return nil
}

// announceStatus records an event for a new stall, and one for the first new warning.
func (p *pass) announceStatus(before, after *v1alpha1.PlacementStatus) {
	warn := func(reason, message string) {
		// An event's note holds 1,024 bytes, and a character takes at most four.
		if len(message) > 1024 {
			message = fmt.Sprintf("%.250s...", message)
		}
		p.recorder.Eventf(p.placement, nil, corev1.EventTypeWarning, reason, "Reconcile", "%s", message)
	}
	stalled, was := meta.FindStatusCondition(after.Conditions, v1alpha1.ConditionStalled), metav1.Condition{}
	if last := meta.FindStatusCondition(before.Conditions, v1alpha1.ConditionStalled); last != nil {
		was = *last
	}
	if stalled != nil && (was.Reason != stalled.Reason || was.ObservedGeneration != stalled.ObservedGeneration) {
		warn(stalled.Reason, stalled.Message)
	}
	for _, warning := range after.Warnings {
		if !slices.Contains(before.Warnings, warning) {
			warn("Warning", warning)
			break
		}
	}
}
