// Package expr evaluates CEL on an object, in the dialect of Open Cluster Management's
// condition rules.
package expr

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/common/types/traits"
	"github.com/google/cel-go/ext"
	"github.com/google/cel-go/interpreter"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apiserver/pkg/cel/library"
	"k8s.io/utils/lru"

	"github.com/nave-fleet/nave/pkg/work/redact"
)

const (
	expressionCost = 1_000_000
	objectCost     = 10_000_000
	cachedPrograms = 128
)

// ErrCost is the error for an expression that was stopped for doing too much work.
var ErrCost = errors.New("CEL evaluation budget exceeded")

// The environments cost memory, so they are built only when a rule is first seen.
var (
	testEnv = sync.OnceValues(func() (*cel.Env, error) {
		return cel.NewEnv(
			cel.Variable("object", cel.DynType),
			cel.OptionalTypes(), cel.CrossTypeNumericComparisons(true), ext.Strings(),
			library.Lists(), library.Regex(), library.URLs(), library.Quantity(), library.IP(),
			library.CIDR(), library.Format(), library.SemverLib(library.SemverVersion(1)),
			cel.Function("hasConditions", cel.Overload("hasConditions_dyn",
				[]*cel.Type{cel.DynType}, cel.BoolType, cel.UnaryBinding(hasConditions))),
		)
	})
	messageEnv = sync.OnceValues(func() (*cel.Env, error) {
		env, err := testEnv()
		if err != nil {
			return nil, err
		}
		return env.Extend(cel.Variable("result", cel.BoolType))
	})
	programs = lru.New(cachedPrograms)
)

func hasConditions(value ref.Val) ref.Val {
	fields, ok := value.(traits.Mapper)
	if !ok {
		return types.False
	}
	conditions, _ := fields.Find(types.String("conditions"))
	list, ok := conditions.(traits.Lister)
	return types.Bool(ok && list.Size() != types.IntZero)
}

// Program is a compiled expression. It is safe for concurrent use.
type Program struct {
	program cel.Program
	output  *cel.Type
}

// CanBeBool is false if the expression is known to give something other than a boolean.
func (p *Program) CanBeBool() bool {
	return p.output.Kind() == types.BoolKind || p.output.Kind() == types.DynKind
}

// Compile returns the program for an expression on `object`.
func Compile(expression string) (*Program, error) { return compileCached(source{text: expression}) }

// CompileMessage is Compile for an expression that may also use the boolean `result`.
func CompileMessage(expression string) (*Program, error) {
	return compileCached(source{text: expression, message: true})
}

type source struct {
	text    string
	message bool
}

type compiled struct {
	program *Program
	err     error
}

func compileCached(src source) (*Program, error) {
	if hit, ok := programs.Get(src); ok {
		entry := hit.(compiled)
		return entry.program, entry.err
	}
	program, err := compile(src)
	programs.Add(src, compiled{program, err})
	return program, err
}

func compile(src source) (*Program, error) {
	build := testEnv
	if src.message {
		build = messageEnv
	}
	env, err := build()
	if err != nil {
		return nil, fmt.Errorf("setting up CEL: %w", err)
	}
	ast, issues := env.Compile(src.text)
	if err := issues.Err(); err != nil {
		return nil, err
	}
	program, err := env.Program(ast, cel.CostLimit(expressionCost),
		cel.CostTracking(&library.CostEstimator{}), cel.InterruptCheckFrequency(100))
	if err != nil {
		return nil, err
	}
	return &Program{program: program, output: ast.OutputType()}, nil
}

// Scope evaluates programs on one object, within one budget for them all.
type Scope struct {
	// Result is the value of `result` in a message expression.
	Result bool

	object map[string]any
	spent  uint64
}

// NewScope returns a Scope in which `object` is obj, with its secret values masked.
func NewScope(obj *unstructured.Unstructured) *Scope {
	if redact.IsSensitive(obj) {
		obj = redact.Object(obj)
	}
	return &Scope{object: obj.Object}
}

// Eval returns the program's value.
func (s *Scope) Eval(ctx context.Context, p *Program) (any, error) {
	if s.spent > objectCost {
		return nil, ErrCost
	}
	value, details, err := p.program.ContextEval(ctx, map[string]any{"object": s.object, "result": s.Result})
	if cost := details.ActualCost(); cost != nil {
		s.spent += min(*cost, objectCost)
	}
	var stopped interpreter.EvalCancelledError
	if s.spent > objectCost || errors.As(err, &stopped) && stopped.Cause == interpreter.CostLimitExceeded {
		return nil, ErrCost
	}
	if err != nil {
		return nil, err
	}
	return value.Value(), nil
}
