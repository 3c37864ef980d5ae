package placement

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"

	. "github.com/onsi/gomega"
	"golang.org/x/sync/semaphore"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/pkg/hub/internal/workwriter"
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

func TestLargeDeliveriesAreRenderedOnlyAsOthersEnd(t *testing.T) {
	for size, atOnce := range map[int]int32{0: 4, maxOwnBytes / 2: 2, 2 * maxOwnBytes: 1} {
		synctest.Test(t, func(t *testing.T) {
			g := NewWithT(t)
			runner := &stepRunner{slots: semaphore.NewWeighted(16), setBacklog: func(bool) {}}
			var rendered atomic.Int32
			answer, outcomes := make(chan struct{}), make(chan []stepOutcome)
			prepare := func(rollout.Step) write {
				rendered.Add(1)
				return func(context.Context) ([]workwriter.Operation, error) {
					<-answer
					return nil, nil
				}
			}
			go func() {
				outcomes <- runner.run(t.Context(), make([]rollout.Step, 4), func(rollout.Step) int { return size }, prepare)
			}()
			synctest.Wait()
			before := rendered.Load()
			close(answer)
			g.Expect(<-outcomes).To(HaveLen(4))
			g.Expect(before).To(Equal(atOnce))
		})
	}
}
