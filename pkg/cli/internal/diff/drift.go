package diff

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/reporting"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// driftReport is the members' drift. Its JSON is what -o prints.
type driftReport struct {
	reporting.Subject
	Groups []driftGroup `json:"groups"`
	// Reported replaces Groups when the caller may not read Works.
	Reported []reporting.Cause `json:"reported,omitempty"`
	// Unknown are the clusters that cannot report drift.
	Unknown []reporting.Cause `json:"unknown,omitempty"`
	Notes   []string          `json:"notes,omitempty"`
}

// driftGroup is a set of clusters with the same drift.
type driftGroup struct {
	Clusters []string      `json:"clusters"`
	Objects  []view.Object `json:"objects"`
}

func (d *diffOptions) runDrift(ctx context.Context, owner works.Owner) error {
	fleet, placement, err := view.ReadPlacement(ctx, d.Session, owner, d.cluster)
	switch {
	case err != nil:
		return err
	case d.cluster == "" || placement.DeliveryTo(d.cluster) != nil || fleet.IsHidden(view.ResourceWorks):
	case fleet.Cluster(d.cluster) == nil && !fleet.IsHidden(view.ResourceClusters):
		return session.NoCluster(d.cluster)
	default:
		return failure.New("%s %s is not on %s", owner.Kind, owner, d.cluster).Then(`"%s" says why.`, suggest.On(owner, "explain", "--cluster", d.cluster))
	}

	result, anyDrift := &driftReport{Subject: reporting.Subject(owner), Groups: []driftGroup{}}, false
	var reported, unknown reporting.Causes
	for _, delivery := range placement.Deliveries {
		report, cluster := delivery.Works.Report(), fleet.Cluster(delivery.Cluster)
		anyDrift = anyDrift || report.Drifted || report.Held
		switch {
		case fleet.IsHidden(view.ResourceWorks) && (delivery.State == view.Drifted || delivery.State == view.Held):
			reported.Add(delivery.Cluster, delivery.Reason, delivery.Message)
		case delivery.State == view.Unreachable:
			unknown.Add(delivery.Cluster, v1alpha1.ReasonUnreachable, plan.UnreachableMessage+", so what it last said may be out of date")
		case cluster != nil && cluster.Agent != "Nave":
			unknown.Add(delivery.Cluster, v1alpha1.ReasonUnsupported, "Open Cluster Management's agent reports no drift")
		}
	}
	result.Reported = reported.List()
	result.Unknown = unknown.List()
	if fleet.IsHidden(view.ResourceWorks) {
		result.Notes = append(result.Notes, fmt.Sprintf("You may not read ManifestWorks, so this is only what the placement's status says. It counts %s with drift.",
			words.Count(placement.Counts.Drifted, "cluster")))
	} else if anyDrift {
		if result.Groups, err = driftGroups(ctx, d.Session, owner, d.cluster); err != nil {
			return err
		}
	}
	return d.format.Print(d.Out, result, func(out *terminal.Printer) { result.print(&reporting.Printer{Printer: out, Full: d.full}) })
}

func driftGroups(ctx context.Context, s *session.Session, owner works.Owner, cluster string) ([]driftGroup, error) {
	hub, err := view.Open(s)
	if err != nil {
		return nil, err
	}
	drifted := map[string][]view.Object{}
	err = hub.EachWork(ctx, owner, cluster, func(work *workv1.ManifestWork) {
		if !meta.IsStatusConditionTrue(work.Status.Conditions, v1alpha1.WorkDrifted) && !meta.IsStatusConditionTrue(work.Status.Conditions, v1alpha1.WorkHeld) {
			return
		}
		for _, object := range view.ObjectsOf(work) {
			if object.Drift != nil || object.State == view.Held {
				drifted[work.Namespace] = append(drifted[work.Namespace], object)
			}
		}
	})
	if err != nil {
		return nil, err
	}
	var alike reporting.Groups[string]
	for _, name := range slices.Sorted(maps.Keys(drifted)) {
		key, err := json.Marshal(drifted[name])
		if err != nil {
			return nil, err
		}
		alike.Add(string(key), name)
	}
	groups := []driftGroup{}
	for _, clusters := range alike.LargestFirst {
		groups = append(groups, driftGroup{clusters, drifted[clusters[0]]})
	}
	return groups, nil
}

func (d *driftReport) print(p *reporting.Printer) {
	p.Printf("%s\n", terminal.Strong(d.Title()))
	shown := p.Limit(len(d.Groups), reporting.MaxEntries)
	for _, g := range d.Groups[:shown] {
		state := view.Held
		if slices.ContainsFunc(g.Objects, func(o view.Object) bool { return o.Drift != nil }) {
			state = view.Drifted
		}
		p.Heading(string(state) + " on " + p.ClusterList(g.Clusters))
		for _, object := range g.Objects {
			printDrifted(p, object)
		}
	}
	if shown < len(d.Groups) {
		var rest []string
		for _, g := range d.Groups[shown:] {
			rest = append(rest, g.Clusters...)
		}
		p.Heading("Drifted in other ways on " + p.ClusterList(rest))
	}
	p.PrintCauses("Drifted", d.Reported, terminal.Notable)
	p.PrintCauses("Unknown", d.Unknown, terminal.Notable)
	if len(d.Groups)+len(d.Reported)+len(d.Notes) == 0 {
		p.Printf("\n%s What a member repairs at once does not show.\n", terminal.Good("No drift is reported."))
	}
	for _, note := range d.Notes {
		p.Printf("\n%s %s\n", terminal.Notable("Note:"), note)
	}
	if p.Truncated {
		p.Printf("\n%s\n", terminal.Faint("Shortened: --full shows everything, and --cluster CLUSTER one cluster."))
	}
}

func printDrifted(p *reporting.Printer, object view.Object) {
	drift := cmp.Or(object.Drift, &view.Drift{})
	var remarks []string
	if drift.Missing {
		remarks = append(remarks, "missing")
	}
	if len(drift.Managers) > 0 {
		remarks = append(remarks, "changed by "+strings.Join(drift.Managers, ", "))
	}
	if drift.Fighting {
		remarks = append(remarks, "repairs keep being undone")
	}
	if object.State == view.Held {
		remarks = append(remarks, "not compared: "+object.Message)
	}
	p.Printf("  %s", object)
	if len(remarks) > 0 {
		p.Printf("  %s", terminal.Notable("("+strings.Join(remarks, "; ")+")"))
	}
	p.Printf("\n")
	for _, change := range drift.Changes {
		if change.Live == "" && change.Wanted == "" {
			p.Printf("      %s: %s\n", change.Path, terminal.Notable("(secret value differs)"))
		} else {
			p.Printf("      %s\n        wanted: %s\n        live:   %s\n", change.Path, terminal.Good(change.Wanted), terminal.Bad(change.Live))
		}
	}
	if drift.More > 0 {
		p.Printf("      and %s, which the member does not list\n", words.Count(drift.More, "more field"))
	}
}
