package fleet_test

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/test/fleet"
)

var cluster = fleet.Shared(fleet.ClusterOptions{MemberCRDs: true, Workloads: true, Audit: true})

func parallel(t *testing.T) *WithT {
	t.Helper()
	t.Parallel()
	g := NewWithT(t)
	g.SetDefaultEventuallyTimeout(time.Minute)
	g.SetDefaultEventuallyPollingInterval(50 * time.Millisecond)
	return g
}

func named(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: fleet.Namespace, Name: name}
}

func pods(name, image string) (*metav1.LabelSelector, corev1.PodTemplateSpec) {
	labels := map[string]string{"app": name}
	return &metav1.LabelSelector{MatchLabels: labels}, corev1.PodTemplateSpec{
		ObjectMeta: metav1.ObjectMeta{Labels: labels},
		Spec:       corev1.PodSpec{Containers: []corev1.Container{{Name: "app", Image: image}}},
	}
}

func deployment(name, image string) *appsv1.Deployment {
	selector, template := pods(name, image)
	return &appsv1.Deployment{ObjectMeta: named(name), Spec: appsv1.DeploymentSpec{Selector: selector, Template: template}}
}

func job(name, image string) *batchv1.Job {
	_, template := pods(name, image)
	template.Spec.RestartPolicy = corev1.RestartPolicyNever
	return &batchv1.Job{ObjectMeta: named(name), Spec: batchv1.JobSpec{Template: template, BackoffLimit: new(int32(0))}}
}

func TestWorkloadsReachTheirState(t *testing.T) {
	_, template := pods("broken", fleet.BrokenImage)
	broken := &corev1.Pod{ObjectMeta: named("broken"), Spec: template.Spec}
	stateful := &appsv1.StatefulSet{ObjectMeta: named("stateful"), Spec: appsv1.StatefulSetSpec{Replicas: new(int32(2))}}
	stateful.Spec.Selector, stateful.Spec.Template = pods("stateful", "app:1")
	daemon := &appsv1.DaemonSet{ObjectMeta: named("daemon")}
	daemon.Spec.Selector, daemon.Spec.Template = pods("daemon", "app:1")
	balanced := &corev1.Service{ObjectMeta: named("balanced"), Spec: corev1.ServiceSpec{
		Type: corev1.ServiceTypeLoadBalancer, Ports: []corev1.ServicePort{{Port: 80}},
	}}
	condition := func(field string, value any) OmegaMatcher {
		return HaveField("Status.Conditions", ContainElement(HaveField(field, BeEquivalentTo(value))))
	}

	for object, want := range map[client.Object]OmegaMatcher{
		deployment("web", "app:1"):         HaveField("Status.AvailableReplicas", int32(1)),
		broken:                             condition("Reason", "ContainersNotReady"),
		stateful:                           HaveField("Status.AvailableReplicas", int32(2)),
		daemon:                             HaveField("Status.NumberAvailable", int32(2)),
		job("completes", "app:1"):          condition("Type", batchv1.JobComplete),
		job("failing", fleet.FailingImage): condition("Type", batchv1.JobFailed),
		balanced:                           HaveField("Status.LoadBalancer.Ingress", HaveLen(1)),
	} {
		t.Run(object.GetName(), func(t *testing.T) {
			g, c := parallel(t), cluster(t).Client
			g.Expect(c.Create(t.Context(), object)).To(Succeed())
			g.Eventually(func() (client.Object, error) {
				return object, c.Get(t.Context(), client.ObjectKeyFromObject(object), object)
			}).Should(want)
		})
	}
}

func TestGarbageIsCollected(t *testing.T) {
	g, c := parallel(t), cluster(t).Client
	owner := deployment("collected", "app:1")
	itsPods := func() ([]corev1.Pod, error) {
		var list corev1.PodList
		err := c.List(t.Context(), &list, client.MatchingLabels(owner.Spec.Template.Labels))
		return list.Items, err
	}

	g.Expect(c.Create(t.Context(), owner)).To(Succeed())
	g.Eventually(itsPods).Should(ConsistOf(HaveField("Status.Phase", corev1.PodRunning)))
	g.Expect(c.Delete(t.Context(), owner)).To(Succeed())
	g.Eventually(itsPods).Should(BeEmpty())
}

func TestUsersHaveNoRightsUntilGranted(t *testing.T) {
	g := parallel(t)
	user, err := cluster(t).AddUser("visitor")
	g.Expect(err).NotTo(HaveOccurred())
	c, err := user.NewClient()
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(c.List(t.Context(), &corev1.SecretList{})).To(MatchError(apierrors.IsForbidden, "forbidden"))
}

func TestRecordCountsOneUsersRequests(t *testing.T) {
	g, ctx := parallel(t), t.Context()
	connect := func(name string) client.WithWatch {
		user, err := cluster(t).AddAdmin(name)
		g.Expect(err).NotTo(HaveOccurred())
		c, err := user.NewClient()
		g.Expect(err).NotTo(HaveOccurred())
		return c
	}
	counted, other := connect("counted"), connect("other")
	g.Expect(counted.Create(ctx, &corev1.ConfigMap{ObjectMeta: named("before")})).To(Succeed())

	recording, err := cluster(t).Record("counted")
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(other.Create(ctx, &corev1.ConfigMap{ObjectMeta: named("taken")})).To(Succeed())
	events, err := counted.Watch(ctx, &corev1.ConfigMapList{})
	g.Expect(err).NotTo(HaveOccurred())
	events.Stop()
	g.Expect(counted.Create(ctx, &corev1.ConfigMap{ObjectMeta: named("taken")})).NotTo(Succeed())
	g.Expect(counted.List(ctx, &corev1.SecretList{})).To(Succeed())

	requests, err := recording.Requests()
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(requests).To(HaveExactElements(HaveField("Verb", "watch"), HaveField("Verb", "create"), HaveField("Verb", "list")))
	g.Expect(requests.Writes()).To(ConsistOf(And(HaveField("Name", "taken"), HaveField("Code", 409))))
	g.Expect(requests.To("secrets")).To(Equal(requests[2:]))
	g.Expect(requests.Except("secrets")).To(Equal(requests[:2]))
}

func TestAPIServerRestartsWithItsData(t *testing.T) {
	g, ctx := parallel(t), t.Context()
	c := fleet.ForTest(t, fleet.ClusterOptions{HubCRDs: true})
	work := &workv1.ManifestWork{ObjectMeta: named("kept")}
	g.Expect(c.Client.Create(ctx, work)).To(Succeed())
	var got workv1.ManifestWork

	c.StopAPIServer()
	g.Expect(c.Client.Get(ctx, client.ObjectKeyFromObject(work), &got)).NotTo(Succeed())
	g.Expect(c.StartAPIServer(ctx)).To(Succeed())
	g.Expect(c.Client.Get(ctx, client.ObjectKeyFromObject(work), &got)).To(Succeed())
	g.Expect(got.UID).To(Equal(work.UID))
}

func TestFailedStartQuotesTheLog(t *testing.T) {
	g := parallel(t)
	_, err := fleet.StartCluster(t.Context(), fleet.ClusterOptions{APIServerArgs: []string{"--no-such-flag"}})
	g.Expect(err).To(MatchError(ContainSubstring("unknown flag: --no-such-flag")))
}

func TestWatchNeedsNoResourceVersion(t *testing.T) {
	g := parallel(t)
	events, err := cluster(t).Client.Watch(t.Context(), &corev1.NamespaceList{})
	g.Expect(err).NotTo(HaveOccurred())
	defer events.Stop()
	var first watch.Event
	g.Eventually(events.ResultChan()).Should(Receive(&first))
	g.Expect(first.Type).To(Equal(watch.Added), "%v", first.Object)
}
