package status

import (
	"errors"
	"slices"
	"testing"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work"
)

func TestCopiesAreSummedUp(t *testing.T) {
	outcome := func(action work.Action, reason, message string) []work.Outcome {
		return []work.Outcome{{Ref: work.Ref{Namespace: "a"}, Action: action, Reason: reason, Message: message}}
	}
	present := outcome(work.Unchanged, "", "")
	for _, test := range []struct {
		copies       work.Copies
		want         string
		isIncomplete bool
	}{
		{work.Copies{}, "Copied: copied to 0 namespaces", false},
		{work.Copies{Wanted: present, Pruned: outcome(work.Waiting, v1alpha1.ReasonWaiting, "soon")}, "Copied: copied to 1 namespace", false},
		{work.Copies{Hold: "it waits"}, "Waiting: no copy is written, since it waits", false},
		{work.Copies{Err: errors.New("it is away")}, "CopiesIncomplete: no copy is written or removed, since it is away", true},
		{
			work.Copies{Wanted: slices.Repeat(outcome(work.Failed, "", "no"), 2000)},
			"CopiesIncomplete: copied to 0 of 2000 namespaces (a: no; a: no; a: no; and 1997 more)", true,
		},
		{
			work.Copies{Pruned: outcome(work.Waiting, v1alpha1.ReasonHeld, "held")},
			"CopiesIncomplete: copied to 0 of 0 namespaces (a: its copy is not removed: held)", true,
		},
		{
			work.Copies{Wanted: slices.Repeat(present, work.MaxCopies), OverLimit: 7},
			"TooLarge: copied to 2500 of 2507 namespaces, since a Work may have 2500 copies: select fewer namespaces, or split the placement", true,
		},
	} {
		reason, message := describeCopies(&test.copies)
		isIncomplete := incompleteCopies([]work.Outcome{{}, {Copies: &test.copies}}) != ""
		if got := reason + ": " + message; got != test.want || isIncomplete != test.isIncomplete {
			t.Errorf("want %q, got %q and %t", test.want, got, isIncomplete)
		}
	}
}
