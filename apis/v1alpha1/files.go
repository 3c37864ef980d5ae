package v1alpha1

// The Secrets in which "kubectl nave apply" stores a placement's files.
const (
	// SecretTypeFiles is the type of a Secret that holds files for one placement.
	SecretTypeFiles = "nave.dev/files"
	// LabelFilesOf on such a Secret names its placement, as LabelPlacement does on a Work.
	LabelFilesOf = "nave.dev/files-of"
	// AnnotationContinued names a key whose file did not fit, and continues under the same key in the next
	// entry of manifestsFrom.
	AnnotationContinued = "nave.dev/continued"
)
