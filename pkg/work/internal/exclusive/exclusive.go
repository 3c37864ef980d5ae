// Package exclusive tells when an old object blocks a new one, because it uses
// something that only one of them can have: a node port, an address, a host name, a quota.
//
// That both ask for the same thing is mostly not enough. The new object's symptom must point to it
// too, or a release that fails for another cause would take down what it was to replace.
package exclusive

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
)

// Resource is something that two objects cannot both have.
type Resource struct {
	// What describes it, as in "node port 30080".
	What string
	// PVC is the name of the PersistentVolumeClaim, if it is one. Its access modes say whether it can be shared.
	PVC string
	// scope tells apart resources with the same description.
	scope string
}

// Symptom is why an object is not healthy.
type Symptom struct {
	Message string
	// IsStalled is set for a workload whose pods have long been pending, and show no cause. That is
	// all that pods show of a volume that is attached to another node.
	IsStalled bool
}

var conflictWording = regexp.MustCompile(`(?i)already|conflict|in use|duplicate|claimed|ambiguous|overlap|unique|only one`)

var pods = schema.GroupKind{Kind: "Pod"}

// ClassOf is the same for all kinds whose objects can block each other.
func ClassOf(kind schema.GroupKind) schema.GroupKind {
	if kinds.IsWorkload(kind) {
		return pods
	}
	return kind
}

// UsedBy returns the resources that a live object uses.
func UsedBy(obj *unstructured.Unstructured) []Resource {
	used := []Resource{quotaShare(obj)}
	if spec := nested.PodSpec(obj); kinds.IsWorkload(obj.GroupVersionKind().GroupKind()) {
		used = append(used, hostPorts(spec)...)
		used = append(used, antiAffinities(obj, spec)...)
		return append(used, mountedPVCs(obj, spec)...)
	}
	used = append(used, namedObject(obj, obj.GetNamespace(), obj.GetName()))
	used = append(used, loadBalancerIPs(obj)...)
	return append(used, allocations(obj)...)
}

// NeededBy returns the resources that a manifest's object may be waiting for, going by its symptom.
func NeededBy(obj *unstructured.Unstructured, symptom Symptom) (needed []Resource) {
	mentions := func(text string) bool { return strings.Contains(symptom.Message, text) }
	if mentions("exceeded quota") {
		needed = append(needed, quotaShare(obj))
	}
	if spec := nested.PodSpec(obj); kinds.IsWorkload(obj.GroupVersionKind().GroupKind()) {
		if mentions("free ports") {
			needed = append(needed, hostPorts(spec)...)
		}
		if mentions("anti-affinity") {
			needed = append(needed, antiAffinities(obj, spec)...)
		}
		if symptom.IsStalled || mentions(string(corev1.ReadWriteOncePod)) {
			needed = append(needed, mountedPVCs(obj, spec)...)
		}
		return needed
	}
	// A load balancer whose address is taken mentions so only in Events.
	needed = append(needed, loadBalancerIPs(obj)...)
	if conflictWording.MatchString(symptom.Message) {
		needed = append(needed, allocations(obj)...)
		needed = append(needed, objectsNamedIn(obj, symptom.Message)...)
	}
	return needed
}

func quotaShare(obj *unstructured.Unstructured) Resource {
	return Resource{What: "its share of the quota", scope: ClassOf(obj.GroupVersionKind().GroupKind()).String() + "/" + obj.GetNamespace()}
}

// namedObject stands for whatever a webhook or controller mentions that an object of the same kind has.
func namedObject(obj *unstructured.Unstructured, namespace, name string) Resource {
	return Resource{What: "what both ask for", scope: obj.GroupVersionKind().GroupKind().String() + "/" + namespace + "/" + name}
}

// objectsNamedIn finds the objects of the same kind that a message names, as namespace/name or after the kind.
func objectsNamedIn(obj *unstructured.Unstructured, message string) (found []Resource) {
	words := strings.FieldsFunc(message, func(r rune) bool { return strings.ContainsRune(" \t\n\"'`,;()[]", r) })
	for i, word := range words {
		word = strings.TrimRight(word, ".:")
		if namespace, name, isPair := strings.Cut(word, "/"); isPair {
			found = append(found, namedObject(obj, namespace, name))
		} else if i > 0 && strings.EqualFold(words[i-1], obj.GetKind()) {
			found = append(found, namedObject(obj, obj.GetNamespace(), word))
		}
	}
	return found
}

// allocations returns what an object's spec takes for itself.
func allocations(obj *unstructured.Unstructured) (found []Resource) {
	kind := obj.GroupVersionKind().GroupKind()
	add := func(what, scope string, paths ...string) {
		for _, path := range paths {
			for _, value := range valuesAt(obj.Object, path) {
				if text := fmt.Sprint(value); text != "" && text != "0" && text != corev1.ClusterIPNone {
					found = append(found, Resource{What: what + " " + text, scope: kind.String() + "/" + scope})
				}
			}
		}
	}
	switch kind {
	case kinds.Service:
		add("node port", "", "spec.ports.nodePort", "spec.healthCheckNodePort")
		add("cluster IP", "", "spec.clusterIP", "spec.clusterIPs")
	case kinds.CRD:
		add("the name", nested.DefinedKind(obj).Group, "spec.names.kind", "spec.names.listKind", "spec.names.plural", "spec.names.singular", "spec.names.shortNames")
	default:
		add("host", "", "spec.host", "spec.hosts", "spec.hostnames", "spec.rules.host", "spec.virtualhost.fqdn")
		add("Secret", obj.GetNamespace(), "spec.secretName", "spec.target.name")
		add("workload", obj.GetNamespace(), "spec.scaleTargetRef.name")
	}
	return found
}

func loadBalancerIPs(obj *unstructured.Unstructured) (found []Resource) {
	if obj.GroupVersionKind().GroupKind() != kinds.Service {
		return nil
	}
	addresses, _, _ := unstructured.NestedString(obj.Object, "spec", "loadBalancerIP")
	for key, value := range obj.GetAnnotations() {
		_, name, _ := strings.Cut(key, "/")
		switch name {
		case "loadBalancerIPs", "lb-ipam-ips", "ips", "azure-load-balancer-ipv4", "azure-load-balancer-ipv6", "azure-pip-name", "aws-load-balancer-eip-allocations":
			addresses += "," + value
		}
	}
	for address := range strings.FieldsFuncSeq(addresses, func(r rune) bool { return r == ',' || r == ' ' }) {
		found = append(found, Resource{What: "the load balancer's address " + address})
	}
	return found
}

func hostPorts(spec map[string]any) (found []Resource) {
	field := "hostPort"
	if spec["hostNetwork"] == true {
		field = "containerPort"
	}
	for _, containers := range []string{"containers", "initContainers"} {
		for _, port := range valuesAt(spec, containers+".ports."+field) {
			found = append(found, Resource{What: fmt.Sprint("host port ", port)})
		}
	}
	return found
}

// antiAffinities finds workloads whose pods keep away from the same pods, as one does before and after it is renamed.
func antiAffinities(obj *unstructured.Unstructured, spec map[string]any) (found []Resource) {
	for _, selector := range valuesAt(spec, "affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution.labelSelector") {
		text, _ := json.Marshal(selector) // It was decoded from JSON.
		found = append(found, Resource{What: "the nodes that its anti-affinity allows", scope: obj.GetNamespace() + "/" + string(text)})
	}
	return found
}

func mountedPVCs(obj *unstructured.Unstructured, spec map[string]any) (found []Resource) {
	for _, value := range valuesAt(spec, "volumes.persistentVolumeClaim.claimName") {
		name := fmt.Sprint(value)
		found = append(found, Resource{What: "claim " + name, PVC: name, scope: obj.GetNamespace()})
	}
	return found
}

// valuesAt follows a dotted path, and goes into every item of the lists on its way.
func valuesAt(value any, path string) (found []any) {
	if items, isList := value.([]any); isList {
		for _, item := range items {
			found = append(found, valuesAt(item, path)...)
		}
		return found
	}
	if value == nil {
		return nil
	}
	if path == "" {
		return []any{value}
	}
	field, rest, _ := strings.Cut(path, ".")
	return valuesAt(nested.Get[any](value, field), rest)
}

// WithoutAllocations returns a Service's manifest without the ports and addresses that it asks for by number.
func WithoutAllocations(service *unstructured.Unstructured) *unstructured.Unstructured {
	probe := service.DeepCopy()
	for _, port := range nested.Maps(probe.Object, "spec", "ports") {
		delete(port, "nodePort")
	}
	unstructured.RemoveNestedField(probe.Object, "spec", "healthCheckNodePort")
	if address, _, _ := unstructured.NestedString(probe.Object, "spec", "clusterIP"); address != corev1.ClusterIPNone {
		unstructured.RemoveNestedField(probe.Object, "spec", "clusterIP")
		unstructured.RemoveNestedField(probe.Object, "spec", "clusterIPs")
	}
	return probe
}
