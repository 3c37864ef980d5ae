package e2e

import (
	"fmt"
	"sync"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/fleet"
)

const canaryFirst = "{name: canary, clusters: {labelSelector: {matchLabels: {env: staging}}}}"

// A release is a placement, on every member, of a Deployment whose image the test changes.
type release struct {
	*scenario
	placement *v1alpha1.ClusterPlacement
	source    *corev1.ConfigMap
	web       *appsv1.Deployment
}

func newRelease(t *testing.T, name, rollout string) *release {
	t.Helper()
	r := &release{
		scenario: newScenario(t), placement: &v1alpha1.ClusterPlacement{ObjectMeta: objectNamed("", name)},
		source: configMap(fleet.Namespace, name, nil), web: &appsv1.Deployment{ObjectMeta: objectNamed("default", name)},
	}
	r.Expect(yaml.UnmarshalStrict(fmt.Appendf(nil, `{clusters: {labelSelector: {}}, rollout: %s,
		manifestsFrom: [{kind: ConfigMap, namespace: %s, name: %s}]}`, rollout, fleet.Namespace, name), &r.placement.Spec)).To(Succeed())
	r.source.Data = r.files("example.com/web:1")
	r.create(r.source)
	r.create(r.placement)
	return r
}

func (r *release) files(image string) map[string]string {
	return map[string]string{"web.yaml": fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: %s}, spec: {progressDeadlineSeconds: %d,
		selector: {matchLabels: {app: %[1]s}}, template: {metadata: {labels: {app: %[1]s}}, spec: {containers: [{name: web, image: %[3]q}]}}}}`,
		r.web.Name, map[bool]int{true: 2, false: 600}[image == fleet.BrokenImage], image)}
}

func (r *release) ship(image string) { r.update(r.source, func() { r.source.Data = r.files(image) }) }

func (r *release) status() (v1alpha1.PlacementStatus, error) {
	p, err := read(r.scenario, r.Hub, &v1alpha1.ClusterPlacement{ObjectMeta: objectNamed("", r.placement.Name)})()
	return p.Status, err
}

// await waits for a revision number, and for the reason and message of Ready to have the text.
func (r *release) await(number int, text string) (status v1alpha1.PlacementStatus) {
	r.t.Helper()
	r.Eventually(func() (_ string, err error) {
		status, err = r.status()
		if ready := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady); ready != nil {
			return fmt.Sprintf("%s %s: %s", status.Revision, ready.Reason, ready.Message), err
		}
		return "", err
	}).Should(And(HavePrefix(fmt.Sprint(number, "-")), ContainSubstring(text)))
	return status
}

// order gives an order and returns its answer.
func (r *release) order(spec v1alpha1.OrderSpec) v1alpha1.OrderState {
	r.t.Helper()
	spec.Placement.Name = r.placement.Name
	order := &v1alpha1.PlacementOrder{ObjectMeta: metav1.ObjectMeta{Namespace: fleet.Namespace, GenerateName: r.placement.Name + "-"}, Spec: spec}
	r.create(order)
	r.Eventually(read(r.scenario, r.Hub, order)).Should(HaveField("Status.State", Not(BeEmpty())))
	answered, err := read(r.scenario, r.Hub, order)()
	r.Expect(err).To(Succeed())
	return answered.Status.State
}

// running gives, for berlin, paris and tokyo, the image's tag and how many rollouts the Deployment has seen.
func (r *release) running() (states []string) {
	for _, member := range []string{berlin, paris, tokyo} {
		web, err := read(r.scenario, r.on(member), r.web)()
		if err != nil {
			states = append(states, "none")
			continue
		}
		image := web.Spec.Template.Spec.Containers[0].Image
		states = append(states, image[len("example.com/web:"):]+"/"+web.Annotations["deployment.kubernetes.io/revision"])
	}
	return states
}

func TestBadImageStopsAtTheCanaryAndIsRolledBack(t *testing.T) {
	r := newRelease(t, "bad-image", "{onFailure: Rollback, stages: ["+canaryFirst+"]}")
	r.await(1, "Healthy")
	r.ship(fleet.BrokenImage)
	status := r.await(3, "RolledBack: healthy on 3 of 3 clusters")
	r.Expect(status.History[0].Cause).To(MatchRegexp(`^rolled back to 1-\w+ because revision 2-\w+ failed on tokyo: Deployment default/bad-image`))
	r.Expect(r.running()).To(Equal([]string{"1/1", "1/1", "1/3"}))
	works, err := r.works(r.placement)
	r.Expect(err).To(Succeed())
	for _, work := range works {
		if work.Namespace != tokyo {
			r.Expect(work.Generation).To(BeEquivalentTo(1), "generation of the Work on %s", work.Namespace)
		}
	}

	r.t.Log("A mended source goes through, and a Restart order after it.")
	r.ship("example.com/web:2")
	r.await(4, "Healthy")
	r.Expect(r.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionRestart})).To(Equal(v1alpha1.OrderDone))
	r.await(5, "Healthy")
	r.Expect(r.running()).To(Equal([]string{"2/3", "2/3", "2/5"}))
}

func TestApprovalOpensOneRevisionAlone(t *testing.T) {
	r := newRelease(t, "approval", "{stages: ["+canaryFirst+", {name: prod, clusters: {labelSelector: {}}, approval: true}]}")
	approve := func(revision string) v1alpha1.OrderState {
		return r.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionApprove, Revision: revision, Stage: "prod"})
	}
	first := r.await(1, "AwaitingApproval").Revision
	r.Expect(r.running()).To(Equal([]string{"none", "none", "1/1"}))
	r.Expect(approve(first)).To(Equal(v1alpha1.OrderDone))
	r.await(1, "Healthy")

	r.ship("example.com/web:2")
	second := r.await(2, "AwaitingApproval").Revision
	r.Expect(approve(first)).To(Equal(v1alpha1.OrderRejected))
	r.Consistently(r.running, 2*time.Second).Should(Equal([]string{"1/1", "1/1", "2/2"}))
	r.Expect(approve(second)).To(Equal(v1alpha1.OrderDone))
	r.await(2, "Healthy")
	r.Expect(r.running()).To(HaveEach("2/2"))
}

func TestMistypedSelectorRemovesNothingUntilConfirmed(t *testing.T) {
	r := newRelease(t, "typo", "{}")
	r.await(1, "Healthy")
	r.update(r.placement, func() { r.placement.Spec.Clusters.LabelSelector.MatchLabels = map[string]string{"env": "prdo"} })
	status := r.await(1, "AwaitingConfirmation: would leave 3 of 3 clusters (berlin, paris, tokyo)")
	r.Consistently(r.running, 3*time.Second).Should(HaveEach("1/1"))
	r.Expect(r.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionConfirm, Token: status.Confirmation.Token})).To(Equal(v1alpha1.OrderDone))
	r.Eventually(r.running).Should(HaveEach("none"))
}

func TestHubKilledMidRolloutCarriesOn(t *testing.T) {
	r := newRelease(t, "killed", "{maxUnavailable: 1, stages: ["+canaryFirst+"]}")
	r.await(1, "Healthy")
	r.t.Log("Berlin's agent is away, so the rollout waits there with Paris still to come.")
	away := r.Member(berlin).Agent
	r.Expect(away.Stop()).To(Succeed())
	comeBack := sync.OnceFunc(func() { r.Expect(away.Restart(r.ctx)).To(Succeed()) })
	t.Cleanup(comeBack)
	r.ship("example.com/web:2")
	r.Eventually(r.status).Should(And(HaveField("Revision", HavePrefix("2-")), HaveField("Clusters.Updated", BeEquivalentTo(2))))
	r.HubAgent.Kill()
	r.Expect(r.HubAgent.Restart(r.ctx)).To(Succeed())
	r.Expect(r.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionConfirm, Token: "awake"})).To(Equal(v1alpha1.OrderRejected))
	r.Consistently(r.running, 2*time.Second).Should(Equal([]string{"1/1", "1/1", "2/2"}))

	comeBack()
	r.Expect(r.await(2, "Healthy").History).To(HaveLen(2))
	r.Expect(r.running()).To(HaveEach("2/2"))
}

// backUp returns everything of the release that is on the hub.
func (r *release) backUp() []client.Object {
	placement, err := read(r.scenario, r.Hub, r.placement)()
	r.Expect(err).To(Succeed())
	objects := []client.Object{placement, r.source.DeepCopy()}
	works, err := r.works(r.placement)
	r.Expect(err).To(Succeed())
	for i := range works {
		objects = append(objects, &works[i])
	}
	var secrets corev1.SecretList
	r.Expect(r.hub.List(r.ctx, &secrets, client.InNamespace(fleet.Namespace), client.HasLabels{v1alpha1.LabelRevision})).To(Succeed())
	for i := range secrets.Items {
		objects = append(objects, &secrets.Items[i])
	}
	return objects
}

// restore replaces what is on the hub as a backup tool does: with new UIDs and no status.
func (r *release) restore(backup []client.Object) {
	for _, agent := range r.agents() {
		r.Expect(agent.Stop()).To(Succeed())
	}
	for _, object := range r.backUp() {
		r.mergePatch(r.Hub, object, `{"metadata": {"finalizers": null}}`)
		r.remove(object)
	}
	for _, object := range backup {
		object.SetUID("")
		object.SetResourceVersion("")
		r.Expect(r.hub.Create(r.ctx, object)).To(Succeed())
	}
	for _, agent := range r.agents() {
		r.Expect(agent.Restart(r.ctx)).To(Succeed())
	}
}

func TestRestoredHubNeitherDeletesNorDowngrades(t *testing.T) {
	r := newRelease(t, "restored", "{onFailure: Rollback}")
	r.await(1, "Healthy")
	backup := r.backUp()
	added := configMap("default", "added-since", nil)
	r.update(r.source, func() {
		r.source.Data = r.files("example.com/web:2")
		r.source.Data["added.yaml"] = "{apiVersion: v1, kind: ConfigMap, metadata: {name: added-since}}"
	})
	r.await(2, "Healthy")

	r.restore(backup)
	status := r.await(1, "AwaitingConfirmation: the hub may have been restored: 3 clusters")
	r.Consistently(r.running, 3*time.Second).Should(HaveEach("2/2"))
	for _, m := range r.Members {
		r.Expect(read(r.scenario, m.Cluster, added)()).Error().To(Succeed())
	}

	r.t.Log("Confirmed, the older content goes out under a higher number.")
	r.Expect(r.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionConfirm, Token: status.Confirmation.Token})).To(Equal(v1alpha1.OrderDone))
	r.await(3, "Healthy")
	r.Expect(r.running()).To(HaveEach("1/3"))
	r.expectGone(r.on(berlin), added)
}
