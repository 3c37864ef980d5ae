package notification

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
)

func TestCommitStatuses(t *testing.T) {
	commits := map[string][]revision.Commit{"1-a": {{SHA: "A"}}, "2-b": {{SHA: "B"}}, "3-c": {{SHA: "A"}}, "4-d": {{SHA: "D"}}}
	event := func(kind v1alpha1.EventType, name, stage string) Event {
		return Event{Type: kind, Placement: "shop", Revision: Revision{Name: name}, Stage: stage}
	}
	rollback := func(undone string) Event {
		back := event(v1alpha1.EventRolledBack, "3-c", "dev")
		back.Undone.Name = undone
		back.Checks = []v1alpha1.CheckStatus{{Name: "errors", Cluster: "berlin", Value: "0.2", Max: "0.01", Message: "private"}}
		return back
	}
	stalledOnCluster := event(v1alpha1.EventStalled, "2-b", "")
	stalledOnCluster.Reason = "RenderFailed"
	stalledOnCluster.Clusters = []string{"berlin"}
	started := event(v1alpha1.EventStarted, "2-b", "dev")

	for name, c := range map[string]struct {
		events []Event
		// want is what the last event sets.
		want []string
	}{
		"a start":                    {[]Event{started}, []string{"B nave/shop pending: Revision 2-b is rolling out"}},
		"an older revision's commit": {[]Event{started, event(v1alpha1.EventStagePassed, "1-a", "prod")}, []string{"A nave/shop:prod success: Revision 1-a has passed"}},
		"a halt without stages":      {[]Event{event(v1alpha1.EventHalted, "2-b", "")}, []string{"B nave/shop failure: Revision 2-b has halted"}},
		"a rollback": {[]Event{rollback("2-b")}, []string{
			"B nave/shop:dev failure: Revision 2-b was rolled back: check errors failed, value 0.2 (max 0.01)",
			"B nave/shop failure: Revision 2-b was rolled back: check errors failed, value 0.2 (max 0.01)",
		}},
		"a rollback to the same commit": {[]Event{rollback("1-a")}, nil},
		"a repository that is down":     {[]Event{started, event(v1alpha1.EventStalled, "2-b", "")}, nil},
		"a stall on the way":            {[]Event{started, stalledOnCluster}, []string{"B nave/shop failure: Revision 2-b has stalled with RenderFailed"}},
		"a stall after the end":         {[]Event{started, event(v1alpha1.EventFinished, "2-b", ""), stalledOnCluster}, nil},
		"a confirmation of removals":    {[]Event{event(v1alpha1.EventAwaitingConfirmation, "2-b", "")}, nil},
		"a newer revision finishes": {
			[]Event{started, event(v1alpha1.EventAwaitingApproval, "2-b", "prod"), event(v1alpha1.EventStarted, "4-d", "dev"), event(v1alpha1.EventFinished, "4-d", "")},
			[]string{
				"D nave/shop success: Revision 4-d has finished",
				"B nave/shop skipped: Skipped: revision 4-d has finished", "B nave/shop:prod skipped: Skipped: revision 4-d has finished",
			}},
		"an older revision finishes": {[]Event{started, event(v1alpha1.EventFinished, "1-a", "")}, []string{"A nave/shop success: Revision 1-a has finished"}},
	} {
		t.Run(name, func(t *testing.T) {
			var statuses, pending []CommitStatus
			for i := range c.events {
				statuses, pending = CommitStatuses(&c.events[i], commits, pending)
			}
			var got []string
			for _, s := range statuses {
				got = append(got, fmt.Sprintf("%s %s %s: %s", s.SHA, s.Context, s.State, s.Description))
			}
			NewWithT(t).Expect(got).To(Equal(c.want))
		})
	}
}

func TestLongContextsStayApart(t *testing.T) {
	event := &Event{Namespace: "web", Placement: strings.Repeat("a", 253)}
	NewWithT(t).Expect(contextOf(event, "dev")).To(And(HaveLen(maxContext), Not(Equal(contextOf(event, "prod")))))
}
