package work

import (
	"cmp"
	"maps"
	"reflect"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/order"
)

// ledger is what sets know of each other: who wants which object, who holds it, and how far
// each part of a split set has come. A set that acts on another's state is woken when any changes.
type ledger struct {
	wake func(owner string)

	mu       sync.Mutex
	accounts map[string]*account
	holders  map[key]map[string]hold
	waiting  map[string]bool
}

type account struct {
	// declared is the latest that the set is known to want; recorded is what its last pass saw.
	// With neither, the set is stranded.
	declared, recorded wants
	// announces is set once the caller has used Declare, which is then ahead of any pass.
	announces bool
	name      string
	// frozen sets still want everything that they hold.
	frozen   bool
	holds    map[key]hold
	progress progress
	// obstacles are the dropped objects, of any part, that stand in the way of this set's.
	obstacles sets.Set[key]
	carried
}

// carried is what one pass leaves for the next.
type carried struct {
	memories map[key]*memory
	// unrecorded is set while the inventory is ahead of what Set.Record last stored, since that failed.
	unrecorded bool
	// obstructed holds the objects that waited for a dropped one to go.
	obstructed sets.Set[key]
	// announced holds the digest of each Job whose creation was recorded beforehand.
	announced map[key]string
}

// hold is a set's claim on an object.
type hold struct {
	ref      Ref
	uid      types.UID
	origin   origin
	rank     int
	tenant   bool
	strategy v1alpha1.Strategy
	manager  string
	// content is the digest of what the set wants written, if known.
	content  string
	position order.Position
	// ran is the digest of a Job that has finished, and finished says how.
	ran, finished string
	// retained is set for an object in Set.Retain.
	retained bool
}

func holdOf(e *Entry, content string) hold {
	n := e.notes
	return hold{
		ref: e.Ref, uid: e.UID, origin: n.Origin, rank: n.Rank, tenant: n.Tenant, strategy: n.Strategy, manager: n.Manager,
		content: cmp.Or(content, n.Content), position: e.position(), ran: n.Content, finished: n.Finished,
	}
}

// wants indexes manifests by what is known before REST mapping.
type wants map[kindName][]want

type kindName struct {
	kind schema.GroupKind
	name string
}

type want struct {
	namespace string
	observes  bool
}

func (w wants) add(ref Ref, observes bool) {
	name := kindName{ref.groupKind(), ref.Name}
	w[name] = append(w[name], want{ref.Namespace, observes})
}

// find looks for an object. If either side knows it to be cluster-scoped, any namespace matches.
func (w wants) find(ref Ref) (want, bool) {
	for _, candidate := range w[kindName{ref.groupKind(), ref.Name}] {
		if ref.Namespace == "" || candidate.namespace == "" || ref.Namespace == candidate.namespace {
			return candidate, true
		}
	}
	return want{}, false
}

// progress is how far one part of a split set has come.
type progress struct {
	part Part
	// next is the first position with new content that has not been tried.
	next order.Position
	// unhealthy is the lowest wave that is not healthy.
	unhealthy int
	// healthy is set if every object is, also a Namespace or CRD, for which no wave waits.
	healthy bool
}

// snapshot is a set's state during a pass.
type snapshot struct {
	owner, name string
	wants       wants
	frozen      bool
	holds       map[key]hold
	progress    progress
}

func newLedger(wake func(string)) *ledger {
	return &ledger{wake: wake, accounts: map[string]*account{}, holders: map[key]map[string]hold{}, waiting: map[string]bool{}}
}

func (l *ledger) account(owner string) *account {
	if l.accounts[owner] == nil {
		l.accounts[owner] = &account{holds: map[key]hold{}}
	}
	return l.accounts[owner]
}

func (l *ledger) declare(owner string, declared wants) {
	l.mu.Lock()
	defer l.mu.Unlock()
	a := l.account(owner)
	a.declared, a.announces = declared, true
	l.wakeOthers(owner)
}

func (l *ledger) keep(owner string, inventory []Entry) {
	holds := map[key]hold{}
	for _, e := range inventory {
		if e.claims() {
			holds[e.Ref.key()] = holdOf(&e, "")
		}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	a := l.account(owner)
	changed := a.declared != nil || !maps.Equal(a.holds, holds)
	l.setHolds(owner, holds)
	l.accounts[owner] = &account{holds: holds, carried: carried{unrecorded: a.unrecorded}}
	if len(holds) == 0 {
		delete(l.accounts, owner)
	}
	delete(l.waiting, owner)
	if changed {
		l.wakeOthers(owner)
	}
}

// retire forgets a removed set that holds nothing more. One that uses Declare is left to its
// caller, who may already have declared it anew.
func (l *ledger) retire(owner string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if a := l.account(owner); !a.announces && len(a.holds) == 0 {
		delete(l.accounts, owner)
		delete(l.waiting, owner)
	}
}

// begin starts a pass, and returns what the last one remembered.
func (l *ledger) begin(owner string, wanted wants) carried {
	l.mu.Lock()
	defer l.mu.Unlock()
	a := l.account(owner)
	if !a.announces {
		a.declared = wanted
	}
	delete(l.waiting, owner)
	return a.carried
}

func (l *ledger) remember(owner string, next carried) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.account(owner).carried = next
}

func (l *ledger) record(s snapshot) {
	l.mu.Lock()
	defer l.mu.Unlock()
	a := l.account(s.owner)
	same := a.frozen == s.frozen && a.progress == s.progress && maps.Equal(a.holds, s.holds) && reflect.DeepEqual(a.recorded, s.wants)
	a.name, a.frozen, a.progress, a.recorded = s.name, s.frozen, s.progress, s.wants
	if !same {
		l.setHolds(s.owner, s.holds)
		l.wakeOthers(s.owner)
	}
}

// claim enters a new hold behind those that exist, and returns its rank.
func (l *ledger) claim(owner string, h hold) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	h.rank = 0
	for other, held := range l.holders[h.ref.key()] {
		if other != owner {
			h.rank = max(h.rank, held.rank+1)
		}
	}
	l.put(owner, h)
	return h.rank
}

func (l *ledger) release(owner string, k key) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.drop(owner, k)
	l.wakeOthers(owner)
}

func (l *ledger) setHolds(owner string, holds map[key]hold) {
	for k := range l.account(owner).holds {
		l.drop(owner, k)
	}
	for _, h := range holds {
		l.put(owner, h)
	}
}

func (l *ledger) put(owner string, h hold) {
	k := h.ref.key()
	if l.holders[k] == nil {
		l.holders[k] = map[string]hold{}
	}
	l.holders[k][owner] = h
	l.account(owner).holds[k] = h
}

func (l *ledger) drop(owner string, k key) {
	delete(l.account(owner).holds, k)
	delete(l.holders[k], owner)
	if len(l.holders[k]) == 0 {
		delete(l.holders, k)
	}
}

func (l *ledger) wakeOthers(owner string) {
	for other := range l.waiting {
		if other != owner && l.wake != nil {
			l.wake(other)
		}
	}
}

// resume returns the progress to show at the start of a pass: the last pass's if it was for
// the same version, so that the other parts do not see this one fall back.
func (l *ledger) resume(owner string, fresh progress) progress {
	l.mu.Lock()
	defer l.mu.Unlock()
	if last := l.account(owner).progress; last.part == fresh.part {
		return last
	}
	return fresh
}

func (l *ledger) setObstacles(owner string, obstacles sets.Set[key]) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if a := l.account(owner); !a.obstacles.Equal(obstacles) {
		a.obstacles = obstacles
		l.wakeOthers(owner)
	}
}

// await has a set woken at the next change of another.
func (l *ledger) await(owner string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.waiting[owner] = true
}
