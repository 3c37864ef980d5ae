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

// A Prompt asks the person at a terminal for a confirmation.
type Prompt struct {
	// Out is the terminal on which the question appears.
	Out io.Writer
	in  io.Reader
}

// NewPrompt returns nil unless a person can both see a question and answer it. The question goes
// where the command's notes do, or to standard error if those are redirected.
func NewPrompt(streams genericiooptions.IOStreams, notes io.Writer) *Prompt {
	if !printers.IsTerminal(streams.In) {
		return nil
	}
	for _, out := range []io.Writer{notes, streams.ErrOut} {
		if printers.IsTerminal(out) {
			return &Prompt{Out: out, in: streams.In}
		}
	}
	return nil
}

// Confirm asks whether to go ahead. Any answer but yes, and an interruption, is a no.
func (p *Prompt) Confirm(ctx context.Context) bool {
	New(p.Out).Printf("Go ahead? Type yes: ")
	answer := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(p.in).ReadString('\n')
		answer <- line
	}()
	select {
	case <-ctx.Done():
		return false
	case line := <-answer:
		return slices.Contains([]string{"yes", "y"}, strings.ToLower(strings.TrimSpace(line)))
	}
}
