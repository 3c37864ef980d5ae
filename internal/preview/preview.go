// Package preview is the wire format in which a member tells a dry run what only it knows: the objects that are
// there already, and the releases that Helm has installed. It travels as a feedback value of each manifest's status.
package preview

import (
	"encoding/json"

	workv1 "open-cluster-management.io/api/work/v1"
)

const valueName = "preview.v1"

// Preview is what a member adds about one manifest of a dry run.
type Preview struct {
	// Existing is set if the cluster has the object, and the placement has not delivered it.
	Existing *Existing `json:"existing,omitempty"`
	// KeptBecause says why an object that the placement has delivered would stay if it were dropped, if its manifest does not.
	KeptBecause string `json:"keptBecause,omitempty"`
	// Release is set on the first manifest of a chart whose release Helm has installed.
	Release *Release `json:"release,omitempty"`
}

// Existing is how the delivery would change an object that exists.
type Existing struct {
	// IsCompared is false if the dry run gave no result to compare with.
	IsCompared bool    `json:"compared,omitempty"`
	Fields     []Field `json:"fields,omitempty"`
	// More counts the fields that are left out for their size.
	More int `json:"more,omitempty"`
	// ShowsInstall is set if the object makes the delivery an upgrade of Release, which is "" for a manifest of no chart.
	ShowsInstall bool   `json:"showsInstall,omitempty"`
	Release      string `json:"release,omitempty"`
}

// Field is one value that differs. An absent value is nil, and a secret one is masked.
type Field struct {
	Path string `json:"path"`
	From any    `json:"from,omitempty"`
	To   any    `json:"to,omitempty"`
}

// Release is what would become of a release that Helm has installed. Unless it is refused or
// waits, it would be taken over and its record retired.
type Release struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	// Refusal says why nothing would be delivered, and Wait why nothing would be yet.
	Refusal string `json:"refusal,omitempty"`
	Wait    string `json:"wait,omitempty"`
	// Others are its objects that the dry run's Work does not name.
	Others []Other `json:"others,omitempty"`
}

// Other is an object that would be taken over and pruned, unless another manifest of the placement names it.
type Other struct {
	Group     string `json:"group,omitempty"`
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
	// KeptBecause is empty if it would be deleted.
	KeptBecause string `json:"keptBecause,omitempty"`
}

// AddTo puts a Preview that says anything into a manifest's status.
func (p Preview) AddTo(status *workv1.ManifestCondition) {
	text, err := json.Marshal(p)
	if err != nil || p == (Preview{}) {
		return
	}
	value := workv1.FeedbackValue{Name: valueName, Value: workv1.FieldValue{Type: workv1.String, String: new(string(text))}}
	status.StatusFeedbacks.Values = append(status.StatusFeedbacks.Values, value)
}

// Of returns the Preview in a manifest's status. It is empty if there is none that can be read.
func Of(status workv1.ManifestCondition) Preview {
	for _, value := range status.StatusFeedbacks.Values {
		var p Preview
		if value.Name == valueName && value.Value.String != nil && json.Unmarshal([]byte(*value.Value.String), &p) == nil {
			return p
		}
	}
	return Preview{}
}
