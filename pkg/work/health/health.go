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
}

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
	status := assess(ctx, obj, rule)
	status.Message = oneLine(status.Message)
	return status
}

func assess(ctx context.Context, obj *unstructured.Unstructured, rule Rule) Status {
	healthy, failed, err := rule.compile()
	switch {
	case err != nil:
		return Status{Failed, err.Error()}
	case obj == nil:
		return Status{Progressing, "does not exist"}
	case obj.GetDeletionTimestamp() != nil:
		return Status{Progressing, "being deleted"}
	case outdated(obj, number(obj, "status", "observedGeneration")):
		return unobserved
	case rule == Rule{}:
		return builtIn(obj)
	}
	scope := expr.NewScope(obj)
	if failed != nil {
		switch holds, err := test(ctx, scope, failed); {
		case holds:
			return Status{Failed, "failed expression is true: " + rule.Failed}
		case permanent(err):
			return Status{Failed, "failed expression: " + err.Error()}
		case err != nil && ctx.Err() != nil:
			return Status{Progressing, "failed expression: " + err.Error()}
		}
	}
	if healthy == nil {
		return builtIn(obj)
	}
	switch holds, err := test(ctx, scope, healthy); {
	case holds:
		return Status{Healthy, "healthy expression is true"}
	case permanent(err):
		return Status{Failed, "healthy expression: " + err.Error()}
	case err != nil:
		return Status{Progressing, "healthy expression: " + err.Error()}
	}
	return Status{Progressing, "healthy expression is false: " + rule.Healthy}
}

func test(ctx context.Context, scope *expr.Scope, program *expr.Program) (bool, error) {
	value, err := scope.Eval(ctx, program)
	if err != nil {
		return false, err
	}
	holds, ok := value.(bool)
	if !ok {
		return false, errNotBool
	}
	return holds, nil
}

// permanent tells a fault of the rule from a field that is not there yet.
func permanent(err error) bool {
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
