// Package dryrun has members dry-run a change, and says what their answers mean for it.
package dryrun

import (
	"context"
	"errors"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/ask"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	hubdryrun "github.com/nave-fleet/nave/pkg/hub/dryrun"
	"github.com/nave-fleet/nave/pkg/hub/query"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Request is the dry run for one cluster.
type Request struct {
	// Delivery holds only the manifests to try.
	Delivery works.Delivery
	// Created are those of the manifests that the placement does not have on the cluster yet.
	Created []*render.Manifest
	// All are the manifests that the cluster would have, and Dropped the objects that the hub expects it to delete.
	All     []*render.Manifest
	Dropped []*source.Object
	// Kept are the dropped objects whose delete policy is Keep, which a takeover does not change.
	Kept sets.Set[source.ID]
	// HasUnreadyDependency is set if a placement in dependsOn is not ready there, and may yet create what these need.
	HasUnreadyDependency bool
	// ExecutorUnbound is set if the tenant's executor gets its rights there only with the real delivery.
	ExecutorUnbound bool

	// probes are the manifests that only stand in for Dropped.
	probes sets.Set[source.ID]
}

// Run sends the requests, which are of one placement, and waits for the results. For a tenant who may not write
// Works, the hub agent does so.
func Run(ctx context.Context, hub client.WithWatch, requests map[string]*Request, timeout time.Duration) (*Report, error) {
	findings := findingSet{}
	var deliveries []works.Delivery
	for _, request := range requests {
		if err := request.addProbes(); err != nil {
			return nil, err
		}
		deliveries = append(deliveries, findings.withoutUnsendable(request.Delivery))
	}
	answers, err := hubdryrun.Run(ctx, hub, deliveries, timeout)
	if left, isLeft := errors.AsType[hubdryrun.CleanUpError](err); isLeft {
		return nil, failure.New("%w", err).Then(`They change nothing, and the hub deletes them within %s. "%s" does so now.`,
			left.Lifetime, suggest.Kubectl("delete", "manifestworks", "-A", "-l", v1alpha1.LabelDryRun+"="+left.ID))
	}
	if apierrors.IsForbidden(err) {
		owner := deliveries[0].Owner
		err = ask.New(hub, owner.Namespace).Instead(err, func(agent *ask.Client) (err error) {
			answers, err = agent.DryRun(ctx, owner.Name, deliveries, timeout)
			return err
		})
	}
	switch {
	case apierrors.IsForbidden(err):
		return nil, failure.New("%w", err).
			Then("--live needs the right to create, watch and delete ManifestWorks, or for a TenantPlacement the role edit. Leave it out for the rest of the plan.")
	case errors.Is(err, query.ErrTooLarge):
		return nil, failure.New("%w", err).Then("Ask fewer clusters with --only, or leave out --live.")
	case err != nil:
		return nil, err
	}
	return findings.report(requests, answers), nil
}

// withoutUnsendable takes the Secrets that cannot be tried out of a delivery, and records why.
func (s findingSet) withoutUnsendable(delivery works.Delivery) works.Delivery {
	delivery.Manifests = slices.DeleteFunc(slices.Clone(delivery.Manifests), func(manifest *render.Manifest) bool {
		switch {
		case manifest.IsSensitive() && !delivery.Agent.CanOpen(manifest.ID):
			s.add(delivery.Cluster, manifest.ID, Unchecked, "the cluster publishes no key to seal it to")
		case query.IsMasked(manifest.Object):
			s.add(delivery.Cluster, manifest.ID, Unchecked, "its values are those of an earlier revision, which you may not read")
		default:
			return false
		}
		return true
	})
	return delivery
}
