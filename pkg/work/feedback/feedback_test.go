package feedback_test

import (
	"fmt"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/pkg/work/feedback"
	"github.com/nave-fleet/nave/test/build"
)

const (
	job    = "apiVersion: batch/v1, kind: Job, status: {succeeded: 1, none: null, list: [a, b], conditions: [{type: Complete, status: 'True'}]}"
	secret = "apiVersion: v1, kind: Secret, data: {a: eA==}"
)

func TestValues(t *testing.T) {
	known := workv1.FeedbackRule{Type: workv1.WellKnownStatusType}
	path := func(path, version string) workv1.FeedbackRule {
		return workv1.FeedbackRule{Type: workv1.JSONPathsType, JsonPaths: []workv1.JsonPath{{Name: "v", Path: path, Version: version}}}
	}
	type rules = []workv1.FeedbackRule
	plain, raw := feedback.Options{}, feedback.Options{RawJSON: true}
	for i, tc := range []struct {
		obj       string
		rules     rules
		opts      feedback.Options
		want, err string
	}{
		{job, rules{known}, plain, "JobComplete=True JobSucceeded=1 ", ""},
		{job, rules{path(".status.none", ""), path(".a.b", "v1")}, plain, "", ""},
		{job, rules{path(".status.list[*]", "")}, plain, "v=a ", ""},
		{job, rules{path(".status.list[*]", "")}, raw, `v=["a","b"] `, ""},
		{job, rules{path(".status.list", ""), path(".kind", "")}, plain, "v=Job ", "not an integer"},
		{job, rules{path(".status", "")}, feedback.Options{RawJSON: true, MaxRawLength: 9}, "", "longer than 9"},
		{job, rules{path(".kind", "v2")}, plain, "", "version"},
		{job, rules{path(".a[", "")}, plain, "", "parsing"},
		{job, rules{path(".kind", ""), path(".kind", "")}, plain, "v=Job ", "twice"},
		{secret, rules{known, path(".data", "")}, raw, `v={"a":"***"} `, "no well-known"},
	} {
		values, err := feedback.Values(build.Fields(tc.obj), tc.rules, tc.opts)
		got := ""
		for _, v := range values {
			text := ptr.Deref(v.Value.String, ptr.Deref(v.Value.JsonRaw, fmt.Sprint(ptr.Deref(v.Value.Integer, 0))))
			got += v.Name + "=" + text + " "
		}
		if got != tc.want || (err == nil) != (tc.err == "") || !strings.Contains(fmt.Sprint(err), tc.err) {
			t.Errorf("case %d: got %q and %v", i, got, err)
		}
	}
}

func show(conditions []metav1.Condition) (text string) {
	for _, c := range conditions {
		text += fmt.Sprintf("%s %s %s: %s;", c.Type, c.Status, strings.TrimPrefix(c.Reason, "ConditionRule"), c.Message)
	}
	return text
}

func TestConditions(t *testing.T) {
	complete := workv1.ConditionRule{Type: workv1.WellKnownConditionsType, Condition: "Complete"}
	cel := func(message string, tests ...string) workv1.ConditionRule {
		return workv1.ConditionRule{Type: workv1.CelConditionExpressionsType, Condition: "Up", CelExpressions: tests, MessageExpression: message}
	}
	for _, tc := range []struct {
		obj  string
		rule workv1.ConditionRule
		want string
	}{
		{job, complete, "Complete True Evaluated: Job is finished;"},
		{"apiVersion: batch/v1, kind: Job", complete, "Complete False Evaluated: Job is not finished;"},
		{"apiVersion: v1, kind: Pod, status: {phase: Failed}", complete, "Complete True Evaluated: Pod is in phase Failed;"},
		{secret, complete, ""},
		{job, cel("", "hasConditions(object.status)", "!hasConditions(object)", "quantity('1Gi').isInteger()"), "Up True Evaluated: Manifest is Up;"},
		{job, cel("''", "false", "broken("), "Up False Evaluated: Manifest is not Up;"},
		{job, cel("result ? 'yes' : 'no'", "true"), "Up True Evaluated: yes;"},
		{job, cel("", "object.spec.x"), "Up False ExpressionError: no such key: spec;"},
		{job, cel("", "1"), "Up False ExpressionError: expected bool result, got int64;"},
		{job, workv1.ConditionRule{Type: "Lua", Condition: "Up"}, "Up Unknown Invalid: unrecognized condition rule type Lua;"},
		{secret, cel("object.data.a", "object.data.a == 'eA=='"), "Up False Evaluated: ***;"},
	} {
		if got := show(feedback.Conditions(t.Context(), build.Fields(tc.obj), []workv1.ConditionRule{tc.rule})); got != tc.want {
			t.Errorf("got %q, want %q", got, tc.want)
		}
	}
}

func TestAggregate(t *testing.T) {
	manifest := func(status metav1.ConditionStatus, names ...string) workv1.ManifestCondition {
		conditions := []metav1.Condition{{Type: "Applied", Status: status, Reason: "Other"}}
		for _, name := range names {
			conditions = append(conditions, metav1.Condition{Type: name, Status: status, Reason: workv1.ConditionRuleEvaluated, Message: "own"})
		}
		return workv1.ManifestCondition{Conditions: conditions}
	}
	got := show(feedback.Aggregate([]workv1.ManifestCondition{
		manifest("True", "Progressing", "C", "B", "A"), manifest("Unknown", "Progressing", "B", "A"), manifest("False", "Progressing", "A"),
	}))
	const from = " sAggregated: Aggregated from "
	want := "A False" + from + "3 manifest conditions;B Unknown" + from + "2 manifest conditions;C True sAggregated: own;" +
		"Progressing True" + from + "3 manifest conditions;"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func ExampleValues() {
	pod := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "v1", "kind": "Pod", "status": map[string]any{"phase": "Running"},
	}}
	values, err := feedback.Values(pod, []workv1.FeedbackRule{{Type: workv1.WellKnownStatusType}}, feedback.Options{})
	fmt.Println(values[0].Name, *values[0].Value.String, err)
	// Output: PodPhase Running <nil>
}
