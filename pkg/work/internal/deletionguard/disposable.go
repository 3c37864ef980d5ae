package deletionguard

import (
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/managers"
)

// disposable is what a manifest says of the PVCs that are made for it. Kubernetes' own fields
// for that are recognised anywhere in a spec, since operators embed them in their kinds.
type disposable struct {
	// statefulSets is set by persistentVolumeClaimRetentionPolicy.whenDeleted: Delete.
	statefulSets bool
	// templates are the names of a StatefulSet's volumeClaimTemplates, and nil for any other kind.
	templates []string
	// ephemeral contains the names of generic ephemeral volumes.
	ephemeral sets.Set[string]
}

// disposableIn reads the live object, since a dropped object's manifest is gone. Only fields that
// the manager owns count, so a change that someone made on the cluster declares nothing.
func disposableIn(obj *unstructured.Unstructured, manager string) disposable {
	d := disposable{ephemeral: sets.New[string]()}
	isDeclared := func(path ...string) bool {
		return slices.ContainsFunc(managers.Of(obj), func(e managers.Entry) bool { return e.Manager == manager && e.MayOwn(obj, path) })
	}
	var visit func(value any, path []string)
	visit = func(value any, path []string) {
		if items, isList := value.([]any); isList {
			for _, item := range items {
				visit(item, path)
			}
		}
		fields, _ := value.(map[string]any)
		const policy = "persistentVolumeClaimRetentionPolicy"
		isDeleted := nested.String(fields, policy, "whenDeleted") == string(appsv1.DeletePersistentVolumeClaimRetentionPolicyType)
		if isDeleted && isDeclared(slices.Concat(path, []string{policy, "whenDeleted"})...) {
			d.statefulSets = true
		}
		if _, isEphemeral, _ := unstructured.NestedFieldNoCopy(fields, "ephemeral", "volumeClaimTemplate"); isEphemeral && isDeclared(path...) {
			d.ephemeral.Insert(nested.String(fields, "name"))
		}
		for field, child := range fields {
			visit(child, append(slices.Clip(path), field))
		}
	}
	visit(obj.Object["spec"], []string{"spec"})

	if obj.GroupVersionKind().GroupKind() == kinds.StatefulSet {
		d.templates = []string{}
		for _, template := range nested.Maps(obj.Object, "spec", "volumeClaimTemplates") {
			d.templates = append(d.templates, nested.String(template, "metadata", "name"))
		}
	}
	return d
}

// has reports whether a PVC was made from one of the declarations, which its owner and name show.
func (d disposable) has(pvc *metaObject) bool {
	return pvc.groupKind() == kinds.PVC && slices.ContainsFunc(pvc.OwnerReferences, func(ref metav1.OwnerReference) bool {
		switch {
		case ref.APIVersion == "v1" && ref.Kind == "Pod":
			volume, hasPodPrefix := strings.CutPrefix(pvc.Name, ref.Name+"-")
			return hasPodPrefix && d.ephemeral.Has(volume)
		case ref.APIVersion == appsv1.SchemeGroupVersion.String() && ref.Kind == kinds.StatefulSet.Kind:
			template, hasSetSuffix := strings.CutSuffix(strings.TrimRight(pvc.Name, "0123456789"), "-"+ref.Name+"-")
			isFromTemplate := hasSetSuffix && (d.templates == nil || slices.Contains(d.templates, template))
			return d.statefulSets && isFromTemplate
		}
		return false
	})
}
