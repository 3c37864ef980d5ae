package source

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// isPlatformKind reports whether objects of a kind are a platform's records of one cluster.
func isPlatformKind(kind schema.GroupKind) bool {
	switch kind.String() {
	case "CiliumEndpoint.cilium.io", "PolicyReport.wgpolicyk8s.io", "Report.openreports.io", "EphemeralReport.reports.kyverno.io",
		"ServiceNetworkEndpointGroup.networking.gke.io", "PolicyEndpoint.networking.k8s.aws", "PodCertificateRequest.certificates.k8s.io":
		return true
	}
	return false
}

// isPlatformName reports whether a platform makes an object of this name in every namespace.
func isPlatformName(kind schema.GroupKind, name string) bool {
	switch kind.String() {
	case "ConfigMap":
		return slices.Contains([]string{
			"openshift-service-ca.crt", "istio-ca-root-cert", "istio-ca-crl", "odh-trusted-ca-bundle", "odh-kserve-custom-ca-bundle",
			"config-service-cabundle", "config-trusted-cabundle",
		}, name)
	case "RoleBinding.rbac.authorization.k8s.io", "RoleBinding.authorization.openshift.io":
		return slices.Contains([]string{"system:image-pullers", "system:image-builders", "system:deployers"}, name)
	}
	return false
}

// isPlatformObject reports whether a platform makes this object in every namespace, or for every ServiceAccount.
func isPlatformObject(object *unstructured.Unstructured) bool {
	id := IDOf(object)
	if isPlatformKind(id.GroupKind()) || isPlatformName(id.GroupKind(), id.Name) {
		return true
	}
	switch annotations := object.GetAnnotations(); id.GroupKind() {
	case configMapKind.GroupKind():
		// An Istio revision may give its root certificate another name.
		return object.GetLabels()["istio.io/config"] == "true"
	case secretKind.GroupKind():
		account := annotations[corev1.ServiceAccountNameKey] + annotations["openshift.io/internal-registry-auth-token.service-account"]
		return account != "" && text(object.Object, "type") == string(corev1.SecretTypeDockercfg)
	case accountKind.GroupKind():
		// Elsewhere these are ordinary names.
		return slices.Contains([]string{"builder", "deployer", "pipeline"}, id.Name) && isOpenShiftAccount(object)
	}
	return false
}

const annotationPullSecret = "openshift.io/internal-registry-pull-secret-ref"

func isOpenShiftAccount(account *unstructured.Unstructured) bool {
	return account.GetAnnotations()[annotationPullSecret] != "" ||
		slices.ContainsFunc(children(account.Object, "imagePullSecrets"), func(ref map[string]any) bool { return isGeneratedPullSecret(account, ref) }) ||
		slices.ContainsFunc(managersOf(account), func(m manager) bool { return strings.HasPrefix(m.name, "openshift") })
}

func isGeneratedPullSecret(account *unstructured.Unstructured, ref any) bool {
	return strings.HasPrefix(text(ref, "name"), account.GetName()+"-dockercfg-")
}

// removePlatformFields takes out what OpenShift allocates to a Namespace or a ServiceAccount.
func removePlatformFields(object *unstructured.Unstructured) {
	annotations := child(object.Object, "metadata", "annotations")
	switch IDOf(object).GroupKind() {
	case namespaceKind.GroupKind():
		// A range of user IDs that a person chose is meant for the members too.
		for _, key := range []string{"openshift.io/sa.scc.mcs", "openshift.io/sa.scc.supplemental-groups", "openshift.io/sa.scc.uid-range"} {
			chose := func(m manager) bool {
				return m.isDeploymentTool() && child(m.fields, "f:metadata", "f:annotations")["f:"+key] != nil
			}
			if !slices.ContainsFunc(managersOf(object), chose) && !strings.Contains(text(annotations, corev1.LastAppliedConfigAnnotation), key) {
				delete(annotations, key)
			}
		}
	case accountKind.GroupKind():
		delete(annotations, annotationPullSecret)
		refs, _ := object.Object["imagePullSecrets"].([]any)
		if refs = slices.DeleteFunc(refs, func(ref any) bool { return isGeneratedPullSecret(object, ref) }); len(refs) > 0 {
			object.Object["imagePullSecrets"] = refs
		} else {
			delete(object.Object, "imagePullSecrets")
		}
	}
}
