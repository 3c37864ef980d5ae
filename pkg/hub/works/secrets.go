package works

import (
	"bytes"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/work/redact"
	"github.com/nave-fleet/nave/pkg/work/seal"
)

// The Secret in the hub's namespace, and its key, that hold every Delivery's DigestKey.
const (
	DigestKeySecret = "nave-digest-key"
	DigestKeyField  = "key"
)

// NeedsSealing reports whether the delivery has manifests to seal.
func (d *Delivery) NeedsSealing() bool { return slices.ContainsFunc(d.Manifests, d.shouldSeal) }

func (d *Delivery) shouldSeal(manifest *render.Manifest) bool {
	return manifest.IsSensitive() && d.Agent.CanOpen(manifest.ID)
}

// checkSealable refuses a sensitive manifest that would be readable in the Work, unless the placement allows that.
func (d *Delivery) checkSealable(manifest *render.Manifest) *Blocked {
	switch {
	case !manifest.IsSensitive(), d.Agent.CanOpen(manifest.ID), d.Secrets == v1alpha1.SecretsPlaintext:
		return nil
	case manifest.IsSecret():
		return blockedf(v1alpha1.ReasonNoSealingKey,
			"%s cannot be sealed, since the cluster publishes no key: run Nave's agent there, or set secrets: Plaintext", manifest.ID)
	case !d.Agent.CanSeal():
		return blockedf(v1alpha1.ReasonNoSealingKey,
			"%s has secret values and cannot be sealed, since the cluster publishes no key: run Nave's agent there, or set secrets: Plaintext", manifest.ID)
	}
	return blockedf(v1alpha1.ReasonUnsupported,
		"%s has secret values, and the cluster's agent can open only sealed Secrets: upgrade it, or set secrets: Plaintext", manifest.ID)
}

// sealedIn returns the sealed objects that Works hold.
func sealedIn(stored []*workv1.ManifestWork) map[source.ID]*unstructured.Unstructured {
	sealed := map[source.ID]*unstructured.Unstructured{}
	for _, work := range stored {
		for _, manifest := range work.Spec.Workload.Manifests {
			if !bytes.Contains(manifest.Raw, []byte(v1alpha1.AnnotationSealedKey)) {
				continue
			}
			// An object that cannot be decoded is sealed again.
			if object, err := (source.Object{JSON: manifest.Raw}).Decode(); err == nil {
				sealed[source.IDOf(object)] = object
			}
		}
	}
	return sealed
}

// sealItem replaces an item's manifest with its sealed form, which is previous if that is still valid.
func (d *Delivery) sealItem(it *item, previous *unstructured.Unstructured) error {
	key, err := seal.ParsePublicKey(d.Agent.key)
	if err != nil {
		return fmt.Errorf("reading the cluster's sealing key: %w", err)
	}
	object, err := it.Decode()
	if err != nil {
		return err
	}
	if !it.IsSecret() && !redact.IsMarked(object) {
		redact.Mark(object, it.Sensitive)
	}
	sealed, err := seal.Sealer{Cluster: d.Cluster, Key: key, DigestKey: d.DigestKey}.Seal(object, previous)
	if err != nil {
		return fmt.Errorf("sealing: %w", err)
	}
	encoded, err := source.Encode(sealed, it.Resource)
	it.raw = encoded.JSON
	it.sealed = true
	return err
}

// Redact removes the delivery's secret values from an error's message.
func (d *Delivery) Redact(err error) error {
	var (
		secrets []*unstructured.Unstructured
		values  []string
	)
	for _, manifest := range d.Manifests {
		values = append(values, manifest.Sensitive...)
		if !manifest.IsSecret() {
			continue
		}
		if secret, err := manifest.Decode(); err == nil {
			secrets = append(secrets, secret)
		}
	}
	return redact.ErrorWithout(redact.Error(err, secrets...), values)
}
