package health

import (
	"cmp"
	"fmt"
	"strings"

	kstatus "github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work/internal/condition"
)

var unobserved = Status{Progressing, "waiting for its controller to see the latest change"}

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
	return custom(obj)
}

func standard(obj *unstructured.Unstructured) Status {
	result, err := kstatus.Compute(obj)
	switch {
	case err != nil:
		return Status{Progressing, "status cannot be read: " + err.Error()}
	case result.Status == kstatus.CurrentStatus:
		return Status{Healthy, result.Message}
	case result.Status == kstatus.FailedStatus:
		return Status{Failed, result.Message}
	}
	return Status{Progressing, result.Message}
}

func deployment(obj *unstructured.Unstructured) Status {
	if flag(obj, "spec", "paused") {
		// It will not roll out, so only the pods that it has can be waited for.
		if number(obj, "status", "replicas") == 0 {
			return Status{Healthy, "paused"}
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
		return Status{Progressing, message}
	}
	return Status{Healthy, message}
}

func job(obj *unstructured.Unstructured) Status {
	switch failed := condition.Of(obj, "Failed"); {
	case failed.True():
		return Status{Failed, failed.Detail()}
	case condition.Of(obj, "Complete").True():
		return Status{Healthy, "complete"}
	case flag(obj, "spec", "suspend"):
		return Status{Healthy, "suspended"}
	}
	return Status{Progressing, "not complete yet"}
}

func pod(obj *unstructured.Unstructured) Status {
	switch text(obj, "status", "phase") {
	case "Failed":
		return Status{Failed, "failed: " + cmp.Or(text(obj, "status", "reason"), "a container exited with an error")}
	case "Pending":
		// kstatus fails an unschedulable pod by the clock, though a node may be on its way.
		if scheduled := condition.Of(obj, "PodScheduled"); scheduled.Status == "False" {
			return Status{Progressing, "not scheduled: " + scheduled.Reason}
		}
	}
	return standard(obj)
}

func claim(obj *unstructured.Unstructured) Status {
	switch text(obj, "status", "phase") {
	case "Bound":
		return Status{Healthy, "bound"}
	case "Lost":
		return Status{Failed, "its volume is lost"}
	}
	// Under WaitForFirstConsumer none of these is set until a pod uses the claim, so waiting for
	// the claim would keep that pod from ever coming. If it never binds, the pod shows it.
	annotations := obj.GetAnnotations()
	if text(obj, "spec", "volumeName") == "" && annotations["volume.kubernetes.io/selected-node"] == "" &&
		annotations["volume.kubernetes.io/storage-provisioner"] == "" {
		return Status{Healthy, "not bound; may be waiting for its first consumer"}
	}
	return Status{Progressing, "waiting for its volume"}
}

func apiService(obj *unstructured.Unstructured) Status {
	available := condition.Of(obj, "Available")
	if available.True() {
		return Status{Healthy, "available"}
	}
	return Status{Progressing, "not available: " + cmp.Or(available.Reason, "not checked yet")}
}

// custom follows kstatus's conventions, but also heeds each condition's own generation and
// tolerates a status of another shape. While an object is in progress only reasons are quoted:
// controllers put times and attempt counts in their messages.
func custom(obj *unstructured.Unstructured) Status {
	ready, stalled, reconciling := condition.Of(obj, "Ready"), condition.Of(obj, "Stalled"), condition.Of(obj, "Reconciling")
	switch {
	case stalled.True() && !outdated(obj, stalled.ObservedGeneration):
		return Status{Failed, stalled.Detail()}
	case stalled.True(), outdated(obj, ready.ObservedGeneration):
		return unobserved
	case reconciling.True():
		return Status{Progressing, "reconciling: " + cmp.Or(reconciling.Reason, "no reason given")}
	case ready.True():
		return Status{Healthy, "ready"}
	case ready.Status != "":
		return Status{Progressing, "not ready: " + cmp.Or(ready.Reason, "no reason given")}
	}
	return Status{Healthy, "exists"}
}
