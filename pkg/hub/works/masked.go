package works

import (
	"bytes"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/work/redact"
	"github.com/nave-fleet/nave/pkg/work/seal"
)

// WithMaskedStatus returns a Work whose status messages lack the secret values of its plain manifests other than
// Secrets. Those go only to agents that do not know to mask them. The result shares all but its status with work.
func WithMaskedStatus(work *workv1.ManifestWork) *workv1.ManifestWork {
	var values []string
	for _, manifest := range work.Spec.Workload.Manifests {
		if !bytes.Contains(manifest.Raw, []byte(v1alpha1.AnnotationSensitive)) {
			continue
		}
		if object, err := (source.Object{JSON: manifest.Raw}).Decode(); err == nil && redact.IsMarked(object) && seal.KeyID(object) == "" {
			values = append(values, redact.FieldsOf(object).Values()...)
		}
	}
	if len(values) == 0 {
		return work
	}
	mask := redact.Masker(values)
	maskAll := func(conditions []metav1.Condition) {
		for i := range conditions {
			conditions[i].Message = mask(conditions[i].Message)
		}
	}
	masked := *work
	masked.Status = *work.Status.DeepCopy()
	maskAll(masked.Status.Conditions)
	for _, manifest := range masked.Status.ResourceStatus.Manifests {
		maskAll(manifest.Conditions)
	}
	return &masked
}
