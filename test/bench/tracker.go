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

// A generationTracker records when Works reach each generation. It watches only their metadata, which
// takes little from the subject that shares the machine.
type generationTracker struct {
	mu     sync.Mutex
	counts map[placementGeneration]int
	times  map[placementGeneration]time.Time
	// onWrite is told of each new generation.
	onWrite func(workKey)
}

type placementGeneration struct {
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

func newTracker(onWrite func(workKey)) *generationTracker {
	return &generationTracker{counts: map[placementGeneration]int{}, times: map[placementGeneration]time.Time{}, onWrite: onWrite}
}

// watch returns once the tracker is watching, which it does until the context ends.
func (t *generationTracker) watch(ctx context.Context, works metadata.Getter) error {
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
				work.ManagedFields = nil
				work.Labels = nil
				work.Annotations = nil
			}
			return object, nil
		},
		Handler: cache.ResourceEventHandlerFuncs{
			AddFunc:    func(work any) { t.record(0, keyOf(work)) },
			UpdateFunc: func(before, work any) { t.record(keyOf(before).generation, keyOf(work)) },
		},
	})
	go informer.RunWithContext(ctx)
	if !cache.WaitForCacheSync(ctx.Done(), informer.HasSynced) {
		return errors.New("the watch of Works did not start")
	}
	return nil
}

func (t *generationTracker) record(before int64, work workKey) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for generation := before + 1; generation <= work.generation; generation++ {
		m := placementGeneration{work.placement(), generation}
		t.counts[m]++
		t.times[m] = time.Now()
	}
	if work.generation > before {
		t.onWrite(work)
	}
}

// countAt counts the placements' Works that have come to a generation, and says when the last did.
func (t *generationTracker) countAt(generation int64, placements ...string) (count int, last time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, placement := range placements {
		m := placementGeneration{placement, generation}
		if count += t.counts[m]; t.times[m].After(last) {
			last = t.times[m]
		}
	}
	return count, last
}

// await waits until countAt counts so many, and returns its time.
func (t *generationTracker) await(ctx context.Context, want int, generation int64, placements ...string) (at time.Time, err error) {
	err = wait.PollUntilContextCancel(ctx, 20*time.Millisecond, true, func(context.Context) (bool, error) {
		var count int
		count, at = t.countAt(generation, placements...)
		return count >= want, nil
	})
	return at, err
}
