package prunereport

import (
	"k8s.io/apimachinery/pkg/api/meta"
	workv1 "open-cluster-management.io/api/work/v1"
)

// AdoptedMessage is that of a manifest's condition Applied if its object was there before, so that the delete policy Safe will keep it.
const AdoptedMessage = "Applied to an object that was there before"

// Adopted returns the objects that a Work's status reports as adopted.
func Adopted(work *workv1.ManifestWork) (objects []workv1.ManifestResourceMeta) {
	for _, manifest := range work.Status.ResourceStatus.Manifests {
		if applied := meta.FindStatusCondition(manifest.Conditions, workv1.ManifestApplied); applied != nil && applied.Message == AdoptedMessage {
			objects = append(objects, manifest.ResourceMeta)
		}
	}
	return objects
}
