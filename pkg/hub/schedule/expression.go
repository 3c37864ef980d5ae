package schedule

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"sync"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/checker"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/common/types/traits"
	"github.com/google/cel-go/interpreter"
	"k8s.io/apiserver/pkg/cel/environment"
	"k8s.io/apiserver/pkg/cel/library"
	"k8s.io/utils/lru"
)

const (
	// costLimit bounds one evaluation. It is far below Kubernetes' own, because an
	// expression runs once for every cluster in the fleet.
	costLimit = 10_000
	// cachedExpressions bounds how many compiled programs are kept.
	cachedExpressions = 2048
	// lookupFunction reads a map, and returns the zero value for a missing key. Its name is not a valid
	// identifier, so users cannot call it.
	lookupFunction = "@lookup"
)

var (
	expressions = lru.New(cachedExpressions)

	errNotReported = errors.New("the cluster has not reported its version, claims or capacity")
)

var celEnv = sync.OnceValues(func() (*cel.Env, error) {
	texts, numbers := cel.MapType(cel.StringType, cel.StringType), cel.MapType(cel.StringType, cel.DoubleType)
	return environment.MustBaseEnvSet(environment.DefaultCompatibilityVersion()).StoredExpressionsEnv().Extend(
		cel.Variable("cluster.name", cel.StringType),
		cel.Variable("cluster.labels", texts),
		cel.Variable("cluster.version", cel.StringType),
		cel.Variable("cluster.claims", texts),
		cel.Variable("cluster.capacity", numbers),
		cel.Variable("cluster.allocatable", numbers),
		cel.Function(lookupFunction,
			cel.Overload("lookup_text", []*cel.Type{texts, cel.StringType}, cel.StringType, lookupOr(types.String(""))),
			cel.Overload("lookup_number", []*cel.Type{numbers, cel.StringType}, cel.DoubleType, lookupOr(types.Double(0)))),
	)
})

func lookupOr(zero ref.Val) cel.OverloadOpt {
	return cel.BinaryBinding(func(m, key ref.Val) ref.Val {
		mapper, ok := m.(traits.Mapper)
		if !ok {
			return types.MaybeNoSuchOverloadErr(m)
		}
		if value, found := mapper.Find(key); found {
			return value
		}
		return zero
	})
}

// expression is a compiled CEL expression over one cluster.
type expression struct {
	program cel.Program
	tree    ast.Expr
	boolean bool
}

// compileExpression compiles source, which must give a bool or a number.
func compileExpression(source string) (*expression, error) {
	if cached, ok := expressions.Get(source); ok {
		return cached.(*expression), nil
	}
	env, err := celEnv()
	if err != nil {
		return nil, fmt.Errorf("setting up CEL: %w", err)
	}
	parsed, issues := env.Parse(source)
	if issues.Err() != nil {
		return nil, firstIssue(issues)
	}
	relaxLookups(parsed.NativeRep())
	checked, issues := env.Check(parsed)
	if issues.Err() != nil {
		return nil, firstIssue(issues)
	}
	switch checked.OutputType().Kind() {
	case types.BoolKind, types.IntKind, types.UintKind, types.DoubleKind:
	default:
		return nil, fmt.Errorf("gives a %s, which is neither true, false nor a number", checked.OutputType())
	}
	// The cost limit stops an evaluation only after the call that exceeds it, so an expression that must
	// exceed it is rejected once here, and not on every cluster.
	if cost, err := env.EstimateCost(checked, &library.CostEstimator{SizeEstimator: unknownSizes{}}); err == nil && cost.Min > costLimit {
		return nil, fmt.Errorf("costs at least %d, and the limit is %d", cost.Min, costLimit)
	}
	program, err := env.Program(checked, cel.CostLimit(costLimit))
	if err != nil {
		return nil, err
	}
	e := &expression{program: program, tree: checked.NativeRep().Expr(), boolean: checked.OutputType().Kind() == types.BoolKind}
	expressions.Add(source, e)
	return e, nil
}

// unknownSizes is a size estimator that knows no sizes.
type unknownSizes struct{}

func (unknownSizes) EstimateSize(checker.AstNode) *checker.SizeEstimate { return nil }

func (unknownSizes) EstimateCallCost(string, string, *checker.AstNode, []checker.AstNode) *checker.CallEstimate {
	return nil
}

// firstIssue formats the compiler's first error on one line, to fit in a condition.
func firstIssue(issues *cel.Issues) error {
	issue := issues.Errors()[0]
	message := strings.ReplaceAll(issue.Message, lookupFunction, operators.Index)
	if strings.HasPrefix(message, "undeclared reference to 'cluster'") {
		message = "cluster has only the fields name, labels, version, claims, capacity and allocatable"
	}
	return fmt.Errorf("line %d, column %d: %s", issue.Location.Line(), issue.Location.Column()+1, message)
}

// relaxLookups rewrites a parsed expression to be more lenient than CEL in two ways. A missing key of
// the cluster's maps reads as the zero value, so != is true for a cluster without the label, as in a
// label selector. And an integer literal may be combined with a resource, where CEL would require 8.0.
func relaxLookups(tree *ast.AST) {
	factory, lastID := ast.NewExprFactory(), ast.MaxID(tree)
	amounts := map[int64]bool{}
	lookup := func(e, operand, key ast.Expr) {
		switch field := clusterField(operand); field {
		case "labels", "claims", "capacity", "allocatable":
			amounts[e.ID()] = field == "capacity" || field == "allocatable"
			e.SetKindCase(factory.NewCall(e.ID(), lookupFunction, operand, key))
		}
	}
	ast.PostOrderVisit(tree.Expr(), ast.NewExprVisitor(func(e ast.Expr) {
		if e.Kind() == ast.SelectKind && !e.AsSelect().IsTestOnly() {
			lastID++
			lookup(e, e.AsSelect().Operand(), factory.NewLiteral(lastID, types.String(e.AsSelect().FieldName())))
			return
		}
		if e.Kind() != ast.CallKind {
			return
		}
		switch args := e.AsCall().Args(); e.AsCall().FunctionName() {
		case operators.Index:
			lookup(e, args[0], args[1])
		case operators.Add, operators.Subtract, operators.Multiply, operators.Divide, operators.Equals, operators.NotEquals:
			if !amounts[args[0].ID()] && !amounts[args[1].ID()] {
				return
			}
			amounts[e.ID()] = true
			for _, arg := range args {
				if whole, ok := arg.AsLiteral().(types.Int); ok {
					arg.SetKindCase(factory.NewLiteral(arg.ID(), types.Double(whole)))
				}
			}
		}
	}))
}

// clusterField returns FIELD if e is cluster.FIELD, which is a selection after parsing and one
// identifier after checking.
func clusterField(e ast.Expr) string {
	if e.Kind() == ast.SelectKind && e.AsSelect().Operand().AsIdent() == "cluster" {
		return e.AsSelect().FieldName()
	}
	if field, ok := strings.CutPrefix(e.AsIdent(), "cluster."); ok {
		return field
	}
	return ""
}

// eval returns the expression's value for a cluster, with true as 1 and false as 0.
func (e *expression) eval(c *Cluster) (float64, error) {
	out, _, err := e.program.Eval(activation{c})
	if err != nil {
		return 0, err
	}
	switch value := out.(type) {
	case types.Bool:
		if value {
			return 1, nil
		}
		return 0, nil
	case types.Int:
		return float64(value), nil
	case types.Uint:
		return float64(value), nil
	case types.Double:
		if number := float64(value); !math.IsNaN(number) && !math.IsInf(number, 0) {
			return number, nil
		}
	}
	return 0, fmt.Errorf("the result, %v, is not a finite number", out)
}

// activation exposes a cluster to CEL without copying it.
type activation struct{ cluster *Cluster }

func (activation) Parent() interpreter.Activation { return nil }

func (a activation) ResolveName(name string) (any, bool) {
	var value any
	switch name {
	case "cluster.name":
		return a.cluster.Name, true
	case "cluster.labels":
		return a.cluster.Labels, true
	case "cluster.version":
		value = a.cluster.Version
	case "cluster.claims":
		value = a.cluster.Claims
	case "cluster.capacity":
		value = a.cluster.Capacity
	case "cluster.allocatable":
		value = a.cluster.Allocatable
	default:
		return nil, false
	}
	if !a.cluster.HasReported() {
		return types.WrapErr(errNotReported), true
	}
	return value, true
}
