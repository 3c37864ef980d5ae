package main

import (
	"context"
	"errors"
	"strings"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/cache"
)

// A ledger notes when Works reach each generation. It watches only their metadata, which
// takes little from the subject that shares the machine.
type ledger struct {
	mu     sync.Mutex
	counts map[milestone]int
	times  map[milestone]time.Time
	// onWrite is told of each new generation.
	onWrite func(workKey)
}

type milestone struct {
	placement  string
	generation int64
}

type workKey struct {
	cluster, name string
	generation    int64
}

// placement relies on placements having no dash in their names, which every subject starts a Work's name with.
func (k workKey) placement() string {
	name, _, _ := strings.Cut(k.name, "-")
	return name
}

func newLedger(onWrite func(workKey)) *ledger {
	return &ledger{counts: map[milestone]int{}, times: map[milestone]time.Time{}, onWrite: onWrite}
}

// follow returns once the ledger is watching, which it does until the context ends.
func (l *ledger) follow(ctx context.Context, works metadata.Getter) error {
	keyOf := func(object any) workKey {
		work := object.(*metav1.PartialObjectMetadata)
		return workKey{work.Namespace, work.Name, work.Generation}
	}
	_, informer := cache.NewInformerWithOptions(cache.InformerOptions{
		ListerWatcher: &cache.ListWatch{
			ListWithContextFunc:  func(ctx context.Context, o metav1.ListOptions) (runtime.Object, error) { return works.List(ctx, o) },
			WatchFuncWithContext: works.Watch,
		},
		ObjectType: &metav1.PartialObjectMetadata{},
		Transform: func(object any) (any, error) {
			if work, ok := object.(*metav1.PartialObjectMetadata); ok {
				work.ManagedFields, work.Labels, work.Annotations = nil, nil, nil
			}
			return object, nil
		},
		Handler: cache.ResourceEventHandlerFuncs{
			AddFunc:    func(work any) { l.note(0, keyOf(work)) },
			UpdateFunc: func(before, work any) { l.note(keyOf(before).generation, keyOf(work)) },
		},
	})
	go informer.RunWithContext(ctx)
	if !cache.WaitForCacheSync(ctx.Done(), informer.HasSynced) {
		return errors.New("the watch of Works did not start")
	}
	return nil
}

func (l *ledger) note(before int64, work workKey) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for generation := before + 1; generation <= work.generation; generation++ {
		m := milestone{work.placement(), generation}
		l.counts[m]++
		l.times[m] = time.Now()
	}
	if work.generation > before {
		l.onWrite(work)
	}
}

// reached counts the placements' Works that have come to a generation, and says when the last did.
func (l *ledger) reached(generation int64, placements ...string) (count int, last time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, placement := range placements {
		m := milestone{placement, generation}
		if count += l.counts[m]; l.times[m].After(last) {
			last = l.times[m]
		}
	}
	return count, last
}

// await waits until reached counts so many, and returns its time.
func (l *ledger) await(ctx context.Context, want int, generation int64, placements ...string) (at time.Time, err error) {
	err = wait.PollUntilContextCancel(ctx, 20*time.Millisecond, true, func(context.Context) (bool, error) {
		var count int
		count, at = l.reached(generation, placements...)
		return count >= want, nil
	})
	return at, err
}
