package explain

import (
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

// addChecks gives an entry the checks that have failed on its cluster, and those that are undecided on its revision.
// A status does not say which clusters have passed an undecided check, so it is the stage that is said to wait.
func (entry *clusterEntry) addChecks(status *v1alpha1.PlacementStatus) {
	if entry.Stage == "" {
		return
	}
	var undecided []string
	for _, check := range view.ChecksIn(status, entry.Stage) {
		switch {
		case check.IsUndecided() && check.Revision == entry.Revision:
			undecided = append(undecided, check.Name)
		case !check.HasFailed() || check.Cluster != entry.Cluster:
			continue
		}
		check.Samples = nil
		entry.Checks = append(entry.Checks, check)
	}
	if len(undecided) == 0 || entry.State != v1alpha1.ReasonHealthy {
		return
	}
	noun := "check "
	if len(undecided) > 1 {
		noun = "checks "
	}
	entry.State = v1alpha1.ReasonChecking
	entry.Message = "it is healthy, and its stage waits for " + noun + strings.Join(undecided, ", ")
}
