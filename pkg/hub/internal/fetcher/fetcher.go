// Package fetcher keeps placements' charts, and their folders in Git and artifacts, current in the background, so that
// no pass waits for a repository.
//
//	request.go       charts and trees in one form
//	subscription.go  what one placement has asked for, and when it is woken
//	watch.go         one source's answer, and when it is next due
//	repository.go    the poll that all placements with one URL and credential share
//	checkout.go      one checkout for all who follow a commit
//	slots.go         how many child processes run at once
//	metrics.go       what is counted, and how current each placement's sources are
package fetcher

import (
	"context"
	"sync"
	"time"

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
	// lastStatusTurn is the latest of the subscriptions' turns.
	lastStatusTurn time.Time
	followsGit     chan struct{}
}

// New returns a Fetcher, which must be started.
func New(client worker.FetchClient) *Fetcher {
	f := &Fetcher{client: client, slots: newSlots(), repositories: map[repositoryKey]*repository{}, followsGit: make(chan struct{})}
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

// FollowsGit returns a channel that is closed once a subscription has asked for a Git repository.
func (f *Fetcher) FollowsGit() <-chan struct{} { return f.followsGit }

// PollGit has the Git repositories whose URLs match polled at once.
func (f *Fetcher) PollGit(matches func(url string) bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, r := range f.repositories {
		if r.access.Kind == worker.KindGit && matches(r.access.URL) {
			r.prompt()
		}
	}
}

// spawn runs a task unless the fetcher has stopped. The caller holds the lock.
func (f *Fetcher) spawn(task func()) {
	if f.ctx.Err() == nil {
		f.tasks.Go(task)
	}
}

// attach has a watch served by the poll for its request, which it starts if there is none.
func (f *Fetcher) attach(w *watch, request request) {
	r := f.repositories[w.key]
	if r == nil {
		r = newRepository(f, request)
		f.repositories[w.key] = r
		f.spawn(r.run)
	}
	r.add(w)
	select {
	case <-f.followsGit:
	default:
		if request.repository.Kind == worker.KindGit {
			close(f.followsGit)
		}
	}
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
