package schedule

import (
	"context"
	"fmt"
	"maps"
	"regexp"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/internal/nested"
)

// longExponent matches a quantity that could take practically forever to parse.
var longExponent = regexp.MustCompile(`[eE][-+]?\d{3}`)

// ConvertManagedCluster converts a ManagedCluster to its Go type, which rejects some values that the schema
// admits. An unreadable status, which the member wrote, is treated as empty.
func ConvertManagedCluster(ctx context.Context, object *unstructured.Unstructured) (*clusterv1.ManagedCluster, error) {
	cluster, err := convertCluster(object.Object)
	if err == nil {
		return cluster, nil
	}
	rest := maps.Clone(object.Object)
	delete(rest, "status")
	cluster, restErr := convertCluster(rest)
	if restErr == nil {
		log.FromContext(ctx).Error(err, "Ignoring a ManagedCluster's unreadable status", "cluster", cluster.Name)
	}
	return cluster, restErr
}

func convertCluster(fields map[string]any) (*clusterv1.ManagedCluster, error) {
	for _, list := range []string{"capacity", "allocatable"} {
		for name, amount := range nested.Map(fields, "status", list) {
			if text, _ := amount.(string); longExponent.MatchString(text) {
				return nil, fmt.Errorf("%s of %q is out of range", list, name)
			}
		}
	}
	cluster := &clusterv1.ManagedCluster{}
	return cluster, runtime.DefaultUnstructuredConverter.FromUnstructured(fields, cluster)
}
