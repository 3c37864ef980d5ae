package session

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// ClusterKind is the kind of ManagedCluster.
var ClusterKind = schema.GroupVersion(clusterv1.GroupVersion).WithKind("ManagedCluster")

// GetPlacement reads a placement.
func (s *Session) GetPlacement(ctx context.Context, owner works.Owner) (v1alpha1.Placement, error) {
	if len(validation.IsDNS1123Subdomain(owner.Name)) > 0 {
		return nil, NoPlacement(owner)
	}
	hub, err := s.Client()
	if err != nil {
		return nil, err
	}
	placement := v1alpha1.NewPlacement(owner.Namespace, owner.Name)
	err = hub.Get(ctx, client.ObjectKeyFromObject(placement), placement)
	if apierrors.IsNotFound(err) {
		return nil, NoPlacement(owner)
	} else if err != nil {
		return nil, fmt.Errorf("reading %s %s: %w", owner.Kind, owner, err)
	}
	return placement, nil
}

// PlacementList returns an empty list of a namespace's TenantPlacements, or of ClusterPlacements if that is "".
func PlacementList(namespace string) client.ObjectList {
	if namespace == "" {
		return &v1alpha1.ClusterPlacementList{}
	}
	return &v1alpha1.TenantPlacementList{}
}

// ListPlacements lists a namespace's TenantPlacements, or the ClusterPlacements if namespace is "".
func (s *Session) ListPlacements(ctx context.Context, namespace string, options ...client.ListOption) (placements []v1alpha1.Placement, err error) {
	hub, err := s.Client()
	if err != nil {
		return nil, err
	}
	list := PlacementList(namespace)
	if err := hub.List(ctx, list, append(options, client.InNamespace(namespace))...); err != nil {
		return nil, fmt.Errorf("listing placements: %w", err)
	}
	err = meta.EachListItem(list, func(item runtime.Object) error {
		placements = append(placements, item.(v1alpha1.Placement))
		return nil
	})
	return placements, err
}

// ListOrders reads a placement's orders.
func (s *Session) ListOrders(ctx context.Context, owner works.Owner) ([]v1alpha1.PlacementOrder, error) {
	hub, err := s.Client()
	if err != nil {
		return nil, err
	}
	var orders v1alpha1.PlacementOrderList
	if err := hub.List(ctx, &orders, client.InNamespace(s.NamespaceFor(owner)), client.MatchingFields{"spec.placement.name": owner.Name}); err != nil {
		return nil, fmt.Errorf("listing PlacementOrders: %w", err)
	}
	return rollout.OrdersOf(owner, orders.Items), nil
}

// ListNames lists the names of a kind's objects.
func (s *Session) ListNames(ctx context.Context, kind schema.GroupVersionKind, options ...client.ListOption) ([]string, error) {
	hub, err := s.Client()
	if err != nil {
		return nil, err
	}
	list := &metav1.PartialObjectMetadataList{}
	list.SetGroupVersionKind(kind.GroupVersion().WithKind(kind.Kind + "List"))
	if err := hub.List(ctx, list, options...); err != nil {
		return nil, fmt.Errorf("listing %ss: %w", kind.Kind, err)
	}
	names := make([]string, len(list.Items))
	for i, item := range list.Items {
		names[i] = item.Name
	}
	return names, nil
}

// OpenSources returns a reader of the hub's objects, and the kinds that it serves.
func (s *Session) OpenSources() (source.Live, *source.Kinds, error) {
	var live source.Live
	config, err := s.Config()
	if err != nil {
		return live, nil, err
	}
	if live.Client, err = dynamic.NewForConfig(config); err != nil {
		return live, nil, err
	}
	// Bypass kubectl's discovery cache, which may be hours older than what the hub agent sees.
	server, err := discovery.NewDiscoveryClientForConfig(config)
	if err != nil {
		return live, nil, err
	}
	kinds, err := source.Discover(server)
	return live, kinds, err
}

// CheckAgent is the next step when the hub agent does not answer. It takes suggest.Pods.
const CheckAgent = `Check that the hub agent is running: "%s".`

// NoPlacement is the error for a placement that does not exist. It is NotFound.
func NoPlacement(owner works.Owner) error {
	status := metav1.Status{Reason: metav1.StatusReasonNotFound, Message: fmt.Sprintf("there is no %s %q", owner.Kind, owner)}
	return failure.New("%w", &apierrors.StatusError{ErrStatus: status}).
		Then(`"%s" lists the placements; a TenantPlacement needs -n.`, suggest.Nave("status", "-A"))
}

// NoCluster is the error for a cluster that does not exist.
func NoCluster(name string) error {
	return failure.New("there is no cluster %q", name).Then(`"%s" lists the clusters.`, suggest.Kubectl("get", "managedclusters"))
}

// NotGranted is NoCluster for a tenant, who is not told whether the cluster exists.
func NotGranted(namespace, cluster string) error {
	return failure.New("namespace %s is not granted on a cluster %q", namespace, cluster).
		Then(`"%s" lists the clusters on which it is.`, suggest.Nave("status", "-n", namespace))
}
