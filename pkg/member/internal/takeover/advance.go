package takeover

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/helmowner"
	"github.com/nave-fleet/nave/pkg/work"
)

// awaitedError is a wait that ends with a pass which something else causes.
type awaitedError string

func (e awaitedError) Error() string { return string(e) }

const (
	errNotApplied awaitedError = "its record is retired once every object is applied"
	errNotPruned  awaitedError = "its other objects are about to be pruned"
)

// advance takes the steps that are the first part's, and returns why the takeover has not ended, or nil.
func (m *Manager) advance(ctx context.Context, p pass, r *release, result *work.Result) error {
	hasBegun, isApplied := m.progress(p, r)
	// Until then the release is whole, and deleting the placement must leave it so.
	if !hasBegun && !isApplied || r.areOthersTaken && !isApplied {
		return errNotApplied
	}
	if !r.isFresh {
		// Hooks and waves can take long, and the objects and the executor's rights may have changed since.
		if r.obstacle = m.examine(ctx, p, r); r.obstacle != nil {
			return r.obstacle
		}
	}
	if err := m.takeOthers(ctx, p, r, result); err != nil {
		r.areOthersTaken = false
		return err
	}
	r.areOthersTaken = true
	if len(r.others) > 0 {
		retryWithin(result, time.Millisecond)
	}
	if !isApplied {
		return errNotApplied
	}
	if err := m.Records.Retire(ctx, r.release, r.history); err != nil {
		return fmt.Errorf("retiring its record: %w", err)
	}
	log.FromContext(ctx).Info("Took over a release from Helm", "release", r.release.String(), "record", r.history.Last().RetiredName(r.release))
	if len(r.others) > 0 {
		// This result does not list them, and must not show the Work as finished.
		return errNotPruned
	}
	return nil
}

// progress reports whether any part has applied an object of the release, and whether all parts have applied everything.
func (m *Manager) progress(p pass, r *release) (hasBegun, isApplied bool) {
	isApplied = true
	for _, part := range p.parts {
		s := m.stateOf(part)
		hasBegun = hasBegun || slices.ContainsFunc(r.recorded, s.written.has)
		isApplied = isApplied && s.isApplied
	}
	return hasBegun, isApplied
}

// takeOthers stores the other objects in the inventory. It then removes Helm's annotations, so
// that one which pruning releases is not taken again.
func (m *Manager) takeOthers(ctx context.Context, p pass, r *release, result *work.Result) error {
	for _, other := range r.others {
		// The set may have adopted the object earlier, and dropped it now.
		result.Inventory = slices.DeleteFunc(result.Inventory, func(e work.Entry) bool {
			e.Ref.Version = other.Entry.Ref.Version
			return e.Ref == other.Entry.Ref
		})
		result.Inventory = append(result.Inventory, other.Entry)
	}
	if err := p.set.Record(ctx, result.Inventory); err != nil {
		return fmt.Errorf("recording its objects: %w", err)
	}
	for _, other := range r.others {
		if err := m.disown(ctx, other.Entry.Ref, other.Entry.UID); err != nil {
			return err
		}
	}
	return nil
}

// disownApplied is for the objects that still have Helm's annotations after they were applied. A server-side apply
// removes those with Helm's other fields, but other strategies do not.
func (m *Manager) disownApplied(ctx context.Context, p pass, releases []*release, result work.Result) error {
	for _, o := range result.Objects {
		owner := helmowner.Of(o.Object)
		isOfRelease := slices.ContainsFunc(releases, func(r *release) bool { return r.release.String() == owner })
		if !isOfRelease || !o.Applied() || o.Reason == v1alpha1.ReasonHeld {
			continue
		}
		manifest := headerOf(p.work.Spec.Workload.Manifests[o.Index])
		// A chart can write the annotations itself.
		if !manifest.writes() || manifest.annotation(v1alpha1.AnnotationHelmRelease) != owner || manifest.annotation(helmowner.AnnotationName) != "" {
			continue
		}
		if err := m.disown(ctx, o.Ref, o.Object.GetUID()); err != nil {
			return err
		}
	}
	return nil
}

func (m *Manager) disown(ctx context.Context, ref work.Ref, uid types.UID) error {
	patch, err := json.Marshal(map[string]any{"metadata": map[string]any{
		"uid": uid, "annotations": map[string]any{helmowner.AnnotationName: nil, helmowner.AnnotationNamespace: nil},
	}})
	if err != nil {
		return err
	}
	objects := m.Objects.Resource(ref.GroupVersionResource()).Namespace(ref.Namespace)
	_, err = objects.Patch(ctx, ref.Name, types.MergePatchType, patch, metav1.PatchOptions{FieldManager: workv1.DefaultFieldManager})
	if err == nil || apierrors.IsNotFound(err) {
		return nil
	}
	// The server's message can quote the object, which may have secret values.
	status := metav1.Status{Reason: apierrors.ReasonForError(err)}
	status.Message = fmt.Sprintf("the request to remove Helm's annotations from %s failed (%s)", ref, cmp.Or(status.Reason, "no answer"))
	return &apierrors.StatusError{ErrStatus: status}
}
