package shards

import (
	"fmt"
	"net/url"
	"slices"
	"syscall"
	"testing"

	. "github.com/onsi/gomega"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/works"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

func TestAMoveRewritesNothing(t *testing.T) {
	s := newScenario(t, 3)
	s.admin.Apply(build.Secret("hidden-$ID", "a: b").In("default"))
	p := s.place("$ID", "", colored("red")+", secrets: Plaintext, resources: [{apiVersion: v1, kind: Secret, namespace: default, name: hidden-$ID}]")
	s.answerUntil(p, v1alpha1.ReasonHealthy)
	before, history, written := s.works(p), s.status(p).History, len(s.deliveries(s.main))
	s.Expect(s.requests(s.blue, "manifestworks", "secrets", "clusterplacements", "clusterplacements/status")).To(BeEmpty())

	for _, shard := range []string{blue, "", blue} {
		s.move(p, shard)
		s.answerUntil(p, v1alpha1.ReasonHealthy)
	}
	s.Expect(s.deliveries(s.blue)).To(BeEmpty())
	s.Expect(s.deliveries(s.main)).To(HaveLen(written))
	s.Expect(s.works(p)).To(Equal(before))
	s.Expect(s.status(p).History).To(Equal(history))
}

// The label changes while Works are being written, again and again.
func TestOneWriterAtATime(t *testing.T) {
	const clusters, rounds = 20, 6
	s := newScenario(t, clusters)
	p := s.place("$ID", "", colored("c0")+", rollout: {maxUnavailable: 100%}")
	s.Eventually(s.countWithColor).WithArguments(p, "c0").Should(Equal(clusters))
	for round := 1; round <= rounds; round++ {
		shard := []string{"", blue}[round%2]
		watch, err := s.hub.Client.Watch(t.Context(), &workv1.ManifestWorkList{}, client.MatchingLabels(p.Selector()))
		s.Expect(err).To(Succeed())
		s.admin.Patch(placementOf(p), fmt.Sprintf("{spec: {%s}}", colored(fmt.Sprint("c", round))))
		s.Eventually(watch.ResultChan()).WithPolling(1).Should(Receive(HaveField("Type", BeEquivalentTo("MODIFIED"))))
		watch.Stop()
		s.setShard(p, shard)
		s.admin.Patch(placementOf(p), fmt.Sprintf("{spec: {%s}}", colored(fmt.Sprint("d", round))))
		s.Eventually(s.countWithColor).WithArguments(p, fmt.Sprint("d", round)).Should(Equal(clusters))
	}

	type write struct {
		fleet.Request
		by *agent
	}
	var log []write
	for _, a := range []*agent{s.main, s.blue} {
		accepted := s.requests(a, "clusterplacements/status").Where(func(r fleet.Request) bool { return r.Code == 200 })
		for _, request := range slices.Concat(s.deliveries(a), accepted) {
			log = append(log, write{request, a})
		}
		// A stale view would show as a conflict, since nobody else writes these Works.
		s.Expect(s.deliveries(a)).To(HaveEach(And(HaveField("Code", BeNumerically("<", 300)), HaveField("Verb", BeElementOf("create", "update", "deletecollection")))))
	}
	slices.SortFunc(log, func(a, b write) int { return a.Time.Compare(b.Time) })
	turns := 0
	for i := 1; i < len(log); i++ {
		if log[i].by != log[i-1].by {
			turns++
			s.Expect([]write{log[i-1], log[i]}).To(HaveEach(HaveField("Subresource", "status")), "the old shard releases the placement, and then the new one claims it")
		}
	}
	s.Expect(turns).To(Equal(rounds))
}

func TestARolloutKeepsItsBudgetStagesAndApprovals(t *testing.T) {
	s := newScenario(t, 4)
	p := s.place("$ID", "", colored("red"))
	s.answerUntil(p, v1alpha1.ReasonHealthy)
	s.place("$ID", "", colored("green")+`, rollout: {maxUnavailable: 1, stages: [
		{name: canary, clusters: {names: [$ID-0, $ID-1]}}, {name: prod, clusters: {labelSelector: {}}, approval: true}]}`)
	s.Eventually(s.countWithColor).WithArguments(p, "green").Should(Equal(1))

	s.move(p, blue)
	s.Expect(s.countWithColor(p, "green")).To(Equal(1), "the one slot is taken")
	s.answerUntil(p, v1alpha1.ReasonAwaitingApproval)
	waiting := s.status(p)
	s.move(p, "")
	s.move(p, blue)
	s.Expect(s.status(p)).To(And(HaveField("Stages", waiting.Stages), HaveField("Rollout", waiting.Rollout)))
	s.Expect(s.countWithColor(p, "green")).To(Equal(2))

	order := build.Order(v1alpha1.ActionApprove).Stage("prod").Revision(waiting.Revision).For(p.Name).Obj()
	s.admin.Create(order)
	s.admin.WaitOrder(order, "Done:")
	s.Eventually(s.countWithColor).WithArguments(p, "green").Should(Equal(3))
	s.move(p, "")
	s.Expect(s.countWithColor(p, "green")).To(Equal(3), "the one slot is taken")
	s.answerUntil(p, v1alpha1.ReasonHealthy)
	s.Expect(s.works(p)).To(HaveEach(HaveField("Generation", BeEquivalentTo(2))))
	s.Expect(s.status(p).Revision).To(Equal(waiting.Revision))
}

func TestAFrozenShardIsTakenOverAndWritesNoMore(t *testing.T) {
	s := newScenario(t, 2)
	doomed := s.startShard("doomed", nil)
	p := s.place("$ID", "doomed", colored("red"))
	s.answerUntil(p, v1alpha1.ReasonHealthy)
	s.Expect(syscall.Kill(doomed.PID(), syscall.SIGSTOP)).To(Succeed())
	written := len(s.deliveries(doomed))
	// When it resumes, its cache shows this edit before the change of the label.
	s.admin.Patch(placementOf(p), "{spec: {"+colored("green")+"}}")
	s.setShard(p, blue)
	s.Eventually(s.gauge).WithArguments(s.main, "nave_shard_placements", blue, "waiting").Should(BeNumerically(">", 0))
	s.move(p, blue)
	s.answerUntil(p, v1alpha1.ReasonHealthy)
	s.Expect(s.countWithColor(p, "green")).To(Equal(2))

	s.Expect(syscall.Kill(doomed.PID(), syscall.SIGCONT)).To(Succeed())
	s.Eventually(doomed.Running).Should(BeFalse())
	s.Expect(s.deliveries(doomed)).To(HaveLen(written))
}

func TestARemovedShardBlocksNoPlacement(t *testing.T) {
	s := newScenario(t, 2)
	retired := s.startShard("retired", nil)
	s.answerUntil(s.place("$ID-other", blue, colored("red")), v1alpha1.ReasonHealthy)
	p, leaving := s.place("$ID", "retired", colored("red")), s.place("$ID-leaving", "retired", colored("red"))
	s.answerUntil(p, v1alpha1.ReasonHealthy)
	s.answerUntil(leaving, v1alpha1.ReasonHealthy)
	s.Expect(s.gauge(retired, "nave_shard_works", "retired")).To(BeEquivalentTo(4), "it caches no other shard's Works")
	s.move(p, blue)
	s.Eventually(s.gauge).WithArguments(retired, "nave_shard_works", "retired").Should(BeEquivalentTo(2))
	s.Expect(retired.Metrics(t.Context())).To(And(HaveKey("nave_shard_leading"), Not(HaveKey(BeElementOf("nave_works", "nave_clusters", "nave_placement_state")))))
	all, err := retired.audit.Requests()
	s.Expect(all.To("certificatesigningrequests", "clusterroles"), err).To(BeEmpty(), "it registers no member")
	ofChecks := "labelSelector=" + url.QueryEscape(v1alpha1.LabelCheck+",!"+v1alpha1.LabelPlacement)
	s.Expect(all.To("manifestworks").Where(func(r fleet.Request) bool { return r.Namespace == "" })).
		To(HaveEach(HaveField("URI", Or(ContainSubstring(s.ID), ContainSubstring(ofChecks)))), "it watches no other placement's Works")

	s.Expect(retired.Stop()).To(Succeed())
	placement := v1alpha1.NewPlacement("", leaving.Name)
	s.Expect(fleet.Delete(t.Context(), s.hub.Client, placement)).To(Succeed())
	s.setShard(leaving, "")
	s.Eventually(func() error {
		s.answerAsMembers(leaving)
		return s.admin.CheckGone(placement)
	}).Should(Succeed())
	s.Expect(s.works(leaving)).To(BeEmpty())
}

func TestAShardThatDoesNotRunIsVisible(t *testing.T) {
	s := newScenario(t, 1)
	p := s.place("$ID", "late", colored("red"))
	s.Eventually(s.status).WithArguments(p).Should(And(HaveField("Shard", v1alpha1.ShardNone), HaveField("Conditions", ContainElement(And(
		HaveField("Type", v1alpha1.ConditionReady), HaveField("Reason", v1alpha1.ReasonAwaitingShard), HaveField("Message", ContainSubstring("--shard=late")))))))
	s.Eventually(s.gauge).WithArguments(s.main, "nave_shard_placements", "late", "waiting").Should(BeEquivalentTo(1))
	s.Expect(s.works(p)).To(BeEmpty())

	s.startShard("late", nil)
	s.answerUntil(p, v1alpha1.ReasonHealthy)
	s.Eventually(s.gauge).WithArguments(s.main, "nave_placement_state", p.Name, v1alpha1.ReasonHealthy, "ready").Should(BeEquivalentTo(1))
	s.Expect(s.gauge(s.main, "nave_shard_placements", "late", "held")).To(BeEquivalentTo(1))
	s.Eventually(s.gauge).WithArguments(s.main, "nave_cluster_placements", s.ID+"-0", "healthy").Should(BeEquivalentTo(1))
}

func TestAnUnservedPlacementNamesTheShardThatItWaitsFor(t *testing.T) {
	s := newScenario(t, 1)
	p := s.place("$ID", "typo", colored("red"))
	expect := func(text string) {
		t.Helper()
		s.Eventually(s.status).WithArguments(p).Should(HaveField("Conditions", ContainElement(HaveField("Message", ContainSubstring(text)))))
	}
	expect("--shard=typo")
	s.setShard(p, "Blue")
	expect(`"Blue" cannot name a shard`)
	s.move(p, blue)
	s.answerUntil(p, v1alpha1.ReasonHealthy)
}

func TestDependenciesCrossShards(t *testing.T) {
	s := newScenario(t, 2)
	last := s.place("$ID-last", "", colored("red")+", dependsOn: [{name: $ID-middle}]")
	s.answerUntil(last, v1alpha1.ReasonDependencyMissing)
	middle := s.place("$ID-middle", blue, colored("red")+", dependsOn: [{name: $ID-first}]")
	s.answerUntil(middle, v1alpha1.ReasonDependencyMissing)
	first := s.place("$ID-first", "", colored("red"))
	for _, p := range []works.Owner{middle, last} {
		s.Eventually(s.status).WithArguments(p).Should(HaveField("Problems", ContainElement(HaveField("Reason", v1alpha1.ReasonDependencyNotReady))))
		s.Expect(s.works(p)).To(BeEmpty())
	}
	for _, p := range []works.Owner{first, middle, last} {
		s.answerUntil(p, v1alpha1.ReasonHealthy)
	}
	s.place("$ID-first", "", colored("red")+", dependsOn: [{name: $ID-last}]")
	s.answerUntil(middle, v1alpha1.ReasonDependencyCycle)
}

func TestATenantIsGrantedByAnotherShard(t *testing.T) {
	s := newScenario(t, 2)
	s.admin.Apply(build.Namespace("$ID"),
		build.TenantPlacement("$ID", "$ID", "clusters: {labelSelector: {}}", colored("red")).Metadata("labels: {nave.dev/shard: blue}"))
	tenant := works.OwnerNamed(s.ID, s.ID)
	s.Eventually(s.status).WithArguments(tenant).Should(HaveField("ObservedGeneration", BeEquivalentTo(1)))
	s.Expect(s.works(tenant)).To(BeEmpty())

	s.answerUntil(s.place("$ID-grant", "", "resources: [{apiVersion: v1, kind: Namespace, name: $ID, contents: false}]"), v1alpha1.ReasonHealthy)
	s.Eventually(func() int32 { s.answerAsMembers(tenant, tenant.Binding()); return s.status(tenant).Clusters.Healthy }).Should(BeEquivalentTo(2))
	written := []int{len(s.deliveries(s.main)), len(s.deliveries(s.blue))}
	s.move(tenant, "")
	s.move(tenant, blue)
	s.Expect([]int{len(s.deliveries(s.main)), len(s.deliveries(s.blue))}).To(Equal(written))

	placement := v1alpha1.NewPlacement(s.ID, s.ID)
	s.Expect(fleet.Delete(t.Context(), s.hub.Client, placement)).To(Succeed())
	s.Eventually(func() error {
		s.answerAsMembers(tenant, tenant.Binding())
		return s.admin.CheckGone(placement)
	}).Should(Succeed())
	s.Expect(slices.Concat(s.works(tenant), s.works(tenant.Binding()))).To(BeEmpty())
}
