package e2e

import (
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

func TestDeliveryOfTheExample(t *testing.T) {
	s := newScenario(t)
	application{
		placement: s.examplePlacement("shop/placement.yaml"),
		file:      s.example("shop/app.yaml"),
		objects:   7,
		edited:    "web",
		dropped:   "cache",
	}.testLifeCycle(s)
}

func TestDeliveryOfOnlineBoutique(t *testing.T) {
	file := sample(t, "online-boutique.yaml")
	s := newScenario(t)
	placement := s.examplePlacement("shop/placement.yaml")
	placement.Name = "boutique"
	placement.Spec.ManifestsFrom[0].Name = "boutique"
	placement.Spec.DefaultNamespace = "default"
	application{placement: placement, file: file, objects: 35, edited: "frontend", dropped: "loadgenerator"}.testLifeCycle(s)
}

// An application is a file of manifests, and a placement of it on the members with env=prod.
type application struct {
	placement *v1alpha1.ClusterPlacement
	file      []byte
	// objects is how many the file has.
	objects int
	// edited and dropped name two of its Deployments.
	edited, dropped string
}

// testLifeCycle takes the application from its first delivery to its deletion.
func (a application) testLifeCycle(s *scenario) {
	before := s.takeBaseline()
	objects := build.Manifest(a.file).Objects()
	s.Expect(objects).To(HaveLen(a.objects))
	from := a.placement.Spec.ManifestsFrom[0]
	source := configMap(from.Namespace, from.Name)
	source.Data = map[string]string{"app.yaml": string(a.file)}

	s.T.Log("It becomes Ready on exactly the members that match.")
	s.create(source)
	s.create(a.placement)
	s.waitReady(a.placement, berlin, paris)
	onBerlin := a.expectRunning(s, berlin, objects)
	a.expectRunning(s, paris, objects)
	s.waitNothingAdded(before, s.Member(tokyo).Cluster)

	s.T.Log("An edit of the file reaches them.")
	const image = "example.com/edited:2"
	setImage(s, objects[indexOfDeployment(objects, a.edited)], image)
	s.update(source, func() { source.Data["app.yaml"] = encode(s, objects) })
	for _, member := range []string{berlin, paris} {
		s.Eventually(harness.Read(s.on(member), a.deployment(a.edited))).Should(And(
			HaveField("Spec.Template.Spec.Containers", ContainElement(HaveField("Image", image))),
			Satisfy(isRolledOut)))
	}
	s.waitReady(a.placement, berlin, paris)

	s.T.Log("An object dropped from the file is pruned.")
	i := indexOfDeployment(objects, a.dropped)
	objects = slices.Delete(objects, i, i+1)
	delete(onBerlin, "Deployment "+a.dropped)
	s.update(source, func() { source.Data["app.yaml"] = encode(s, objects) })
	s.on(berlin).WaitGone(a.deployment(a.dropped))
	s.on(paris).WaitGone(a.deployment(a.dropped))
	s.waitReady(a.placement, berlin, paris)

	s.T.Log("Relabelling a member adds the application, or removes it.")
	s.setLabel(tokyo, "env", "prod")
	s.waitReady(a.placement, berlin, paris, tokyo)
	a.expectRunning(s, tokyo, objects)
	s.setLabel(paris, "env", "staging")
	s.waitReady(a.placement, berlin, tokyo)
	s.waitNothingAdded(before, s.Member(paris).Cluster)
	s.Expect(a.expectRunning(s, berlin, objects)).To(Equal(onBerlin), "objects that stayed wanted were replaced")

	s.T.Log("Deleting the placement leaves nothing behind.")
	s.remove(a.placement)
	s.remove(source)
	for cluster := range s.agents() {
		s.waitNothingAdded(before, cluster)
	}
}

// expectRunning checks that a member has every object, as Ready has promised, and that its
// Deployments are available. It returns the objects' UIDs by kind and name.
func (a application) expectRunning(s *scenario, member string, objects []*unstructured.Unstructured) map[string]types.UID {
	s.T.Helper()
	cluster, uids := s.on(member), map[string]types.UID{}
	for _, object := range objects {
		object = object.DeepCopy()
		object.SetNamespace(a.placement.Spec.DefaultNamespace) // The client ignores it where it does not apply.
		live, err := harness.Read(cluster, object)()
		s.Expect(err).NotTo(HaveOccurred(), "on %s", member)
		s.Expect(live.GetLabels()).To(HaveKeyWithValue(v1alpha1.LabelManaged, "true"))
		uids[live.GetKind()+" "+live.GetName()] = live.GetUID()
		if live.GetKind() == "Deployment" {
			s.Expect(harness.Read(cluster, a.deployment(live.GetName()))()).To(Satisfy(isRolledOut), "on %s", member)
		}
	}
	return uids
}

func (a application) deployment(name string) *appsv1.Deployment {
	return &appsv1.Deployment{ObjectMeta: build.Named(a.placement.Spec.DefaultNamespace, name)}
}

func TestOneBadManifestFailsAlone(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	good := configMap("default", "beside-a-bad-one")
	bad := build.Service("bad-port", "ports: [{port: 70000}]").In("default")
	placement := s.createPlacement(build.ClusterPlacement("one-bad").OnClusters(berlin).Manifests(bad, build.From(good)))

	s.Eventually(harness.Read(s.hub, placement)).Should(HaveField("Status.Problems", ConsistOf(And(
		HaveField("Cluster", berlin),
		HaveField("Message", And(ContainSubstring("bad-port"), ContainSubstring("70000")))))))
	s.Eventually(harness.Read(s.on(berlin), good)).Should(HaveField("UID", Not(BeEmpty())))
}

func TestBrokenImageIsReportedOnTheHub(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	broken := build.Deployment("never-ready", fleet.BrokenImage).In("default").Spec("progressDeadlineSeconds: 1")
	placement := s.createPlacement(build.ClusterPlacement("never-ready").OnClusters(tokyo).Manifests(broken))

	s.Eventually(harness.Read(s.hub, placement)).Should(And(
		HaveField("Status.Clusters", v1alpha1.ClusterCounts{Selected: 1, Updated: 1, Applied: 1, Degraded: 1}),
		HaveField("Status.Problems", ConsistOf(HaveField("Message", ContainSubstring("default/never-ready"))))))
}

func isRolledOut(d *appsv1.Deployment) bool {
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
