package compactstatus

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/internal/prunereport"
)

// Expand returns the status of a Work that names pieces, with an entry for each of all its manifests. An entry that
// was not listed lacks its Resource. Unless the status accounts for exactly those manifests at that generation, the
// result has only the entries that were listed, and shows none as applied. It does not modify its arguments.
func Expand(status workv1.ManifestWorkStatus, generation int64, manifests []workv1.Manifest) workv1.ManifestWorkStatus {
	entries, isAccounted := expandEntries(status, generation, manifests)
	// The ordinals of an agent that knows nothing of pieces are places in another list.
	if !isAccounted && !pieces.IsReportedAsObject(status) {
		for _, entry := range status.ResourceStatus.Manifests {
			entry.Conditions = slices.DeleteFunc(slices.Clone(entry.Conditions), func(c metav1.Condition) bool {
				return c.Type == workv1.ManifestApplied && c.Status == metav1.ConditionTrue
			})
			entries = append(entries, entry)
		}
	}
	status.ResourceStatus.Manifests = entries
	return status
}

func expandEntries(status workv1.ManifestWorkStatus, generation int64, manifests []workv1.Manifest) ([]workv1.ManifestCondition, bool) {
	counted := meta.FindStatusCondition(status.Conditions, workv1.WorkApplied)
	isPartial := meta.IsStatusConditionTrue(status.Conditions, v1alpha1.WorkStatusTruncated) || pieces.IsReportedAsObject(status)
	if counted == nil || counted.ObservedGeneration != generation || isPartial {
		return nil, false
	}
	s, isSummary := parseSummary(counted.Message, len(manifests))
	if !isSummary {
		return nil, false
	}
	entries := make([]workv1.ManifestCondition, len(manifests))
	for i, manifest := range manifests {
		_, isClusterScoped := slices.BinarySearch(s.clusterScoped, i)
		entries[i].ResourceMeta = identify(manifest, isClusterScoped)
		entries[i].ResourceMeta.Ordinal = int32(i) //nolint:gosec // A Work has far fewer manifests.
	}
	for _, listed := range status.ResourceStatus.Manifests {
		ordinal := int(listed.ResourceMeta.Ordinal)
		if ordinal < 0 || ordinal >= len(entries) {
			return nil, false
		}
		entries[ordinal] = *listed.DeepCopy()
		for _, other := range s.like[ordinal] {
			entries[other].Conditions = slices.Clone(listed.Conditions)
		}
	}

	applied := 0
	for i := range entries {
		if meta.FindStatusCondition(entries[i].Conditions, workv1.ManifestApplied) == nil {
			_, isAdopted := slices.BinarySearch(s.adopted, i)
			entries[i].Conditions = withApplied(entries[i].Conditions, *counted, isAdopted)
			applied++
		}
	}
	if applied != s.applied {
		return nil, false
	}
	return entries, true
}

// withApplied adds what Compact has left out of an applied object's conditions. counted is the Work's condition Applied.
func withApplied(conditions []metav1.Condition, counted metav1.Condition, isAdopted bool) []metav1.Condition {
	add := func(conditionType, reason, message string) {
		conditions = append(conditions, metav1.Condition{
			Type: conditionType, Status: metav1.ConditionTrue, Reason: reason, Message: message,
			ObservedGeneration: counted.ObservedGeneration, LastTransitionTime: counted.LastTransitionTime,
		})
	}
	if meta.FindStatusCondition(conditions, workv1.ManifestAvailable) == nil && meta.FindStatusCondition(conditions, v1alpha1.ManifestHook) == nil {
		add(workv1.ManifestAvailable, v1alpha1.ReasonResourceAvailable, "The object exists")
	}
	message := "Applied"
	if isAdopted {
		message = prunereport.AdoptedMessage
	}
	add(workv1.ManifestApplied, v1alpha1.ReasonAppliedManifestComplete, message)
	return conditions
}

func identify(manifest workv1.Manifest, isClusterScoped bool) workv1.ManifestResourceMeta {
	var object metav1.PartialObjectMetadata
	_ = utiljson.Unmarshal(manifest.Raw, &object) // A member lists a manifest that it cannot read.
	kind := object.GroupVersionKind()
	identity := workv1.ManifestResourceMeta{Group: kind.Group, Version: kind.Version, Kind: kind.Kind, Name: object.Name}
	if !isClusterScoped {
		identity.Namespace = cmp.Or(object.Namespace, metav1.NamespaceDefault)
	}
	return identity
}
