package charts_test

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/charts"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

func TestNoMemberChoosesItselfForASecretsValues(t *testing.T) {
	claimed, named := &v1alpha1.ClusterSelector{CEL: "cluster.claims.tier == 'gold'"}, &v1alpha1.ClusterSelector{Names: []string{"berlin"}}
	for name, c := range map[string]struct {
		ofSource, ofValues  *v1alpha1.ClusterSelector
		isSecret, isRefused bool
	}{
		"by the source":       {claimed, nil, true, true},
		"by the values":       {nil, claimed, true, true},
		"narrowed by a name":  {claimed, named, true, false},
		"nothing is a secret": {claimed, claimed, false, false},
	} {
		_, err := charts.Compile([]source.Chart{{Clusters: c.ofSource, Values: []source.ChartValues{{Clusters: c.ofValues, IsSecret: c.isSecret}}}})
		if c.isRefused {
			NewWithT(t).Expect(err).To(MatchError(ContainSubstring("by what it reports of itself")), name)
		} else {
			NewWithT(t).Expect(err).To(Succeed(), name)
		}
	}
}
