package work

import (
	"context"
	"errors"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/diff"
	"github.com/nave-fleet/nave/pkg/work/internal/additions"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/overlay"
	"github.com/nave-fleet/nave/pkg/work/internal/strategy"
)

// maxRaces is how often an object is read again in one pass because it changed under a write.
const maxRaces = 5

// errUnrecorded stops at an object whose adoption must be stored before it is written to.
var errUnrecorded = errors.New("adoption is not recorded yet")

// converge brings one object to its manifest and gives the item its outcome, unless the
// inventory must be stored first.
func (p *pass) converge(ctx context.Context, it *item) {
	defer p.reportLastingDrift(ctx, it)
	if p.replay(ctx, it) {
		return
	}
	var err error
	for range maxRaces {
		it.outcome = Outcome{Action: Unchanged}
		if err = p.decide(ctx, it); err == nil || errors.Is(err, errUnrecorded) {
			break
		}
		// A creation can be refused for its content before the server notices that the object exists.
		raced := errorclass.IsLostRace(err)
		if (!raced && it.certain) || p.refresh(ctx, it) != nil || (!raced && it.live == nil) {
			break
		}
	}

	switch {
	case errors.Is(err, errUnrecorded):
		it.outcome = Outcome{}
		return
	case err != nil:
		p.failed(it, p.basis(ctx, it), err)
	default:
		if it.removed != nil && it.outcome.Drift == nil {
			// The write after the removal lost a race, and the next try found nothing left to repair.
			it.outcome.Action = Updated
			it.outcome.Changes = it.removed.Changes
			it.repaired(it.removed)
		}
		p.succeeded(ctx, it)
	}
	p.watchUnlabelled(ctx, it)
}

// decide does whatever the object needs, given it.live.
func (p *pass) decide(ctx context.Context, it *item) error {
	if it.policy.Observes() {
		return p.observe(ctx, it)
	}
	if it.entry.notes.Complete {
		return p.confirm(ctx, it)
	}
	if err := p.checkRivals(it); err != nil {
		return err
	}
	switch {
	case it.live == nil:
		return p.create(ctx, it)
	case it.live.GetDeletionTimestamp() != nil:
		return waitError("it is being deleted, and will be made again: " + blocker(it.live))
	case isHeld(it.live):
		it.outcome.Reason, it.outcome.Message = v1alpha1.ReasonHeld, heldMessage
		if it.isNew() {
			it.outcome.Action = Waiting
		}
		return nil
	case !p.recognise(it):
		if p.hold != "" {
			return waitError(p.hold)
		}
		if err := p.adopt(ctx, it); err != nil {
			return err
		}
		return errUnrecorded
	}
	if err := p.update(ctx, it); err != nil {
		return err
	}
	return p.mark(ctx, it)
}

// create makes a missing object, unless it has run its course or its absence is only to be reported.
func (p *pass) create(ctx context.Context, it *item) error {
	e := it.entry
	vanished := !it.isNew()
	if vanished && it.noteFinished() {
		return nil
	}
	if vanished && it.leavesDrift() {
		if err := p.confirm(ctx, it); err != nil {
			return err
		}
		if it.live != nil {
			return p.decide(ctx, it)
		}
		it.outcome.Drift = &Drift{Missing: true}
		return nil
	}

	if err := p.authorize(ctx, it); err != nil {
		return err
	}
	obj, err := strategy.For(it.policy).Create(ctx, p.request(ctx, it))
	if err != nil {
		return err
	}
	p.takeAs(it, created)
	e.UID, e.notes.Finished = obj.GetUID(), ""
	e.notes.Additions = additions.Record{}
	if it.tracksAdditions() {
		e.notes.Additions = additions.Record{Checked: true, Admitted: p.digestsOf(it, overlay.Compare(obj, it.desired).Differences)}
	}
	p.wrote(ctx, it, obj)
	it.outcome.Action = Created
	switch {
	case it.memory.replacing:
		it.outcome.Action = Replaced
	case vanished:
		it.repaired(&Drift{Missing: true})
	}
	it.memory.replacing = false
	return nil
}

// update writes new content, or deals with drift. An object that is as last written costs no request.
func (p *pass) update(ctx context.Context, it *item) error {
	isNew := it.isNew()
	byHand := p.surveyAdditions(ctx, it)
	hasUnwanted := !it.leavesDrift() && slices.ContainsFunc(byHand, it.isUnwanted)
	if !isNew && !hasUnwanted && it.entry.notes.Baseline == p.baseline(ctx, it) {
		return nil
	}
	if err := p.authorize(ctx, it); err != nil {
		return err
	}
	if !isNew && it.leavesDrift() {
		return p.report(ctx, it)
	}

	before := it.live
	if err := p.removeAdditions(ctx, it, byHand); err != nil {
		return err
	}
	if !isNew && it.live != before {
		it.removed = p.drift(it, before, it.live)
	}
	r := p.request(ctx, it)
	obj, err := p.write(ctx, it, r)
	if refusedInPlace(err) {
		return p.replace(ctx, it, r, err)
	}
	if err != nil {
		return err
	}
	p.wrote(ctx, it, obj)
	if changes := diff.Between(before, obj); len(changes) > 0 {
		it.outcome.Action, it.outcome.Changes = Updated, changes
		if !isNew {
			it.repaired(p.drift(it, before, obj))
		}
	}
	return nil
}

// wrote notes that obj is the server's rendering of the item's manifest.
func (p *pass) wrote(ctx context.Context, it *item, obj *unstructured.Unstructured) {
	if obj != it.live {
		p.saw(it.ref, obj)
	}
	n := &it.entry.notes
	if n.Content != it.content {
		n.ExpectsStatus = kinds.IsCustom(it.ref.Group)
		if n.ExpectsStatus && it.live != nil && obj.GetGeneration() > it.live.GetGeneration() {
			it.memory.edit = &edit{at: time.Now(), status: obj.Object["status"]}
		}
	}
	it.setLive(obj, true, true)
	n.Content = it.content
	if it.policy.Restart != "" {
		n.Restart = it.policy.Restart
	}
	n.Baseline = p.baseline(ctx, it)
}

func (p *pass) request(ctx context.Context, it *item) strategy.Request {
	r := strategy.Request{
		Client: p.resource(it.ref), Policy: it.policy, Desired: it.desired, Source: it.source, NewContent: it.isNew(),
		Mark: func(obj, live *unstructured.Unstructured) { p.markForWrite(it, obj, live) },
	}
	if it.live != nil {
		r.Leave = p.ceded(ctx, it)
		p.keepAdditions(it, &r)
		it.planRestart(&r)
	}
	return r
}
