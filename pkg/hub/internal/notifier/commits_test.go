package notifier

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/hub/internal/notification"
	"github.com/nave-fleet/nave/pkg/hub/revision"
)

func TestCommitsAreReadOnceForARevision(t *testing.T) {
	g, known := NewWithT(t), knownCommits{}
	var history revision.History
	var loads int
	load := func() (revision.History, error) {
		loads++
		return history, nil
	}
	for _, name := range []string{"1-a", "2-b"} {
		commits := []revision.Commit{{SHA: name}}
		history = append(history, revision.Revision{Name: name, Commits: commits})
		events := []notification.Event{{}, {Revision: notification.Revision{Name: name}}}
		for range 3 {
			g.Expect(known.of("shop", events, load)).To(And(HaveLen(len(history)), HaveKeyWithValue(name, commits)))
		}
	}
	g.Expect(loads).To(Equal(2))
}
