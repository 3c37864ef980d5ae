package source

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// DecidingPlacement reads the Open Cluster Management Placement that writes the decisions, or returns
// nil if there is none. Call it before Decisions: its status is written after the pages, so the pages
// are then at least as new as what it says of them.
func DecidingPlacement(ctx context.Context, reader Reader, kinds *Kinds, from *v1alpha1.DecisionSource) (*clusterv1beta1.Placement, error) {
	var placement *clusterv1beta1.Placement
	kind, served := kinds.Lookup(schema.GroupVersionKind{Group: clusterv1beta1.GroupName, Version: "v1beta1", Kind: "Placement"})
	if !served {
		return placement, nil
	}
	err := reader.Read(ctx, Query{Kind: kind, Namespace: from.Namespace, Name: from.Placement}, func(object *unstructured.Unstructured) error {
		placement = &clusterv1beta1.Placement{}
		return runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, placement)
	})
	if err != nil {
		return nil, fmt.Errorf("reading Placement %s/%s: %w", from.Namespace, from.Placement, err)
	}
	return placement, nil
}
