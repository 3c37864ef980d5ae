package source

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
)

// recordAnnotations are written by one cluster's tools and controllers for their own use. The first
// two hold a copy of the object, which for a Secret includes its data.
var recordAnnotations = []string{
	corev1.LastAppliedConfigAnnotation,
	"kapp.k14s.io/original",
	"deployment.kubernetes.io/revision",
	"deprecated.daemonset.template.generation",
	v1alpha1.AnnotationPlacements,
	v1alpha1.AnnotationContent,
	v1alpha1.AnnotationExecutor,
	v1alpha1.AnnotationAllowedSources,
}

// removeServerFields removes what belongs to the cluster that an object was read from. A manifest
// without server metadata was never in one, and keeps every value that its author chose.
func removeServerFields(object *unstructured.Unstructured) {
	metadata := nested.Map(object.Object, "metadata")
	if isFromCluster(object) {
		cleanAllocated(object)
		delete(metadata, "finalizers")
	}
	delete(object.Object, "status")
	deleteKeys(nested.Map(metadata, "annotations"), recordAnnotations...)
	delete(nested.Map(metadata, "labels"), v1alpha1.LabelManaged)
}

func cleanAllocated(object *unstructured.Unstructured) {
	spec := nested.Map(object.Object, "spec")
	labels := nested.Map(object.Object, "metadata", "labels")
	annotations := nested.Map(object.Object, "metadata", "annotations")
	switch object.GroupVersionKind().GroupKind().String() {
	case "Namespace":
		delete(object.Object, "spec")
		delete(labels, corev1.LabelMetadataName)
	case "Service":
		cleanService(spec, declaredIn(object))
	case "PersistentVolumeClaim":
		if annotations["pv.kubernetes.io/bound-by-controller"] != nil {
			delete(spec, "volumeName")
		}
		if declared := declaredIn(object); declared.isKnown() && !declared.has("storageClassName") {
			delete(spec, "storageClassName")
		}
		deletePrefixed(annotations, "pv.kubernetes.io/", "volume.kubernetes.io/", "volume.beta.kubernetes.io/storage-provisioner")
	case "PersistentVolume":
		deleteKeys(nested.Map(spec, "claimRef"), "uid", "resourceVersion")
		delete(annotations, "pv.kubernetes.io/bound-by-controller")
	case "ServiceAccount":
		delete(object.Object, "secrets")
	case "Secret":
		if nested.String(object.Object, "type") == string(corev1.SecretTypeServiceAccountToken) {
			delete(object.Object, "data")
			delete(annotations, corev1.ServiceAccountUIDKey)
			deletePrefixed(labels, "kubernetes.io/legacy-token-")
		}
	case "Pod":
		cleanPod(spec, declaredIn(object))
	case "Job.batch":
		if spec["manualSelector"] != true {
			generated := []string{"controller-uid", "job-name", "batch.kubernetes.io/controller-uid", "batch.kubernetes.io/job-name"}
			delete(spec, "selector")
			deleteKeys(labels, generated...)
			deleteKeys(nested.Map(spec, "template", "metadata", "labels"), generated...)
		}
	case "ClusterRole.rbac.authorization.k8s.io":
		if object.Object["aggregationRule"] != nil {
			delete(object.Object, "rules")
		}
	}
}

func cleanService(spec map[string]any, declared declarations) {
	if spec["clusterIP"] != corev1.ClusterIPNone {
		deleteKeys(spec, "clusterIP", "clusterIPs")
	}
	for _, field := range []string{"healthCheckNodePort", "ipFamilies"} {
		if !declared.has(field) {
			delete(spec, field)
		}
	}
	for _, port := range nested.Maps(spec, "ports") {
		if !declared.hasNodePort(port) {
			delete(port, "nodePort")
		}
	}
}

// cleanPod removes the node that a pod was bound to, and the token volume that admission adds.
func cleanPod(spec map[string]any, declared declarations) {
	for _, field := range []string{"nodeName", "priority", "preemptionPolicy"} {
		if !declared.has(field) {
			delete(spec, field)
		}
	}
	dropToken := func(parent map[string]any, field string) {
		if list, ok := parent[field].([]any); ok {
			parent[field] = slices.DeleteFunc(list, func(item any) bool {
				return strings.HasPrefix(nested.String(item, "name"), "kube-api-access-")
			})
		}
	}
	dropToken(spec, "volumes")
	for _, container := range append(nested.Maps(spec, "initContainers"), nested.Maps(spec, "containers")...) {
		dropToken(container, "volumeMounts")
	}
}

// declarations distinguish the fields of a spec that a client sent from those that the server filled
// in. Managed fields record that; an export has at most its last-applied copy.
type declarations struct {
	managed     []map[string]any
	lastApplied map[string]any
}

func declaredIn(object *unstructured.Unstructured) declarations {
	var declared declarations
	for _, manager := range nested.Maps(object.Object, "metadata", "managedFields") {
		declared.managed = append(declared.managed, nested.Map(manager, "fieldsV1", "f:spec"))
	}
	declared.lastApplied = nested.Map(lastApplied(object), "spec")
	return declared
}

// lastApplied returns the manifest that a client-side apply recorded on an object, or nil.
func lastApplied(object *unstructured.Unstructured) map[string]any {
	var applied map[string]any
	annotation := nested.String(object.Object, "metadata", "annotations", corev1.LastAppliedConfigAnnotation)
	if utiljson.Unmarshal([]byte(annotation), &applied) != nil {
		return nil
	}
	return applied
}

func (d declarations) isKnown() bool { return d.managed != nil || d.lastApplied != nil }

func (d declarations) has(field string) bool {
	return d.lastApplied[field] != nil ||
		slices.ContainsFunc(d.managed, func(spec map[string]any) bool { return spec["f:"+field] != nil })
}

func (d declarations) hasNodePort(port map[string]any) bool {
	key := fmt.Sprintf(`k:{"port":%v,"protocol":%q}`, port["port"], cmp.Or(nested.String(port, "protocol"), "TCP"))
	managed := func(spec map[string]any) bool { return nested.Map(spec, "f:ports", key)["f:nodePort"] != nil }
	applied := func(other map[string]any) bool {
		number, isNumber := other["nodePort"].(int64)
		return isNumber && number == port["nodePort"]
	}
	return slices.ContainsFunc(d.managed, managed) || slices.ContainsFunc(nested.Maps(d.lastApplied, "ports"), applied)
}

func deleteKeys(fields map[string]any, keys ...string) {
	for _, key := range keys {
		delete(fields, key)
	}
}

func deletePrefixed(fields map[string]any, prefixes ...string) {
	for key := range fields {
		if slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) }) {
			delete(fields, key)
		}
	}
}
