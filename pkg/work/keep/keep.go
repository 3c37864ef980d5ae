// Package keep recognises the marks by which other deployment tools are told not to delete an
// object. Nave honours each as the delete policy Keep.
package keep

import (
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/internal/nested"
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
	// GetAnnotations would return nothing if any annotation were not a string.
	annotations := nested.Map(obj.Object, "metadata", "annotations")
	if isWord(nested.String(annotations, helmResourcePolicy), "keep") {
		return helmResourcePolicy + ": keep"
	}
	for option := range strings.SplitSeq(nested.String(annotations, argoSyncOptions), ",") {
		name, setting, _ := strings.Cut(option, "=")
		for _, known := range []string{"Prune", "Delete"} {
			if isWord(name, known) && isWord(setting, "false") {
				return argoSyncOptions + ": " + known + "=false"
			}
		}
	}
	if isWord(nested.String(annotations, fluxPrune), "disabled") || isWord(nested.String(obj.Object, "metadata", "labels", fluxPrune), "disabled") {
		return fluxPrune + ": disabled"
	}
	return ""
}

func isWord(text, want string) bool { return strings.EqualFold(strings.TrimSpace(text), want) }
