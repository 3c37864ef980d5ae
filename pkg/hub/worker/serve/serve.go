// Package serve is the child's side of package worker.
package serve

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"strings"
	"sync"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// IfRequested serves calls and then exits, if this process was started by a worker.Process. Otherwise it returns at once.
func IfRequested() {
	operation, isChild := strings.CutPrefix(os.Args[len(os.Args)-1], worker.OperationFlag)
	if !isChild || len(os.Args) != 2 {
		return
	}
	// Helm's warnings quote values. This silences package log too.
	slog.SetDefault(slog.New(slog.DiscardHandler))
	switch operation {
	case worker.OperationRender:
		serveRendering()
	case worker.OperationFetch:
		serveFetching()
	case worker.OperationSelect:
		serveSelecting()
	default:
		fmt.Fprintf(os.Stderr, "fatal error: this %s has no operation %q\n", worker.Program, operation)
		os.Exit(2)
	}
}

// serve answers calls until its input ends, as it does when the parent dies, and then exits. An error of handle
// lasts if it is a *worker.Error.
func serve[Request, Result any](guard *guard, handle func(Request) (Result, error)) {
	calls := make(chan worker.Call[Request])
	go func() {
		decoder := json.NewDecoder(os.Stdin)
		for {
			var call worker.Call[Request]
			if err := decoder.Decode(&call); errors.Is(err, io.EOF) {
				os.Exit(0)
			} else if err != nil {
				fmt.Fprintln(os.Stderr, "fatal error: the request cannot be decoded")
				os.Exit(2)
			}
			calls <- call
		}
	}()
	for call := range calls {
		stop := guard.watch(call.Limits, replyAndExit)
		result, err := handle(call.Request)
		stop()
		if err != nil {
			write(errorReply(err))
		} else {
			write(worker.Reply{Result: result})
		}
	}
}

func errorReply(err error) worker.Reply {
	_, isLasting := errors.AsType[*worker.Error](err)
	return worker.Reply{Error: err.Error(), IsLasting: isLasting}
}

// replyAndExit is the only way to end a template that runs.
func replyAndExit(err error, progress any) {
	reply := errorReply(err)
	reply.Result = progress
	reply.IsLast = true
	write(reply)
}

var stdout sync.Mutex

func write(reply worker.Reply) {
	stdout.Lock()
	// Nothing may follow the value, not even a newline: the parent decodes each reply with a new decoder.
	data, err := json.Marshal(reply)
	if err == nil {
		_, err = os.Stdout.Write(data)
	}
	if err != nil || reply.IsLast {
		os.Exit(1)
	}
	stdout.Unlock()
}
