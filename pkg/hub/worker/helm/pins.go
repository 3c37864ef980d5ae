package helm

import (
	"regexp"
	"slices"
	"strings"
)

// pin keeps an annotation or a label as Helm had it, for as long as the chart renders it as it did at the move.
// A checksum of a template that generates a password is made of a second password, which is stored nowhere. Rendered
// again it would differ, and restart the pods. It is a stored format.
type pin struct {
	// Key is a digest of the object, the field and what the chart renders there.
	Key  string `json:"key"`
	Text string `json:"text"`
}

func pinKey(f *field, namespace string) string {
	return digest(f.document.identity(namespace), f.path, f.ordinal, f.text)
}

var checksumPattern = regexp.MustCompile(`^[0-9a-f]{32,}$`)

// pins finds the fields of the final documents that differ from the release's only through values that are lost.
// The documents of the probe have stand-ins for generated values, and the masked ones for all secret inputs.
func (in *installed) pins(final, probe, masked []*document) []pin {
	if in.changesConfiguration(final) {
		// The checksums are there to restart the pods now.
		return nil
	}
	inProbe, inMasked := counterparts(final, probe), counterparts(final, masked)
	var pins []pin
	for _, document := range final {
		release := in.byIdentity[document.identity(in.namespace)]
		if release == nil || document.isFromCRDs {
			continue
		}
		for _, f := range document.fields() {
			theirs := release.field(f.fieldKey)
			if theirs == nil || theirs.text == f.text || !f.isMetadata() {
				continue
			}
			occurrences := in.layout.byField[inProbe[document].field(f.fieldKey)]
			isGenerated := len(occurrences) > 0 && strings.HasPrefix(theirs.text, occurrences[0].view()[:occurrences[0].start])
			// A chart that finds its Secret by lookup hashes the real password, where the install hashed a lost one.
			other := inMasked[document].field(f.fieldKey)
			isChecksumOfSecret := other != nil && other.text != f.text && checksumPattern.MatchString(f.text) && checksumPattern.MatchString(theirs.text)
			if isGenerated || isChecksumOfSecret {
				pins = append(pins, pin{Key: pinKey(f, in.namespace), Text: theirs.text})
			}
		}
	}
	return pins
}

// changesConfiguration reports whether the data of one of the release's Secrets or ConfigMaps would change.
func (in *installed) changesConfiguration(documents []*document) bool {
	isData := func(f *field) bool {
		return strings.HasPrefix(f.path, "/data/") || strings.HasPrefix(f.path, "/binaryData/")
	}
	lacksDataOf := func(a, b *document) bool {
		return slices.ContainsFunc(b.fields(), func(f *field) bool {
			other := a.field(f.fieldKey)
			return isData(f) && (other == nil || other.text != f.text)
		})
	}
	return slices.ContainsFunc(documents, func(ours *document) bool {
		theirs := in.byIdentity[ours.identity(in.namespace)]
		holdsData := ours.isSecret() || ours.object.GetKind() == "ConfigMap"
		if !holdsData || theirs == nil {
			return false
		}
		// Helm's record comes before the live object, whose further keys are someone else's and stay.
		recorded := in.documents[slices.IndexFunc(in.documents, func(d *document) bool { return d.identity(in.namespace) == ours.identity(in.namespace) })]
		dropsKey := slices.ContainsFunc(recorded.fields(), func(f *field) bool { return isData(f) && ours.field(f.fieldKey) == nil })
		return dropsKey || lacksDataOf(theirs, ours)
	})
}

func applyPins(pins []pin, documents []*document, namespace string) {
	if len(pins) == 0 {
		return
	}
	texts := map[string]string{}
	for _, p := range pins {
		texts[p.Key] = p.Text
	}
	for _, document := range documents {
		if document.isFromCRDs {
			continue
		}
		for _, f := range document.fields() {
			if !f.isMetadata() {
				continue
			}
			if text, isPinned := texts[pinKey(f, namespace)]; isPinned {
				f.parent[f.name] = text
			}
		}
	}
}
