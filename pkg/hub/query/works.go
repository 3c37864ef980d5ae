package query

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
	"github.com/nave-fleet/nave/pkg/work/seal"
)

// hiddenKeyID is the sealing key that an emptied Secret names, so that it reads as one that cannot be opened.
const hiddenKeyID = "hidden"

// workRecord is a Work in an answer. Most clusters have the same manifests, so each is sent once.
type workRecord struct {
	// Work has no manifests and no checksum, which is an unkeyed digest of them.
	Work *workv1.ManifestWork `json:"work"`
	// IsEdited is set if the checksum did not match.
	IsEdited bool `json:"edited,omitempty"`
	// Manifests are indexes into the Added of all records up to and including this one.
	Manifests []int             `json:"manifests,omitempty"`
	Added     []json.RawMessage `json:"added,omitempty"`
}

// WorkEncoder writes Works without the content of their Secrets and other sensitive objects.
type WorkEncoder struct {
	encoder *json.Encoder
	indexes map[[sha256.Size]byte]int
}

// NewWorkEncoder returns an encoder whose output DecodeWorks reads.
func NewWorkEncoder(encoder *json.Encoder) *WorkEncoder {
	return &WorkEncoder{encoder: encoder, indexes: map[[sha256.Size]byte]int{}}
}

// Encode writes an expanded Work, which it changes.
func (e *WorkEncoder) Encode(work *workv1.ManifestWork) error {
	record := workRecord{Work: work, IsEdited: works.Checksum(&work.Spec) != work.Annotations[v1alpha1.AnnotationChecksum]}
	for _, manifest := range work.Spec.Workload.Manifests {
		raw := manifest.Raw
		hash := sha256.Sum256(raw)
		if _, isKnown := e.indexes[hash]; !isKnown && works.IsSensitive(manifest) {
			var err error
			if raw, err = emptySecret(raw); err != nil {
				return fmt.Errorf("%s on cluster %s: %w", works.IDOf(manifest), work.Namespace, err)
			}
			hash = sha256.Sum256(raw)
		}
		if _, isKnown := e.indexes[hash]; !isKnown {
			e.indexes[hash] = len(e.indexes)
			record.Added = append(record.Added, raw)
		}
		record.Manifests = append(record.Manifests, e.indexes[hash])
	}
	work.Status = works.WithMaskedStatus(work).Status
	trimStatus(work)
	work.Spec.Workload.Manifests = nil
	work.ObjectMeta = trimMetadata(work.ObjectMeta)
	return e.encoder.Encode(record)
}

func emptySecret(raw []byte) ([]byte, error) {
	secret, err := source.Object{JSON: raw}.Decode()
	if err != nil {
		return nil, err
	}
	emptied := seal.Withhold(secret)
	if seal.KeyID(secret) != seal.WithheldKeyID {
		annotations := emptied.GetAnnotations()
		annotations[v1alpha1.AnnotationSealedKey] = hiddenKeyID
		emptied.SetAnnotations(annotations)
	}
	return json.Marshal(emptied.Object)
}

// trimMetadata drops what others have added to a Work, such as a copy of its spec in an annotation.
func trimMetadata(all metav1.ObjectMeta) metav1.ObjectMeta {
	isForeign := func(key, _ string) bool { return !strings.HasPrefix(key, v1alpha1.GroupVersion.Group+"/") }
	maps.DeleteFunc(all.Labels, isForeign)
	maps.DeleteFunc(all.Annotations, isForeign)
	delete(all.Annotations, v1alpha1.AnnotationChecksum)
	return metav1.ObjectMeta{
		Namespace: all.Namespace, Name: all.Name, UID: all.UID, ResourceVersion: all.ResourceVersion, Generation: all.Generation,
		CreationTimestamp: all.CreationTimestamp, DeletionTimestamp: all.DeletionTimestamp,
		Labels: all.Labels, Annotations: all.Annotations, Finalizers: all.Finalizers,
	}
}

// trimStatus drops what Open Cluster Management's agent reports of a sensitive object, which can quote its values.
func trimStatus(work *workv1.ManifestWork) {
	for i := range work.Status.ResourceStatus.Manifests {
		manifest := &work.Status.ResourceStatus.Manifests[i]
		hasQuotes := len(manifest.StatusFeedbacks.Values) > 0 ||
			slices.ContainsFunc(manifest.Conditions, func(c metav1.Condition) bool { return c.Reason == workv1.AppliedManifestFailed })
		// That agent leaves out the kind of a manifest that it could not read.
		if !hasQuotes || manifest.ResourceMeta.Kind != "" && !works.IsAboutSensitive(work, *manifest) {
			continue
		}
		manifest.StatusFeedbacks = workv1.StatusFeedbackResult{}
		for j := range manifest.Conditions {
			if c := &manifest.Conditions[j]; c.Reason == workv1.AppliedManifestFailed {
				c.Message = "not applied; its ManifestWork says why"
			}
		}
	}
}

// DecodeWorks visits the Works of an answer. They share their manifests, which must not be changed.
func DecodeWorks(data []byte, visit func(*workv1.ManifestWork)) error {
	var manifests []json.RawMessage
	return Decode(data, func(record workRecord) error {
		manifests = append(manifests, record.Added...)
		work := record.Work
		for _, index := range record.Manifests {
			if index < 0 || index >= len(manifests) {
				return fmt.Errorf("the hub agent's answer lacks a manifest of cluster %s", work.Namespace)
			}
			work.Spec.Workload.Manifests = append(work.Spec.Workload.Manifests, workv1.Manifest{RawExtension: runtime.RawExtension{Raw: manifests[index]}})
		}
		if !record.IsEdited {
			metav1.SetMetaDataAnnotation(&work.ObjectMeta, v1alpha1.AnnotationChecksum, works.Checksum(&work.Spec))
		}
		visit(work)
		return nil
	})
}
