package strategy

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/util/csaupgrade"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// kubeFleet is the field manager of KubeFleet's member agent.
const kubeFleet = "work-api-agent"

// inherited names the managers whose fields inheritFields takes. Each stands for an earlier
// manifest of the object. That cannot be said of whichever manager set an owner reference: an
// operator's fields may hold what it generated, such as a password.
func (r Request) inherited() []string {
	names := []string{r.Policy.Manager, "kubectl-client-side-apply", "before-first-apply"}
	if r.takesOver() {
		names = append(names, kubeFleet)
	}
	return names
}

func (r Request) takesOver() bool { return r.Policy.OnForeignOwner == v1alpha1.ForeignOwnerTakeOver }

// inheritFields takes over the fields that were set by kubectl apply, by another strategy of
// ours or by the tool that is being replaced, so that they go when the manifest drops them. It
// does so only for new content: repairing drift removes nobody's additions.
func (r Request) inheritFields(ctx context.Context, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	if r.Policy.Plain || r.DryRun || !r.NewContent {
		return live, nil
	}
	names, entries := sets.New(r.inherited()...), live.GetManagedFields()
	for i, entry := range entries {
		// The library takes one Update entry for each name, and KubeFleet may have applied too.
		if r.takesOver() && entry.Manager == kubeFleet && entry.Operation == metav1.ManagedFieldsOperationApply && entry.Subresource == "" {
			entries[i].Manager, entries[i].Operation = kubeFleet+" applying", metav1.ManagedFieldsOperationUpdate
			names.Insert(entries[i].Manager)
		}
	}
	before := &metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{ResourceVersion: live.GetResourceVersion(), ManagedFields: entries}}
	patch, err := csaupgrade.UpgradeManagedFieldsPatch(before, names, r.Policy.Manager)
	if err != nil {
		return nil, fmt.Errorf("taking over the fields of earlier managers: %w", err)
	}
	if patch == nil {
		return live, nil
	}
	return r.Client.Patch(ctx, live.GetName(), types.JSONPatchType, patch, metav1.PatchOptions{FieldManager: r.Policy.Manager})
}
