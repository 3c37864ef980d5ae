package fleet_test

import (
	"testing"

	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

var cluster = fleet.Shared(fleet.ClusterOptions{MemberCRDs: true, Workloads: true, Audit: true})

func parallel(t *testing.T) *harness.Test {
	t.Helper()
	t.Parallel()
	return harness.New(t, harness.InProcess, "")
}

func named(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: fleet.Namespace, Name: name}
}

func typed[T any](manifest build.Manifest) *T { return build.As[T](manifest.In(fleet.Namespace)) }

func TestWorkloadsReachTheirState(t *testing.T) {
	broken := typed[corev1.Pod](build.Custom("v1", "Pod", "broken", "containers: [{name: app, image: '"+fleet.BrokenImage+"'}]"))
	web := typed[appsv1.Deployment](build.Deployment("web", "app:1"))
	stateful := typed[appsv1.StatefulSet](build.StatefulSet("stateful", "app:1").Spec("replicas: 2"))
	daemon := typed[appsv1.DaemonSet](build.Deployment("daemon", "app:1").Replace("Deployment", "DaemonSet"))
	balanced := typed[corev1.Service](build.Service("balanced", "type: LoadBalancer, ports: [{port: 80}]"))
	job := func(name, image string) *batchv1.Job {
		return typed[batchv1.Job](build.Job(name, image).Spec("backoffLimit: 0"))
	}
	condition := func(field string, value any) OmegaMatcher {
		return HaveField("Status.Conditions", ContainElement(HaveField(field, BeEquivalentTo(value))))
	}

	for object, want := range map[client.Object]OmegaMatcher{
		web:                                HaveField("Status.AvailableReplicas", int32(1)),
		broken:                             condition("Reason", "ContainersNotReady"),
		stateful:                           HaveField("Status.AvailableReplicas", int32(2)),
		daemon:                             HaveField("Status.NumberAvailable", int32(2)),
		job("completes", "app:1"):          condition("Type", batchv1.JobComplete),
		job("failing", fleet.FailingImage): condition("Type", batchv1.JobFailed),
		balanced:                           HaveField("Status.LoadBalancer.Ingress", HaveLen(1)),
	} {
		t.Run(object.GetName(), func(t *testing.T) {
			g := parallel(t)
			c := g.On(cluster(t))
			c.Create(object)
			g.Eventually(harness.Read(c, object)).Should(want)
		})
	}
}

func TestGarbageIsCollected(t *testing.T) {
	g, c := parallel(t), cluster(t).Client
	owner := typed[appsv1.Deployment](build.Deployment("collected", "app:1"))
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
