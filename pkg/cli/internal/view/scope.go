package view

import (
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Scope is a part of the fleet. The zero value is every ClusterPlacement on every cluster.
type Scope struct {
	// Namespace selects the TenantPlacements in it, instead of ClusterPlacements.
	Namespace string
	// All selects ClusterPlacements and the TenantPlacements of every namespace.
	All bool
	// Name selects one placement. If it does not exist, the scope has no placements.
	Name string
	// Selector is a label selector for placements.
	Selector string
	// Cluster selects one cluster, and of each placement only its delivery there.
	Cluster string
	// Agents also finds out which hub agents are down, and which members' heartbeats are overdue.
	Agents bool
}

// ScopeOf returns the scope of one placement.
func ScopeOf(owner works.Owner) Scope { return Scope{Namespace: owner.Namespace, Name: owner.Name} }

// validate rejects invalid names, which would otherwise produce a malformed selector.
func (s Scope) validate() error {
	switch {
	case s.Name != "" && len(validation.IsDNS1123Subdomain(s.Name)) > 0:
		return session.NoPlacement(works.OwnerNamed(s.Namespace, s.Name))
	case s.Cluster != "" && len(validation.IsDNS1123Subdomain(s.Cluster)) > 0:
		return session.NoCluster(s.Cluster)
	case s.Namespace != "" && len(validation.IsDNS1123Label(s.Namespace)) > 0:
		return failure.New("%q is not the name of a namespace", s.Namespace).Then(`"%s" lists them.`, suggest.Kubectl("get", "namespaces"))
	}
	_, err := session.ParseSelector(s.Selector)
	return err
}

func fieldSelector(field, name string) string {
	if name == "" {
		return ""
	}
	return fields.OneTermEqualSelector(field, name).String()
}

func (h *Hub) worksQuery(scope Scope) query {
	selector := v1alpha1.LabelPlacement
	if scope.Name != "" {
		selector = labels.Set{v1alpha1.LabelPlacement: works.OwnerNamed(scope.Namespace, scope.Name).Label()}.String()
	}
	if scope.Namespace != "" && !scope.All {
		selector += "," + v1alpha1.LabelPlacementNamespace + "=" + scope.Namespace
	} else if !scope.All {
		selector += ",!" + v1alpha1.LabelPlacementNamespace
	}
	return query{h.client, workv1.GroupVersion.String(), ResourceWorks, scope.Cluster, selector, ""}
}
