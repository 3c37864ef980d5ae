package work

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/ignore"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/strategy"
)

// restartStamps are the pod template annotations whose removal would itself restart the pods.
var restartStamps = []string{v1alpha1.AnnotationRestarted, "kubectl.kubernetes.io/restartedAt"}

func stampPath(annotation string) []string {
	return []string{"spec", "template", "metadata", "annotations", annotation}
}

// restartRequested reports whether the manifest asks for a restart that has not been made.
// A request that comes with an object's creation or adoption is only noted.
func (it *item) restartRequested() bool {
	if it.policy.Restart == "" || it.entry == nil || it.entry.notes.Content == "" || it.entry.notes.Restart == it.policy.Restart || it.desired == nil {
		return false
	}
	_, hasPods, _ := unstructured.NestedFieldNoCopy(it.desired.Object, "spec", "template", "spec", "containers")
	return hasPods && it.ref.groupKind() != kinds.Job
}

// planRestart stamps the pod template for a requested restart, and leaves earlier stamps as they are.
func (it *item) planRestart(r *strategy.Request) {
	if it.restartRequested() {
		r.Desired = r.Desired.DeepCopy()
		// This fails only for a malformed template, which the server is about to refuse.
		_ = unstructured.SetNestedField(r.Desired.Object, it.policy.Restart, stampPath(v1alpha1.AnnotationRestarted)...)
	}
	stamps := restartStamps
	if !r.NewContent {
		// A repair restarts nothing, whichever tool has stamped the template.
		live, _, _ := unstructured.NestedStringMap(it.live.Object, "spec", "template", "metadata", "annotations")
		stamps = slices.Collect(maps.Keys(live))
	}
	for _, annotation := range stamps {
		_, stamped, _ := unstructured.NestedFieldNoCopy(it.live.Object, stampPath(annotation)...)
		_, given, _ := unstructured.NestedFieldNoCopy(r.Desired.Object, stampPath(annotation)...)
		if stamped && !given {
			r.Leave = append(r.Leave, ignore.Pointer(stampPath(annotation)))
		}
	}
}
