package main

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/workqueue"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/compactstatus"
	"github.com/nave-fleet/nave/internal/pieces"
)

// heartbeatInterval is a member's default.
const heartbeatInterval = time.Minute

// statusPatch is member-agent's, for a Work's UID and its status.
const statusPatch = `[{"op":"test","path":"/metadata/uid","value":%q},{"op":"add","path":"/status","value":%s}]`

// members stands in for a whole fleet's agents. It sends their heartbeats, gets their pieces, and answers
// each generation of a Work with the status that member-agent gives healthy objects. It applies nothing.
type members struct {
	trial    *hubTrial
	pending  workqueue.TypedInterface[*workv1.ManifestWork]
	answered atomic.Int64
	// held has the names of the pieces that each Work last named, by its key. All clusters share the data in cache.
	held  sync.Map
	cache pieceCache
}

// simulateMembers gives a trial its members, which answer its Works once they start.
func (t *hubTrial) simulateMembers() *members {
	t.simulated = &members{trial: t, pending: workqueue.NewTyped[*workv1.ManifestWork]()}
	t.tracker.onWrite = t.simulated.add
	return t.simulated
}

// add takes a new generation of a Work, unless it is the real member's.
func (m *members) add(work *workv1.ManifestWork) {
	if work.Namespace != realMember {
		m.pending.Add(work)
	}
}

func (m *members) start(ctx context.Context) error {
	m.cache.client = m.trial.rest
	context.AfterFunc(ctx, m.pending.ShutDown)
	for range atOnce {
		go func() { m.trial.fail(m.answer(ctx)) }()
	}
	go m.sendHeartbeats(ctx)
	return nil
}

func (m *members) answer(ctx context.Context) error {
	for {
		work, closed := m.pending.Get()
		if closed {
			return nil
		}
		if err := m.report(ctx, work); err != nil && !m.isReplaced(ctx, work) {
			return err
		}
		m.answered.Add(1)
		m.pending.Done(work)
	}
}

// isReplaced reports whether a Work has a later generation, so that the pieces of this one may have gone.
func (m *members) isReplaced(ctx context.Context, work *workv1.ManifestWork) bool {
	var latest workv1.ManifestWork
	return m.trial.hub.Client.Get(ctx, client.ObjectKeyFromObject(work), &latest) == nil && latest.Generation > work.Generation
}

// sendHeartbeats lets none wait for another, or a slow server would make clusters look unreachable.
func (m *members) sendHeartbeats(ctx context.Context) {
	start, t := time.Now(), m.trial
	for i := 0; sleep(ctx, time.Until(start.Add(time.Duration(i)*heartbeatInterval/time.Duration(t.clusters)))) == nil; i++ {
		go func() {
			if err := retryOverload(ctx, func() error { return sendHeartbeat(ctx, t, i%t.clusters) }); err != nil {
				t.fail(fmt.Errorf("sending a heartbeat: %w", err))
			}
		}()
	}
}

// report writes a healthy status, with any further conditions.
func (m *members) report(ctx context.Context, work *workv1.ManifestWork, further ...metav1.Condition) error {
	err := retryOverload(ctx, func() error {
		status, err := m.statusOf(ctx, work, further)
		if err != nil {
			return err
		}
		var written any = status
		if len(status.ResourceStatus.Manifests) == 0 {
			// member-agent too leaves out an empty resourceStatus.
			written = map[string]any{"conditions": status.Conditions}
		}
		value, err := json.Marshal(written)
		if err != nil {
			return err
		}
		return m.trial.rest.Patch(types.JSONPatchType).Namespace(work.Namespace).Resource(manifestWorks.Resource).Name(work.Name).SubResource("status").
			Body(fmt.Appendf(nil, statusPatch, work.UID, value)).Do(ctx).Error()
	})
	if err != nil {
		return fmt.Errorf("reporting on %s/%s: %w", work.Namespace, work.Name, err)
	}
	return nil
}

func (m *members) statusOf(ctx context.Context, work *workv1.ManifestWork, further []metav1.Condition) (workv1.ManifestWorkStatus, error) {
	manifests, err := m.manifestsOf(ctx, work)
	if err != nil {
		return workv1.ManifestWorkStatus{}, err
	}
	status, err := healthyStatus(manifests, work.Generation)
	status.Conditions = append(status.Conditions, further...)
	if pieces.IsNamedBy(work) {
		status = compactstatus.Compact(status)
	}
	return status, err
}

// manifestsOf asks the hub for each piece that the Work's last generation did not name.
func (m *members) manifestsOf(ctx context.Context, work *workv1.ManifestWork) ([]workv1.Manifest, error) {
	reference, own := pieces.ReferenceOf(work)
	if reference == nil {
		return own, nil
	}
	key := client.ObjectKeyFromObject(work)
	last, _ := m.held.Load(key)
	held, _ := last.([]string)
	content, err := pieces.Read(ctx, func(ctx context.Context, name string) (*v1alpha1.ContentPiece, error) {
		if slices.Contains(held, name) {
			return m.cache.get(ctx, name)
		}
		return m.cache.fetch(ctx, name)
	}, reference)
	if err != nil {
		return nil, err
	}
	m.held.Store(key, content.Pieces)
	return content.Merge(own)
}

func healthyStatus(manifests []workv1.Manifest, generation int64) (workv1.ManifestWorkStatus, error) {
	const yes, no = metav1.ConditionTrue, metav1.ConditionFalse
	status := workv1.ManifestWorkStatus{Conditions: []metav1.Condition{
		condition(workv1.WorkApplied, yes, "AppliedManifestWorkComplete", "Every manifest is applied", generation),
		condition(workv1.WorkAvailable, yes, "ResourcesAvailable", "Every object exists", generation),
		condition(workv1.WorkProgressing, no, v1alpha1.ReasonHealthy, "Every object is healthy", generation),
		condition(workv1.WorkDegraded, no, v1alpha1.ReasonHealthy, "No object has failed", generation),
	}}
	for i, manifest := range manifests {
		var object metav1.PartialObjectMetadata
		if err := json.Unmarshal(manifest.Raw, &object); err != nil {
			return status, err
		}
		kind := object.GroupVersionKind()
		resource, _ := meta.UnsafeGuessKindToResource(kind)
		status.ResourceStatus.Manifests = append(status.ResourceStatus.Manifests, workv1.ManifestCondition{
			ResourceMeta: workv1.ManifestResourceMeta{
				Ordinal: int32(i), Group: kind.Group, Version: kind.Version, Kind: kind.Kind, Resource: resource.Resource, Namespace: object.Namespace, Name: object.Name,
			},
			Conditions: []metav1.Condition{
				condition(workv1.ManifestAvailable, yes, "ResourceAvailable", "The object exists", 0),
				condition(workv1.ManifestApplied, yes, workv1.AppliedManifestComplete, "Applied", generation),
				condition("StatusFeedbackSynced", yes, "NoStatusFeedbackSynced", "", 0),
			},
		})
	}
	return status, nil
}
