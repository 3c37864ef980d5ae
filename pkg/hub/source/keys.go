package source

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// readSecret reads a Secret that an entry names: in a tenant's own namespace, and otherwise in the hub agent's.
// Reading it as a source has the placement read again when it changes.
func (c *chartCollector) readSecret(ctx context.Context, name string) (ID, map[string][]byte, error) {
	from := v1alpha1.FileSource{Kind: secretKind.Kind, Namespace: cmp.Or(c.tenant, c.HubNamespace), Name: name}
	held, err := getFiles(ctx, c.hub, from)
	return ID{Kind: from.Kind, Namespace: from.Namespace, Name: name}, held.files, err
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
