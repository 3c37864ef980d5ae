package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// KindContentPiece is the kind of a ContentPiece.
const KindContentPiece = "ContentPiece"

// ContentPiece holds part of the manifests that a placement's Works share. The hub agent creates it, and
// deletes it once no Work names it. Members may get pieces, and may not list or watch them. A piece holds no
// Secret. Its name is the first 16 bytes of the SHA-256 of its salt and its uncompressed data, in base32.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster
// +kubebuilder:printcolumn:name="For",type=string,JSONPath=`.metadata.labels.nave\.dev/content-for`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type ContentPiece struct {
	metav1.TypeMeta `json:",inline"`
	// +optional
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Salt is derived from the hub's key, the placement and the data, so that nobody else can work out the name.
	// +kubebuilder:validation:MaxLength=64
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="a piece cannot be changed"
	Salt []byte `json:"salt"`
	// Data is gzipped.
	// +kubebuilder:validation:MaxLength=1048576
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="a piece cannot be changed"
	Data []byte `json:"data"`
}

// ContentPieceList is a list of ContentPieces.
// +kubebuilder:object:root=true
type ContentPieceList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	// Items are the ContentPieces.
	Items []ContentPiece `json:"items"`
}

// LabelContentFor on a ContentPiece is the name of the Works that it is for, without the final "-<part>".
const LabelContentFor = "nave.dev/content-for"

// AnnotationFullManifests is "true" on a Work whose agent could not read shared content, whatever its
// ManagedCluster says. The hub writes full manifests there until the Work has the condition ReadsContent.
const AnnotationFullManifests = "nave.dev/full-manifests"

// WorkReadsContent is on a Work with AnnotationFullManifests whose agent can read shared content.
const WorkReadsContent = "ReadsContent"

// Reasons for which a Work that names ContentPieces is Progressing. Its member changes and prunes nothing for it meanwhile.
const (
	// ReasonContentMissing: a piece is missing from the hub, or damaged. The hub stores it again from the revision.
	ReasonContentMissing = "ContentMissing"
	// ReasonContentForbidden: the member may not get pieces. The hub writes full manifests for it.
	ReasonContentForbidden = "ContentForbidden"
)
