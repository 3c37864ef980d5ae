package query

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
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

// A Masker replaces the values of Secrets, and the digests that cover them, with keyed digests. Equal values
// of one field get equal masks, so revisions can be compared, and only the key's holder can test a guess.
type Masker struct{ Key []byte }

func (m Masker) mask(field, value string) string {
	mac := hmac.New(sha256.New, m.Key)
	fmt.Fprintf(mac, "%q %q", field, value)
	return maskPrefix + base64.StdEncoding.EncodeToString(mac.Sum(nil)[:18])
}

// IsMasked reports whether an object is a Secret that has a mask in place of a value.
func IsMasked(object source.Object) bool {
	return object.IsSecret() && bytes.Contains(object.JSON, []byte(`"`+maskPrefix))
}

// History returns revisions with their digests masked.
func (m Masker) History(history revision.History) revision.History {
	return mapDigests(history, m.digest)
}

func (m Masker) digest(digest string) string { return m.mask("digest", digest) }

// Content returns a content with its Secrets masked.
func (m Masker) Content(content *render.Content) (*render.Content, error) {
	return mapSecrets(content, m.mask)
}

// Unmasker returns the means to undo the masks of what the sources now contain.
func (m Masker) Unmasker(sources *revision.Reading) (Unmasker, error) {
	known := Unmasker{}
	revision.Revision{Digest: sources.Digest, Parts: sources.Parts}.MapDigests(func(digest string) string {
		known[m.digest(digest)] = digest
		return digest
	})
	_, err := mapSecrets(sources.Content, func(field, value string) string {
		known[m.mask(field, value)] = value
		return value
	})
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
	return mapSecrets(content, func(_, value string) string { return u.unmask(value) })
}

func mapDigests(history revision.History, replace func(string) string) revision.History {
	history = slices.Clone(history)
	for i, r := range history {
		history[i] = r.MapDigests(replace)
	}
	return history
}

func mapSecrets(content *render.Content, replace func(field, value string) string) (_ *render.Content, err error) {
	mapped := *content
	mapped.Objects = slices.Clone(content.Objects)
	for i, object := range mapped.Objects {
		if !object.IsSecret() {
			continue
		}
		if mapped.Objects[i], err = mapSecret(object, replace); err != nil {
			return nil, err
		}
	}
	return &mapped, nil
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
