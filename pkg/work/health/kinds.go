package health

import (
	"cmp"
	"fmt"
	"strings"

	kstatus "github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/internal/condition"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
)

var unobserved = progressing("waiting for its controller to see the latest change")

// assessByKind is kstatus, corrected for the kinds on which it misleads.
func assessByKind(obj *unstructured.Unstructured) Status {
	switch obj.GroupVersionKind().GroupKind().String() {
	case "Deployment.apps":
		return assessDeployment(obj)
	case "StatefulSet.apps":
		return assessStatefulSet(obj)
	case "DaemonSet.apps":
		return assessDaemonSet(obj)
	case "Job.batch":
		return assessJob(obj)
	case "Pod":
		return assessPod(obj)
	case "PersistentVolumeClaim":
		return assessPVC(obj)
	case "APIService.apiregistration.k8s.io":
		return assessAPIService(obj)
	}
	if kinds.IsPlacement(obj.GroupVersionKind().GroupKind()) {
		return assessPlacement(obj)
	}
	if kstatus.GetLegacyConditionsFn(obj) != nil {
		return assessByKstatus(obj)
	}
	if !kinds.IsCustom(obj.GroupVersionKind().Group) {
		// Their conditions and phases, such as an autoscaler's, say nothing about a release.
		return assessOtherBuiltIn(obj)
	}
	return assessCustom(obj)
}

// assessOtherBuiltIn judges a kind of Kubernetes' own that has no rule. A Node is the one with a Ready condition.
func assessOtherBuiltIn(obj *unstructured.Unstructured) Status {
	if ready := condition.Of(obj, "Ready"); ready.Status != "" && !ready.IsTrue() {
		return progressing(describeCondition(ready, levelUnready))
	}
	return healthy("exists")
}

func assessByKstatus(obj *unstructured.Unstructured) Status {
	result, err := kstatus.Compute(obj)
	switch {
	case err != nil:
		return progressing("status cannot be read: " + err.Error())
	case result.Status == kstatus.CurrentStatus:
		return healthy(result.Message)
	case result.Status == kstatus.FailedStatus:
		return failed(result.Message)
	}
	return progressing(rewordPendingTermination(result.Message))
}

// rewordPendingTermination spells out kstatus's message for a workload that has more pods than it wants.
func rewordPendingTermination(message string) string {
	switch count, found := strings.CutPrefix(message, "Pending termination: "); {
	case !found:
		return message
	case count == "1":
		return "1 old pod is still terminating"
	default:
		return count + " old pods are still terminating"
	}
}

func assessDeployment(obj *unstructured.Unstructured) Status {
	if nested.Get[bool](obj.Object, "spec", "paused") {
		// It will not roll out, so only the pods that it has can be waited for.
		if nested.Get[int64](obj.Object, "status", "replicas") == 0 {
			return healthy("paused")
		}
		return assessPodCount("paused; available", nested.Get[int64](obj.Object, "status", "availableReplicas"), wantedReplicas(obj))
	}
	status := assessByKstatus(obj)
	if status.State == Failed {
		status.Message = "progress deadline exceeded"
	}
	if refused := condition.Of(obj, "ReplicaFailure"); status.State != Healthy && refused.IsTrue() {
		// Its message starts with the name of a new pod on every attempt.
		status.Message += "; " + refused.Reason
		if _, why, forbidden := strings.Cut(refused.Message, " is forbidden: "); forbidden {
			status.Message += ": " + why
		}
	}
	return status
}

func assessStatefulSet(obj *unstructured.Unstructured) Status {
	// kstatus calls an OnDelete set current though no pod runs, and ignores minReadySeconds.
	if nested.String(obj.Object, "spec", "updateStrategy", "type") == "OnDelete" {
		return assessPodCount("ready", nested.Get[int64](obj.Object, "status", "readyReplicas"), wantedReplicas(obj))
	}
	status := assessByKstatus(obj)
	if status.State == Healthy && nested.Get[int64](obj.Object, "spec", "minReadySeconds") > 0 {
		return assessPodCount("available", nested.Get[int64](obj.Object, "status", "availableReplicas"), wantedReplicas(obj))
	}
	return status
}

func assessDaemonSet(obj *unstructured.Unstructured) Status {
	// kstatus waits for every pod to be updated, which OnDelete leaves to a person.
	if nested.String(obj.Object, "spec", "updateStrategy", "type") != "OnDelete" {
		return assessByKstatus(obj)
	}
	if nested.Get[int64](obj.Object, "status", "observedGeneration") == 0 {
		return unobserved
	}
	return assessPodCount("available", nested.Get[int64](obj.Object, "status", "numberAvailable"), nested.Get[int64](obj.Object, "status", "desiredNumberScheduled"))
}

func assessPodCount(what string, have, want int64) Status {
	message := fmt.Sprintf("%s: %d/%d", what, have, want)
	if have < want {
		return progressing(message)
	}
	return healthy(message)
}

func assessJob(obj *unstructured.Unstructured) Status {
	switch failure := condition.Of(obj, "Failed"); {
	case failure.IsTrue():
		return failed(failure.Detail())
	case condition.Of(obj, "Complete").IsTrue():
		return healthy("complete")
	case nested.Get[bool](obj.Object, "spec", "suspend"):
		return healthy("suspended")
	}
	return progressing("not complete yet")
}

func assessPod(obj *unstructured.Unstructured) Status {
	switch nested.String(obj.Object, "status", "phase") {
	case "Failed":
		return failed("failed: " + cmp.Or(nested.String(obj.Object, "status", "reason"), "a container exited with an error"))
	case "Pending":
		// kstatus fails an unschedulable pod by the clock, though a node may be on its way.
		if scheduled := condition.Of(obj, "PodScheduled"); scheduled.Status == "False" {
			return progressing("not scheduled: " + scheduled.Reason)
		}
	}
	return assessByKstatus(obj)
}

func assessPVC(obj *unstructured.Unstructured) Status {
	switch nested.String(obj.Object, "status", "phase") {
	case "Bound":
		return healthy("bound")
	case "Lost":
		return failed("its volume is lost")
	}
	// Under WaitForFirstConsumer none of these is set until a pod uses the claim, so waiting for
	// the claim would keep that pod from ever being applied. If it never binds, the pod shows it.
	annotations := obj.GetAnnotations()
	if nested.String(obj.Object, "spec", "volumeName") == "" && annotations["volume.kubernetes.io/selected-node"] == "" &&
		annotations["volume.kubernetes.io/storage-provisioner"] == "" {
		return healthy("not bound; may be waiting for its first consumer")
	}
	return progressing("waiting for its volume")
}

func assessAPIService(obj *unstructured.Unstructured) Status {
	available := condition.Of(obj, "Available")
	if available.IsTrue() {
		return healthy("available")
	}
	return progressing("not available: " + cmp.Or(available.Reason, "not checked yet"))
}

func wantedReplicas(obj *unstructured.Unstructured) int64 {
	if n, found, _ := unstructured.NestedInt64(obj.Object, "spec", "replicas"); found {
		return n
	}
	return 1
}
