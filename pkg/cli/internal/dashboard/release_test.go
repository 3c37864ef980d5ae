package dashboard

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/order"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// answerOf returns what a route serves, and its size.
func answerOf[T any](t *testing.T, site *server, address string) (answer T, size int) {
	response := httptest.NewRecorder()
	site.routes().ServeHTTP(response, httptest.NewRequestWithContext(t.Context(), http.MethodGet, address, nil))
	NewWithT(t).Expect(json.Unmarshal(response.Body.Bytes(), &answer)).To(Succeed())
	return answer, response.Body.Len()
}

func TestAReleaseStaysSmall(t *testing.T) {
	t.Parallel()
	g, site := NewWithT(t), (&Simulation{fleet: GenerateRelease(3, 1)}).site()
	site.hooks = func(works.Owner) (summary view.HookSummary) {
		outcomes := make([]view.HookOutcome, 20)
		for i := range outcomes {
			outcomes[i].Clusters = strings.Fields(strings.Repeat("cluster ", 100))
		}
		for i := range 2000 {
			summary.Hooks = append(summary.Hooks, view.Hook{Object: fmt.Sprint("Job ", i), Outcomes: outcomes})
		}
		return summary
	}
	got, size := answerOf[release](t, site, "/release?placement=checkout")
	g.Expect(size).To(BeNumerically("<", 64<<10))
	g.Expect(len(got.Hooks) + got.MoreHooks).To(Equal(2000))
	g.Expect(got.Hooks[0]).To(And(HaveField("OtherClusters", 1000), HaveField("Outcomes", HaveEach(HaveField("Count", 100)))))
	got, _ = answerOf[release](t, site, "/release?placement=absent")
	g.Expect(got).To(BeZero())
}

func TestWhichOrdersAStageIsOffered(t *testing.T) {
	t.Parallel()
	offered := func(edit func(*view.Placement)) map[string][]order.Request {
		p := &GenerateRelease(60, 1).Placements[0]
		edit(p)
		byStage := map[string][]order.Request{}
		for _, s := range (advisor{}).stageOrders(p) {
			byStage[s.Stage] = append(byStage[s.Stage], *s.Order)
		}
		return byStage
	}
	g := NewWithT(t)
	g.Expect(offered(func(*view.Placement) {})).To(Equal(map[string][]order.Request{
		"early": {{Action: "rollback", Stage: "early"}}, "prod": {{Action: "approve", Stage: "prod", Revision: "7-k3f9x"}},
	}), "canary has gone back already, and its failed check is only a record")
	g.Expect(offered(func(p *view.Placement) { p.Object.GetStatus().History[2].Approved = []string{"prod"} })).NotTo(HaveKey("prod"))
	g.Expect(offered(func(p *view.Placement) { p.Stages[1].Checks[0].State = v1alpha1.CheckTimedOut })["early"]).To(ContainElement(order.Request{Action: "retry"}))
	g.Expect(offered(func(p *view.Placement) {
		p.Waits = []v1alpha1.Wait{{Reason: v1alpha1.ReasonHalted, Stage: "early"}}
	})).NotTo(HaveKey("early"), "the halt offers the rollback")
}

func TestWhichSourceHasAProblem(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		reason, message string
		want            *sourceProblem
	}{
		{"FetchFailed", "source app-2: refused; also, Halted: too many", &sourceProblem{"app-2", "FetchFailed", "refused"}},
		{"SourceInvalid", "source app, file a.yaml: no kind", &sourceProblem{"app", "SourceInvalid", "file a.yaml: no kind"}},
		{"SourceMissing", "ConfigMap a/b does not exist", &sourceProblem{"", "SourceMissing", "ConfigMap a/b does not exist"}},
		{"Degraded", "healthy on 0 of 1 cluster; paris: source app: said by a member", nil},
	} {
		p := &view.Placement{Reason: test.reason, Message: test.message, Sources: []view.Source{{Name: "app"}, {Name: "app-2"}}}
		NewWithT(t).Expect(sourceProblemOf(p)).To(Equal(test.want), test.message)
	}
}

func TestADifferenceIsBoundedAndOnlyText(t *testing.T) {
	t.Parallel()
	g, site := NewWithT(t), (&Simulation{fleet: Generate(3, 1)}).site()
	for _, text := range []string{"short", strings.Repeat("long", 1000), "\x1b[31mred\x1b[0m\nnext"} {
		site.compare = func(_ context.Context, _ works.Owner, _, _ string, out *terminal.Printer) error {
			for range 5000 {
				out.Printf("%s", text)
				out.Printf("%s\n", terminal.Good(text))
			}
			return nil
		}
		got, size := answerOf[difference](t, site, "/difference?placement=checkout&from=stage/prod&to=$(id)")
		g.Expect(size).To(BeNumerically("<", 2*maxDifferenceBytes))
		g.Expect(len(got.Lines) + got.MoreLines).To(Equal(5000))
		g.Expect(got.Lines).To(HaveEach(Equal([]terminal.Span{{Text: terminal.Escape(text)}, {Text: terminal.Escape(text), Style: "good"}})))
		g.Expect(got.Command.Command).To(Equal("kubectl nave diff checkout --from=stage/prod --to=NAME --full"))
	}
	for address, want := range map[string]string{
		"/difference?placement=team/checkout&from=1&to=2": `the page has no placement "team/checkout"`,
		"/difference?placement=checkout&from=1":           "a comparison needs two revisions or stages",
	} {
		got, _ := answerOf[difference](t, site, address)
		g.Expect(got).To(And(HaveField("Error", want), HaveField("Lines", BeEmpty())))
	}
}
