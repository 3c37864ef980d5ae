// Package failure pairs an error with an exit code and with what to do next.
package failure

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
)

// Exit codes.
const (
	// CodeError: the command could not do its job.
	CodeError = 1
	// CodeFailed: the rollout failed, or the plan would.
	CodeFailed = 2
	// CodeWaiting: the rollout needs an approval, a confirmation or other manual action.
	CodeWaiting = 3
	// CodeTimeout: the wait timed out.
	CodeTimeout = 4
	// CodeInterrupted is what a shell reports for Ctrl-C.
	CodeInterrupted = 130
)

// Error is an error with an exit code and a next step for the user.
type Error struct {
	cause error
	code  int
	// next and its args say what to do next.
	next string
	args []any
}

func (e *Error) Error() string { return e.cause.Error() }
func (e *Error) Unwrap() error { return e.cause }

// New returns an error, formatted as by fmt.Errorf, that exits with CodeError. Follow it with Then.
func New(format string, args ...any) *Error {
	return &Error{cause: fmt.Errorf(format, args...), code: CodeError}
}

// Then says what to do next, in whole sentences. Give each command to run as a suggest.Command.
func (e *Error) Then(format string, args ...any) *Error {
	if false {
		_ = fmt.Sprintf(format, args...) // This makes go vet check the callers' formats.
	}
	e.next = format
	e.args = args
	return e
}

// Exit sets the exit code.
func (e *Error) Exit(code int) *Error {
	e.code = code
	return e
}

// Code returns the exit code for any error of a command.
func Code(err error) int {
	if known, ok := errors.AsType[*Error](err); ok {
		return known.code
	}
	if errors.Is(err, context.Canceled) {
		return CodeInterrupted
	}
	return CodeError
}

// Next returns the next step after any error of a command that was run against a target.
func Next(err error, command string, target suggest.Target) string {
	known, ok := errors.AsType[*Error](err)
	if !ok || known.next == "" {
		known = defaultNextStep(err, command)
	}
	args := slices.Clone(known.args)
	for i, arg := range args {
		if c, ok := arg.(suggest.Command); ok {
			args[i] = target.Line(c)
		}
	}
	return fmt.Sprintf(known.next, args...)
}

// defaultNextStep chooses a next step by the kind of error, for an error that carries none.
func defaultNextStep(err error, command string) *Error {
	then := New("%w", err).Then
	_, isNetworkError := errors.AsType[*url.Error](err)
	switch {
	case errors.Is(err, context.Canceled):
		return then(`It was interrupted. Run "%s" to see the current state.`, suggest.Nave("status"))
	case meta.IsNoMatchError(err):
		return then(`This cluster is not a Nave hub. Choose the hub with --context, or make it one with "%s".`, suggest.Nave("init"))
	case apierrors.IsUnauthorized(err):
		return then("Log in to the cluster again, or choose other credentials with --kubeconfig or --context.")
	case apierrors.IsForbidden(err):
		return then(`Ask the fleet's administrator for that permission; "%s" shows the ones that you have.`, suggest.Kubectl("auth", "can-i", "--list"))
	case apierrors.IsConflict(err):
		return then("Someone changed it at the same time. Run the command again.")
	case apierrors.IsInvalid(err):
		return then("Correct that value and run the command again.")
	case apierrors.IsInternalError(err), apierrors.IsServiceUnavailable(err), apierrors.IsTooManyRequests(err),
		apierrors.IsTimeout(err), apierrors.IsServerTimeout(err):
		return then(`The API server, or a webhook that it calls, is failing. Run the command again; "%s" says whether it is ready.`,
			suggest.Kubectl("get", "--raw", "/readyz"))
	case isMissingNamespace(err):
		return then(`Check -n and --nave-namespace. "%s" creates the agent's namespace.`, suggest.Nave("init"))
	case isNetworkError, clientcmd.IsEmptyConfig(err), clientcmd.IsConfigurationInvalid(err):
		return then(`Check that "%s" reaches the cluster, or choose another with --kubeconfig or --context.`, suggest.Kubectl("cluster-info"))
	}
	return then("Run %q for its usage.", command+" --help")
}

func isMissingNamespace(err error) bool {
	status, ok := errors.AsType[*apierrors.StatusError](err)
	hasDetails := ok && status.ErrStatus.Details != nil
	return hasDetails && apierrors.IsNotFound(err) && status.ErrStatus.Details.Kind == "namespaces"
}
