package worker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
)

// child is a running Program.
type child struct {
	operation string
	// digest is that of the chart's archive that the child has.
	digest string

	cmd    *exec.Cmd
	stdin  io.Writer
	stdout *os.File
	stderr head
	exited chan struct{}
}

func startChild(command Command, op operation) (*child, error) {
	if len(command) == 0 {
		return nil, errors.New("starting " + Program + ": no command is given")
	}
	c := &child{operation: op.name, exited: make(chan struct{})}
	c.cmd = exec.Command(command[0], append(slices.Clone(command[1:]), OperationFlag+op.name)...)
	// A nil Env would pass on the parent's.
	c.cmd.Env = []string{}
	if op.environment != nil {
		c.cmd.Env = append(c.cmd.Env, op.environment()...)
	}
	if err := c.start(); err != nil {
		return nil, fmt.Errorf("starting %s: %w", Program, err)
	}
	go func() {
		defer close(c.exited)
		_ = c.cmd.Wait() // ProcessState has the outcome.
	}()
	return c, nil
}

func (c *child) start() error {
	// Wait would close a StdoutPipe before a last reply has been read from it.
	reader, writer, err := os.Pipe()
	if err != nil {
		return err
	}
	defer writer.Close()
	c.stdout = reader
	c.cmd.Stdout = writer
	c.cmd.Stderr = &c.stderr
	if c.stdin, err = c.cmd.StdinPipe(); err == nil {
		err = c.cmd.Start()
	}
	if err != nil {
		reader.Close()
	}
	return err
}

// exchange sends a call and waits for its reply. After an error the child is of no more use.
func (c *child) exchange(ctx context.Context, call Call[any], reply *Reply) error {
	data, err := json.Marshal(call)
	if err != nil {
		return fmt.Errorf("encoding a request for %s: %w", Program, err)
	}
	keep := context.AfterFunc(ctx, c.kill)
	if _, err = c.stdin.Write(data); err == nil {
		err = json.NewDecoder(c.stdout).Decode(reply)
	}
	if !keep() {
		return context.Cause(ctx)
	}
	if err != nil {
		c.kill()
		return c.exitError(call.Limits)
	}
	return nil
}

var fatalLine = regexp.MustCompile(`(?m)^fatal error: .*`)

// exitError says why the child ended without a reply. Of its output only the Go runtime's verdict is quoted, because
// the rest may have secret values in it.
func (c *child) exitError(limits Limits) error {
	fatal := string(fatalLine.Find(c.stderr))
	switch {
	case strings.Contains(fatal, "memory"), strings.Contains(fatal, "address space"), strings.Contains(fatal, "stack overflow"):
		return limits.MemoryError()
	case fatal != "":
		return fmt.Errorf("%s ended without an answer: %s", Program, fatal)
	}
	return fmt.Errorf("%s ended without an answer: %s", Program, c.cmd.ProcessState)
}

func (c *child) hasExited() bool {
	select {
	case <-c.exited:
		return true
	default:
		return false
	}
}

func (c *child) kill() {
	_ = c.cmd.Process.Kill() // It fails only if the child has exited.
	<-c.exited
	c.stdout.Close()
}

// head keeps the first bytes that are written to it.
type head []byte

func (h *head) Write(data []byte) (int, error) {
	const size = 4096
	*h = append(*h, data[:min(len(data), size-len(*h))]...)
	return len(data), nil
}
