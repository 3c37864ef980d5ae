// Programs builds whatever the local fleet runs and does not have yet, and prints the path
// of each program. Tests would build the same, but `go test` hides their progress and counts
// the time against their deadline.
package main

import (
	"context"
	"fmt"
	"os"

	"github.com/nave-fleet/nave/test/fleet/internal/programs"
)

func main() {
	for _, program := range programs.All {
		path, err := program.Path(context.Background())
		if err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		fmt.Println(path)
	}
}
