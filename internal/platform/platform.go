// Package platform lists the objects that OpenShift, Istio and other platforms create on their own.
// The hub does not deliver them, and on a member they do not keep a Namespace from being deleted.
package platform

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

const (
	// AnnotationPullSecret is on a ServiceAccount for which OpenShift has generated a pull secret.
	AnnotationPullSecret = "openshift.io/internal-registry-pull-secret-ref"
	// AnnotationPullSecretAccount is on that pull secret, and names the ServiceAccount.
	AnnotationPullSecretAccount = "openshift.io/internal-registry-auth-token.service-account"
	// AnnotationUIDRange is on every Namespace of an OpenShift cluster.
	AnnotationUIDRange = "openshift.io/sa.scc.uid-range"
	// LabelIstioConfig is on the ConfigMaps that Istio copies into each namespace, whatever their names.
	LabelIstioConfig = "istio.io/config"
)

// IsRecordKind reports whether a kind's objects only record what runs on one cluster.
func IsRecordKind(kind schema.GroupKind) bool {
	switch kind.String() {
	case "CiliumEndpoint.cilium.io", "PolicyReport.wgpolicyk8s.io", "Report.openreports.io", "EphemeralReport.reports.kyverno.io":
		return true
	}
	return false
}

// IsInEveryNamespace reports whether a platform creates an object of this kind and name in every namespace.
func IsInEveryNamespace(kind schema.GroupKind, name string) bool {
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

// IsOpenShiftAccountName reports whether OpenShift creates a ServiceAccount of this name in every
// namespace. On other clusters these are ordinary names, so the caller needs further evidence.
func IsOpenShiftAccountName(name string) bool {
	return name == "builder" || name == "deployer" || name == "pipeline"
}
