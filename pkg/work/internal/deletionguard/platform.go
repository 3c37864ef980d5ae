package deletionguard

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/internal/platform"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
)

// isRecordKind reports whether a kind's objects only record what is or was running, so that deleting them loses nothing.
func isRecordKind(kind schema.GroupKind) bool {
	switch kind.String() {
	case "Event", "Event.events.k8s.io", "Lease.coordination.k8s.io":
		return true
	case "RoleBinding.authorization.openshift.io", "Role.authorization.openshift.io":
		// These are another view of RBAC's objects, which are judged under their own kinds.
		return true
	}
	return platform.IsRecordKind(kind)
}

// inEveryNamespace adds to package platform's names, by kind, those that only a deletion disregards.
var inEveryNamespace = map[string][]string{
	"ServiceAccount":                        {"default"},
	"ConfigMap":                             {"kube-root-ca.crt"},
	"ResourceQuota":                         {"gke-resource-quotas"},
	"RoleBinding.rbac.authorization.k8s.io": {"openshift-pipelines-edit", "pipelines-scc-rolebinding"},
}

// copyMarks are the labels and annotations that controllers put on the copies which they keep in
// many namespaces. The original has none of them.
var copyMarks = []string{
	platform.LabelIstioConfig, "trust.cert-manager.io/bundle", "generate.kyverno.io/policy-name", "hnc.x-k8s.io/inherited-from",
	"reflector.v1.k8s.emberstack.com/reflects", "replicator.v1.mittwald.de/replicated-from-version", "kubed.appscode.com/origin",
}

// isCreatedByCluster reports whether the cluster made an object by itself, and would make it again.
func isCreatedByCluster(obj *metaObject, onOpenShift bool) bool {
	kind := obj.groupKind().String()
	if slices.Contains(inEveryNamespace[kind], obj.Name) || platform.IsInEveryNamespace(obj.groupKind(), obj.Name) {
		return true
	}
	has := func(key string) bool { return obj.Labels[key] != "" || obj.Annotations[key] != "" }
	isCopy := slices.ContainsFunc(copyMarks, has)
	switch kind {
	case "ServiceAccount":
		isFromOpenShift := onOpenShift || has(platform.AnnotationPullSecret) || isWrittenBy(obj, "openshift")
		return isCopy || isFromOpenShift && platform.IsOpenShiftAccountName(obj.Name)
	case "Secret":
		// An account's generated token or pull secret. The account is judged by itself.
		account := obj.Annotations[corev1.ServiceAccountNameKey]
		isGenerated := account != "" && (strings.HasPrefix(obj.Name, account+"-token-") || strings.HasPrefix(obj.Name, account+"-dockercfg-"))
		return isCopy || isGenerated || has(platform.AnnotationPullSecretAccount)
	case "Endpoints":
		// They have no owner reference, and can outlast their Service by a moment.
		return has("endpoints.kubernetes.io/managed-by") || isWrittenBy(obj, "kube-controller-manager")
	case "ClusterServiceVersion.operators.coreos.com":
		return has("olm.copiedFrom")
	case "ConfigMap", "ResourceQuota", "LimitRange", "NetworkPolicy.networking.k8s.io",
		"Role.rbac.authorization.k8s.io", "RoleBinding.rbac.authorization.k8s.io":
		return isCopy
	}
	return false
}

func isWrittenBy(obj *metaObject, managerPrefix string) bool {
	return slices.ContainsFunc(obj.ManagedFields, func(e metav1.ManagedFieldsEntry) bool { return strings.HasPrefix(e.Manager, managerPrefix) })
}

func isOpenShift(namespace *unstructured.Unstructured, served []kinds.Kind) bool {
	return namespace.GetAnnotations()[platform.AnnotationUIDRange] != "" ||
		slices.ContainsFunc(served, func(k kinds.Kind) bool { return k.Resource.Group == "authorization.openshift.io" })
}
