package works

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/apiserver"
	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/pkg/member/internal/content"
	"github.com/nave-fleet/nave/pkg/member/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work"
)

func (a *Agent) newContentStore() *content.Store {
	server := a.hubClient.WorkV1().RESTClient()
	return content.NewStore(content.Config{
		Get: pieces.FromHub(server), Declare: a.declare, Enqueue: a.enqueueWithParts,
		IsHubReady: func(ctx context.Context) bool { return apiserver.Ready(ctx, server) },
	})
}

// expandedWork returns a Work of the hub with all its manifests, or nil. It still names pieces if those are unavailable.
func (a *Agent) expandedWork(name string) *workv1.ManifestWork {
	w := a.hub.Work(name)
	if w == nil {
		return nil
	}
	if version, err := a.content.Resolve(w); err == nil {
		return version.Work
	}
	return w
}

// declare returns a function that tells the applier which objects a Work wants, so that no other Work prunes
// them, and the key ring which keys it needs.
func (a *Agent) declare(w *workv1.ManifestWork) (commit func()) {
	isLive := w.DeletionTimestamp == nil
	if isLive && pieces.IsNamedBy(w) {
		sealed := sealedObjectsOf(w)
		return func() {
			a.applier.SetPending(work.Set{Owner: w.Name, Tenant: tenantOf(w)}, true)
			a.sealing.addUsedKeys(w.Name, sealed)
		}
	}
	set := declaredSet(w)
	needed := set.Objects
	if !isLive && hasDeleteHooks(w) {
		// They may be sealed.
		needed = sealedObjectsOf(w)
	}
	return func() {
		a.applier.Declare(set)
		a.applier.SetPending(set, false)
		a.sealing.recordUsedKeys(w.Name, needed)
	}
}

// withManifests returns a Work with only some of its manifests.
func withManifests(w *workv1.ManifestWork, keep func(raw []byte) bool) *workv1.ManifestWork {
	_, own := pieces.ReferenceOf(w)
	partial := *w
	partial.Spec.Workload.Manifests = slices.DeleteFunc(slices.Clone(own), func(m workv1.Manifest) bool { return !keep(m.Raw) })
	return &partial
}

// withoutReference returns a Work with only the manifests that it holds itself.
func withoutReference(w *workv1.ManifestWork) *workv1.ManifestWork {
	return withManifests(w, func([]byte) bool { return true })
}

// reasonFor returns the reason with which unavailable content is reported, or "" if a retry will probably succeed.
func reasonFor(unavailable error) string {
	switch {
	case errors.Is(unavailable, content.ErrMissing):
		return v1alpha1.ReasonContentMissing
	case errors.Is(unavailable, content.ErrForbidden):
		return v1alpha1.ReasonContentForbidden
	}
	return ""
}

// awaitContent reports on a Work whose content is unavailable, and repairs the objects of its last complete version.
func (a *Agent) awaitContent(ctx context.Context, w *workv1.ManifestWork, inv *inventory.Inventory, unavailable error) (time.Duration, error) {
	a.stranded.set(w.Name, 0)
	a.parts.unmarkDeleted(w.Name)
	reason := reasonFor(unavailable)
	if reason == "" && pieces.IsReportedAsObject(w.Status) {
		// The hub would take another agent's status for this one's, and stop sharing.
		reason = v1alpha1.ReasonProgressing
	}
	if reason != "" {
		a.statuses.Set(w, a.statusBuilder(w, work.Set{}, work.Result{}).WithoutContent(reason, unavailable))
	}
	return a.repairLastVersion(ctx, w.Name, inv, unavailable.Error())
}

// shouldAwaitContent reports whether the removal of a Work whose content is unavailable has to wait, and sets its
// status if that may last. Otherwise the objects go by the delete policies in the inventory.
func (a *Agent) shouldAwaitContent(w *workv1.ManifestWork, inv *inventory.Inventory, removal work.Removal, unavailable error) bool {
	isOrphaned := w.Spec.DeleteOption != nil && w.Spec.DeleteOption.PropagationPolicy == workv1.DeletePropagationPolicyTypeOrphan
	report := a.statusBuilder(w, work.Set{}, work.Result{})
	switch {
	case len(inv.Entries) == 0 || isOrphaned:
		return false
	case reasonFor(unavailable) == "":
		// The manifests may have newer delete policies than the inventory.
		if pieces.IsReportedAsObject(w.Status) {
			a.statuses.Set(w, report.DeletingAfter(unavailable.Error()))
		}
		return true
	case !hasDeleteHooks(w) || removal.SkipHooks || removal.Surplus:
		return false
	}
	a.statuses.Set(w, report.DeletingAfter(fmt.Sprintf(
		"its delete hooks cannot run, since %v. To go on without them, run on the hub \"kubectl annotate manifestwork -n %s %s %s=true\"",
		unavailable, w.Namespace, w.Name, v1alpha1.AnnotationSkipHooks)))
	return true
}

// restoreContent completes the hub's Works from the pieces on the member, and restores the copies of those that need more.
func (a *Agent) restoreContent(ctx context.Context) {
	a.restorePieces(ctx, a.content.Incomplete())
	incomplete := a.content.Incomplete()
	if len(incomplete) == 0 {
		return
	}
	copies := a.loadCopies(ctx)
	for _, name := range incomplete {
		if copied := copies[name]; copied != nil {
			a.restoreCopy(ctx, copied)
		}
	}
}

// restoreAllCopies is for an agent that has no Works from the hub.
func (a *Agent) restoreAllCopies(ctx context.Context) {
	for name, copied := range a.loadCopies(ctx) {
		if pieces.IsNamedBy(copied) {
			a.restorePieces(ctx, []string{name})
		}
		a.restoreCopy(ctx, copied)
	}
}

func (a *Agent) restorePieces(ctx context.Context, names []string) {
	var reads errgroup.Group
	reads.SetLimit(workers)
	for _, name := range names {
		reads.Go(func() error {
			stored, err := a.copies.LoadPieces(ctx, name)
			a.content.RestorePieces(ctx, name, stored)
			return err
		})
	}
	if err := reads.Wait(); err != nil && ctx.Err() == nil {
		a.Logger.Error(err, "Stored pieces cannot be read, and will be downloaded again")
	}
}

func (a *Agent) restoreCopy(ctx context.Context, copied *workv1.ManifestWork) {
	if err := a.content.RestoreCopy(ctx, copied); err != nil {
		a.Logger.Error(err, "Skipping a damaged copy of a Work", "work", copied.Name)
	} else if slices.Contains(a.content.Incomplete(), copied.Name) {
		a.sealing.addUsedKeys(copied.Name, sealedObjectsOf(copied))
	}
}

func (a *Agent) loadCopies(ctx context.Context) (copies map[string]*workv1.ManifestWork) {
	err := a.readWhenServerReady(ctx, func() (err error) {
		copies, err = a.copies.Load(ctx)
		return err
	})
	if err != nil && ctx.Err() == nil {
		a.Logger.Error(err, "Nothing is repaired from the stored copies of Works")
	}
	return copies
}
