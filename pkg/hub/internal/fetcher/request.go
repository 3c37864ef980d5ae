package fetcher

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"time"

	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// request is a source.ChartRequest or a source.TreeRequest.
type request struct {
	source, id string
	repository worker.Repository
	wanted     worker.Wanted
	interval   time.Duration
	stored     []item
	// archive is that of a chart on the hub, and selection is a tree's.
	archive   []byte
	selection worker.Selection
}

// item is a source.Chart or a source.Tree.
type item struct {
	origin  source.Origin
	version string
	// chart is a chart's, and the other two are a tree's.
	chart    source.Chart
	subject  string
	selected worker.Selected
}

func chartItem(chart source.Chart) item {
	chart.Values = nil
	return item{origin: chart.Origin, version: chart.Version, chart: chart}
}

func treeItem(tree source.Tree) item {
	return item{origin: tree.Origin, version: tree.Version, subject: tree.Subject, selected: tree.Selected}
}

// repositoryKey tells apart all that must not share what was fetched: URLs, credentials, trusted keys and tenants' allow lists.
type repositoryKey [sha256.Size]byte

func (r request) key() repositoryKey {
	data, _ := json.Marshal(r.repository) // It has only strings and bytes.
	if r.archive != nil {
		data = append(data, r.id...)
	}
	return sha256.Sum256(data)
}

// Fetch implements source.Fetcher.
func (r *reading) Fetch(_ context.Context, given source.ChartRequest) (source.Chart, error) {
	if given.Unreadable != nil {
		return source.Chart{}, given.Unreadable
	}
	asked := request{source: given.Source, id: given.ID, repository: given.Repository, wanted: given.Chart, interval: given.Interval, archive: given.Archive}
	for _, chart := range given.Stored {
		asked.stored = append(asked.stored, chartItem(chart))
	}
	found, err := r.get(asked)
	found.chart.Origin = found.origin
	return found.chart, err
}

// FetchTree implements source.Fetcher.
func (r *reading) FetchTree(_ context.Context, given source.TreeRequest) (source.Tree, error) {
	if given.Unreadable != nil {
		return source.Tree{}, given.Unreadable
	}
	asked := request{source: given.Source, id: given.ID, repository: given.Repository, wanted: given.Wanted, interval: given.Interval, selection: given.Selection}
	for _, tree := range given.Stored {
		asked.stored = append(asked.stored, treeItem(tree))
	}
	found, err := r.get(asked)
	if err != nil {
		return source.Tree{}, err
	}
	return source.Tree{Source: given.Source, Origin: found.origin, Version: found.version, Subject: found.subject, Selected: found.selected}, nil
}
