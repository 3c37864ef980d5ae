package health_test

import (
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work/health"
	"github.com/nave-fleet/nave/test/build"
)

func assessByConventions(t *testing.T, obj *unstructured.Unstructured) health.Status {
	return health.Assess(t.Context(), obj, health.Rule{})
}

// assessByConventionRule gives the verdict of the CEL alone, without the checks that Assess makes before any rule.
func assessByConventionRule(t *testing.T, obj *unstructured.Unstructured) health.Status {
	rule := health.ConventionRule(obj)
	if rule == (health.Rule{}) {
		return health.Status{State: health.Healthy}
	}
	inWrapper := func(test string) string { return "[object.inner].all(object, " + test + ")" }
	wrapper := &unstructured.Unstructured{Object: map[string]any{"inner": obj.Object}}
	return health.Assess(t.Context(), wrapper, health.Rule{Healthy: inWrapper(rule.Healthy), Failed: inWrapper(rule.Failed)})
}

// conditions writes out conditions given as "Type=Status", then optionally "/Reason" and "@generation".
func conditions(all ...string) string {
	for i, short := range all {
		short, generation, _ := strings.Cut(short, "@")
		short, reason, _ := strings.Cut(short, "/")
		name, status, _ := strings.Cut(short, "=")
		all[i] = fmt.Sprintf("{type: %s, status: '%s', reason: '%s', observedGeneration: 0%s}", name, status, reason, generation)
	}
	return "conditions: [" + strings.Join(all, ", ") + "]"
}

func database(status ...string) string {
	return "apiVersion: example.com/v1, kind: Database, " + gen + "spec: {replicas: 3}, status: {" + strings.Join(status, ", ") + "}"
}

// writtenAt is a Database in the phase Failed, whose spec and status were last written at these seconds.
func writtenAt(spec, status int) string {
	return fmt.Sprintf(`apiVersion: example.com/v1, kind: Database, status: {phase: Failed}, metadata: {generation: 2, managedFields: [
		{time: '2026-01-01T00:00:0%dZ', fieldsV1: {'f:spec': {}}}, {time: '2026-01-01T00:00:0%dZ', fieldsV1: {'f:status': {}}}]}`, spec, status)
}

func expectStates(t *testing.T, assess func(*testing.T, *unstructured.Unstructured) health.Status, cases map[health.State][]string) {
	t.Helper()
	for want, objects := range cases {
		for _, fields := range objects {
			if got := assess(t, build.Fields(fields)); got.State != want || got.Assumed {
				t.Errorf("%s: got %+v, want %s", fields, got, want)
			}
		}
	}
}

func TestConventionsThatCELFollowsToo(t *testing.T) {
	cases := map[health.State][]string{
		health.Healthy: {
			database(conditions("Available=True", "Degraded=False", "Progressing=False")),
			database(conditions("Available=True", "Progressing=True/NewReplicaSetAvailable")),
			database(conditions("Ready=True@2", "Released=True@1", "Active=False", "BackupReady=False")),
			database(conditions("Synced=True", "NoErrors=True")),
			database("parents: [{" + conditions("Accepted=True@2") + "}]"),
			database("phase: Running"),
			database(conditions("Synced=True", "Paused=False", "Blocked=False")),
			database("state: ProvisioningSucceeded"),
			database("observedGeneration: '2'", conditions("Ready=True")),
			database("observedGeneration: 7bcdbf7bd9", "workloadObservedGeneration: 1", "ready: true"),
			database("readyReplicas: 3, updatedReplicas: 3"),
			"apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor",
			"apiVersion: networking.istio.io/v1, kind: VirtualService, status: {conditions: []}",
			"apiVersion: source.toolkit.fluxcd.io/v1, kind: HelmRepository, spec: {type: oci}",
			"apiVersion: gloo.solo.io/v1, kind: Upstream, metadata: {}, status: {state: 1}",
			"apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, status: {" + conditions("ScalingActive=False/FailedGetResourceMetric") + "}",
		},
		health.Progressing: {
			database(conditions("Available=False")),
			database(conditions("Available=False", "Degraded=True", "Progressing=True/Creating")),
			database(conditions("Available=True", "Progressing=True/ReplicaSetUpdated")),
			database(conditions("Ready=True", "Synced=False/ReconcileError")),
			database(conditions("Ready=False/InstallFailed", "FetchFailed=True")),
			database(conditions("Ready=True", "Failed=True")),
			database(conditions("NotReady=True")),
			database(conditions("StorageReady=Unknown")),
			database(conditions("Available=True@1")),
			database(conditions("Available=False@1", "Degraded=True@1")),
			database(conditions()),
			database("parents: [{" + conditions("Accepted=False/NoMatchingParent") + "}]"),
			database(conditions("Programmed=True"), "listeners: [{"+conditions("ResolvedRefs=False/InvalidCertificateRef")+"}]"),
			database("phase: Pending"),
			database("phase: Finalising"),
			database("compliant: NonCompliant"),
			database("result: {status: pending}"),
			database(conditions("Advertised=False")),
			database("phase: ScalingUp", conditions("Ready=True")),
			database("clusterStatus: NOT_READY"),
			database("health: red"),
			database("currentStatus: invalid"),
			database("readyToUse: false"),
			database("observedGeneration: '1'", conditions("Ready=True")),
			database("observedGeneration: -1"),
			database("lastReconciledGeneration: 1", "phase: Failed"),
			database("observed_generation: 1", "phase: Ready"),
			database("readyReplicas: 2"),
			database("readyReplicas: 3, updatedReplicas: 1"),
			writtenAt(5, 4),
			"apiVersion: example.com/v1, kind: Backup, metadata: {}, status: {phase: Running}",
			"apiVersion: gloo.solo.io/v1, kind: Upstream, metadata: {}, status: {state: 3}",
		},
		health.Failed: {
			database(conditions("Available=False", "Degraded=True")),
			database(conditions("Failed=True@2")),
			database(conditions("Stalled=True", "Reconciling=True")),
			database("phase: Failed"),
			writtenAt(5, 5),
		},
	}
	t.Run("Go", func(t *testing.T) { expectStates(t, assessByConventions, cases) })
	t.Run("CEL", func(t *testing.T) { expectStates(t, assessByConventionRule, cases) })
}

func TestOtherConventions(t *testing.T) {
	const subscription = "apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, "
	parent := func(controller, accepted string) string {
		return "{controllerName: " + controller + ", " + conditions("Accepted="+accepted) + "}"
	}
	expectStates(t, assessByConventions, map[health.State][]string{
		health.Healthy: {
			database(conditions("Bootstrapped=True", "Paused=False")),
			database(conditions("Bootstrapped=True", "Corrupted=False", "Unsupported=False")),
			database("observedGeneration: 2", conditions("Ready=True", "Synced=True@1")),
			database(conditions("Ready=False", "Initializing=True", "Ready=True")),
			database("conditions: {ready: {status: true}}"),
			database("phase: Cluster in healthy state", "lastBackup: {phase: Failed}", "history: [{phase: Failed}]"),
			database("health: {status: Healthy}"),
			database("parents: [" + parent("a", "False@1") + ", " + parent("a", "True@2") + "]"),
			database("scale: {statusReplicas: 3/3}"),
			"apiVersion: example.com/v1, kind: Check, spec: {state: failure}, status: {state: failure}",
			"apiVersion: example.com/v1, kind: Backup, spec: {schedule: daily}, status: {phase: Running}",
			"apiVersion: example.com/v1, kind: Set, spec: {replicas: 3, updateStrategy: {partition: 2}}, status: {readyReplicas: 3, updatedReplicas: 1}",
			subscription + "status: {installedCSV: a.v1, state: UpgradePending, " + conditions("InstallPlanPending=True/RequiresApproval") + "}",
		},
		health.Progressing: {
			database(conditions("Reachable=False")),
			database(conditions("Corrupted=True")),
			database(conditions("Ready=True", "Unauthorized=True")),
			database(conditions("Ready=True", "Synced=True@1")),
			database(conditions("Initialized=True@2", "Succeeded=True@1")),
			database("observedSpecGeneration: 1", "phase: Ready"),
			database("state: faulted"),
			database(conditions("Quorum=True")),
			database(conditions("Running=True/Running")),
			database("phase: FailedWillRetry"),
			database("phase: Ready", "lastOperationStatus: Failed"),
			database("errorMessage: no such bucket"),
			database("error: {message: no such bucket}"),
			database(conditions("Ready=True"), "tasks: [{state: FAILED}]"),
			database("state: Created", "storage: {health: HEALTH_WARN}"),
			database("parents: [" + parent("a", "True@1") + ", " + parent("b", "True@2") + "]"),
			database("replicas: 4, readyReplicas: 4, updatedReplicas: 3"),
			database("expectedNodes: 2"),
			database("zones: {east: {members: 3, readyMembers: 1}}"),
			database(conditions("Ready=True"), "workersReady: 0/1"),
			database(conditions("Ready=True@2"), "phase: Failed"),
			database(conditions("Available=True", "Paused=True"), "phase: Paused"),
			database("failed: true"),
			database("scale: {statusReplicas: 1/3}"),
			database("atProvider: {}", conditions("Synced=True")),
			subscription + "status: {" + conditions("InstallPlanPending=True/RequiresApproval") + "}",
			"apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {annotations: {rollout.argoproj.io/workload-generation: '2'}}, " +
				"status: {phase: Healthy, workloadObservedGeneration: '1'}",
		},
		health.Failed: {
			database(conditions("Succeeded=False/TaskRunTimeout")),
			database(conditions("Complete=True/JobFailed")),
			database(conditions("Available=True", "Progressing=False/ProgressDeadlineExceeded")),
			database(conditions("Ready=False", "Sync.Terminal=True")),
			database("clusterStatus: UpdateFailed"),
			database("applicationState: {state: FAILED}"),
			database("statuses: {east: {state: Rejected}}"),
		},
	})
}

func TestHealthWithoutEvidenceIsAssumed(t *testing.T) {
	notReady := "status: {" + conditions("Ready=False") + "}"
	for _, fields := range []string{
		"apiVersion: example.com/v1, kind: Database",
		database("endpoint: db.example.com"),
		database("phase: Primary"),
		database(conditions("Deployed=True"), "phase: Paused"),
		database(conditions("SpecError=False")),
		"apiVersion: example.com/v1, kind: Database, spec: {suspend: true}, " + gen + "status: {observedGeneration: 1}",
		"apiVersion: example.com/v1, kind: Database, spec: {job: {state: suspended}}, " + notReady,
		"apiVersion: example.com/v1, kind: Database, metadata: {annotations: {example.com/paused: 'true'}}, " + notReady,
		"apiVersion: kubevirt.io/v1, kind: VirtualMachine, spec: {runStrategy: Halted}, " + notReady,
	} {
		obj := build.Fields(fields)
		if got := assessByConventions(t, obj); got.State != health.Healthy || !got.Assumed {
			t.Errorf("%s: got %+v", fields, got)
		}
		if got := health.Assess(t.Context(), obj, health.Rule{Healthy: "true"}); got.Assumed {
			t.Errorf("%s: a rule is evidence, but got %+v", fields, got)
		}
	}
}

// Works store these messages, so other wording would make an upgrade write.
func TestStoredWordingIsKept(t *testing.T) {
	for fields, want := range map[string]string{
		database(conditions("Synced=False/Later", "Ready=False/Creating")):                   "not ready: Creating",
		database(conditions("Ready=Unknown"), "phase: Pending"):                              "not ready: no reason given",
		database(conditions("Ready=False/Creating", "Reconciling=True/Installing")):          "reconciling: Installing",
		database("conditions: [{type: Stalled, status: 'True', reason: Bad, message: why}]"): "Bad: why",
	} {
		if got := assessByConventions(t, build.Fields(fields)); got.Message != want {
			t.Errorf("%s: got %q, want %q", fields, got.Message, want)
		}
	}
}
