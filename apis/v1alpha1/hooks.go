package v1alpha1

// HookPolicy says what becomes of Helm's and Argo CD's hooks.
// +kubebuilder:validation:Enum=Run;Skip;AsObjects
type HookPolicy string

const (
	// HooksRun runs each hook in its phase. A cluster whose agent cannot waits.
	HooksRun HookPolicy = "Run"
	// HooksSkip leaves hooks out.
	HooksSkip HookPolicy = "Skip"
	// HooksAsObjects delivers the hooks of an install or an upgrade as ordinary objects, and leaves the others out.
	HooksAsObjects HookPolicy = "AsObjects"
)

// Annotations about hooks.
const (
	// AnnotationHookTimeout on a hook is how long it may take, such as 30m. Unset, it is 5m, or a minute more
	// than the activeDeadlineSeconds of a Job or Pod that has one.
	AnnotationHookTimeout = "nave.dev/hook-timeout"
	// AnnotationSkipHooks, set to "true" on a deleted ManifestWork, lets its removal go on without its delete hooks.
	AnnotationSkipHooks = "nave.dev/skip-hooks"
	// AnnotationHook is written by the hub on a hook's manifest, and holds its phases, weight and delete policies.
	// The manifest's nave.dev/strategy is then Hook, which an agent that runs no hooks refuses.
	AnnotationHook = "nave.dev/hook"
	// AnnotationHookVariant is written by the hub on a hook that shares its kind, namespace and name with another manifest.
	AnnotationHookVariant = "nave.dev/hook-variant"
	// AnnotationDividedReplicas is written by the hub on a workload that is delivered with hooks, and holds the
	// replicas of all clusters together. A change of one cluster's share runs no hook.
	AnnotationDividedReplicas = "nave.dev/divided-replicas"
)

// ManifestHook is the condition that each hook has in its ManifestWork's status. It is true once the hook has succeeded.
const ManifestHook = "Hook"

// Reasons of the condition Hook.
const (
	// ReasonHookPending: it waits for its turn.
	ReasonHookPending = "HookPending"
	// ReasonHookRunning: it has been started, and has not ended.
	ReasonHookRunning = "HookRunning"
	// ReasonHookSucceeded: it has run for this change, whether or not its object still exists.
	ReasonHookSucceeded = "HookSucceeded"
	// ReasonHookFailed: it has failed, or has not ended in time. That is also the reason of the Work's Degraded.
	ReasonHookFailed = "HookFailed"
	// ReasonHookNotRun: it belongs to other phases than those of this change.
	ReasonHookNotRun = "HookNotRun"
)
