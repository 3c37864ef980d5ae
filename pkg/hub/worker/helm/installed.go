package helm

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// installed is the release that Helm has installed.
type installed struct {
	namespace  string
	documents  []*document
	byIdentity map[string]*document
	layout     *layout
}

func parseInstalled(manifest, namespace string, l *layout) (*installed, error) {
	documents, err := parseFile("", manifest, "", isInstalled)
	if err != nil {
		// The cause may quote a Secret.
		return nil, errors.New("the manifest of the release that Helm has installed cannot be read")
	}
	return &installed{namespace: namespace, documents: documents, byIdentity: byIdentity(documents, namespace), layout: l}, nil
}

func byIdentity(documents []*document, namespace string) map[string]*document {
	index := map[string]*document{}
	for _, document := range documents {
		index[document.identity(namespace)] = document
	}
	return index
}

// counterpart is the release's object for one of the run with stand-ins, or nil.
func (in *installed) counterpart(d *document) *document {
	inName := in.layout.byField[d.field(fieldKey{path: namePath})]
	if len(inName) == 0 {
		return in.byIdentity[d.identity(in.namespace)]
	}
	pattern := in.expression(inName[0], whole, patternOf(inName[0]))
	for _, other := range in.documents {
		if pattern != nil && other.kindAndNamespace(in.namespace) == d.kindAndNamespace(in.namespace) && pattern.MatchString(other.object.GetName()) {
			return other
		}
	}
	return nil
}

// recoverValues reads the values that Helm generated from where the chart puts them. Those in Secrets count first.
func (in *installed) recoverValues() map[site]value {
	recovered := map[site]value{}
	for _, c := range in.layout.calls {
		occurrences := in.layout.own[c]
		inSecrets := slices.DeleteFunc(slices.Clone(occurrences), func(o *occurrence) bool { return !o.field.isSecretData() })
		var v value
		for _, o := range slices.Concat(inSecrets, occurrences) {
			part := &v.Text
			if o.isKey {
				part = &v.Key
			}
			// What is in plain sight must not become the source of a Secret's value.
			if *part == "" && (o.isLiteral || in.canGuess(o) && (o.field.isSecretData() || len(inSecrets) == 0)) {
				*part = in.read(o)
			}
		}
		if v != (value{}) {
			recovered[c.site] = v
		}
	}
	return recovered
}

// canGuess reports whether to take what is made of random text for that text. That is right for text that was only
// cut or had characters replaced. After a hash it is wrong, which checkKept notices.
func (in *installed) canGuess(o *occurrence) bool {
	isAlone := !slices.ContainsFunc(in.layout.byField[o.field], func(other *occurrence) bool { return other != o && other.overlaps(o) })
	return o.call.generator.isText && !o.field.isMetadata() && isAlone
}

// window is how much text before and after a value has to be the same in the release.
type window struct{ before, after int }

var whole = window{16 << 10, 16 << 10}

const anything = `.+?`

// read gives the release's text at an occurrence, or "". The rest of the field may have changed with the chart or the values.
func (in *installed) read(o *occurrence) string {
	theirs := in.counterpart(o.field.document)
	if theirs == nil {
		return ""
	}
	var ourViews, theirViews []string
	for _, f := range o.field.document.fields() {
		if f.path == o.field.path {
			ourViews = append(ourViews, f.views()[o.level])
		}
	}
	for _, f := range theirs.fields() {
		if f.path == o.field.path {
			theirViews = append(theirViews, f.views()[o.level])
		}
	}
	var patterns []*regexp.Regexp
	for _, w := range []window{whole, {64, 64}, {24, 1}, {8, 1}, {1, 24}, {1, 1}} {
		if o.isLiteral || w == whole {
			patterns = append(patterns, in.expression(o, w, patternOf(o)))
		}
	}
	if o.call.generator.isText {
		// The release may have been given the value, in any length.
		patterns = append(patterns, in.expression(o, whole, anything))
	}
	for i, pattern := range patterns {
		ours, found := findAll(pattern, ourViews), findAll(pattern, theirViews)
		index := slices.Index(ours, o.view()[o.start:o.end])
		// Equal items of a list go by their order, but a part of a field must be the only one like it.
		if index >= 0 && len(found) == len(ours) && (i == 0 || len(ours) == 1) {
			if strings.HasPrefix(found[index], "-----BEGIN ") {
				return found[index] + "\n"
			}
			return found[index]
		}
	}
	return ""
}

func findAll(pattern *regexp.Regexp, texts []string) (found []string) {
	if pattern == nil {
		return nil
	}
	for _, text := range texts {
		for _, match := range pattern.FindAllStringSubmatch(text, -1) {
			found = append(found, match[1])
		}
	}
	return found
}

func patternOf(o *occurrence) string {
	switch {
	case !o.isLiteral:
		return anything
	case o.isKey:
		return keyPattern
	}
	return o.call.generator.pattern(o.call)
}

// expression matches the text around an occurrence, whatever the generated values in it are, and captures the
// occurrence. It is nil if the text is binary.
func (in *installed) expression(o *occurrence, w window, capture string) *regexp.Regexp {
	view := o.view()
	at, end := max(0, o.start-w.before), min(len(view), o.end+w.after)
	pattern := "(?s)"
	if o.start < w.before {
		pattern += `\A`
	}
	for _, other := range in.layout.neighbours(o) {
		if other != o && (other.end <= at || other.start >= end) {
			continue
		}
		pattern += regexp.QuoteMeta(view[min(at, other.start):other.start])
		at = other.end
		if other == o {
			pattern += "(" + capture + ")"
		} else {
			pattern += patternOf(other)
		}
	}
	pattern += regexp.QuoteMeta(view[min(at, end):end])
	if o.end+w.after > len(view) {
		pattern += `\z`
	}
	compiled, _ := regexp.Compile(pattern)
	return compiled
}

// checkKept fails if the documents would change a generated value in one of the release's Secrets.
func (in *installed) checkKept(documents []*document, s *supplier) error {
	ours := byIdentity(documents, in.namespace)
	for _, c := range in.layout.calls {
		for _, o := range in.layout.own[c] {
			if !o.field.isSecretData() || c.generator == clock || s.misfits[c.site] {
				continue
			}
			theirs := in.counterpart(o.field.document).field(o.field.fieldKey)
			if theirs == nil || theirs.text == "" {
				continue
			}
			if !isKept(o, s.recovered[c.site], ours[theirs.document.identity(in.namespace)].field(o.field.fieldKey), theirs) {
				return fmt.Errorf("the chart generates the key %s of Secret %s, and the value that the cluster has there cannot be kept: set it in the values",
					o.field.name, theirs.document.object.GetName())
			}
		}
	}
	return nil
}

func isKept(o *occurrence, recovered value, ours, theirs *field) bool {
	if ours == nil {
		return false
	}
	text := needle(recovered.Text)
	if o.isKey {
		text = needle(recovered.Key)
	}
	has := func(f *field) bool { return text != "" && strings.Contains(lowerASCII(f.views()[o.level]), text) }
	return ours.text == theirs.text || has(ours) && has(theirs)
}
