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
	"github.com/nave-fleet/nave/internal/compactstatus"
	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/pkg/member/internal/content"
	"github.com/nave-fleet/nave/pkg/member/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work"
)

// maxManifests is about where a Work's status would no longer fit beside its spec.
const maxManifests = 1500

// apply applies a Work's manifests, stores its inventory, and sets its status.
func (a *Agent) apply(ctx context.Context, version content.Version, inv *inventory.Inventory) (time.Duration, error) {
	w := version.Work
	a.stranded.set(w.Name, 0)
	a.parts.unmarkDeleted(w.Name)
	if err := a.hub.AddFinalizer(ctx, w); err != nil {
		return 0, err
	}
	if n := len(w.Spec.Workload.Manifests); n > maxManifests {
		a.reportRejected(w, fmt.Errorf("the Work has %d manifests, and the limit is %d: split it", n, maxManifests))
		return 0, nil
	}
	a.events.seedFailures(w)

	keepStatus := a.parts.shouldKeepStatus(w)
	set := a.buildSet(w, inv)
	cause := prepareInventory(ctx, w, inv)
	set.Hold = cause.reason()
	if set.Hold == "" {
		set.Retry = acceptRetry(w, inv)
	}
	result, err := a.runApplier(ctx, a.takeovers.ApplyFor(w), set, inv)
	recordFinalOutcomes(w, inv, result)
	a.parts.recordHealth(w, result)
	if err == nil {
		a.parts.recordHooks(w, result)
	}
	a.parts.enqueueDeletedParts(w.Name)
	if err = errors.Join(err, cause.storeErr); err == nil {
		err = a.saveInventory(ctx, version, inv, cause, result)
	}
	isTransient := err != nil && (cause.isTransient || inv.HasTransientError())
	if isTransient || apierrors.IsConflict(err) || ctx.Err() != nil {
		// A retry will probably succeed, and reporting a failure would halt the rollout.
		return 0, err
	}

	report := a.statusBuilder(w, set, result)
	report.Pruned = prunedMessage(w, inv, result)
	if result.HeldBack && cause.storeErr == nil {
		report.Regressed = cause.regressed
	} else {
		a.copies.Put(version.Stored, version.Pieces)
	}
	if err != nil {
		a.statuses.Set(w, report.Rejected(err))
		return 0, err
	}
	if !keepStatus {
		status := a.takeovers.AddPreview(w, result, report.Applied(ctx))
		if pieces.IsNamedBy(version.Stored) {
			status = compactstatus.Compact(status)
		}
		a.statuses.Set(w, status)
	}
	return result.RetryAfter, deleteInheritedInventories(ctx, inv, result)
}

// repairOnlyCause is why a reconcile may only repair drift, and write no new content. The zero value allows all.
type repairOnlyCause struct {
	// regressed says how the Work is older than what was applied.
	regressed string
	// storeErr is why the Work's existing entries could not be stored in an AppliedManifestWork.
	storeErr error
	// isTransient is whether storeErr was transient when it occurred. A later Save may have succeeded since.
	isTransient bool
}

func (c repairOnlyCause) reason() string {
	if c.storeErr != nil {
		return "the inventory cannot be stored: " + c.storeErr.Error()
	}
	return c.regressed
}

// prepareInventory moves the inventory to the Work's revision, or returns why it must not move.
func prepareInventory(ctx context.Context, w *workv1.ManifestWork, inv *inventory.Inventory) repairOnlyCause {
	inv.Leaving = false
	inv.Surplus = false
	cause := repairOnlyCause{regressed: describeRegression(w, inv.Revision)}
	// A record that has lost its AppliedManifestWork, or comes from an earlier hub, gets one now.
	// A new Work's is made with its first entries, which saves a request.
	if !inv.IsStored() && (len(inv.Entries) > 0 || inv.Object() != nil) {
		cause.storeErr = inv.Save(ctx, w.Labels)
		cause.isTransient = inv.HasTransientError()
	}
	if cause.reason() == "" {
		// Set before applying, the revision is stored by the write that claims the objects, which saves a request.
		inv.Revision = w.Labels[v1alpha1.LabelRevision]
	}
	return cause
}

// saveInventory stores the inventory after the applier has run.
func (a *Agent) saveInventory(ctx context.Context, version content.Version, inv *inventory.Inventory, cause repairOnlyCause, result work.Result) error {
	w := version.Stored
	if cause.regressed != "" && !result.HeldBack {
		// The older revision changes no object, so accept it and reconcile again without the restriction.
		inv.Revision = w.Labels[v1alpha1.LabelRevision]
		a.queue.Add(w.Name)
	}
	if result.HeldBack {
		// The objects are still as the earlier copy has them.
		return inv.Save(ctx, w.Labels)
	}
	return inv.SaveWithCopy(ctx, w.Labels, a.copies.Inline(w, version.Pieces))
}

// describeRegression returns why a Work seems to come from a hub that was restored to an earlier state, or "".
func describeRegression(w *workv1.ManifestWork, last string) string {
	revision := w.Labels[v1alpha1.LabelRevision]
	number, numbered := revisionNumber(revision)
	lastNumber, lastNumbered := revisionNumber(last)
	isComparable := numbered && lastNumbered
	if !isComparable || revision == last || number > lastNumber {
		return ""
	}
	return fmt.Sprintf("revision %s is not newer than %s, which was applied here, so the hub may have been restored from a backup", revision, last)
}

func revisionNumber(revision string) (int64, bool) {
	digits, _, _ := strings.Cut(revision, "-")
	number, err := strconv.ParseInt(digits, 10, 64)
	return number, err == nil
}

// deleteInheritedInventories deletes the AppliedManifestWorks of earlier hubs, once no object has one as
// its owner and would be garbage collected with it.
func deleteInheritedInventories(ctx context.Context, inv *inventory.Inventory, result work.Result) error {
	inherited := inv.Names()[1:]
	if len(inherited) == 0 || len(result.Pruned) > 0 {
		return nil
	}
	for _, o := range result.Objects {
		mayHaveOldOwner := o.Exists && (o.Object == nil || hasOwnerNamed(o.Object, inherited))
		if !o.Applied() || mayHaveOldOwner {
			return nil
		}
	}
	return inv.DeleteInherited(ctx)
}

func hasOwnerNamed(obj metav1.Object, names []string) bool {
	return slices.ContainsFunc(obj.GetOwnerReferences(), func(r metav1.OwnerReference) bool { return slices.Contains(names, r.Name) })
}

// repairLastVersion keeps a Work's objects as they were last written, from a version that may be out of date.
func (a *Agent) repairLastVersion(ctx context.Context, name string, inv *inventory.Inventory, hold string) (time.Duration, error) {
	last := a.content.Last(name)
	if last == nil || inv.Leaving || !inv.IsStored() {
		return 0, nil
	}
	set := a.buildSet(last, inv)
	set.Hold = hold
	set.Part = nil
	result, err := a.runApplier(ctx, a.applier.Apply, set, inv)
	if err != nil {
		return 0, err
	}
	return result.RetryAfter, inv.Save(ctx, nil)
}
