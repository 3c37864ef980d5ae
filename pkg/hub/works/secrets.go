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

// NeedsSealing reports whether the delivery has Secrets to seal.
func (d *Delivery) NeedsSealing() bool {
	return d.Agent.CanSeal() && slices.ContainsFunc(d.Manifests, func(manifest *render.Manifest) bool { return manifest.IsSecret() })
}

// sealedIn returns the sealed Secrets that Works hold.
func sealedIn(stored []*workv1.ManifestWork) map[source.ID]*unstructured.Unstructured {
	sealed := map[source.ID]*unstructured.Unstructured{}
	for _, work := range stored {
		for _, manifest := range work.Spec.Workload.Manifests {
			if !bytes.Contains(manifest.Raw, []byte(v1alpha1.AnnotationSealedKey)) {
				continue
			}
			// A Secret that cannot be decoded is sealed again.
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
	secret, err := it.Decode()
	if err != nil {
		return err
	}
	sealed, err := seal.Sealer{Cluster: d.Cluster, Key: key, DigestKey: d.DigestKey}.Seal(secret, previous)
	if err != nil {
		return fmt.Errorf("sealing: %w", err)
	}
	encoded, err := source.Encode(sealed, it.Resource)
	it.raw = encoded.JSON
	it.sealed = true
	return err
}

// Redact removes the values of the delivery's Secrets from an error's message.
func (d *Delivery) Redact(err error) error {
	var secrets []*unstructured.Unstructured
	for _, manifest := range d.Manifests {
		if !manifest.IsSecret() {
			continue
		}
		if secret, err := manifest.Decode(); err == nil {
			secrets = append(secrets, secret)
		}
	}
	return redact.Error(err, secrets...)
}
