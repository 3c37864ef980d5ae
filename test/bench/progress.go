package main

import (
	"context"
	"fmt"
	"log"
	"maps"
	"os"
	"strings"
	"time"

	"github.com/prometheus/procfs"
)

const progressGap = 30 * time.Second

// startProgress logs how far the trial is until it ends, and ends it if one of its processes has.
// It asks the servers nothing.
func (t *hubTrial) startProgress(ctx context.Context) error {
	processes := t.allProcesses()
	go func() {
		for start := time.Now(); sleep(ctx, progressGap) == nil; {
			line := fmt.Sprintf("%s: %d writes of Works", time.Since(start).Round(time.Second), t.tracker.countWrites())
			if t.simulated != nil {
				line += fmt.Sprintf(", %d answered", t.simulated.answered.Load())
			}
			parts := []string{line}
			t.restarting.Lock()
			for _, p := range processes {
				if !p.Running() {
					t.fail(errProcessEnded)
				}
				parts = append(parts, describeUse(p.Name, p.PID()))
			}
			t.restarting.Unlock()
			log.Printf("  %s", strings.Join(append(parts, describeUse("bench", os.Getpid())), "; "))
		}
	}()
	return nil
}

// describeUse gives a process's memory and its processor time so far, if the system has a /proc to say.
func describeUse(name string, pid int) string {
	process, err := procfs.NewProc(pid)
	if err != nil {
		return name
	}
	stat, err := process.Stat()
	if err != nil {
		return name
	}
	return fmt.Sprintf("%s %d MiB, %.0f s", name, stat.ResidentMemory()/mebibyte, stat.CPUTime())
}

// logging returns steps that each log the figures which they have set, so that an interruption loses none.
func (fs figures) logging(rows []row, steps ...step) []step {
	logged := make([]step, len(steps))
	for i, measure := range steps {
		logged[i] = func(ctx context.Context) error {
			before := maps.Clone(fs)
			err := measure(ctx)
			changed := maps.Clone(fs)
			maps.DeleteFunc(changed, func(f figure, value float64) bool {
				old, wasSet := before[f]
				return wasSet && old == value
			})
			if text := describe(rows, changed); text != "" {
				log.Printf("  %s", text)
			}
			return err
		}
	}
	return logged
}
