package e2e

import (
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/fleet"
)

func TestDeliveryOfTheExample(t *testing.T) {
	s := newScenario(t)
	application{
		placement: s.examplePlacement("shop/placement.yaml"),
		file:      s.example("shop/app.yaml"),
		objects:   7,
		edited:    "web",
		dropped:   "cache",
	}.liveAndDie(s)
}

func TestDeliveryOfOnlineBoutique(t *testing.T) {
	file := sample(t, "online-boutique.yaml")
	s := newScenario(t)
	placement := s.examplePlacement("shop/placement.yaml")
	placement.Name, placement.Spec.ManifestsFrom[0].Name, placement.Spec.DefaultNamespace = "boutique", "boutique", "default"
	application{placement: placement, file: file, objects: 35, edited: "frontend", dropped: "loadgenerator"}.liveAndDie(s)
}

// An application is a file of manifests, and a placement of it on the members with env=prod.
type application struct {
	placement *v1alpha1.ClusterPlacement
	file      []byte
	// objects is how many the file holds.
	objects int
	// edited and dropped name two of its Deployments.
	edited, dropped string
}

// liveAndDie takes the application from its first delivery to its deletion.
func (a application) liveAndDie(s *scenario) {
	before := s.takeBaseline()
	objects := decode(s, a.file)
	s.Expect(objects).To(HaveLen(a.objects))
	from := a.placement.Spec.ManifestsFrom[0]
	source := configMap(from.Namespace, from.Name, map[string]string{"app.yaml": string(a.file)})

	s.t.Log("It becomes Ready on exactly the members that match.")
	s.create(source)
	s.create(a.placement)
	s.expectReady(a.placement, berlin, paris)
	onBerlin := a.expectRunning(s, berlin, objects)
	a.expectRunning(s, paris, objects)
	s.expectNothingAdded(before, s.on(tokyo))

	s.t.Log("An edit of the file reaches them.")
	const image = "example.com/edited:2"
	setImage(s, objects[indexOfDeployment(objects, a.edited)], image)
	s.update(source, func() { source.Data["app.yaml"] = encode(s, objects) })
	for _, member := range []string{berlin, paris} {
		s.Eventually(read(s, s.on(member), a.deployment(a.edited))).Should(And(
			HaveField("Spec.Template.Spec.Containers", ContainElement(HaveField("Image", image))),
			Satisfy(rolledOut)))
	}
	s.expectReady(a.placement, berlin, paris)

	s.t.Log("An object dropped from the file is pruned.")
	i := indexOfDeployment(objects, a.dropped)
	objects = slices.Delete(objects, i, i+1)
	delete(onBerlin, "Deployment "+a.dropped)
	s.update(source, func() { source.Data["app.yaml"] = encode(s, objects) })
	s.expectGone(s.on(berlin), a.deployment(a.dropped))
	s.expectGone(s.on(paris), a.deployment(a.dropped))
	s.expectReady(a.placement, berlin, paris)

	s.t.Log("Relabelling a member adds the application, or removes it.")
	s.label(tokyo, "env", "prod")
	s.expectReady(a.placement, berlin, paris, tokyo)
	a.expectRunning(s, tokyo, objects)
	s.label(paris, "env", "staging")
	s.expectReady(a.placement, berlin, tokyo)
	s.expectNothingAdded(before, s.on(paris))
	s.Expect(a.expectRunning(s, berlin, objects)).To(Equal(onBerlin), "objects that stayed wanted were replaced")

	s.t.Log("Deleting the placement leaves nothing behind.")
	s.remove(a.placement)
	s.remove(source)
	for cluster := range s.agents() {
		s.expectNothingAdded(before, cluster)
	}
}

// expectRunning checks that a member has every object, as Ready has promised, and that its
// Deployments are available. It returns the objects' UIDs by kind and name.
func (a application) expectRunning(s *scenario, member string, objects []*unstructured.Unstructured) map[string]types.UID {
	s.t.Helper()
	cluster, uids := s.on(member), map[string]types.UID{}
	for _, object := range objects {
		object = object.DeepCopy()
		object.SetNamespace(a.placement.Spec.DefaultNamespace) // The client ignores it where it does not apply.
		live, err := read(s, cluster, object)()
		s.Expect(err).NotTo(HaveOccurred(), "on %s", member)
		s.Expect(live.GetLabels()).To(HaveKeyWithValue(v1alpha1.LabelManaged, "true"))
		uids[live.GetKind()+" "+live.GetName()] = live.GetUID()
		if live.GetKind() == "Deployment" {
			s.Expect(read(s, cluster, a.deployment(live.GetName()))()).To(Satisfy(rolledOut), "on %s", member)
		}
	}
	return uids
}

func (a application) deployment(name string) *appsv1.Deployment {
	return &appsv1.Deployment{ObjectMeta: objectNamed(a.placement.Spec.DefaultNamespace, name)}
}

func TestOneBadManifestFailsAlone(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	good := configMap("default", "beside-a-bad-one", nil)
	bad := &corev1.Service{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Service"},
		ObjectMeta: objectNamed("default", "bad-port"),
		Spec:       corev1.ServiceSpec{Ports: []corev1.ServicePort{{Port: 70000}}},
	}
	placement := s.placeInline("one-bad", []string{berlin}, bad, good)

	s.Eventually(read(s, s.Hub, placement)).Should(HaveField("Status.Problems", ConsistOf(And(
		HaveField("Cluster", berlin),
		HaveField("Message", And(ContainSubstring("bad-port"), ContainSubstring("70000")))))))
	s.Eventually(read(s, s.on(berlin), good)).Should(HaveField("UID", Not(BeEmpty())))
}

func TestBrokenImageIsReportedOnTheHub(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	labels := map[string]string{"app": "never-ready"}
	placement := s.placeInline("never-ready", []string{tokyo}, &appsv1.Deployment{
		TypeMeta:   metav1.TypeMeta{APIVersion: "apps/v1", Kind: "Deployment"},
		ObjectMeta: objectNamed("default", "never-ready"),
		Spec: appsv1.DeploymentSpec{
			ProgressDeadlineSeconds: new(int32(1)),
			Selector:                &metav1.LabelSelector{MatchLabels: labels},
			Template: corev1.PodTemplateSpec{
				ObjectMeta: metav1.ObjectMeta{Labels: labels},
				Spec:       corev1.PodSpec{Containers: []corev1.Container{{Name: "app", Image: fleet.BrokenImage}}},
			},
		},
	})

	s.Eventually(read(s, s.Hub, placement)).Should(And(
		HaveField("Status.Clusters", v1alpha1.ClusterCounts{Selected: 1, Updated: 1, Applied: 1, Degraded: 1}),
		HaveField("Status.Problems", ConsistOf(HaveField("Message", ContainSubstring("default/never-ready"))))))
}

func rolledOut(d *appsv1.Deployment) bool {
	want, status := *d.Spec.Replicas, d.Status
	return status.ObservedGeneration == d.Generation && status.Replicas == want && status.UpdatedReplicas == want && status.AvailableReplicas == want
}

func indexOfDeployment(objects []*unstructured.Unstructured, name string) int {
	return slices.IndexFunc(objects, func(o *unstructured.Unstructured) bool { return o.GetKind() == "Deployment" && o.GetName() == name })
}

func setImage(s *scenario, deployment *unstructured.Unstructured, image string) {
	containers, _, err := unstructured.NestedFieldNoCopy(deployment.Object, "spec", "template", "spec", "containers")
	s.Expect(err).NotTo(HaveOccurred())
	containers.([]any)[0].(map[string]any)["image"] = image
}

func encode(s *scenario, objects []*unstructured.Unstructured) string {
	var documents []string
	for _, object := range objects {
		document, err := yaml.Marshal(object)
		s.Expect(err).NotTo(HaveOccurred())
		documents = append(documents, string(document))
	}
	return strings.Join(documents, "---\n")
}
