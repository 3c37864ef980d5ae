package works

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/work/diff"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

// maxFields is how many of an object's changed fields Describe names.
const maxFields = 10

// Describe returns a line for each object that differs between two states of a Work, with
// no Secret's values. The first may be nil.
func Describe(before, after *workv1.ManifestWork) []string {
	old, lines := decodeAll(before), []string{}
	for id, object := range decodeAll(after) {
		if old[id] == nil {
			lines = append(lines, fmt.Sprintf("%s: added", id))
		} else if changes := diff.Between(old[id], object); len(changes) > 0 {
			lines = append(lines, fmt.Sprintf("%s: %s", id, diff.Summary(changes, maxFields)))
		}
		delete(old, id)
	}
	for id := range old {
		lines = append(lines, fmt.Sprintf("%s: removed", id))
	}
	slices.Sort(lines)
	return lines
}

func decodeAll(work *workv1.ManifestWork) map[source.ID]*unstructured.Unstructured {
	if work == nil {
		return nil
	}
	objects := map[source.ID]*unstructured.Unstructured{}
	for _, manifest := range work.Spec.Workload.Manifests {
		if object, err := (source.Object{JSON: manifest.Raw}).Decode(); err == nil {
			objects[source.IDOf(object)] = object
		}
	}
	return objects
}

// Redact takes the values of the delivery's Secrets out of an error's message.
func (d *Delivery) Redact(err error) error {
	var secrets []*unstructured.Unstructured
	for _, manifest := range d.Manifests {
		if !manifest.IsSecret() {
			continue
		}
		if secret, err := manifest.Decode(); err == nil {
			secrets = append(secrets, secret)
		}
	}
	return redact.Error(err, secrets...)
}
