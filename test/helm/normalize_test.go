package helm

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

const hookAnnotation = "helm.sh/hook"

// fields are an object's scalars and empty lists and maps, as JSON, by paths such as ".spec.ports[0].port".
type fields map[string]string

func flatten(object *unstructured.Unstructured) fields {
	flat := fields{}
	var visit func(path string, value any)
	visit = func(path string, value any) {
		members, _ := value.(map[string]any)
		items, _ := value.([]any)
		for key, member := range members {
			visit(path+"."+key, member)
		}
		for i, item := range items {
			visit(fmt.Sprintf("%s[%d]", path, i), item)
		}
		if len(members)+len(items) == 0 {
			text, _ := json.Marshal(value) // It came from JSON.
			flat[path] = string(text)
		}
	}
	visit("", object.Object)
	return flat
}

// serverFields are the beginnings of the paths that a server fills in, for any kind and by kind.
var serverFields = map[string][]string{
	"": {
		".status", ".metadata.uid", ".metadata.resourceVersion", ".metadata.generation", ".metadata.creationTimestamp", ".metadata.managedFields",
	},
	"Deployment": {".metadata.annotations.deployment.kubernetes.io/revision"},
	"DaemonSet":  {".metadata.annotations.deprecated.daemonset.template.generation"},
}

// normalize returns the fields of a live object, without those that are its server's own or a tool's bookkeeping.
func normalize(object *unstructured.Unstructured) fields {
	kind := object.GetKind()
	flat := flatten(object)
	prefixes := slices.Concat(serverFields[""], serverFields[kind])
	maps.DeleteFunc(flat, func(path, _ string) bool {
		isServers := slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(path, prefix) })
		return isServers || isBookkeeping(path)
	})
	for path, value := range flat {
		isAddress := strings.HasPrefix(path, ".spec.clusterIP") && value != `"None"`
		isPort := strings.HasSuffix(path, ".nodePort") || path == ".spec.healthCheckNodePort"
		if kind == "Service" && (isAddress || isPort) || kind == "Job" && strings.HasSuffix(path, "controller-uid") {
			flat[path] = "(the server's)"
		}
	}
	return flat
}

// differences lists where two objects differ. Generated fields must only be set in both. A nil object is absent.
func differences(helm, nave fields, isGenerated func(path string) bool) (found []string) {
	switch {
	case helm == nil && nave == nil:
		return nil
	case helm == nil:
		return []string{"only Nave has it"}
	case nave == nil:
		return []string{"only Helm has it"}
	}
	helm = withoutWhatHelmCauses(helm, nave)
	paths := slices.Concat(slices.Collect(maps.Keys(helm)), slices.Collect(maps.Keys(nave)))
	slices.Sort(paths)
	for _, path := range slices.Compact(paths) {
		isSetInBoth := len(helm[path]) > len(`""`) && len(nave[path]) > len(`""`)
		if helm[path] != nave[path] && (!isSetInBoth || !isGenerated(path)) {
			found = append(found, fmt.Sprintf("%s is %.200s under Helm and %.200s under Nave", path, orUnset(helm[path]), orUnset(nave[path])))
		}
	}
	return found
}

func orUnset(value string) string {
	if value == "" {
		return "unset"
	}
	return value
}
