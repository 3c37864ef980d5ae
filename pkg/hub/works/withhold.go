package works

import (
	"bytes"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/work/redact"
	"github.com/nave-fleet/nave/pkg/work/seal"
)

// secretForms is a set of the forms in which a Work holds Secrets and other sensitive objects.
type secretForms uint8

const (
	plainSecret secretForms = 1 << iota
	sealedSecret
	withheldSecret
)

// secretFormOf returns the form of a manifest, or none if it is not sensitive.
func secretFormOf(id source.ID, manifest workv1.Manifest) secretForms {
	if !id.IsSecret() && !bytes.Contains(manifest.Raw, []byte(v1alpha1.AnnotationSensitive)) {
		return 0
	}
	var object metav1.PartialObjectMetadata
	// The identity was read from the same metadata.
	_ = utiljson.Unmarshal(manifest.Raw, &object)
	if !id.IsSecret() && !redact.IsMark(object.Annotations[v1alpha1.AnnotationSensitive]) {
		return 0
	}
	switch object.Annotations[v1alpha1.AnnotationSealedKey] {
	case "":
		return plainSecret
	case seal.WithheldKeyID:
		return withheldSecret
	}
	return sealedSecret
}

// IsSensitive reports whether one of a Work's manifests is a Secret or has secret values, in any form.
func IsSensitive(manifest workv1.Manifest) bool { return secretFormOf(IDOf(manifest), manifest) != 0 }

// IsAboutSensitive reports whether an entry of a Work's status may be about a sensitive object.
func IsAboutSensitive(work *workv1.ManifestWork, entry workv1.ManifestCondition) bool {
	if entry.ResourceMeta.Kind == "Secret" {
		return true
	}
	// The status may be of an earlier spec, so its ordinals cannot be trusted.
	return slices.ContainsFunc(work.Spec.Workload.Manifests, func(manifest workv1.Manifest) bool {
		if !bytes.Contains(manifest.Raw, []byte(v1alpha1.AnnotationSensitive)) {
			return false
		}
		id := IDOf(manifest)
		return id.Kind == entry.ResourceMeta.Kind && id.Name == entry.ResourceMeta.Name && secretFormOf(id, manifest) != 0
	})
}

// HasPlainSecrets reports whether anyone who can read the Work can read a secret value in it.
func (o *Observed) HasPlainSecrets() bool { return o.spec().secrets&plainSecret != 0 }

// hasWithheldSecrets reports whether the Work lacks some of the content that its Set names.
func (o *Observed) hasWithheldSecrets() bool { return o.spec().secrets&withheldSecret != 0 }

// HasSecrets reports whether a Work that is not being deleted holds a sensitive object, in any form.
func (p Parts) HasSecrets() bool {
	return slices.ContainsFunc(p, func(part *Observed) bool { return !part.Deleting && part.spec().secrets != 0 })
}

// WithholdSecrets removes the content from a Work's plain Secrets and other sensitive objects, and reports whether it had any.
//
// Each stays in the manifests, since both agents prune what is removed from them. Open Cluster
// Management's is told only to read it, and Nave's cannot decrypt it, so the member's object stays as
// it is. The set ID stays too, or the member would treat the parts as an unfinished update.
func WithholdSecrets(work *workv1.ManifestWork) (changed bool, err error) {
	wasEdited := Checksum(&work.Spec) != work.Annotations[v1alpha1.AnnotationChecksum]
	for i, manifest := range work.Spec.Workload.Manifests {
		id := IDOf(manifest)
		if secretFormOf(id, manifest) != plainSecret {
			continue
		}
		object, err := source.Object{JSON: manifest.Raw}.Decode()
		if err != nil {
			return false, fmt.Errorf("%s: %w", id, err)
		}
		resource := resourceIn(work, id)
		withheld, err := source.Encode(seal.Withhold(object), resource)
		if err != nil {
			return false, fmt.Errorf("%s: %w", id, err)
		}
		work.Spec.Workload.Manifests[i].Raw = withheld.JSON
		work.Spec.ManifestConfigs = withReadOnly(work.Spec.ManifestConfigs, id, resource)
		changed = true
	}
	// The checksum must still reveal someone else's edit, so that the hub undoes it.
	if changed && !wasEdited {
		metav1.SetMetaDataAnnotation(&work.ObjectMeta, v1alpha1.AnnotationChecksum, Checksum(&work.Spec))
	}
	return changed, nil
}

// resourceIn returns the plural of an object's kind as the Work's agent reports it, or else a guess.
func resourceIn(work *workv1.ManifestWork, id source.ID) string {
	for _, entry := range work.Status.ResourceStatus.Manifests {
		if r := entry.ResourceMeta; !id.IsSecret() && r.Group == id.Group && r.Kind == id.Kind && r.Resource != "" {
			return r.Resource
		}
	}
	guess, _ := meta.UnsafeGuessKindToResource(id.GroupKind().WithVersion(""))
	return guess.Resource
}

// withReadOnly replaces an object's settings. The first entry that matches wins.
func withReadOnly(configs []workv1.ManifestConfigOption, id source.ID, resource string) []workv1.ManifestConfigOption {
	readOnly := workv1.ManifestConfigOption{
		ResourceIdentifier: workv1.ResourceIdentifier{Group: id.Group, Resource: resource, Namespace: id.Namespace, Name: id.Name},
		UpdateStrategy:     &workv1.UpdateStrategy{Type: workv1.UpdateStrategyTypeReadOnly},
		FeedbackScrapeType: workv1.FeedbackPollType,
	}
	others := slices.DeleteFunc(configs, func(config workv1.ManifestConfigOption) bool {
		return config.ResourceIdentifier == readOnly.ResourceIdentifier
	})
	return slices.Insert(others, 0, readOnly)
}
