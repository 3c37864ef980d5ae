package source

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// readSecret reads a Secret that an entry names: in a tenant's own namespace, and otherwise in the hub agent's.
// Reading it as a source has the placement read again when it changes.
func (c *chartCollector) readSecret(ctx context.Context, name string) (ID, map[string][]byte, error) {
	id := c.secretID(name)
	held, err := getFiles(ctx, c.hub, v1alpha1.FileSource{Kind: id.Kind, Namespace: id.Namespace, Name: name})
	return id, held.files, err
}

func (c *chartCollector) secretID(name string) ID {
	return ID{Kind: secretKind.Kind, Namespace: cmp.Or(c.tenant, c.HubNamespace), Name: name}
}

// credentialIDs leaves out the Secrets of verify, whose keys are public.
func (c *chartCollector) credentialIDs() sets.Set[ID] {
	ids := sets.New[ID]()
	for _, entry := range c.placement.GetSpec().Sources {
		if entry.SecretRef != nil {
			ids.Insert(c.secretID(entry.SecretRef.Name))
		}
		if entry.Decrypt != nil {
			ids.Insert(c.secretID(entry.Decrypt.SecretRef.Name))
		}
	}
	return ids
}

// isCredential reports whether an object is a Secret with which the placement's sources are fetched or decrypted.
// A pull Secret does not count, since members often need the same one for images.
func (c *collector) isCredential(object *unstructured.Unstructured) bool {
	return c.credentials.Has(IDOf(object)) && nested.String(object.Object, "type") != string(corev1.SecretTypeDockerConfigJson)
}

// readKeys returns the values, of which there is at least one, of the Secret that field (verify or decrypt) names.
// Blank ones are left out. unreadable is set, and there are no keys, if the reader may not read the Secret.
func (c *chartCollector) readKeys(ctx context.Context, field string, ref v1alpha1.SecretReference) (keys worker.Keys, unreadable, err error) {
	id, values, err := c.readSecret(ctx, ref.Name)
	if apierrors.IsForbidden(err) {
		return nil, fmt.Errorf("%s.secretRef: %w", field, err), nil
	} else if err != nil {
		return nil, nil, fmt.Errorf("%s.secretRef: %w", field, err)
	}
	keys = worker.Keys{}
	for name, value := range values {
		if len(bytes.TrimSpace(value)) > 0 {
			keys[name] = value
		}
	}
	if len(keys) == 0 {
		return nil, nil, invalidf("%s.secretRef: %s holds no keys", field, id)
	}
	return keys, nil, nil
}

// readTrustedKeys gives the repository the keys of an entry's verify, if it has one.
func (c *chartCollector) readTrustedKeys(ctx context.Context, entry v1alpha1.Source, repository *worker.Repository) (unreadable, err error) {
	if entry.Verify == nil {
		return nil, nil
	}
	if entry.Chart != nil && len(entry.Chart.From) > 0 {
		return nil, InvalidSpec(errors.New("verify: a chart in chart.from has no signature to check: publish it in a repository, or remove verify"))
	}
	repository.MustVerify = true
	repository.TrustedKeys, unreadable, err = c.readKeys(ctx, "verify", entry.Verify.SecretRef)
	return unreadable, err
}
