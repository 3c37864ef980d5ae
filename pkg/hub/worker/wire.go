package worker

import (
	"cmp"
	"fmt"
	"time"
)

// OperationFlag and an operation's name are the last argument of a child. A child serves one operation.
const OperationFlag = "--source-worker-operation="

// Limits bound one call. A child that passes one is ended.
type Limits struct {
	// Subject is what a message says has passed a limit. Unset, it is the chart.
	Subject string `json:"subject,omitempty"`
	// CPU is processor time, so that a busy machine does not fail a good chart.
	CPU time.Duration `json:"cpu"`
	// Memory is in bytes, and counts all that the child holds.
	Memory int64 `json:"memory"`
	// Elapsed ends a child that neither works nor answers.
	Elapsed time.Duration `json:"elapsed"`
}

func (l Limits) subject() string { return cmp.Or(l.Subject, "the chart") }

// CPUError is the failure of a call that passed the limit on processor time.
func (l Limits) CPUError() *Error {
	return &Error{Message: fmt.Sprintf("%s takes more than the limit of %s of processor time", l.subject(), l.CPU)}
}

// MemoryError is the failure of a call that passed the limit on memory.
func (l Limits) MemoryError() *Error {
	return &Error{Message: fmt.Sprintf("%s takes more than the limit of %d MiB of memory", l.subject(), l.Memory>>20)}
}

// Call is what a child reads from its standard input, as JSON, for each request.
type Call[Request any] struct {
	Limits  Limits  `json:"limits"`
	Request Request `json:"request"`
}

// Reply is what a child writes to its standard output for each Call.
type Reply struct {
	Result any    `json:"result,omitempty"`
	Error  string `json:"error,omitempty"`
	// IsLasting is set if the same request would have the Error again.
	IsLasting bool `json:"lasting,omitempty"`
	// IsLast is set if the child exits after this reply.
	IsLast bool `json:"last,omitempty"`
}
