package main

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
)

// The pipeline's stages, as indexes.
const (
	dev = iota
	staging
	prod
	// allStages is for an order that names none, and noStage for a release that fails in none.
	allStages, noStage = -1, -1
)

const soak = 2 * time.Second

// A pipeline is a placement of one Deployment, which goes through three stages with several revisions in
// flight. Its orders name revisions that were seen on Works, and the checker judges each write by them.
type pipeline struct {
	*scenario
	version version
	stages  []v1alpha1.Stage
	// newest is the content that was shipped last.
	newest content
}

// playPipeline takes a new pipeline through its life. One is played at a time, since it freezes the stand-ins.
func (r *run) playPipeline(ctx context.Context) error {
	steps := func(s *scenario) []step {
		p := newPipeline(s)
		return p.life(p.drawMoves())
	}
	return r.play(ctx, script{"pipeline", steps}, r.pipelineTurns.Add(1))
}

func newPipeline(s *scenario) *pipeline {
	p := &pipeline{scenario: s, version: s.placement("web"), stages: []v1alpha1.Stage{
		{Name: "dev", Soak: &metav1.Duration{Duration: soak}},
		{
			Name: "staging", Soak: &metav1.Duration{Duration: soak}, Approval: s.random.IntN(3) > 0,
			OnNewRevision: pick(s.random, []v1alpha1.NewRevisionPolicy{v1alpha1.NewRevisionReplace, v1alpha1.NewRevisionWait}),
		},
		{Name: "prod", Approval: true},
	}}
	for i := range p.stages {
		p.stages[i].Clusters.Names = []string{standIns[i]}
	}
	for i, member := range s.clusters {
		clusters := &p.stages[prod-i%len(p.stages)].Clusters
		clusters.Names = append(clusters.Names, member.Name)
	}
	s.checker.checkStagesOf(p.version.name, slices.Clone(p.stages))
	return p
}

// life leaves each stage on a release of its own, makes some moves, and then releases to all.
func (p *pipeline) life(moves []step) []step {
	return slices.Concat(
		p.releaseTo(prod), p.releaseTo(staging), p.releaseTo(dev), []step{p.expectContents(len(p.stages))},
		moves,
		p.releaseTo(prod), []step{p.awaitEnd(), p.count(stagesInOrder)}, p.remove(),
	)
}

// drawMoves returns one of each kind, in any order and with short pauses between them.
func (p *pipeline) drawMoves() (steps []step) {
	moves := [][]step{
		{p.ship(noStage)},
		{p.ship(noStage), p.awaitNewest(dev), p.promote(staging), p.promote(prod)},
		{p.ship(p.random.IntN(prod)), p.awaitNewest(dev), p.approveNewest(staging), p.approveNewest(prod), wait(soak)},
		{p.promote(staging)},
		{p.promote(prod)},
		{p.orderAny(v1alpha1.ActionApprove, staging+p.random.IntN(2))},
		{p.orderAny(v1alpha1.ActionRollback, p.random.IntN(len(p.stages)))},
		{p.orderAny(v1alpha1.ActionRollback, allStages)},
		{p.orderAny(v1alpha1.ActionExpedite, pick(p.random, []int{allStages, staging, prod}))},
		{p.moveShard(), p.awaitShard()},
		{p.dropStatus()},
		p.expediteWhileFrozen(standIns[staging+p.random.IntN(2)]),
	}
	p.random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	for _, move := range moves {
		steps = append(append(steps, move...), wait(time.Duration(p.random.IntN(8))*100*time.Millisecond))
	}
	return steps
}

// releaseTo ships good content and approves it, ahead of its turn, for each stage up to the last.
func (p *pipeline) releaseTo(last int) []step {
	steps := []step{p.ship(noStage), p.awaitNewest(dev)}
	for stage := staging; stage <= last; stage++ {
		steps = append(steps, p.approveNewest(stage))
	}
	return append(steps, p.awaitNewest(last))
}

func (p *pipeline) manifest() v1alpha1.Placement {
	manifest := p.version.manifest()
	spec := manifest.GetSpec()
	spec.Clusters.Tolerations = []v1alpha1.Toleration{{Key: standInTaint, Operator: "Exists"}}
	spec.Rollout = v1alpha1.Rollout{MaxUnavailable: new(intstr.FromInt32(1)), Stages: p.stages}
	spec.Overrides = []v1alpha1.Override{tierOverride()}
	web := &object{kind: kindDeployment, name: p.version.name, strategy: string(v1alpha1.StrategyServerSideApply), version: int(p.newest)}
	spec.Manifests = []v1alpha1.Manifest{{RawExtension: runtime.RawExtension{Object: web.manifest()}}}
	return manifest
}

func (p *pipeline) withRecord(use func(*stageRecord)) { p.checker.withStages(p.version.name, use) }

// ship delivers new content, which fails in one stage or in none.
func (p *pipeline) ship(failsIn int) step {
	what := "ship a good release"
	if failsIn != noStage {
		what = "ship a release that fails in " + p.stages[failsIn].Name
	}
	return step{what, func(ctx context.Context) error {
		p.newest++
		if failsIn != noStage {
			p.withRecord(func(s *stageRecord) { s.bad.Insert(stageContent{p.stages[failsIn].Name, p.newest}) })
		}
		return p.model.apply(ctx, p.manifest())
	}}
}

// await polls until the record shows something. If time runs out, it gives the placement's status.
func (p *pipeline) await(what string, isReached func(*stageRecord) bool) step {
	return p.awaitPlacement(p.version, what, func(v1alpha1.Placement) (reached bool) {
		p.withRecord(func(s *stageRecord) { reached = isReached(s) })
		return reached
	})
}

// newestIn returns the highest revision that a cluster of a stage has, or "".
func (p *pipeline) newestIn(s *stageRecord, stage int) (revision string) {
	for _, name := range p.stages[stage].Clusters.Names {
		if record := s.clusters[name]; record != nil && numberOf(record.revision) > numberOf(revision) {
			revision = record.revision
		}
	}
	return revision
}

func (p *pipeline) awaitNewest(stage int) step {
	return p.await("on its newest content in "+p.stages[stage].Name, func(s *stageRecord) bool { return s.revisions[p.newestIn(s, stage)] == p.newest })
}

// expectContents fails unless the stages run so many different releases, which is the state under test.
func (p *pipeline) expectContents(want int) step {
	return step{fmt.Sprintf("expect %d releases in flight", want), func(context.Context) (err error) {
		p.withRecord(func(s *stageRecord) {
			if n := s.countContents(); n < want {
				err = fmt.Errorf("there are %d", n)
			}
		})
		return err
	}}
}

// approveNewest approves what dev has just been given.
func (p *pipeline) approveNewest(stage int) step {
	return p.order(v1alpha1.ActionApprove, stage, func(s *stageRecord) string { return p.newestIn(s, dev) })
}

// promote approves what the stage before has now, which may be newer or older than the stage's own.
func (p *pipeline) promote(stage int) step {
	return p.order(v1alpha1.ActionApprove, stage, func(s *stageRecord) string { return p.newestIn(s, stage-1) })
}

// orderAny names any revision so far.
func (p *pipeline) orderAny(action v1alpha1.OrderAction, stage int) step {
	return p.order(action, stage, func(s *stageRecord) string { return pick(p.random, s.sortedRevisions()) })
}

// order gives an order and waits for its answer, which may be a rejection.
func (p *pipeline) order(action v1alpha1.OrderAction, stage int, revisionOf func(*stageRecord) string) step {
	spec := v1alpha1.OrderSpec{Action: action, Reason: "chaos"}
	if stage != allStages {
		spec.Stage = p.stages[stage].Name
	}
	spec.Placement = v1alpha1.PlacementReference{Kind: v1alpha1.PlacementKind(""), Name: p.version.name}
	return step{fmt.Sprintf("order %s for stage %q", action, spec.Stage), func(ctx context.Context) error {
		order := p.version.order()
		p.withRecord(func(s *stageRecord) {
			spec.Revision = revisionOf(s)
			s.noteOrder(spec)
			order.Name += fmt.Sprintf("-%d-%d", s.revisions[spec.Revision], s.orders[s.revisions[spec.Revision]])
		})
		order.Spec = spec
		if err := p.model.apply(ctx, order); err != nil {
			return err
		}
		return poll(ctx, func() (string, error) {
			err := retryRequest(ctx, func() error { return p.hub.Client.Get(ctx, client.ObjectKeyFromObject(order), order) })
			if err != nil || order.Status.State == "" {
				return order.Name + " has no answer", err
			}
			p.history.add(seen, fmt.Sprintf("%s order %s", action, order.Status.State), "%s, for %s: %s", order.Name, spec.Revision, order.Status.Message)
			return "", nil
		})
	}}
}

func (p *pipeline) moveShard() step {
	return step{"move to another shard", func(ctx context.Context) error {
		p.version.shard = shards[(slices.Index(shards, p.version.shard)+1)%len(shards)]
		return p.model.apply(ctx, p.manifest())
	}}
}

func (p *pipeline) awaitShard() step {
	return p.awaitPlacement(p.version, "in its shard", func(live v1alpha1.Placement) bool {
		return isObserved(live) && live.GetStatus().Shard == p.version.shard
	})
}

// dropStatus leaves the placement without a status, as a restore from a backup does.
func (p *pipeline) dropStatus() step {
	return step{"drop the status", func(ctx context.Context) error {
		return retryRequest(ctx, func() error {
			return p.hub.Client.Status().Patch(ctx, p.manifest(), client.RawPatch(types.MergePatchType, []byte(`{"status": null}`)))
		})
	}}
}

// expediteWhileFrozen sends a release past every gate but a freeze.
func (p *pipeline) expediteWhileFrozen(cluster string) []step {
	return slices.Concat(
		[]step{p.setFrozen(cluster, true)},
		p.expectNoWriteTo(cluster),
		[]step{p.count(frozenStays), p.setFrozen(cluster, false)},
	)
}

// expectNoWriteTo expedites a release, and fails if a cluster's Work changes meanwhile. A freeze counts from
// when the hub has seen it. The hub's one watch shows clusters in the order of their changes, so that is
// no later than when it has rendered a label which another cluster was given afterwards.
func (p *pipeline) expectNoWriteTo(cluster string) []step {
	var tier string
	var before *workv1.ManifestWork
	relabel := step{"relabel " + standIns[dev], func(ctx context.Context) error {
		tier = p.name + "-" + strconv.Itoa(int(p.newest))
		return p.patchCluster(ctx, standIns[dev], map[string]any{"metadata": metav1.ObjectMeta{Labels: map[string]string{tierLabel: tier}}})
	}}
	record := step{"wait until that label is rendered", func(ctx context.Context) error {
		return poll(ctx, func() (string, error) {
			work, err := p.readWork(ctx, standIns[dev])
			if rendered := deploymentIn(work).Spec.Template.Annotations[tierLabel]; err != nil || rendered != tier {
				return "its Work has " + rendered, err
			}
			before, err = p.readWork(ctx, cluster)
			return "", err
		})
	}}
	// Revisions only rise, so no other content can fall between the two reads. The same may be written again for a lost piece.
	compare := step{"expect no write to " + cluster, func(ctx context.Context) error {
		now, err := p.readWork(ctx, cluster)
		isSame := now.UID == before.UID && setOf(now) == setOf(before) && now.Labels[v1alpha1.LabelRevision] == before.Labels[v1alpha1.LabelRevision]
		if err == nil && !isSame {
			return fmt.Errorf("its Work was written: it went from generation %d and revision %s to %d and %s",
				before.Generation, before.Labels[v1alpha1.LabelRevision], now.Generation, now.Labels[v1alpha1.LabelRevision])
		}
		return err
	}}
	expedite := p.order(v1alpha1.ActionExpedite, allStages, func(s *stageRecord) string { return p.newestIn(s, dev) })
	return []step{relabel, p.ship(noStage), p.awaitNewest(dev), record, expedite, wait(exposure), compare}
}

// readWork returns the placement's Work on a cluster with all its manifests. It is empty if there is none.
func (p *pipeline) readWork(ctx context.Context, cluster string) (*workv1.ManifestWork, error) {
	var works workv1.ManifestWorkList
	err := retryRequest(ctx, func() error {
		return p.hub.Client.List(ctx, &works, client.InNamespace(cluster), client.MatchingLabels{v1alpha1.LabelPlacement: p.version.name})
	})
	if len(works.Items) == 0 {
		return &workv1.ManifestWork{}, err
	}
	return p.checker.expand(ctx, &works.Items[0])
}

func (p *pipeline) setFrozen(cluster string, isFrozen bool) step {
	what, taints := "unfreeze ", []clusterv1.Taint{{Key: standInTaint, Effect: clusterv1.TaintEffectNoSelect}}
	if isFrozen {
		what = "freeze "
		taints = append(taints, clusterv1.Taint{Key: v1alpha1.TaintFrozen, Effect: clusterv1.TaintEffectNoSelectIfNew})
	}
	return step{what + cluster, func(ctx context.Context) error {
		return p.patchCluster(ctx, cluster, map[string]any{"spec": map[string]any{"taints": taints}})
	}}
}

func (p *pipeline) patchCluster(ctx context.Context, cluster string, patch map[string]any) error {
	data, err := json.Marshal(patch)
	if err != nil {
		return err
	}
	return retryRequest(ctx, func() error {
		return p.hub.Client.Patch(ctx, build.Cluster(cluster).Obj(), client.RawPatch(types.MergePatchType, data))
	})
}

// awaitEnd waits until every cluster has the newest content, and the placement is Ready.
func (p *pipeline) awaitEnd() step {
	clusters := len(p.clusters) + len(standIns)
	return p.awaitPlacement(p.version, "Ready, with its newest content everywhere", func(live v1alpha1.Placement) (isEverywhere bool) {
		p.withRecord(func(s *stageRecord) {
			isEverywhere = len(s.clusters) == clusters && s.countContents() == 1 && s.clusters[standIns[prod]].current == p.newest
		})
		return isEverywhere && isReadyOn(live, clusters)
	})
}

func (p *pipeline) remove() []step {
	return []step{p.tearDown(p.version), {"delete its orders", func(ctx context.Context) error {
		return retryRequest(ctx, func() error {
			return p.hub.Client.DeleteAllOf(ctx, &v1alpha1.PlacementOrder{},
				client.InNamespace(p.version.order().Namespace), client.MatchingFields{"spec.placement.name": p.version.name})
		})
	}}}
}
