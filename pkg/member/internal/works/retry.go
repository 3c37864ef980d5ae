package works

import (
	"slices"

	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/member/internal/inventory"
)

// rememberedRetries is how many tokens are kept. The last is not enough, since a hub that is
// restored from a backup shows an earlier one again.
const rememberedRetries = 8

// acceptRetry reports whether a Work asks for a retry that has not been acted on, and notes that it
// now is. The token is stored by the same write as the applier's notes of which Jobs are to run
// again, so after a crash either both are there or neither is.
func acceptRetry(w *workv1.ManifestWork, inv *inventory.Inventory) bool {
	token := w.Annotations[v1alpha1.AnnotationRetry]
	if token == "" || slices.Contains(inv.Retries, token) {
		return false
	}
	inv.Retries = append([]string{token}, inv.Retries[:min(len(inv.Retries), rememberedRetries-1)]...)
	return true
}
