package workwriter

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/work/diff"
)

// maxFields is how many of an object's changed fields describeChanges names.
const maxFields = 10

// describeChanges returns a line for each object that differs between two states of a Work, with
// no secret values. The first may be nil.
func (w Writer) describeChanges(ctx context.Context, before, after *workv1.ManifestWork) []string {
	after, err := pieces.Expand(ctx, w.Pieces.Get, after)
	if err == nil && before != nil {
		before, err = pieces.Expand(ctx, w.Pieces.Get, before)
	}
	if err != nil {
		return []string{"unknown: " + err.Error()}
	}
	return changesBetween(before, after)
}

func changesBetween(before, after *workv1.ManifestWork) []string {
	old := decodeAll(before)
	lines := []string{}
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
