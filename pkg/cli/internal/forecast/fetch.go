package forecast

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// chartReader returns what fetches spec.sources, from this machine. warn, if set, is told when what is stored stands in.
func (h *Hub) chartReader(warn func(string)) source.ChartReader {
	client := worker.NewFetchClient(worker.SelfCommand())
	switch {
	case h.FetchesNothing:
		client = noFetching{}
	case h.FetchTimeout > 0:
		client = timedFetching{client, h.FetchTimeout}
	}
	return source.ChartReader{Fetcher: source.DirectFetcher{Client: client, PrefersStored: h.FetchesNothing, Warn: warn}, HubNamespace: h.session.NaveNamespace}
}

var errNotFetched = errors.New("no revision has it yet")

type noFetching struct{}

func (noFetching) Locate(context.Context, worker.LocateRequest) (*worker.LocateResult, error) {
	return nil, errNotFetched
}

func (noFetching) Pack(context.Context, worker.PackRequest) (*worker.Artifact, error) {
	return nil, errNotFetched
}

func (noFetching) Checkout(context.Context, worker.CheckoutRequest) (*worker.Tree, error) {
	return nil, errNotFetched
}

func (noFetching) Select(context.Context, worker.SelectRequest) ([]worker.Selected, error) {
	return nil, errNotFetched
}

// timedFetching gives up on a repository that does not answer, as one behind a firewall does not.
type timedFetching struct {
	worker.FetchClient
	timeout time.Duration
}

func (t timedFetching) Locate(ctx context.Context, request worker.LocateRequest) (*worker.LocateResult, error) {
	ctx, cancel := context.WithTimeout(ctx, t.timeout)
	defer cancel()
	result, err := t.FetchClient.Locate(ctx, request)
	if err != nil && ctx.Err() != nil {
		return nil, fmt.Errorf("%s has not answered in %s", request.Repository.URL, t.timeout)
	}
	return result, err
}

// isMissingChart reports whether a repository has answered that it has no such chart, version or ref.
func isMissingChart(err error) bool {
	failure, isKnown := errors.AsType[*worker.FetchError](err)
	return isKnown && failure.IsMissing
}
