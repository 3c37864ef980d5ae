package changes

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/works"
	"github.com/nave-fleet/nave/pkg/work/keep"
)

// judge corrects the action by the object's policy, as far as the hub can know it.
func (o *Object) judge(before, after *unstructured.Unstructured, member Member) {
	if after == nil {
		o.judgeDropped(before, member)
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

	// The annotation's value means nothing, and depends on a revision name that is yet to be drawn.
	if i := slices.IndexFunc(o.Fields, func(f Field) bool { return f.Path == restartPath }); i >= 0 {
		if o.Fields[i].To != nil {
			o.Note = "its pods restart"
		}
		o.Fields = slices.Delete(o.Fields, i, i+1)
	}
	switch path := o.frozen(before); {
	case path == "":
	case policy[v1alpha1.AnnotationOnImmutable] != string(v1alpha1.ImmutableReplace):
		o.Refusal = path + " cannot be changed; onImmutable: Replace would delete and recreate the object"
	case works.HoldsData(o.ID) && policy[v1alpha1.AnnotationOnDelete] != string(v1alpha1.DeleteAlways):
		o.Refusal = path + " cannot be changed, and an object that may hold data is replaced only with onDelete: Delete"
	default:
		o.Action, o.Note = Replace, path+" cannot be changed"
	}
}

const restartPath = `.metadata.annotations["` + v1alpha1.AnnotationRestart + `"]`

// judgeDropped goes by the policy that the cluster was last given.
func (o *Object) judgeDropped(manifest *unstructured.Unstructured, member Member) {
	policy, mark := manifest.GetAnnotations(), keep.Marker(manifest)
	switch onDelete := v1alpha1.DeletePolicy(policy[v1alpha1.AnnotationOnDelete]); {
	case member.Released:
		o.Action = Release
	case policy[v1alpha1.AnnotationStrategy] == string(v1alpha1.StrategyReportOnly):
		o.Action, o.Note = Release, "it was only reported"
	case onDelete == v1alpha1.DeleteKeep:
		o.Action, o.Note = Release, "onDelete is Keep"
	case mark != "" && onDelete != v1alpha1.DeleteAlways && !member.IgnoresKeepMarks:
		o.Action = Release
		o.Note = "it is marked " + mark
	case member.OCM && onDelete != v1alpha1.DeleteAlways && !works.HoldsData(o.ID) && (mark != "" || works.MayOwnData(o.ID)):
		// A Work that an older hub wrote, and that has not changed since, lacks the rule that keeps it.
		o.Note = "or released, if its Work has a rule to orphan it"
	case !works.HoldsData(o.ID):
	case onDelete == v1alpha1.DeleteAlways:
		o.Note = "with all that it holds: onDelete is Delete"
	case member.OCM || strings.HasPrefix(o.Kind, "PersistentVolume"):
		o.Action, o.Note = Release, "it may hold data"
	default:
		o.Note = "or released, if it holds data or others' objects"
	}
}

// frozenFields are those of built-in kinds that no API server lets an update change. Fields
// that some releases or states allow to change are left to a dry run.
var frozenFields = map[string][]string{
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

// frozen returns a field that the change is sure to be unable to update, or "".
func (o *Object) frozen(before *unstructured.Unstructured) string {
	paths := frozenFields[o.GroupKind().String()]
	if immutable, _, _ := unstructured.NestedBool(before.Object, "immutable"); immutable && o.Group == "" {
		paths = append([]string{".data", ".binaryData", ".immutable"}, paths...)
	}
	_, collected, _ := unstructured.NestedFieldNoCopy(before.Object, "spec", "ttlSecondsAfterFinished")
	if suspended, _, _ := unstructured.NestedBool(before.Object, "spec", "suspend"); collected || suspended {
		return ""
	}
	for _, path := range paths {
		for _, field := range o.Fields {
			rest, within := strings.CutPrefix(field.Path, path)
			within = within && (rest == "" || rest[0] == '.' || rest[0] == '[')
			// A field that comes or goes may only spell out its default, unless it is an entry of the user's own.
			certain := field.From != nil && field.To != nil && field.From != "" && field.To != "" ||
				slices.Contains([]string{".spec.selector", ".data", ".binaryData", ".parameters"}, path) || strings.HasSuffix(rest, "]")
			if within && certain {
				return path
			}
		}
	}
	return ""
}
