package fleet

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/test/fleet/internal/process"
	"github.com/nave-fleet/nave/test/fleet/internal/programs"
)

// Images that go wrong on a cluster with Workloads. Only the tag counts, so "web:broken" is
// broken too.
const (
	// BrokenImage cannot be pulled: its pod stays pending and is never ready.
	BrokenImage = "example.com/app:broken"
	// FailingImage makes a Job's pod exit with status 1.
	FailingImage = "example.com/app:failing"
)

const (
	nodeCount  = 2
	stagesFile = "stages.yaml"
)

//go:embed stages.yaml
var stages []byte

// componentArgs make a control plane component work at once and as fast as it can.
func (c *Cluster) componentArgs(args ...string) []string {
	return append(args, "--kubeconfig="+c.Kubeconfig, "--leader-elect=false", "--secure-port=0",
		"--kube-api-qps=1000", "--kube-api-burst=2000")
}

func (c *Cluster) startControllers(ctx context.Context) error {
	if !c.options.Controllers {
		return nil
	}
	// Nodes that nobody monitors need no heartbeats, so an idle cluster writes nothing.
	controllers := "*,bootstrap-signer-controller,token-cleaner-controller,-node-lifecycle-controller"
	if c.options.NoSigner {
		controllers += ",-certificatesigningrequest-signing-controller"
	}
	manager, err := c.run(ctx, programs.ControllerManager, c.componentArgs(
		"--controllers="+controllers,
		"--cluster-signing-duration="+cmp.Or(c.options.CertificateLifetime, 365*24*time.Hour).String(),
		"--root-ca-file="+c.file(caCertFile),
		"--cluster-signing-cert-file="+c.file(caCertFile),
		"--cluster-signing-key-file="+c.file(caKeyFile),
		"--service-account-private-key-file="+c.file(serverKeyFile),
		"--flex-volume-plugin-dir="+c.file("volume-plugins"),
	)...)
	if err != nil {
		return err
	}
	return process.Await(ctx, func(ctx context.Context) error {
		return c.Client.Get(ctx, client.ObjectKey{Namespace: metav1.NamespaceSystem, Name: "default"}, &corev1.ServiceAccount{})
	}, manager)
}

// startNodes returns once a pod has been scheduled and has run.
func (c *Cluster) startNodes(ctx context.Context) error {
	if !c.options.Workloads {
		return nil
	}
	for i := 1; i <= nodeCount; i++ {
		if err := c.Client.Create(ctx, newNode(i)); err != nil {
			return fmt.Errorf("creating a node: %w", err)
		}
	}
	scheduler, err := c.run(ctx, programs.Scheduler, c.componentArgs()...)
	if err != nil {
		return err
	}
	kwok, err := c.run(ctx, programs.Kwok, "--kubeconfig="+c.Kubeconfig, "--config="+c.file(stagesFile),
		"--manage-all-nodes", "--cidr=10.244.0.0/16", "--node-lease-duration-seconds=0")
	if err != nil {
		return err
	}

	pod := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceSystem, Name: "first"},
		Spec:       corev1.PodSpec{Containers: []corev1.Container{{Name: "app", Image: "example.com/app:1"}}},
	}
	if err := c.Client.Create(ctx, pod); err != nil {
		return fmt.Errorf("creating a first pod: %w", err)
	}
	err = process.Await(ctx, func(ctx context.Context) error {
		if err := c.Client.Get(ctx, client.ObjectKeyFromObject(pod), pod); err != nil {
			return err
		}
		if pod.Status.Phase != corev1.PodRunning {
			return fmt.Errorf("a first pod is %s on node %q", pod.Status.Phase, pod.Spec.NodeName)
		}
		return nil
	}, kwok, scheduler)
	if err != nil {
		return err
	}
	return c.Client.Delete(ctx, pod, client.GracePeriodSeconds(0))
}

func newNode(number int) *corev1.Node {
	name := fmt.Sprintf("node-%d", number)
	capacity := corev1.ResourceList{
		corev1.ResourceCPU:              resource.MustParse("64"),
		corev1.ResourceMemory:           resource.MustParse("256Gi"),
		corev1.ResourceEphemeralStorage: resource.MustParse("1Ti"),
		corev1.ResourcePods:             resource.MustParse("10000"),
	}
	return &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{
			corev1.LabelHostname: name, corev1.LabelOSStable: "linux", corev1.LabelArchStable: "amd64",
		}},
		Status: corev1.NodeStatus{
			Capacity:    capacity,
			Allocatable: capacity,
			Conditions:  []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue}},
		},
	}
}
