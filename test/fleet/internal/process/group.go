// Package process runs child processes that cannot outlive their parent.
package process

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"syscall"
)

// envLogs names a folder in which logs are kept after their group has gone.
const envLogs = "NAVE_FLEET_LOGS"

// A Group is a set of processes with a temporary folder and reserved ports. All of it goes
// when the group is closed or this process ends, however it ends.
//
// Two shells ensure that. The guard leads a Unix process group, which every child joins, and
// waits on a pipe that only this process holds open. When the kernel closes the pipe, the
// guard kills its group, itself included. The sweeper waits likewise on the guard, and then
// removes the folder. Neither is in the terminal's group, so Ctrl-C does not reach them.
type Group struct {
	// Dir is the group's temporary folder.
	Dir string
	// LogDir holds the logs of the group's processes.
	LogDir string

	guard, sweeper *exec.Cmd
	lifeline       io.Closer

	mu        sync.Mutex
	closed    bool
	processes []*Process
	ports     []io.Closer
}

// open keeps groups reachable until they are closed. The garbage collector would otherwise
// close the lifeline of one whose owner kept only, say, its address.
var open sync.Map

// NewGroup makes an empty group. The name shows in its folder's name.
func NewGroup(name string) (*Group, error) {
	dir, err := os.MkdirTemp("", "nave-"+name+"-")
	if err != nil {
		return nil, err
	}
	g := &Group{Dir: dir, LogDir: dir}
	if kept := os.Getenv(envLogs); kept != "" {
		g.LogDir = filepath.Join(kept, filepath.Base(dir))
	}
	if err := g.startGuards(); err != nil {
		return nil, errors.Join(fmt.Errorf("guarding the processes of %s: %w", name, err), os.RemoveAll(dir))
	}
	open.Store(g, nil)
	return g, nil
}

func (g *Group) startGuards() error {
	guardGone, guardAlive, err := os.Pipe()
	if err != nil {
		return err
	}
	defer guardGone.Close()
	defer guardAlive.Close()

	// A process that is being killed can still add a file, hence the second attempt.
	g.sweeper = shell(`read _; rm -rf "$1" || { sleep 1; rm -rf "$1"; }`, g.Dir)
	g.sweeper.Stdin = guardGone
	if err := g.sweeper.Start(); err != nil {
		return err
	}
	g.guard = shell(`read _; kill -s KILL 0`)
	g.guard.Stdout = guardAlive
	if g.lifeline, err = g.guard.StdinPipe(); err != nil {
		return err
	}
	return g.guard.Start()
}

// shell ignores the signals that a closing terminal or a supervisor sends to everything.
func shell(script string, args ...string) *exec.Cmd {
	cmd := exec.Command("/bin/sh", append([]string{"-c", "trap '' HUP INT TERM; " + script, "nave-fleet-guard"}, args...)...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return cmd
}

// Adopt starts cmd as a member of the group. The caller waits for it.
func (g *Group) Adopt(cmd *exec.Cmd) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.closed {
		return errors.New("its group has been stopped")
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: g.guard.Process.Pid}
	return cmd.Start()
}

// Close kills the group's processes and their children, and removes its folder. Closing
// again does nothing.
func (g *Group) Close() {
	g.mu.Lock()
	closed := g.closed
	g.closed = true
	processes, ports := g.processes, g.ports
	g.mu.Unlock()
	if closed {
		return
	}

	for _, p := range processes {
		p.Kill()
	}
	_ = g.lifeline.Close()
	_ = g.guard.Wait() // It always dies of its own signal.
	_ = g.sweeper.Wait()
	for _, port := range ports {
		_ = port.Close()
	}
	open.Delete(g)
}
