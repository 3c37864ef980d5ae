// Package works packs one cluster's manifests into ManifestWorks, and reads ManifestWorks back into
// compact records for the hub to cache.
package works

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unique"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// Observed is the hub's record of a Work. It omits the manifests, so that a hundred thousand take
// little memory. It is immutable.
type Observed struct {
	Cluster         string
	Name            string
	UID             types.UID
	ResourceVersion string
	Generation      int64
	// Part is the Work's index among Count parts, or -1 if its name has none.
	Part, Count int
	// Set identifies the content of all parts. It is "" if someone else changed the spec.
	Set string
	// Deleting is true once the Work has been deleted and waits for its agent.
	Deleting bool
	// Released is true if deleting the Work leaves its objects in place.
	Released bool
	// Rollback is true if it was written as a rollback.
	Rollback bool
	// Releases is its annotation of that name.
	Releases string
	// Content is that of the pieces that it names. It is nil if there are none, or they have not been read.
	Content *SharedContent
	Report
	Stamp

	// byNave is true if Nave's agent, which alone reports Degraded on our Works, wrote the status.
	byNave bool
	// hasStatus is true if any agent has written a status, for any generation.
	hasStatus bool
	// isRefused is true if it names pieces and its agent cannot read them. declinesSharing is also true if that was so earlier.
	namesPieces, isRefused, declinesSharing bool
	// isRestoring is true if its set ID has the restoringSuffix, which Set leaves out.
	isRestoring bool
	// carriedBytes is the size of the status and annotations, which count toward the size of the next update.
	carriedBytes int
	contents     unique.Handle[contents]
	// foreign is the metadata that a write of the spec carries over: what others added, and the retained objects.
	foreign *metav1.ObjectMeta
}

// Observe returns the record of a Work. last is its previous record or nil, and saves parsing an
// unchanged spec again. The record of a Work that names pieces IsUnread.
func Observe(work *workv1.ManifestWork, last *Observed) *Observed {
	return ObserveShared(work, last, func(*pieces.Reference) *SharedContent { return nil })
}

// ObserveShared is Observe with a function that returns the content of pieces, or nil.
func ObserveShared(work *workv1.ManifestWork, last *Observed, read func(*pieces.Reference) *SharedContent) *Observed {
	o := &Observed{
		Cluster: work.Namespace, Name: work.Name, UID: work.UID,
		ResourceVersion: work.ResourceVersion, Generation: work.Generation,
		Part: -1, Count: 1,
		Deleting:     work.DeletionTimestamp != nil,
		Released:     work.Spec.DeleteOption != nil && work.Spec.DeleteOption.PropagationPolicy == workv1.DeletePropagationPolicyTypeOrphan,
		Rollback:     work.Annotations[v1alpha1.AnnotationRollback] == "true",
		Releases:     work.Annotations[v1alpha1.AnnotationReleases],
		byNave:       meta.FindStatusCondition(work.Status.Conditions, workv1.WorkDegraded) != nil,
		hasStatus:    len(work.Status.Conditions) > 0,
		carriedBytes: estimateCarriedBytes(work),
		foreign:      foreignMetadata(work),
		Stamp:        readStamp(work),
	}
	if part, err := strconv.Atoi(work.Name[strings.LastIndex(work.Name, "-")+1:]); err == nil {
		o.Part = part
	}
	if count, err := strconv.Atoi(work.Annotations[v1alpha1.AnnotationParts]); err == nil {
		o.Count = count
	}
	o.Set, o.isRestoring = strings.CutSuffix(work.Annotations[v1alpha1.AnnotationSet], restoringSuffix)
	isSameSpec := last != nil && last.UID == o.UID && last.Generation == o.Generation
	if isSameSpec && last.Set != "" && !last.IsUnread() {
		o.contents = last.contents
		o.Content = last.Content
		o.namesPieces = last.namesPieces
	} else {
		o.readSpec(work, read)
	}
	if o.HasPlainSecrets() {
		work = WithMaskedStatus(work)
	}
	o.Report = readReport(work, o.spec().hasRules)
	o.observeSharing(work)
	// Most of these are the same for all of a placement's Works, or all of a cluster's.
	for _, text := range []*string{&o.Cluster, &o.Name, &o.Set, &o.Revision, &o.Releases, &o.Reason, &o.Message, &o.Assumed} {
		*text = intern(*text)
	}
	return o
}

// intern returns a string that shares its memory with the equal ones that were interned since the last garbage collection.
func intern(text string) string {
	if text == "" {
		return ""
	}
	return unique.Make(text).Value()
}

func (o *Observed) readSpec(work *workv1.ManifestWork, read func(*pieces.Reference) *SharedContent) {
	if Checksum(&work.Spec) != work.Annotations[v1alpha1.AnnotationChecksum] {
		o.Set = ""
	}
	reference, own := pieces.ReferenceOf(work)
	if o.namesPieces = reference != nil; !o.namesPieces {
		o.contents = unique.Make(readContents(&work.Spec, own, nil))
	} else if o.Content = read(reference); o.Content != nil {
		o.contents = unique.Make(readContents(&work.Spec, own, o.Content.facts))
	} else {
		o.contents = unique.Make(readContents(&work.Spec, own, nil).withUnknownObjects(reference))
	}
}

// hasSet reports whether the Work has all of its share of a set's content.
func (o *Observed) hasSet(set string) bool { return o.Set == set && !o.hasWithheldSecrets() }

// spec describes the Work's spec. It is empty in a record that Observe did not create.
func (o *Observed) spec() contents {
	if o.contents == (unique.Handle[contents]{}) {
		return contents{}
	}
	return o.contents.Value()
}

// Prefix returns the Prefix of the Work's owner.
func (o *Observed) Prefix() string { return o.Name[:max(strings.LastIndex(o.Name, "-"), 0)] }

// IsSafeToDelete reports whether a released Work can be deleted without deleting its objects. Open
// Cluster Management's agent must first apply it, to remove its owner references from them.
func (o *Observed) IsSafeToDelete() bool { return o.Deleting || o.Released && (o.Applied || o.byNave) }

// ForeignFinalizers returns the Work's finalizers other than its agent's.
func (o *Observed) ForeignFinalizers() []string {
	if o.foreign == nil {
		return nil
	}
	return o.foreign.Finalizers
}

// HasGroup reports whether the Work may hold an object of an API group.
func (o *Observed) HasGroup(group string) bool {
	return o.IsUnread() || strings.Contains(o.spec().groups, " "+group+" ")
}

// DeliversNamespace reports whether the Work delivers a Namespace, other than as ReportOnly.
func (o *Observed) DeliversNamespace(namespace string) bool {
	return strings.Contains(o.spec().namespaces, " "+namespace+" ")
}

// Checksum returns a hash of a spec.
func Checksum(spec *workv1.ManifestWorkSpec) string {
	hash := sha256.New()
	for _, manifest := range spec.Workload.Manifests {
		hash.Write(manifest.Raw)
	}
	rest := *spec
	rest.Workload.Manifests = nil
	_ = json.NewEncoder(hash).Encode(rest) // Plain structs always encode, and a hash takes any write.
	return hex.EncodeToString(hash.Sum(nil)[:16])
}

// ObjectKey is a compact hash of an object's identity.
type ObjectKey uint64

// KeyOf returns the key of an identity. Its variants have the same.
func KeyOf(id source.ID) ObjectKey {
	sum := sha256.Sum256([]byte(id.Group + "/" + id.Kind + "/" + id.Namespace + "/" + id.Name))
	return ObjectKey(binary.BigEndian.Uint64(sum[:]))
}

// Keys returns the keys of the Work's objects.
func (o *Observed) Keys() []ObjectKey { return unpackKeys(o.spec().keys) }

// Has reports whether the Work holds an object.
func (o *Observed) Has(key ObjectKey) bool { return slices.Contains(o.Keys(), key) }

// Retained returns the dropped objects that the Work tells its member not to prune.
func (o *Observed) Retained() []v1alpha1.RetainedObject {
	if o.foreign == nil || o.foreign.Annotations[v1alpha1.AnnotationRetain] == "" {
		return nil
	}
	var retained []v1alpha1.RetainedObject
	if json.Unmarshal([]byte(o.foreign.Annotations[v1alpha1.AnnotationRetain]), &retained) != nil {
		// No placement wants this empty entry, so the unreadable annotation gets rewritten.
		return []v1alpha1.RetainedObject{{}}
	}
	return retained
}

func unpackKeys(text string) []ObjectKey {
	packed := []byte(text)
	keys := make([]ObjectKey, 0, len(packed)/8)
	for key := range slices.Chunk(packed, 8) {
		keys = append(keys, ObjectKey(binary.BigEndian.Uint64(key)))
	}
	return keys
}

// IDOf returns the identity of one of a Work's manifests.
func IDOf(manifest workv1.Manifest) source.ID {
	id, _ := readIdentity(manifest)
	return id
}

func rawManifest(raw []byte) workv1.Manifest {
	return workv1.Manifest{RawExtension: runtime.RawExtension{Raw: raw}}
}

func readIdentity(manifest workv1.Manifest) (source.ID, v1alpha1.Strategy) {
	var object metav1.PartialObjectMetadata
	// The API server has checked the metadata. Were it unreadable, the empty identity would
	// match nothing that is wanted, and the Work would be written again.
	_ = utiljson.Unmarshal(manifest.Raw, &object)
	id := source.ID{Group: object.GroupVersionKind().Group, Kind: object.Kind, Namespace: object.Namespace, Name: object.Name}
	id.Variant = object.Annotations[v1alpha1.AnnotationHookVariant]
	return id, v1alpha1.Strategy(object.Annotations[v1alpha1.AnnotationStrategy])
}

// foreignMetadata returns what an update must carry over, or nil if there is nothing.
func foreignMetadata(work *workv1.ManifestWork) *metav1.ObjectMeta {
	foreign := metav1.ObjectMeta{
		Labels: maps.Clone(work.Labels), Annotations: maps.Clone(work.Annotations), OwnerReferences: work.OwnerReferences,
		Finalizers: slices.DeleteFunc(slices.Clone(work.Finalizers), func(f string) bool { return f == workv1.ManifestWorkFinalizer }),
	}
	for _, key := range []string{v1alpha1.LabelPlacement, v1alpha1.LabelPlacementNamespace, v1alpha1.LabelExecutorFor, v1alpha1.LabelRevision} {
		delete(foreign.Labels, key)
	}
	for _, key := range []string{
		v1alpha1.AnnotationPlacementName, v1alpha1.AnnotationParts, v1alpha1.AnnotationSet, v1alpha1.AnnotationChecksum,
		v1alpha1.AnnotationDelivered, v1alpha1.AnnotationWritten, v1alpha1.AnnotationRollback, v1alpha1.AnnotationPriorFailure,
		v1alpha1.AnnotationReleases, v1alpha1.AnnotationCopyTo, v1alpha1.AnnotationFullManifests, annotationRestored,
	} {
		delete(foreign.Annotations, key)
	}
	if len(foreign.Labels)+len(foreign.Annotations)+len(foreign.OwnerReferences)+len(foreign.Finalizers) == 0 {
		return nil
	}
	return foreign.DeepCopy()
}

// Parts are the Works of one placement on one cluster, sorted by part.
type Parts []*Observed

// IsComplete reports whether the Works are exactly the parts of one set, none of them deleted.
func (p Parts) IsComplete() bool {
	for i, part := range p {
		isInPlace := part.Part == i && part.Count == len(p) && !part.Deleting
		if !isInPlace || part.Set == "" || part.Set != p[0].Set {
			return false
		}
	}
	return len(p) > 0
}

// Match reports whether the Works contain exactly what is wanted.
func (p Parts) Match(wanted Wanted) bool {
	if wanted.Objects == 0 {
		return len(p) == 0
	}
	var sum uint64
	for _, part := range p {
		sum += part.spec().sum
	}
	hasWantedObjects := sum == wanted.sum && !slices.ContainsFunc(p, (*Observed).hasWithheldSecrets)
	return hasWantedObjects && p.IsComplete() && p[0].Set == wanted.Set
}

// HaveSet reports whether there are Works that are not being deleted, and all of those have a set ID.
func (p Parts) HaveSet(set string) bool {
	return !p.IsDeleted() && !slices.ContainsFunc(p, func(part *Observed) bool { return !part.Deleting && !part.hasSet(set) })
}

// IsDeleted reports whether every Work has been deleted, or there is none.
func (p Parts) IsDeleted() bool {
	return !slices.ContainsFunc(p, func(part *Observed) bool { return !part.Deleting })
}

// Healthy reports whether the Works are one whole set that its agent reports healthy.
func (p Parts) Healthy() bool { return p.IsComplete() && p.Report().Healthy }

// Placed returns the clusters that have a placement, in the form that the scheduler takes.
func Placed(existing map[string]Parts) map[string]schedule.Presence {
	placed := make(map[string]schedule.Presence, len(existing))
	for cluster, parts := range existing {
		if !parts.IsDeleted() {
			placed[cluster] = schedule.Presence{Healthy: parts.Healthy()}
		}
	}
	return placed
}
