package status

import (
	"encoding/json"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

func TestChecksAreShownAsText(t *testing.T) {
	g := NewWithT(t)
	object := v1alpha1.NewPlacement("", "shop")
	object.GetStatus().Stages = []v1alpha1.StageStatus{{Name: "canary", Checks: []v1alpha1.CheckStatus{{
		Name: "errors", State: v1alpha1.CheckFailed, Revision: "2-b", Cluster: "paris", Passed: 2, Failed: 1,
		Query: "max(\r\nerrors{a=\"\x1b[2J%s\"})\n", Value: "0.2", Min: "0", Max: "0.01", Message: "high\nNext: rm",
	}, {Name: "smoke", State: v1alpha1.CheckPending, Revision: "2-b"}}}}
	s := &statusOptions{Session: &session.Session{}, scope: view.Scope{Name: "shop"}}
	r, err := s.buildReport(t.Context(), &view.Fleet{Placements: []view.Placement{view.Summarize(object, nil)}})
	g.Expect(err).NotTo(HaveOccurred())

	var out strings.Builder
	s.textOutput(r)(terminal.New(&out))
	g.Expect(out.String()).To(ContainSubstring(`
Check errors of stage canary is Failed on paris for revision 2-b: 2 passed, 1 failed
  Query:     max(
             errors{a="\x1b[2J%s"})
  Value:     0.2 (min 0, max 0.01)
  Message:   high\nNext: rm
Check smoke of stage canary is Pending for revision 2-b
`))
	g.Expect(s.stateLines(r)).To(ContainElement(HavePrefix(
		"check errors of stage canary is Failed on paris for revision 2-b: 2 passed, 1 failed; value: 0.2 (min 0, max 0.01); high")))
	g.Expect(json.Marshal(r)).To(ContainSubstring(`"value":"0.2","min":"0","max":"0.01"`))
}
