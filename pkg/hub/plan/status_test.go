package plan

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

func factsWith(reports ...works.Report) *Facts {
	in := &Facts{Schedule: &schedule.Result{Satisfied: true}, Works: map[string]works.Parts{}, Fleet: &Fleet{ByName: map[string]*schedule.Cluster{}}}
	for i, report := range reports {
		name := fmt.Sprintf("c%04d", i)
		in.Fleet.ByName[name] = &schedule.Cluster{Name: name, Accepted: true}
		in.Schedule.Chosen = append(in.Schedule.Chosen, in.Fleet.ByName[name])
		in.Works[name] = works.Parts{{Count: 1, Set: "s", Report: report}}
	}
	return in
}

func TestSilentClusterIsNotHealthyAndDoesNotBlockReady(t *testing.T) {
	healthy := works.Report{Applied: true, Healthy: true}
	in := factsWith(healthy, healthy)
	for silent, wantReady := range []bool{true, false} {
		in.Schedule.Chosen[silent].Taints = []schedule.Taint{{Key: clusterv1.ManagedClusterTaintUnreachable}}
		conditions := in.Status(in.ClusterStates()).Conditions
		if meta.IsStatusConditionTrue(conditions, v1alpha1.ConditionReady) != wantReady || meta.IsStatusConditionTrue(conditions, v1alpha1.ConditionHealthy) {
			t.Errorf("with %d silent: %+v", silent+1, conditions)
		}
	}
}

func TestStatusIsSmallAndStable(t *testing.T) {
	reports := make([]works.Report, 2000)
	for i := range reports {
		reports[i] = works.Report{Applied: true, Healthy: true, Drifted: true, Reason: "Drifted", Message: strings.Repeat("é", 5000)}
	}
	reports[1999] = works.Report{Degraded: true, Reason: "Degraded"}
	in := factsWith(reports...)
	in.Schedule.Chosen, in.Warnings, in.Now = in.Schedule.Chosen[100:], make([]string, 50), time.Unix(100, 0)
	first := in.Status(in.ClusterStates())
	if len(first.Problems) != maxProblems || first.Problems[0].Cluster != "c1999" || first.Warnings[9] != "and 41 more" {
		t.Errorf("got %d problems, the first on %s, and warnings %q", len(first.Problems), first.Problems[0].Cluster, first.Warnings)
	}
	in.Conditions, in.Now = first.Conditions, time.Unix(200, 0)
	if diff := cmp.Diff(first, in.Status(in.ClusterStates())); diff != "" {
		t.Errorf("the same state gave another status:\n%s", diff)
	}
}
