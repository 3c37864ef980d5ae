// Package pods finds in a workload's pods why it is not healthy, which its own status does not say.
package pods

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic"

	"github.com/nave-fleet/nave/internal/nested"
)

// Diagnose reads at most pages*pageSize pods.
const (
	pageSize   = 100
	pages      = 5
	maxMessage = 300
)

// Selector returns the label selector of a workload that has pods, or "".
func Selector(workload *unstructured.Unstructured) string {
	switch workload.GroupVersionKind().GroupKind().String() {
	case "Deployment.apps", "StatefulSet.apps", "DaemonSet.apps", "Job.batch":
	default:
		return ""
	}
	hasPods := slices.ContainsFunc([]string{"replicas", "currentNumberScheduled", "active", "failed"}, func(count string) bool {
		return nested.Get[int64](workload.Object, "status", count) > 0
	})
	var spec metav1.LabelSelector
	if !hasPods || runtime.DefaultUnstructuredConverter.FromUnstructured(nested.Map(workload.Object, "spec", "selector"), &spec) != nil {
		return ""
	}
	selector, err := metav1.LabelSelectorAsSelector(&spec)
	if err != nil {
		return ""
	}
	return selector.String()
}

// Diagnose returns DiagnosePod's answer for the newest pod that has one, or "".
func Diagnose(ctx context.Context, client dynamic.Interface, namespace, selector string) (string, error) {
	var (
		cause  string
		newest metav1.Time
	)
	options := metav1.ListOptions{LabelSelector: selector, Limit: pageSize}
	for range pages {
		page, err := client.Resource(corev1.SchemeGroupVersion.WithResource("pods")).Namespace(namespace).List(ctx, options)
		if err != nil {
			return "", fmt.Errorf("listing pods: %w", err)
		}
		for _, item := range page.Items {
			var pod corev1.Pod
			if err := runtime.DefaultUnstructuredConverter.FromUnstructured(item.Object, &pod); err != nil {
				return "", fmt.Errorf("reading pod %s: %w", item.GetName(), err)
			}
			if found := DiagnosePod(&pod); found != "" && newest.Before(&pod.CreationTimestamp) {
				cause = found
				newest = pod.CreationTimestamp
			}
		}
		if options.Continue = page.GetContinue(); options.Continue == "" || cause != "" {
			break
		}
	}
	if len(cause) > maxMessage {
		cause = strings.ToValidUTF8(cause[:maxMessage], "") + "..."
	}
	return strings.Join(strings.Fields(cause), " "), nil
}

// DiagnosePod says what keeps a pod from being ready, or "". The words stay the same between one
// attempt and the next, and for every pod and cluster with that cause. They never contain what a
// container or its runtime wrote, which may quote a Secret.
func DiagnosePod(pod *corev1.Pod) string {
	if pod.DeletionTimestamp != nil || pod.Status.Phase == corev1.PodSucceeded {
		return ""
	}
	for _, c := range pod.Status.Conditions {
		if c.Type == corev1.PodScheduled && c.Reason == corev1.PodReasonUnschedulable {
			why, _, _ := strings.Cut(c.Message, " preemption: ")
			return "a pod cannot be scheduled: " + why
		}
	}
	for _, c := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		if cause := diagnoseContainer(c); cause != "" {
			return "container " + c.Name + " " + cause
		}
	}
	for _, c := range pod.Status.ContainerStatuses {
		if c.State.Running != nil && !c.Ready {
			return "container " + c.Name + " is running but not ready"
		}
	}
	return ""
}

func diagnoseContainer(c corev1.ContainerStatus) string {
	waiting, exit := cmp.Or(c.State.Waiting, &corev1.ContainerStateWaiting{}), cmp.Or(c.State.Terminated, c.LastTerminationState.Terminated)
	switch waiting.Reason {
	case "ErrImagePull", "ImagePullBackOff", "ErrImageNeverPull", "InvalidImageName":
		return "cannot pull image " + c.Image + pullError(waiting)
	case "CreateContainerConfigError":
		return "cannot start: " + waiting.Message
	case "CreateContainerError", "RunContainerError":
		return "cannot start: " + waiting.Reason
	}
	switch {
	case c.Ready, exit == nil, exit.ExitCode == 0 && waiting.Reason != "CrashLoopBackOff":
		return ""
	case exit.Reason == "OOMKilled":
		return "runs out of memory"
	}
	return fmt.Sprintf("exits with code %d", exit.ExitCode)
}

// pullError returns the innermost cause of a failed pull, such as ": not found", if the kubelet gives one.
func pullError(waiting *corev1.ContainerStateWaiting) string {
	i := strings.LastIndex(waiting.Message, ": ")
	if i < 0 {
		return ""
	}
	return waiting.Message[i:]
}
