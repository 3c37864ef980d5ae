package build

import (
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Named returns the metadata of a typed object that only needs a name.
func Named(namespace, name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: namespace, Name: name}
}

// Object returns a manifest of any kind, with only a name.
func Object(apiVersion, kind, name string) Manifest {
	return Manifest("{apiVersion: %s, kind: %s, metadata: {name: %s}}").Format(apiVersion, kind, name)
}

// withMap is Object with one more top-level field, which is a map.
func withMap(apiVersion, kind, name, field string, entries ...string) Manifest {
	return Manifest("{apiVersion: %s, kind: %s, metadata: {name: %s}, %s: {%s}}").Format(apiVersion, kind, name, field, strings.Join(entries, ", "))
}

// Namespace returns a Namespace.
func Namespace(name string) Manifest { return Object("v1", "Namespace", name) }

// ServiceAccount returns a ServiceAccount.
func ServiceAccount(name string) Manifest { return Object("v1", "ServiceAccount", name) }

// ConfigMap returns a ConfigMap with entries such as "color: red".
func ConfigMap(name string, data ...string) Manifest {
	return withMap("v1", "ConfigMap", name, "data", data...)
}

// Secret returns a Secret with entries, in plain text, such as "password: x".
func Secret(name string, data ...string) Manifest {
	return withMap("v1", "Secret", name, "stringData", data...)
}

// Service returns a Service with these fields in its spec.
func Service(name string, spec ...string) Manifest {
	return withMap("v1", "Service", name, "spec", spec...)
}

// Claim returns a PersistentVolumeClaim for a size such as "1Gi", with the access mode ReadWriteOnce.
func Claim(name, size string) Manifest {
	return withMap("v1", "PersistentVolumeClaim", name, "spec", "accessModes: [ReadWriteOnce], resources: {requests: {storage: "+size+"}}")
}

// Deployment returns a Deployment whose pods have the label app=name, and one container named app.
func Deployment(name, image string) Manifest { return workload("Deployment", name, image) }

// StatefulSet is like Deployment.
func StatefulSet(name, image string) Manifest { return workload("StatefulSet", name, image) }

func workload(kind, name, image string) Manifest {
	return withMap("apps/v1", kind, name, "spec", `selector: {matchLabels: {app: %[1]s}},
		template: {metadata: {labels: {app: %[1]s}}, spec: {containers: [{name: app, image: %[2]q}]}}`).Format(name, image)
}

// Job returns a Job with one container named app.
func Job(name, image string) Manifest {
	return withMap("batch/v1", "Job", name, "spec", "template: {spec: {restartPolicy: Never, containers: [{name: app, image: %q}]}}").Format(image)
}

// RoleBinding returns a RoleBinding of a ClusterRole to subjects such as "{kind: User, name: a}".
func RoleBinding(name, role string, subjects ...string) Manifest {
	return Object("rbac.authorization.k8s.io/v1", "RoleBinding", name).With(
		"roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "+role+"}", "subjects: ["+strings.Join(subjects, ", ")+"]")
}

// ClusterRoleBinding is like RoleBinding.
func ClusterRoleBinding(name, role string, subjects ...string) Manifest {
	return RoleBinding(name, role, subjects...).Replace("kind: RoleBinding", "kind: ClusterRoleBinding")
}

// OpenSchema is the schema of each version of a CRD. It admits any field.
const OpenSchema = "schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}"

// CRD defines a namespaced kind, and stores its first version. Without versions it serves v1.
func CRD(group, kind string, versions ...string) Manifest {
	if len(versions) == 0 {
		versions = []string{"v1"}
	}
	var served []string
	for i, version := range versions {
		served = append(served, string(Manifest("{name: %s, served: true, storage: %t, %s}").Format(version, i == 0, OpenSchema)))
	}
	plural := strings.ToLower(kind) + "s"
	return withMap("apiextensions.k8s.io/v1", "CustomResourceDefinition", plural+"."+group, "spec",
		"group: %s, scope: Namespaced, names: {kind: %s, plural: %s}, versions: [%s]").Format(group, kind, plural, strings.Join(served, ", "))
}

// ClusterScoped makes a CRD's kind cluster-scoped.
func (m Manifest) ClusterScoped() Manifest { return m.Replace("scope: Namespaced", "scope: Cluster") }

// Custom returns a custom resource with these fields in its spec.
func Custom(apiVersion, kind, name string, spec ...string) Manifest {
	return withMap(apiVersion, kind, name, "spec", spec...)
}
