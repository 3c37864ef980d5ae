package diff

import (
	"context"
	"fmt"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/contents"
	"github.com/nave-fleet/nave/pkg/cli/internal/reporting"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// comparison is how two revisions differ. Its JSON is what -o prints.
type comparison struct {
	reporting.Subject
	From string `json:"from"`
	To   string `json:"to"`
	// FromVersion and ToVersion are what people call them. FromStage and ToStage are set where a stage was named.
	FromVersion string `json:"fromVersion,omitempty"`
	ToVersion   string `json:"toVersion,omitempty"`
	FromStage   string `json:"fromStage,omitempty"`
	ToStage     string `json:"toStage,omitempty"`
	// Cluster, if set, is the cluster that both revisions are rendered for.
	Cluster  string            `json:"cluster,omitempty"`
	Settings []changes.Field   `json:"settings,omitempty"`
	Fetched  []changes.Fetched `json:"fetched,omitempty"`
	Charts   []changes.Chart   `json:"charts,omitempty"`
	Objects  []*changes.Object `json:"objects"`
	// Options have, without a Cluster, the objects that only some clusters get.
	Options []changes.Option `json:"options,omitempty"`
	// Without a Cluster, Groups have the objects of the charts, and Unknown the clusters for which those cannot be rendered.
	Groups  []chartGroup      `json:"groups,omitempty"`
	Unknown []reporting.Cause `json:"unknown,omitempty"`
	Notes   []string          `json:"notes,omitempty"`

	// sides names the two revisions, as in "from revision 6-w8c2d to stage prod at 7-k3f9x".
	sides string
}

// PrintRevisions prints what "diff --from --to" does.
func PrintRevisions(ctx context.Context, s *session.Session, owner works.Owner, from, to string, out *terminal.Printer) error {
	result, err := (&diffOptions{Session: s, from: from, to: to}).readComparison(ctx, owner)
	if err != nil {
		return err
	}
	result.print(changes.NewPrinter(out, false))
	return nil
}

func (d *diffOptions) runRevisions(ctx context.Context, owner works.Owner) error {
	result, err := d.readComparison(ctx, owner)
	if err != nil {
		return err
	}
	return d.format.Print(d.Out, result, func(out *terminal.Printer) { result.print(changes.NewPrinter(out, d.full)) })
}

func (d *diffOptions) readComparison(ctx context.Context, owner works.Owner) (*comparison, error) {
	reader, err := contents.Open(ctx, d.Session, owner)
	if err != nil {
		return nil, err
	}
	from, err := reader.Load(ctx, d.from)
	if err != nil {
		return nil, err
	}
	wanted, err := d.revisionToCompareTo(ctx, owner)
	if err != nil {
		return nil, err
	}
	to, err := reader.Load(ctx, wanted)
	if err != nil {
		return nil, err
	}
	return d.compare(ctx, reader, from, to)
}

// revisionToCompareTo returns --to, or else the revision that the cluster ends on, or else "".
func (d *diffOptions) revisionToCompareTo(ctx context.Context, owner works.Owner) (string, error) {
	if d.to != "" || d.cluster == "" {
		return d.to, nil
	}
	_, p, err := view.ReadPlacement(ctx, d.Session, owner, d.cluster)
	if err != nil || p.DeliveryTo(d.cluster) == nil {
		return "", err
	}
	return p.DeliveryTo(d.cluster).Desired, nil
}

func (d *diffOptions) compare(ctx context.Context, reader *contents.Reader, from, to *contents.Revision) (_ *comparison, err error) {
	result := &comparison{
		Subject: reporting.Subject(works.OwnerOf(reader.Placement)), Cluster: d.cluster,
		From: from.Name, FromVersion: from.Version, FromStage: from.Stage, To: to.Name, ToVersion: to.Version, ToStage: to.Stage,
		sides: fmt.Sprintf("from %s to %s", from, to),
	}
	status := reader.Placement.GetStatus()
	for _, side := range []*contents.Revision{from, to} {
		if stage := view.StageNamed(status, side.Stage); stage != nil && stage.Target != "" && stage.Target != side.Name {
			result.Notes = append(result.Notes, fmt.Sprintf("Stage %s is taking revision %s, which has not passed it yet.", stage.Name, view.RevisionNamed(status, stage.Target)))
		}
	}
	if result.Settings, err = changes.DiffFields(settingsOf(from.Content), settingsOf(to.Content)); err != nil {
		return nil, err
	}
	before, err := reader.Objects(ctx, from, d.cluster)
	if err != nil {
		return nil, err
	}
	after, err := reader.Objects(ctx, to, d.cluster)
	if err != nil {
		return nil, err
	}
	comparer := &changes.Comparer{IncludeManifests: d.full}
	differences, err := comparer.Compare(before, after, changes.Member{})
	result.Objects = append([]*changes.Object{}, differences...)
	result.Charts = changes.CompareCharts(from.Content.Charts, to.Content.Charts)
	result.Fetched = compareFetched(reader.Placement.GetStatus(), from, to)
	if err == nil && d.cluster == "" {
		result.Options, err = comparer.CompareChoices(from.Content.Choices, to.Content.Choices)
	}
	if err == nil && d.cluster == "" && len(result.Charts) > 0 {
		err = result.addChartObjects(ctx, reader, comparer, from, to)
	}
	result.Notes = append(result.Notes, reader.Caveats()...)
	return result, err
}

func settingsOf(content *render.Content) render.Content {
	settings := *content
	settings.Objects = nil
	settings.Choices = nil
	settings.Charts = nil
	settings.Trees = nil
	settings.SecretVersions = nil
	settings.Overrides = changes.WithoutSecretPatches(content.Overrides)
	return settings
}

func (c *comparison) print(p *changes.Printer) {
	p.Printf("%s, %s", terminal.Strong(c.Title()), c.sides)
	if c.Cluster != "" {
		p.Printf(", as rendered for %s", c.Cluster)
	}
	p.Printf("\n")
	if len(c.Settings) > 0 {
		p.Heading("Settings")
		p.PrintFields("  ", c.Settings)
	}
	p.PrintFetched(c.Fetched)
	p.PrintCharts(c.Charts)
	if len(c.Objects) > 0 {
		p.Heading("Objects")
		p.PrintObjects(c.Objects)
	}
	p.PrintOptions(c.Options)
	c.printGroups(p)
	p.PrintCauses("Unknown", c.Unknown, terminal.Notable)
	if len(c.Settings)+len(c.Charts)+len(c.Objects)+len(c.Options) == 0 {
		p.Printf("\n%s\n", terminal.Good("No differences."))
	}
	if len(c.Notes) > 0 {
		p.Printf("\n")
	}
	p.PrintRemarks("Note:", c.Notes)
	if p.Truncated {
		p.Printf("\n%s\n", terminal.Faint("Shortened: --full shows everything."))
	}
}

// compareFetched leaves out a source that stays restored in a revision made after a rollback. That records the
// commit that was last fetched, and has the objects of an earlier one.
func compareFetched(status *v1alpha1.PlacementStatus, from, to *contents.Revision) []changes.Fetched {
	var restored []string
	for _, name := range []string{from.Name, to.Name} {
		if entry := view.HistoryEntry(status, name); entry.From == "" {
			restored = append(restored, entry.Restored...)
		}
	}
	after := slices.DeleteFunc(slices.Clone(to.Content.Trees), func(tree source.Tree) bool { return slices.Contains(restored, tree.SourceName()) })
	return changes.CompareTrees(from.Content.Trees, after)
}
