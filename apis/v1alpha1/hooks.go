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
