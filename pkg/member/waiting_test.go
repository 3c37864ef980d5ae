package member_test

import (
	"fmt"
	"testing"

	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/test/build"
)

func TestWaitingWorksBlockNoWorker(t *testing.T) {
	s := newScenario(t)
	// That is more than the agent has workers.
	const waiting = 12
	for i := range waiting {
		s.applyWork(fmt.Sprint("w", i), gate(fmt.Sprint("first", i)), nave(build.ConfigMap(fmt.Sprint("second", i)), "wave=1"))
	}
	for i := range waiting {
		s.waitCondition(fmt.Sprint("w", i), workv1.WorkApplied, "False", "wave 1 waits")
	}
	s.deliver("other", nave(build.ConfigMap("other")))
}
