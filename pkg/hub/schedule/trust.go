package schedule

import (
	"slices"

	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// SelectorTrustsMemberReports is TrustsMemberReports for a selector that narrows a placement's clusters, or nil.
func SelectorTrustsMemberReports(selector *v1alpha1.ClusterSelector) bool {
	return selector != nil && TrustsMemberReports(v1alpha1.ClusterSelection{Names: selector.Names, LabelSelector: selector.LabelSelector, CEL: selector.CEL})
}

// TrustsMemberReports reports whether any member could get itself chosen by what it reports about
// itself: the choice reads version, claims or resources, and nothing that the hub's administrator sets
// narrows it. It looks only at the structure of the expressions, and is false for a spec that does not
// compile.
func TrustsMemberReports(spec v1alpha1.ClusterSelection) bool {
	selector, err := Compile(selectorOf(spec))
	if err != nil {
		return false
	}
	if selector.names != nil || len(selector.labels) > 0 || spec.DecisionsFrom != nil {
		return false
	}
	if selector.cel != nil {
		if isNarrowedByHub(selector.cel.tree) {
			return false
		}
		if _, member := readsFields(selector.cel.tree); member {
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
		_, member := readsFields(e.tree)
		return member
	})
}

// isNarrowedByHub reports whether e can be true only if a test of just the name or labels is.
func isNarrowedByHub(e ast.Expr) bool {
	switch call := e.AsCall(); call.FunctionName() {
	case operators.LogicalAnd:
		return slices.ContainsFunc(call.Args(), isNarrowedByHub)
	case operators.LogicalOr:
		return !slices.ContainsFunc(call.Args(), func(arg ast.Expr) bool { return !isNarrowedByHub(arg) })
	}
	hub, member := readsFields(e)
	return hub && !member
}

// readsFields reports whether e reads fields that are set on the hub, and fields that a member reports.
func readsFields(e ast.Expr) (hub, member bool) {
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
