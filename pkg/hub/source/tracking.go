package source

import (
	"encoding/json"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/internal/nested"
)

const (
	argoTrackingID = "argocd.argoproj.io/tracking-id"
	// instanceLabel is Argo CD's tracking label where it tracks by label, and otherwise an ordinary label.
	instanceLabel = "app.kubernetes.io/instance"
)

// The metadata by which a deployment tool finds its objects. The same tool on a member would treat an
// object that has it as its own, and prune it.
var (
	trackingAnnotations = []string{
		argoTrackingID, "argocd.argoproj.io/installation-id", "config.k8s.io/owning-inventory",
		"meta.helm.sh/release-name", "meta.helm.sh/release-namespace", "kapp.k14s.io/identity", "objectset.rio.cattle.io/id",
	}
	trackingLabels = []string{
		instanceLabel, "argocd.argoproj.io/instance", "applyset.kubernetes.io/part-of",
		"kustomize.toolkit.fluxcd.io/name", "kustomize.toolkit.fluxcd.io/namespace",
		"helm.toolkit.fluxcd.io/name", "helm.toolkit.fluxcd.io/namespace",
		"kapp.k14s.io/app", "kapp.k14s.io/association", "objectset.rio.cattle.io/hash",
	}
)

// removeTrackingMarks removes the tracking metadata of the hub's deployment tools, except labels that
// something selects by.
func removeTrackingMarks(object *unstructured.Unstructured, isSelected func(label string) bool) {
	wroteInstance := func(m manager) bool {
		return strings.HasPrefix(m.name, "argocd") && nested.Map(m.fields, "f:metadata", "f:labels")["f:"+instanceLabel] != nil
	}
	// A Service finds a Pod by the Pod's own labels.
	if object.GetKind() != "Pod" {
		labels := nested.Map(object.Object, "metadata", "labels")
		for _, label := range trackingLabels {
			isMark := label != instanceLabel || slices.ContainsFunc(managersOf(object), wroteInstance) && isTrackedByInstance(object)
			if isMark && !isSelected(label) {
				delete(labels, label)
			}
		}
	}
	deleteKeys(nested.Map(object.Object, "metadata", "annotations"), trackingAnnotations...)
}

// OwnJSON returns the manifest without what the rest of the placement decides: a hub object keeps a
// tracking label only while an override or a rule selects by it.
func (o Object) OwnJSON() []byte {
	hasLabel := func(label string) bool { return o.Labels[label] != "" }
	if o.IsWritten || !slices.ContainsFunc(trackingLabels, hasLabel) {
		return o.JSON
	}
	object, err := o.Decode()
	if err != nil {
		return o.JSON
	}
	metadata := nested.Map(object.Object, "metadata")
	deleteKeys(nested.Map(metadata, "labels"), trackingLabels...)
	if len(nested.Map(metadata, "labels")) == 0 {
		delete(metadata, "labels")
	}
	data, _ := json.Marshal(object.Object) // It came from JSON.
	return data
}

// isTrackedByInstance reports whether Argo CD tracks an object by its instance label, alone or
// together with an annotation that starts with the same Application name.
func isTrackedByInstance(object *unstructured.Unstructured) bool {
	id, hasID := object.GetAnnotations()[argoTrackingID]
	return !hasID || strings.HasPrefix(id, object.GetLabels()[instanceLabel]+":")
}
