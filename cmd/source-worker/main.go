// Command source-worker fetches and renders charts for the hub agent, which starts it.
package main

import (
	"fmt"
	"os"

	"github.com/nave-fleet/nave/pkg/hub/worker/serve"
)

func main() {
	serve.IfRequested()
	fmt.Fprintln(os.Stderr, "source-worker is started by hub-agent. Install it in the same folder.")
	os.Exit(2)
}
