package v1alpha1

// WorkStatusTruncated is the condition of a Work whose status is too large for the hub, and so
// lists only some of the manifests. Its other conditions still cover all of them. It is present
// only while it is True.
const WorkStatusTruncated = "StatusTruncated"

// Reasons of a Work's conditions Assumed and Pruned.
const (
	// ReasonNoEvidence means that an object counts as healthy although its status does not say so.
	ReasonNoEvidence = "NoEvidence"
	// ReasonPruned means that the member has deleted or kept objects that the Work dropped.
	ReasonPruned = "Pruned"
)
