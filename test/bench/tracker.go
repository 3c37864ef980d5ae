package main

import (
	"context"
	"errors"
	"strings"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/tools/cache"
	workv1 "open-cluster-management.io/api/work/v1"
)

// A generationTracker records when Works reach each generation.
type generationTracker struct {
	mu     sync.Mutex
	counts map[placementGeneration]int
	times  map[placementGeneration]time.Time
	// writes counts the generations of all Works.
	writes int
	// onWrite, if set before the watch starts, is given each new generation. It must not block.
	onWrite func(*workv1.ManifestWork)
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

func newTracker() *generationTracker {
	return &generationTracker{counts: map[placementGeneration]int{}, times: map[placementGeneration]time.Time{}}
}

// watch returns once the tracker is watching, which it does until the context ends.
func (t *generationTracker) watch(ctx context.Context, works cache.ListerWatcher) error {
	changed := func(before int64, object any) {
		work := object.(*workv1.ManifestWork)
		t.record(before, workKey{work.Namespace, work.Name, work.Generation})
		if work.Generation > before && t.onWrite != nil {
			t.onWrite(new(*work))
		}
		// The informer keeps every Work, and nothing reads these again.
		work.Annotations = nil
		work.Spec.Workload.Manifests = nil
	}
	_, informer := cache.NewInformerWithOptions(cache.InformerOptions{
		ListerWatcher: works,
		ObjectType:    &workv1.ManifestWork{},
		Handler: cache.ResourceEventHandlerFuncs{
			AddFunc:    func(work any) { changed(0, work) },
			UpdateFunc: func(before, work any) { changed(before.(*workv1.ManifestWork).Generation, work) },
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
		t.writes++
	}
}

func (t *generationTracker) countWrites() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.writes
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
