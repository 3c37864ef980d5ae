package query

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

// maskPrefix starts every mask. It is whole groups of base64, since a mask must be valid as a Secret's data.
const maskPrefix = "nave/masked/"

// MinMaskKeyBytes is the length of the shortest key that the hub agent takes.
const MinMaskKeyBytes = 16

// errDamaged stands for a decoder's error, which can quote the data.
var errDamaged = errors.New("it cannot be decoded")

// A Masker replaces secret values, and the digests that cover them, with keyed digests. Equal values
// of one field get equal masks, so revisions can be compared, and only the key's holder can test a guess.
type Masker struct {
	Key []byte
	// MasksStored is set for a caller who may not be able to read Secrets. It also masks the values that
	// "kubectl nave apply" has stored in one.
	MasksStored bool
}

func (m Masker) mask(field, value string) string {
	mac := hmac.New(sha256.New, m.Key)
	fmt.Fprintf(mac, "%q %q", field, value)
	return maskPrefix + base64.StdEncoding.EncodeToString(mac.Sum(nil)[:18])
}

// IsMasked reports whether an object has a mask in place of a secret value.
func IsMasked(object source.Object) bool {
	return object.IsSensitive() && bytes.Contains(object.JSON, []byte(`"`+maskPrefix))
}

// History returns revisions with their digests masked.
func (m Masker) History(history revision.History) revision.History {
	return mapDigests(history, m.digest)
}

func (m Masker) digest(digest string) string { return m.mask("digest", digest) }

// Content returns a content with its Secrets, its other sensitive objects and its charts' secret values masked.
func (m Masker) Content(content *render.Content) (*render.Content, error) {
	return mapSecrets(content, masking{Masker: m})
}

// replacer masks or unmasks the secret parts of a content.
type replacer interface {
	text(field, value string) string
	// covers reports whether a chart's values are replaced, and file replaces in them.
	covers(values source.ChartValues) bool
	file(field string, data json.RawMessage) (json.RawMessage, error)
	// object replaces in a sensitive object other than a Secret.
	object(object source.Object) (json.RawMessage, error)
}

// masking records in known, unless that is nil, how to undo each mask.
type masking struct {
	Masker
	known Unmasker
}

func (m masking) record(masked, value string) string {
	if m.known != nil {
		m.known[masked] = value
	}
	return masked
}

func (m masking) text(field, value string) string { return m.record(m.mask(field, value), value) }

func (m masking) covers(values source.ChartValues) bool {
	return values.IsSecret || values.IsStored && m.MasksStored
}

func (m masking) file(field string, data json.RawMessage) (json.RawMessage, error) {
	masked, err := mapLeaves(field, data, func(field string, leaf json.RawMessage) json.RawMessage {
		return json.RawMessage(m.record(strconv.Quote(m.mask(field, string(leaf))), string(leaf)))
	})
	// A whole file is restored byte for byte, since digests cover its spelling.
	return json.RawMessage(m.record(string(masked), string(data))), err
}

func (m masking) object(object source.Object) (json.RawMessage, error) {
	decoded, err := object.Decode()
	if err != nil {
		return nil, errDamaged
	}
	secret := redact.FieldsOf(decoded)
	if secret == nil {
		return nil, errDamaged
	}
	masked, err := json.Marshal(secret.Replace(decoded.Object, func(value, _ any) any {
		encoded, _ := json.Marshal(value) // It was decoded from JSON.
		return m.mask(object.String(), string(encoded))
	}))
	return json.RawMessage(m.record(string(masked), string(object.JSON))), err
}

// Unmasker returns the means to undo the masks of what the sources now contain.
func (m Masker) Unmasker(sources *revision.Reading) (Unmasker, error) {
	known := Unmasker{}
	revision.Revision{Digest: sources.Digest, Parts: sources.Parts}.MapDigests(func(digest string) string {
		known[m.digest(digest)] = digest
		return digest
	})
	_, err := mapSecrets(sources.Content, masking{Masker: m, known: known})
	return known, err
}

// An Unmasker holds values by their masks. It leaves other masks as they are, so that they differ from every value.
type Unmasker map[string]string

func (u Unmasker) unmask(text string) string {
	if value, isKnown := u[text]; isKnown {
		return value
	}
	return text
}

// History undoes Masker.History.
func (u Unmasker) History(history revision.History) revision.History {
	return mapDigests(history, u.unmask)
}

// Content undoes Masker.Content.
func (u Unmasker) Content(content *render.Content) (*render.Content, error) {
	return mapSecrets(content, u)
}

func (u Unmasker) text(_, masked string) string { return u.unmask(masked) }

func (Unmasker) covers(values source.ChartValues) bool { return values.IsSecret }

func (u Unmasker) file(field string, masked json.RawMessage) (json.RawMessage, error) {
	if data, isKnown := u[string(masked)]; isKnown {
		return json.RawMessage(data), nil
	}
	return mapLeaves(field, masked, func(_ string, leaf json.RawMessage) json.RawMessage { return json.RawMessage(u.unmask(string(leaf))) })
}

func (u Unmasker) object(masked source.Object) (json.RawMessage, error) {
	return json.RawMessage(u.unmask(string(masked.JSON))), nil
}

func mapDigests(history revision.History, replace func(string) string) revision.History {
	history = slices.Clone(history)
	for i, r := range history {
		history[i] = r.MapDigests(replace)
	}
	return history
}

func mapSecrets(content *render.Content, replace replacer) (_ *render.Content, err error) {
	mapped := *content
	// Their files can hold Secrets, and only a reader of the stored revisions has a use for them.
	mapped.Trees = nil
	if mapped.Objects, err = mapObjects(content.Objects, "", replace); err != nil {
		return nil, err
	}
	mapped.Choices = slices.Clone(content.Choices)
	for i, choice := range content.Choices {
		mapped.Choices[i].Options = maps.Clone(choice.Options)
		for name, option := range choice.Options {
			// With the option's name in it, a mask does not show that two clusters have the same password.
			if option.Objects, err = mapObjects(option.Objects, name+"/", replace); err != nil {
				return nil, err
			}
			mapped.Choices[i].Options[name] = option
		}
	}
	mapped.Charts, err = mapCharts(content.Charts, replace)
	return &mapped, err
}

func mapObjects(objects []source.Object, prefix string, replace replacer) (_ []source.Object, err error) {
	objects = slices.Clone(objects)
	for i, object := range objects {
		switch {
		case object.IsSecret():
			objects[i], err = mapSecret(object, func(field, value string) string { return replace.text(prefix+field, value) })
		case object.IsSensitive():
			objects[i], err = mapSensitive(object, replace)
		}
		if err != nil {
			return nil, err
		}
	}
	return objects, nil
}

func mapSensitive(object source.Object, replace replacer) (_ source.Object, err error) {
	if object.JSON, err = replace.object(object); err != nil {
		return object, fmt.Errorf("%s: %w", object.ID, err)
	}
	decoded, err := object.Decode()
	if err != nil {
		return object, fmt.Errorf("%s: %w", object.ID, errDamaged)
	}
	// These repeat some of the manifest's values.
	encoded, err := source.Encode(decoded, object.Resource)
	object.Labels = encoded.Labels
	object.Sensitive = encoded.Sensitive
	return object, err
}

// secretFields are those that a stored Secret has. Any other is a typo, such as "Data", and may hold values.
var secretFields = []string{"apiVersion", "kind", "metadata", "type", "immutable", "data"}

func mapSecret(object source.Object, replace func(field, value string) string) (source.Object, error) {
	original, err := object.Decode()
	if err != nil {
		// A decoder's error can quote the data.
		return object, fmt.Errorf("%s cannot be decoded", object.ID)
	}
	secret := original.DeepCopy()
	maps.DeleteFunc(secret.Object, func(field string, _ any) bool { return !slices.Contains(secretFields, field) })
	data := nested.Map(secret.Object, "data")
	for key, value := range data {
		data[key] = replace(object.Name+" data "+key, fmt.Sprint(value))
	}
	// Some tools copy a Secret's data into its annotations. Nave's own are not sealed in a Work either.
	annotations, shown := nested.Map(secret.Object, "metadata", "annotations"), redact.Object(original).GetAnnotations()
	for key, value := range original.GetAnnotations() {
		hasData := redact.Text(shown[key], original) != value || strings.HasPrefix(value, maskPrefix)
		if hasData && !strings.HasPrefix(key, v1alpha1.GroupVersion.Group+"/") {
			annotations[key] = replace(object.Name+" annotation "+key, value)
		}
	}
	mapped, err := source.Encode(secret, object.Resource)
	object.JSON = mapped.JSON
	return object, err
}
