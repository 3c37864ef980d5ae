package explain

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

func TestAClusterHasTheChecksThatItAwaitsOrHasFailed(t *testing.T) {
	status := &v1alpha1.PlacementStatus{Stages: []v1alpha1.StageStatus{{Name: "canary", Checks: []v1alpha1.CheckStatus{
		{Name: "errors", State: v1alpha1.CheckFailed, Revision: "2-b", Cluster: "paris"},
		{Name: "latency", State: v1alpha1.CheckRunning, Revision: "2-b"},
		{Name: "smoke", State: v1alpha1.CheckPassed, Revision: "2-b"},
	}}}}
	for name, test := range map[string]struct {
		entry  clusterEntry
		state  string
		checks []string
	}{
		"healthy":       {clusterEntry{Cluster: "berlin", Stage: "canary", Revision: "2-b", State: "Healthy"}, "Checking", []string{"latency"}},
		"failed":        {clusterEntry{Cluster: "paris", Stage: "canary", Revision: "2-b", State: "CheckFailed"}, "CheckFailed", []string{"errors", "latency"}},
		"rolled back":   {clusterEntry{Cluster: "paris", Stage: "canary", Revision: "3-c", State: "Healthy"}, "Healthy", []string{"errors"}},
		"another stage": {clusterEntry{Cluster: "tokyo", Stage: "prod", Revision: "2-b", State: "Healthy"}, "Healthy", nil},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			test.entry.addChecks(status)
			var names []string
			for _, check := range test.entry.Checks {
				names = append(names, check.Name)
			}
			g.Expect(names).To(Equal(test.checks))
			g.Expect(test.entry.State).To(Equal(test.state))
		})
	}
}
