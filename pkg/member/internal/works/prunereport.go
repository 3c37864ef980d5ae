package works

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/prunereport"
	"github.com/nave-fleet/nave/pkg/member/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work"
)

// finalReportTimeout is how long a deleted Work waits for its last report to reach the hub.
const finalReportTimeout = 30 * time.Second

// finalOutcomes returns what the applier has deleted or released. Later results do not repeat those.
func finalOutcomes(result work.Result) (report prunereport.Report) {
	for _, o := range result.Objects {
		if o.Action == work.Replaced {
			report.Deleted = append(report.Deleted, prunereport.Object{Name: o.Ref.String(), Reason: "replaced"})
		}
	}
	for _, o := range result.Pruned {
		object := prunereport.Object{Name: o.Ref.String(), Reason: o.Message}
		switch o.Action {
		case work.Deleted:
			report.Deleted = append(report.Deleted, object)
		case work.Released:
			report.Kept = append(report.Kept, object)
		}
	}
	return report
}

// deferredOutcomes returns the dropped objects whose pruning is put off. Every result repeats them.
func deferredOutcomes(result work.Result) (report prunereport.Report) {
	for _, o := range result.Pruned {
		awaitsHealth := o.Action == work.Waiting && o.Reason == v1alpha1.ReasonProgressing
		if o.Action == work.Retained || awaitsHealth {
			report.Kept = append(report.Kept, prunereport.Object{Name: o.Ref.String(), Reason: o.Message})
		}
	}
	return report
}

// recordFinalOutcomes adds a result to the report of the Work's generation. The report is stored by the
// same write that takes its objects out of the inventory, so a crash loses no line of it.
func recordFinalOutcomes(w *workv1.ManifestWork, inv *inventory.Inventory, result work.Result) {
	final := finalOutcomes(result)
	if final.IsEmpty() {
		return
	}
	earlier := prunereport.Parse(inv.Pruned.For(w))
	inv.Pruned = inventory.Report{Work: w.UID, Generation: w.Generation, Message: earlier.Merge(final).Message()}
}

// prunedMessage returns the message of a Work's Pruned condition, or "" for none.
func prunedMessage(w *workv1.ManifestWork, inv *inventory.Inventory, result work.Result) string {
	return prunereport.Parse(inv.Pruned.For(w)).Merge(deferredOutcomes(result)).Message()
}

// finalReportDelay returns how much longer to keep a deleted Work's finalizer, so that its last report
// reaches the hub. The status is written in the background, and its arrival causes another reconcile.
func finalReportDelay(ctx context.Context, w *workv1.ManifestWork, inv *inventory.Inventory, message string) time.Duration {
	shown := meta.FindStatusCondition(w.Status.Conditions, v1alpha1.WorkPruned)
	if shown != nil && shown.ObservedGeneration == w.Generation && shown.Message == message {
		return 0
	}
	if inv.ReportingSince.IsZero() {
		inv.ReportingSince = time.Now()
	}
	left := time.Until(inv.ReportingSince.Add(finalReportTimeout))
	if left <= 0 {
		log.FromContext(ctx).Info("The Work's last report did not reach the hub; removing the finalizer", "report", message)
	}
	return max(left, 0)
}
