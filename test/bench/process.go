package main

import (
	"context"
	"fmt"
	"os/exec"
	"runtime"
	"strconv"
	"strings"

	"github.com/prometheus/procfs"

	"github.com/nave-fleet/nave/test/fleet"
)

const mebibyte = 1 << 20

// checkRunning returns an error with the end of a process's log, if it has ended by itself.
func checkRunning(ctx context.Context, p *fleet.Process) error {
	if p == nil || ctx.Err() != nil || p.Running() {
		return nil
	}
	return fmt.Errorf("%s has exited; its log ends:\n%s", p.Name, p.Tail(20))
}

// residentPeak is the kernel's high-water mark on Linux, in MiB. Elsewhere it is only the present size.
func (o options) residentPeak(ctx context.Context, p *fleet.Process) (float64, error) {
	if runtime.GOOS != "linux" {
		out, err := exec.CommandContext(ctx, "ps", "-o", "rss=", "-p", strconv.Itoa(p.PID())).Output()
		if err != nil {
			return 0, err
		}
		kibibytes, err := strconv.ParseFloat(strings.TrimSpace(string(out)), 64)
		return kibibytes / 1024, err
	}
	process, err := procfs.NewProc(p.PID())
	if err != nil {
		return 0, err
	}
	status, err := process.NewStatus()
	o.logf("Memory: peak %d MiB; now %d MiB of its own and %d MiB of its binary",
		status.VmHWM/mebibyte, status.RssAnon/mebibyte, status.RssFile/mebibyte)
	return float64(status.VmHWM) / mebibyte, err
}

// processorTime returns the seconds that processes have run for, if the system has a /proc to say.
func processorTime(processes []*fleet.Process) (total float64, known bool) {
	for _, p := range processes {
		process, err := procfs.NewProc(p.PID())
		if err != nil {
			return 0, false
		}
		stat, err := process.Stat()
		if err != nil {
			return 0, false
		}
		total += stat.CPUTime()
	}
	return total, len(processes) > 0
}

// childrenProcessorTime is processorTime for all the children that a process has had, ended or not.
func childrenProcessorTime(p *fleet.Process) (total float64, known bool) {
	// Linux counts a process's time in hundredths of a second.
	const ticksPerSecond = 100
	processes, err := procfs.AllProcs()
	for _, process := range processes {
		switch stat, err := process.Stat(); {
		case err != nil:
		case stat.PID == p.PID():
			total += float64(stat.CUTime+stat.CSTime) / ticksPerSecond
		case stat.PPID == p.PID():
			total += stat.CPUTime()
		}
	}
	return total, err == nil
}

// startCPUMeter starts counting the processor time of some processes. What it returns sets a figure to that, over a divisor.
func (fs figures) startCPUMeter(processes ...*fleet.Process) func(f figure, divisor int) {
	before, _ := processorTime(processes)
	return func(f figure, divisor int) {
		if after, known := processorTime(processes); known {
			fs[f] = (after - before) / float64(divisor)
		}
	}
}
