package selection

import (
	"bytes"
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"sigs.k8s.io/kustomize/api/types"
)

// minSecret keeps a very short value from masking ordinary words, which would also give it away.
const minSecret = 4

// secretValues are what a build's error must not quote.
type secretValues struct {
	values []string
	// files may have Secrets. They are parsed only if the build fails.
	files [][]byte
}

func (s *secretValues) addKustomization(v *view, folder string, k *types.Kustomization) {
	for _, generator := range k.SecretGenerator {
		for _, literal := range generator.LiteralSources {
			s.addPair(literal)
		}
		for _, name := range append(slices.Clone(generator.EnvSources), generator.EnvSource) {
			text, _ := readOptional(v, path.Join(folder, name)) // Kustomize reports it.
			for line := range strings.Lines(string(text)) {
				s.addPair(line)
			}
		}
	}
	for _, patch := range k.Patches {
		s.files = append(s.files, []byte(patch.Patch))
	}
	// Kustomize takes an inline text that it cannot parse for a path, which it then quotes.
	inline := slices.Concat(k.Generators, k.Transformers, k.Validators)
	for _, patch := range k.PatchesStrategicMerge { //nolint:staticcheck // It is deprecated, and still built.
		inline = append(inline, string(patch))
	}
	for _, text := range inline {
		if strings.ContainsAny(text, "{\n") {
			first, _, _ := strings.Cut(text, "\n")
			s.values = append(s.values, first, path.Clean(first))
		}
	}
}

// addPair takes the value of KEY=VALUE, or all of a text without a key.
func (s *secretValues) addPair(pair string) {
	pair = strings.TrimSpace(pair)
	_, value, _ := strings.Cut(pair, "=")
	s.values = append(s.values, pair, value, strings.Trim(value, `"'`))
}

// addNode takes the scalars that are under the keys of a Secret's values.
func (s *secretValues) addNode(node *yaml.Node, isSecret bool) {
	if isSecret && node.Kind == yaml.ScalarNode {
		s.values = append(s.values, strings.Split(node.Value, "\n")...)
	}
	for i, child := range node.Content {
		switch {
		case node.Kind != yaml.MappingNode:
			s.addNode(child, isSecret)
		case i%2 == 1:
			s.addNode(child, isSecret || slices.Contains([]string{"data", "stringData", "literals"}, node.Content[i-1].Value))
		}
	}
}

// quotedInput matches where kustomize and its parsers quote documents, patches and values.
var quotedInput = regexp.MustCompile("(?s)`[^`]*`" + `|\[patch: ".*"\]|"(?:[^"\\]|\\.)*\\n(?:[^"\\]|\\.)*"|(?:map\[|node contents:|literal sources|line \[[\d ]+\] has invalid utf8|invalid map key:).*`)

func (s *secretValues) redact(text string) string {
	for _, file := range s.files {
		if !bytes.Contains(file, []byte("Secret")) {
			continue
		}
		decoder := yaml.NewDecoder(bytes.NewReader(file))
		for document := new(yaml.Node); decoder.Decode(document) == nil; document = new(yaml.Node) {
			s.addNode(document, false)
		}
	}
	text = quotedInput.ReplaceAllStringFunc(text, func(quoted string) string {
		switch {
		case strings.HasPrefix(quoted, "literal sources"):
			return "a literal is not KEY=VALUE"
		case strings.HasPrefix(quoted, "line ["):
			return "a line is not UTF-8 text"
		}
		return "…"
	})
	// A value that starts with a star is read as an alias.
	text = unknownAnchor.ReplaceAllString(text, "an alias has no anchor")
	// Further lines are input, except for the list of a parser's errors.
	text, _, _ = strings.Cut(strings.ReplaceAll(text, "\n  line ", " line "), "\n")
	slices.SortFunc(s.values, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	for _, value := range s.values {
		if len(value) >= minSecret {
			text = strings.ReplaceAll(text, value, "***")
		}
	}
	return text
}

var unknownAnchor = regexp.MustCompile(`unknown anchor '.*' referenced`)
