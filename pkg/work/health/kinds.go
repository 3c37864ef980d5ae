package health

import (
	"cmp"
	"fmt"
	"strings"

	kstatus "github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work/internal/condition"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
)

var unobserved = progressing("waiting for its controller to see the latest change")

// builtIn is kstatus, corrected for the kinds on which it misleads.
func builtIn(obj *unstructured.Unstructured) Status {
	switch obj.GroupVersionKind().GroupKind().String() {
	case "Deployment.apps":
		return deployment(obj)
	case "StatefulSet.apps":
		return statefulSet(obj)
	case "DaemonSet.apps":
		return daemonSet(obj)
	case "Job.batch":
		return job(obj)
	case "Pod":
		return pod(obj)
	case "PersistentVolumeClaim":
		return claim(obj)
	case "APIService.apiregistration.k8s.io":
		return apiService(obj)
	}
	if kstatus.GetLegacyConditionsFn(obj) != nil {
		return standard(obj)
	}
	if !kinds.IsCustom(obj.GroupVersionKind().Group) {
		// Their conditions and phases, such as an autoscaler's, say nothing about a release.
		return otherBuiltIn(obj)
	}
	return custom(obj)
}

// otherBuiltIn judges a kind of Kubernetes' own that has no rule. A Node is the one with a Ready condition.
func otherBuiltIn(obj *unstructured.Unstructured) Status {
	if ready := condition.Of(obj, "Ready"); ready.Status != "" && !ready.True() {
		return progressing(describeCondition(ready, levelUnready))
	}
	return healthy("exists")
}

func standard(obj *unstructured.Unstructured) Status {
	result, err := kstatus.Compute(obj)
	switch {
	case err != nil:
		return progressing("status cannot be read: " + err.Error())
	case result.Status == kstatus.CurrentStatus:
		return healthy(result.Message)
	case result.Status == kstatus.FailedStatus:
		return failed(result.Message)
	}
	return progressing(result.Message)
}

func deployment(obj *unstructured.Unstructured) Status {
	if flag(obj, "spec", "paused") {
		// It will not roll out, so only the pods that it has can be waited for.
		if number(obj, "status", "replicas") == 0 {
			return healthy("paused")
		}
		return pods("paused; available", number(obj, "status", "availableReplicas"), replicas(obj))
	}
	status := standard(obj)
	if status.State == Failed {
		status.Message = "progress deadline exceeded"
	}
	if refused := condition.Of(obj, "ReplicaFailure"); status.State != Healthy && refused.True() {
		// Its message starts with the name of a new pod on every attempt.
		status.Message += "; " + refused.Reason
		if _, why, forbidden := strings.Cut(refused.Message, " is forbidden: "); forbidden {
			status.Message += ": " + why
		}
	}
	return status
}

func statefulSet(obj *unstructured.Unstructured) Status {
	// kstatus calls an OnDelete set current though no pod runs, and ignores minReadySeconds.
	if text(obj, "spec", "updateStrategy", "type") == "OnDelete" {
		return pods("ready", number(obj, "status", "readyReplicas"), replicas(obj))
	}
	status := standard(obj)
	if status.State == Healthy && number(obj, "spec", "minReadySeconds") > 0 {
		return pods("available", number(obj, "status", "availableReplicas"), replicas(obj))
	}
	return status
}

func daemonSet(obj *unstructured.Unstructured) Status {
	// kstatus waits for every pod to be updated, which OnDelete leaves to a person.
	if text(obj, "spec", "updateStrategy", "type") != "OnDelete" {
		return standard(obj)
	}
	if number(obj, "status", "observedGeneration") == 0 {
		return unobserved
	}
	return pods("available", number(obj, "status", "numberAvailable"), number(obj, "status", "desiredNumberScheduled"))
}

func pods(what string, have, want int64) Status {
	message := fmt.Sprintf("%s: %d/%d", what, have, want)
	if have < want {
		return progressing(message)
	}
	return healthy(message)
}

func job(obj *unstructured.Unstructured) Status {
	switch failure := condition.Of(obj, "Failed"); {
	case failure.True():
		return failed(failure.Detail())
	case condition.Of(obj, "Complete").True():
		return healthy("complete")
	case flag(obj, "spec", "suspend"):
		return healthy("suspended")
	}
	return progressing("not complete yet")
}

func pod(obj *unstructured.Unstructured) Status {
	switch text(obj, "status", "phase") {
	case "Failed":
		return failed("failed: " + cmp.Or(text(obj, "status", "reason"), "a container exited with an error"))
	case "Pending":
		// kstatus fails an unschedulable pod by the clock, though a node may be on its way.
		if scheduled := condition.Of(obj, "PodScheduled"); scheduled.Status == "False" {
			return progressing("not scheduled: " + scheduled.Reason)
		}
	}
	return standard(obj)
}

func claim(obj *unstructured.Unstructured) Status {
	switch text(obj, "status", "phase") {
	case "Bound":
		return healthy("bound")
	case "Lost":
		return failed("its volume is lost")
	}
	// Under WaitForFirstConsumer none of these is set until a pod uses the claim, so waiting for
	// the claim would keep that pod from ever coming. If it never binds, the pod shows it.
	annotations := obj.GetAnnotations()
	if text(obj, "spec", "volumeName") == "" && annotations["volume.kubernetes.io/selected-node"] == "" &&
		annotations["volume.kubernetes.io/storage-provisioner"] == "" {
		return healthy("not bound; may be waiting for its first consumer")
	}
	return progressing("waiting for its volume")
}

func apiService(obj *unstructured.Unstructured) Status {
	available := condition.Of(obj, "Available")
	if available.True() {
		return healthy("available")
	}
	return progressing("not available: " + cmp.Or(available.Reason, "not checked yet"))
}
