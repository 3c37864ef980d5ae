package feedback

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/expr"
)

// maxMessage is the schema's limit. A longer message would have the whole status refused.
const maxMessage = 32768

var completion = map[string]struct{ test, message string }{
	"Job.batch": {
		`object.?status.?conditions.orValue([]).exists(c, c.status == 'True' && c.type in ['Complete', 'Failed'])`,
		`'Job is ' + (result ? '' : 'not ') + 'finished'`,
	},
	"Pod": {
		`object.status.phase == 'Succeeded' || object.status.phase == 'Failed'`,
		`'Pod is in phase ' + object.status.phase`,
	},
}

// Conditions returns the condition that each rule gives for obj, without generation or time.
// A well-known rule that does not apply to the kind gives none. Of two rules for one
// condition, the later wins.
func Conditions(ctx context.Context, obj *unstructured.Unstructured, rules []workv1.ConditionRule) []metav1.Condition {
	if len(rules) == 0 {
		return nil
	}
	scope := expr.NewScope(obj)
	var conditions []metav1.Condition
	for _, rule := range rules {
		if rule.Type == workv1.WellKnownConditionsType {
			known, ok := completion[kindOf(obj)]
			if !ok || rule.Condition != workv1.ManifestComplete {
				continue
			}
			rule.Type = workv1.CelConditionExpressionsType
			rule.CelExpressions = []string{known.test}
			rule.MessageExpression = cmp.Or(rule.MessageExpression, known.message)
		}
		condition := evaluateRule(ctx, scope, rule)
		if len(condition.Message) > maxMessage {
			condition.Message = strings.ToValidUTF8(condition.Message[:maxMessage], "")
		}
		if earlier := meta.FindStatusCondition(conditions, condition.Type); earlier != nil {
			*earlier = condition
		} else {
			conditions = append(conditions, condition)
		}
	}
	return conditions
}

func evaluateRule(ctx context.Context, scope *expr.Scope, rule workv1.ConditionRule) metav1.Condition {
	result := func(status metav1.ConditionStatus, reason, message string) metav1.Condition {
		return metav1.Condition{Type: rule.Condition, Status: status, Reason: reason, Message: message}
	}
	if rule.Type != workv1.CelConditionExpressionsType {
		return result(metav1.ConditionUnknown, v1alpha1.ReasonConditionRuleInvalid, fmt.Sprintf("unrecognized condition rule type %s", rule.Type))
	}
	for _, expression := range rule.CelExpressions {
		isTrue, err := evalAs[bool](ctx, scope, expr.Compile, expression)
		switch {
		case err != nil && ctx.Err() != nil:
			return result(metav1.ConditionUnknown, v1alpha1.ReasonConditionRuleInternalError, err.Error())
		case err != nil:
			return result(metav1.ConditionFalse, v1alpha1.ReasonConditionRuleExpressionError, err.Error())
		case !isTrue:
			return result(metav1.ConditionFalse, v1alpha1.ReasonConditionRuleEvaluated, ruleMessage(ctx, scope, rule, false))
		}
	}
	return result(metav1.ConditionTrue, v1alpha1.ReasonConditionRuleEvaluated, ruleMessage(ctx, scope, rule, true))
}

func ruleMessage(ctx context.Context, scope *expr.Scope, rule workv1.ConditionRule, isTrue bool) string {
	var computed string
	if rule.MessageExpression != "" {
		scope.Result = isTrue
		var err error
		if computed, err = evalAs[string](ctx, scope, expr.CompileMessage, rule.MessageExpression); err != nil {
			first, _, _ := strings.Cut(err.Error(), "\n")
			return first
		}
	}
	if isTrue {
		return cmp.Or(computed, rule.Message, "Manifest is "+rule.Condition)
	}
	return cmp.Or(computed, rule.Message, "Manifest is not "+rule.Condition)
}

func evalAs[T any](ctx context.Context, scope *expr.Scope, compile func(string) (*expr.Program, error), text string) (T, error) {
	var result T
	program, err := compile(text)
	if err != nil {
		return result, err
	}
	value, err := scope.Eval(ctx, program)
	if err != nil {
		return result, err
	}
	result, ok := value.(T)
	if !ok {
		return result, fmt.Errorf("expected %T result, got %T", result, value)
	}
	return result, nil
}

// Aggregate returns a Work's conditions, sorted by type, from those that rules gave its
// manifests. False beats Unknown, which beats True; for Progressing the order is reversed.
func Aggregate(manifests []workv1.ManifestCondition) []metav1.Condition {
	byType := map[string][]metav1.Condition{}
	for _, manifest := range manifests {
		for _, condition := range manifest.Conditions {
			if strings.HasPrefix(condition.Reason, "ConditionRule") {
				byType[condition.Type] = append(byType[condition.Type], condition)
			}
		}
	}
	var conditions []metav1.Condition
	for _, name := range slices.Sorted(maps.Keys(byType)) {
		parts := byType[name]
		rank := []metav1.ConditionStatus{metav1.ConditionTrue, metav1.ConditionUnknown, metav1.ConditionFalse}
		if name == workv1.WorkProgressing {
			slices.Reverse(rank)
		}
		winner := slices.MaxFunc(parts, func(a, b metav1.Condition) int {
			return slices.Index(rank, a.Status) - slices.Index(rank, b.Status)
		})
		if len(parts) > 1 || winner.Message == "" {
			winner.Message = fmt.Sprintf("Aggregated from %d manifest conditions", len(parts))
		}
		conditions = append(conditions, metav1.Condition{
			Type: name, Status: winner.Status, Reason: v1alpha1.ReasonConditionRulesAggregated, Message: winner.Message,
		})
	}
	return conditions
}
