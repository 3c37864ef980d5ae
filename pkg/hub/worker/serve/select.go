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
			reply.Matched, err = selector.Match(*call.Match)
		case call.Folder != "":
			reply = selector.Read(call.Folder, call.Earlier)
		default:
			err = selector.Load(call.Archive)
		}
		if err != nil {
			return reply, &worker.Error{Message: err.Error()}
		}
		return reply, nil
	})
}
