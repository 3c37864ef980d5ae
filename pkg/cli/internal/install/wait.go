package install

import (
	"context"
	"fmt"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/internal/membership"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/freshness"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
)

const pollInterval = 250 * time.Millisecond

// poll calls check until it is done, and prints what it is waiting for whenever that changes.
func (s *installer) poll(ctx context.Context, timeout time.Duration, what string, check func(context.Context) (done bool, waitingFor string, err error)) error {
	var shown string
	deadline, notice := time.Now().Add(timeout), freshness.Notice{Out: s.progress}
	return wait.PollUntilContextCancel(ctx, pollInterval, true, func(ctx context.Context) (bool, error) {
		var (
			done       bool
			waitingFor string
		)
		hasAnswered, err := notice.Poll(ctx, func(ctx context.Context) (err error) {
			done, waitingFor, err = check(ctx)
			return err
		})
		switch {
		case !hasAnswered && time.Now().After(deadline):
			return false, notice.TimeoutError()
		case !hasAnswered:
		case done || err != nil:
			return done, err
		case time.Now().After(deadline):
			return false, failure.New("%s", strings.TrimSuffix(fmt.Sprintf("waited %s for %s: %s", timeout, what, waitingFor), ": ")).
				Then(`Nothing has been undone. Look at "%s" and at its pods, and run the command again.`,
					suggest.Kubectl("logs", "-n", s.namespace, "deployment/"+s.deploymentName())).
				Exit(failure.CodeTimeout)
		case waitingFor != "" && waitingFor != shown:
			shown = waitingFor
			s.progress.Printf("Waiting for %s: %s\n", what, waitingFor)
		}
		return false, nil
	})
}

// checkRolledOut is a check for poll that all of the agent's replicas are up to date and available.
func (s *installer) checkRolledOut(ctx context.Context) (done bool, waitingFor string, err error) {
	var deployment appsv1.Deployment
	if err := s.Get(ctx, client.ObjectKey{Namespace: s.namespace, Name: s.deploymentName()}, &deployment); err != nil {
		return false, "", fmt.Errorf("reading the agent's Deployment: %w", err)
	}
	status, wanted := deployment.Status, *deployment.Spec.Replicas
	allReplicasReady := status.Replicas == wanted && status.UpdatedReplicas == wanted && status.AvailableReplicas == wanted
	if status.ObservedGeneration >= deployment.Generation && allReplicasReady {
		return true, "", nil
	}
	for _, condition := range status.Conditions {
		if condition.Type == appsv1.DeploymentReplicaFailure {
			return false, condition.Message, nil
		}
	}
	pods, err := s.listPods(ctx)
	for _, pod := range pods {
		if problem := podProblem(&pod); problem != "" {
			return false, problem, nil
		}
	}
	return false, "its pods are starting", err
}

func (s *installer) listPods(ctx context.Context) ([]corev1.Pod, error) {
	var pods corev1.PodList
	if err := s.List(ctx, &pods, client.InNamespace(s.namespace), client.MatchingLabels{"app.kubernetes.io/name": s.deploymentName()}); err != nil {
		return nil, fmt.Errorf("listing the agent's pods: %w", err)
	}
	return pods.Items, nil
}

// podProblem returns why a pod is not running, or "" if its status gives no reason.
func podProblem(pod *corev1.Pod) string {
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

// getMembership returns the ConfigMap through which a member agent reports. It has no UID if it is missing.
func (s *installer) getMembership(ctx context.Context) (*corev1.ConfigMap, error) {
	configMap := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: s.namespace, Name: membership.ConfigMap}}
	if err := s.Get(ctx, client.ObjectKeyFromObject(configMap), configMap); client.IgnoreNotFound(err) != nil {
		return nil, fmt.Errorf("reading ConfigMap %s: %w", membership.ConfigMap, err)
	}
	return configMap, nil
}
