package source

import (
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// UsedBy returns the objects that a workload's running pods read.
func UsedBy(workload *unstructured.Unstructured) ([]ID, error) {
	pod, err := podSpec(workload)
	if err != nil {
		return nil, fmt.Errorf("reading its pod template: %w", err)
	}
	pod.ImagePullSecrets = nil
	var used []ID
	for _, ref := range references(pod) {
		kind := ref.kind.GroupKind()
		used = append(used, ID{Group: kind.Group, Kind: kind.Kind, Namespace: workload.GetNamespace(), Name: ref.name})
	}
	return used, nil
}
