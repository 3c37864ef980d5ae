// Package keep recognises the marks by which other deployment tools are told not to delete an
// object. Nave honours each as the delete policy Keep.
package keep

import (
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

const (
	helmResourcePolicy = "helm.sh/resource-policy"
	argoSyncOptions    = "argocd.argoproj.io/sync-options"
	fluxPrune          = "kustomize.toolkit.fluxcd.io/prune"
)

// Marker returns the label or annotation that asks for obj to be kept, such as
// "helm.sh/resource-policy: keep", or "" if it has none. A sealed Secret must be opened first.
//
// Case and surrounding spaces are ignored, even where the other tool is stricter, since a mark
// that is overlooked loses the object.
func Marker(obj *unstructured.Unstructured) string {
	if is(value(obj, "annotations", helmResourcePolicy), "keep") {
		return helmResourcePolicy + ": keep"
	}
	for option := range strings.SplitSeq(value(obj, "annotations", argoSyncOptions), ",") {
		name, setting, _ := strings.Cut(option, "=")
		for _, known := range []string{"Prune", "Delete"} {
			if is(name, known) && is(setting, "false") {
				return argoSyncOptions + ": " + known + "=false"
			}
		}
	}
	if is(value(obj, "annotations", fluxPrune), "disabled") || is(value(obj, "labels", fluxPrune), "disabled") {
		return fluxPrune + ": disabled"
	}
	return ""
}

// value reads one entry. GetAnnotations would return nothing if another entry were not a string.
func value(obj *unstructured.Unstructured, field, key string) string {
	text, _, _ := unstructured.NestedString(obj.Object, "metadata", field, key)
	return text
}

func is(text, want string) bool { return strings.EqualFold(strings.TrimSpace(text), want) }
