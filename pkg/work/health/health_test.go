package health_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work/health"
	"github.com/nave-fleet/nave/test/build"
)

const (
	gen      = "metadata: {generation: 2}, "
	deploy   = "apiVersion: apps/v1, kind: Deployment, " + gen
	sts      = "apiVersion: apps/v1, kind: StatefulSet, " + gen
	ds       = "apiVersion: apps/v1, kind: DaemonSet, " + gen
	job      = "apiVersion: batch/v1, kind: Job, "
	pod      = "apiVersion: v1, kind: Pod, "
	claim    = "apiVersion: v1, kind: PersistentVolumeClaim, "
	crd      = "apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, "
	api      = "apiVersion: apiregistration.k8s.io/v1, kind: APIService, "
	custom   = "apiVersion: x/v1, kind: Job, " + gen
	onDelete = "spec: {updateStrategy: {type: OnDelete}}, "
	deadline = "conditions: [{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}]"
	onePod   = "observedGeneration: 2, replicas: 1, readyReplicas: 1, availableReplicas: 1"
)

func has(kind, status string) string {
	return fmt.Sprintf("status: {conditions: [{type: %s, status: '%s', reason: Why}]}", kind, status)
}

func TestSurplusPodsAreSpelledOut(t *testing.T) {
	for replicas, want := range map[int]string{2: "1 old pod is still terminating", 3: "2 old pods are still terminating"} {
		object := build.Fields(fmt.Sprintf("%sstatus: {observedGeneration: 2, replicas: %d, updatedReplicas: 1}", deploy, replicas))
		if got := health.Assess(t.Context(), object, health.Rule{}).Message; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestBuiltIn(t *testing.T) {
	for want, cases := range map[health.State][]string{
		health.Healthy: {
			"apiVersion: v1, kind: ConfigMap",
			deploy + "status: {" + onePod + ", updatedReplicas: 1, conditions: [{type: Available, status: 'True'}]}",
			deploy + "spec: {paused: true}, status: {" + onePod + "}",
			sts + onDelete + "status: {" + onePod + "}",
			sts + "spec: {updateStrategy: {rollingUpdate: {partition: 1}}}, status: {" + onePod + "}",
			ds + onDelete + "status: {observedGeneration: 2, desiredNumberScheduled: 2, numberAvailable: 2}",
			job + has("Complete", "True"),
			job + "spec: {suspend: true}",
			pod + "status: {phase: Succeeded}",
			claim + "status: {phase: Pending}",
			crd + has("Established", "True"),
			api + has("Available", "True"),
			custom + has("Ready", "True"),
			custom + "status: {observedGeneration: abc, conditions: {odd: shape}}",
		},
		health.Progressing: {
			"apiVersion: v1, kind: Namespace, metadata: {deletionTimestamp: '2020-01-01T00:00:00Z'}",
			deploy,
			deploy + "status: {observedGeneration: 1, " + deadline + "}",
			deploy + "spec: {paused: true}, status: {observedGeneration: 2, replicas: 1}",
			sts + onDelete,
			sts + "spec: {minReadySeconds: 9, updateStrategy: {rollingUpdate: {partition: 1}}}, status: {replicas: 1, readyReplicas: 1}",
			ds + onDelete,
			job + "status: {startTime: '2020-01-01T00:00:00Z', active: 1}",
			pod + "status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable}]}",
			claim + "metadata: {annotations: {volume.kubernetes.io/storage-provisioner: x}}, status: {phase: Pending}",
			crd,
			api,
			api + has("Available", "False"),
			custom + has("Ready", "False"),
			custom + has("Reconciling", "True"),
			custom + "status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}]}",
			custom + "status: {conditions: [{type: Stalled, status: 'True', observedGeneration: 1}]}",
		},
		health.Failed: {
			deploy + "status: {observedGeneration: 2, " + deadline + "}",
			job + has("Failed", "True"),
			pod + "status: {phase: Failed}",
			claim + "status: {phase: Lost}",
			crd + has("NamesAccepted", "False"),
			custom + has("Stalled", "True"),
		},
	} {
		for _, fields := range cases {
			if got := health.Assess(t.Context(), build.Fields(fields), health.Rule{}); got.State != want {
				t.Errorf("%s: got %v, want %s", fields, got, want)
			}
		}
	}
}

func TestRules(t *testing.T) {
	const up = custom + "status: {up: true, count: 3}"
	costly := strings.Repeat("[1,2,3,4,5,6,7,8,9,10].all(x, ", 7) + "x > 0" + strings.Repeat(")", 7)
	for _, tc := range []struct {
		fields, healthy, failed string
		want                    health.State
		message                 string
		invalid                 bool
	}{
		{fields: up, healthy: "object.status.up", failed: "object.status.error != ''", want: health.Healthy},
		{fields: up, healthy: "object.status.count > 3", want: health.Progressing, message: "count > 3"},
		{fields: up, healthy: "true", failed: "object.status.count == 3", want: health.Failed},
		{fields: job, failed: "false", want: health.Progressing, message: "not complete"},
		{fields: custom, healthy: "object.status.up", want: health.Progressing, message: "no such key: status"},
		{fields: custom + "status: {observedGeneration: 1}", healthy: "true", want: health.Progressing},
		{fields: up, healthy: "object.status.count", want: health.Failed, message: "not a boolean"},
		{fields: up, healthy: costly, want: health.Failed, message: "budget"},
		{fields: up, healthy: "object.", want: health.Failed, message: "Syntax error", invalid: true},
		{fields: up, failed: "1", want: health.Failed, invalid: true},
		{fields: "apiVersion: v1, kind: Secret, data: {a: eA==}", healthy: "object.data.a != 'eA=='", want: health.Healthy},
	} {
		rule := health.Rule{Healthy: tc.healthy, Failed: tc.failed}
		got := health.Assess(t.Context(), build.Fields(tc.fields), rule)
		if got.State != tc.want || !strings.Contains(got.Message, tc.message) || strings.Contains(got.Message, "\n") {
			t.Errorf("%+v: got %v", tc, got)
		}
		if err := health.Validate(rule); (err != nil) != tc.invalid {
			t.Errorf("%+v: Validate gave %v", tc, err)
		}
	}
}

func ExampleAssess() {
	database := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "example.com/v1", "kind": "Database", "status": map[string]any{"phase": "Creating"},
	}}
	status := health.Assess(context.Background(), database, health.Rule{Healthy: "object.status.phase == 'Online'"})
	fmt.Println(status.State)
	// Output: Progressing
}
