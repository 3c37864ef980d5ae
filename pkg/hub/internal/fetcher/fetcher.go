// Package fetcher keeps placements' charts current in the background, so that no pass waits for a repository.
//
//	subscription.go  what one placement has asked for, and when it is woken
//	watch.go         one source's answer, and when it is next due
//	repository.go    the poll that all placements with one URL and credential share
//	slots.go         how many child processes run at once
package fetcher

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"sync"

	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// Fetcher polls the repositories that subscriptions ask for. Its lock guards them all.
type Fetcher struct {
	client worker.FetchClient
	slots  *slots
	// ctx ends with the manager. A pass can come before Start.
	ctx   context.Context
	stop  context.CancelFunc
	tasks sync.WaitGroup

	mu           sync.Mutex
	repositories map[repositoryKey]*repository
}

// repositoryKey tells apart all that must not share what was fetched: URLs, credentials and tenants' allow lists.
type repositoryKey [sha256.Size]byte

func keyOf(request source.ChartRequest) repositoryKey {
	data, _ := json.Marshal(request.Repository) // It has only strings and bytes.
	if request.Archive != nil {
		data = append(data, request.ID...)
	}
	return sha256.Sum256(data)
}

// New returns a Fetcher, which must be started.
func New(client worker.FetchClient) *Fetcher {
	f := &Fetcher{client: client, slots: newSlots(), repositories: map[repositoryKey]*repository{}}
	f.ctx, f.stop = context.WithCancel(context.Background())
	return f
}

// Start implements manager.Runnable. It returns once ctx has ended, and the child processes with it.
func (f *Fetcher) Start(ctx context.Context) error {
	<-ctx.Done()
	f.mu.Lock()
	f.stop()
	f.mu.Unlock()
	f.tasks.Wait()
	return nil
}

// spawn runs a task unless the fetcher has stopped. The caller holds the lock.
func (f *Fetcher) spawn(task func()) {
	if f.ctx.Err() == nil {
		f.tasks.Go(task)
	}
}

// attach has a watch served by the poll for its request, which it starts if there is none.
func (f *Fetcher) attach(w *watch, request source.ChartRequest) {
	r := f.repositories[w.key]
	if r == nil {
		r = newRepository(f, request)
		f.repositories[w.key] = r
		f.spawn(r.run)
	}
	r.add(w)
}

// detach undoes attach, and ends a poll that serves no one.
func (f *Fetcher) detach(w *watch) {
	r := f.repositories[w.key]
	if r == nil {
		return
	}
	if r.watches.Delete(w).Len() == 0 {
		r.stop()
		delete(f.repositories, w.key)
	}
}
