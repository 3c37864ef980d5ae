// Package worker runs what fetches and renders other people's charts in a child process, bounded in time and
// memory. This package has the requests and the client, and links none of Helm. Package serve is the child.
package worker

// Program is the name of the child's program, which is installed beside hub-agent.
const Program = "source-worker"

// Command is the program that serves requests, and its arguments.
type Command []string

// Error is a failure that the same request would have again: the fault of a chart or its values, or a limit. It quotes no secret value.
type Error struct{ Message string }

func (e *Error) Error() string { return e.Message }
