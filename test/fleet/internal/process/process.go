package process

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"time"
)

const (
	// stopTimeout is how long a pod is given by default between SIGTERM and SIGKILL.
	stopTimeout = 30 * time.Second
	// awaitTimeout is generous because tests share their machine with compilers.
	awaitTimeout = 5 * time.Minute
)

// A Process is a program that can be stopped and started again with the same arguments.
type Process struct {
	// Name is what messages call the process.
	Name string
	// LogFile collects the standard output and error of every run.
	LogFile string

	group *Group
	path  string
	args  []string

	mu  sync.Mutex
	run *run
}

// run is one execution of a Process. Its err is set before done is closed.
type run struct {
	process *os.Process
	done    chan struct{}
	err     error
}

// Start runs a program in the group, with its output in a log file of its own.
func (g *Group) Start(name, path string, args ...string) (*Process, error) {
	if err := os.MkdirAll(g.LogDir, 0o700); err != nil {
		return nil, err
	}
	p := &Process{Name: name, group: g, path: path, args: args}
	g.mu.Lock()
	p.LogFile = filepath.Join(g.LogDir, fmt.Sprintf("%d-%s.log", len(g.processes), name))
	g.processes = append(g.processes, p)
	g.mu.Unlock()
	if err := p.Start(); err != nil {
		return nil, err
	}
	return p, nil
}

// Start runs the process again after it has ended.
func (p *Process) Start() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.run.isAlive() {
		return fmt.Errorf("starting %s: it is running", p.Name)
	}
	log, err := os.OpenFile(p.LogFile, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		return fmt.Errorf("starting %s: %w", p.Name, err)
	}
	defer log.Close()

	cmd := exec.Command(p.path, p.args...)
	cmd.Stdout = log
	cmd.Stderr = log
	// Nothing in the group may fall back on the user's own clusters or settings.
	cmd.Env = append(os.Environ(), "HOME="+p.group.Dir, "KUBECONFIG=", "KUBERNETES_SERVICE_HOST=")
	if err := p.group.Adopt(cmd); err != nil {
		return fmt.Errorf("starting %s: %w", p.Name, err)
	}
	r := &run{process: cmd.Process, done: make(chan struct{})}
	p.run = r
	go func() {
		r.err = cmd.Wait()
		close(r.done)
	}()
	return nil
}

// Stop sends SIGTERM and waits. It returns an error unless the process exits with status 0
// within 30 seconds, after which it is killed.
func (p *Process) Stop() error {
	r := p.latest()
	_ = r.process.Signal(syscall.SIGTERM) // If it has ended, r.err says how.
	select {
	case <-r.done:
	case <-time.After(stopTimeout):
		p.Kill()
		return fmt.Errorf("%s was still running %s after SIGTERM; its log ends:\n%s", p.Name, stopTimeout, p.Tail(20))
	}
	if r.err != nil {
		return fmt.Errorf("%s: %w; its log ends:\n%s", p.Name, r.err, p.Tail(20))
	}
	return nil
}

// Kill ends the process as a crash would, and waits until it is gone.
func (p *Process) Kill() {
	if r := p.latest(); r != nil {
		_ = r.process.Kill() // It may have ended.
		<-r.done
	}
}

// Running says whether the process is alive.
func (p *Process) Running() bool { return p.latest().isAlive() }

// PID returns the process ID of the latest run.
func (p *Process) PID() int { return p.latest().process.Pid }

// Log returns all that the process has written, or why that cannot be read.
func (p *Process) Log() string {
	log, err := os.ReadFile(p.LogFile)
	if err != nil {
		return err.Error()
	}
	return string(log)
}

// Tail returns the last n lines of the log.
func (p *Process) Tail(n int) string {
	lines := strings.Split(strings.TrimSpace(p.Log()), "\n")
	return strings.Join(lines[max(0, len(lines)-n):], "\n")
}

// Await polls until ready returns nil. It gives up as soon as one of the processes ends, and
// quotes its log.
func Await(ctx context.Context, ready func(context.Context) error, processes ...*Process) error {
	ctx, cancel := context.WithTimeout(ctx, awaitTimeout)
	defer cancel()
	tick := time.NewTicker(50 * time.Millisecond)
	defer tick.Stop()
	for {
		err := ready(ctx)
		if err == nil {
			return nil
		}
		for _, p := range processes {
			if r := p.latest(); !r.isAlive() {
				return fmt.Errorf("%s ended early (%s); its log ends:\n%s", p.Name, r.outcome(), p.Tail(20))
			}
		}
		select {
		case <-tick.C:
		case <-ctx.Done():
			return fmt.Errorf("waiting for %s: %w: %w", processes[0].Name, ctx.Err(), err)
		}
	}
}

func (p *Process) latest() *run {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.run
}

func (r *run) isAlive() bool {
	if r == nil {
		return false
	}
	select {
	case <-r.done:
		return false
	default:
		return true
	}
}

func (r *run) outcome() string {
	if r.err == nil {
		return "exit status 0"
	}
	return r.err.Error()
}
