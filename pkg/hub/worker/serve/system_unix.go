//go:build unix

package serve

import (
	"syscall"
	"time"
)

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It fails only for other arguments.
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// forbidOpening leaves the process unable to open a file or a socket. No template function tries to, so this is a
// second line of defence, and a system that refuses it is no reason to stop.
func forbidOpening() {
	// The Go runtime opens descriptors of its own for its first timer.
	<-time.After(time.Microsecond)
	_ = syscall.Setrlimit(syscall.RLIMIT_NOFILE, &syscall.Rlimit{})
}
