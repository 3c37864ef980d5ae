package serve

import (
	"fmt"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

const guardInterval = 4 * time.Millisecond

// guard holds calls to their limits.
type guard struct {
	// limitMemory has the system enforce the limit too, if it can.
	limitMemory func(int64)
	// subject names what is being worked on, if it can.
	subject func() string
	// progress is the result of a call that runs out of processor time.
	progress func() any
}

func newGuard() *guard {
	// Where Linux kills one process of a full container, let it be this one. Other systems have no such file.
	_ = os.WriteFile("/proc/self/oom_score_adj", []byte("1000"), 0)
	return &guard{limitMemory: func(int64) {}, subject: func() string { return "" }, progress: func() any { return nil }}
}

func (g *guard) named(err error) error {
	if subject := g.subject(); subject != "" {
		return fmt.Errorf("%s: %w", subject, err)
	}
	return err
}

// watch calls exceeded if a limit is passed before stop is called.
func (g *guard) watch(limits worker.Limits, exceeded func(err error, progress any)) (stop func()) {
	// Garbage must not count against a chart.
	debug.SetMemoryLimit(limits.Memory / 4 * 3)
	g.limitMemory(limits.Memory)
	// A stack grows by being copied, and nothing can interrupt that.
	debug.SetMaxStack(int(limits.Memory / 4))
	start := processorTime()
	stopped := make(chan struct{})
	done := make(chan struct{})
	go func() {
		defer close(done)
		ticker := time.NewTicker(guardInterval)
		defer ticker.Stop()
		// The loop must not allocate, or it would be made to wait for the garbage collector when it is most needed.
		samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
		for {
			select {
			case <-stopped:
				return
			case <-ticker.C:
			}
			switch {
			case heldMemory(samples) > limits.Memory:
				exceeded(g.named(limits.MemoryError()), nil)
			case processorTime()-start > limits.CPU:
				exceeded(g.named(limits.CPUError()), g.progress())
			}
		}
	}()
	return func() {
		close(stopped)
		<-done
	}
}

// heldMemory counts an allocation as soon as it is made. The system gives it pages only as they are written, so one
// huge allocation is usually noticed long before it takes what it asked for.
func heldMemory(samples []metrics.Sample) int64 {
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64() - samples[1].Value.Uint64())
}
