package terminal

import (
	"bufio"
	"context"
	"io"
	"slices"
	"strings"

	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/cli-runtime/pkg/printers"
)

// A Prompt asks the user for a confirmation on a terminal.
type Prompt struct {
	// Out is the terminal on which the question appears.
	Out io.Writer
	in  io.Reader
}

// NewPrompt returns nil unless the user can both see a question and answer it. The question goes
// to messages, or to standard error if messages is redirected.
func NewPrompt(streams genericiooptions.IOStreams, messages io.Writer) *Prompt {
	if !printers.IsTerminal(streams.In) {
		return nil
	}
	for _, out := range []io.Writer{messages, streams.ErrOut} {
		if printers.IsTerminal(out) {
			return &Prompt{Out: out, in: streams.In}
		}
	}
	return nil
}

// Confirm asks whether to go ahead, and returns nil for yes. It returns declined for any other
// answer, and the context's error after an interruption.
func (p *Prompt) Confirm(ctx context.Context, declined error) error {
	New(p.Out).Printf("Go ahead? Type yes: ")
	answer := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(p.in).ReadString('\n')
		answer <- line
	}()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case line := <-answer:
		if slices.Contains([]string{"yes", "y"}, strings.ToLower(strings.TrimSpace(line))) {
			return nil
		}
		return declined
	}
}
