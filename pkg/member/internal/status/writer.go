package status

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/pkg/member/internal/background"
)

const (
	writers = 8
	// recheckDelay keeps two agents that serve one Work, as during a migration, from overwriting each other in a tight loop.
	recheckDelay = time.Second
)

// Hub is where statuses go.
type Hub interface {
	Work(name string) *workv1.ManifestWork
	PatchStatus(ctx context.Context, name string, jsonPatch []byte) error
}

// Writer keeps each Work's status on the hub as last set. It works apart from the passes,
// so that a hub that is slow or away never holds up a repair.
type Writer struct {
	*background.Queue
	hub Hub

	mu     sync.Mutex
	latest map[string]report
}

type report struct {
	uid    types.UID
	status workv1.ManifestWorkStatus
}

// NewWriter returns a Writer that writes once it runs.
func NewWriter(hub Hub) *Writer {
	w := &Writer{hub: hub, latest: map[string]report{}}
	w.Queue = background.NewQueue("status", writers, 30*time.Second, w.write)
	return w
}

// Previous returns the status last set for a Work, or else the one that it carries.
func (w *Writer) Previous(work *workv1.ManifestWork) workv1.ManifestWorkStatus {
	if status, set := w.get(work); set {
		return status
	}
	return work.Status
}

// Set has a status written, unless the hub already has it.
func (w *Writer) Set(work *workv1.ManifestWork, status workv1.ManifestWorkStatus) {
	w.mu.Lock()
	w.latest[work.Name] = report{work.UID, status}
	w.mu.Unlock()
	w.Add(work.Name)
}

// Recheck puts a status back if someone else has changed it.
func (w *Writer) Recheck(name string) { w.AddAfter(name, recheckDelay) }

// Forget drops a Work that has gone.
func (w *Writer) Forget(name string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	delete(w.latest, name)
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
		if foreign(c) && meta.FindStatusCondition(status.Conditions, c.Type) == nil {
			status.Conditions = append(status.Conditions, c)
		}
	}
	if equality.Semantic.DeepEqual(status, work.Status) {
		return nil
	}

	type operation struct {
		Op    string `json:"op"`
		Path  string `json:"path"`
		Value any    `json:"value"`
	}
	patch, err := json.Marshal([]operation{{"test", "/metadata/uid", work.UID}, {"add", "/status", status}})
	if err != nil {
		return fmt.Errorf("encoding status: %w", err)
	}
	return w.hub.PatchStatus(ctx, name, patch)
}

// Now is the present time as a status stores it.
func Now() metav1.Time { return metav1.Now().Rfc3339Copy() }
