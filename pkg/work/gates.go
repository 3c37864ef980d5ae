package work

import (
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/pkg/work/health"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/order"
)

// gates decide which objects of a step may go ahead, from how the earlier steps went.
type gates struct {
	pass *pass
	// next is the first position that was kept waiting for its turn.
	next order.Position
	// unhealthy is the lowest wave that is not healthy, and culprit the first object that makes it so.
	unhealthy int
	culprit   Ref
	// unready holds the set's Namespaces and CRDs that cannot take objects yet.
	unreadyNamespaces map[string]bool
	unreadyKinds      map[schema.GroupKind]bool
}

func newGates(p *pass) *gates {
	return &gates{
		pass: p, next: order.End, unhealthy: order.End.Wave,
		unreadyNamespaces: map[string]bool{}, unreadyKinds: map[schema.GroupKind]bool{},
	}
}

// admit reports whether to converge an item. If not, it gives the item its outcome.
func (g *gates) admit(it *item) bool {
	p := g.pass
	if it.outcome.Action != "" || it.twin != nil {
		return false
	}
	var unmapped unmappedError
	if it.problem != nil && !errors.As(it.problem, &unmapped) {
		p.reject(it)
		return false
	}
	if reason := g.notItsTurn(it); reason != "" {
		if it.position().Before(g.next) {
			g.next = it.position()
		}
		it.wait(reason)
		return false
	}
	switch {
	case g.unreadyKinds[it.ref.groupKind()] && it.live == nil:
		it.wait("its CustomResourceDefinition is not established")
	case it.problem != nil:
		p.reject(it)
	case g.unreadyNamespaces[it.ref.Namespace] && it.live == nil:
		it.wait(fmt.Sprintf("Namespace %s is not ready", it.ref.Namespace))
		it.memory.forgetVerdict()
	default:
		return true
	}
	return false
}

// notItsTurn says what new content must wait for. What is already written goes on being
// repaired, whatever the state of lower waves.
func (g *gates) notItsTurn(it *item) string {
	p := g.pass
	switch {
	case !it.isNew() || (it.entry != nil && it.entry.notes.Complete):
		return ""
	case p.hold != "":
		p.heldBack = p.heldBack || p.set.Hold != ""
		return p.hold
	case g.unhealthy < it.policy.Wave:
		return fmt.Sprintf("wave %d waits for %s in wave %d to be healthy", it.policy.Wave, g.culprit, g.unhealthy)
	case p.siblings.unhealthy < it.policy.Wave:
		return fmt.Sprintf("wave %d waits for wave %d in another part to be healthy", it.policy.Wave, p.siblings.unhealthy)
	case p.siblings.next.Before(it.position()):
		return "another part has objects that come first"
	}
	return ""
}

// learn takes in how an item ended.
func (g *gates) learn(it *item) {
	healthy := it.outcome.Health.State == health.Healthy
	if !healthy && it.policy.Wave < g.unhealthy && it.policy.Wave != order.FirstWave {
		g.unhealthy, g.culprit = it.policy.Wave, it.ref
	}
	if it.policy.Observes() || it.twin != nil {
		return
	}
	// One that merely failed to be updated still takes objects.
	absent := it.live == nil && it.read
	terminating := it.live != nil && it.live.GetDeletionTimestamp() != nil
	switch it.ref.groupKind() {
	case kinds.Namespace:
		g.unreadyNamespaces[it.ref.Name] = terminating || (absent && it.certain)
	case kinds.CRD:
		g.unreadyKinds[definedKind(it.source)] = terminating || (absent && it.certain) || (it.outcome.Applied() && !healthy)
		g.pass.defines[definedKind(it.source)] = true
	}
}
