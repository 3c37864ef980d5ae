package view

import (
	"context"
	"strings"

	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/ask"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// EachWork visits a placement's Works on one cluster, or on all if that is "", a page at a time. They are
// expanded, so read their manifests with works.ManifestsOf.
func (h *Hub) EachWork(ctx context.Context, owner works.Owner, cluster string, visit func(*workv1.ManifestWork)) error {
	scope := Scope{Namespace: owner.Namespace, Name: owner.Name, Cluster: cluster}
	if owner.Kind != v1alpha1.KindTenantPlacement {
		// The Works of a tenant's binding are not labelled with its namespace.
		scope.Namespace = ""
		scope.Name = owner.Label()
	}
	return h.visitWorks(ctx, scope, func(work *workv1.ManifestWork) bool { return strings.HasPrefix(work.Name, owner.Prefix()+"-") }, visit)
}

// EachWorkIn is EachWork for those Works of a scope that isWanted picks by their metadata. It ignores the scope's Selector.
func (h *Hub) EachWorkIn(ctx context.Context, scope Scope, isWanted func(*workv1.ManifestWork) bool, visit func(*workv1.ManifestWork)) error {
	if err := scope.validate(); err != nil {
		return err
	}
	return h.visitWorks(ctx, scope, isWanted, visit)
}

// Expand returns a Work of a WorkFeed as EachWork would, except that it never takes a later state of it.
func (h *Hub) Expand(ctx context.Context, stored *workv1.ManifestWork) (*workv1.ManifestWork, error) {
	ctx, cancel := context.WithTimeout(ctx, pageTimeout)
	defer cancel()
	return h.expander.Expand(ctx, stored)
}

func (h *Hub) visitWorks(ctx context.Context, scope Scope, isWanted func(*workv1.ManifestWork) bool, visit func(*workv1.ManifestWork)) error {
	all := h.worksQuery(scope)
	_, err := all.visitAll(ctx, func(data []byte) error {
		stored, err := works.Decode(data)
		if err != nil || !isWanted(stored) {
			return err
		}
		limited, cancel := context.WithTimeout(ctx, pageTimeout)
		defer cancel()
		work, err := h.expander.ExpandLatest(limited, stored, func() (*workv1.ManifestWork, error) { return rereadWork(limited, all, stored) })
		if work != nil {
			visit(work)
		}
		return err
	})
	return h.agentFor(scope).Instead(err, func(agent *ask.Client) error {
		return agent.EachWork(ctx, scope.Name, scope.Cluster, func(work *workv1.ManifestWork) {
			if isWanted(work) {
				visit(work)
			}
		})
	})
}

// rereadWork returns nil if the Work has gone. It lists, since the commands need no right to get Works.
func rereadWork(ctx context.Context, q query, earlier *workv1.ManifestWork) (latest *workv1.ManifestWork, err error) {
	q.namespace = earlier.Namespace
	q.fields = fieldSelector("metadata.name", earlier.Name)
	_, err = q.visitAll(ctx, func(data []byte) (err error) {
		latest, err = works.Decode(data)
		return err
	})
	return latest, err
}
