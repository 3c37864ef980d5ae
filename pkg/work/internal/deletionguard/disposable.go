package deletionguard

import (
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/managers"
)

// disposable is what a manifest says of the claims that are made for it. Kubernetes' own fields
// for that are recognised anywhere in a spec, since operators embed them in their kinds.
type disposable struct {
	// statefulSets is set by persistentVolumeClaimRetentionPolicy.whenDeleted: Delete.
	statefulSets bool
	// templates are the names of a StatefulSet's volumeClaimTemplates, and nil for any other kind.
	templates []string
	// ephemeral holds the names of generic ephemeral volumes.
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
		whenDeleted, _, _ := unstructured.NestedString(fields, policy, "whenDeleted")
		if whenDeleted == string(appsv1.DeletePersistentVolumeClaimRetentionPolicyType) && isDeclared(slices.Concat(path, []string{policy, "whenDeleted"})...) {
			d.statefulSets = true
		}
		name, _ := fields["name"].(string)
		if _, isEphemeral, _ := unstructured.NestedFieldNoCopy(fields, "ephemeral", "volumeClaimTemplate"); isEphemeral && isDeclared(path...) {
			d.ephemeral.Insert(name)
		}
		for field, child := range fields {
			visit(child, append(slices.Clip(path), field))
		}
	}
	visit(obj.Object["spec"], []string{"spec"})

	if obj.GroupVersionKind().GroupKind() == kinds.StatefulSet {
		raw, _, _ := unstructured.NestedFieldNoCopy(obj.Object, "spec", "volumeClaimTemplates")
		templates, _ := raw.([]any)
		d.templates = make([]string, len(templates))
		for i, template := range templates {
			fields, _ := template.(map[string]any)
			d.templates[i], _, _ = unstructured.NestedString(fields, "metadata", "name")
		}
	}
	return d
}

// has reports whether a claim was made from one of the declarations, which its owner and name show.
func (d disposable) has(claim *object) bool {
	return claim.groupKind() == kinds.Claim && slices.ContainsFunc(claim.OwnerReferences, func(ref metav1.OwnerReference) bool {
		switch {
		case ref.APIVersion == "v1" && ref.Kind == "Pod":
			volume, isPods := strings.CutPrefix(claim.Name, ref.Name+"-")
			return isPods && d.ephemeral.Has(volume)
		case ref.APIVersion == appsv1.SchemeGroupVersion.String() && ref.Kind == kinds.StatefulSet.Kind:
			template, isSets := strings.CutSuffix(strings.TrimRight(claim.Name, "0123456789"), "-"+ref.Name+"-")
			return isSets && d.statefulSets && (d.templates == nil || slices.Contains(d.templates, template))
		}
		return false
	})
}
