package view

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

func TestAPlacementWaitsUntilItsShardHoldsIt(t *testing.T) {
	for _, test := range []struct {
		label, holder string
		want          State
	}{
		{"", "", Healthy}, {"eu", "eu", Healthy}, {"eu", "dead", Waiting}, {"", "dead", Waiting}, {"eu", v1alpha1.ShardNone, Waiting},
	} {
		placement := &v1alpha1.ClusterPlacement{
			ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{v1alpha1.LabelShard: test.label}},
			Status:     v1alpha1.PlacementStatus{Shard: test.holder, Conditions: []metav1.Condition{{Type: v1alpha1.ConditionReady, Status: metav1.ConditionTrue}}},
		}
		if got := Summarize(placement, nil); got.State != test.want || (got.Reason == v1alpha1.ReasonAwaitingShard) != (test.want == Waiting) {
			t.Errorf("labelled %q and held by %q, it is %v: %s", test.label, test.holder, got.State, got.Reason)
		}
	}
}
