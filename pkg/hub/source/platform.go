package source

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/internal/platform"
)

// isPlatformKind reports whether objects of a kind are a platform's records of one cluster.
func isPlatformKind(kind schema.GroupKind) bool {
	switch kind.String() {
	case "ServiceNetworkEndpointGroup.networking.gke.io", "PolicyEndpoint.networking.k8s.aws", "PodCertificateRequest.certificates.k8s.io":
		return true
	}
	return platform.IsRecordKind(kind)
}

// isPlatformObject reports whether a platform creates this object in every namespace, or for every
// ServiceAccount.
func isPlatformObject(object *unstructured.Unstructured) bool {
	id := IDOf(object)
	if isPlatformKind(id.GroupKind()) || platform.IsInEveryNamespace(id.GroupKind(), id.Name) {
		return true
	}
	switch annotations := object.GetAnnotations(); id.GroupKind() {
	case configMapKind.GroupKind():
		// An Istio revision may give its root certificate another name.
		return object.GetLabels()[platform.LabelIstioConfig] == "true"
	case secretKind.GroupKind():
		account := annotations[corev1.ServiceAccountNameKey] + annotations[platform.AnnotationPullSecretAccount]
		return account != "" && nested.String(object.Object, "type") == string(corev1.SecretTypeDockercfg)
	case accountKind.GroupKind():
		return platform.IsOpenShiftAccountName(id.Name) && isOpenShiftAccount(object)
	}
	return false
}

func isOpenShiftAccount(account *unstructured.Unstructured) bool {
	return account.GetAnnotations()[platform.AnnotationPullSecret] != "" ||
		slices.ContainsFunc(nested.Maps(account.Object, "imagePullSecrets"), func(ref map[string]any) bool { return isGeneratedPullSecret(account, ref) }) ||
		slices.ContainsFunc(managersOf(account), func(m manager) bool { return strings.HasPrefix(m.name, "openshift") })
}

func isGeneratedPullSecret(account *unstructured.Unstructured, ref any) bool {
	return strings.HasPrefix(nested.String(ref, "name"), account.GetName()+"-dockercfg-")
}

// removePlatformFields removes what OpenShift allocates to a Namespace or a ServiceAccount.
func removePlatformFields(object *unstructured.Unstructured) {
	annotations := nested.Map(object.Object, "metadata", "annotations")
	switch IDOf(object).GroupKind() {
	case namespaceKind.GroupKind():
		// A range of user IDs that a person chose is meant for the members too.
		for _, key := range []string{"openshift.io/sa.scc.mcs", "openshift.io/sa.scc.supplemental-groups", platform.AnnotationUIDRange} {
			chose := func(m manager) bool {
				return m.isDeploymentTool() && nested.Map(m.fields, "f:metadata", "f:annotations")["f:"+key] != nil
			}
			if !slices.ContainsFunc(managersOf(object), chose) && !strings.Contains(nested.String(annotations, corev1.LastAppliedConfigAnnotation), key) {
				delete(annotations, key)
			}
		}
	case accountKind.GroupKind():
		delete(annotations, platform.AnnotationPullSecret)
		refs, _ := object.Object["imagePullSecrets"].([]any)
		if refs = slices.DeleteFunc(refs, func(ref any) bool { return isGeneratedPullSecret(object, ref) }); len(refs) > 0 {
			object.Object["imagePullSecrets"] = refs
		} else {
			delete(object.Object, "imagePullSecrets")
		}
	}
}
