// Package lastapplied knows the annotations in which tools keep a copy of a manifest, and so
// of a Secret's values.
package lastapplied

import corev1 "k8s.io/api/core/v1"

// Annotations are kubectl's and KubeFleet's.
var Annotations = []string{corev1.LastAppliedConfigAnnotation, "kubernetes-fleet.io/last-applied-configuration"}
