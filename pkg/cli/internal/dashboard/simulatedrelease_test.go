package dashboard

import (
	"context"
	"fmt"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

// hooks has a hook that has failed on each degraded cluster, and has succeeded on the others.
func (s *Simulation) hooks(owner works.Owner) view.HookSummary {
	failed := view.HookOutcome{Reason: v1alpha1.ReasonHookFailed, Message: "pre-upgrade hook has failed: container migrate exited with 1"}
	var succeeded []view.HookOutcome
	byRevision := map[string]int{}
	for _, d := range s.Fleet().Placement(owner).Deliveries {
		if d.State == view.Degraded {
			failed.Revision = d.Revision
			failed.Clusters = append(failed.Clusters, d.Cluster)
			continue
		}
		if _, isKnown := byRevision[d.Revision]; !isKnown {
			byRevision[d.Revision] = len(succeeded)
			succeeded = append(succeeded, view.HookOutcome{Reason: v1alpha1.ReasonHookSucceeded, Revision: d.Revision})
		}
		outcome := &succeeded[byRevision[d.Revision]]
		outcome.Clusters = append(outcome.Clusters, d.Cluster)
	}
	if failed.Clusters != nil {
		succeeded = append([]view.HookOutcome{failed}, succeeded...)
	}
	return view.HookSummary{Hooks: []view.Hook{{Object: "Job " + owner.Name + "/migrate", Outcomes: succeeded}}}
}

// compare prints the same changes for any two sides, except that it may not read revision 1.
func (s *Simulation) compare(_ context.Context, owner works.Owner, from, to string, out *terminal.Printer) error {
	s.Comparisons.Add(1)
	if strings.HasPrefix(from, "1-") {
		return apierrors.NewForbidden(schema.GroupResource{Resource: "secrets"}, "", fmt.Errorf("user %q cannot list them", "viewer"))
	}
	p := changes.NewPrinter(out, false)
	p.Printf("%s, from %s to %s\n", terminal.Strong(owner.Kind+" "+owner.Name), from, to)
	p.Heading("Objects")
	p.PrintObjects([]*changes.Object{
		{ID: source.ID{Kind: "ConfigMap", Name: "settings"}, Action: changes.Change, Fields: []changes.Field{
			{Path: ".data.settings", From: "pool: 20\ntimeout: 5s\nretries: 3\n", To: "pool: 20\ntimeout: 500ms\nretries: 3\n"},
		}},
		{ID: source.ID{Kind: "Deployment", Name: "web"}, Action: changes.Change, Fields: []changes.Field{
			{Path: ".spec.template.spec.containers[name=web].image", From: "web:1.2", To: "web:1.3"},
		}},
		{ID: source.ID{Kind: "Secret", Name: "login"}, Action: changes.Change, Fields: []changes.Field{{Path: ".data.password", From: redact.Mask, To: redact.Mask}}},
	})
	return nil
}

// Samples returns values that were answered 30 seconds apart, the last at a time.
func Samples(last time.Time, values ...string) (samples []v1alpha1.CheckSample) {
	for i, value := range values {
		samples = append(samples, v1alpha1.CheckSample{Time: metav1.NewTime(last.Add(time.Duration(i+1-len(values)) * 30 * time.Second)), Value: value})
	}
	return samples
}

// GenerateRelease is Generate with a release of checkout under way: web:1.3 has failed a check in canary and was rolled
// back there, while early checks web:1.2 and prod waits for it.
func GenerateRelease(clusters, placements int) *view.Fleet {
	const oldest, good, bad, back = "6-w8c2d", "7-k3f9x", "8-q5m7t", "9-z2h4b"
	fleet := Generate(clusters, placements)
	p := fleet.Placement(works.OwnerNamed("", "checkout"))
	status, stages := p.Object.GetStatus(), p.Stages
	status.History = simulatedHistory(oldest, good, bad, back)
	status.Revision = back
	status.Rollout.Stable = oldest
	p.Revision = back
	p.Revisions = []view.Revision{view.RevisionNamed(status, back), view.RevisionNamed(status, good), view.RevisionNamed(status, oldest)}
	p.Reason = v1alpha1.ReasonRolledBack
	p.Waits = nil
	p.Sources = []view.Source{{
		Name: "app", Git: "https://git.example.com/shop/checkout", Path: "deploy", Wanted: "main", Version: "main",
		Digest: "4f9c2ab71d03e8c6b5a4f9c2ab71d03e8c6b5a41", Message: "Shorten the payment timeout", Fetched: now.Add(-14 * time.Minute),
	}}
	runs := map[string]string{"canary": back, "early": good, "prod": oldest}
	for i := range p.Deliveries {
		d := &p.Deliveries[i]
		*d = view.Delivery{Cluster: d.Cluster, Stage: d.Stage, Works: d.Works, State: view.Healthy, Revision: runs[d.Stage]}
	}
	canary, early, prod := stages[0].Clusters, stages[1].Clusters, stages[2].Clusters
	p.Counts.Healthy = canary + early
	p.Message = fmt.Sprintf("healthy on %d of %d clusters; %s", p.Counts.Healthy, clusters, status.History[0].Cause)
	errorRatio := func(cluster string) string { return fmt.Sprintf(`error_ratio{app="checkout", cluster=%q}`, cluster) }
	stages[0] = v1alpha1.StageStatus{Name: "canary", State: v1alpha1.StagePassed, Revision: back, Clusters: canary, Updated: canary, Healthy: canary}
	stages[0].Checks = []v1alpha1.CheckStatus{{
		Name: "errors", Type: v1alpha1.CheckPrometheus, State: v1alpha1.CheckFailed, Revision: bad, Cluster: "eu-west-0000", Query: errorRatio("eu-west-0000"),
		Value: "0.034", Max: "0.01", Message: "value 0.034 is above max 0.01", Passed: canary / 4, Failed: 1,
		Samples: Samples(now.Add(-6*time.Minute), "0.002", "0.003", "0.002", "0.004", "0.003", "0.005", "0.004", "0.007", "0.009", "0.021", "0.034"),
	}}
	stages[1] = v1alpha1.StageStatus{Name: "early", State: v1alpha1.StageChecking, Revision: oldest, Target: good, Clusters: early, Updated: early, Healthy: early}
	stages[1].Checks = []v1alpha1.CheckStatus{{
		Name: "errors", Type: v1alpha1.CheckPrometheus, State: v1alpha1.CheckRunning, Revision: good, Query: errorRatio("eu-north-0001"),
		Value: "0.0031415926535", Max: "0.01", Passed: early * 3 / 4,
		Samples: Samples(now, "0.002", "0.0035", "0.003", "0.0042", "0.0028", "0.003", "0.0024", "0.0031415926535"),
	}}
	stages[2] = v1alpha1.StageStatus{Name: "prod", State: v1alpha1.StagePending, Revision: oldest, Desired: good, Clusters: prod}
	stages[2].Checks = []v1alpha1.CheckStatus{
		{Name: "errors", Type: v1alpha1.CheckPrometheus, State: v1alpha1.CheckPending, Revision: good, Max: "0.01"},
		{Name: "smoke", Type: v1alpha1.CheckJob, State: v1alpha1.CheckPending, Revision: good},
	}
	return fleet
}

func simulatedHistory(oldest, good, bad, back string) []v1alpha1.RevisionStatus {
	ago := func(minutes int) metav1.Time { return metav1.NewTime(now.Add(-time.Duration(minutes) * time.Minute)) }
	history := []v1alpha1.RevisionStatus{
		{Revision: back, Time: ago(6), Version: "web:1.2", From: good, Cause: "rolled back to " + good + " because " + bad + " failed check errors on eu-west-0000"},
		{Revision: bad, Time: ago(14), Version: "web:1.3", Message: "Shorten the payment timeout", Cause: "changed Deployment checkout/web"},
		{Revision: good, Time: ago(55), Version: "web:1.2", Message: "Cache the basket", Cause: "changed Deployment checkout/web"},
		{Revision: oldest, Time: ago(3000), Version: "web:1.1", Message: "Accept gift cards", Cause: "changed Deployment checkout/web"},
	}
	history[3].Orders = []v1alpha1.OrderRecord{{Action: v1alpha1.ActionApprove, Stage: "prod", By: "ops@example.com", Reason: "CHG-12", Time: ago(2900)}}
	for n := 5; n > 0; n-- {
		history = append(history, v1alpha1.RevisionStatus{Revision: fmt.Sprintf("%d-b6n4c", n), Time: ago(20000 - 3000*n), Cause: "changed ConfigMap checkout/settings"})
	}
	return history
}
