package v1alpha1

// DeletionPolicy says what deleting a placement does to the objects that it has delivered.
// +kubebuilder:validation:Enum=Protect;Delete;Orphan
type DeletionPolicy string

const (
	// DeletionProtect refuses to delete a placement that is on some cluster.
	DeletionProtect DeletionPolicy = "Protect"
	// DeletionDelete removes the objects from the clusters, as far as apply.onDelete allows.
	DeletionDelete DeletionPolicy = "Delete"
	// DeletionOrphan leaves the objects, the Works and the revisions, for a new placement of
	// the same name to take over.
	DeletionOrphan DeletionPolicy = "Orphan"
)

// Annotations on a ManifestWork that tell its member when to prune.
const (
	// AnnotationRollback is "true" if the Work's revision is a rollback. What it drops is then
	// pruned without waiting for its other objects to be healthy.
	AnnotationRollback = "nave.dev/rollback"
	// AnnotationRetain holds a JSON array of RetainedObjects. The member does not prune them,
	// even if the Work is deleted, until another Work takes them over or they leave the list.
	AnnotationRetain = "nave.dev/retain"
)

// RetainedObject is an object that one placement has dropped, and that a pending revision of another
// placement will deliver to the same cluster.
// +kubebuilder:object:generate=false
type RetainedObject struct {
	// Group, Kind, Namespace and Name identify the object.
	Group     string `json:"group,omitempty"`
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
	// For names the placement that will deliver it, in the format of AnnotationPlacements.
	For string `json:"for"`
}

// Condition types of a ManifestWork that say what its member removed, and what it could not observe.
const (
	// WorkPruned says what the member deleted and what it kept, and why, at this generation.
	WorkPruned = "Pruned"
	// WorkAssumed names the objects that count as healthy although they report no status. It is
	// present only while it is True.
	WorkAssumed = "Assumed"
)

// Reasons of a placement that is being deleted, or delivers nothing.
const (
	// ReasonDeletionProtected: the placement was deleted under deletionPolicy Protect, and its Works stay as they are.
	ReasonDeletionProtected = "DeletionProtected"
	// ReasonAwaitingDependents: a placement that depends on this one is also being removed from the
	// cluster, and must be removed first.
	ReasonAwaitingDependents = "AwaitingDependents"
	// ReasonAwaitingHandover: a dropped object is in another placement's pending revision, and the
	// cluster's agent cannot retain it.
	ReasonAwaitingHandover = "AwaitingHandover"
	// ReasonNothingDelivered: overrides omit every object on every selected cluster.
	ReasonNothingDelivered = "NothingDelivered"
	// ReasonSourceChanged: a source has been edited, and the hub has not read it yet.
	ReasonSourceChanged = "SourceChanged"
)
