package assess

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/health"
	"github.com/nave-fleet/nave/pkg/work/internal/cluster"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/exclusive"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/retry"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
)

// OwnershipIndex is what finding obstacles needs of the set's parts.
type OwnershipIndex interface {
	DroppedObjects() []object.Ref
	SetObstacles(obstacles sets.Set[object.Key])
}

// ObstacleFinder finds the dropped objects, in all parts of a set, that use something which a wanted
// object needs, such as a node port. It reads one only when an object of its class needs something.
type ObstacleFinder struct {
	Client   *cluster.Client
	Schedule *retry.Schedule
	Index    OwnershipIndex
	// StalledAfter is how long a workload's pods are pending without a cause before its volumes are suspected.
	StalledAfter time.Duration

	// unread has the dropped objects by class. It is nil until it is first needed.
	unread map[schema.GroupKind][]object.Ref
	users  map[exclusive.Resource][]object.Ref
}

// Find publishes the obstacles to the objects that were tried, which are then pruned without waiting
// for health. The blocked objects wait instead of failing. It returns those, to be given to the next pass.
func (f *ObstacleFinder) Find(ctx context.Context, tried []*target.Object, wereBlocked sets.Set[object.Key]) (blocked sets.Set[object.Key]) {
	blocked = sets.New[object.Key]()
	obstacles := sets.New[object.Key]()
	for _, o := range tried {
		if o.Health.State == health.Healthy || o.Policy.IsObserveOnly() || o.IsDenied {
			continue
		}
		resource, users := f.findUsers(ctx, o)
		switch {
		case len(users) > 0 && isOtherwiseValid(ctx, f.Client, o):
			waitInsteadOfFailing(o, fmt.Sprintf("it waits for %s to be pruned, which has %s", users[0], resource.What))
			blocked.Insert(o.Ref.Key())
			for _, ref := range users {
				obstacles.Insert(ref.Key())
			}
			f.Client.PollIfUncached()
		case wereBlocked.Has(o.Ref.Key()) && o.Outcome.Action == object.Failed:
			// The failure may have been reused from before the obstacle was pruned.
			waitInsteadOfFailing(o, "the object that blocked it has been pruned")
			o.Retry.ResetBackoff()
			f.Schedule.RetryAfter(retry.FirstDelay)
		}
	}
	f.Index.SetObstacles(obstacles)
	return blocked
}

// waitInsteadOfFailing turns a failure into a wait, since a failure would halt a rollout.
func waitInsteadOfFailing(o *target.Object, message string) {
	o.Health = progressing(message)
	if !o.Outcome.IsApplied() {
		drift := o.Outcome.Drift
		o.Outcome = object.Wait(message)
		o.Outcome.Drift = drift
	}
}

// isOtherwiseValid dry-runs a refused Service without its ports and addresses. The server allocates
// those before it validates, so a collision hides every other fault. It reports such a fault in the outcome.
func isOtherwiseValid(ctx context.Context, client *cluster.Client, o *target.Object) bool {
	if o.Ref.GroupKind() != kinds.Service || o.Outcome.IsApplied() {
		return true
	}
	err := client.ValidateCreate(ctx, o.Ref, exclusive.WithoutAllocations(o.Desired), o.Policy.Manager)
	if err == nil || strings.Contains(err.Error(), "exceeded quota") {
		return true
	}
	if errorclass.IsPermanent(err) {
		o.Outcome.Err = err
		o.Outcome.Message = err.Error()
		o.Health.Message = err.Error()
	}
	return false
}

// findUsers returns one thing that an object needs, and the dropped objects that use it.
func (f *ObstacleFinder) findUsers(ctx context.Context, o *target.Object) (exclusive.Resource, []object.Ref) {
	d := o.Retry.PodDiagnosis
	isStalled := !d.Since.IsZero() && d.Cause == "" && f.Schedule.Now().Sub(d.Since) > f.StalledAfter
	needed := exclusive.NeededBy(o.Desired, exclusive.Symptom{Message: o.Health.Message, IsStalled: isStalled})
	if len(needed) > 0 {
		f.readDropped(ctx, exclusive.ClassOf(o.Ref.GroupKind()))
	}
	for _, resource := range needed {
		if users := f.users[resource]; len(users) > 0 && (resource.PVC == "" || isWaitingForPVC(ctx, f.Client, o, resource.PVC)) {
			return resource, users
		}
	}
	return exclusive.Resource{}, nil
}

func (f *ObstacleFinder) readDropped(ctx context.Context, class schema.GroupKind) {
	if f.unread == nil {
		f.unread = map[schema.GroupKind][]object.Ref{}
		f.users = map[exclusive.Resource][]object.Ref{}
		for _, ref := range f.Index.DroppedObjects() {
			class := exclusive.ClassOf(ref.GroupKind())
			f.unread[class] = append(f.unread[class], ref)
		}
	}
	for _, ref := range f.unread[class] {
		// An object that cannot be read is not known to be an obstacle.
		if reading, err := f.Client.Get(ctx, ref, true); err == nil && reading.Live != nil {
			for _, resource := range exclusive.UsedBy(reading.Live) {
				f.users[resource] = append(f.users[resource], ref)
			}
		}
	}
	delete(f.unread, class)
}

// isWaitingForPVC reports whether a workload's pods are known to wait for a PVC that serves one node or
// pod at a time. Pods that are pending for no visible cause may as well lack a ConfigMap or be
// pulling an image, and only an Event tells of a volume that is attached to another node.
func isWaitingForPVC(ctx context.Context, client *cluster.Client, o *target.Object, name string) bool {
	ref := object.Ref{Version: "v1", Kind: kinds.PVC.Kind, Resource: "persistentvolumeclaims", Namespace: o.Ref.Namespace, Name: name}
	pvc, err := client.GetUncached(ctx, ref)
	if err != nil || pvc == nil {
		return false
	}
	modes, _, _ := unstructured.NestedStringSlice(pvc.Object, "status", "accessModes")
	switch {
	case len(modes) == 0, slices.Contains(modes, string(corev1.ReadWriteMany)), slices.Contains(modes, string(corev1.ReadOnlyMany)):
		return false
	case strings.Contains(o.Health.Message, string(corev1.ReadWriteOncePod)):
		return true
	}
	volume := strconv.Quote(nested.String(pvc.Object, "spec", "volumeName"))
	return slices.ContainsFunc(client.FindEvents(ctx, ref.Namespace, fields.Set{"reason": "FailedAttachVolume"}), func(event unstructured.Unstructured) bool {
		return strings.Contains(nested.String(event.Object, "message"), volume)
	})
}
