package install

import (
	"context"
	"fmt"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/internal/membership"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
)

const pollInterval = 250 * time.Millisecond

// await polls until check is done, and prints what check says is in the way whenever that changes.
func (s *site) await(ctx context.Context, timeout time.Duration, what string, check func(context.Context) (done bool, obstacle string, err error)) error {
	var shown string
	deadline := time.Now().Add(timeout)
	return wait.PollUntilContextCancel(ctx, pollInterval, true, func(ctx context.Context) (bool, error) {
		done, obstacle, err := check(ctx)
		switch {
		case done || err != nil:
			return done, err
		case time.Now().After(deadline):
			return false, failure.New("%s", strings.TrimSuffix(fmt.Sprintf("waited %s for %s: %s", timeout, what, obstacle), ": ")).
				Then(`Nothing has been undone. Look at "%s" and at its pods, and run the command again.`,
					suggest.Kubectl("logs", "-n", s.namespace, "deployment/"+s.deployment())).
				Exit(failure.CodeTimeout)
		case obstacle != "" && obstacle != shown:
			shown = obstacle
			s.progress.Printf("Waiting for %s: %s\n", what, obstacle)
		}
		return false, nil
	})
}

// rolledOut is a check that all of the agent's replicas are up to date and ready.
func (s *site) rolledOut(ctx context.Context) (done bool, obstacle string, err error) {
	var deployment appsv1.Deployment
	if err := s.Get(ctx, client.ObjectKey{Namespace: s.namespace, Name: s.deployment()}, &deployment); err != nil {
		return false, "", fmt.Errorf("reading the agent's Deployment: %w", err)
	}
	status, wanted := deployment.Status, *deployment.Spec.Replicas
	if status.ObservedGeneration >= deployment.Generation && status.Replicas == wanted && status.UpdatedReplicas == wanted && status.AvailableReplicas == wanted {
		return true, "", nil
	}
	for _, condition := range status.Conditions {
		if condition.Type == appsv1.DeploymentReplicaFailure {
			return false, condition.Message, nil
		}
	}
	pods, err := s.pods(ctx)
	for _, pod := range pods {
		if trouble := troubleOf(&pod); trouble != "" {
			return false, trouble, nil
		}
	}
	return false, "its pods are starting", err
}

func (s *site) pods(ctx context.Context) ([]corev1.Pod, error) {
	var pods corev1.PodList
	if err := s.List(ctx, &pods, client.InNamespace(s.namespace), client.MatchingLabels{"app.kubernetes.io/name": s.deployment()}); err != nil {
		return nil, fmt.Errorf("listing the agent's pods: %w", err)
	}
	return pods.Items, nil
}

// troubleOf says why a pod does not run, if the cluster has said.
func troubleOf(pod *corev1.Pod) string {
	for _, condition := range pod.Status.Conditions {
		if condition.Type == corev1.PodScheduled && condition.Status == corev1.ConditionFalse {
			return condition.Reason + ": " + condition.Message
		}
	}
	for _, container := range pod.Status.ContainerStatuses {
		if waiting := container.State.Waiting; waiting != nil && waiting.Message != "" {
			return waiting.Reason + ": " + waiting.Message
		}
	}
	return ""
}

// membership returns the ConfigMap through which a member agent reports. It has no UID if it is missing.
func (s *site) membership(ctx context.Context) (*corev1.ConfigMap, error) {
	configMap := &corev1.ConfigMap{}
	configMap.Namespace, configMap.Name = s.namespace, membership.ConfigMap
	if err := s.Get(ctx, client.ObjectKeyFromObject(configMap), configMap); client.IgnoreNotFound(err) != nil {
		return nil, fmt.Errorf("reading ConfigMap %s: %w", membership.ConfigMap, err)
	}
	return configMap, nil
}
