// Package write sends one object's manifest to the cluster under its strategy, or compares the two.
// It decides which fields are written, and keeps the entry's record of them. Whether to write at
// all is decided by the apply step.
package write

import (
	"cmp"
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/internal/additions"
	"github.com/nave-fleet/nave/pkg/work/internal/claim"
	"github.com/nave-fleet/nave/pkg/work/internal/cluster"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/marks"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/overlay"
	"github.com/nave-fleet/nave/pkg/work/internal/policy"
	"github.com/nave-fleet/nave/pkg/work/internal/strategy"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
)

// Writer writes one object during one pass. It updates the object's Live and Entry.
type Writer struct {
	*target.Object
	Client *cluster.Client
	Owner  claim.Owner
	// Hold is target.Set's. While it is set, the object is neither adopted nor replaced.
	Hold string
	// Actor and IsRollback are the fields of work.Set.
	Actor      string
	IsRollback bool

	// RemovedAdditions is the drift that RemoveAdditions repaired. It is kept in case the write after that loses a race.
	RemovedAdditions *object.Drift
	// isAutoscaled is nil until it has been looked up.
	isAutoscaled *bool
}

// WithPolicy returns a Writer for a copy of the object that has another policy.
func (w *Writer) WithPolicy(p policy.Policy) *Writer {
	other := *w
	other.Object = new(*w.Object)
	other.Policy = p
	return &other
}

// Request returns what the strategy needs to write the object in its present state.
func (w *Writer) Request(ctx context.Context) strategy.Request {
	r := strategy.Request{
		Client: w.Client.Resource(w.Ref), Policy: w.Policy, Desired: w.Desired, Source: w.Source, NewContent: w.HasNewContent(), Mark: w.addMarks,
	}
	if w.Live != nil {
		r.IgnoredPaths = w.ignoredPaths(ctx)
		r = w.withRestartStamps(w.withKeptAdditions(r))
	}
	return r
}

// addMarks puts our marks on a new object. On one that exists it repeats those that are there,
// which a server-side apply would otherwise remove.
func (w *Writer) addMarks(obj, live *unstructured.Unstructured) {
	if live == nil {
		w.Owner.WantedMarks(&w.Manifest, obj).AddTo(obj)
		return
	}
	m, declared := marks.Of(live), obj.GetOwnerReferences()
	m.Owners = slices.Concat(declared, slices.DeleteFunc(m.Owners, func(ref metav1.OwnerReference) bool {
		return !marks.IsAppliedWork(ref) || marks.HasOwner(declared, ref.UID)
	}))
	m.AddTo(obj)
}

// Create creates the object, and fails if it exists.
func (w *Writer) Create(ctx context.Context) error {
	obj, err := strategy.For(w.Policy).Create(ctx, w.Request(ctx))
	if err != nil {
		return err
	}
	w.Owner.ClaimAs(w.Object, inventory.Created)
	w.Entry.UID = obj.GetUID()
	w.Entry.Finished = ""
	w.Entry.Additions = additions.Record{}
	if w.tracksAdditions() {
		w.Entry.Additions = additions.Record{Checked: true, Admitted: w.digestDifferences(overlay.Compare(obj, w.Desired).Differences)}
	}
	w.RecordWrite(ctx, obj)
	return nil
}

// RecordWrite notes that obj is the server's rendering of the manifest.
func (w *Writer) RecordWrite(ctx context.Context, obj *unstructured.Unstructured) {
	if obj != w.Live {
		w.Client.UpdateCache(w.Ref, obj)
	}
	if w.Entry.Content != w.Content {
		w.Entry.ExpectsStatus = kinds.IsCustom(w.Ref.Group)
		if w.Entry.ExpectsStatus && w.Live != nil && obj.GetGeneration() > w.Live.GetGeneration() {
			w.Retry.RecordEdit(obj.Object["status"])
		}
	}
	w.SetLive(obj)
	w.Entry.Content = w.Content
	w.Entry.CopyOf = w.CopyOf
	w.Entry.Restart = cmp.Or(w.Policy.Restart, w.Entry.Restart)
	w.Entry.Baseline = w.Baseline(ctx)
}

// UpdateMarks gives the object these marks. That does not count as drift.
func (w *Writer) UpdateMarks(ctx context.Context, wanted marks.Marks) error {
	obj, err := w.Client.PatchMarks(ctx, w.Ref, w.Live, wanted, w.Policy.Manager)
	if err != nil {
		return err
	}
	wasAtBaseline := w.IsAtBaseline(ctx)
	w.SetLive(obj)
	if wasAtBaseline {
		w.Entry.Baseline = w.Baseline(ctx)
	}
	return nil
}

// ValidateCreate returns why the manifest would be refused if its object did not exist.
func (w *Writer) ValidateCreate(ctx context.Context) error {
	probe := w.Desired.DeepCopy()
	if w.Ref.GroupKind() == kinds.Service {
		// The dry run would collide with the live Service over the node ports that both have.
		for _, livePort := range nested.Maps(w.Live.Object, "spec", "ports") {
			for _, port := range nested.Maps(probe.Object, "spec", "ports") {
				if port["nodePort"] == nested.Get[int64](livePort, "nodePort") {
					delete(port, "nodePort")
				}
			}
		}
	}
	return w.Client.ValidateCreate(ctx, w.Ref, probe, w.Policy.Manager)
}
