package additions

import (
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/internal/ignore"
	"github.com/nave-fleet/nave/pkg/work/internal/managers"
	"github.com/nave-fleet/nave/pkg/work/internal/overlay"
)

// Addition is a field or a list item that a person has set and the manifest lacks.
type Addition struct {
	Path fieldpath.Path
	// Digest covers the path and the value.
	Digest string
	Owner  managers.Entry
	// Template is the path of the pod template that it is in, or nil.
	Template fieldpath.Path
}

func isManual(e managers.Entry) bool { return e.Subresource == "" && e.IsPerson() }

// ManualManagers names the managers through which people have changed the object.
func (o Object) ManualManagers() []string {
	var names []string
	for _, entry := range managers.Of(o.Live) {
		if isManual(entry) && entry.Manager != o.Manager {
			names = append(names, entry.Manager)
		}
	}
	return names
}

// FindManual returns what people have added, other than restarts and the fields at the JSON pointers in ignored.
func (o Object) FindManual(ignored []string) []Addition {
	entries := managers.Of(o.Live)
	others := managers.Union(entries, func(e managers.Entry) bool { return !isManual(e) || e.Manager == o.Manager })
	ignored = ignore.Translate(o.Desired, o.Live, ignored)
	var found []Addition
	for _, entry := range entries {
		if !isManual(entry) {
			continue
		}
		for _, path := range entry.Beyond(o.Desired, others) {
			steps, value := managers.Locate(o.Live, path)
			isIgnored := slices.ContainsFunc(ignored, func(pointer string) bool { return overlay.Field(steps).Overlaps(ignore.Path(pointer)) })
			if value == nil || isIgnored || isBookkeeping(steps) {
				continue
			}
			if template := podTemplateOf(o.Live, path); template == nil || !isRestart(steps[len(template):], value) {
				found = append(found, Addition{path, o.Digest(path.String(), value), entry, template})
			}
		}
	}
	return found
}

// Without returns a copy of the object that lacks the additions.
func Without(obj *unstructured.Unstructured, found []Addition) *unstructured.Unstructured {
	paths := make([]fieldpath.Path, len(found))
	for i, addition := range found {
		paths[i] = addition.Path
	}
	return managers.Without(obj, paths)
}

// podTemplateOf knows a pod template by its shape, so that it finds those of custom kinds too.
func podTemplateOf(obj *unstructured.Unstructured, path fieldpath.Path) fieldpath.Path {
	for depth := 1; depth < len(path); depth++ {
		_, value := managers.Locate(obj, path[:depth])
		if _, hasContainers := nested.Get[any](value, "spec", "containers").([]any); hasContainers {
			return path[:depth].Copy()
		}
	}
	return nil
}

// isBookkeeping reports whether a field is one that kubectl writes on its own, or is one of Nave's.
func isBookkeeping(steps []string) bool {
	if len(steps) != 3 || steps[0] != "metadata" {
		return false
	}
	domain, _, _ := strings.Cut(steps[2], "/")
	return slices.Contains([]string{"nave.dev", "kubectl.kubernetes.io", "deployment.kubernetes.io"}, domain) ||
		steps[2] == "kubernetes.io/change-cause" || steps[2] == "deprecated.daemonset.template.generation"
}

var (
	restartKey = regexp.MustCompile(`(?i)restart(ed)?[-_]?(at|time(stamp)?)?$|redeploy`)
	timestamp  = regexp.MustCompile(`^(\d{4}-\d\d-\d\d[T ]\d\d:\d\d.*|[12]\d{9})$`)
)

// isRestart reports whether a field of a pod template was set only to restart the pods, as its removal would again.
func isRestart(steps []string, value any) bool {
	text, _ := value.(string)
	isAnnotation := len(steps) == 3 && steps[0] == "metadata" && steps[1] == "annotations"
	return isAnnotation && (restartKey.MatchString(steps[2]) || timestamp.MatchString(text))
}
