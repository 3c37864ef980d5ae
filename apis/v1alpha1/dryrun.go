package v1alpha1

// LabelDryRun marks a short-lived ManifestWork that asks a member for a dry run of a
// change. Its value names the run. Such a Work has no LabelPlacement, and each of its
// manifests has the strategy ReportOnly.
const LabelDryRun = "nave.dev/dry-run"

// AnnotationDryRunLifetime holds a duration, such as 6m. The hub deletes a Work with
// LabelDryRun at that age, or after an hour if that is sooner or it cannot be read.
const AnnotationDryRunLifetime = "nave.dev/dry-run-lifetime"

// Annotations that make a ReportOnly manifest a dry run of another Work's delivery. They are not
// written to the object.
const (
	// AnnotationDryRunStrategy holds the Strategy to try. The manifest's other policies then apply too.
	AnnotationDryRunStrategy = "nave.dev/dry-run-strategy"
	// AnnotationDryRunFor names the placement that would deliver it, in the format of AnnotationPlacements.
	AnnotationDryRunFor = "nave.dev/dry-run-for"
)

// Reasons on the Applied condition of a manifest with AnnotationDryRunStrategy. The condition
// is True if the object would be applied, and has ReasonWaiting if that is not known yet.
const (
	// ReasonWouldFail: the object would be refused.
	ReasonWouldFail = "WouldFail"
	// ReasonWouldReplace: the object would be deleted and recreated.
	ReasonWouldReplace = "WouldReplace"
	// ReasonNoNamespace: the object's Namespace is missing, so its admission could not be tried.
	ReasonNoNamespace = "NoNamespace"
)
