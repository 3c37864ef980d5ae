package freshness

import (
	"context"
	"errors"
	"time"

	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
)

// Describe returns, for example, "since 14:02:11, and retrying: connection refused".
func Describe(since time.Time, cause string) string {
	return "since " + clock(since) + ", and retrying: " + cause
}

func clock(t time.Time) string {
	if Age(t) > 12*time.Hour {
		return t.Local().Format(time.DateTime)
	}
	return t.Local().Format(time.TimeOnly)
}

// Notice tells someone who waits when the command's view goes out of date, and when it is current again.
type Notice struct {
	Out *terminal.Printer
	// BeforePrint, if set, makes room for a line.
	BeforePrint func()

	state State
}

// Update prints a line if the state differs from the last in whether it is current.
func (n *Notice) Update(state State) {
	hasChanged := (state.Cause == nil) != (n.state.Cause == nil)
	n.state = state
	if !hasChanged {
		return
	}
	if n.BeforePrint != nil {
		n.BeforePrint()
	}
	if state.Cause != nil {
		n.Out.Printf("%s %s\n", terminal.Bad("Out of date"), Describe(state.Confirmed, state.Cause.Error()))
	} else {
		n.Out.Printf("Connected again.\n")
	}
}

// Poll is Request for one round of a wait that polls. It reports whether the server answered. Silence
// is told to the user and is no error, so that the wait goes on.
func (n *Notice) Poll(ctx context.Context, send func(context.Context) error) (bool, error) {
	began := time.Now()
	err := Request(ctx, send)
	if !errors.Is(err, ErrSilent) {
		if err == nil {
			n.Update(State{Confirmed: began})
		}
		return true, err
	}
	n.Update(State{Confirmed: n.state.And(State{Confirmed: began}).Confirmed, Cause: err})
	return false, nil
}

// TimeoutError returns the error for a wait that has timed out while out of date, or nil if the view is current.
func (n *Notice) TimeoutError() error {
	if n.state.Cause == nil {
		return nil
	}
	return failure.New("timed out, and the outcome is unknown: nothing has been heard since %s: %s", clock(n.state.Confirmed), terminal.Escape(n.state.Cause.Error())).
		Exit(failure.CodeTimeout).Then(`Nothing has been undone. Check that "%s" reaches the cluster.`, suggest.Kubectl("cluster-info"))
}
