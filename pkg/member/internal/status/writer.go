package status

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/member/internal/retryqueue"
)

const (
	writers = 8
	// recheckDelay keeps two agents that serve one Work, as during a migration, from overwriting each other in a tight loop.
	recheckDelay = time.Second
	// smallestRoom is the size in bytes below which a status is cut to the least that it can be.
	smallestRoom = 2 << 10
)

// Hub is where statuses go.
type Hub interface {
	Work(name string) *workv1.ManifestWork
	PatchStatus(ctx context.Context, name string, jsonPatch []byte) error
}

// Writer keeps each Work's status on the hub as last set. It has its own queue, so that a hub that is slow
// or away never delays a repair.
type Writer struct {
	*retryqueue.Queue
	hub Hub

	mu     sync.Mutex
	latest map[string]desiredStatus
	limits map[string]limit
}

// limit is the room for the status of one generation of a Work, after the hub has refused a larger one.
type limit struct {
	uid        types.UID
	generation int64
	bytes      int
}

type desiredStatus struct {
	uid    types.UID
	status workv1.ManifestWorkStatus
}

// NewWriter returns a Writer that writes once it runs.
func NewWriter(hub Hub) *Writer {
	w := &Writer{hub: hub, latest: map[string]desiredStatus{}, limits: map[string]limit{}}
	w.Queue = retryqueue.New("status", writers, 30*time.Second, w.write)
	return w
}

// Previous returns the status last set for a Work, or else the one that it carries.
func (w *Writer) Previous(work *workv1.ManifestWork) workv1.ManifestWorkStatus {
	if status, set := w.get(work); set {
		return status
	}
	return work.Status
}

// Set schedules a status to be written, unless the hub already has it.
func (w *Writer) Set(work *workv1.ManifestWork, status workv1.ManifestWorkStatus) {
	w.mu.Lock()
	w.latest[work.Name] = desiredStatus{work.UID, status}
	w.mu.Unlock()
	w.Add(work.Name)
}

// Recheck restores a status if someone else has changed it.
func (w *Writer) Recheck(name string) { w.AddAfter(name, recheckDelay) }

// Forget drops a Work that has gone.
func (w *Writer) Forget(name string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	delete(w.latest, name)
	delete(w.limits, name)
}

// Each calls f with every status that is set.
func (w *Writer) Each(f func(workv1.ManifestWorkStatus)) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, r := range w.latest {
		f(r.status)
	}
}

func (w *Writer) get(work *workv1.ManifestWork) (workv1.ManifestWorkStatus, bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	r, set := w.latest[work.Name]
	return r.status, set && r.uid == work.UID
}

func (w *Writer) write(ctx context.Context, name string) error {
	work := w.hub.Work(name)
	if work == nil {
		return nil
	}
	status, set := w.get(work)
	if !set {
		return nil
	}
	status.Conditions = slices.Clip(status.Conditions)
	for _, c := range work.Status.Conditions {
		if isForeign(c) && meta.FindStatusCondition(status.Conditions, c.Type) == nil {
			status.Conditions = append(status.Conditions, c)
		}
	}
	if equality.Semantic.DeepEqual(status, work.Status) {
		return nil
	}

	truncatedAt := Now()
	if was := meta.FindStatusCondition(work.Status.Conditions, v1alpha1.WorkStatusTruncated); was != nil {
		truncatedAt = was.LastTransitionTime
	}
	room := maxStatusSize(work)
	if bytes, known := w.limitOf(work); known {
		room = min(room, bytes)
	}
	// A hub may allow less than etcd's default, or reject something in one manifest's entry. The previous
	// status would then stay and could wrongly show the Work as healthy, so try smaller ones.
	for {
		fitted := fitToSize(status, room, work.Generation, truncatedAt)
		if equality.Semantic.DeepEqual(fitted, work.Status) {
			return nil
		}
		err := w.patch(ctx, work, fitted)
		if !isRejectedForContent(err) || room <= 0 {
			return err
		}
		if room = encodedSize(fitted) / 2; room < smallestRoom {
			room = 0
		}
		w.setLimit(work, room)
	}
}

// isRejectedForContent reports whether the hub might accept a smaller status.
func isRejectedForContent(err error) bool {
	if err == nil {
		return false
	}
	// The size errors of etcd and its client reach us as internal errors.
	isTooLarge := strings.Contains(err.Error(), "request is too large") || strings.Contains(err.Error(), "larger than max")
	isInvalidStatus := apierrors.IsInvalid(err) && strings.Contains(err.Error(), "status.")
	return isTooLarge || isInvalidStatus || apierrors.IsRequestEntityTooLargeError(err)
}

func (w *Writer) limitOf(work *workv1.ManifestWork) (int, bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	l, known := w.limits[work.Name]
	return l.bytes, known && l.uid == work.UID && l.generation == work.Generation
}

func (w *Writer) setLimit(work *workv1.ManifestWork, bytes int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.limits[work.Name] = limit{work.UID, work.Generation, bytes}
}

func (w *Writer) patch(ctx context.Context, work *workv1.ManifestWork, status workv1.ManifestWorkStatus) error {
	type operation struct {
		Op    string `json:"op"`
		Path  string `json:"path"`
		Value any    `json:"value"`
	}
	var value any = status
	if len(status.ResourceStatus.Manifests) == 0 {
		// An empty resourceStatus would be stored, and again in the managed fields.
		value = map[string]any{"conditions": status.Conditions}
	}
	patch, err := json.Marshal([]operation{{"test", "/metadata/uid", work.UID}, {"add", "/status", value}})
	if err != nil {
		return fmt.Errorf("encoding status: %w", err)
	}
	return w.hub.PatchStatus(ctx, work.Name, patch)
}

// Now is the present time as a status stores it.
func Now() metav1.Time { return metav1.Now().Rfc3339Copy() }
