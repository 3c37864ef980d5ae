package health

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/internal/condition"
)

// maxDepth is how far below status its parts are looked for.
const maxDepth = 2

// recordWords name a record of what has happened, where a failure may stand beside later successes.
var recordWords = wordSet(`last recent runs jobs backups events results operations steps attempts nodes`)

// part is a map within a status, such as a Gateway's listener or a route's parent.
type part struct {
	path   string
	fields map[string]any
	inList bool
}

func partsOf(path string, fields map[string]any, depth int) []part {
	var parts []part
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		if key == "conditions" || pastWords.HasAny(splitWords(key)...) {
			continue
		}
		switch value := fields[key].(type) {
		case map[string]any:
			parts = append(parts, part{path: path + key, fields: value})
			if depth < maxDepth {
				parts = append(parts, partsOf(path+key+".", value, depth+1)...)
			}
		case []any:
			for _, item := range nested.Maps(value) {
				parts = append(parts, part{path: path + key, fields: item, inList: true})
			}
		}
	}
	return parts
}

// readNested returns what the parts of a status say. They decide if the top of the status is
// inconclusive. Otherwise they can only keep the object from being healthy.
func readNested(obj *unstructured.Unstructured, status map[string]any, isTopInconclusive bool) findings {
	parts := partsOf("", status, 1)
	var all findings
	for _, p := range withoutAbandoned(obj, parts) {
		conditions := condition.All(p.fields["conditions"])
		found := readConditions(obj, conditions)
		if hasEmptyConditions(p.fields) && isTopInconclusive {
			found = findings{{levelUnready, "no conditions yet"}}
		}
		if isTopInconclusive {
			found = append(found, readFields(obj, p.fields, found.has(levelHealthy))...)
			found = append(found, readPairs(p.fields)...)
		} else {
			found = append(found, problemsIn(obj, p)...)
		}
		if !isTopInconclusive || p.inList && !found.has(levelHealthy) {
			found = found.problems()
		}
		for _, f := range found {
			all = append(all, finding{f.level, p.path + ": " + f.message})
		}
	}
	return all
}

// problemsIn returns what a part's fields say that outweighs a healthy summary: a failure, or bad health.
func problemsIn(obj *unstructured.Unstructured, p part) findings {
	path := splitWords(p.path)
	if recordWords.HasAny(path...) {
		return nil
	}
	var all findings
	for _, key := range slices.Sorted(maps.Keys(p.fields)) {
		f := readField(obj, key, p.fields[key])
		isOwnFailure := f.level == levelFailed && !recordWords.HasAny(splitWords(key)...)
		isBadHealth := f.level == levelUnready && !p.inList && (key == "health" || slices.Contains(path, "health"))
		if isOwnFailure || isBadHealth {
			all = append(all, f)
		}
	}
	return all
}

// withoutAbandoned leaves out a part that its controller has not updated though it has updated
// another, as for a parent that a route no longer names.
func withoutAbandoned(obj *unstructured.Unstructured, parts []part) []part {
	type author struct{ path, controller string }
	authorOf := func(p part) author { return author{p.path, nested.String(p.fields, "controllerName")} }
	upToDate := map[author]bool{}
	isStale := func(p part) bool {
		conditions := condition.All(p.fields["conditions"])
		isCurrent := func(c condition.Condition) bool { return !isOutdated(obj, c.ObservedGeneration) }
		return len(conditions) > 0 && !slices.ContainsFunc(conditions, isCurrent)
	}
	for _, p := range parts {
		if !isStale(p) {
			upToDate[authorOf(p)] = true
		}
	}
	return slices.DeleteFunc(parts, func(p part) bool { return isStale(p) && upToDate[authorOf(p)] })
}
