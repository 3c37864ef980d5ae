package v1alpha1

// Strategy is how an object is written to a member cluster.
// +kubebuilder:validation:Enum=ServerSideApply;ThreeWayMerge;Merge;Update;CreateOnly;ReportOnly
type Strategy string

const (
	// StrategyServerSideApply lets the API server merge the object and track who owns each field.
	StrategyServerSideApply Strategy = "ServerSideApply"
	// StrategyThreeWayMerge patches from the last-applied, desired and live states, as kubectl apply does.
	StrategyThreeWayMerge Strategy = "ThreeWayMerge"
	// StrategyMerge sets the manifest's fields and never removes one.
	StrategyMerge Strategy = "Merge"
	// StrategyUpdate creates or replaces the object, merging labels and annotations.
	StrategyUpdate Strategy = "Update"
	// StrategyCreateOnly creates the object and then leaves it alone.
	StrategyCreateOnly Strategy = "CreateOnly"
	// StrategyReportOnly writes nothing and reports what would change or be refused.
	StrategyReportOnly Strategy = "ReportOnly"
)

// ConflictPolicy says what happens to a field that another field manager owns.
// +kubebuilder:validation:Enum=Force;Fail
type ConflictPolicy string

const (
	// ConflictForce takes ownership of the field.
	ConflictForce ConflictPolicy = "Force"
	// ConflictFail leaves the object alone and reports the conflict.
	ConflictFail ConflictPolicy = "Fail"
)

// ExistingPolicy says what happens to an object that existed before it was delivered.
// +kubebuilder:validation:Enum=Adopt;AdoptIfSame;Fail
type ExistingPolicy string

const (
	// ExistingAdopt manages the object from now on.
	ExistingAdopt ExistingPolicy = "Adopt"
	// ExistingAdoptIfSame adopts the object only if that changes none of its content.
	ExistingAdoptIfSame ExistingPolicy = "AdoptIfSame"
	// ExistingFail leaves the object alone and reports it.
	ExistingFail ExistingPolicy = "Fail"
)

// ForeignOwnerPolicy says what happens to an existing object that has another owner.
// +kubebuilder:validation:Enum=Fail;CoOwn;TakeOver
type ForeignOwnerPolicy string

const (
	// ForeignOwnerFail leaves the object alone and names its owner.
	ForeignOwnerFail ForeignOwnerPolicy = "Fail"
	// ForeignOwnerCoOwn manages the object together with its owner, and never deletes it.
	ForeignOwnerCoOwn ForeignOwnerPolicy = "CoOwn"
	// ForeignOwnerTakeOver drops the other owner, to migrate from another tool. The object then
	// counts as created by Nave, even if it had no owner, and DeleteSafe deletes it.
	ForeignOwnerTakeOver ForeignOwnerPolicy = "TakeOver"
)

// DriftPolicy says what happens when someone changes a field that the manifest sets.
// +kubebuilder:validation:Enum=Repair;Report
type DriftPolicy string

const (
	// DriftRepair restores the field.
	DriftRepair DriftPolicy = "Repair"
	// DriftReport leaves the change and reports it.
	DriftReport DriftPolicy = "Report"
)

// ImmutablePolicy says what happens when a manifest changes a field that cannot be updated.
// +kubebuilder:validation:Enum=Fail;Replace
type ImmutablePolicy string

const (
	// ImmutableFail leaves the object running and names the field.
	ImmutableFail ImmutablePolicy = "Fail"
	// ImmutableReplace deletes and recreates the object, once the new one has validated.
	ImmutableReplace ImmutablePolicy = "Replace"
)

// DeletePolicy says what happens to an object that is no longer wanted.
// +kubebuilder:validation:Enum=Safe;Delete;Keep
type DeletePolicy string

const (
	// DeleteSafe deletes what Nave created or took over, unless that would also delete data.
	DeleteSafe DeletePolicy = "Safe"
	// DeleteAlways deletes the object, with any data that it holds.
	DeleteAlways DeletePolicy = "Delete"
	// DeleteKeep leaves the object in place, no longer managed.
	DeleteKeep DeletePolicy = "Keep"
)

// DeletePropagation says whether a deletion waits for the object's dependents.
// +kubebuilder:validation:Enum=Background;Foreground
type DeletePropagation string

const (
	// PropagationBackground leaves dependents to the garbage collector.
	PropagationBackground DeletePropagation = "Background"
	// PropagationForeground counts the object as gone only once its dependents are.
	PropagationForeground DeletePropagation = "Foreground"
)
