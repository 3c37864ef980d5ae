package serve

import (
	"context"
	"errors"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/worker/fetch"
)

func serveFetching() {
	serve(newGuard(), func(call worker.FetchCall) (reply worker.FetchReply, err error) {
		switch {
		case call.Locate != nil:
			reply.Located, err = fetch.Locate(context.Background(), *call.Locate)
		case call.Checkout != nil:
			reply.Tree, err = fetch.Checkout(context.Background(), *call.Checkout)
		default:
			reply.Artifact, err = fetch.Pack(context.Background(), *call.Pack)
		}
		if failure, isKnown := errors.AsType[*worker.FetchError](err); isKnown {
			return worker.FetchReply{Failure: failure}, nil
		}
		return reply, err
	})
}
