package serve

import (
	"runtime"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/worker/selection"
)

func serveSelecting() {
	// One thread works and one guards.
	runtime.GOMAXPROCS(2)
	guard := newGuard()
	guard.limitMemory = addressSpaceLimiter()
	selection.RefuseDownloads()
	forbidOpening()

	selector := &selection.Selector{}
	// A folder that takes too long would do so again with the same inputs, and hold up the others at each commit.
	guard.progress = func() any { return worker.SelectReply{Inputs: selector.InputsSoFar()} }
	serve(guard, func(call worker.SelectCall) (reply worker.SelectReply, err error) {
		switch {
		case call.Match != nil:
			reply.Matched = selector.Match(call.Match, call.Keys)
		case call.Compare != nil:
			reply.Unchanged = selector.Compare(call.Compare)
		case call.Read != "":
			reply = selector.Read(call.Read, call.Keys)
		default:
			if err := selector.Load(call.Archive); err != nil {
				return reply, &worker.Error{Message: err.Error()}
			}
		}
		return reply, nil
	})
}
