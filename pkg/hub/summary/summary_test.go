package summary

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/api/meta"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

func fleet(reports ...works.Report) Input {
	in := Input{Schedule: &schedule.Result{Satisfied: true}, Works: map[string]works.Parts{}, Reachable: func(string) bool { return true }}
	for i, report := range reports {
		name := fmt.Sprintf("c%04d", i)
		in.Schedule.Chosen = append(in.Schedule.Chosen, &schedule.Cluster{Name: name})
		in.Works[name] = works.Parts{{Count: 1, Set: "s", Report: report}}
	}
	return in
}

func TestSilentClusterIsNotHealthyAndDoesNotHoldReady(t *testing.T) {
	healthy := works.Report{Applied: true, Healthy: true}
	in := fleet(healthy, healthy)
	for silent, wantReady := range []bool{true, false} {
		in.Schedule.Chosen[silent].Taints = []schedule.Taint{{Key: clusterv1.ManagedClusterTaintUnreachable}}
		conditions := Status(in).Conditions
		if meta.IsStatusConditionTrue(conditions, v1alpha1.ConditionReady) != wantReady || meta.IsStatusConditionTrue(conditions, v1alpha1.ConditionHealthy) {
			t.Errorf("with %d silent: %+v", silent+1, conditions)
		}
	}
}

func TestStatusIsSmallAndHoldsStill(t *testing.T) {
	reports := make([]works.Report, 2000)
	for i := range reports {
		reports[i] = works.Report{Applied: true, Healthy: true, Drifted: true, Reason: "Drifted", Message: strings.Repeat("é", 5000)}
	}
	reports[1999] = works.Report{Degraded: true, Reason: "Degraded"}
	in := fleet(reports...)
	in.Schedule.Chosen, in.Warnings, in.Now = in.Schedule.Chosen[100:], make([]string, 50), time.Unix(100, 0)
	first := Status(in)
	if len(first.Problems) != maxProblems || first.Problems[0].Cluster != "c1999" || first.Warnings[9] != "and 41 more" {
		t.Errorf("got %d problems, the first on %s, and warnings %q", len(first.Problems), first.Problems[0].Cluster, first.Warnings)
	}
	in.Previous, in.Now = first.Conditions, time.Unix(200, 0)
	if diff := cmp.Diff(first, Status(in)); diff != "" {
		t.Errorf("the same state gave another status:\n%s", diff)
	}
}
