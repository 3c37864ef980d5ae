package status

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/cli/internal/checkreport"
	"github.com/nave-fleet/nave/pkg/cli/internal/freshness"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

const (
	// redrawInterval is the least time between two updates.
	redrawInterval = 250 * time.Millisecond
	// refreshInterval is how often ages are redrawn while nothing changes. That takes no request.
	refreshInterval = 5 * time.Second
)

// runWatch shows the scope until it is interrupted. An interruption is not an error.
func (s *statusOptions) runWatch(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	live, err := s.hub.Watch(ctx, s.scope)
	if err != nil {
		return err
	}
	if err := s.checkExists(live.Fleet()); err != nil {
		return err
	}
	show := s.linePrinter()
	if screen := terminal.NewScreen(s.Out); s.format != "" {
		show = s.documentPrinter()
	} else if screen != nil {
		show = func(r *report) error {
			screen.Draw(s.textOutput(r))
			return nil
		}
	}
	for ctx.Err() == nil && err == nil {
		err = s.showUntilRefresh(ctx, live, show)
	}
	return err
}

func (s *statusOptions) showUntilRefresh(ctx context.Context, live *view.Live, show func(*report) error) error {
	refreshCtx, cancel := context.WithTimeout(ctx, refreshInterval)
	defer cancel()
	for fleet := range live.Changes(refreshCtx, redrawInterval) {
		var r *report
		began := time.Now()
		err := freshness.Request(ctx, func(ctx context.Context) (err error) {
			r, err = s.buildReport(ctx, fleet)
			return err
		})
		if ctx.Err() != nil {
			break
		}
		if err != nil {
			r.Stale = err.Error()
			r.StaleSince = cmp.Or(s.failingSince, began.UTC().Truncate(time.Second))
		}
		s.failingSince = r.StaleSince
		if err := show(r); err != nil {
			return err
		}
	}
	return nil
}

// documentPrinter returns a function that prints each report that differs from the last, as JSON or YAML.
func (s *statusOptions) documentPrinter() func(*report) error {
	var last []byte
	return func(r *report) error {
		var text bytes.Buffer
		if s.format == "yaml" {
			text.WriteString("---\n")
		}
		err := s.format.Print(&text, r, nil)
		if err == nil && !bytes.Equal(text.Bytes(), last) {
			last = text.Bytes()
			_, err = s.Out.Write(last)
		}
		return err
	}
}

// linePrinter returns a function that prints the first report whole, and of later ones what is new.
func (s *statusOptions) linePrinter() func(*report) error {
	var (
		out      = s.Printer()
		known    sets.Set[string]
		previous *report
	)
	return func(r *report) error {
		lines := s.stateLines(r)
		changed := slices.DeleteFunc(slices.Clone(lines), known.Has)
		if previous == nil {
			s.textOutput(r)(out)
			out.Printf("\n")
			changed = nil
		} else {
			changed = append(changed, s.removalLines(previous, r)...)
		}
		shown := textPrinter{limit: s.limit}.limitOf(len(changed))
		if more := len(changed) - shown; more > 0 {
			changed = append(changed[:shown], "and "+words.Count(more, "more change"))
		}
		for _, line := range changed {
			out.Printf("%s %s\n", time.Now().Format(time.TimeOnly), line)
		}
		known = sets.New(lines...)
		previous = r
		return nil
	}
}

// stateLines renders a report as self-contained lines, most urgent first. They omit ages, so that they change only with the state.
func (s *statusOptions) stateLines(r *report) []string {
	lines := []string{"connected to the hub again"}
	if r.Stale != "" {
		lines[0] = "out of date " + freshness.Describe(r.StaleSince, r.Stale)
	}
	for _, agent := range r.AgentsDown {
		lines = append(lines, "the "+agent.Name()+" is down")
	}
	for _, c := range r.overdueClusters() {
		lines = append(lines, "cluster "+c.Name+" was last heard at "+c.LastHeard.Local().Format(time.TimeOnly)+", and its heartbeat is overdue")
	}
	for _, x := range r.Problems {
		subject, rest := x.heading()
		for _, fault := range x.Faults {
			lines = append(lines, fmt.Sprintf("%s %s%s: %s", subject, x.State, rest, fault))
		}
	}
	for i := range r.Placements {
		p := &r.Placements[i]
		if s.scope.Cluster == "" {
			lines = append(lines, fmt.Sprintf("%s is %s%s: %s", p.Owner(), styleStateAssumed(p.State, p.Assumed != ""), atRevision(p, p.Revision), describeProgress(p)))
		}
		if s.scope.Name != "" {
			for _, stage := range p.Stages {
				lines = append(lines, fmt.Sprintf("stage %s is %s%s", stage.Name, stage.State, atRevision(p, view.RunningRevision(&stage))))
			}
			for _, check := range view.ChecksIn(p.Object.GetStatus(), "") {
				lines = append(lines, checkreport.Line(p.Object.GetStatus(), check))
			}
		}
		for _, d := range p.Deliveries {
			lines = append(lines, fmt.Sprintf("%s is %s on %s%s", p.Owner(), styleStateAssumed(d.State, d.Assumed != ""), d.Cluster, atRevision(p, d.Revision)))
		}
	}
	if note := r.Note(); note != "" {
		lines = append(lines, note)
	}
	for _, o := range r.Objects {
		lines = append(lines, fmt.Sprintf("%s is %s", o, styleStateAssumed(o.State, o.Reason == view.ReasonAssumed)))
	}
	if s.scope.Name == "" {
		for _, c := range r.Clusters {
			lines = append(lines, fmt.Sprintf("cluster %s is %s", c.Name, c.State))
		}
	}
	return lines
}

func atRevision(p *view.Placement, revision string) string {
	if revision == "" {
		return ""
	}
	return " at revision " + view.RevisionNamed(p.Object.GetStatus(), revision).String()
}

// removalLines returns a line for each thing that is in before and not in after.
func (s *statusOptions) removalLines(before, after *report) (lines []string) {
	for _, was := range before.AgentsDown {
		stillDown := slices.ContainsFunc(after.AgentsDown, func(a view.AgentDown) bool { return a.Shard == was.Shard })
		if !stillDown && after.Stale == "" && slices.Contains(after.Shards(), was.Shard) {
			lines = append(lines, "the "+was.Name()+" is running again")
		}
	}
	for _, was := range before.overdueClusters() {
		if now := after.Cluster(was.Name); now != nil && now.LastHeard.IsZero() {
			lines = append(lines, "cluster "+was.Name+" was heard again")
		}
	}
	for _, was := range before.Placements {
		now := after.Placement(was.Owner())
		if now == nil && s.scope.Cluster == "" {
			lines = append(lines, fmt.Sprintf("%s is gone", was.Owner()))
			continue
		}
		for _, d := range was.Deliveries {
			if now == nil || now.DeliveryTo(d.Cluster) == nil {
				lines = append(lines, deliveryGoneLine(&was, d, after))
			}
		}
	}
	for _, was := range before.Clusters {
		if s.scope.Name == "" && after.Cluster(was.Name) == nil {
			lines = append(lines, "cluster "+was.Name+" is gone")
		}
	}
	return lines
}

func deliveryGoneLine(p *view.Placement, d view.Delivery, r *report) string {
	if r.IsHidden(view.ResourceWorks) {
		return fmt.Sprintf("%s reports no problem on %s", p.Owner(), d.Cluster)
	}
	return fmt.Sprintf("%s was removed from %s", p.Owner(), d.Cluster)
}
