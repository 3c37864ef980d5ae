package registration

import (
	"context"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/internal/registration"
)

// disposableKinds are written by the member in its namespace, or deleted with its ManagedCluster.
var disposableKinds = []string{"Event", "Event.events.k8s.io", "ManifestWork.work.open-cluster-management.io"}

// automaticObjects are created in every namespace by Kubernetes, OpenShift or Istio.
var automaticObjects = map[string][]string{
	"ConfigMap":                             {"kube-root-ca.crt", "openshift-service-ca.crt", "istio-ca-root-cert"},
	"ServiceAccount":                        {"default", "builder", "deployer"},
	"RoleBinding.rbac.authorization.k8s.io": {"system:deployers", "system:image-builders", "system:image-pullers"},
	"Lease.coordination.k8s.io":             {registration.LeaseName},
}

// findOtherObject names an object in a cluster's namespace that the hub must not delete, or returns "".
func findOtherObject(ctx context.Context, kinds discovery.DiscoveryInterface, reader client.Reader, namespace string) (string, error) {
	served, err := discovery.ServerPreferredNamespacedResources(kinds)
	if err != nil {
		return "", fmt.Errorf("listing the hub's kinds: %w", err)
	}
	var others []string
	for _, group := range discovery.FilteredBy(discovery.SupportsAllVerbs{Verbs: []string{"list", "delete"}}, served) {
		for _, resource := range group.APIResources {
			kind := schema.FromAPIVersionAndKind(group.GroupVersion, resource.Kind)
			if slices.Contains(disposableKinds, kind.GroupKind().String()) {
				continue
			}
			list := &metav1.PartialObjectMetadataList{}
			list.SetGroupVersionKind(kind.GroupVersion().WithKind(kind.Kind + "List"))
			if err := reader.List(ctx, list, client.InNamespace(namespace)); err != nil {
				return "", fmt.Errorf("listing %s: %w", resource.Name, err)
			}
			for i := range list.Items {
				if object := &list.Items[i]; !isDisposable(kind.GroupKind(), object) {
					others = append(others, kind.Kind+" "+object.Name)
				}
			}
		}
	}
	if len(others) == 0 {
		return "", nil
	}
	return slices.Min(others), nil
}

func isDisposable(kind schema.GroupKind, object *metav1.PartialObjectMetadata) bool {
	switch name := kind.String(); {
	case object.DeletionTimestamp != nil, slices.Contains(automaticObjects[name], object.Name):
		return true
	case name == "ServiceAccount", strings.HasPrefix(name, "RoleBinding."):
		// These are the member's account and rights.
		return object.Labels[clusterv1.ClusterNameLabelKey] == object.Namespace
	case name == "Secret":
		// OpenShift gives every account a pull secret.
		return slices.ContainsFunc(object.OwnerReferences, func(owner metav1.OwnerReference) bool { return owner.Kind == "ServiceAccount" })
	}
	return false
}
