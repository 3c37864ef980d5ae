package worker

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"time"
)

// containerInterval is short enough that children fill less than a container's margin between two checks.
const containerInterval = 5 * time.Millisecond

var errContainerFull = errors.New("the container has too little memory left for the chart: raise its limit")

// container is the control group that children share with their parent. When it passes its memory limit the kernel
// kills them all.
type container struct {
	limit int64
	stat  string
	// field begins the line of stat that counts the memory that the kernel cannot reclaim.
	field string
}

// ownContainer is nil outside a container that has a memory limit.
var ownContainer = sync.OnceValue(func() *container {
	if c := readControlGroup("/sys/fs/cgroup", "memory.max", "anon"); c != nil {
		return c
	}
	return readControlGroup("/sys/fs/cgroup/memory", "memory.limit_in_bytes", "total_rss")
})

func readControlGroup(dir, limitFile, field string) *container {
	text, err := os.ReadFile(filepath.Join(dir, limitFile))
	if err != nil {
		return nil
	}
	// For no limit, version 2 of control groups says "max", and version 1 gives a huge number.
	limit, err := strconv.ParseInt(string(bytes.TrimSpace(text)), 10, 64)
	if err != nil || limit > 1<<60 {
		return nil
	}
	return &container{limit: limit, stat: filepath.Join(dir, "memory.stat"), field: field + " "}
}

// watch returns a context that ends when the container is nearly full.
func (c *container) watch(ctx context.Context) (context.Context, func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	go func() {
		ticker := time.NewTicker(containerInterval)
		defer ticker.Stop()
		for !c.isNearlyFull() {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
			}
		}
		cancel(errContainerFull)
	}()
	return ctx, func() { cancel(nil) }
}

func (c *container) isNearlyFull() bool {
	stat, _ := os.ReadFile(c.stat) // Without it, only the child's own limit is left.
	for line := range bytes.Lines(stat) {
		if text, found := bytes.CutPrefix(line, []byte(c.field)); found {
			used, _ := strconv.ParseInt(string(bytes.TrimSpace(text)), 10, 64)
			return used > c.limit-min(c.limit/8, 128<<20)
		}
	}
	return false
}
