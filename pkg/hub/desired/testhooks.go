package desired

import (
	"errors"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// TestHooks returns a function that renders the test hooks of a cluster's charts with the content's overrides, or why there
// are none to run. The function shares nothing that changes with the builder, and is safe for concurrent use.
func (b *Builder) TestHooks(cluster *schedule.Cluster) (func() (*works.Delivery, error), *works.Blocked) {
	hooks, blocked := b.in.Charts.TestHooks(b.in.Revision, b.charts, cluster)
	if blocked != nil {
		return nil, blocked
	}
	if !slices.ContainsFunc(hooks, func(object *source.Object) bool { return hook.RunsToCompletion(object.GroupKind()) }) {
		return nil, &works.Blocked{Reason: v1alpha1.ReasonRenderFailed, Message: "no chart for the cluster has a Pod or a Job as a test hook"}
	}
	// The rules from before hooks leave none out. The policies of the release are not meant for its tests.
	content := &render.Content{Overrides: b.in.Content.Overrides, Secrets: b.in.Content.Secrets, Rules: source.RulesStrict}
	for _, object := range hooks {
		content.Objects = append(content.Objects, *object)
	}
	in := Input{
		Owner: b.in.Owner, Content: content, Spec: b.in.Spec, DigestKey: b.in.DigestKey, Terms: b.in.Terms,
		Agents: map[string]works.Agent{cluster.Name: b.in.Agents[cluster.Name]}, Works: map[string]works.Parts{cluster.Name: b.in.Works[cluster.Name]},
	}
	return func() (*works.Delivery, error) { return renderTestHooks(in, cluster) }, nil
}

func renderTestHooks(in Input, cluster *schedule.Cluster) (*works.Delivery, error) {
	builder, err := NewBuilder(in)
	if err != nil {
		return nil, err
	}
	delivery, err := builder.Delivery(cluster)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(delivery.Manifests, func(manifest *render.Manifest) bool { return hook.RunsToCompletion(manifest.GroupKind()) }) {
		return nil, errors.New("the overrides omit every test hook")
	}
	return delivery, nil
}
