package variables

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

const (
	// memberAnnotations are those that the hub's admission policies let a member write, when it joins and later.
	memberAnnotations = "agent.open-cluster-management.io/"
	// memberLabels are set by an OCM hub from what the member's add-ons report.
	memberLabels = "feature.open-cluster-management.io/"
)

// valuePatterns match what a field's values can be.
var valuePatterns = map[field]string{
	fieldName:        `[-a-z0-9.]+`,
	fieldLabels:      `[-A-Za-z0-9_.]*`,
	fieldAnnotations: `(?s:.*)`,
	fieldClaims:      `(?s:.*)`,
}

// Pattern returns an expression that matches all that a name with variables can come to, as a whole.
func Pattern(name string) (*regexp.Regexp, error) {
	var pattern strings.Builder
	end := 0
	for _, span := range variablePattern.FindAllStringIndex(name, -1) {
		pattern.WriteString(regexp.QuoteMeta(name[end:span[0]]))
		end = span[1]
		match := name[span[0]:end]
		if match == escaped {
			pattern.WriteString(regexp.QuoteMeta(opening))
			continue
		}
		v, err := parseText(match)
		if err != nil {
			return nil, err
		}
		choices := valuePatterns[v.field]
		if v.fallback != nil {
			choices += "|" + regexp.QuoteMeta(*v.fallback)
		}
		pattern.WriteString("(?:" + choices + ")")
	}
	return regexp.Compile("^" + pattern.String() + regexp.QuoteMeta(name[end:]) + "$")
}

// CheckTrusted checks a name that chooses what is read for a cluster. A member that could set a part of it
// could have another cluster's secrets sent to it.
func CheckTrusted(name string) error {
	for _, match := range variablePattern.FindAllString(name, -1) {
		if match == escaped {
			continue
		}
		v, err := parseText(match)
		if err != nil {
			return err
		}
		if v.isSetByMember() {
			return fmt.Errorf("%q is set by the member itself, so it cannot choose what is read: use the cluster's name or a label that you set", match)
		}
	}
	return nil
}

func (v variable) isSetByMember() bool {
	switch v.field {
	case fieldLabels:
		return strings.HasPrefix(v.key, memberLabels)
	case fieldAnnotations:
		return strings.HasPrefix(v.key, memberAnnotations)
	}
	return v.field == fieldClaims
}

var errTenantAnnotations = errors.New("a TenantPlacement cannot use $(cluster.annotations.KEY): use a label or a claim")

// CheckTenant refuses a text that reads a cluster's annotations. The text may be one string, or a document that
// json.Marshal made of decoded values: in any other, escapes could hide a variable.
func CheckTenant(text string) error {
	if strings.Contains(strings.ReplaceAll(text, escaped, " "), opening+string(fieldAnnotations)) {
		return errTenantAnnotations
	}
	return nil
}
