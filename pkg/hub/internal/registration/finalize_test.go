package registration

import (
	"context"
	"testing"

	. "github.com/onsi/gomega"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/internal/jointest"
)

func TestAWorkWhoseReleaseWasUndoneIsNotDeleted(t *testing.T) {
	t.Parallel()
	h := jointest.Shared(t)
	r := &registrar{clients: &clients{live: h.Client}}
	for name, remove := range map[string]func(context.Context, *unstructured.Unstructured) error{"release": r.releaseWork, "abandon": r.abandonWork} {
		work := &unstructured.Unstructured{}
		h.Expect(work.UnmarshalJSON([]byte(`{"apiVersion": "work.open-cluster-management.io/v1", "kind": "ManifestWork",
			"metadata": {"namespace": "default", "generateName": "undone-"}, "spec": {"deleteOption": {"propagationPolicy": "Orphan"}}}`))).To(Succeed())
		h.Create(work)
		h.Expect(h.Client.Status().Patch(t.Context(), work, jointest.Merge(`{"status": {"conditions": [{"type": "Applied", "status": "True",
			"reason": "Applied", "message": "", "observedGeneration": 1, "lastTransitionTime": "2026-01-01T00:00:00Z"}]}}`))).To(Succeed())
		seen := work.DeepCopy()
		h.Expect(h.Client.Patch(t.Context(), work, jointest.Merge(`{"spec": {"deleteOption": null}}`))).To(Succeed())

		h.Expect(remove(t.Context(), seen)).To(Satisfy(apierrors.IsConflict), name)
		h.Expect(h.Client.Get(t.Context(), client.ObjectKeyFromObject(work), work)).To(Succeed(), name)
	}
}
