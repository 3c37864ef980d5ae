package apply

import (
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/health"
	"github.com/nave-fleet/nave/pkg/work/internal/hookplan"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/order"
	"github.com/nave-fleet/nave/pkg/work/internal/ownership"
	"github.com/nave-fleet/nave/pkg/work/internal/resolve"
	"github.com/nave-fleet/nave/pkg/work/internal/retry"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
)

// maxEagerTries is how often a missing kind is looked for at short intervals. The tries take about ten minutes.
const maxEagerTries = 64

// HookGate says which objects wait for a hook.
type HookGate struct {
	hookplan.Gate
	// IsNeeded reports whether the hooks need an object, which is then applied before them. It may be nil.
	IsNeeded func(*target.Object) bool
}

// Gates decide which objects of a group may be applied, from how the earlier groups ended.
type Gates struct {
	// Progress is the set's own so far, and IsHeldBack is set once the hold has stopped new content.
	Progress   ownership.Progress
	IsHeldBack bool

	hold     string
	hooks    HookGate
	siblings ownership.Progress
	// firstUnhealthy is the first object in Progress.UnhealthyWave that is not healthy.
	firstUnhealthy object.Ref
	// These are the set's Namespaces and CRDs that cannot take objects yet.
	unreadyNamespaces map[string]bool
	unreadyKinds      map[schema.GroupKind]bool
}

// NewGates returns the gates for one pass. hold is target.Set's, and siblings the progress of the set's other parts.
func NewGates(hold string, hooks HookGate, siblings ownership.Progress) *Gates {
	return &Gates{
		Progress: ownership.Done(), hold: hold, hooks: hooks, siblings: siblings,
		unreadyNamespaces: map[string]bool{}, unreadyKinds: map[schema.GroupKind]bool{},
	}
}

// Admit returns the objects to apply now. It gives the others their outcome, unless they are duplicates.
func (g *Gates) Admit(group []*target.Object) (admitted []*target.Object) {
	for _, o := range group {
		if o.Outcome.IsDecided() || o.DuplicateOf != nil {
			continue
		}
		if o.Outcome = g.outcomeIfBlocked(o); !o.Outcome.IsDecided() {
			admitted = append(admitted, o)
		}
	}
	return admitted
}

func (g *Gates) outcomeIfBlocked(o *target.Object) object.Outcome {
	// A kind that is not served waits for its turn like any other, since an earlier group may define it.
	if o.Problem != nil && !errors.As(o.Problem, &resolve.UnmappedError{}) {
		return outcomeOfProblem(o)
	}
	if reason := g.reasonToWait(o); reason != "" {
		g.Progress.Next = order.Min(g.Progress.Next, o.Position())
		g.IsHeldBack = g.hold != ""
		if g.IsHeldBack {
			return object.Wait(reason)
		}
		return object.WaitForOthers(reason)
	}
	switch {
	case g.unreadyKinds[o.Ref.GroupKind()] && o.Live == nil:
		return object.Wait("its CustomResourceDefinition is not established")
	case o.Problem != nil:
		return outcomeOfProblem(o)
	case g.unreadyNamespaces[o.Ref.Namespace] && o.Live == nil:
		o.Retry.ResetBackoff()
		return object.Wait(fmt.Sprintf("Namespace %s is not ready", o.Ref.Namespace))
	}
	return object.Outcome{}
}

// reasonToWait says what new content must wait for, if anything. What is already written goes on
// being repaired, whatever the state of lower waves.
func (g *Gates) reasonToWait(o *target.Object) string {
	switch wave := o.Policy.Wave; {
	case !o.HasNewContent(), o.Entry != nil && o.Entry.Complete:
		return ""
	case g.hold != "":
		return g.hold
	case g.hooks.IsNeeded != nil && g.hooks.IsNeeded(o):
		return ""
	case g.hooks.ReasonToWait(wave) != "":
		return g.hooks.Reason
	case g.Progress.UnhealthyWave < wave:
		return fmt.Sprintf("wave %d waits for %s in wave %d to be healthy", wave, g.firstUnhealthy, g.Progress.UnhealthyWave)
	case g.siblings.UnhealthyWave < wave:
		return fmt.Sprintf("wave %d waits for wave %d in another part to be healthy", wave, g.siblings.UnhealthyWave)
	case g.siblings.Next.Before(o.Position()):
		return "another part has objects that come first"
	}
	return ""
}

// outcomeOfProblem is for a manifest that cannot be applied. It schedules a retry if the problem may end by itself.
func outcomeOfProblem(o *target.Object) object.Outcome {
	outcome := o.Failure(v1alpha1.ReasonApplyFailed, o.Problem)
	isUnmapped := errors.As(o.Problem, &resolve.UnmappedError{})
	if !isUnmapped && !errors.As(o.Problem, &resolve.DecryptError{}) {
		return outcome
	}
	maxDelay := retry.MaxFailureDelay
	if o.Retry.ShouldRetry(o.Problem) || isUnmapped && mayBeServedLater(o.Ref.Group, o.Problem) {
		outcome = object.Wait(o.Problem.Error())
		if o.Retry.Failures < maxEagerTries {
			maxDelay = retry.MaxWaitingDelay
		}
	}
	o.Retry.BackOff(maxDelay)
	return outcome
}

// mayBeServedLater reports whether a kind that could not be mapped is worth waiting for. The server
// or the kind's API may be starting. A custom kind may be defined at any time, as by an operator
// that creates its CRDs when it starts, so only the caller's deadline can tell that from a mistake.
func mayBeServedLater(group string, err error) bool {
	// The group of a CRD has a dot in it.
	canBeDefined := kinds.IsCustom(group) && strings.Contains(group, ".")
	return canBeDefined || !errors.Is(err, kinds.ErrNotServed)
}

// NoteResult takes in an object's outcome and health, for the groups after it.
func (g *Gates) NoteResult(o *target.Object) {
	isHealthy := o.Health.State == health.Healthy
	g.Progress.IsHealthy = g.Progress.IsHealthy && isHealthy
	if !isHealthy && o.Policy.Wave < g.Progress.UnhealthyWave && o.Policy.Wave != order.FirstWave {
		g.Progress.UnhealthyWave = o.Policy.Wave
		g.firstUnhealthy = o.Ref
	}
	if o.Policy.IsObserveOnly() || o.DuplicateOf != nil {
		return
	}
	// A Namespace or CRD that only failed to be updated still takes objects.
	isAbsent := o.Live == nil && o.IsRead && o.IsCertain
	isUnusable := isAbsent || o.IsTerminating()
	switch o.Ref.GroupKind() {
	case kinds.Namespace:
		g.unreadyNamespaces[o.Ref.Name] = isUnusable
	case kinds.CRD:
		g.unreadyKinds[nested.DefinedKind(o.Source)] = isUnusable || o.Outcome.IsApplied() && !isHealthy
	}
}
