// Package health judges from a live object whether it is doing what its spec asks.
package health

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work/internal/expr"
)

// State is the verdict on an object.
type State string

const (
	// Healthy means that there is nothing left to wait for.
	Healthy State = "Healthy"
	// Progressing means that the object may yet become healthy by itself.
	Progressing State = "Progressing"
	// Failed means that the object, or its Rule, needs attention.
	Failed State = "Failed"
)

// Status is a State and its cause.
type Status struct {
	// State is the verdict.
	State State
	// Message is one short line, for people. It changes only when the object does, and holds no clock time.
	Message string
	// Assumed is set if the object is Healthy only for lack of evidence: it is a custom resource
	// that is suspended, or whose status is missing or follows no known convention.
	Assumed bool
}

func healthy(message string) Status     { return Status{State: Healthy, Message: message} }
func progressing(message string) Status { return Status{State: Progressing, Message: message} }
func failed(message string) Status      { return Status{State: Failed, Message: message} }

// Rule is custom health, as CEL expressions on `object`, in which a Secret's values are masked.
// An expression that cannot be evaluated yet, as when it reads a missing field, is not true.
// The zero Rule leaves everything to the built-in judgement.
type Rule struct {
	// Healthy replaces the built-in judgement, if set.
	Healthy string
	// Failed, if set, is evaluated first, and fails the object when it is true.
	Failed string
}

// Validate reports an expression that does not compile or cannot give a boolean.
func Validate(rule Rule) error {
	_, _, err := rule.compile()
	return err
}

func (r Rule) compile() (healthy, failed *expr.Program, err error) {
	healthy, healthyErr := compile("healthy", r.Healthy)
	failed, failedErr := compile("failed", r.Failed)
	return healthy, failed, errors.Join(healthyErr, failedErr)
}

var errNotBool = errors.New("the result is not a boolean")

func compile(name, expression string) (*expr.Program, error) {
	if expression == "" {
		return nil, nil
	}
	program, err := expr.Compile(expression)
	if err == nil && !program.CanBeBool() {
		err = errNotBool
	}
	if err != nil {
		return nil, fmt.Errorf("%s expression: %w", name, err)
	}
	return program, nil
}

// Assess judges obj by rule, or by what is known of its kind where the rule is silent. An
// object that is nil or being deleted, or whose status describes an earlier generation, is
// Progressing whatever the rule says. An invalid rule gives Failed. It makes no request.
func Assess(ctx context.Context, obj *unstructured.Unstructured, rule Rule) Status {
	status := assessByRule(ctx, obj, rule)
	if status.State == Progressing && rule.Healthy == "" && IsSuspended(obj) {
		// Its controller will not act, so waiting could only end at the deadline.
		status = Status{State: Healthy, Message: "suspended", Assumed: true}
	}
	status.Message = oneLine(status.Message)
	return status
}

func assessByRule(ctx context.Context, obj *unstructured.Unstructured, rule Rule) Status {
	healthyTest, failedTest, err := rule.compile()
	switch {
	case err != nil:
		return failed(err.Error())
	case obj == nil:
		return progressing("does not exist")
	case obj.GetDeletionTimestamp() != nil:
		return progressing("being deleted")
	case isOutdated(obj, observedGeneration(obj)):
		return unobserved
	case rule == Rule{}:
		return assessByKind(obj)
	}
	scope := expr.NewScope(obj)
	if failedTest != nil {
		switch isTrue, err := evalBool(ctx, scope, failedTest); {
		case isTrue:
			return failed("failed expression is true: " + rule.Failed)
		case isRuleAtFault(err):
			return failed("failed expression: " + err.Error())
		case err != nil && ctx.Err() != nil:
			return progressing("failed expression: " + err.Error())
		}
	}
	if healthyTest == nil {
		return assessByKind(obj)
	}
	switch isTrue, err := evalBool(ctx, scope, healthyTest); {
	case isTrue:
		return healthy("healthy expression is true")
	case isRuleAtFault(err):
		return failed("healthy expression: " + err.Error())
	case err != nil:
		return progressing("healthy expression: " + err.Error())
	}
	return progressing("healthy expression is false: " + rule.Healthy)
}

func evalBool(ctx context.Context, scope *expr.Scope, program *expr.Program) (bool, error) {
	value, err := scope.Eval(ctx, program)
	if err != nil {
		return false, err
	}
	isTrue, ok := value.(bool)
	if !ok {
		return false, errNotBool
	}
	return isTrue, nil
}

// isRuleAtFault tells a fault of the rule from a field that is not there yet.
func isRuleAtFault(err error) bool {
	return errors.Is(err, errNotBool) || errors.Is(err, expr.ErrCost)
}

const maxMessage = 256

func oneLine(text string) string {
	text = strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }), " ")
	if len(text) > maxMessage {
		return strings.ToValidUTF8(text[:maxMessage], "") + "..."
	}
	return text
}
