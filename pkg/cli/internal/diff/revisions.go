package diff

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/forecast"
	"github.com/nave-fleet/nave/pkg/cli/internal/reporting"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// comparison is how two revisions differ. Its JSON is what -o prints.
type comparison struct {
	reporting.Subject
	From string `json:"from"`
	To   string `json:"to"`
	// Cluster, if set, is the cluster that both revisions are rendered for.
	Cluster  string            `json:"cluster,omitempty"`
	Settings []changes.Field   `json:"settings,omitempty"`
	Objects  []*changes.Object `json:"objects"`
}

func (d *diffOptions) runRevisions(ctx context.Context, owner works.Owner) error {
	placement, err := d.GetPlacement(ctx, owner)
	if err != nil {
		return err
	}
	stored, err := forecast.LoadRevisions(ctx, d.Session, owner)
	if apierrors.IsForbidden(err) {
		return failure.New("%w", err).Then(`Revisions are Secrets in %s, which the fleet's administrator can read. "%s" says what each changed.`,
			d.NaveNamespace, suggest.On(owner, "history"))
	} else if err != nil {
		return err
	}
	result := &comparison{Subject: reporting.Subject(owner), Cluster: d.cluster}
	var contents [2]*render.Content
	if result.From, contents[0], err = loadRevision(ctx, stored, owner, d.from); err != nil {
		return err
	}
	if result.To, contents[1], err = loadRevision(ctx, stored, owner, cmp.Or(d.to, stored.History().Current().Name)); err != nil {
		return err
	}
	if result.Settings, err = changes.DiffFields(settingsOf(contents[0]), settingsOf(contents[1])); err != nil {
		return err
	}
	objects := [2][]*source.Object{changes.FromSources(contents[0].Objects), changes.FromSources(contents[1].Objects)}
	if d.cluster != "" {
		if objects, err = d.renderForCluster(ctx, placement, contents); err != nil {
			return err
		}
	}
	differences, err := (&changes.Comparer{IncludeManifests: d.full}).Compare(objects[0], objects[1], changes.Member{})
	if err != nil {
		return err
	}
	result.Objects = append([]*changes.Object{}, differences...)
	return d.format.Print(d.Out, result, func(out *terminal.Printer) { result.print(changes.NewPrinter(out, d.full)) })
}

// loadRevision reads the newest revision that has a name or number.
func loadRevision(ctx context.Context, stored revision.Stored, owner works.Owner, wanted string) (string, *render.Content, error) {
	for _, r := range slices.Backward(stored.History()) {
		if r.Name == wanted || strconv.FormatInt(revision.Number(r.Name), 10) == wanted {
			if content, err := stored.Content(ctx, r.Name); content != nil || err != nil {
				return r.Name, content, err
			}
		}
	}
	return "", nil, failure.New("%s %s has no revision %q", owner.Kind, owner, wanted).
		Then(`"%s" lists those that are kept.`, suggest.On(owner, "history"))
}

func settingsOf(content *render.Content) render.Content {
	settings := *content
	settings.Objects = nil
	settings.SecretVersions = nil
	settings.Overrides = changes.WithoutSecretPatches(content.Overrides)
	return settings
}

// renderForCluster renders both contents for the cluster, with its current labels and the current fleet.
func (d *diffOptions) renderForCluster(ctx context.Context, placement v1alpha1.Placement, contents [2]*render.Content) (objects [2][]*source.Object, err error) {
	hub, err := forecast.Open(d.Session)
	if err != nil {
		return objects, err
	}
	input, err := hub.Gather(ctx, placement)
	if err != nil {
		return objects, err
	}
	if input.Fleet.ByName[d.cluster] == nil {
		return objects, session.NoCluster(d.cluster)
	}
	for i, content := range contents {
		delivery, err := plan.Render(input.Snapshot, content, d.cluster)
		if err != nil {
			return objects, failure.New("rendering for %s: %w", d.cluster, err).Then("Leave out --cluster to compare the revisions as they were given.")
		}
		objects[i] = changes.FromDelivery(delivery)
	}
	return objects, nil
}

func (c *comparison) print(p *changes.Printer) {
	p.Printf("%s, from revision %s to %s", terminal.Strong(c.Title()), c.From, c.To)
	if c.Cluster != "" {
		p.Printf(", as rendered for %s", c.Cluster)
	}
	p.Printf("\n")
	if len(c.Settings) > 0 {
		p.Heading("Settings")
		p.PrintFields("  ", c.Settings)
	}
	if len(c.Objects) > 0 {
		p.Heading("Objects")
		p.PrintObjects(c.Objects)
	}
	if len(c.Settings)+len(c.Objects) == 0 {
		p.Printf("\n%s\n", terminal.Good("No differences."))
	}
	if p.Truncated {
		p.Printf("\n%s\n", terminal.Faint("Shortened: --full shows everything."))
	}
}
