package e2e

import (
	"sync"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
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
	r := &release{scenario: newScenario(t), source: configMap(fleet.Namespace, name), web: &appsv1.Deployment{ObjectMeta: build.Named("default", name)}}
	r.source.Data = r.files("example.com/web:1")
	r.create(r.source)
	r.placement = r.createPlacement(build.ClusterPlacement(name, "clusters: {labelSelector: {}}", "rollout: "+rollout,
		"manifestsFrom: [{kind: ConfigMap, namespace: nave-system, name: "+name+"}]"))
	return r
}

func (r *release) files(image string) map[string]string {
	deadline := "progressDeadlineSeconds: 600"
	if image == fleet.BrokenImage {
		deadline = "progressDeadlineSeconds: 2"
	}
	return map[string]string{"web.yaml": string(build.Deployment(r.web.Name, image).Spec(deadline))}
}

func (r *release) ship(image string) { r.update(r.source, func() { r.source.Data = r.files(image) }) }

// waitRevision waits for a revision number, and for the reason and message of Ready to have the text.
func (r *release) waitRevision(number int, text string) *v1alpha1.PlacementStatus {
	r.T.Helper()
	return r.hub.WaitPlacement(r.placement, harness.HaveRevision(number), harness.HaveCondition(v1alpha1.ConditionReady, text))
}

// order creates an order, and expects it to be answered with this state.
func (r *release) order(builder build.OrderBuilder, want v1alpha1.OrderState) {
	r.T.Helper()
	order := builder.For(r.placement.Name).Obj()
	r.create(order)
	r.Eventually(harness.Read(r.hub, order)).Should(HaveField("Status.State", Not(BeEmpty())))
	r.Expect(harness.Get(r.hub, order).Status.State).To(Equal(want))
}

// running gives, for berlin, paris and tokyo, the image's tag and how many rollouts the Deployment has seen.
func (r *release) running() (states []string) {
	for _, member := range []string{berlin, paris, tokyo} {
		web, err := harness.Read(r.on(member), r.web)()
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
	r.waitRevision(1, "Healthy")
	r.ship(fleet.BrokenImage)
	status := r.waitRevision(3, "RolledBack: healthy on 3 of 3 clusters")
	r.Expect(status.History[0].Cause).To(MatchRegexp(`^rolled back to 1-\w+ because revision 2-\w+ failed on tokyo: Deployment default/bad-image`))
	r.Expect(r.running()).To(Equal([]string{"1/1", "1/1", "1/3"}))
	works := r.hub.WorksOf(r.placement.Name)
	for _, work := range works {
		if work.Namespace != tokyo {
			r.Expect(work.Generation).To(BeEquivalentTo(1), "generation of the Work on %s", work.Namespace)
		}
	}

	r.T.Log("A fixed source goes through, and a Restart order after it.")
	r.ship("example.com/web:2")
	r.waitRevision(4, "Healthy")
	r.order(build.Order(v1alpha1.ActionRestart), v1alpha1.OrderDone)
	r.waitRevision(5, "Healthy")
	r.Expect(r.running()).To(Equal([]string{"2/3", "2/3", "2/5"}))
}

func TestApprovalOpensOneRevisionAlone(t *testing.T) {
	r := newRelease(t, "approval", "{stages: ["+canaryFirst+", {name: prod, clusters: {labelSelector: {}}, approval: true}]}")
	approve := build.Order(v1alpha1.ActionApprove).Stage("prod")
	first := r.waitRevision(1, "AwaitingApproval").Revision
	r.Expect(r.running()).To(Equal([]string{"none", "none", "1/1"}))
	r.order(approve.Revision(first), v1alpha1.OrderDone)
	r.waitRevision(1, "Healthy")

	r.ship("example.com/web:2")
	second := r.waitRevision(2, "AwaitingApproval").Revision
	r.order(approve.Revision(first), v1alpha1.OrderRejected)
	r.Consistently(r.running, 2*time.Second).Should(Equal([]string{"1/1", "1/1", "2/2"}))
	r.order(approve.Revision(second), v1alpha1.OrderDone)
	r.waitRevision(2, "Healthy")
	r.Expect(r.running()).To(HaveEach("2/2"))
}

func TestMistypedSelectorRemovesNothingUntilConfirmed(t *testing.T) {
	r := newRelease(t, "typo", "{}")
	r.waitRevision(1, "Healthy")
	r.update(r.placement, func() { r.placement.Spec.Clusters.LabelSelector.MatchLabels = map[string]string{"env": "prdo"} })
	status := r.waitRevision(1, "AwaitingConfirmation: would remove typo from 3 of 3 clusters (berlin, paris, tokyo)")
	r.Consistently(r.running, 3*time.Second).Should(HaveEach("1/1"))
	r.order(build.Order(v1alpha1.ActionConfirm).Token(status.Confirmation.Token), v1alpha1.OrderDone)
	r.Eventually(r.running).Should(HaveEach("none"))
}

func TestHubKilledMidRolloutCarriesOn(t *testing.T) {
	r := newRelease(t, "killed", "{maxUnavailable: 1, stages: ["+canaryFirst+"]}")
	r.waitRevision(1, "Healthy")
	r.T.Log("Berlin's agent is away, so the rollout waits there with Paris still to come.")
	away := r.Member(berlin).Agent
	r.Expect(away.Stop()).To(Succeed())
	comeBack := sync.OnceFunc(func() { r.Expect(away.Restart(r.Ctx)).To(Succeed()) })
	t.Cleanup(comeBack)
	r.ship("example.com/web:2")
	r.hub.WaitPlacement(r.placement, harness.HaveRevision(2), HaveField("Clusters.Updated", BeEquivalentTo(2)))
	r.HubAgent.Kill()
	r.Expect(r.HubAgent.Restart(r.Ctx)).To(Succeed())
	r.order(build.Order(v1alpha1.ActionConfirm).Token("awake"), v1alpha1.OrderRejected)
	r.Consistently(r.running, 2*time.Second).Should(Equal([]string{"1/1", "1/1", "2/2"}))

	comeBack()
	r.Expect(r.waitRevision(2, "Healthy").History).To(HaveLen(2))
	r.Expect(r.running()).To(HaveEach("2/2"))
}
