package helm

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"sort"
	"strings"

	chartv2 "helm.sh/helm/v4/pkg/chart/v2"
	release "helm.sh/helm/v4/pkg/release/v1"
	releaseutil "helm.sh/helm/v4/pkg/release/v1/util"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

const (
	// maxOutput bounds a chart's output both as text and as JSON, in which YAML's aliases are expanded.
	maxOutput    = 32 << 20
	maxDocuments = 10000
)

var errTooMuchOutput = fmt.Errorf("the chart's output is larger than the limit of %d MiB or %d objects", maxOutput>>20, maxDocuments)

// document is an object of a chart's output.
type document struct {
	template   string
	isFromCRDs bool
	object     unstructured.Unstructured
	// flattened and byKey are set by fields.
	flattened []*field
	byKey     map[fieldKey]*field
}

func (d *document) equals(other *document) bool {
	return d == other || reflect.DeepEqual(d.object.Object, other.object.Object)
}

func (d *document) isSecret() bool {
	return d.object.GetKind() == "Secret" && d.object.GetAPIVersion() == "v1"
}

func (d *document) encode() (worker.Document, error) {
	data, err := json.Marshal(d.object.Object)
	return worker.Document{Template: d.template, IsFromCRDs: d.isFromCRDs, JSON: data}, err
}

// parseTemplates gives the objects of rendered templates, by path. It goes on after a file that does not parse, and returns the first error.
func parseTemplates(files map[string]string) (documents []*document, first error) {
	size := 0
	for _, text := range files {
		size += len(text)
	}
	if size > maxOutput {
		return nil, errTooMuchOutput
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if strings.HasSuffix(name, "NOTES.txt") {
			continue
		}
		parsed, err := parseFile(name, files[name], documentEnd, isInstalled)
		if err != nil && first == nil {
			first = err
		}
		documents = append(documents, parsed...)
	}
	return documents, first
}

// parseCRDs gives the objects in the crds/ of a chart and its enabled dependencies. Requests share them.
func (c *Chart) parseCRDs(chart *chartv2.Chart) ([]*document, error) {
	var documents []*document
	size := 0
	for _, crd := range chart.CRDObjects() {
		if size += len(crd.File.Data); size > maxOutput {
			return nil, errTooMuchOutput
		}
		name := filepath.ToSlash(crd.Filename)
		parsed, isParsed := c.crds[name]
		if !isParsed {
			var err error
			if parsed, err = parseFile(name, string(crd.File.Data), "", func(map[string]any) bool { return true }); err != nil {
				return nil, err
			}
			for _, document := range parsed {
				document.isFromCRDs = true
				// Helm runs nothing in crds/ as a hook, and so never deletes it as one.
				unstructured.RemoveNestedField(document.object.Object, "metadata", "annotations", release.HookAnnotation)
			}
			c.crds[name] = parsed
		}
		documents = append(documents, parsed...)
	}
	return documents, nil
}

// documentEnd is what Helm adds to each document of a template. A block scalar at the document's end may keep it.
const documentEnd = "\n"

func parseFile(name, text, end string, isWanted func(map[string]any) bool) ([]*document, error) {
	pieces := releaseutil.SplitManifests(text)
	keys := slices.Collect(maps.Keys(pieces))
	sort.Sort(releaseutil.BySplitManifestsOrder(keys))
	var documents []*document
	for i, key := range keys {
		// Helm reads by lines, and so ends the last one.
		object, err := parseObject(strings.TrimSuffix(pieces[key]+end, "\n") + "\n")
		var objects []map[string]any
		if err == nil && len(object) > 0 && isWanted(object) {
			objects, err = flattenList(object)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: document %d of its output: %w", name, i+1, err)
		}
		for _, object := range objects {
			documents = append(documents, &document{template: name, object: unstructured.Unstructured{Object: object}})
		}
	}
	return documents, nil
}

func parseObject(text string) (map[string]any, error) {
	data, err := yaml.YAMLToJSON([]byte(text))
	if err != nil {
		return nil, err
	}
	var object map[string]any
	if utiljson.Unmarshal(data, &object) != nil {
		return nil, errors.New("it is not an object")
	}
	return object, nil
}

func flattenList(object map[string]any) ([]map[string]any, error) {
	kind, _ := object["kind"].(string)
	apiVersion, _ := object["apiVersion"].(string)
	if kind == "" || apiVersion == "" {
		return nil, errors.New("it lacks apiVersion or kind")
	}
	field, hasItems := object["items"]
	if !strings.HasSuffix(kind, "List") || !hasItems && kind != "List" {
		return []map[string]any{object}, nil
	}
	items, isList := field.([]any)
	if !isList && field != nil {
		return nil, errors.New("its items are not a list")
	}
	var objects []map[string]any
	for _, item := range items {
		item, isObject := item.(map[string]any)
		if !isObject {
			return nil, errors.New("one of its items is not an object")
		}
		if item["kind"] == nil && item["apiVersion"] == nil {
			item["kind"] = strings.TrimSuffix(kind, "List")
			item["apiVersion"] = apiVersion
		}
		// To Helm, a List that is a hook makes hooks of its items.
		for key, value := range annotationsOf(object) {
			if strings.HasPrefix(key, release.HookAnnotation) {
				_ = unstructured.SetNestedField(item, value, "metadata", "annotations", key) // Bad metadata is refused later.
			}
		}
		flattened, err := flattenList(item)
		if err != nil {
			return nil, err
		}
		objects = append(objects, flattened...)
	}
	return objects, nil
}

func annotationsOf(object map[string]any) map[string]any {
	field, _, _ := unstructured.NestedFieldNoCopy(object, "metadata", "annotations")
	annotations, _ := field.(map[string]any)
	return annotations
}

// isInstalled is false for a test, and for a hook with an event that Helm does not know, which Helm skips too.
func isInstalled(object map[string]any) bool {
	_, isHook := annotationsOf(object)[release.HookAnnotation]
	hasPhase, _ := readEvents(object)
	return !isHook || hasPhase
}

// readEvents reports whether a hook has a part in a release, and in its tests.
func readEvents(object map[string]any) (hasPhase, isTest bool) {
	events, _ := annotationsOf(object)[release.HookAnnotation].(string)
	for event := range strings.SplitSeq(events, ",") {
		switch release.HookEvent(strings.ToLower(strings.TrimSpace(event))) {
		case release.HookTest, "test-success":
			isTest = true
		case release.HookPreInstall, release.HookPostInstall, release.HookPreUpgrade, release.HookPostUpgrade,
			release.HookPreRollback, release.HookPostRollback, release.HookPreDelete, release.HookPostDelete:
			hasPhase = true
		default:
			return false, false
		}
	}
	return hasPhase, isTest
}

// otherNamespaces lists the namespaces that documents name or create, without the release's own.
func otherNamespaces(documents []*document, own string) []string {
	var namespaces []string
	for _, document := range documents {
		namespace := document.object.GetNamespace()
		if document.object.GetKind() == "Namespace" {
			namespace = document.object.GetName()
		}
		if namespace != "" && namespace != own {
			namespaces = append(namespaces, namespace)
		}
	}
	slices.Sort(namespaces)
	return slices.Compact(namespaces)
}
