package main

import (
	"cmp"
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/test/fleet"
)

// The conditions that a Database's operator may report.
const (
	healthyConditions  = `[{"type": "Ready", "status": "True"}]`
	notReadyConditions = `[{"type": "Ready", "status": "False", "reason": "BackupFailed"}]`
	degradedConditions = `[{"type": "Available", "status": "False"}, {"type": "Degraded", "status": "True"}]`
)

// fetch returns the live object that a manifest names, which is empty if there is none.
func fetch(ctx context.Context, member *fleet.Cluster, o *unstructured.Unstructured) (live *unstructured.Unstructured, err error) {
	err = retryRequest(ctx, func() error {
		live = &unstructured.Unstructured{}
		live.SetGroupVersionKind(o.GroupVersionKind())
		return ignoreAbsent(member.Client.Get(ctx, client.ObjectKeyFromObject(o), live))
	})
	return live, err
}

func valueOf(o *unstructured.Unstructured) string {
	inData, _, _ := unstructured.NestedString(o.Object, "data", valueKey)
	inSpec, _, _ := unstructured.NestedString(o.Object, "spec", valueKey)
	return cmp.Or(inData, inSpec)
}

func stateOf(live *unstructured.Unstructured) objectState {
	return objectState{uid: live.GetUID(), value: valueOf(live), terminating: live.GetDeletionTimestamp() != nil}
}

// readState reads an object, and its owners to tell whether the garbage collector would take it.
func readState(ctx context.Context, member *fleet.Cluster, o *unstructured.Unstructured) (objectState, error) {
	live, err := fetch(ctx, member, o)
	if err != nil || len(live.GetOwnerReferences()) == 0 {
		return stateOf(live), err
	}
	for _, reference := range live.GetOwnerReferences() {
		// The client ignores the namespace of a cluster-scoped kind.
		owner, err := fetch(ctx, member, newObject(reference.APIVersion, reference.Kind, o.GetNamespace(), reference.Name))
		if err != nil || owner.GetUID() == reference.UID {
			return stateOf(live), err
		}
	}
	// It may have been released just before its owner went.
	again, err := fetch(ctx, member, o)
	if err == nil && again.GetResourceVersion() != live.GetResourceVersion() {
		return readState(ctx, member, o)
	}
	found := stateOf(live)
	found.ownerless = true
	return found, err
}

// A memberAction is done to one object on one member.
type memberAction func(ctx context.Context, member *fleet.Cluster, o *unstructured.Unstructured) error

func forEach(what string, members []*fleet.Cluster, objects []*unstructured.Unstructured, act memberAction) step {
	return step{fmt.Sprintf("%s: %v", what, namesOf(objects)), func(ctx context.Context) error {
		for _, member := range members {
			for _, o := range objects {
				if err := act(ctx, member, o); err != nil {
					return fmt.Errorf("%s %s: %w", o.GetKind(), objectKey{member.Name, o.GetName()}, err)
				}
			}
		}
		return nil
	}}
}

// awaitObject polls an object, and returns it once it is in some state.
func awaitObject(ctx context.Context, member *fleet.Cluster, o *unstructured.Unstructured, isReached func(objectState) bool) (live *unstructured.Unstructured, err error) {
	err = poll(ctx, func() (_ string, err error) {
		if live, err = fetch(ctx, member, o); err != nil || isReached(stateOf(live)) {
			return "", err
		}
		return fmt.Sprintf("it is %+v", stateOf(live)), nil
	})
	return live, err
}

func awaitValue(ctx context.Context, member *fleet.Cluster, o *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	return awaitObject(ctx, member, o, func(now objectState) bool { return now.uid != "" && now.value == valueOf(o) })
}

func isLeaving(now objectState) bool { return now.uid == "" || now.terminating }

// awaitArrival waits until every member has the objects with these values.
func (s *scenario) awaitArrival(objects ...*unstructured.Unstructured) step {
	return forEach("wait for the arrival of", s.clusters, objects, func(ctx context.Context, member *fleet.Cluster, o *unstructured.Unstructured) error {
		_, err := awaitValue(ctx, member, o)
		return err
	})
}

func awaitTermination(members []*fleet.Cluster, objects ...*unstructured.Unstructured) step {
	return forEach("wait for a request to delete", members, objects, func(ctx context.Context, member *fleet.Cluster, o *unstructured.Unstructured) error {
		_, err := awaitObject(ctx, member, o, isLeaving)
		return err
	})
}

func awaitRemoval(members []*fleet.Cluster, objects ...*unstructured.Unstructured) step {
	return forEach("wait for the removal of", members, objects, awaitAbsence)
}

func awaitAbsence(ctx context.Context, member *fleet.Cluster, o *unstructured.Unstructured) error {
	if o.GetKind() == kindNamespace {
		if err := finalizeNamespace(ctx, member, o); err != nil {
			return err
		}
	}
	_, err := awaitObject(ctx, member, o, func(now objectState) bool { return now.uid == "" })
	return err
}

// finalizeNamespace stands in for the controller that lets a deleted Namespace go.
func finalizeNamespace(ctx context.Context, member *fleet.Cluster, o *unstructured.Unstructured) error {
	if _, err := awaitObject(ctx, member, o, isLeaving); err != nil {
		return err
	}
	return retryRequest(ctx, func() error {
		live := &corev1.Namespace{}
		if err := member.Client.Get(ctx, client.ObjectKeyFromObject(o), live); err != nil {
			return ignoreAbsent(err)
		}
		live.Spec.Finalizers = nil
		return ignoreAbsent(member.Client.SubResource("finalize").Update(ctx, live))
	})
}

// recordState records the objects, for expectSurvival to compare with.
func (s *scenario) recordState(objects ...*unstructured.Unstructured) step {
	return forEach("note the UIDs of", s.clusters, objects, func(ctx context.Context, member *fleet.Cluster, o *unstructured.Unstructured) (err error) {
		s.recorded[objectKey{member.Name, o.GetName()}], err = readState(ctx, member, o)
		return err
	})
}

// expectSurvival checks that every member still has the very objects that were recorded.
func (s *scenario) expectSurvival(p invariant, objects ...*unstructured.Unstructured) step {
	check := forEach("check that "+string(p), s.clusters, objects, func(ctx context.Context, member *fleet.Cluster, o *unstructured.Unstructured) error {
		now, err := readState(ctx, member, o)
		if err != nil {
			return err
		}
		return checkSurvival(s.recorded[objectKey{member.Name, o.GetName()}], now)
	})
	return step{check.what, func(ctx context.Context) error {
		if err := check.run(ctx); err != nil {
			return err
		}
		return s.count(p).run(ctx)
	}}
}

// expectEditOrder checks that no member has the dependent's edit without the dependency's. With
// untilDone it goes on until every member has both.
func (s *scenario) expectEditOrder(dependent, dependency *unstructured.Unstructured, untilDone bool) step {
	return step{"check that " + string(editsInOrder), func(ctx context.Context) error {
		return poll(ctx, func() (awaited string, _ error) {
			for _, member := range s.clusters {
				later, err := fetch(ctx, member, dependent)
				if err != nil {
					return "", err
				}
				earlier, err := fetch(ctx, member, dependency)
				if err != nil {
					return "", err
				}
				if err := checkEditOrder(stateOf(later), stateOf(earlier), valueOf(dependent)); err != nil {
					return "", fmt.Errorf("on %s: %w", member.Name, err)
				}
				if untilDone && valueOf(later) != valueOf(dependent) {
					awaited = member.Name + " lacks the dependent's edit"
				}
			}
			return awaited, nil
		})
	}}
}

// report stands in for a Database's operator, once the Database has the manifest's value.
func report(members []*fleet.Cluster, conditions string, databases ...*unstructured.Unstructured) step {
	return forEach("report "+conditions, members, databases, func(ctx context.Context, member *fleet.Cluster, o *unstructured.Unstructured) error {
		live, err := awaitValue(ctx, member, o)
		if err != nil {
			return err
		}
		patch := fmt.Appendf(nil, `{"status": {"observedGeneration": %d, "conditions": %s}}`, live.GetGeneration(), conditions)
		return retryRequest(ctx, func() error {
			return member.Client.Status().Patch(ctx, live, client.RawPatch(types.MergePatchType, patch))
		})
	})
}

// setFinalizers stands in for an operator that has to clean up before its resource may go.
func setFinalizers(members []*fleet.Cluster, finalizers string, objects ...*unstructured.Unstructured) step {
	patch := client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"metadata": {"finalizers": %s}}`, finalizers))
	return forEach("set the finalizers "+finalizers, members, objects, func(ctx context.Context, member *fleet.Cluster, o *unstructured.Unstructured) error {
		return retryRequest(ctx, func() error { return ignoreAbsent(member.Client.Patch(ctx, o.DeepCopy(), patch)) })
	})
}

// createForeign makes objects on every member, as somebody other than Nave. The owner may be nil.
func (s *scenario) createForeign(owner *unstructured.Unstructured, objects ...*unstructured.Unstructured) step {
	return forEach("plant", s.clusters, objects, func(ctx context.Context, member *fleet.Cluster, o *unstructured.Unstructured) error {
		o = o.DeepCopy()
		if owner != nil {
			live, err := awaitValue(ctx, member, owner)
			if err != nil {
				return err
			}
			o.SetOwnerReferences([]metav1.OwnerReference{{APIVersion: live.GetAPIVersion(), Kind: live.GetKind(), Name: live.GetName(), UID: live.GetUID()}})
		}
		return retryRequest(ctx, func() error { return client.IgnoreAlreadyExists(member.Client.Create(ctx, o.DeepCopy())) })
	})
}

// deleteLeftovers deletes the objects that Nave correctly kept.
func (s *scenario) deleteLeftovers(objects ...*unstructured.Unstructured) step {
	return forEach("erase", s.clusters, objects, func(ctx context.Context, member *fleet.Cluster, o *unstructured.Unstructured) error {
		if err := retryRequest(ctx, func() error { return ignoreAbsent(member.Client.Delete(ctx, o.DeepCopy())) }); err != nil {
			return err
		}
		return awaitAbsence(ctx, member, o)
	})
}
