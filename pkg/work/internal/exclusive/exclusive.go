// Package exclusive tells when an old object stands in the way of a new one, because it holds
// something that only one of them can have: a node port, an address, a host name, a quota.
//
// That both ask for the same thing is mostly not enough. The new object's trouble must point to it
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

	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
)

// Resource is something that two objects cannot both have.
type Resource struct {
	// What describes it, as in "node port 30080".
	What string
	// Claim is the name of the PersistentVolumeClaim, if it is one. Its access modes say whether it can be shared.
	Claim string
	// scope tells apart resources with the same description.
	scope string
}

// Trouble is why an object is not healthy.
type Trouble struct {
	Message string
	// Stalled is set for a workload whose pods have long been pending, and show no cause. That is
	// all that pods show of a volume that is attached to another node.
	Stalled bool
}

var conflictWording = regexp.MustCompile(`(?i)already|conflict|in use|duplicate|claimed|ambiguous|overlap|unique|only one`)

var pods = schema.GroupKind{Kind: "Pod"}

// Class is the same for all kinds whose objects can be in each other's way.
func Class(kind schema.GroupKind) schema.GroupKind {
	if kinds.IsWorkload(kind) {
		return pods
	}
	return kind
}

// HeldBy returns what a live object holds.
func HeldBy(obj *unstructured.Unstructured) []Resource {
	held := []Resource{quota(obj)}
	if spec := podSpec(obj); spec != nil {
		held = append(held, hostPorts(spec)...)
		held = append(held, antiAffinities(obj, spec)...)
		return append(held, claims(obj, spec)...)
	}
	held = append(held, named(obj, obj.GetNamespace(), obj.GetName()))
	held = append(held, loadBalancerIPs(obj)...)
	return append(held, allocations(obj)...)
}

// LackedBy returns what a manifest's object may lack, going by its trouble.
func LackedBy(obj *unstructured.Unstructured, trouble Trouble) (lacked []Resource) {
	says := func(text string) bool { return strings.Contains(trouble.Message, text) }
	if says("exceeded quota") {
		lacked = append(lacked, quota(obj))
	}
	if spec := podSpec(obj); spec != nil {
		if says("free ports") {
			lacked = append(lacked, hostPorts(spec)...)
		}
		if says("anti-affinity") {
			lacked = append(lacked, antiAffinities(obj, spec)...)
		}
		if trouble.Stalled || says(string(corev1.ReadWriteOncePod)) {
			lacked = append(lacked, claims(obj, spec)...)
		}
		return lacked
	}
	// A load balancer whose address is taken says so only in Events.
	lacked = append(lacked, loadBalancerIPs(obj)...)
	if conflictWording.MatchString(trouble.Message) {
		lacked = append(lacked, allocations(obj)...)
		lacked = append(lacked, namedIn(obj, trouble.Message)...)
	}
	return lacked
}

func quota(obj *unstructured.Unstructured) Resource {
	return Resource{What: "its share of the quota", scope: Class(obj.GroupVersionKind().GroupKind()).String() + "/" + obj.GetNamespace()}
}

// named stands for whatever a webhook or controller says that an object of the same kind has.
func named(obj *unstructured.Unstructured, namespace, name string) Resource {
	return Resource{What: "what both ask for", scope: obj.GroupVersionKind().GroupKind().String() + "/" + namespace + "/" + name}
}

// namedIn finds the objects of the same kind that a message names, as namespace/name or after the kind.
func namedIn(obj *unstructured.Unstructured, message string) (found []Resource) {
	words := strings.FieldsFunc(message, func(r rune) bool { return strings.ContainsRune(" \t\n\"'`,;()[]", r) })
	for i, word := range words {
		word = strings.TrimRight(word, ".:")
		if namespace, name, isPair := strings.Cut(word, "/"); isPair {
			found = append(found, named(obj, namespace, name))
		} else if i > 0 && strings.EqualFold(words[i-1], obj.GetKind()) {
			found = append(found, named(obj, obj.GetNamespace(), word))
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
		group, _, _ := unstructured.NestedString(obj.Object, "spec", "group")
		add("the name", group, "spec.names.kind", "spec.names.listKind", "spec.names.plural", "spec.names.singular", "spec.names.shortNames")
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

// podSpec returns nil for an object that makes no pods.
func podSpec(obj *unstructured.Unstructured) map[string]any {
	if !kinds.IsWorkload(obj.GroupVersionKind().GroupKind()) {
		return nil
	}
	for _, path := range []string{"spec.jobTemplate.spec.template.spec", "spec.template.spec", "spec"} {
		for _, value := range valuesAt(obj.Object, path) {
			spec, _ := value.(map[string]any)
			return spec
		}
	}
	return nil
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

func claims(obj *unstructured.Unstructured, spec map[string]any) (found []Resource) {
	for _, value := range valuesAt(spec, "volumes.persistentVolumeClaim.claimName") {
		name := fmt.Sprint(value)
		found = append(found, Resource{What: "claim " + name, Claim: name, scope: obj.GetNamespace()})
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
	fields, _ := value.(map[string]any)
	return valuesAt(fields[field], rest)
}

// WithoutAllocations returns a Service's manifest without the ports and addresses that it asks for by number.
func WithoutAllocations(service *unstructured.Unstructured) *unstructured.Unstructured {
	probe := service.DeepCopy()
	for _, port := range valuesAt(probe.Object, "spec.ports") {
		fields, _ := port.(map[string]any)
		delete(fields, "nodePort")
	}
	unstructured.RemoveNestedField(probe.Object, "spec", "healthCheckNodePort")
	if address, _, _ := unstructured.NestedString(probe.Object, "spec", "clusterIP"); address != corev1.ClusterIPNone {
		unstructured.RemoveNestedField(probe.Object, "spec", "clusterIP")
		unstructured.RemoveNestedField(probe.Object, "spec", "clusterIPs")
	}
	return probe
}
