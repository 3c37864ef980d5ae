package source

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// Decisions reads every page of the decisions of an Open Cluster Management Placement.
func Decisions(ctx context.Context, reader Reader, kinds *Kinds, from *v1alpha1.DecisionSource) ([]clusterv1beta1.PlacementDecision, error) {
	kind, served := kinds.Lookup(schema.GroupVersionKind{Group: clusterv1beta1.GroupName, Version: "v1beta1", Kind: "PlacementDecision"})
	if !served {
		return nil, nil
	}
	query := Query{Kind: kind, Namespace: from.Namespace, Selector: labels.SelectorFromSet(labels.Set{clusterv1beta1.PlacementLabel: from.Placement})}
	var pages []clusterv1beta1.PlacementDecision
	err := reader.Read(ctx, query, func(object *unstructured.Unstructured) error {
		pages = append(pages, clusterv1beta1.PlacementDecision{})
		return runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &pages[len(pages)-1])
	})
	if err != nil {
		return nil, fmt.Errorf("reading PlacementDecisions: %w", err)
	}
	return pages, nil
}

// DecidingPlacement reads the Open Cluster Management Placement that writes the decisions, or returns
// nil if there is none. Call it before Decisions: its status is written after the pages, so the pages
// are then at least as new as the status.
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
