package schedule

import (
	"slices"

	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// RestsOnMembersWord reports whether any member could get itself chosen by what it says of
// itself: the choice reads version, claims or resources, and nothing that the hub's
// administrator sets narrows it. It goes by the form of the expressions, and is false for
// a spec that does not compile.
func RestsOnMembersWord(spec v1alpha1.ClusterSelection) bool {
	selector, err := Compile(selectorOf(spec))
	if err != nil || selector.names != nil || len(selector.labels) > 0 || spec.DecisionsFrom != nil {
		return false
	}
	if selector.cel != nil {
		if narrowedByHub(selector.cel.tree) {
			return false
		}
		if _, member := reads(selector.cel.tree); member {
			return true
		}
	}
	return slices.ContainsFunc(spec.Prefer, func(p v1alpha1.Preference) bool {
		if p.CEL == "" {
			return false
		}
		e, err := compileExpression(p.CEL)
		if err != nil {
			return false
		}
		_, member := reads(e.tree)
		return member
	})
}

// narrowedByHub reports whether every way for e to be true passes a test of name or labels alone.
func narrowedByHub(e ast.Expr) bool {
	switch call := e.AsCall(); call.FunctionName() {
	case operators.LogicalAnd:
		return slices.ContainsFunc(call.Args(), narrowedByHub)
	case operators.LogicalOr:
		return !slices.ContainsFunc(call.Args(), func(arg ast.Expr) bool { return !narrowedByHub(arg) })
	}
	hub, member := reads(e)
	return hub && !member
}

// reads reports whether e reads what is set on the hub, and what a member reports.
func reads(e ast.Expr) (hub, member bool) {
	ast.PostOrderVisit(e, ast.NewExprVisitor(func(e ast.Expr) {
		switch clusterField(e) {
		case "":
		case "name", "labels":
			hub = true
		default:
			member = true
		}
	}))
	return hub, member
}
