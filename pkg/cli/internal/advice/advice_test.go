package advice

import (
	"testing"

	. "github.com/onsi/gomega"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

func placementWith(g *WithT, status string, deliveries ...view.Delivery) *view.Placement {
	object := v1alpha1.NewPlacement("", "shop")
	g.Expect(yaml.UnmarshalStrict([]byte(status), object.GetStatus())).To(Succeed())
	p := view.Summarize(object, nil)
	p.Deliveries = deliveries
	return &p
}

func linesOf(steps []Step) (lines []string) {
	for _, s := range steps {
		lines = append(lines, suggest.Target{}.Line(s.Command))
	}
	return lines
}

func TestEachWaitHasItsCommand(t *testing.T) {
	const (
		history = "revision: 3-c, history: [{revision: 3-c}, {revision: 2-b}, {revision: 1-a}], "
		dev     = "{name: dev, clusters: 1, revision: 3-c}, "
	)
	job := view.Delivery{Cluster: "paris", State: view.Degraded, Reason: v1alpha1.ReasonDegraded, Message: "Job shop/seed: it failed"}
	for name, test := range map[string]struct {
		status     string
		deliveries []view.Delivery
		want       []string
	}{
		"approval of a revision that is not the newest": {
			status: history + "rollout: {waits: [{reason: AwaitingApproval, stage: prod, revision: 2-b}]}",
			want:   []string{"kubectl nave promote shop --to prod --revision 2-b"},
		},
		"approval in the status of an earlier release": {
			status: history + "stages: [{name: prod, state: AwaitingApproval}], conditions: [{type: Ready, reason: AwaitingApproval}]",
			want:   []string{"kubectl nave promote shop --to prod --revision 3-c"},
		},
		"window": {
			status: history + "rollout: {waits: [{reason: AwaitingWindow, stage: prod, revision: 2-b}]}",
			want:   []string{"kubectl nave expedite shop --revision 2-b --stage prod --reason REASON"},
		},
		"a stage whose name is a flag": {
			status: history + "rollout: {waits: [{reason: Soaking, stage: --server=other, revision: 3-c}]}",
			want:   []string{"kubectl nave expedite shop --revision 3-c --stage NAME --reason REASON"},
		},
		"halt of the only revision on its way": {
			status: history + "stages: [" + dev + "{name: prod, clusters: 1, revision: 2-b, target: 3-c}], rollout: {stable: 2-b, waits: [{reason: Halted, stage: prod}]}",
			want:   []string{"kubectl nave rollback shop"},
		},
		"halt behind a newer revision": {
			status: history + "stages: [" + dev + "{name: prod, clusters: 1, revision: 1-a, target: 2-b}], rollout: {stable: 1-a, waits: [{reason: Halted, stage: prod}]}",
			want:   []string{"kubectl nave rollback shop --stage prod"},
		},
		"halt in front of a revision that waits for approval": {
			status: history + "stages: [{name: dev, clusters: 1, revision: 2-b, target: 3-c}, {name: prod, clusters: 1, revision: 1-a, candidate: 2-b}], " +
				"rollout: {stable: 1-a, waits: [{reason: Halted, stage: dev}]}",
			want: []string{"kubectl nave rollback shop --stage dev"},
		},
		"halt on a Job with nothing to go back to": {
			status:     "revision: 1-a, history: [{revision: 1-a}], rollout: {waits: [{reason: Halted}]}",
			deliveries: []view.Delivery{job},
			want:       []string{"kubectl nave history shop", "kubectl nave retry shop --cluster paris"},
		},
		"a stage that was rolled back": {
			status: `revision: 3-c, history: [{revision: 3-c, from: 1-a, stages: [prod]}, {revision: 2-b}, {revision: 1-a}],
stages: [{name: dev, clusters: 1, revision: 2-b, desired: 2-b}, {name: empty}, {name: prod, clusters: 1, revision: 3-c}]`,
			want: []string{"kubectl nave promote shop --to prod --revision 2-b"},
		},
		"the same stage once the one before has gone back too": {
			status: `revision: 4-d, history: [{revision: 4-d, from: 1-a}, {revision: 3-c, from: 1-a, stages: [prod]}, {revision: 2-b}, {revision: 1-a}],
stages: [{name: dev, clusters: 1, revision: 4-d}, {name: prod, clusters: 1, revision: 3-c, desired: 3-c}]`,
		},
		"the same stage while the one before is going back": {
			status: `revision: 4-d, history: [{revision: 4-d, from: 1-a, cause: rolled back to 1-a, stages: [dev]}, {revision: 3-c, from: 1-a, stages: [prod]},
{revision: 2-b}, {revision: 1-a}], stages: [{name: dev, clusters: 1, revision: 2-b, target: 4-d}, {name: prod, clusters: 1, revision: 3-c, desired: 3-c}]`,
		},
		"a stage that is ahead by a hotfix": {
			status: `revision: 3-c, history: [{revision: 3-c, from: 2-b, stages: [prod]}, {revision: 2-b}, {revision: 1-a}],
stages: [{name: dev, clusters: 1, revision: 1-a, target: 2-b, desired: 2-b}, {name: prod, clusters: 1, revision: 3-c}]`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			p := placementWith(g, "{"+test.status+"}", test.deliveries...)
			var steps []Step
			for _, wait := range Waits(p) {
				steps = append(steps, ForWait(p, wait)...)
			}
			g.Expect(linesOf(steps)).To(Equal(test.want))
		})
	}
}

func TestARollbackIsAdvisedOnlyForWhatTheRevisionBroke(t *testing.T) {
	const (
		history  = "revision: 2-b, history: [{revision: 2-b}, {revision: 1-a}], "
		crashing = "Deployment shop/web: available: 0/1; container app exits with 1"
	)
	before := works.Parts{{Stamp: works.Stamp{PriorFailure: works.FailureOf(works.Report{Message: crashing})}, Report: works.Report{Reason: "Progressing", Message: crashing}}}
	for name, test := range map[string]struct {
		rollout  string
		delivery view.Delivery
		want     bool
	}{
		"failed":                        {"stable: 1-a, failed: [paris]", view.Delivery{State: view.Degraded, Revision: "2-b"}, true},
		"failed before":                 {"stable: 1-a", view.Delivery{State: view.Degraded, Revision: "2-b"}, false},
		"pods crash":                    {"stable: 1-a", view.Delivery{State: view.Progressing, Revision: "2-b"}, true},
		"pods crashed before":           {"stable: 1-a", view.Delivery{State: view.Progressing, Revision: "2-b", Works: before}, false},
		"pods crash on the earlier one": {"stable: 1-a", view.Delivery{State: view.Progressing, Revision: "1-a"}, false},
		"pods crash after the rollout":  {"stable: 2-b", view.Delivery{State: view.Progressing, Revision: "2-b"}, false},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			test.delivery.Cluster = "paris"
			test.delivery.Message = crashing
			p := placementWith(g, "{"+history+"rollout: {"+test.rollout+"}}", test.delivery)
			isAdvised := len(RollbackFor(p, p.Causes()[0])) > 0
			g.Expect(isAdvised).To(Equal(test.want))
		})
	}
}
