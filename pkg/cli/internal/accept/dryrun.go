package accept

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/reporting"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
	"github.com/nave-fleet/nave/pkg/work/seal"
)

// dryRunReport is the result of --dry-run. Its JSON is what -o prints.
type dryRunReport struct {
	DryRun   bool              `json:"dryRun"`
	Clusters []*clusterPreview `json:"clusters"`
}

// clusterPreview is a cluster as it would be once accepted, and what it would get.
type clusterPreview struct {
	Name       string             `json:"name"`
	Labels     map[string]string  `json:"labels,omitempty"`
	Placements []placementPreview `json:"placements"`
	Notes      []string           `json:"notes,omitempty"`

	scheduling *schedule.Cluster
	agent      works.Agent
}

// runDryRun prints what the clusters would get. It only reads.
func (o *options) runDryRun(ctx context.Context, s *session.Session, h *hub, names []string) error {
	report := &dryRunReport{DryRun: true}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		cluster, err := (&acceptance{hub: h, options: o, name: name}).preview(ctx)
		if err != nil {
			return err
		}
		report.Clusters = append(report.Clusters, cluster)
	}
	if err := addPlacements(ctx, s, report.Clusters, o.full); err != nil {
		return err
	}
	return o.format.Print(s.Out, report, func(out *terminal.Printer) { report.print(changes.NewPrinter(out, o.full)) })
}

// preview returns the cluster as accept would leave it. It fails where accept would, but waits for no request.
func (a *acceptance) preview(ctx context.Context) (*clusterPreview, error) {
	cluster, err := registration.GetCluster(ctx, a, a.name)
	if client.IgnoreNotFound(err) != nil {
		return nil, err
	}
	if cluster.GetDeletionTimestamp() != nil {
		return nil, failure.New("%s is still being removed", a.name).Then(`Try again once "%s" no longer lists it.`, suggest.Kubectl("get", "managedclusters"))
	}
	requests, err := a.listRequests(ctx, a.name)
	if err != nil {
		return nil, err
	}
	awaited, err := a.chooseRequest(cluster, requests)
	if err != nil {
		return nil, err
	}
	if err := a.checkNamespace(ctx, cluster); err != nil {
		return nil, err
	}
	if err := a.checkOwnCluster(ctx, cluster); err != nil {
		return nil, err
	}
	a.taintOwnCluster(cluster)
	managed, err := schedule.ConvertManagedCluster(ctx, cluster.Unstructured)
	if err != nil {
		return nil, fmt.Errorf("reading ManagedCluster %s: %w", a.name, err)
	}
	managed.Labels = labels.Merge(managed.Labels, a.labels)
	preview := &clusterPreview{Name: a.name, Labels: managed.Labels, Placements: []placementPreview{}, scheduling: asJoined(managed), agent: works.AgentOf(managed)}
	if a.isHub {
		preview.Notes = append(preview.Notes, ownClusterNote)
	}
	if awaited != nil {
		preview.Notes = append(preview.Notes, "It cannot be accepted yet: "+awaited.Error()+".")
	}
	if managed.Status.Version.Kubernetes == "" {
		preview.Notes = append(preview.Notes, "It has not reported its version, claims or capacity, so an expression that reads them cannot select it here.")
	}
	// Only Nave's agent states its cluster's UID. It publishes its features and its key once it is accepted.
	willRunNave := (a.chosen != nil && a.chosen.ClusterUID != "") || awaited != nil || cluster.RunsNave()
	if willRunNave && !preview.agent.Nave {
		preview.agent, err = currentAgent()
	}
	return preview, err
}

// asJoined returns a cluster as the scheduler will see it once it is accepted and answers.
func asJoined(managed *clusterv1.ManagedCluster) *schedule.Cluster {
	cluster := schedule.NewCluster(managed)
	cluster.Accepted = true
	cluster.AcceptancePending = false
	cluster.Joined = true
	cluster.Taints = slices.DeleteFunc(cluster.Taints, func(t schedule.Taint) bool {
		return t.Key == clusterv1.ManagedClusterTaintUnreachable || t.Key == clusterv1.ManagedClusterTaintUnavailable
	})
	return cluster
}

// currentAgent returns Nave's agent of this release, with a key that nothing is sent under.
func currentAgent() (works.Agent, error) {
	key, err := seal.GenerateKey()
	if err != nil {
		return works.Agent{}, err
	}
	features := []string{
		v1alpha1.FeaturePolicies, v1alpha1.FeatureSealing, v1alpha1.FeatureRetention, v1alpha1.FeatureHooks, v1alpha1.FeatureSealedObjects, v1alpha1.FeatureLookup,
		v1alpha1.FeatureCopyTo, v1alpha1.FeatureChecks, v1alpha1.FeatureSharedContent,
	}
	info, err := json.Marshal(v1alpha1.AgentInfo{Features: features, SealingKey: key.Public().String()})
	return works.AgentOf(&clusterv1.ManagedCluster{ObjectMeta: metav1.ObjectMeta{Annotations: map[string]string{v1alpha1.AnnotationAgent: string(info)}}}), err
}

// markMissingDependencies has each placement wait that depends on one which would not be on the cluster.
func (c *clusterPreview) markMissingDependencies() {
	for i := range c.Placements {
		entry := &c.Placements[i]
		for _, name := range entry.DependsOn {
			isThere := slices.ContainsFunc(c.Placements, func(other placementPreview) bool { return works.Owner(other.Subject).String() == name })
			if !isThere && entry.Waits == nil {
				entry.Waits = &reporting.Problem{Reason: v1alpha1.ReasonDependencyNotReady, Message: "it depends on " + name + ", which would not be on this cluster"}
			}
		}
	}
}

func (r *dryRunReport) print(p *changes.Printer) {
	for _, cluster := range r.Clusters {
		p.Printf("%s", terminal.Strong(cluster.Name))
		if len(cluster.Labels) > 0 {
			p.Printf(", with the labels %s,", labels.Set(cluster.Labels))
		}
		if len(cluster.Placements) == 0 {
			p.Printf(" would get nothing: no placement selects it.\n")
		} else {
			p.Printf(" would get:\n")
		}
		for _, entry := range cluster.Placements {
			entry.print(p)
		}
		p.Printf("\n")
		p.PrintRemarks("Note:", cluster.Notes)
	}
	p.Printf("Nothing was changed (dry run).\n")
	if p.Truncated {
		p.Printf("%s\n", terminal.Faint("Shortened: --full shows everything."))
	}
}

func (e *placementPreview) print(p *changes.Printer) {
	title := []string{e.Title()}
	if e.Stage != "" {
		title = append(title, "stage "+e.Stage)
	}
	if e.Revision != "" {
		title = append(title, "revision "+view.Revision{Name: e.Revision, Version: e.Version}.String())
	}
	p.Heading(strings.Join(title, ", "))
	switch {
	case e.Waits != nil:
		p.Printf("  %s %s\n", terminal.Notable("Not yet ("+e.Waits.Reason+"):"), e.Waits.Message)
	case len(e.DependsOn) > 0:
		p.Printf("  %s\n", terminal.Faint("after "+strings.Join(e.DependsOn, ", ")))
	}
	if e.Unread.Objects > 0 {
		p.Printf("  %s what it has cannot be read, so its objects are listed as new, and any others may be deleted: %s\n", terminal.Notable("Unknown:"), e.Unread.Cause)
	}
	if e.Waits == nil && len(e.Objects)+e.Unread.Objects == 0 {
		p.Printf("  No object would change.\n")
	}
	p.PrintObjects(e.Objects)
}
