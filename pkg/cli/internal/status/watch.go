package status

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

const (
	// redrawInterval is the least time between two updates.
	redrawInterval = 250 * time.Millisecond
	// refreshInterval is how often ages are redrawn while nothing changes. That takes no request.
	refreshInterval = 5 * time.Second
)

// follow shows the scope until it is interrupted, which is how a watch ends well.
func (s *status) follow(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	live, err := s.hub.Watch(ctx, s.scope)
	if err != nil {
		return err
	}
	if err := s.missing(live.Fleet()); err != nil {
		return err
	}
	show := s.lines()
	if screen := terminal.NewScreen(s.Out); s.format != "" {
		show = s.documents()
	} else if screen != nil {
		show = func(r *report) error {
			screen.Draw(s.page(r))
			return nil
		}
	}
	for ctx.Err() == nil && err == nil {
		err = s.showAWhile(ctx, live, show)
	}
	return err
}

func (s *status) showAWhile(ctx context.Context, live *view.Live, show func(*report) error) error {
	aWhile, cancel := context.WithTimeout(ctx, refreshInterval)
	defer cancel()
	for fleet := range live.Changes(aWhile, redrawInterval) {
		r, err := s.report(ctx, fleet)
		if ctx.Err() != nil {
			break
		}
		if err != nil {
			r.Stale = err.Error()
		}
		if err := show(r); err != nil {
			return err
		}
	}
	return nil
}

// documents returns a function that prints each report that differs from the last, as JSON or YAML.
func (s *status) documents() func(*report) error {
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

// lines returns a function that prints the first report whole, and of later ones what is new.
func (s *status) lines() func(*report) error {
	var (
		out      = s.Printer()
		known    sets.Set[string]
		previous *report
	)
	return func(r *report) error {
		facts := s.facts(r)
		news := slices.DeleteFunc(slices.Clone(facts), known.Has)
		if previous == nil {
			s.page(r)(out)
			out.Printf("\n")
			news = nil
		} else {
			news = append(news, s.departures(previous, r)...)
		}
		shown := page{limit: s.limit}.shown(len(news))
		if more := len(news) - shown; more > 0 {
			news = append(news[:shown], "and "+terminal.Count(more, "more change"))
		}
		for _, line := range news {
			out.Printf("%s %s\n", time.Now().Format(time.TimeOnly), line)
		}
		known, previous = sets.New(facts...), r
		return nil
	}
}

// facts spells a report as lines that each stand alone and hold no age, most pressing first.
func (s *status) facts(r *report) []string {
	facts := []string{"in touch with the hub again"}
	if r.Stale != "" {
		facts[0] = "out of date, and retrying: " + r.Stale
	}
	for _, agent := range r.AgentsDown {
		facts = append(facts, "the "+agent.Name()+" is down")
	}
	for _, x := range r.Problems {
		subject, rest := x.heading()
		for _, fault := range x.Faults {
			facts = append(facts, fmt.Sprintf("%s %s%s: %s", subject, x.State, rest, fault))
		}
	}
	for i := range r.Placements {
		p := &r.Placements[i]
		if s.scope.Cluster == "" {
			facts = append(facts, fmt.Sprintf("%s is %s%s: %s", p.Owner(), qualified(p.State, p.Assumed != ""), at(p.Revision), progress(p)))
		}
		if s.scope.Name != "" {
			for _, stage := range p.Stages {
				facts = append(facts, fmt.Sprintf("stage %s is %s", stage.Name, stage.State))
			}
		}
		for _, d := range p.Deliveries {
			facts = append(facts, fmt.Sprintf("%s is %s on %s%s", p.Owner(), qualified(d.State, d.Assumed != ""), d.Cluster, at(d.Revision)))
		}
	}
	for _, o := range r.Objects {
		facts = append(facts, fmt.Sprintf("%s is %s", o, qualified(o.State, o.Reason == view.ReasonAssumed)))
	}
	if s.scope.Name == "" {
		for _, c := range r.Clusters {
			facts = append(facts, fmt.Sprintf("cluster %s is %s", c.Name, c.State))
		}
	}
	return facts
}

func at(revision string) string {
	if revision == "" {
		return ""
	}
	return " at revision " + revision
}

// departures names what one report has and the next lacks.
func (s *status) departures(before, after *report) (lines []string) {
	for _, was := range before.AgentsDown {
		stillDown := slices.ContainsFunc(after.AgentsDown, func(a view.AgentDown) bool { return a.Shard == was.Shard })
		if !stillDown && after.Stale == "" && slices.Contains(after.Shards(), was.Shard) {
			lines = append(lines, "the "+was.Name()+" is running again")
		}
	}
	for _, was := range before.Placements {
		now := after.Placement(was.Owner())
		if now == nil && s.scope.Cluster == "" {
			lines = append(lines, fmt.Sprintf("%s is gone", was.Owner()))
			continue
		}
		for _, d := range was.Deliveries {
			if now == nil || now.On(d.Cluster) == nil {
				lines = append(lines, departure(&was, d, after))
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

func departure(p *view.Placement, d view.Delivery, r *report) string {
	if r.Hides(view.ResourceWorks) {
		return fmt.Sprintf("%s reports no problem on %s", p.Owner(), d.Cluster)
	}
	return fmt.Sprintf("%s has left %s", p.Owner(), d.Cluster)
}
