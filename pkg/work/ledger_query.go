package work

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/pkg/work/internal/order"
)

// holder is another set's hold on an object.
type holder struct {
	hold
	owner, name string
	// wanted is false for a set that has dropped the object or is stranded.
	wanted bool
}

func (h holder) String() string {
	if h.name == "" || h.name == h.owner {
		return h.owner
	}
	return fmt.Sprintf("%s (%s)", h.name, h.owner)
}

// others returns the other sets that hold an object, first owner first.
func (l *ledger) others(owner string, ref Ref) []holder {
	l.mu.Lock()
	defer l.mu.Unlock()
	var found []holder
	for other, h := range l.holders[ref.key()] {
		if other == owner {
			continue
		}
		a := l.accounts[other]
		_, wanted := a.declared.find(ref)
		found = append(found, holder{h, other, a.name, wanted || a.frozen})
	}
	slices.SortFunc(found, func(a, b holder) int { return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.owner, b.owner)) })
	if len(found) > 0 {
		l.waiting[owner] = true
	}
	return found
}

// interest is why a set that is done with an object cannot simply delete it.
type interest struct {
	// keeper wants the object, or something in it, for good.
	keeper string
	// pending is about to claim it, or to remove what it has in it.
	pending string
	// retainer keeps something in it for a set that is yet to come.
	retainer string
}

// interestIn finds other sets that want an object without holding it.
func (l *ledger) interestIn(owner string, ref Ref) interest {
	return l.survey(owner, func(other string, a *account, found *interest) {
		if _, declared := a.declared.find(ref); !declared || other == owner {
			return
		}
		switch recorded, seen := a.recorded.find(ref); {
		case !seen:
			found.pending = other
		case !recorded.observes && !a.holds[ref.key()].tenant:
			found.keeper = other
		}
	})
}

// interestInside finds sets, the asking one too, that have objects inside a Namespace or CRD.
func (l *ledger) interestInside(owner string, inside func(Ref) bool) interest {
	return l.survey(owner, func(other string, a *account, found *interest) {
		for name, list := range a.declared {
			for _, w := range list {
				ref := Ref{Group: name.kind.Group, Kind: name.kind.Kind, Namespace: w.namespace, Name: name.name}
				recorded, seen := a.recorded.find(ref)
				if seen {
					ref.Namespace = recorded.namespace
				}
				switch {
				case !inside(ref):
				case seen && !recorded.observes:
					found.keeper = other
				case !seen && other != owner:
					found.pending = other
				}
			}
		}
		for _, h := range a.holds {
			switch {
			case !inside(h.ref):
			case a.declared == nil || a.frozen:
				found.keeper = other
			case h.tenant && other != owner && (h.retained || len(a.declared) > 0):
				// A tenant could put off its pruning for ever, so nobody waits for that.
				found.keeper = other
			case h.retained:
				found.retainer = other
			default:
				found.pending = other
			}
		}
	})
}

func (l *ledger) survey(owner string, visit func(other string, a *account, found *interest)) interest {
	l.mu.Lock()
	defer l.mu.Unlock()
	var found interest
	for _, other := range slices.Sorted(maps.Keys(l.accounts)) {
		visit(other, l.accounts[other], &found)
	}
	if found != (interest{}) {
		l.waiting[owner] = true
	}
	return found
}

// whole is how far the other parts of a split set have come together.
type whole struct {
	// parts counts those, the asking one too, that are at its version.
	parts     int
	next      order.Position
	unhealthy int
	healthy   bool
	// removing is the last position at which another part has something left to delete.
	removing *order.Position
}

func (l *ledger) whole(owner string, part *Part) whole {
	w := whole{parts: 1, next: order.End, unhealthy: order.End.Wave, healthy: true}
	if part == nil {
		return w
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.waiting[owner] = true
	for other, a := range l.accounts {
		if other == owner || a.progress.part.Of != part.Of {
			continue
		}
		if a.progress.part == *part {
			w.parts++
			w.healthy = w.healthy && a.progress.healthy
			w.unhealthy = min(w.unhealthy, a.progress.unhealthy)
			if a.progress.next.Before(w.next) {
				w.next = a.progress.next
			}
		}
		for _, h := range a.holds {
			if a.isPruning(h) && !isContainer(h.ref) && (w.removing == nil || w.removing.Before(h.position)) {
				w.removing = &h.position
			}
		}
	}
	return w
}

// isPruning reports whether the set has dropped an object, and means to give it up.
func (a *account) isPruning(h hold) bool {
	_, wanted := a.declared.find(h.ref)
	return !wanted && !a.frozen && !h.retained
}

// isWanted reports whether any set wants an object.
func (l *ledger) isWanted(kind schema.GroupKind, namespace, name string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.anyWants(Ref{Group: kind.Group, Kind: kind.Kind, Namespace: namespace, Name: name})
}

func (l *ledger) anyWants(ref Ref) bool {
	for _, a := range l.accounts {
		if w, wanted := a.recorded.find(ref); wanted && !w.observes {
			if _, stillWanted := a.declared.find(ref); stillWanted {
				return true
			}
		}
	}
	return false
}

// droppedBy returns the objects that the sets of one name are pruning, and that no set wants.
func (l *ledger) droppedBy(name string) []Ref {
	l.mu.Lock()
	defer l.mu.Unlock()
	var refs []Ref
	for _, a := range l.accounts {
		if a.name != name {
			continue
		}
		for _, h := range a.holds {
			if a.isPruning(h) && !l.anyWants(h.ref) {
				refs = append(refs, h.ref)
			}
		}
	}
	slices.SortFunc(refs, func(a, b Ref) int { return cmp.Compare(a.String(), b.String()) })
	return refs
}

// obstaclesTo returns the dropped objects that stand in the way of the sets of one name.
func (l *ledger) obstaclesTo(owner, name string) sets.Set[key] {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.waiting[owner] = true
	obstacles := sets.New[key]()
	for _, a := range l.accounts {
		if a.name == name {
			maps.Copy(obstacles, a.obstacles)
		}
	}
	return obstacles
}
