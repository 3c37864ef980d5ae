package decrypt

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/getsops/sops/v3"

	"github.com/nave-fleet/nave/pkg/hub/worker/standin"
)

// WithStandIns returns the file with a stand-in for each decrypted value, except for what identifies a manifest or
// directs a patch. Whatever comes out differently from the two is secret.
func (f *File) WithStandIns() ([]byte, error) {
	tree, err := f.source.load()
	if err != nil {
		return nil, err
	}
	cipher := standInCipher{values: f.values, hasManifests: !slices.ContainsFunc(tree.Branches, isOtherThanManifest)}
	if _, err := tree.Decrypt(nil, cipher); err != nil {
		return nil, malformedError(f.source.name)
	}
	text, err := f.source.emit(tree.Branches)
	if err != nil {
		return nil, malformedError(f.source.name)
	}
	return text, nil
}

func isOtherThanManifest(branch sops.TreeBranch) bool {
	has := func(key string) bool {
		return slices.ContainsFunc(branch, func(item sops.TreeItem) bool { return item.Key == key })
	}
	return !isEmpty(branch) && (!has("apiVersion") || !has("kind"))
}

// standInCipher gives a stand-in for each value that has been decrypted before.
type standInCipher struct {
	sops.Cipher
	values       map[string]any
	hasManifests bool
}

// identityPaths are as SOPS spells them.
var identityPaths = []string{"apiVersion:", "kind:", "metadata:name:", "metadata:generateName:", "metadata:namespace:"}

// Decrypt implements sops.Cipher.
func (c standInCipher) Decrypt(encrypted string, _ []byte, path string) (any, error) {
	value, isKnown := c.values[encrypted]
	if !isKnown {
		// It is a comment that was never encrypted.
		return nil, errors.ErrUnsupported
	}
	if c.hasManifests && (slices.Contains(identityPaths, strings.TrimPrefix(path, "items:")) || strings.HasSuffix(":"+path, ":$patch:")) {
		return value, nil
	}
	switch value := value.(type) {
	case string:
		return standin.Text(value), nil
	case sops.Comment:
		return sops.Comment{Value: standin.Text(value.Value)}, nil
	case bool:
		return !value, nil
	case int:
		return value ^ 1, nil
	case float64:
		if value == 0 {
			return 1.0, nil
		}
		return value / 2, nil
	case time.Time:
		return value.AddDate(1, 1, 1), nil
	}
	return nil, errors.ErrUnsupported
}
