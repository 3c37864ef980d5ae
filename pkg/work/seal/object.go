package seal

import (
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

// ignoreGuard starts the annotation nave.dev/ignore of a sealed object other than a Secret, and makes it invalid.
//
// An agent that opens only Secrets would take the sealed form for the manifest, and the API server may well
// accept it. With an invalid policy that agent writes nothing, prunes nothing and reports a failure.
const ignoreGuard = "sealed:"

// sealedObjectForm returns the manifest that stands in a Work for an object other than a Secret.
func sealedObjectForm(obj *unstructured.Unstructured, ciphertext string, annotations map[string]string) *unstructured.Unstructured {
	sealed := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": obj.GetAPIVersion(), "kind": obj.GetKind(), "data": map[string]any{dataKey: ciphertext},
	}}
	// The hub reads a workload's share of divided replicas back from its Work.
	if replicas, found, err := unstructured.NestedInt64(obj.Object, "spec", "replicas"); found && err == nil {
		sealed.Object["spec"] = map[string]any{"replicas": replicas}
	}
	annotations[v1alpha1.AnnotationSensitive] = redact.MarkAll
	annotations[v1alpha1.AnnotationIgnore] = ignoreGuard + annotations[v1alpha1.AnnotationIgnore]
	sealed.SetNamespace(obj.GetNamespace())
	sealed.SetName(obj.GetName())
	sealed.SetAnnotations(annotations)
	// Open Cluster Management's agent is told only to read it, by its kind's plural. Where that was guessed wrong
	// it sends an update, which the API server refuses for any kind since this field is immutable.
	sealed.SetDeletionGracePeriodSeconds(new(int64(1)))
	return sealed
}

// RestorePolicy undoes what sealing has done to the annotations of a sealed form, so that its policy can be read
// before it is opened. It changes no other annotations.
func RestorePolicy(annotations map[string]string) {
	pointers, isGuarded := strings.CutPrefix(annotations[v1alpha1.AnnotationIgnore], ignoreGuard)
	if !isGuarded || annotations[v1alpha1.AnnotationSealedKey] == "" {
		return
	}
	if annotations[v1alpha1.AnnotationIgnore] = pointers; pointers == "" {
		delete(annotations, v1alpha1.AnnotationIgnore)
	}
}
