package source

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/hub/fields"
)

// fieldSet is a tree of managed fields. Its keys are "f:name" for a field, "k:{…}" for a list item
// by its keys, "v:…" for one by its value, and "." for the parent itself.
type fieldSet = map[string]any

// manager is one writer of an object.
type manager struct {
	name   string
	fields fieldSet
}

// Managed fields do not say whether a writer acts for a person, so that is inferred from its name.
var (
	deploymentTools = regexp.MustCompile(`(?i)^(kubectl|oc$|helm|argo-?cd|kustomize|flux|kapp|terraform|pulumi|istioctl|fleet|configsync|nave|work-agent)`)
	controllers     = regexp.MustCompile(`(?i)controller|.operator|operator.|inject|webhook|scheduler|^manager$|^cert-manager|` +
		`^pilot-|^istio|^cilium|^openshift|^admissionsenforcer$|^k3s|^kyverno`)
	injectors = regexp.MustCompile(`(?i)inject|service-ca`)
)

func (m manager) isDeploymentTool() bool { return deploymentTools.MatchString(m.name) }
func (m manager) isController() bool     { return !m.isDeploymentTool() && controllers.MatchString(m.name) }

// contentFieldCount counts the fields that it owns outside metadata and status, except certificates.
func (m manager) contentFieldCount() int {
	content := maps.Clone(m.fields)
	deleteKeys(content, "f:metadata", "f:status")
	return countLeaves(content)
}

func countLeaves(set fieldSet) int {
	n := 0
	for key := range set {
		if below := nested.Map(set, key); len(below) > 0 {
			n += countLeaves(below)
		} else if key != "." && !isCertificate(strings.TrimPrefix(key, "f:")) {
			n++
		}
	}
	return n
}

func managersOf(object *unstructured.Unstructured) []manager {
	var managers []manager
	for _, entry := range nested.Maps(object.Object, "metadata", "managedFields") {
		if nested.String(entry, "subresource") != "status" {
			managers = append(managers, manager{name: nested.String(entry, "manager"), fields: nested.Map(entry, "fieldsV1")})
		}
	}
	return managers
}

// authorOf returns the name of the manager that wrote most of an object's content, or "" if it has none.
func authorOf(managers []manager) string {
	var author string
	var most int
	for _, m := range managers {
		count := m.contentFieldCount()
		winsTie := count == most && count > 0 && m.isDeploymentTool()
		if count > most || winsTie {
			author = m.name
			most = count
		}
	}
	return author
}

// isMadeByOwner reports whether an object was created by its owner's controller. An owner reference
// alone does not show that: a person may set one, and an operator may add itself to a person's Secret.
func isMadeByOwner(object *unstructured.Unstructured) bool {
	owners := object.GetOwnerReferences()
	isCustom := !fields.IsBuiltIn(object.GroupVersionKind())
	isPodOrNode := func(owner metav1.OwnerReference) bool { return owner.Kind == "Pod" || owner.Kind == "Node" }
	switch {
	case len(owners) == 0:
		return false
	case metav1.GetControllerOfNoCopy(object) != nil, isCustom && slices.ContainsFunc(owners, isPodOrNode):
		return true
	case object.GetAnnotations()[corev1.LastAppliedConfigAnnotation] != "":
		return false
	}
	managers := managersOf(object)
	author := authorOf(managers)
	if author == "" && slices.ContainsFunc(managers, manager.isDeploymentTool) {
		return false
	}
	return slices.ContainsFunc(managers, func(m manager) bool {
		wroteOwner := nested.Map(m.fields, "f:metadata", "f:ownerReferences") != nil
		isProgram := m.isController() || isCustom && !m.isDeploymentTool()
		return wroteOwner && isProgram && (m.name == author || author == "")
	})
}

// removeControllerWrites removes what controllers have added to an object that someone else created,
// because a member's own controllers write their own values there. An object that a controller created
// keeps its content, since that is what the user selected.
func removeControllerWrites(object *unstructured.Unstructured, isAutoscaled bool) {
	removeRequestedCertificates(object)
	managers := managersOf(object)
	author := authorOf(managers)
	applied := lastApplied(object)
	onlyControllers := !slices.ContainsFunc(managers, func(m manager) bool { return !m.isController() })
	for _, m := range managers {
		var others []fieldSet
		for _, other := range managers {
			if other.name != m.name && (!other.isController() || other.name == author) {
				others = append(others, other.fields)
			}
		}
		isAddition := author != "" && m.name != author
		metadata := fieldSet{"f:metadata": fieldSet{
			"f:labels": nested.Map(m.fields, "f:metadata", "f:labels"), "f:annotations": nested.Map(m.fields, "f:metadata", "f:annotations"),
		}}
		content := maps.Clone(m.fields)
		delete(content, "f:metadata")

		if m.isController() && m.name != author && !onlyControllers {
			removal{matches: func(name string) bool { return name != "labels" && name != "annotations" }}.from(object.Object, applied, metadata, others)
		}
		switch {
		case m.isDeploymentTool(), IDOf(object).IsSecret():
			// A Secret is selected for its data, regardless of who wrote it.
		case m.isController() && isAddition:
			isOptional := func(name string) bool { return canBeUnset(name, isAutoscaled) }
			removal{items: true, atomics: applied != nil, matches: isOptional}.from(object.Object, applied, content, others)
		case injectors.MatchString(m.name):
			removal{matches: isCertificate}.from(object.Object, applied, content, others)
		case isAddition:
			// The manager may be a person's script, so only caBundle, which is always injected, is removed.
			removal{matches: func(name string) bool { return name == "caBundle" }}.from(object.Object, applied, content, others)
		}
	}
}

// canBeUnset reports whether a field whose value a controller has replaced can be omitted on a member.
func canBeUnset(name string, isAutoscaled bool) bool {
	switch name {
	case "image", "claimRef", "storage":
		return false
	case "replicas":
		// Without its autoscaler the workload would run one pod.
		return isAutoscaled
	}
	return true
}

func isCertificate(name string) bool {
	return name == "caBundle" || strings.HasSuffix(name, ".crt") || strings.HasSuffix(name, ".pem")
}

// removal removes one manager's fields from an object.
type removal struct {
	// matches reports by its name whether a field is removed.
	matches func(name string) bool
	// items is true if the list items that the manager added are removed too.
	items bool
	// atomics is true if a list or map that is owned as a whole may be removed. A manager that adds one
	// item to a selector or to tolerations owns all of it, so only the last-applied copy shows that the
	// author wrote none.
	atomics bool
}

// from removes the fields of owned that none of others also has, and the maps and lists that become
// empty. applied is the same part of the last-applied copy: a field that is set there is reset to that
// value.
func (r removal) from(parent, applied map[string]any, owned fieldSet, others []fieldSet) {
	for key := range owned {
		name, isField := strings.CutPrefix(key, "f:")
		if !isField || parent[name] == nil {
			continue
		}
		below := nested.Map(owned, key)
		shared := subtreesAt(others, key)
		isLeaf := len(below) == 0
		remaining := 0
		switch value := parent[name].(type) {
		case map[string]any:
			if !isLeaf && name != "claimRef" {
				r.from(value, nested.Map(applied, name), below, shared)
			}
			remaining = len(value)
		case []any:
			if !isLeaf {
				value = r.fromList(value, nested.Maps(applied, name), below, shared)
				parent[name] = value
			}
			remaining = len(value)
		}
		switch {
		case len(shared) > 0, !r.matches(name):
		case isLeaf && applied[name] != nil && !isCertificate(name):
			parent[name] = applied[name]
		case remaining == 0, isLeaf && r.atomics:
			delete(parent, name)
		}
	}
}

func (r removal) fromList(list []any, applied []map[string]any, owned fieldSet, others []fieldSet) []any {
	// The items of one list are all identified by the same fields, or all by their values.
	var names []string
	keys := map[string]string{}
	for key := range owned {
		var identity any
		if len(key) > len("k:") && utiljson.Unmarshal([]byte(key[len("k:"):]), &identity) == nil {
			names = slices.Collect(maps.Keys(nested.Map(identity)))
			keys[itemKey(identity, names)] = key
		}
	}
	appliedItems := map[string]map[string]any{}
	for _, item := range applied {
		appliedItems[itemKey(item, names)] = item
	}
	return slices.DeleteFunc(list, func(item any) bool {
		identity := itemKey(item, names)
		key, isOwned := keys[identity]
		if !isOwned {
			return false
		}
		below, shared := nested.Map(owned, key), subtreesAt(others, key)
		if isAdded := len(below) == 0 || below["."] != nil; r.items && isAdded && len(shared) == 0 {
			return true
		}
		r.from(nested.Map(item), appliedItems[identity], below, shared)
		return false
	})
}

// itemKey encodes the named fields of a list item, or the whole item if none is named.
func itemKey(item any, names []string) string {
	if len(names) > 0 {
		keys := map[string]any{}
		for _, name := range names {
			keys[name] = nested.Map(item)[name]
		}
		item = keys
	}
	data, _ := json.Marshal(item) // It came from JSON.
	return string(data)
}

// subtreesAt returns the subtree at a key of each set that has the key.
func subtreesAt(sets []fieldSet, key string) []fieldSet {
	var found []fieldSet
	for _, set := range sets {
		if _, has := set[key]; has {
			found = append(found, nested.Map(set, key))
		}
	}
	return found
}

// removeRequestedCertificates removes the certificates that an object's annotations request from an
// injector. It needs no managed fields, which an export usually lacks.
func removeRequestedCertificates(object *unstructured.Unstructured) {
	annotations := object.GetAnnotations()
	wantsServiceCA := annotations["service.beta.openshift.io/inject-cabundle"] == "true"
	if IDOf(object).GroupKind() == configMapKind.GroupKind() {
		data := nested.Map(object.Object, "data")
		if wantsServiceCA {
			delete(data, "service-ca.crt")
		}
		if object.GetLabels()["config.openshift.io/inject-trusted-cabundle"] == "true" {
			delete(data, "ca-bundle.crt")
		}
		return
	}
	wantsCertManager := annotations["cert-manager.io/inject-ca-from"] != "" ||
		annotations["cert-manager.io/inject-ca-from-secret"] != "" ||
		annotations["cert-manager.io/inject-apiserver-ca"] == "true"
	if !wantsServiceCA && !wantsCertManager {
		return
	}
	for _, config := range clientConfigs(object) {
		delete(config, "caBundle")
	}
}

// clientConfigs returns the maps, not copies, in which a webhook configuration, an APIService or a
// CustomResourceDefinition names a service and its caBundle.
func clientConfigs(object *unstructured.Unstructured) []map[string]any {
	var configs []map[string]any
	switch object.GroupVersionKind().Group {
	case "admissionregistration.k8s.io":
		for _, webhook := range nested.Maps(object.Object, "webhooks") {
			configs = append(configs, nested.Map(webhook, "clientConfig"))
		}
	case "apiregistration.k8s.io":
		configs = append(configs, nested.Map(object.Object, "spec"))
	case definitionKind.Group:
		configs = append(configs, nested.Map(object.Object, "spec", "conversion", "webhook", "clientConfig"))
	}
	return configs
}
