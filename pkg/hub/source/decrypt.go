package source

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

// readDecryptionKeys returns the keys of an entry's decrypt, if it has one. Nothing that is stored stands in for a
// reader who may not read them, since only the keys tell what the hub can open now.
func (c *chartCollector) readDecryptionKeys(ctx context.Context, entry v1alpha1.Source) (worker.Keys, error) {
	if entry.Decrypt == nil {
		return nil, nil
	}
	keys, unreadable, err := c.readKeys(ctx, "decrypt", entry.Decrypt.SecretRef)
	switch {
	case unreadable != nil:
		return nil, fmt.Errorf("its SOPS files cannot be opened without the right to read its keys: %w", unreadable)
	case err != nil:
		return nil, err
	}
	// A Secret that was made for Flux may also hold logins to clouds, which the child has no need of.
	maps.DeleteFunc(keys, func(name string, _ []byte) bool {
		return !strings.HasSuffix(name, worker.AgeKeySuffix) && !strings.HasSuffix(name, worker.PGPKeySuffix)
	})
	if len(keys) == 0 {
		return nil, invalidf("decrypt.secretRef: Secret %s has no key whose name ends in %s or %s", entry.Decrypt.SecretRef.Name, worker.AgeKeySuffix, worker.PGPKeySuffix)
	}
	return keys, nil
}

// notDecryptedError completes the error for an encrypted file in a place that has no keys.
func notDecryptedError(err error) error {
	return invalidf("%w, and only the files of a git or oci source with decrypt are decrypted", err)
}

func hasCiphertextError(place string) error {
	return notDecryptedError(fmt.Errorf("%s has values that are encrypted with SOPS", place))
}

// prepare is prepareObject for an entry, which it marks if it has decrypted values.
func (e entry) prepare(kind Kind, namespace, owner string) (Object, error) {
	var secrets []string
	if len(e.secrets) > 0 && !redact.IsSecret(e.object) {
		if err := checkTypes(e.object); err != nil {
			return Object{}, err
		}
		secrets = e.secrets
		if own := redact.FieldsOf(e.object); own != nil {
			// The fields that its author has marked stay so.
			secrets = slices.Compact(slices.Sorted(slices.Values(slices.Concat(secrets, own.Values()))))
		}
		redact.Mark(e.object, secrets)
	}
	object, err := prepareObject(e.object, kind, namespace, owner)
	object.keepExactSecrets(e.object, secrets)
	return object, err
}

// keepExactSecrets prefers the texts by which a manifest was marked to those of its annotation, which covers a whole
// map for one secret key.
func (o *Object) keepExactSecrets(manifest *unstructured.Unstructured, secrets []string) {
	if len(secrets) > 0 && nested.String(manifest.Object, "metadata", "annotations", v1alpha1.AnnotationSensitive) != redact.MarkAll {
		o.Sensitive = secrets
	}
}
