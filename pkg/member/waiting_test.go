package member_test

import (
	"fmt"
	"testing"

	workv1 "open-cluster-management.io/api/work/v1"
)

func TestWaitingWorksHoldNoWorker(t *testing.T) {
	s := newScene(t)
	// That is more than the agent has workers.
	const waiting = 12
	for i := range waiting {
		s.deliver(fmt.Sprint("w", i), gate(fmt.Sprint("first", i)), nave(configMap(fmt.Sprint("second", i), ""), "wave=1"))
	}
	for i := range waiting {
		s.says(fmt.Sprint("w", i), workv1.WorkApplied, "False", "wave 1 waits")
	}
	s.place("other", nave(configMap("other", "")))
}
