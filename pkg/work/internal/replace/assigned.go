package replace

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/internal/nested"
)

// keepAssigned carries over what the server or its controllers gave the live object.
func keepAssigned(nextObj, liveObj *unstructured.Unstructured) {
	next, live := nextObj.Object, liveObj.Object
	spec, liveSpec := nested.Map(next, "spec"), nested.Map(live, "spec")
	switch kindOf(nextObj) {
	case "Service":
		keepAddresses(spec, liveSpec)
	case "PersistentVolumeClaim":
		fillEmpty(spec, liveSpec, "volumeName")
		if spec["storageClassName"] == nil { // "" asks for no class
			copyFields(spec, liveSpec, "storageClassName")
		}
	case "PersistentVolume":
		fillEmpty(spec, liveSpec, "claimRef")
		claim, bound := nested.Map(spec, "claimRef"), nested.Map(liveSpec, "claimRef")
		if nested.String(claim, "name") == nested.String(bound, "name") && nested.String(claim, "namespace") == nested.String(bound, "namespace") {
			copyFields(spec, liveSpec, "claimRef")
		}
	case "Job.batch":
		keepSelector(spec, liveSpec)
	case "Pod":
		keepAdmitted(spec, liveSpec)
	case "Namespace":
		copyFields(next, live, "spec")
	case "ServiceAccount":
		keepItems(next, live, "secrets", anyItem)
	case "Secret":
		if next["type"] == string(corev1.SecretTypeServiceAccountToken) {
			keepKeys(next, "data", nested.Map(live, "data"))
		}
	case "ConfigMap":
		bundle, injected := nested.Map(live, "data")["ca-bundle.crt"]
		if injected && nextObj.GetLabels()["config.openshift.io/inject-trusted-cabundle"] == "true" {
			keepKeys(next, "data", object{"ca-bundle.crt": bundle})
		}
	case "ClusterRole" + rbac:
		if next["aggregationRule"] != nil {
			copyFields(next, live, "rules")
		}
	case "MutatingWebhookConfiguration" + admission, "ValidatingWebhookConfiguration" + admission:
		for _, hook := range nested.Maps(next, "webhooks") {
			liveHook := findByName(nested.Maps(live, "webhooks"), nested.String(hook, "name"))
			fillEmpty(nested.Map(hook, "clientConfig"), nested.Map(liveHook, "clientConfig"), "caBundle")
		}
	case crd:
		path := []string{"conversion", "webhook", "clientConfig"}
		fillEmpty(nested.Map(spec, path...), nested.Map(liveSpec, path...), "caBundle")
	case "APIService.apiregistration.k8s.io":
		if spec["service"] != nil && spec["insecureSkipTLSVerify"] != true {
			fillEmpty(spec, liveSpec, "caBundle")
		}
	}
}

func keepAddresses(spec, live object) {
	kind := corev1.ServiceType(nested.String(spec, "type"))
	if kind == corev1.ServiceTypeExternalName {
		return
	}
	if isEmpty(spec["clusterIPs"]) {
		fillEmpty(spec, live, "clusterIP")
		if nested.String(spec, "clusterIP") == nested.String(live, "clusterIP") {
			fillEmpty(spec, live, "clusterIPs")
		}
	}
	isBalanced := kind == corev1.ServiceTypeLoadBalancer
	if isBalanced && spec["externalTrafficPolicy"] == string(corev1.ServiceExternalTrafficPolicyLocal) {
		fillEmpty(spec, live, "healthCheckNodePort")
	}
	if kind != corev1.ServiceTypeNodePort && (!isBalanced || spec["allocateLoadBalancerNodePorts"] == false) {
		return
	}
	ports, chosen := nested.Maps(spec, "ports"), map[int64]bool{}
	for _, port := range ports {
		number, _ := port["nodePort"].(int64)
		chosen[number] = true
	}
	for _, port := range ports {
		livePort := findByName(nested.Maps(live, "ports"), nested.String(port, "name"))
		if number, _ := livePort["nodePort"].(int64); !chosen[number] {
			fillEmpty(port, livePort, "nodePort")
		}
	}
}

func keepSelector(spec, live object) {
	template := nested.Map(spec, "template")
	if spec["manualSelector"] == true || template == nil {
		return
	}
	fillEmpty(spec, live, "selector")
	generated := object{}
	copyFields(generated, nested.Map(live, "template", "metadata", "labels"),
		"controller-uid", "job-name", "batch.kubernetes.io/controller-uid", "batch.kubernetes.io/job-name")
	fillEmpty(template, object{"metadata": object{}}, "metadata")
	keepKeys(nested.Map(template, "metadata"), "labels", generated)
}

// keepAdmitted keeps what the scheduler and the built-in admission plugins add to a Pod.
func keepAdmitted(spec, live object) {
	fillEmpty(spec, live, "nodeName", "serviceAccount", "serviceAccountName", "imagePullSecrets",
		"priority", "priorityClassName", "preemptionPolicy", "overhead", "ephemeralContainers")
	isToken := func(item object) bool { return strings.HasPrefix(nested.String(item, "name"), "kube-api-access-") }
	keepItems(spec, live, "tolerations", anyItem)
	keepItems(spec, live, "volumes", isToken)
	for _, key := range []string{"initContainers", "containers"} {
		for _, container := range nested.Maps(spec, key) {
			liveContainer := findByName(nested.Maps(live, key), nested.String(container, "name"))
			keepItems(container, liveContainer, "volumeMounts", isToken)
			fillEmpty(container, liveContainer, "resources", "imagePullPolicy")
		}
	}
}

func anyItem(object) bool { return true }

// keepItems appends to next's list those chosen items of live's that it lacks.
func keepItems(next, live object, key string, chosen func(object) bool) {
	for _, item := range nested.Maps(live, key) {
		present := slices.ContainsFunc(nested.Get[[]any](next, key), func(have any) bool { return reflect.DeepEqual(have, item) })
		if next != nil && chosen(item) && !present {
			next[key] = append(nested.Get[[]any](next, key), item)
		}
	}
}

// keepKeys adds to next's map those of the entries that it lacks.
func keepKeys(next object, key string, entries object) {
	if next != nil && len(entries) > 0 {
		merged := maps.Clone(entries)
		maps.Copy(merged, nested.Map(next, key))
		next[key] = merged
	}
}
