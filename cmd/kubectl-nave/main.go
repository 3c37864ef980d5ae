// Command kubectl-nave is the kubectl plugin with which a fleet is installed, watched and steered.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/nave-fleet/nave/pkg/cli"
	"github.com/nave-fleet/nave/pkg/hub/worker/serve"
)

func main() {
	// Charts are fetched and rendered by a child process, which is this program too.
	serve.IfRequested()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second Ctrl-C ends the process without waiting for its clean-up.
	context.AfterFunc(ctx, stop)
	os.Exit(cli.Run(ctx, os.Args[1:], genericiooptions.IOStreams{In: os.Stdin, Out: os.Stdout, ErrOut: os.Stderr}))
}
