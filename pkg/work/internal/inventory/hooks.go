package inventory

// Operation is what a change of a set's manifests is, for the releases that it does not install.
type Operation string

// The operations.
const (
	Upgrade  Operation = "upgrade"
	Rollback Operation = "rollback"
	Delete   Operation = "delete"
)

// Stage is a group of hooks that run one after another.
type Stage int

// The stages. Fail runs only after a failure.
const (
	Pre Stage = iota
	Sync
	Post
	Fail
	// Stages is how many there are.
	Stages
)

// Run is the record of the last change of a set that has hooks. Every entry of every part has a copy, so that
// it survives the loss of any of them. It is a stored format.
type Run struct {
	RunKey `json:",inline"`
	// Serial grows with each change of the record, and tells the newest copy.
	Serial int `json:"serial,omitempty"`
	// Digest identifies the manifests of all parts. Version and Revision are those that they last came with.
	Digest   string `json:"digest,omitempty"`
	Version  string `json:"version,omitempty"`
	Revision string `json:"revision,omitempty"`

	Operation Operation `json:"operation,omitempty"`
	// Releases are those of the set, separated by commas. Under Delete they are only those whose hooks run.
	Releases string `json:"releases,omitempty"`
	// Installing are those of the Releases that have never been complete on this cluster.
	Installing string `json:"installing,omitempty"`
	// IsInstalled is set once their objects are applied, healthy or not, and their last hook has started, unless that fails.
	IsInstalled bool `json:"installed,omitempty"`
	// Retried is the stage whose failure caused the last attempt.
	Retried Stage `json:"retried,omitempty"`
	// Done is set once all hooks have run and the objects have been healthy. No hook runs again until the next change.
	Done bool `json:"done,omitempty"`
}

// RunKey identifies one attempt at a Run. A retry makes another.
type RunKey struct {
	ID      string `json:"id,omitempty"`
	Attempt int    `json:"attempt,omitempty"`
}

// HookState is how far a hook has come in one stage.
type HookState string

// The states, in order.
const (
	HookPending HookState = ""
	// HookPreparing: its time runs, and an earlier object of its name may still be there.
	HookPreparing HookState = "Preparing"
	// HookStarting is stored before the object is written. From then on an object of its name is this run's.
	HookStarting HookState = "Starting"
	HookRunning  HookState = "Running"

	HookSucceeded HookState = "Succeeded"
	HookFailed    HookState = "Failed"
	// HookSkipped is for a delete hook that can never be created, as when its namespace has gone.
	HookSkipped HookState = "Skipped"
)

// IsActive reports whether the hook has begun and not ended.
func (s HookState) IsActive() bool {
	return s == HookPreparing || s == HookStarting || s == HookRunning
}

// IsPassed reports whether the hooks after it may run.
func (s HookState) IsPassed() bool { return s == HookSucceeded || s == HookSkipped }

// HookRole says what becomes of a hook's object when no manifest stands for it any more.
type HookRole string

const (
	// HookTemporary objects are pruned.
	HookTemporary HookRole = "temporary"
	// HookLasting objects stay until the set is removed. Helm never prunes a hook, and charts rely on that
	// with a Secret that they render only for an install.
	HookLasting HookRole = "lasting"
	// HookTest objects are a check's. They are pruned, and keep no other set from writing or deleting anything.
	HookTest HookRole = "test"
)

// Hook is an entry's record of its object's use as a hook. It is a stored format.
type Hook struct {
	// Role is empty for an ordinary object, which may still share its name with a hook.
	Role HookRole `json:"role,omitempty"`
	// IsCreator is set if a hook made the object. Delete policies apply to no other.
	IsCreator bool `json:"creator,omitempty"`
	// Timeout is how long the hook was last given, in seconds. It is needed once the manifest has been dropped.
	Timeout int64 `json:"timeout,omitempty"`

	// Run is the attempt that the other fields are about.
	Run    RunKey            `json:"run,omitzero"`
	States [Stages]HookState `json:"states,omitzero"`
	// Stage is the last that has begun, Phase its name, and Started when it began, in seconds since 1970.
	Stage   Stage  `json:"stage,omitempty"`
	Phase   string `json:"phase,omitempty"`
	Started int64  `json:"started,omitempty"`
	// IsCleaned is set once the delete policy has been carried out for Stage.
	IsCleaned bool `json:"cleaned,omitempty"`
	// Message says why the hook has failed or was skipped.
	Message string `json:"message,omitempty"`
	// WantsRetry is set from a request to run the failed hook again until the next attempt.
	WantsRetry bool `json:"wantsRetry,omitempty"`
}

// NewestRun returns the newest of the entries' copies, which is zero if the set has no hooks.
func (inv Inventory) NewestRun() (newest Run) {
	for _, e := range inv {
		newest = NewerRun(newest, e.Run)
	}
	return newest
}

// NewerRun returns the newer of two copies.
func NewerRun(a, b Run) Run {
	if a.ID == "" || b.Serial > a.Serial || b.Serial == a.Serial && b.ID > a.ID {
		return b
	}
	return a
}

// SetRun gives each entry a copy.
func (inv Inventory) SetRun(run Run) {
	for _, e := range inv {
		e.Run = run
	}
}
