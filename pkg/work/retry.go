package work

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/strategy"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

// Retries start at firstRetry and double up to a ceiling that depends on the cause.
const (
	firstRetry       = 200 * time.Millisecond
	waitingCeiling   = 10 * time.Second
	failureCeiling   = time.Minute
	permanentCeiling = 10 * time.Minute
)

// patientTries is how often a busy or absent server is waited for before an object has failed,
// which halts or rolls back a rollout. They take about 30 seconds.
const patientTries = 8

// eagerTries is how often a missing kind is looked for at short intervals. They take about ten minutes.
const eagerTries = 64

func (m *memory) bears(err error) bool {
	return m.failures < patientTries && errorclass.IsTransient(err)
}

// waitError says what an object is waiting for, when a watch will tell of its coming.
type waitError string

func (e waitError) Error() string { return string(e) }

// refusedError is a policy's refusal. Only a change to an object or a set can lift it.
type refusedError struct{ reason, message string }

func (e refusedError) Error() string { return e.message }

// unmappedError is a kind that could not be mapped, and unopenedError a manifest that could
// not be decrypted. Unlike a manifest's other problems, these can pass by themselves.
type (
	unmappedError struct{ error }
	unopenedError struct{ error }
)

func (e unmappedError) Unwrap() error { return e.error }
func (e unopenedError) Unwrap() error { return e.error }

// memory is what one pass tells the next about an object that is not simply in order, so
// that passes made for other objects' sake do not repeat its requests.
type memory struct {
	// verdict stands while basis is the same, until retryAt if that is set.
	basis    string
	verdict  Outcome
	denied   bool
	retryAt  time.Time
	failures int

	// byName is set while the object must be watched by its name.
	byName bool
	// allowed digests what Authorize last agreed to.
	allowed    string
	replacing  bool
	fight      fight
	inquiry    inquiry
	additions  additionState
	statusWait statusWait
	edit       *edit
	// droppedAt is when the set stopped wanting the object.
	droppedAt time.Time
}

func (m *memory) empty() bool {
	hasVerdict := m.basis != "" || m.failures != 0
	hasAccess := m.byName || m.allowed != ""
	isChanging := m.replacing || !m.fight.over() || m.additions != (additionState{})
	isAwaited := !m.inquiry.since.IsZero() || m.statusWait != (statusWait{}) || m.edit != nil
	return !hasVerdict && !hasAccess && !isChanging && !isAwaited
}

func (m *memory) forgetVerdict() {
	m.basis, m.verdict, m.retryAt, m.failures = "", Outcome{}, time.Time{}, 0
}

// stands reports whether the verdict is not due for another try, and books that try.
func (m *memory) stands(p *pass) bool {
	if !m.retryAt.IsZero() && (p.advanced || !time.Now().Before(m.retryAt)) {
		return false
	}
	p.retryBy(m.retryAt)
	return true
}

// backOff books the next try. A try that was made before it was due does not count as a failure,
// or passes in quick succession would use up patientTries within a moment.
func (m *memory) backOff(p *pass, ceiling time.Duration) {
	now := time.Now()
	next := now.Add(min(firstRetry<<min(m.failures, 16), ceiling))
	switch {
	case !now.Before(m.retryAt):
		m.retryAt = next
		m.failures++
	case next.Before(m.retryAt):
		m.retryAt = next
	}
	p.retryBy(m.retryAt)
}

// basis digests everything that an item's verdict depends on.
func (p *pass) basis(ctx context.Context, it *item) string {
	facts := []any{p.baseline(ctx, it), it.policy, p.hold, it.memory.fight.pausing()}
	if live := it.live; live != nil {
		facts = append(facts, live.GetUID(), live.GetDeletionTimestamp() != nil, live.GetLabels(), isHeld(live), deliverers(live), live.GetOwnerReferences())
	}
	return p.digest(it, facts...)
}

// replay gives an item the last pass's verdict, if that still stands.
func (p *pass) replay(ctx context.Context, it *item) bool {
	m := it.memory
	if m.basis == "" {
		return false
	}
	if m.basis != p.basis(ctx, it) {
		m.forgetVerdict()
		return false
	}
	if !m.stands(p) {
		return false
	}
	it.outcome, it.denied = m.verdict, m.denied
	p.showFight(it)
	return true
}

func (p *pass) succeeded(ctx context.Context, it *item) {
	m := it.memory
	m.forgetVerdict()
	if drift := it.outcome.Drift; drift != nil && !drift.Repaired {
		m.basis, m.verdict = p.basis(ctx, it), it.outcome
	}
	p.showFight(it)
}

// failed gives an item the outcome that an error calls for, and books the next try.
func (p *pass) failed(it *item, basis string, err error) {
	var (
		waiting   waitError
		refused   refusedError
		immutable immutableError
	)
	m, ceiling := it.memory, failureCeiling
	switch {
	case errors.As(err, &waiting):
		it.wait(err.Error())
		p.pollWithoutCache()
		return
	case errors.As(err, &refused) && refused.reason == v1alpha1.ReasonOwnershipConflict:
		it.fail(refused.reason, err)
		return
	case errors.As(err, &refused):
		it.fail(refused.reason, err)
		m.basis, m.verdict, m.retryAt = basis, it.outcome, time.Time{}
		return
	case errors.As(err, &immutable):
		it.fail(v1alpha1.ReasonImmutable, err)
		ceiling = permanentCeiling
	case errorclass.IsNotReady(err), errorclass.IsLostRace(err), m.bears(err):
		it.wait(redact.Text(err.Error(), it.source, it.desired, it.live))
		ceiling = waitingCeiling
	case errors.Is(err, strategy.ErrIgnoreField):
		it.fail(v1alpha1.ReasonAppliedManifestSSAIgnoreFieldError, err)
		ceiling = permanentCeiling
	default:
		it.fail("", err)
		if errorclass.IsPermanent(err) {
			ceiling = permanentCeiling
		}
		if errorclass.IsUnserved(err) {
			p.mapper.Invalidate()
		}
	}
	m.basis, m.verdict, m.denied = basis, it.outcome, it.denied
	m.backOff(p, ceiling)
}

// reject gives its outcome to an item whose manifest cannot be applied as it stands.
func (p *pass) reject(it *item) {
	var (
		unmapped unmappedError
		unopened unopenedError
	)
	isUnmapped := errors.As(it.problem, &unmapped)
	it.fail("", it.problem)
	if !isUnmapped && !errors.As(it.problem, &unopened) {
		return
	}
	if it.memory == nil {
		it.memory = cmp.Or(p.memories[it.memoryKey()], &memory{})
	}
	ceiling := failureCeiling
	if it.memory.bears(it.problem) || isUnmapped && mayBeServedLater(it.ref.Group, it.problem) {
		it.wait(it.problem.Error())
		if it.memory.failures < eagerTries {
			ceiling = waitingCeiling
		}
	}
	it.memory.backOff(p, ceiling)
}

// mayBeServedLater reports whether a kind that could not be mapped is worth waiting for. The server
// or the kind's API may be starting. A custom kind may be defined at any time, as by an operator
// that makes its CRDs when it starts, so only the caller's deadline can tell that from a mistake.
func mayBeServedLater(group string, err error) bool {
	// The group of a CRD has a dot in it.
	canBeDefined := kinds.IsCustom(group) && strings.Contains(group, ".")
	return canBeDefined || !errors.Is(err, kinds.ErrNotServed)
}

// memoryKey is the item's identity, made up from its kind if that has no resource.
func (it *item) memoryKey() key {
	k := it.ref.key()
	k.resource = cmp.Or(k.resource, it.ref.Kind)
	return k
}
