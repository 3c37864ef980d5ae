package worker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"
)

// idleTime is how long a child waits for another call before it is ended.
const idleTime = 10 * time.Second

var errClosed = errors.New("the " + Program + " process is closed")

// operation is a kind of call.
type operation struct {
	// name selects the child's handler.
	name string
	// environment gives the child's variables. If it is nil, the child has none.
	environment func() []string
	limits      Limits
}

// Process makes calls to a child, one at a time. The child starts on demand, is reused, and exits when it has been
// idle for a while or its parent dies. A failure is an *Error if it would last, and is otherwise worth another try.
type Process struct {
	// Limits replace those of every operation, where they are not zero. Set them before the first call.
	Limits Limits

	command   Command
	container *container
	closed    context.Context
	close     context.CancelFunc
	// turn is held by whoever uses child or idle. Unlike for a mutex, a wait for it can be cancelled.
	turn  chan struct{}
	child *child
	idle  *time.Timer
}

// NewProcess returns a Process that has no child yet.
func NewProcess(command Command) *Process {
	p := &Process{command: command, container: ownContainer(), turn: make(chan struct{}, 1)}
	p.closed, p.close = context.WithCancel(context.Background())
	return p
}

// Close ends the child, and fails the call that it serves and all later ones.
func (p *Process) Close() {
	p.close()
	p.turn <- struct{}{}
	p.stop()
	<-p.turn
}

// call sends what request returns for the child that will serve it, and decodes the reply into result, a pointer.
func (p *Process) call(ctx context.Context, op operation, request func(*child) any, result any) error {
	select {
	case p.turn <- struct{}{}:
		defer func() { <-p.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if p.closed.Err() != nil {
		return errClosed
	}
	if err := p.ensureChild(op); err != nil {
		return err
	}
	limits := Limits{
		Subject: op.limits.Subject,
		CPU:     cmp.Or(p.Limits.CPU, op.limits.CPU),
		Memory:  cmp.Or(p.Limits.Memory, op.limits.Memory),
		Elapsed: cmp.Or(p.Limits.Elapsed, op.limits.Elapsed),
	}
	if p.container != nil {
		// Half is left to the parent. It may need more, or have several children, so the whole is watched too.
		limits.Memory = min(limits.Memory, p.container.limit/2)
		var stop func()
		ctx, stop = p.container.watch(ctx)
		defer stop()
	}
	// The machine may have been too busy to run the child, so this is no *Error.
	ctx, cancel := context.WithTimeoutCause(ctx, limits.Elapsed, fmt.Errorf("%s gave no answer in %s", Program, limits.Elapsed))
	defer cancel()
	defer context.AfterFunc(p.closed, cancel)()

	reply := Reply{Result: result}
	err := p.child.exchange(ctx, Call[any]{Limits: limits, Request: request(p.child)}, &reply)
	if err != nil || reply.IsLast {
		p.stop()
	} else {
		p.idle = time.AfterFunc(idleTime, p.stopIfIdle)
	}
	switch {
	case err != nil:
		return err
	case reply.IsLasting:
		return &Error{Message: reply.Error}
	case reply.Error != "":
		return errors.New(reply.Error)
	}
	return nil
}

func (p *Process) ensureChild(op operation) (err error) {
	if p.child != nil && p.child.operation == op.name && !p.child.hasExited() {
		p.idle.Stop()
		return nil
	}
	p.stop()
	p.child, err = startChild(p.command, op)
	return err
}

func (p *Process) stopIfIdle() {
	select {
	case p.turn <- struct{}{}:
		p.stop()
		<-p.turn
	default:
	}
}

func (p *Process) stop() {
	if p.idle != nil {
		p.idle.Stop()
	}
	if p.child != nil {
		p.child.kill()
		p.child = nil
	}
}
