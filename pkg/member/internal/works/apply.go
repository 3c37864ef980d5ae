package works

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/member/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work"
)

// maxManifests is about where a Work's status would no longer fit beside its spec.
const maxManifests = 1500

// apply brings the cluster to a Work, and reports.
func (a *Agent) apply(ctx context.Context, w *workv1.ManifestWork, inv *inventory.Inventory) (time.Duration, error) {
	a.stranded.set(w.Name, 0)
	a.surplus.Delete(w.Name)
	if err := a.hub.AddFinalizer(ctx, w); err != nil {
		return 0, err
	}
	if n := len(w.Spec.Workload.Manifests); n > maxManifests {
		a.refuse(w, fmt.Errorf("the Work has %d manifests, and the limit is %d: split it", n, maxManifests))
		return 0, nil
	}
	a.events.recall(w)

	keepStatus := a.shouldKeepStatus(w)
	set := a.setOf(w, inv)
	held := admit(ctx, w, inv)
	set.Hold = held.reason()
	result, err := a.pass(ctx, a.applier.Apply, set, inv)
	noteSettled(w, inv, result)
	a.healthy.note(w, result)
	a.wakeDeletedParts(w.Name)
	if err = errors.Join(err, held.unstored); err == nil {
		err = a.save(ctx, w, inv, held, result)
	}
	if ctx.Err() != nil || apierrors.IsConflict(err) || (err != nil && (held.interrupted || inv.Interrupted())) {
		// The next try may well succeed, and a failure in the status would halt a rollout.
		return 0, err
	}

	report := a.statusPass(w, set, result)
	report.Pruned = prunedMessage(w, inv, result)
	if result.HeldBack && held.unstored == nil {
		report.Regressed = held.regressed
	} else {
		a.copies.Put(w)
	}
	if err != nil {
		a.statuses.Set(w, report.Refused(err))
		return 0, err
	}
	if !keepStatus {
		a.statuses.Set(w, report.Applied(ctx))
	}
	return result.RetryAfter, retireInherited(ctx, inv, result)
}

// hold is why a pass may only repair, and write no new content. The zero value holds nothing.
type hold struct {
	// regressed says how the Work is older than what was applied.
	regressed string
	// unstored is why what the Work holds already is in no AppliedManifestWork.
	unstored error
	// interrupted is set if that may pass, as it may do even before the pass ends.
	interrupted bool
}

func (h hold) reason() string {
	if h.unstored != nil {
		return "the inventory cannot be stored: " + h.unstored.Error()
	}
	return h.regressed
}

// admit readies the inventory for the Work's revision, or says what holds that back.
func admit(ctx context.Context, w *workv1.ManifestWork, inv *inventory.Inventory) hold {
	inv.Leaving, inv.Surplus = false, false
	held := hold{regressed: regression(w, inv.Revision)}
	// A record that has lost its AppliedManifestWork, or comes from an earlier hub, gets one now.
	// A new Work's is made with its first entries, which saves a request.
	if !inv.Stored() && (len(inv.Entries) > 0 || inv.Object() != nil) {
		held.unstored = inv.Save(ctx, w.Labels)
		held.interrupted = inv.Interrupted()
	}
	if held.reason() == "" {
		// Set before the pass, it is stored with the intent and costs no write of its own.
		inv.Revision = w.Labels[v1alpha1.LabelRevision]
	}
	return held
}

// save stores the inventory as a pass has left it.
func (a *Agent) save(ctx context.Context, w *workv1.ManifestWork, inv *inventory.Inventory, held hold, result work.Result) error {
	if held.regressed != "" && !result.HeldBack {
		// The older revision changes nothing, so the next pass has no reason to hold it.
		inv.Revision = w.Labels[v1alpha1.LabelRevision]
		a.queue.Add(w.Name)
	}
	return inv.Save(ctx, w.Labels)
}

// regression says why a Work looks to come from a hub that was restored to an earlier state, if it does.
func regression(w *workv1.ManifestWork, last string) string {
	revision := w.Labels[v1alpha1.LabelRevision]
	number, numbered := revisionNumber(revision)
	lastNumber, lastNumbered := revisionNumber(last)
	if !numbered || !lastNumbered || revision == last || number > lastNumber {
		return ""
	}
	return fmt.Sprintf("revision %s is not newer than %s, which was applied here, so the hub may have been restored from a backup", revision, last)
}

func revisionNumber(revision string) (int64, bool) {
	digits, _, _ := strings.Cut(revision, "-")
	number, err := strconv.ParseInt(digits, 10, 64)
	return number, err == nil
}

// retireInherited deletes an earlier hub's AppliedManifestWork once the garbage collector
// would take no object with it.
func retireInherited(ctx context.Context, inv *inventory.Inventory, result work.Result) error {
	inherited := inv.Names()[1:]
	if len(inherited) == 0 || len(result.Pruned) > 0 {
		return nil
	}
	for _, o := range result.Objects {
		if !o.Applied() || (o.Exists && o.Object == nil) {
			return nil
		}
		if o.Exists && slices.ContainsFunc(o.Object.GetOwnerReferences(), func(r metav1.OwnerReference) bool { return slices.Contains(inherited, r.Name) }) {
			return nil
		}
	}
	return inv.DeleteInherited(ctx)
}
