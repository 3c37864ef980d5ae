package schedule

import (
	"testing"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

func TestOnlyAClusterPlacementThatNamesItToleratesTheHubsTaint(t *testing.T) {
	t.Parallel()
	clusters := fleet(cluster("hub").taint(v1alpha1.TaintHub, noSelect, 0))
	for toleration, isTolerated := range map[string]bool{
		"":                                      false,
		"{operator: Exists}":                    false,
		"{operator: Exists, effect: NoSelect}":  false,
		"{key: nave.dev/hub}":                   true,
		"{key: nave.dev/hub, operator: Exists}": true,
	} {
		for _, isTenant := range []bool{false, true} {
			result := decide(t, Input{Spec: selection(t, all+", tolerations: ["+toleration+"]"), Clusters: clusters, IsTenant: isTenant, Now: now})
			if isChosen := len(result.Chosen) > 0; isChosen != (isTolerated && !isTenant) {
				t.Errorf("toleration %q, tenant %t: chosen is %t", toleration, isTenant, isChosen)
			}
		}
	}
}
