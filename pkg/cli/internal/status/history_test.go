package status

import (
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
)

func TestHistoryReadsWellWithAndWithoutVersions(t *testing.T) {
	g := NewWithT(t)
	text := func(revisions ...revision) string {
		var out strings.Builder
		h := &history{revisions}
		h.print(terminal.New(&out), "")
		return out.String()
	}
	old := revision{RevisionStatus: v1alpha1.RevisionStatus{Revision: "1-w8c2d", Cause: "2 objects"}, Stable: true, Clusters: new(3)}
	g.Expect(text(old)).To(Equal(`REVISION   STATE    CLUSTERS   AGE   CAUSE
1-w8c2d    stable   3                2 objects
`))

	named := revision{RevisionStatus: v1alpha1.RevisionStatus{Revision: "2-k3f9x", Cause: "changed", Version: "web:\n1.2", Message: "Fix\x1b[2J"}, Current: true}
	named.Orders = []v1alpha1.OrderRecord{
		{Action: v1alpha1.ActionConfirm, Confirmed: "would remove shop", By: "ops\r", Reason: "CHG-12", Time: metav1.NewTime(time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC))},
	}
	named.addStages([]v1alpha1.StageStatus{{Name: "dev", Clusters: 1, Revision: "2-k3f9x"}, {Name: "prod", Clusters: 3, Candidate: "2-k3f9x"}, {Name: "rest", Revision: "2-k3f9x"}})
	g.Expect(text(named, old)).To(Equal(`REVISION   VERSION     STATE     STAGES             CLUSTERS   AGE   CAUSE
2-k3f9x    web:\n1.2   current   dev, prod (next)   ?                changed
  Message: Fix\x1b[2J
  2026-01-02T03:04:05Z  confirmed by ops\r (would remove shop): CHG-12
1-w8c2d                stable                       3                2 objects
`))
}
