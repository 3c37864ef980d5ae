package advice

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

func TestEachStateOfACheckHasItsCommands(t *testing.T) {
	const (
		status = `{revision: 2-b, history: [{revision: 2-b}, {revision: 1-a}],
stages: [{name: canary, clusters: 1, revision: 1-a, target: 2-b, checks: [{name: errors, type: Prometheus, revision: 2-b, %s}]}],
rollout: {stable: 1-a, waits: [%s], settings: {stages: [{name: canary, checks: [{name: errors, prometheus: {integration: metrics}}]}]}}}`
		checking = "{reason: Checking, stage: canary, revision: 2-b}"
		halted   = "{reason: Halted, stage: canary, revision: 2-b}"

		follow   = "kubectl nave status shop --watch"
		expedite = "kubectl nave expedite shop --revision 2-b --stage canary --reason REASON"
		try      = "kubectl nave integration test metrics"
		goBack   = "kubectl nave rollback shop"
	)
	for name, test := range map[string]struct {
		check, wait, reason string
		want                []string
	}{
		"running":             {check: "state: Running, value: '0'", wait: checking, want: []string{follow, expedite}},
		"running in a slot":   {check: "state: Running, value: '0'"},
		"no data":             {check: "state: Running, message: 'paris: the query has no data'", wait: checking, want: []string{follow, expedite}},
		"no answer":           {check: "state: Running, message: 'paris: connection refused'", wait: checking, want: []string{try, follow, expedite}},
		"no answer in a slot": {check: "state: Running, message: 'paris: connection refused'", want: []string{try, follow, expedite}},
		"no Integration": {
			check: "state: Pending, message: Integration metrics does not exist", wait: checking, want: []string{"kubectl get integrations", follow, expedite},
		},
		"failed": {
			check: "state: Failed, cluster: paris, value: '1', message: value 1 is above max 0", wait: halted, reason: v1alpha1.ReasonCheckFailed,
			want: []string{goBack, "kubectl nave retry shop --cluster paris"},
		},
		"timed out": {
			check: "state: TimedOut, cluster: paris, message: 'undecided after 1m: connection refused'", wait: halted, reason: v1alpha1.ReasonCheckTimedOut,
			want: []string{try, "kubectl nave retry shop", goBack, expedite},
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			p := placementWith(g, fmt.Sprintf(status, test.check, test.wait))
			if test.reason != "" {
				p.Deliveries = []view.Delivery{{Cluster: "paris", State: view.Degraded, Reason: test.reason}}
			}
			var steps []Step
			for _, wait := range Waits(p) {
				steps = append(steps, ForWait(p, wait)...)
			}
			g.Expect(linesOf(steps)).To(Equal(test.want))
		})
	}
}
