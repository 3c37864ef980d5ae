// Package variables replaces $(cluster.name) and its like with one cluster's values. They are expanded
// after parsing, inside one scalar, so no value can change the structure around it.
package variables

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/nave-fleet/nave/pkg/hub/schedule"
)

const (
	opening = "$(cluster."
	// escaped stands for the text of opening.
	escaped = "$" + opening
	// quotedDefault may hold the characters that end a filter.
	quotedDefault = `\|\s*default\s+(?:"(?:[^"\\]|\\.)*"|'[^']*')`
)

var (
	variablePattern = regexp.MustCompile(`\$\$\(cluster\.|\$\(cluster\.(?:` + quotedDefault + `|[^)])*\)?`)
	filterPattern   = regexp.MustCompile(quotedDefault + `[^|]*|\|[^|]*`)
)

// field is the part of a cluster that a variable reads.
type field string

const (
	fieldName        field = "name"
	fieldLabels      field = "labels"
	fieldAnnotations field = "annotations"
	fieldClaims      field = "claims"
)

// valueType is what a variable's text is converted to.
type valueType string

const (
	typeText valueType = ""
	typeInt  valueType = "int"
	typeBool valueType = "bool"
	typeJSON valueType = "json"
)

// variable is a parsed $(cluster.FIELD.KEY | FILTER).
type variable struct {
	// text is the variable as it was written.
	text      string
	field     field
	key       string
	valueType valueType
	// fallback is the default, or nil.
	fallback *string
}

// Has reports whether expanding would change a text: it has a variable, or the escaped form of one.
func Has(text string) bool { return strings.Contains(text, opening) }

// Leading returns the variable, or the escaped form of one, that a text starts with. It is "" if there is none.
func Leading(text string) string {
	if !strings.HasPrefix(text, opening) && !strings.HasPrefix(text, escaped) {
		return ""
	}
	return variablePattern.FindString(text)
}

// IsEscape reports whether what Leading has returned stands for itself without its first character.
func IsEscape(leading string) bool { return leading == escaped }

// parse reads a match of variablePattern other than the escaped form.
func parse(text string) (variable, error) {
	body, isClosed := strings.CutSuffix(strings.TrimPrefix(text, opening), ")")
	path, _, _ := strings.Cut(body, "|")
	name, key, hasKey := strings.Cut(strings.TrimRight(path, " \t"), ".")
	v := variable{text: text, field: field(name), key: key}
	isMap := v.field == fieldLabels || v.field == fieldAnnotations || v.field == fieldClaims
	isKnown := v.field == fieldName && !hasKey || isMap && key != ""
	if !isClosed || !isKnown {
		return v, fmt.Errorf("%q is none of $(cluster.name), $(cluster.labels.KEY), $(cluster.annotations.KEY) and $(cluster.claims.KEY)", text)
	}
	if v.field == fieldAnnotations && !schedule.KeepsAnnotation(key) {
		return v, fmt.Errorf("%q: the annotations under nave.dev/ and kubectl's last-applied-configuration cannot be read", text)
	}
	for _, filter := range filterPattern.FindAllString(body[len(path):], -1) {
		if err := v.addFilter(strings.TrimSpace(filter[1:])); err != nil {
			return v, fmt.Errorf("%q: %w", text, err)
		}
	}
	if v.fallback != nil {
		if _, err := v.convert(*v.fallback); err != nil {
			return v, fmt.Errorf("%q: the default %w", text, err)
		}
	}
	return v, nil
}

func (v *variable) addFilter(filter string) error {
	switch named := valueType(filter); named {
	case typeInt, typeBool, typeJSON:
		if v.valueType != typeText {
			return errors.New("give only one of int, bool and json")
		}
		v.valueType = named
		return nil
	}
	if words := strings.Fields(filter); len(words) == 0 || words[0] != "default" {
		return fmt.Errorf("%q is none of int, bool, json and default VALUE", filter)
	}
	if v.fallback != nil {
		return errors.New("give only one default")
	}
	fallback, err := parseDefault(strings.TrimSpace(strings.TrimPrefix(filter, "default")))
	v.fallback = &fallback
	return err
}

func parseDefault(text string) (string, error) {
	switch {
	case text == "":
		return "", errors.New(`default needs a value: write default "" for an empty one`)
	case text[0] == '"':
		if unquoted, err := strconv.Unquote(text); err == nil {
			return unquoted, nil
		}
	case text[0] == '\'':
		if inner, rest, isClosed := strings.Cut(text[1:], "'"); isClosed && rest == "" {
			return inner, nil
		}
	case strings.Contains(text, "("):
		return "", errors.New("a default cannot be a variable, and one with parentheses needs quotes")
	default:
		return text, nil
	}
	return "", errors.New("the default's quotes do not enclose all of it")
}

// convert gives a text the variable's type.
func (v variable) convert(text string) (any, error) {
	switch trimmed := strings.TrimSpace(text); v.valueType {
	case typeInt:
		if number, err := strconv.ParseInt(trimmed, 10, 64); err == nil {
			return number, nil
		}
		return nil, fmt.Errorf("%.64q is not an integer", text)
	case typeBool:
		if isTrue := strings.EqualFold(trimmed, "true"); isTrue || strings.EqualFold(trimmed, "false") {
			return isTrue, nil
		}
		return nil, fmt.Errorf("%.64q is neither true nor false", text)
	case typeJSON:
		var decoded any
		if err := utiljson.Unmarshal([]byte(trimmed), &decoded); err != nil {
			return nil, fmt.Errorf("%.64q is not JSON: %w", text, err)
		}
		return decoded, nil
	}
	return text, nil
}

// read returns the variable's text for a cluster.
func (v variable) read(cluster *schedule.Cluster) (string, error) {
	var values map[string]string
	switch v.field {
	case fieldName:
		return cluster.Name, nil
	case fieldLabels:
		values = cluster.Labels
	case fieldAnnotations:
		values = cluster.Annotations
	case fieldClaims:
		values = cluster.Claims
	}
	value, found := values[v.key]
	switch {
	case found:
		return value, nil
	case v.fallback == nil:
		return "", fmt.Errorf("the cluster has no %s %q", strings.TrimSuffix(string(v.field), "s"), v.key)
	case v.field == fieldClaims && !cluster.HasReported():
		// After a restore of the hub, the default would otherwise replace every cluster's own value for a while.
		return "", fmt.Errorf("the cluster has not reported its claims, so it is not known whether it has %q", v.key)
	}
	return *v.fallback, nil
}
