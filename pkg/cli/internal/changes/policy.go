package changes

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
	"github.com/nave-fleet/nave/pkg/work/keep"
)

// applyPolicy adjusts the action to the object's policy, as far as that can be predicted on the hub.
func (o *Object) applyPolicy(before, after *unstructured.Unstructured, member Member) {
	switch mark := markOf(cmp.Or(after, before)); {
	case mark != nil && after != nil:
		o.applyHookPolicy(mark)
		return
	case mark != nil:
		o.dropHook(before, mark, member)
		return
	case after == nil:
		o.applyDeletePolicy(before, member)
		return
	}
	policy := after.GetAnnotations()
	switch strategy := v1alpha1.Strategy(policy[v1alpha1.AnnotationStrategy]); {
	case strategy == v1alpha1.StrategyReportOnly:
		o.Note = "only reported: its strategy is ReportOnly"
		return
	case o.Action != Change:
		return
	case strategy == v1alpha1.StrategyCreateOnly:
		o.Note = "not written while it exists: its strategy is CreateOnly"
		return
	}

	// Hide the restart annotation: its value is opaque, and depends on a revision name that is not chosen yet.
	if i := slices.IndexFunc(o.Fields, func(f Field) bool { return f.Path == restartPath }); i >= 0 {
		if o.Fields[i].To != nil {
			o.Note = restartNote
		}
		o.Fields = slices.Delete(o.Fields, i, i+1)
	}
	switch path := o.changedImmutableField(before); {
	case path == "":
	case policy[v1alpha1.AnnotationOnImmutable] != string(v1alpha1.ImmutableReplace):
		o.Refusal = path + " cannot be changed; onImmutable: Replace would delete and recreate the object"
	case works.HoldsData(o.ID) && policy[v1alpha1.AnnotationOnDelete] != string(v1alpha1.DeleteAlways):
		o.Refusal = path + " cannot be changed, and an object that may hold data is replaced only with onDelete: Delete"
	default:
		o.Action = Replace
		o.Note = path + " cannot be changed"
	}
}

const (
	restartPath = `.metadata.annotations["` + v1alpha1.AnnotationRestart + `"]`
	restartNote = "its pods restart"
)

// HasPolicyToKeep reports whether a delivered manifest has the delete policy Keep.
func HasPolicyToKeep(manifest *source.Object) bool {
	return hasAnnotation(manifest, v1alpha1.AnnotationOnDelete, string(v1alpha1.DeleteKeep))
}

// applyDeletePolicy adjusts the action of a dropped object to the policy that the cluster last received.
func (o *Object) applyDeletePolicy(manifest *unstructured.Unstructured, member Member) {
	policy, mark := manifest.GetAnnotations(), keep.Marker(manifest)
	mayHaveOrphanRule := !works.HoldsData(o.ID) && (mark != "" || works.MayOwnData(o.ID))
	switch onDelete := v1alpha1.DeletePolicy(policy[v1alpha1.AnnotationOnDelete]); {
	case member.Released:
		o.Action = Release
	case policy[v1alpha1.AnnotationStrategy] == string(v1alpha1.StrategyReportOnly):
		o.Action = Release
		o.Note = "it was only reported"
	case onDelete == v1alpha1.DeleteKeep:
		o.Action = Release
		o.Note = "onDelete is Keep"
	case mark != "" && onDelete != v1alpha1.DeleteAlways && !member.IgnoresKeepMarks:
		o.Action = Release
		o.Note = "it is marked " + mark
	case member.hasAdopted && onDelete != v1alpha1.DeleteAlways:
		o.Action = Release
		o.Note = "it was there before it was delivered"
	case member.OCM && onDelete != v1alpha1.DeleteAlways && mayHaveOrphanRule:
		// The rule is missing from a Work that an older hub wrote and that has not changed since.
		o.Note = "or released, if its Work has a rule to orphan it"
	case !works.HoldsData(o.ID):
	case onDelete == v1alpha1.DeleteAlways:
		o.Note = "with all that it holds: onDelete is Delete"
	case member.OCM || strings.HasPrefix(o.Kind, "PersistentVolume"):
		o.Action = Release
		o.Note = "it may hold data"
	default:
		o.Note = "or released, if it holds data or others' objects"
	}
}

// immutableFields are the fields of built-in kinds that no API server lets an update change. Fields
// that are mutable in some releases or states are left to a dry run.
var immutableFields = map[string][]string{
	"Deployment.apps":  {".spec.selector"},
	"DaemonSet.apps":   {".spec.selector"},
	"ReplicaSet.apps":  {".spec.selector"},
	"StatefulSet.apps": {".spec.selector", ".spec.serviceName", ".spec.podManagementPolicy", ".spec.volumeClaimTemplates"},
	"Job.batch":        {".spec.template", ".spec.completionMode"},

	"Secret":                {".type"},
	"Service":               {".spec.clusterIP"},
	"PersistentVolumeClaim": {".spec.storageClassName", ".spec.accessModes", ".spec.volumeMode"},

	"RoleBinding.rbac.authorization.k8s.io":        {".roleRef"},
	"ClusterRoleBinding.rbac.authorization.k8s.io": {".roleRef"},
	"StorageClass.storage.k8s.io":                  {".provisioner", ".parameters", ".reclaimPolicy", ".volumeBindingMode"},
	"PriorityClass.scheduling.k8s.io":              {".value"},
}

// changedImmutableField returns a field whose change the API server is certain to reject, or "".
func (o *Object) changedImmutableField(before *unstructured.Unstructured) string {
	paths := immutableFields[o.GroupKind().String()]
	if immutable, _, _ := unstructured.NestedBool(before.Object, "immutable"); immutable && o.Group == "" {
		paths = append([]string{".data", ".binaryData", ".immutable"}, paths...)
	}
	_, collected, _ := unstructured.NestedFieldNoCopy(before.Object, "spec", "ttlSecondsAfterFinished")
	if suspended, _, _ := unstructured.NestedBool(before.Object, "spec", "suspend"); collected || suspended {
		return ""
	}
	for _, path := range paths {
		for _, field := range o.Fields {
			rest, hasPrefix := strings.CutPrefix(field.Path, path)
			endsAtBoundary := rest == "" || rest[0] == '.' || rest[0] == '['
			// An added or removed field may only be making its default explicit, so it proves no change.
			// Map keys and list entries have no defaults, so they do.
			isSet := func(value any) bool { return value != nil && value != "" }
			hasNoDefault := slices.Contains([]string{".spec.selector", ".data", ".binaryData", ".parameters"}, path) || strings.HasSuffix(rest, "]")
			isChanged := isSet(field.From) && isSet(field.To) || hasNoDefault
			if hasPrefix && endsAtBoundary && isChanged {
				return path
			}
		}
	}
	return ""
}
