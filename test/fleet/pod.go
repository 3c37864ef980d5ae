package fleet

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	podTick      = 100 * time.Millisecond
	restartDelay = time.Second
)

// podRunner takes one pod from its creation to its deletion.
type podRunner struct {
	*kubelet
	pod *corev1.Pod

	process *Pod
	// addresses stand in for the container's ports.
	addresses map[int32]string
	tokenDue  time.Time

	started             time.Time
	restarts            int32
	liveness, readiness prober
	reported            *podState
}

// podState is what the pod's status says.
type podState struct {
	ready    bool
	restarts int32
	problem  string
}

func (r *podRunner) run(ctx context.Context) {
	tick := time.NewTicker(podTick)
	defer tick.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-tick.C:
		}
		latest, exists, _ := r.pods.Get(r.pod) // A store in memory does not fail.
		if !exists || latest.(*corev1.Pod).UID != r.pod.UID || latest.(*corev1.Pod).DeletionTimestamp != nil {
			r.terminate(ctx)
			return
		}
		r.pod = latest.(*corev1.Pod)
		if r.pod.Spec.NodeName == "" {
			r.bind(ctx)
			continue
		}
		var state podState
		if err := r.keepRunning(ctx); err != nil {
			state.problem = err.Error()
		} else {
			state.ready = r.probe(ctx)
		}
		state.restarts = r.restarts
		if (r.reported == nil || *r.reported != state) && r.report(ctx, state) == nil {
			r.reported = &state
		}
	}
}

// bind does the scheduler's job where there is none. A failure is retried at the next tick.
func (r *podRunner) bind(ctx context.Context) {
	if !r.cluster.options.Workloads {
		binding := &corev1.Binding{ObjectMeta: metav1.ObjectMeta{Name: r.pod.Name}, Target: corev1.ObjectReference{Name: newNode(1).Name}}
		_ = r.core.Pods(r.pod.Namespace).Bind(ctx, binding, metav1.CreateOptions{})
	}
}

func (r *podRunner) keepRunning(ctx context.Context) error {
	if len(r.pod.Spec.Containers) != 1 || len(r.pod.Spec.InitContainers) > 0 {
		return errors.New("the fleet runs only pods of one container")
	}
	if err := r.mount(ctx); err != nil {
		return err
	}
	switch {
	case r.process == nil:
		process, err := r.start(ctx)
		if err != nil {
			return err
		}
		r.process = process
		r.record(r.pod.UID, process)
	case r.process.Running():
		return nil
	case time.Since(r.started) < restartDelay:
		return fmt.Errorf("the process ended: %s", r.process.Tail(1))
	default:
		if err := r.process.Start(); err != nil {
			return err
		}
		r.restarts++
	}
	r.started = time.Now()
	r.liveness = prober{}
	r.readiness = prober{}
	return nil
}

// probe kills a process that fails its liveness probe, and says whether it is ready.
func (r *podRunner) probe(ctx context.Context) bool {
	container := &r.pod.Spec.Containers[0]
	if probe := container.LivenessProbe; probe != nil && r.liveness.isFailing(ctx, r, probe) {
		r.process.Kill()
		return false
	}
	probe := container.ReadinessProbe
	if probe == nil {
		return true
	}
	if !r.readiness.passed {
		r.readiness.due = time.Time{} // A test need not wait for the next period.
	}
	return !r.readiness.isFailing(ctx, r, probe) && r.readiness.passed
}

// prober is the history of one probe in one execution of a process.
type prober struct {
	due      time.Time
	failures int32
	passed   bool
}

// isFailing asks the probe if it is due, and says whether it has failed too often in a row.
func (p *prober) isFailing(ctx context.Context, r *podRunner, probe *corev1.Probe) bool {
	seconds := func(n int32) time.Duration { return time.Duration(n) * time.Second }
	if time.Since(r.started) >= seconds(probe.InitialDelaySeconds) && time.Now().After(p.due) {
		ctx, cancel := context.WithTimeout(ctx, seconds(probe.TimeoutSeconds))
		defer cancel()
		p.due = time.Now().Add(seconds(probe.PeriodSeconds))
		p.failures++
		if get := probe.HTTPGet; get != nil {
			if address := r.address(get.Port); address != "" && answers(http.DefaultClient, "http://"+address+get.Path)(ctx) == nil {
				p.failures = 0
				p.passed = true
			}
		}
	}
	return p.failures >= probe.FailureThreshold
}

func (r *podRunner) report(ctx context.Context, state podState) error {
	pod, container := r.pod.DeepCopy(), r.pod.Spec.Containers[0]
	status := corev1.ContainerStatus{Name: container.Name, Image: container.Image, Ready: state.ready, RestartCount: state.restarts}
	if state.problem != "" {
		status.State.Waiting = &corev1.ContainerStateWaiting{Reason: "RunContainerError", Message: state.problem}
	} else {
		status.State.Running = &corev1.ContainerStateRunning{StartedAt: metav1.NewTime(r.started)}
		pod.Status.Phase = corev1.PodRunning
	}
	ready := corev1.PodCondition{Type: corev1.PodReady, Status: corev1.ConditionFalse, LastTransitionTime: metav1.Now()}
	if state.ready {
		ready.Status = corev1.ConditionTrue
	}
	pod.Status.ContainerStatuses = []corev1.ContainerStatus{status}
	pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodScheduled, Status: corev1.ConditionTrue}, ready}
	return r.cluster.Client.Status().Update(ctx, pod)
}

// terminate stops the process while its token is still valid, and then deletes the pod.
func (r *podRunner) terminate(ctx context.Context) {
	if r.process != nil {
		_ = r.process.Stop() // A kubelet does not mind how it ends.
	}
	r.record(r.pod.UID, nil)
	_ = r.cluster.Client.Delete(ctx, r.pod.DeepCopy(), client.GracePeriodSeconds(0), client.Preconditions{UID: &r.pod.UID})
}
