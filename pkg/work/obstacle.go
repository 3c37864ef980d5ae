package work

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/health"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/exclusive"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
)

// findObstacles looks among the dropped objects of the set, in all its parts, for those that
// stand in the way of the items that were tried. They are pruned without waiting for health, and
// the items wait for that rather than fail.
func (p *pass) findObstacles(ctx context.Context, tried []*item) {
	wasObstructed := p.obstructed
	p.obstructed = sets.New[key]()
	obstacles := sets.New[key]()
	index := obstacleIndex{pass: p}
	for _, it := range tried {
		if it.outcome.Health.State == health.Healthy || it.policy.Observes() || it.denied || p.hold != "" {
			continue
		}
		resource, holders := index.holdersOf(ctx, it)
		switch {
		case len(holders) > 0 && p.isOtherwiseValid(ctx, it):
			it.waitInstead(fmt.Sprintf("it waits for %s to be pruned, which has %s", holders[0], resource.What))
			p.obstructed.Insert(it.ref.key())
			for _, ref := range holders {
				obstacles.Insert(ref.key())
			}
			p.pollWithoutCache()
		case wasObstructed.Has(it.ref.key()) && it.outcome.Action == Failed:
			// The failure may be remembered from before its cause went.
			it.waitInstead("what stood in its way has gone")
			it.memory.forgetVerdict()
			p.retryIn(firstRetry)
		}
	}
	p.ledger.setObstacles(p.set.Owner, obstacles)
}

// waitInstead turns a failure into a wait, since a failure would halt a rollout.
func (it *item) waitInstead(message string) {
	o := &it.outcome
	o.Health = health.Status{State: health.Progressing, Message: message}
	if !o.Applied() {
		o.Action, o.Reason, o.Message, o.Err = Waiting, v1alpha1.ReasonWaiting, message, nil
	}
}

// isOtherwiseValid dry-runs a refused Service without its ports and addresses. The server allocates
// those before it validates, so a collision hides every other fault.
func (p *pass) isOtherwiseValid(ctx context.Context, it *item) bool {
	if it.ref.groupKind() != kinds.Service || it.outcome.Applied() {
		return true
	}
	_, err := p.resource(it.ref).Create(ctx, exclusive.WithoutAllocations(it.desired), metav1.CreateOptions{
		DryRun: []string{metav1.DryRunAll}, FieldValidation: metav1.FieldValidationStrict, FieldManager: it.policy.Manager,
	})
	if err == nil || apierrors.IsAlreadyExists(err) || strings.Contains(err.Error(), "exceeded quota") {
		return true
	}
	if errorclass.IsPermanent(err) {
		it.outcome.Message, it.outcome.Err = err.Error(), err
		it.outcome.Health.Message = err.Error()
	}
	return false
}

// obstacleIndex reads dropped objects only when an item of their class lacks something.
type obstacleIndex struct {
	pass *pass
	// unread holds the dropped objects by class. It is nil until it is first needed.
	unread  map[schema.GroupKind][]Ref
	holders map[exclusive.Resource][]Ref
}

// holdersOf returns the dropped objects that hold what an item lacks, and one such thing.
func (x *obstacleIndex) holdersOf(ctx context.Context, it *item) (exclusive.Resource, []Ref) {
	q := it.memory.inquiry
	lacked := exclusive.LackedBy(it.desired, exclusive.Trouble{
		Message: it.outcome.Health.Message,
		Stalled: !q.since.IsZero() && q.trouble == "" && time.Since(q.since) > x.pass.stalledAfter,
	})
	if len(lacked) > 0 {
		x.read(ctx, exclusive.Class(it.ref.groupKind()))
	}
	for _, resource := range lacked {
		if holders := x.holders[resource]; len(holders) > 0 && (resource.Claim == "" || x.pass.lacksClaim(ctx, it, resource.Claim)) {
			return resource, holders
		}
	}
	return exclusive.Resource{}, nil
}

func (x *obstacleIndex) read(ctx context.Context, class schema.GroupKind) {
	p := x.pass
	if x.unread == nil {
		x.unread, x.holders = map[schema.GroupKind][]Ref{}, map[exclusive.Resource][]Ref{}
		for _, ref := range p.ledger.droppedBy(p.set.Name) {
			class := exclusive.Class(ref.groupKind())
			x.unread[class] = append(x.unread[class], ref)
		}
	}
	for _, ref := range x.unread[class] {
		// One that cannot be read is not known to be in the way.
		if live, exists, _, err := p.get(ctx, ref, true); err == nil && exists {
			for _, resource := range exclusive.HeldBy(live) {
				x.holders[resource] = append(x.holders[resource], ref)
			}
		}
	}
	delete(x.unread, class)
}

// lacksClaim reports whether a workload's pods are known to wait for a claim that serves one node or
// pod at a time. Pods that are pending for no visible cause may as well lack a ConfigMap or be
// pulling an image, and only an Event tells of a volume that is attached to another node.
func (p *pass) lacksClaim(ctx context.Context, it *item, name string) bool {
	claim, err := p.fetch(ctx, Ref{Version: "v1", Kind: kinds.Claim.Kind, Resource: "persistentvolumeclaims", Namespace: it.ref.Namespace, Name: name})
	if err != nil || claim == nil {
		return false
	}
	modes, _, _ := unstructured.NestedStringSlice(claim.Object, "status", "accessModes")
	switch {
	case len(modes) == 0, slices.Contains(modes, string(corev1.ReadWriteMany)), slices.Contains(modes, string(corev1.ReadOnlyMany)):
		return false
	case strings.Contains(it.outcome.Health.Message, string(corev1.ReadWriteOncePod)):
		return true
	}
	volume, _, _ := unstructured.NestedString(claim.Object, "spec", "volumeName")
	events, err := p.client.Resource(corev1.SchemeGroupVersion.WithResource("events")).Namespace(it.ref.Namespace).List(ctx, metav1.ListOptions{
		FieldSelector: "reason=FailedAttachVolume",
	})
	return err == nil && slices.ContainsFunc(events.Items, func(event unstructured.Unstructured) bool {
		message, _ := event.Object["message"].(string)
		return strings.Contains(message, strconv.Quote(volume))
	})
}
