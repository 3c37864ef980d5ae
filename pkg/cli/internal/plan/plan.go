// Package plan implements the command that shows what a change would do. It compares the hub's
// forecast with what each cluster has, and prints the result.
package plan

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/files"
	"github.com/nave-fleet/nave/pkg/cli/internal/forecast"
	"github.com/nave-fleet/nave/pkg/cli/internal/reporting"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	hubdryrun "github.com/nave-fleet/nave/pkg/hub/dryrun"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

type planOptions struct {
	*session.Session
	files   files.Flags
	format  terminal.Format
	full    bool
	only    []string
	live    bool
	timeout time.Duration
	// fetchTimeout is zero for the hub's own limit.
	fetchTimeout time.Duration
}

// Command returns "plan".
func Command(s *session.Session) *cobra.Command {
	p := &planOptions{Session: s}
	command := &cobra.Command{
		Use:   "plan [NAME] [-f FILE|DIR|- | -k DIR] [--chart CHART | --git URL | --oci URL] [--clusters NAMES | -l SELECTOR]",
		Short: "Show what a change would do to every cluster, without making it",
		Long: `Show what a change would do to every cluster, without making it.

It takes the arguments of apply, or a placement's own file. It shows the clusters gained and lost
and the objects created, changed, replaced and deleted, with the stages and what would delay the
rollout. A RolloutPolicy among the files takes the place of the hub's. No value of a Secret is shown.

Charts, Git repositories and artifacts are fetched and rendered on this machine, and shown as the
objects and hooks that they come to. -o markdown prints the plan for a comment on a pull request.

It changes nothing. With --live each member answers what a chart looks up, and tries the change as a
dry run, through ManifestWorks that are deleted again.

It exits with 2 if the change would stall or be refused, with 3 if it would wait for a confirmation,
and with 4 if a member did not answer in time. The brake, weaker gates and a stage without clusters
need a confirmation.`,
		Example: `  # What would these files change?
  kubectl nave plan shop -f shop/

  # Would every member's admission accept them?
  kubectl nave plan shop -f shop/ --live

  # What would the next version of the chart change, and which hooks would run?
  kubectl nave plan shop --version 6.9.0

  # What would this branch do to the fleet, as a comment?
  kubectl nave plan shop --ref new-prices -o markdown

  # What would a narrower choice of clusters remove?
  kubectl nave plan shop -l env=prod,region=eu

  # A placement's own file, and all that it means for one cluster.
  kubectl nave plan -f placement.yaml --only paris --full`,
		RunE: func(command *cobra.Command, args []string) error { return p.run(command.Context(), args) },
	}
	p.files.AddTo(command, s)
	p.format.AddFlag(command, formatMarkdown)
	flags := command.Flags()
	flags.BoolVar(&p.live, "live", false, "Have each member answer what a chart looks up, dry-run the change, and report what it would refuse.")
	flags.DurationVar(&p.timeout, "timeout", time.Minute, "How long --live waits for the members.")
	flags.BoolVar(&p.full, "full", false, "Shorten nothing, and show the content of new objects.")
	flags.StringSliceVar(&p.only, "only", nil, "Show the objects of these clusters alone, and with --live ask no others. The change stays the same.")
	cobra.CheckErr(command.RegisterFlagCompletionFunc("only", s.CompleteClusters))
	return command
}

func (p *planOptions) run(ctx context.Context, args []string) error {
	if p.timeout <= 0 || p.timeout > hubdryrun.MaxTimeout {
		return failure.New("--timeout is %s", p.timeout).Then("Give a time above zero and up to %s.", hubdryrun.MaxTimeout)
	}
	change, err := p.files.Load(ctx, p.Session, args)
	if err != nil {
		return err
	}
	r := newReport(change)
	if err := p.validate(ctx, change, r); err != nil {
		return err
	}
	if err := p.validatePolicies(ctx, change, r); err != nil {
		return err
	}
	if r.Stall == nil {
		if err := p.predict(ctx, change, r); err != nil {
			return err
		}
	}
	verdict := r.setResult(change.Owner)
	if p.format == formatMarkdown {
		err = r.printMarkdown(p.Out, p.full)
	} else {
		err = p.format.Print(p.Out, r, func(out *terminal.Printer) { r.printTo(changes.NewPrinter(out, p.full)) })
	}
	return cmp.Or(err, verdict)
}

// validate dry-runs the placement on the hub's API server, unless only its files would change.
func (p *planOptions) validate(ctx context.Context, change *files.Change, r *report) error {
	hub, err := p.Client()
	if err != nil {
		return err
	}
	dryRun := change.Placement.DeepCopyObject().(v1alpha1.Placement)
	if change.Current == nil {
		err = hub.Create(ctx, dryRun, client.DryRunAll)
	} else {
		before, after := *change.Current.GetSpec(), *dryRun.GetSpec()
		after.ManifestsFrom = before.ManifestsFrom
		before.Sources = files.SourcesWithoutStoredNames(change.Current)
		after.Sources = files.SourcesWithoutStoredNames(dryRun)
		if differences, err := changes.DiffFields(before, after); err != nil || len(differences) == 0 {
			return err
		}
		err = hub.Patch(ctx, dryRun, client.MergeFrom(change.Current), client.DryRunAll)
	}
	switch {
	case err == nil:
		*change.Placement.GetSpec() = *dryRun.GetSpec()
	case apierrors.IsForbidden(err) && strings.Contains(err.Error(), " cannot ") && strings.Contains(err.Error(), " in API group "):
		r.Notes = append(r.Notes, "You may not write this placement, so the hub has not validated it.")
	case apierrors.IsInvalid(err), apierrors.IsForbidden(err), apierrors.IsBadRequest(err), apierrors.IsRequestEntityTooLargeError(err), apierrors.IsNotFound(err):
		r.Stall = &reporting.Problem{Reason: reasonRejected, Message: err.Error()}
		r.rejection = err
	default:
		return fmt.Errorf("validating the placement: %w", err)
	}
	return nil
}

// predict fills in the report from the planner's result for the changed placement.
func (p *planOptions) predict(ctx context.Context, change *files.Change, r *report) error {
	hub, err := forecast.Open(p.Session)
	if err != nil {
		return err
	}
	hub.FetchTimeout = p.fetchTimeout
	sources, err := readSources(ctx, hub, change)
	if err != nil {
		return err
	}
	r.addWarnings(change, sources.StandIns)
	r.warnOfFetchFailure(change)
	r.addFetched(change, sources)
	if err := r.compareSettings(change); err != nil {
		return err
	}
	if err := p.comparePolicies(ctx, change, r); err != nil {
		return err
	}
	input, err := hub.Gather(ctx, change.Placement)
	if apierrors.IsForbidden(err) && !p.live && len(p.only) == 0 {
		r.Notes = append(r.Notes, "You may not read the fleet, so this compares the sources alone: it shows no clusters, overrides, stages or brake.")
		return p.compareSources(ctx, hub, change, sources, r)
	} else if err != nil {
		return err
	}
	for _, name := range p.only {
		if err := input.CheckCluster(name); err != nil {
			return err
		}
	}
	if p.live {
		input.Asking = &forecast.Asking{Clusters: p.only, Timeout: p.timeout}
	}
	f, err := input.Compute(ctx, sources.Sources)
	if err != nil {
		return err
	}
	if f.Stall != nil {
		r.Stall = stallOf(change, f.Stall)
		return nil
	}
	diffs, err := diffClusters(ctx, f, p.full, nil)
	if err != nil {
		return err
	}
	r.addForecast(f, diffs, change)
	r.addCharts(f, diffs, change)
	for _, diff := range diffs {
		r.warnOfMove(change, diff.objects)
	}
	if len(r.Unread) > 0 && sources.Failure == nil {
		if err := p.compareObjects(ctx, hub, change, sources, r); err != nil {
			r.Notes = append(r.Notes, "The old and new sources cannot be compared either: "+err.Error()+".")
		}
	}
	if diffs = p.keepShown(diffs); p.live {
		r.Live, diffs, err = p.dryRunOnMembers(ctx, f, diffs)
	}
	r.Groups = groupClusters(diffs)
	return err
}

// readSources reads the sources as they would be after a change.
func readSources(ctx context.Context, hub *forecast.Hub, change *files.Change) (forecast.Sources, error) {
	hub.Sources = change.Overlay(hub.Sources)
	hub.Policies = change.Policies
	sources, err := hub.ReadSources(ctx, change.Placement)
	if sources.Failure != nil {
		sources.Failure.Message = change.WithPosition(sources.Failure.Message, sources.Field)
	}
	return sources, err
}

// compareSources is the plan for a caller who can see only the placement and its sources.
func (p *planOptions) compareSources(ctx context.Context, hub *forecast.Hub, change *files.Change, after forecast.Sources, r *report) error {
	if after.Failure != nil {
		r.Stall = stallOf(change, after.Failure)
		return nil
	}
	r.addWarnings(change, after.Warnings)
	if r.Charts = compareWithStatus(change.Current, after.Charts); len(after.Charts) > 0 {
		r.Notes = append(r.Notes, "A chart is rendered for a cluster, so its objects are not compared either.")
		r.hasHiddenChanges = change.Current == nil || len(r.Fetched) > 0 ||
			!slices.Equal(files.Holders(change.Current.GetSpec()), files.Holders(change.Placement.GetSpec()))
	}
	return p.compareObjects(ctx, hub, change, after, r)
}

// compareObjects records how the objects in the sources would differ.
func (p *planOptions) compareObjects(ctx context.Context, hub *forecast.Hub, change *files.Change, after forecast.Sources, r *report) (err error) {
	before := &source.Set{}
	if change.Current != nil {
		if before, err = hub.ReadObjects(ctx, change.Current); err != nil {
			return err
		}
	}
	comparer := &changes.Comparer{IncludeManifests: p.full}
	if r.Options, err = comparer.CompareChoices(before.Choices, after.Choices); err != nil {
		return err
	}
	r.Sources, err = comparer.Compare(changes.FromSources(before.Objects), changes.FromSources(after.Objects), changes.Member{})
	r.warnOfMove(change, r.Sources)
	return err
}

// warnOfMove warns, once, if a new default namespace takes any of the objects out of the earlier one.
func (r *report) warnOfMove(change *files.Change, objects []*changes.Object) {
	if change.Current == nil {
		return
	}
	from, to := files.DefaultNamespaceOf(change.Current), files.DefaultNamespaceOf(change.Placement)
	warning := fmt.Sprintf("Objects that name no namespace are deleted from %s, and made in %s.", from, to)
	if from == to || slices.Contains(r.Warnings, warning) {
		return
	}
	if slices.ContainsFunc(objects, func(o *changes.Object) bool { return o.Action == changes.Delete && o.Namespace == from }) {
		r.Warnings = append(r.Warnings, warning)
	}
}

// compareSettings records how the spec would differ, except for the manifests, which are shown as objects.
func (r *report) compareSettings(change *files.Change) (err error) {
	if change.Current == nil {
		return nil
	}
	before, after := *change.Current.GetSpec(), *change.Placement.GetSpec()
	before.Manifests = nil
	after.Manifests = nil
	before.Sources = files.SourcesWithoutStoredNames(change.Current)
	after.Sources = files.SourcesWithoutStoredNames(change.Placement)
	if change.HasNewFiles() || slices.Equal(before.ManifestsFrom, after.ManifestsFrom) {
		before.ManifestsFrom = nil
		after.ManifestsFrom = nil
	}
	settings := func(spec v1alpha1.PlacementSpec) any {
		spec.Overrides = changes.WithoutSecretPatches(spec.Overrides)
		// Compare the names as one string. As a list, removing one name would show as a change to every later one.
		type clusters struct {
			v1alpha1.ClusterSelection
			Names string `json:"names,omitempty"`
		}
		return struct {
			v1alpha1.PlacementSpec
			Clusters clusters `json:"clusters"`
		}{spec, clusters{spec.Clusters, strings.Join(spec.Clusters.Names, ", ")}}
	}
	r.Settings, err = changes.DiffFields(settings(before), settings(after))
	return err
}
