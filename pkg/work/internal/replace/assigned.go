package replace

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// keepAssigned carries over what the server or its controllers gave the live object.
func keepAssigned(nextObj, liveObj *unstructured.Unstructured) {
	next, live := nextObj.Object, liveObj.Object
	spec, liveSpec := child(next, "spec"), child(live, "spec")
	switch kindOf(nextObj) {
	case "Service":
		keepAddresses(spec, liveSpec)
	case "PersistentVolumeClaim":
		keep(spec, liveSpec, "volumeName")
		if spec["storageClassName"] == nil { // "" asks for no class
			take(spec, liveSpec, "storageClassName")
		}
	case "PersistentVolume":
		keep(spec, liveSpec, "claimRef")
		claim, bound := child(spec, "claimRef"), child(liveSpec, "claimRef")
		if text(claim, "name") == text(bound, "name") && text(claim, "namespace") == text(bound, "namespace") {
			take(spec, liveSpec, "claimRef")
		}
	case "Job.batch":
		keepSelector(spec, liveSpec)
	case "Pod":
		keepAdmitted(spec, liveSpec)
	case "Namespace":
		take(next, live, "spec")
	case "ServiceAccount":
		keepItems(next, live, "secrets", anyItem)
	case "Secret":
		if next["type"] == string(corev1.SecretTypeServiceAccountToken) {
			keepKeys(next, "data", child(live, "data"))
		}
	case "ConfigMap":
		bundle, injected := child(live, "data")["ca-bundle.crt"]
		if injected && nextObj.GetLabels()["config.openshift.io/inject-trusted-cabundle"] == "true" {
			keepKeys(next, "data", object{"ca-bundle.crt": bundle})
		}
	case "ClusterRole" + rbac:
		if next["aggregationRule"] != nil {
			take(next, live, "rules")
		}
	case "MutatingWebhookConfiguration" + admission, "ValidatingWebhookConfiguration" + admission:
		for _, hook := range children(next, "webhooks") {
			liveHook := named(children(live, "webhooks"), text(hook, "name"))
			keep(child(hook, "clientConfig"), child(liveHook, "clientConfig"), "caBundle")
		}
	case crd:
		path := []string{"conversion", "webhook", "clientConfig"}
		keep(child(spec, path...), child(liveSpec, path...), "caBundle")
	case "APIService.apiregistration.k8s.io":
		if spec["service"] != nil && spec["insecureSkipTLSVerify"] != true {
			keep(spec, liveSpec, "caBundle")
		}
	}
}

func keepAddresses(spec, live object) {
	kind := corev1.ServiceType(text(spec, "type"))
	if kind == corev1.ServiceTypeExternalName {
		return
	}
	if isEmpty(spec["clusterIPs"]) {
		keep(spec, live, "clusterIP")
		if text(spec, "clusterIP") == text(live, "clusterIP") {
			keep(spec, live, "clusterIPs")
		}
	}
	balanced := kind == corev1.ServiceTypeLoadBalancer
	if balanced && spec["externalTrafficPolicy"] == string(corev1.ServiceExternalTrafficPolicyLocal) {
		keep(spec, live, "healthCheckNodePort")
	}
	if kind != corev1.ServiceTypeNodePort && (!balanced || spec["allocateLoadBalancerNodePorts"] == false) {
		return
	}
	ports, chosen := children(spec, "ports"), map[int64]bool{}
	for _, port := range ports {
		number, _ := port["nodePort"].(int64)
		chosen[number] = true
	}
	for _, port := range ports {
		livePort := named(children(live, "ports"), text(port, "name"))
		if number, _ := livePort["nodePort"].(int64); !chosen[number] {
			keep(port, livePort, "nodePort")
		}
	}
}

func keepSelector(spec, live object) {
	template := child(spec, "template")
	if spec["manualSelector"] == true || template == nil {
		return
	}
	keep(spec, live, "selector")
	generated := object{}
	take(generated, child(live, "template", "metadata", "labels"),
		"controller-uid", "job-name", "batch.kubernetes.io/controller-uid", "batch.kubernetes.io/job-name")
	keep(template, object{"metadata": object{}}, "metadata")
	keepKeys(child(template, "metadata"), "labels", generated)
}

// keepAdmitted keeps what the scheduler and the built-in admission plugins add to a Pod.
func keepAdmitted(spec, live object) {
	keep(spec, live, "nodeName", "serviceAccount", "serviceAccountName", "imagePullSecrets",
		"priority", "priorityClassName", "preemptionPolicy", "overhead", "ephemeralContainers")
	isToken := func(item object) bool { return strings.HasPrefix(text(item, "name"), "kube-api-access-") }
	keepItems(spec, live, "tolerations", anyItem)
	keepItems(spec, live, "volumes", isToken)
	for _, key := range []string{"initContainers", "containers"} {
		for _, container := range children(spec, key) {
			liveContainer := named(children(live, key), text(container, "name"))
			keepItems(container, liveContainer, "volumeMounts", isToken)
			keep(container, liveContainer, "resources", "imagePullPolicy")
		}
	}
}

func anyItem(object) bool { return true }

// keepItems appends to next's list those chosen items of live's that it lacks.
func keepItems(next, live object, key string, chosen func(object) bool) {
	for _, item := range children(live, key) {
		present := slices.ContainsFunc(list(next, key), func(have any) bool { return reflect.DeepEqual(have, item) })
		if next != nil && chosen(item) && !present {
			next[key] = append(list(next, key), item)
		}
	}
}

// keepKeys adds to next's map those of the entries that it lacks.
func keepKeys(next object, key string, entries object) {
	if next != nil && len(entries) > 0 {
		merged := maps.Clone(entries)
		maps.Copy(merged, child(next, key))
		next[key] = merged
	}
}
