package pieces

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// referenceKind is served by no cluster. Open Cluster Management's agent prunes nothing while a manifest's kind is unknown.
const referenceKind = "SharedContent"

// noPrune follows the reference. Agents from before shared content prune nothing while a manifest does not say which
// object it is. Only a list can fail to say so and have the name that Open Cluster Management's hub requires.
const noPrune = `{"apiVersion":"v1","items":[0],"kind":"List","metadata":{"name":"no-prune"}}`

// referenceLength is how many of a Work's first manifests are not objects, if it has a reference.
const referenceLength = 2

// Reference names a Work's pieces, and says what can be needed even if they are missing.
type Reference struct {
	// Pieces hold the text in order or, if IsIndexed, the names of those that do.
	Pieces    []string
	IsIndexed bool
	// Objects counts the Work's objects, also those that stay in it. Sum is the hub's digest of their identities.
	Objects int
	Sum     uint64
	// HasDeleteHooks is set if one of them runs when the Work is deleted.
	HasDeleteHooks bool
}

// storedReference has its fields in the order in which an API server returns them.
type storedReference struct {
	APIVersion  string            `json:"apiVersion"`
	DeleteHooks bool              `json:"deleteHooks,omitempty"`
	Indexed     bool              `json:"indexed,omitempty"`
	Kind        string            `json:"kind"`
	Metadata    metav1.ObjectMeta `json:"metadata"`
	Objects     int               `json:"objects"`
	Pieces      []string          `json:"pieces"`
	Sum         uint64            `json:"sum,string"`
}

// Manifests returns the reference as the first manifests of a Work. Those that stay in the Work follow them.
func (r Reference) Manifests() []workv1.Manifest {
	raw, _ := json.Marshal(storedReference{ // Plain structs always encode.
		APIVersion: v1alpha1.GroupVersion.String(), Kind: referenceKind, Metadata: metav1.ObjectMeta{Name: "content"},
		Pieces: r.Pieces, Indexed: r.IsIndexed, Objects: r.Objects, Sum: r.Sum, DeleteHooks: r.HasDeleteHooks,
	})
	return []workv1.Manifest{manifestOf(raw), manifestOf([]byte(noPrune))}
}

// Key is equal for references to the same text.
func (r Reference) Key() string { return fmt.Sprint(r.IsIndexed, r.Pieces) }

// ReferenceOf returns a Work's reference and the manifests that it holds itself. The reference is nil if those are all.
func ReferenceOf(work *workv1.ManifestWork) (*Reference, []workv1.Manifest) {
	manifests := work.Spec.Workload.Manifests
	var stored storedReference
	if len(manifests) == 0 || !bytes.Contains(manifests[0].Raw, []byte(referenceKind)) {
		return nil, manifests
	}
	// Fields of the wrong type are left empty, and Read refuses such a reference. Keys must match in case,
	// or a user's object with a further key "apiversion" could pass for a reference.
	_ = utiljson.Unmarshal(manifests[0].Raw, &stored)
	if stored.Kind != referenceKind || stored.APIVersion != v1alpha1.GroupVersion.String() {
		return nil, manifests
	}
	reference := &Reference{Pieces: stored.Pieces, IsIndexed: stored.Indexed, Objects: stored.Objects, Sum: stored.Sum, HasDeleteHooks: stored.DeleteHooks}
	return reference, manifests[min(referenceLength, len(manifests)):]
}

// IsNamedBy reports whether a Work names pieces.
func IsNamedBy(work *workv1.ManifestWork) bool {
	reference, _ := ReferenceOf(work)
	return reference != nil
}

// IsReportedAsObject reports whether a status is that of an agent which took the reference for an object to apply.
func IsReportedAsObject(status workv1.ManifestWorkStatus) bool {
	return slices.ContainsFunc(status.ResourceStatus.Manifests, func(manifest workv1.ManifestCondition) bool {
		return IsReferenceKind(manifest.ResourceMeta.Group, manifest.ResourceMeta.Kind)
	})
}

// IsReferenceKind reports whether an object of a kind could be taken for a reference.
func IsReferenceKind(group, kind string) bool {
	return group == v1alpha1.GroupVersion.Group && kind == referenceKind
}

func manifestOf(raw []byte) workv1.Manifest {
	return workv1.Manifest{RawExtension: runtime.RawExtension{Raw: raw}}
}
