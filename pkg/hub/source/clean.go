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
)

// recordAnnotations are what one cluster's tools and controllers note on an object. The
// first two hold a copy of it, which for a Secret includes its data.
var recordAnnotations = []string{
	corev1.LastAppliedConfigAnnotation,
	"kapp.k14s.io/original",
	"deployment.kubernetes.io/revision",
	"deprecated.daemonset.template.generation",
	v1alpha1.AnnotationPlacements,
	v1alpha1.AnnotationContent,
	v1alpha1.AnnotationExecutor,
}

// clean removes what belongs to the cluster that an object was read from. A manifest that
// never was in one, and so has no server metadata, keeps every value that its author chose.
func clean(object *unstructured.Unstructured) {
	metadata := child(object.Object, "metadata")
	if isFromCluster(object) {
		cleanAllocated(object)
		delete(metadata, "finalizers")
	}
	delete(object.Object, "status")
	deleteKeys(child(metadata, "annotations"), recordAnnotations...)
	delete(child(metadata, "labels"), v1alpha1.LabelManaged)
}

func cleanAllocated(object *unstructured.Unstructured) {
	spec := child(object.Object, "spec")
	labels, annotations := child(object.Object, "metadata", "labels"), child(object.Object, "metadata", "annotations")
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
		if declared := declaredIn(object); declared.known() && !declared.has("storageClassName") {
			delete(spec, "storageClassName")
		}
		deletePrefixed(annotations, "pv.kubernetes.io/", "volume.kubernetes.io/", "volume.beta.kubernetes.io/storage-provisioner")
	case "PersistentVolume":
		deleteKeys(child(spec, "claimRef"), "uid", "resourceVersion")
		delete(annotations, "pv.kubernetes.io/bound-by-controller")
	case "ServiceAccount":
		delete(object.Object, "secrets")
	case "Secret":
		if text(object.Object, "type") == string(corev1.SecretTypeServiceAccountToken) {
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
			deleteKeys(child(spec, "template", "metadata", "labels"), generated...)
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
	for _, port := range children(spec, "ports") {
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
				return strings.HasPrefix(text(item, "name"), "kube-api-access-")
			})
		}
	}
	dropToken(spec, "volumes")
	for _, container := range append(children(spec, "initContainers"), children(spec, "containers")...) {
		dropToken(container, "volumeMounts")
	}
}

// declarations tell the fields of a spec that a client sent from those that the server
// filled in. Managed fields record that; an export has at most its last-applied copy.
type declarations struct {
	managed     []map[string]any
	lastApplied map[string]any
}

func declaredIn(object *unstructured.Unstructured) declarations {
	var declared declarations
	for _, manager := range children(child(object.Object, "metadata"), "managedFields") {
		declared.managed = append(declared.managed, child(manager, "fieldsV1", "f:spec"))
	}
	declared.lastApplied = child(lastApplied(object), "spec")
	return declared
}

// lastApplied returns the manifest that a client-side apply recorded on an object, or nil.
func lastApplied(object *unstructured.Unstructured) map[string]any {
	var applied map[string]any
	annotation := text(object.Object, "metadata", "annotations", corev1.LastAppliedConfigAnnotation)
	if utiljson.Unmarshal([]byte(annotation), &applied) != nil {
		return nil
	}
	return applied
}

func (d declarations) known() bool { return d.managed != nil || d.lastApplied != nil }

func (d declarations) has(field string) bool {
	return d.lastApplied[field] != nil ||
		slices.ContainsFunc(d.managed, func(spec map[string]any) bool { return spec["f:"+field] != nil })
}

func (d declarations) hasNodePort(port map[string]any) bool {
	key := fmt.Sprintf(`k:{"port":%v,"protocol":%q}`, port["port"], cmp.Or(text(port, "protocol"), "TCP"))
	managed := func(spec map[string]any) bool { return child(spec, "f:ports", key)["f:nodePort"] != nil }
	applied := func(other map[string]any) bool {
		number, isNumber := other["nodePort"].(int64)
		return isNumber && number == port["nodePort"]
	}
	return slices.ContainsFunc(d.managed, managed) || slices.ContainsFunc(children(d.lastApplied, "ports"), applied)
}

// child returns the map at a path, not a copy, or nil if there is none.
func child(value any, path ...string) map[string]any {
	fields, _ := value.(map[string]any)
	for _, name := range path {
		fields, _ = fields[name].(map[string]any)
	}
	return fields
}

// children returns the maps in a list field.
func children(parent map[string]any, field string) []map[string]any {
	list, _ := parent[field].([]any)
	var found []map[string]any
	for _, item := range list {
		if fields, ok := item.(map[string]any); ok {
			found = append(found, fields)
		}
	}
	return found
}

// text returns the string at a path, or "" if there is none.
func text(value any, path ...string) string {
	last := len(path) - 1
	found, _ := child(value, path[:last]...)[path[last]].(string)
	return found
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
