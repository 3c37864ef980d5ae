package schedule_test

import (
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"

	"github.com/nave-fleet/nave/pkg/hub/schedule"
)

// Whatever a member writes in its status, its cluster is read, with its labels.
func FuzzStatus(f *testing.F) {
	f.Add(`{"capacity":{"cpu":"4","memory":"1e999999999"}}`)
	f.Add(`{"allocatable":{"cpu":1.5},"conditions":[{"lastTransitionTime":"soon"}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		var status map[string]any
		if json.Unmarshal([]byte(text), &status) != nil {
			return
		}
		object := &unstructured.Unstructured{Object: map[string]any{"status": status}}
		object.SetLabels(map[string]string{"env": "prod"})
		if cluster, err := schedule.ConvertManagedCluster(t.Context(), object); err != nil || cluster.Labels["env"] != "prod" {
			t.Errorf("got %+v and %v", cluster, err)
		}
	})
}
