package pods_test

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/pkg/work/internal/pods"
)

func TestTrouble(t *testing.T) {
	container := func(fields string) string {
		return "status: {containerStatuses: [{name: app, image: 'web:2', " + fields + "}]}"
	}
	const crashed = "lastState: {terminated: {exitCode: 3, message: hunter2}}"
	for pod, want := range map[string]string{
		container("ready: true, state: {running: {}}, " + crashed):                                                             "",
		container("state: {waiting: {reason: ContainerCreating}}"):                                                             "",
		container("state: {terminated: {exitCode: 0}}"):                                                                        "",
		container("state: {running: {}}"):                                                                                      "container app is running but not ready",
		container("state: {running: {}}, " + crashed):                                                                          "container app exits with code 3",
		container("state: {waiting: {reason: CrashLoopBackOff}}, " + crashed):                                                  "container app exits with code 3",
		container("state: {terminated: {exitCode: 137, reason: OOMKilled}}"):                                                   "container app runs out of memory",
		container(`state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "web:2"'}}`):                   "container app cannot pull image web:2",
		container("state: {waiting: {reason: ErrImagePull, message: 'failed to resolve: web:2: not found'}}"):                  "container app cannot pull image web:2: not found",
		container(`state: {waiting: {reason: CreateContainerConfigError, message: 'secret "db" not found'}}`):                  `container app cannot start: secret "db" not found`,
		container("state: {waiting: {reason: RunContainerError, message: 'bad variable hunter2'}}"):                            "container app cannot start: RunContainerError",
		"status: {initContainerStatuses: [{name: migrate, state: {terminated: {exitCode: 1}}}]}":                               "container migrate exits with code 1",
		"status: {conditions: [{type: PodScheduled, reason: Unschedulable, message: '2 Insufficient cpu. preemption: none'}]}": "a pod cannot be scheduled: 2 Insufficient cpu.",
		"metadata: {deletionTimestamp: '2020-01-01T00:00:00Z'}\n" + container("state: {running: {}}"):                          "",
	} {
		var decoded corev1.Pod
		if err := yaml.UnmarshalStrict([]byte(pod), &decoded); err != nil {
			t.Fatal(err)
		}
		if got := pods.DiagnosePod(&decoded); got != want {
			t.Errorf("%s:\ngot  %q\nwant %q", pod, got, want)
		}
	}
}
