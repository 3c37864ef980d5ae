package serve

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
)

// container is the control group that the child shares with its parent. When that passes its memory limit the
// kernel kills both, so the child gives up first.
type container struct {
	limit int64
	// stat stays open, because a child that renders can open nothing.
	stat *os.File
	// field begins the line of stat that counts the memory that the kernel cannot reclaim.
	field  []byte
	buffer [8192]byte
}

// openContainer returns nil outside a container that has a memory limit.
func openContainer() *container {
	if c := openControlGroup("/sys/fs/cgroup", "memory.max", "anon"); c != nil {
		return c
	}
	return openControlGroup("/sys/fs/cgroup/memory", "memory.limit_in_bytes", "total_rss")
}

func openControlGroup(dir, limitFile, field string) *container {
	text, err := os.ReadFile(filepath.Join(dir, limitFile))
	if err != nil {
		return nil
	}
	// For no limit, version 2 of control groups says "max", and version 1 gives a huge number.
	limit, err := strconv.ParseInt(string(bytes.TrimSpace(text)), 10, 64)
	if err != nil || limit > 1<<60 {
		return nil
	}
	stat, err := os.Open(filepath.Join(dir, "memory.stat"))
	if err != nil {
		return nil
	}
	return &container{limit: limit, stat: stat, field: []byte(field + " ")}
}

// isNearlyFull leaves room for what the child may fill before the next check.
func (c *container) isNearlyFull() bool {
	if c == nil {
		return false
	}
	size, _ := c.stat.ReadAt(c.buffer[:], 0) // The file is shorter than the buffer, which is an error.
	for line := range bytes.Lines(c.buffer[:size]) {
		if text, found := bytes.CutPrefix(line, c.field); found {
			used, err := strconv.ParseInt(string(bytes.TrimSpace(text)), 10, 64)
			return err == nil && used > c.limit-min(c.limit/8, 64<<20)
		}
	}
	return false
}
