package serve

import (
	"errors"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// guardInterval is short enough that a child fills only a few MiB between two checks.
const guardInterval = 4 * time.Millisecond

var errContainerFull = errors.New("the container has too little memory left for the chart: raise its limit")

// guard holds calls to their limits.
type guard struct {
	container *container
}

func newGuard() *guard {
	return &guard{container: openContainer()}
}

// watch calls exceeded if a limit is passed before stop is called.
func (g *guard) watch(limits worker.Limits, exceeded func(error)) (stop func()) {
	// Garbage must not count against a chart.
	debug.SetMemoryLimit(limits.Memory / 4 * 3)
	// A stack grows by being copied, and nothing can interrupt that.
	debug.SetMaxStack(int(limits.Memory / 4))
	start := processorTime()
	stopped := make(chan struct{})
	done := make(chan struct{})
	go func() {
		defer close(done)
		ticker := time.NewTicker(guardInterval)
		defer ticker.Stop()
		for {
			select {
			case <-stopped:
				return
			case <-ticker.C:
			}
			switch {
			case heldMemory() > limits.Memory:
				exceeded(limits.MemoryError())
			case processorTime()-start > limits.CPU:
				exceeded(limits.CPUError())
			case g.container.isNearlyFull():
				exceeded(errContainerFull)
			}
		}
	}()
	return func() {
		close(stopped)
		<-done
	}
}

// heldMemory counts an allocation as soon as it is made. The system gives it pages only as they are written, so one
// huge allocation is noticed long before it takes what it asked for.
func heldMemory() int64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64() - samples[1].Value.Uint64())
}
