package placement

import (
	"errors"
	"testing"

	. "github.com/onsi/gomega"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/pkg/hub/rollout"
)

func TestConflictsThatGoOnCountAsAFailure(t *testing.T) {
	g := NewWithT(t)
	step := rollout.Step{Cluster: "paris"}
	conflict := stepOutcome{Step: step, err: apierrors.NewConflict(workv1.Resource("manifestworks"), "shop-0", errors.New("denied"))}
	runner := &stepRunner{}
	for range maxConflicts {
		g.Expect(runner.recordConflict(conflict)).To(BeTrue())
	}
	g.Expect(runner.recordConflict(conflict)).To(BeFalse())
	runner.recordConflict(stepOutcome{Step: step})
	g.Expect(runner.recordConflict(conflict)).To(BeTrue(), "a success starts the count again")
}
