package works

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	workv1 "open-cluster-management.io/api/work/v1"
)

// LenientWork is a ManifestWork that decodes with an empty status if its Go type rejects the status. The
// schema admits such values, for example a time in lower case, so one member could otherwise break a
// typed watch of all Works.
type LenientWork workv1.ManifestWork

// UnmarshalJSON implements json.Unmarshaler.
func (w *LenientWork) UnmarshalJSON(data []byte) error {
	if utiljson.Unmarshal(data, (*workv1.ManifestWork)(w)) == nil {
		return nil
	}
	*w = LenientWork{}
	return utiljson.Unmarshal(data, &struct {
		Metadata *metav1.ObjectMeta       `json:"metadata"`
		Spec     *workv1.ManifestWorkSpec `json:"spec"`
	}{&w.ObjectMeta, &w.Spec})
}

// Decode reads a ManifestWork from JSON, as a LenientWork.
func Decode(data []byte) (*workv1.ManifestWork, error) {
	work := &LenientWork{}
	return (*workv1.ManifestWork)(work), work.UnmarshalJSON(data)
}
