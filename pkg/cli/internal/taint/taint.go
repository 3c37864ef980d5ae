// Package taint implements the commands that take clusters out of service and back: cordon, uncordon, drain,
// freeze and unfreeze.
package taint

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/retry"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/removal"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
)

// Placements name these in their tolerations, so they must not change.
var (
	cordoned = clusterv1.Taint{Key: "nave.dev/cordoned", Effect: clusterv1.TaintEffectNoSelectIfNew}
	drained  = clusterv1.Taint{Key: view.TaintDrained, Effect: clusterv1.TaintEffectNoSelect}
)

var frozen = clusterv1.Taint{Key: v1alpha1.TaintFrozen, Effect: clusterv1.TaintEffectNoSelectIfNew}

// tainter changes the taints of the clusters that a command line names.
type tainter struct {
	*session.Session
	selector string
	dryRun   bool
	format   terminal.Format
	report   report
	// explain, if set, prints more about a cluster whose taints have been edited.
	explain func(out *terminal.Printer, name string, taints []clusterv1.Taint)
}

// report is what -o prints. Its format is stable.
type report struct {
	DryRun   bool             `json:"dryRun,omitempty"`
	Clusters []taintedCluster `json:"clusters"`
	// Placements are what a drain or a freeze found on the clusters, and Remaining those still there when its wait ended.
	Placements []placementImpact `json:"placements,omitempty"`
	Remaining  []placementImpact `json:"remaining,omitempty"`
	// Forecast is what a drain expects to become of the objects, and Outcomes what the clusters reported during its wait.
	Forecast []removal.Forecast `json:"forecast,omitempty"`
	Outcomes []removal.Outcome  `json:"outcomes,omitempty"`
}

// taintedCluster is a cluster as the command has left it.
type taintedCluster struct {
	Name    string   `json:"name"`
	Changed bool     `json:"changed"`
	Taints  []string `json:"taints,omitempty"`
}

func newTainter(s *session.Session, command *cobra.Command) *tainter {
	t := &tainter{Session: s, report: report{Clusters: []taintedCluster{}}}
	command.Args = cobra.ArbitraryArgs
	command.ValidArgsFunction = s.CompleteClusters
	command.Flags().StringVarP(&t.selector, "selector", "l", "", "Select the clusters with these labels.")
	command.Flags().BoolVar(&t.dryRun, "dry-run", false, "Say what would happen, and change nothing.")
	t.format.AddFlag(command)
	return t
}

func (t *tainter) messages() *terminal.Printer {
	return terminal.New(t.format.MessageStream(t.IOStreams))
}

// printReport prints the report if -o asks for it, even if the command has failed partway.
func (t *tainter) printReport(err error) error {
	t.report.DryRun = t.dryRun
	return errors.Join(err, t.format.Print(t.Out, t.report, nil))
}

// resolveClusters returns the names of the selected clusters, and fails if a named one does not exist.
func (t *tainter) resolveClusters(ctx context.Context, args []string) ([]string, error) {
	selector, err := session.ParseSelector(t.selector)
	if err != nil {
		return nil, err
	}
	if (len(args) == 0) == selector.Empty() {
		return nil, failure.New("give either clusters' names or -l").Then(`"%s" lists the clusters and their labels.`, suggest.Nave("status"))
	}
	names, err := t.ListNames(ctx, session.ClusterKind, client.MatchingLabelsSelector{Selector: selector})
	if err != nil {
		return nil, err
	}
	if len(args) > 0 {
		names = slices.DeleteFunc(names, func(name string) bool { return !slices.Contains(args, name) })
	}
	if i := slices.IndexFunc(args, func(name string) bool { return !slices.Contains(names, name) }); i >= 0 {
		return nil, session.NoCluster(args[i])
	}
	if len(names) == 0 {
		return nil, failure.New("no cluster has the labels %s", selector).Then(`"%s" lists the clusters and their labels.`, suggest.Nave("status"))
	}
	return names, nil
}

// taintEdit is a change to a cluster's taints. A taint that it adds gets now as its timeAdded.
type taintEdit func(taints []clusterv1.Taint, now metav1.Time) []clusterv1.Taint

func addTaint(taint clusterv1.Taint) taintEdit {
	return func(taints []clusterv1.Taint, now metav1.Time) []clusterv1.Taint {
		if slices.ContainsFunc(taints, func(t clusterv1.Taint) bool { return t.Key == taint.Key && t.Effect == taint.Effect }) {
			return taints
		}
		return append(taints, clusterv1.Taint{Key: taint.Key, Effect: taint.Effect, TimeAdded: now})
	}
}

func isCordonOrDrain(taint clusterv1.Taint) bool {
	return taint.Key == cordoned.Key || taint.Key == drained.Key
}

func isFreeze(taint clusterv1.Taint) bool { return taint.Key == frozen.Key }

func removeTaints(matches func(clusterv1.Taint) bool) taintEdit {
	return func(taints []clusterv1.Taint, _ metav1.Time) []clusterv1.Taint {
		return slices.DeleteFunc(taints, matches)
	}
}

// runE returns the RunE of a command that only edits taints.
func (t *tainter) runE(done string, change taintEdit) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		names, err := t.resolveClusters(command.Context(), args)
		if err != nil {
			return err
		}
		return t.printReport(t.editClusters(command.Context(), names, done, change))
	}
}

// editClusters edits each cluster's taints, and prints its name followed by done.
func (t *tainter) editClusters(ctx context.Context, names []string, done string, change taintEdit) error {
	connection, err := t.Client()
	if err != nil {
		return err
	}
	hub := client.Client(connection)
	if t.dryRun {
		hub = client.NewDryRunClient(hub)
		done += " (dry run)"
	}
	out := t.messages()
	for _, name := range names {
		var before, after []clusterv1.Taint
		err := retry.RetryOnConflict(retry.DefaultBackoff, func() (err error) {
			before, after, err = editTaints(ctx, hub, name, change)
			return err
		})
		switch {
		case err != nil:
			return fmt.Errorf("changing the taints of %s: %w", name, err)
		case len(before) == len(after):
			out.Printf("%s is already %s\n", name, done)
		default:
			out.Printf("%s %s\n", name, done)
		}
		t.report.Clusters = append(t.report.Clusters, taintedCluster{Name: name, Changed: len(before) != len(after), Taints: formatTaints(after)})
		if t.explain != nil {
			t.explain(out, name, after)
		}
	}
	return nil
}

// explainRemainingTaints says what still keeps a cluster out of service.
func (t *tainter) explainRemainingTaints(out *terminal.Printer, name string, taints []clusterv1.Taint) {
	if slices.ContainsFunc(taints, isFreeze) {
		out.Printf("  It is still frozen: %s\n", t.Target.Line(suggest.Nave("unfreeze", name)))
	}
	if slices.ContainsFunc(taints, isCordonOrDrain) {
		out.Printf("  It is still cordoned or drained: %s\n", t.Target.Line(suggest.Nave("uncordon", name)))
	}
	if others := foreignTaints(taints); len(others) > 0 {
		out.Printf("  It still has %s, which others set: %s\n", terminal.Some(others), t.Target.Line(suggest.Kubectl("edit", "managedcluster", name)))
	}
}

// foreignTaints returns the taints that keep placements off a cluster, except ours and Open Cluster Management's heartbeat taints.
func foreignTaints(taints []clusterv1.Taint) []string {
	return formatTaints(slices.DeleteFunc(slices.Clone(taints), func(taint clusterv1.Taint) bool {
		isOurs := isCordonOrDrain(taint) || isFreeze(taint)
		return isOurs || taint.Effect == clusterv1.TaintEffectPreferNoSelect || strings.HasPrefix(taint.Key, clusterv1.GroupName+"/")
	}))
}

func formatTaints(taints []clusterv1.Taint) (formatted []string) {
	for _, taint := range taints {
		formatted = append(formatted, schedule.Taint{Key: taint.Key, Value: taint.Value, Effect: taint.Effect}.String())
	}
	return formatted
}

// taintsPatch replaces a cluster's taints, unless it has changed since it was read.
type taintsPatch struct {
	Metadata struct {
		ResourceVersion string `json:"resourceVersion"`
	} `json:"metadata"`
	Spec struct {
		Taints []clusterv1.Taint `json:"taints"`
	} `json:"spec"`
}

func editTaints(ctx context.Context, hub client.Client, name string, change taintEdit) (before, after []clusterv1.Taint, err error) {
	object := &unstructured.Unstructured{}
	object.SetGroupVersionKind(session.ClusterKind)
	if err := hub.Get(ctx, client.ObjectKey{Name: name}, object); err != nil {
		return nil, nil, err
	}
	cluster, err := schedule.ConvertManagedCluster(ctx, object)
	if err != nil {
		return nil, nil, err
	}
	write := func(now metav1.Time) error {
		after = change(slices.Clone(cluster.Spec.Taints), now)
		if len(after) == len(cluster.Spec.Taints) {
			return nil
		}
		var replacement taintsPatch
		replacement.Metadata.ResourceVersion = cluster.ResourceVersion
		replacement.Spec.Taints = after
		patch, err := json.Marshal(replacement)
		if err != nil {
			return err
		}
		return hub.Patch(ctx, object, client.RawPatch(types.MergePatchType, patch))
	}
	// tolerationSeconds counts from timeAdded, so set it. Open Cluster Management's webhook rejects that and sets it itself.
	if err = write(metav1.Now()); apierrors.IsBadRequest(err) && strings.Contains(err.Error(), "TimeAdded") {
		err = write(metav1.Time{})
	}
	return cluster.Spec.Taints, after, err
}
