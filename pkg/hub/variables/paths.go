package variables

import (
	"fmt"
	"path"
	"regexp"
	"strings"
)

// maxPathDefaults bounds the defaults in one path that are themselves paths, since each doubles its forms.
const maxPathDefaults = 4

// Segment is a part of a path between slashes.
type Segment struct {
	// Name is the segment if it has no variables, and Pattern is then nil.
	Name    string
	Pattern *regexp.Regexp
	// IsRest is set if a value may have slashes in it. Pattern is then for all the rest of the path.
	IsRest bool
}

// PathForms splits a path with variables, once it is clean. A default such as ../base gives it another form.
func PathForms(name string) ([][]Segment, error) {
	texts, err := applyPathDefaults(name)
	if err != nil {
		return nil, err
	}
	forms := make([][]Segment, len(texts))
	for i, text := range texts {
		if forms[i], err = splitPath(text); err != nil {
			return nil, err
		}
	}
	return forms, nil
}

// applyPathDefaults returns a path with and without each default that is not one segment in place of its variable.
func applyPathDefaults(name string) ([]string, error) {
	texts := []string{name}
	for _, match := range variablePattern.FindAllString(name, -1) {
		if match == escaped {
			continue
		}
		v, err := parseText(match)
		if err != nil {
			return nil, err
		}
		if v.fallback == nil || !strings.Contains(*v.fallback, "/") && strings.Trim(*v.fallback, ".") != "" {
			continue
		}
		if len(texts) == 1<<maxPathDefaults {
			return nil, fmt.Errorf("more than %d defaults are empty or have a slash", maxPathDefaults)
		}
		for _, text := range texts {
			texts = append(texts, strings.Replace(text, match, strings.ReplaceAll(*v.fallback, opening, escaped), 1))
		}
	}
	return texts, nil
}

func splitPath(name string) ([]Segment, error) {
	// The key of a label may have a slash.
	const hiddenSlash = "\x00"
	hidden := variablePattern.ReplaceAllStringFunc(name, func(match string) string { return strings.ReplaceAll(match, "/", hiddenSlash) })
	parts := strings.Split(path.Clean(strings.TrimLeft(hidden, "/")), "/")
	var segments []Segment
	for i, part := range parts {
		if !Has(part) {
			segments = append(segments, Segment{Name: part})
			continue
		}
		isRest := strings.Contains(part, opening+string(fieldAnnotations))
		if isRest {
			part = strings.Join(parts[i:], "/")
		}
		pattern, err := Pattern(strings.ReplaceAll(part, hiddenSlash, "/"))
		if err != nil {
			return nil, err
		}
		if segments = append(segments, Segment{Pattern: pattern, IsRest: isRest}); isRest {
			break
		}
	}
	return segments, nil
}
