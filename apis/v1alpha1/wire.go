package v1alpha1

// Annotations on a manifest that set its policy. They are not written to the object.
const (
	// AnnotationStrategy holds a Strategy, in place of the placement's apply.strategy. In a
	// ManifestWork, a manifest without it is plain: it is treated as Open Cluster Management's
	// agent would treat it.
	AnnotationStrategy = "nave.dev/strategy"
	// AnnotationOnConflict holds Force or Fail, in place of apply.onConflict.
	AnnotationOnConflict = "nave.dev/on-conflict"
	// AnnotationOnExisting holds Adopt, AdoptIfSame or Fail, in place of apply.onExisting.
	AnnotationOnExisting = "nave.dev/on-existing"
	// AnnotationOnForeignOwner holds Fail, CoOwn or TakeOver, in place of apply.onForeignOwner.
	AnnotationOnForeignOwner = "nave.dev/on-foreign-owner"
	// AnnotationOnDrift holds Repair or Report, in place of apply.onDrift.
	AnnotationOnDrift = "nave.dev/on-drift"
	// AnnotationOnImmutable holds Fail or Replace, in place of apply.onImmutable.
	AnnotationOnImmutable = "nave.dev/on-immutable"
	// AnnotationOnDelete holds Safe, Delete or Keep, in place of apply.onDelete.
	AnnotationOnDelete = "nave.dev/on-delete"
	// AnnotationDeletePropagation holds Background or Foreground, in place of apply.deletePropagation.
	AnnotationDeletePropagation = "nave.dev/delete-propagation"
	// AnnotationIgnore holds a JSON array of JSON pointers. Those fields are set when the
	// object is created and left to others afterwards.
	AnnotationIgnore = "nave.dev/ignore"
	// AnnotationWave holds an integer. The object waits until lower waves are healthy.
	// Unset, it is 0, or for a Namespace or CRD lower than any.
	AnnotationWave = "nave.dev/wave"
	// AnnotationHealthy holds a CEL expression on `object` that is true when it is healthy.
	AnnotationHealthy = "nave.dev/healthy"
	// AnnotationFailed holds a CEL expression on `object` that is true when it has failed.
	AnnotationFailed = "nave.dev/failed"
	// AnnotationRestart holds any text. Each change of it restarts the workload's pods once.
	AnnotationRestart = "nave.dev/restart"
)

// Labels and annotations on an object in a member cluster.
const (
	// LabelManaged is "true" on every object that the member agent manages.
	LabelManaged = "nave.dev/managed"
	// LabelReleased is "true" on an object that the member agent left in place when it was no
	// longer wanted. A Namespace that holds one is not deleted under DeleteSafe.
	LabelReleased = "nave.dev/released"
	// AnnotationRestarted, on a pod template, is the AnnotationRestart value that last restarted its pods.
	AnnotationRestarted = "nave.dev/restarted"
	// AnnotationPlacements lists, separated by commas, the placements or Works that deliver the object.
	AnnotationPlacements = "nave.dev/placements"
	// AnnotationHold, set by a person to anything but "false", stops all writes to the object.
	AnnotationHold = "nave.dev/hold"
)

// Labels and annotations on a ManifestWork.
const (
	// LabelPlacement is the placement's name, shortened by hash where it is too long for a label.
	LabelPlacement = "nave.dev/placement"
	// LabelPlacementNamespace is the namespace of a namespaced placement.
	LabelPlacementNamespace = "nave.dev/placement-namespace"
	// LabelRevision is the revision that the Work carries: a number, a dash and a random suffix.
	LabelRevision = "nave.dev/revision"
	// AnnotationPlacementName is the placement's full name.
	AnnotationPlacementName = "nave.dev/placement-name"
	// AnnotationParts is how many Works the set is split over; absent means one. The parts
	// have the same name except for a final "-<part>", which counts from 0 without gaps.
	AnnotationParts = "nave.dev/parts"
	// AnnotationSet identifies the content of all the parts together. Nothing is pruned
	// until every part shows the same value.
	AnnotationSet = "nave.dev/set"
	// AnnotationRetry is the UID of the last Retry order. For each new value, the member runs the
	// Work's failed Jobs again, once.
	AnnotationRetry = "nave.dev/retry"
)

// Condition types that the member agent reports on a ManifestWork, in addition to Open Cluster
// Management's Applied, Available, Progressing, Degraded and Deleting. Each is present only
// while it is True.
const (
	// WorkDrifted is on the Work and on each manifest that differs from its object and is not repaired.
	WorkDrifted = "Drifted"
	// WorkHeld is on the Work and on each manifest whose object carries AnnotationHold.
	WorkHeld = "Held"
)

// Reasons that the member agent gives on a ManifestWork and its manifests.
const (
	// ReasonHealthy: every object is applied and healthy. Progressing and Degraded are False.
	ReasonHealthy = "Healthy"
	// ReasonProgressing: an object is not yet applied, healthy or pruned.
	ReasonProgressing = "Progressing"
	// ReasonDegraded: an object is applied and has failed.
	ReasonDegraded = "Degraded"
	// ReasonApplyFailed: an object could not be applied.
	ReasonApplyFailed = "ApplyFailed"
	// ReasonPruneFailed: an object that is no longer wanted could not be deleted or released.
	ReasonPruneFailed = "PruneFailed"
	// ReasonWaiting: the object is not applied yet because something it needs is not ready.
	// It does not count as a failure.
	ReasonWaiting = "Waiting"
	// ReasonOwnershipConflict: the object belongs to another Work or owner.
	ReasonOwnershipConflict = "OwnershipConflict"
	// ReasonAlreadyExists: the object already existed and the policy forbids adopting it.
	ReasonAlreadyExists = "AlreadyExists"
	// ReasonImmutable: the manifest changes a field that cannot be updated.
	ReasonImmutable = "Immutable"
	// ReasonDrifted: a field that the manifest sets has another value.
	ReasonDrifted = "Drifted"
	// ReasonFighting: another writer keeps undoing repairs, so the agent is backing off.
	ReasonFighting = "Fighting"
	// ReasonHeld: the object carries AnnotationHold. On Progressing, such objects are all that the Work waits for.
	ReasonHeld = "Held"
	// ReasonHubRegressed: the Work is older than what the member last applied, and is not applied.
	ReasonHubRegressed = "HubRegressed"
)
