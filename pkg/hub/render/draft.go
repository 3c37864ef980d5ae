package render

import (
	"bytes"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

// draft is an object while overrides are applied to it.
type draft struct {
	source.Object
	index   int
	changed bool
	// copyTo selects the namespaces that get a copy.
	copyTo []v1alpha1.NamespaceSelector

	// batch is set while the draft is in one, and open once that has edited it.
	batch *batch
	open  *openDraft
}

// isShared reports whether the draft gives the same manifest in every variant.
func (d *draft) isShared() bool { return !d.changed && len(d.copyTo) == 0 }

func (d *draft) currentLabels() labels.Labels {
	if d.open != nil {
		return openLabels(nested.Map(d.open.object.Object, "metadata", "labels"))
	}
	return labels.Set(d.Labels)
}

// read returns the draft's manifest, which the caller must not change.
func (d *draft) read() (*unstructured.Unstructured, error) {
	if d.open != nil {
		return d.open.object, nil
	}
	return d.Decode()
}

// edit changes the draft's manifest, and validates the result like a source's manifest.
func (d *draft) edit(change func(*unstructured.Unstructured) error) error {
	if d.batch != nil {
		return d.batch.edit(d, change)
	}
	object, err := d.Decode()
	if err != nil {
		return err
	}
	if err = change(object); err == nil {
		err = source.Normalize(object)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", d.ID, redact.ErrorWithout(err, d.Sensitive))
	}
	return d.store(object)
}

// store makes a manifest the draft's.
func (d *draft) store(object *unstructured.Unstructured) error {
	edited, err := source.Encode(object, d.Resource)
	if err != nil {
		return err
	}
	if !bytes.Equal(edited.JSON, d.JSON) {
		edited.Sensitive = d.Sensitive
		d.Object = edited
		d.changed = true
	}
	return nil
}
