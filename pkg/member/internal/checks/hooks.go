package checks

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/checkwork"
	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/internal/probe"
	"github.com/nave-fleet/nave/pkg/work"
)

// ReplyFor sums up the hooks of a check's Work. It is a success only if each was seen to succeed.
func ReplyFor(hooks []work.Outcome) checkwork.Reply {
	unfinished := slices.DeleteFunc(slices.Clone(hooks), func(o work.Outcome) bool { return reasonOf(o) == v1alpha1.ReasonHookSucceeded })
	if len(hooks) == 0 {
		return checkwork.Reply{Outcome: probe.Unavailable, Message: "there is nothing to run"}
	}
	if len(unfinished) == 0 {
		return checkwork.Reply{Outcome: probe.Success}
	}
	worst := slices.MinFunc(unfinished, func(a, b work.Outcome) int { return cmp.Compare(rankOf(a), rankOf(b)) })
	reply := checkwork.Reply{Message: describe(worst)}
	switch reasonOf(worst) {
	case v1alpha1.ReasonHookFailed:
		reply.Outcome = probe.Failure
	case v1alpha1.ReasonHookNotRun:
		reply.Outcome = probe.Unavailable
	}
	return reply
}

func reasonOf(o work.Outcome) string {
	if o.Hook == nil {
		return ""
	}
	return o.Hook.Reason
}

// rankOf puts first what ends the attempt, and then what the other hooks wait for.
func rankOf(o work.Outcome) int {
	switch {
	case reasonOf(o) == v1alpha1.ReasonHookFailed:
		return 0
	case reasonOf(o) == v1alpha1.ReasonHookNotRun:
		return 1
	case !o.WaitsForOthers:
		return 2
	}
	return 3
}

// describe puts the object's name in place of the phase, since to its author a check's Job is no hook.
func describe(o work.Outcome) string {
	if o.Hook == nil {
		return o.Ref.String() + ": " + cmp.Or(o.Message, "it is not a test")
	}
	if rest, hasPhase := strings.CutPrefix(o.Hook.Message, string(hook.Test)+" hook"); hasPhase {
		return o.Ref.String() + rest
	}
	return o.Ref.String() + ": " + o.Hook.Message
}
