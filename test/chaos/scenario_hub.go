package main

import (
	"cmp"
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

// A version is one state of a scenario's placement. Its objects are inline, so that each edit
// raises the generation, and the hub sees the edits of two placements in the order they were made.
type version struct {
	namespace, name, shard string
	objects                []*unstructured.Unstructured
	deletionPolicy         v1alpha1.DeletionPolicy
	dependsOn              string
	// needsApproval puts every cluster in a stage that does, and has them updated one by one.
	needsApproval bool
	// avoids is the label of the clusters that it is not to be on.
	avoids string
}

// placement returns a ClusterPlacement for all clusters, in any shard.
func (s *scenario) placement(role string, objects ...*unstructured.Unstructured) version {
	return version{name: s.name + "-" + role, shard: pick(s.random, shards), objects: objects, deletionPolicy: v1alpha1.DeletionDelete, avoids: s.name}
}

func (v version) with(objects ...*unstructured.Unstructured) version {
	v.objects = objects
	return v
}

func (v version) withApproval() version {
	v.needsApproval = true
	return v
}

func (v version) manifest() v1alpha1.Placement {
	manifest := v1alpha1.NewPlacement(v.namespace, v.name)
	manifest.GetObjectKind().SetGroupVersionKind(v1alpha1.GroupVersion.WithKind(v1alpha1.PlacementKind(v.namespace)))
	manifest.SetLabels(map[string]string{v1alpha1.LabelShard: v.shard})
	spec := manifest.GetSpec()
	spec.DeletionPolicy = v.deletionPolicy
	spec.Clusters.LabelSelector = &metav1.LabelSelector{
		MatchExpressions: []metav1.LabelSelectorRequirement{{Key: v.avoids, Operator: metav1.LabelSelectorOpDoesNotExist}},
	}
	spec.Rollout = v1alpha1.Rollout{MaxUnavailable: new(intstr.FromString("100%")), MaxRemovals: "100%", OnFailure: v1alpha1.FailureContinue}
	if v.needsApproval {
		spec.Rollout.MaxUnavailable = new(intstr.FromInt32(1))
		spec.Rollout.Stages = []v1alpha1.Stage{{Name: "prod", Clusters: v1alpha1.ClusterSelector{LabelSelector: &metav1.LabelSelector{}}, Approval: true}}
	}
	if v.dependsOn != "" {
		spec.DependsOn = []v1alpha1.PlacementReference{{Name: v.dependsOn}}
	}
	for _, o := range v.objects {
		spec.Manifests = append(spec.Manifests, v1alpha1.Manifest{RawExtension: runtime.RawExtension{Object: o}})
	}
	return manifest
}

// read returns the placement, which is empty if it does not exist.
func (s *scenario) read(ctx context.Context, v version) (v1alpha1.Placement, error) {
	return readPlacement(ctx, s.hub, v.namespace, v.name)
}

func (s *scenario) apply(v version) step {
	return step{fmt.Sprintf("apply %s in shard %q with %v", v.name, v.shard, namesOf(v.objects)), func(ctx context.Context) error {
		return s.model.apply(ctx, v.manifest())
	}}
}

// applyUnhealthy applies an edit that may not be called Ready before allowReady.
func (s *scenario) applyUnhealthy(v version) step {
	apply := s.apply(v)
	return step{apply.what + ", which may not be Ready", func(ctx context.Context) error {
		live, err := s.read(ctx, v)
		if err != nil {
			return err
		}
		s.checker.forbidReady(v.name, live.GetGeneration()+1)
		return apply.run(ctx)
	}}
}

func (s *scenario) allowReady(v version) step {
	return step{"allow " + v.name + " to be Ready", func(context.Context) error {
		s.checker.allowReady(v.name)
		return nil
	}}
}

func (s *scenario) delete(v version) step {
	return step{"delete " + v.name, func(ctx context.Context) error { return s.model.delete(ctx, v.manifest()) }}
}

// setDeletionPolicy patches a deleted placement. Applying it would make it again, should a lost
// reply have the request repeated.
func (s *scenario) setDeletionPolicy(v version, policy v1alpha1.DeletionPolicy) step {
	patch := client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"spec": {"deletionPolicy": %q}}`, policy))
	return step{fmt.Sprintf("set %s to %s", v.name, policy), func(ctx context.Context) error {
		return retryRequest(ctx, func() error { return ignoreAbsent(s.hub.Client.Patch(ctx, v.manifest(), patch)) })
	}}
}

// setAvoided takes all the scenario's placements off a cluster in one write, or lets them back.
func (s *scenario) setAvoided(cluster string, isAvoided bool) step {
	value := "null"
	if isAvoided {
		value = `"true"`
	}
	patch := client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"metadata": {"labels": {%q: %s}}}`, s.name, value))
	return step{fmt.Sprintf("label %s with %s=%s", cluster, s.name, value), func(ctx context.Context) error {
		return retryRequest(ctx, func() error {
			return s.hub.Client.Patch(ctx, build.Cluster(cluster).Obj(), patch)
		})
	}}
}

func (s *scenario) awaitPlacement(v version, state string, isReached func(v1alpha1.Placement) bool) step {
	return step{fmt.Sprintf("wait until %s is %s", v.name, state), func(ctx context.Context) error {
		return poll(ctx, func() (string, error) {
			live, err := s.read(ctx, v)
			if err != nil || isReached(live) {
				return "", err
			}
			return fmt.Sprintf("at generation %d its status is %+v", live.GetGeneration(), *live.GetStatus()), nil
		})
	}}
}

func isGone(live v1alpha1.Placement) bool { return live.GetUID() == "" }

func isObserved(live v1alpha1.Placement) bool {
	return !isGone(live) && live.GetStatus().ObservedGeneration == live.GetGeneration()
}

func (s *scenario) isReady(live v1alpha1.Placement) bool { return isReadyOn(live, len(s.clusters)) }

func isReadyOn(live v1alpha1.Placement, clusters int) bool {
	status := live.GetStatus()
	return isObserved(live) && int(status.Clusters.Healthy) == clusters && meta.IsStatusConditionTrue(status.Conditions, v1alpha1.ConditionReady)
}

func (s *scenario) awaitReady(v version) step { return s.awaitPlacement(v, "Ready", s.isReady) }

func (s *scenario) awaitDeletion(v version) step { return s.awaitPlacement(v, "gone", isGone) }

func (s *scenario) awaitApprovalGate(v version) step {
	return s.awaitPlacement(v, "awaiting approval", func(live v1alpha1.Placement) bool {
		return isObserved(live) && awaitedOrder(live.GetStatus()).Action == v1alpha1.ActionApprove
	})
}

// awaitProtection also ends if the placement has gone, so that the next step can say what was lost.
func (s *scenario) awaitProtection(v version) step {
	return s.awaitPlacement(v, "blocked by Protect", func(live v1alpha1.Placement) bool {
		ready := meta.FindStatusCondition(live.GetStatus().Conditions, v1alpha1.ConditionReady)
		return isGone(live) || ready != nil && ready.Reason == v1alpha1.ReasonDeletionProtected
	})
}

// order returns the one order that a scenario gives a placement.
func (v version) order() *v1alpha1.PlacementOrder {
	return &v1alpha1.PlacementOrder{
		TypeMeta:   metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: "PlacementOrder"},
		ObjectMeta: metav1.ObjectMeta{Namespace: cmp.Or(v.namespace, fleet.Namespace), Name: v.name},
	}
}

func (s *scenario) giveOrder(v version, what string, specOf func(*v1alpha1.PlacementStatus) v1alpha1.OrderSpec) step {
	return step{what + " " + v.name, func(ctx context.Context) error {
		live, err := s.read(ctx, v)
		if err != nil {
			return err
		}
		order := v.order()
		order.Spec = specOf(live.GetStatus())
		order.Spec.Placement = v1alpha1.PlacementReference{Kind: v1alpha1.PlacementKind(v.namespace), Name: v.name}
		return s.model.apply(ctx, order)
	}}
}

func (s *scenario) approve(v version) step {
	return s.giveOrder(v, "approve", func(status *v1alpha1.PlacementStatus) v1alpha1.OrderSpec {
		return v1alpha1.OrderSpec{Action: v1alpha1.ActionApprove, Revision: status.Revision, Stage: "prod"}
	})
}

func (s *scenario) rollBack(v version) step {
	return s.giveOrder(v, "roll back", func(status *v1alpha1.PlacementStatus) v1alpha1.OrderSpec {
		return v1alpha1.OrderSpec{Action: v1alpha1.ActionRollback, Revision: status.Rollout.Stable}
	})
}

// tearDown deletes placements, waits until they have gone, and deletes their orders.
func (s *scenario) tearDown(versions ...version) step {
	return step{"tear down", func(ctx context.Context) error {
		for _, v := range versions {
			if err := s.delete(v).run(ctx); err != nil {
				return err
			}
		}
		for _, v := range versions {
			if err := s.awaitDeletion(v).run(ctx); err != nil {
				return fmt.Errorf("%s: %w", v.name, err)
			}
			if err := s.model.delete(ctx, v.order()); err != nil {
				return err
			}
		}
		return nil
	}}
}
