package main

import (
	"context"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/util/wait"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/fleet"
)

const deliveryTimeout = 3 * time.Minute

// follow prints each member's state as the hub sees it change, until the placement is Ready
// on all of them.
func follow(ctx context.Context, f *fleet.Fleet, name string) error {
	start := time.Now()
	shown := map[string]string{}
	var placement v1alpha1.ClusterPlacement
	err := wait.PollUntilContextTimeout(ctx, 100*time.Millisecond, deliveryTimeout, true, func(ctx context.Context) (bool, error) {
		// The placement is read first, so the Works shown are at least as new as its summary.
		if err := f.Hub.Client.Get(ctx, client.ObjectKey{Name: name}, &placement); err != nil {
			return false, err
		}
		var works workv1.ManifestWorkList
		if err := f.Hub.Client.List(ctx, &works, client.MatchingLabels{v1alpha1.LabelPlacement: name}); err != nil {
			return false, err
		}
		for _, work := range works.Items {
			if now := state(&work); shown[work.Namespace] != now {
				shown[work.Namespace] = now
				fmt.Printf("%5.1fs  %-7s %s\n", time.Since(start).Seconds(), work.Namespace, now)
			}
		}
		ready := meta.IsStatusConditionTrue(placement.Status.Conditions, v1alpha1.ConditionReady)
		return ready && int(placement.Status.Clusters.Healthy) == len(f.Members), nil
	})
	if err != nil {
		return fmt.Errorf("placement %s did not become Ready on every member: %w; its status is %+v", name, err, placement.Status)
	}
	return nil
}

func state(work *workv1.ManifestWork) string {
	for _, trouble := range []string{workv1.WorkDegraded, workv1.WorkProgressing} {
		if meta.IsStatusConditionTrue(work.Status.Conditions, trouble) {
			return trouble + ": " + meta.FindStatusCondition(work.Status.Conditions, trouble).Message
		}
	}
	if meta.IsStatusConditionTrue(work.Status.Conditions, workv1.WorkApplied) {
		return "Healthy"
	}
	return fmt.Sprintf("Sent %d objects", len(work.Spec.Workload.Manifests))
}
