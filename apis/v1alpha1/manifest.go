package v1alpha1

// AnnotationNewerFields holds the names of fields, separated by commas, that the members know and
// the hub does not. The hub does not refuse them as unknown in this object; a member that does not
// know them still does.
const AnnotationNewerFields = "nave.dev/newer-fields"
