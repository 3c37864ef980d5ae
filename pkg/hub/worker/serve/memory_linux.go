//go:build !race

package serve

import (
	"fmt"
	"os"
	"runtime"
	"sync"
	"syscall"
)

// reservedAhead is address space that is not memory in use. Go's heap reserves 64 MiB at a time, from a random start,
// and the C library as much for a new thread, so the smallest chart can need both.
const reservedAhead = 128 << 20

// addressSpaceLimiter returns a function that has the kernel refuse the heap more than so many further bytes. The Go
// runtime then ends the process. Unlike the guard, this does not depend on being scheduled in time.
func addressSpaceLimiter() func(memory int64) {
	startThreads()
	var pages uint64
	statm, _ := os.ReadFile("/proc/self/statm")
	if _, err := fmt.Sscan(string(statm), &pages); err != nil {
		return func(int64) {}
	}
	return func(memory int64) {
		var limit syscall.Rlimit
		if syscall.Getrlimit(syscall.RLIMIT_AS, &limit) == nil {
			limit.Cur = min(limit.Max, pages*uint64(os.Getpagesize())+uint64(memory)+reservedAhead)
			_ = syscall.Setrlimit(syscall.RLIMIT_AS, &limit) // The guard remains.
		}
	}
}

// startThreads starts more threads than rendering needs, and leaves them idle. In a program that is built with cgo
// each reserves much address space, which must not count against a chart.
func startThreads() {
	const count = 8
	var locked, done sync.WaitGroup
	locked.Add(count)
	for range count {
		done.Go(func() {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			locked.Done()
			locked.Wait()
		})
	}
	done.Wait()
}
