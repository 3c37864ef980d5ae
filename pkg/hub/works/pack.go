package works

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"unique"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/copyto"
	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/pkg/hub/render"
)

// Blocked says why a cluster cannot be given its manifests. Its Works stay as they are.
type Blocked struct { //nolint:errname // It is mostly a state that is reported, and only sometimes an error.
	// Reason is one of the API's reasons, such as Unsupported.
	Reason  string
	Message string
}

func (b *Blocked) Error() string { return b.Message }

// IsRendering reports whether the cluster only waits for a chart to be rendered, which takes moments. b may be nil.
func (b *Blocked) IsRendering() bool { return b != nil && b.Reason == v1alpha1.ReasonRendering }

func blockedf(reason, format string, args ...any) *Blocked {
	return &Blocked{Reason: reason, Message: fmt.Sprintf(format, args...)}
}

// Wanted describes what a cluster should have, compactly enough to keep for every cluster.
type Wanted struct {
	// Set identifies the content.
	Set string
	// Objects is how many there are. With none, the cluster should have no Work.
	Objects int
	// Blocked, if set, says why the cluster cannot get the content. The other fields are then empty.
	Blocked *Blocked

	sum uint64
	// keys and hooks hold eight bytes for each object, and for each that is only a hook.
	keys, hooks unique.Handle[string]
}

// Delivery is one placement's manifests for one cluster.
type Delivery struct {
	Owner     Owner
	Cluster   string
	Agent     Agent
	Executor  Executor
	Manifests []*render.Manifest
	Secrets   v1alpha1.SecretPolicy
	// DigestKey keys the digests of sensitive manifests, and is needed only if there are any.
	DigestKey []byte
	// Stamp goes on each Work that is written.
	Stamp Stamp
	// Rollback is true if the revision restores earlier content.
	Rollback bool
	// Releases says which rendering of each chart the manifests have. It is not part of the set ID.
	Releases string
	// IsOwn reports whether a manifest differs from every other cluster's. If it is nil, the Works hold all their manifests.
	IsOwn func(*render.Manifest) bool
	// Sharing has the Works name pieces. It may be set if CanShare.
	Sharing *Sharing
	// HasLostContent says that pieces which the cluster's Works name are missing or damaged.
	HasLostContent bool
}

// Wanted checks that the cluster supports the manifests, and computes their set ID.
func (d *Delivery) Wanted() Wanted {
	hash := sha256.New()
	hash.Write([]byte(strconv.FormatBool(d.Agent.Nave)))
	if d.Executor != (Executor{}) {
		hash.Write([]byte(d.Executor.Namespace + "/" + d.Executor.Name + "/"))
	}
	keys := keyList{all: make([]byte, 0, 8*len(d.Manifests))}
	for _, manifest := range d.Manifests {
		if blocked := d.checkSupported(manifest); blocked != nil {
			return Wanted{Blocked: blocked}
		}
		hash.Write(d.digest(manifest))
		hash.Write([]byte(manifest.Resource))
		keys.add(KeyOf(manifest.ID), manifest.Policy.Hook != nil)
	}
	wanted := Wanted{Objects: len(keys.all) / 8, sum: keys.sum, keys: unique.Make(string(keys.all)), hooks: unique.Make(string(keys.hooks))}
	wanted.Set = intern(hex.EncodeToString(hash.Sum(nil)[:16]))
	return wanted
}

func (d *Delivery) checkSupported(manifest *render.Manifest) *Blocked {
	if len(manifest.JSON) > maxObjectBytes {
		return tooLarge(manifest)
	}
	if pieces.IsReferenceKind(manifest.Group, manifest.Kind) {
		return blockedf(v1alpha1.ReasonUnsupported, "%s is of the kind with which a Work names its pieces, and cannot be delivered", manifest.ID)
	}
	if blocked := d.checkHooks(manifest); blocked != nil {
		return blocked
	}
	if manifest.Policy.IsCopied && !d.Agent.Copies {
		return blockedf(v1alpha1.ReasonUnsupported, "%s needs copyTo, which the cluster's agent does not support: run Nave's current agent there", manifest.ID)
	}
	if feature := unsupportedByOCM(manifest); feature != "" && !d.Agent.Nave {
		return blockedf(v1alpha1.ReasonUnsupported, "%s needs %s, which the cluster's agent does not support", manifest.ID, feature)
	}
	if d.Executor != (Executor{}) && !d.Agent.Nave && manifest.Resource == "" {
		// It may be cluster-scoped, and only Nave's agent refuses that regardless of the executor's rights.
		return blockedf(v1alpha1.ReasonUnsupported, "%s is of a kind that the hub does not know, which a tenant can deliver only to Nave's agent", manifest.ID)
	}
	return d.checkSealable(manifest)
}

func tooLarge(manifest *render.Manifest) *Blocked {
	return blockedf(v1alpha1.ReasonTooLarge, "%s is larger than the %d KiB that a ManifestWork can hold", manifest.ID, maxObjectBytes>>10)
}

// digest returns a hash of a manifest that is safe to show. A sensitive one's is keyed, and differs
// by placement, cluster and sealing key, so that no one can check a guess of its data by delivering it.
func (d *Delivery) digest(manifest *render.Manifest) []byte {
	if !manifest.IsSensitive() {
		return manifest.Digest[:]
	}
	// The key is left out for a plain manifest, so that it is sealed once the agent can open it.
	key := ""
	if d.Agent.CanOpen(manifest.ID) {
		key = d.Agent.key
	}
	mac := hmac.New(sha256.New, d.DigestKey)
	mac.Write([]byte(d.Owner.Prefix() + "/" + d.Cluster + "/" + key + "/"))
	mac.Write(manifest.Digest[:])
	return mac.Sum(nil)
}

// item is a manifest as it goes into a Work.
type item struct {
	*render.Manifest
	key    ObjectKey
	raw    []byte
	sealed bool
	// isShared is set if it goes into pieces.
	isShared bool
	rules    []workv1.ConditionRule
	// orphaned is set if Open Cluster Management's agent must leave the object, though its policy is Safe.
	orphaned bool
	size     size
	// variants are the other manifests of the same object, which size includes.
	variants [][]byte
}

// Changes bring a cluster's Works toward what is wanted. They must be made in order, and
// stop at the first failure, so that an object that moves is added before it is removed.
type Changes struct {
	// Contents must be stored first.
	Contents []NamedContent
	// Write holds Works to create, or to update if they have a resource version.
	Write []*workv1.ManifestWork
	// Remove holds the parts that are no longer needed.
	Remove Parts
}

// Pack returns the changes to make now. For Open Cluster Management's agent they may be only the first
// of several rounds. If the cluster's agent seals, stored must contain the existing Works in full, so
// that unchanged Secrets keep their sealed form.
func (d *Delivery) Pack(existing Parts, stored []*workv1.ManifestWork) (Changes, error) {
	wanted := d.Wanted()
	if wanted.Blocked != nil {
		return Changes{}, wanted.Blocked
	}
	items, err := d.buildItems(stored)
	if err != nil {
		return Changes{}, err
	}
	hasLostPieces := func(work *Observed) bool { return work.namesPieces && (d.HasLostContent || work.IsUnread()) }
	l := split(items, existing, wanted.Set, func(work *Observed) bool {
		return work.isRestoring || hasLostPieces(work) || work.namesPieces && d.Sharing == nil
	})
	write, remove := l.nextRound(existing, d.Agent, wanted.Set, d.Stamp.Revision)
	changes := Changes{Remove: remove}
	movesUnknownObjects := len(write) > 1 &&
		slices.ContainsFunc(existing, func(work *Observed) bool { return (work.IsUnread() || work.isRestoring) && !work.Deleting })
	if movesUnknownObjects {
		first := slices.Min(write)
		write = append([]int{first}, slices.DeleteFunc(write, func(number int) bool { return number == first })...)
	}
	for _, number := range write {
		p := l.parts[number]
		work := d.buildWork(p.items, number, len(l.parts), wanted.Set, p.work)
		if slices.ContainsFunc(p.items, func(it *item) bool { return it.isShared }) {
			content := d.share(p.items)
			changes.Contents = append(changes.Contents, content)
			addReference(work, content.SharedContent)
		}
		if existing.declineSharing() {
			work.Annotations[v1alpha1.AnnotationFullManifests] = "true"
		}
		if p.work != nil && hasLostPieces(p.work) {
			work.Annotations[annotationRestored] = p.work.ResourceVersion
		}
		if movesUnknownObjects && number == write[0] {
			work.Annotations[v1alpha1.AnnotationSet] += restoringSuffix
		}
		work.Annotations[v1alpha1.AnnotationChecksum] = Checksum(&work.Spec)
		changes.Write = append(changes.Write, work)
	}
	return changes, nil
}

func (d *Delivery) buildItems(stored []*workv1.ManifestWork) ([]*item, error) {
	sealed := sealedIn(stored)
	definitions := definitionsIn(d.Manifests)
	items := make([]*item, len(d.Manifests))
	for i, manifest := range d.Manifests {
		it := &item{Manifest: manifest, key: KeyOf(manifest.ID), raw: manifest.JSON, isShared: d.isShared(manifest)}
		var err error
		if d.shouldSeal(manifest) {
			err = d.sealItem(it, sealed[manifest.ID])
		} else if !d.Agent.Nave {
			err = adaptForOCM(it, d.digest(manifest), definitions)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", manifest.ID, err)
		}
		if len(it.raw) > maxObjectBytes {
			return nil, tooLarge(manifest)
		}
		items[i] = it
	}
	items = joinVariants(items)
	for _, it := range items {
		// What is in pieces must fit in a Work too, should another agent take over.
		if it.size = sizeOf(it); it.size.spec+it.size.shared > maxSpecBytes {
			return nil, tooLarge(it.Manifest)
		}
	}
	return items, nil
}

// buildWork builds one part, without its shared items and its checksum. It has no owner reference: a restored hub has new UIDs, so garbage
// collection would delete every Work.
func (d *Delivery) buildWork(items []*item, part, count int, set string, last *Observed) *workv1.ManifestWork {
	// An agent that reads pieces takes each policy from the manifest's annotations.
	own := slices.DeleteFunc(slices.Clone(items), func(it *item) bool { return it.isShared })
	work := &workv1.ManifestWork{Spec: workv1.ManifestWorkSpec{
		ManifestConfigs: manifestConfigs(own),
		DeleteOption:    deleteOption(own),
		Executor:        d.Executor.Spec(),
	}}
	for _, it := range own {
		for _, raw := range append([][]byte{it.raw}, it.variants...) {
			work.Spec.Workload.Manifests = append(work.Spec.Workload.Manifests, rawManifest(raw))
		}
	}
	if last != nil {
		if last.foreign != nil {
			work.ObjectMeta = *last.foreign.DeepCopy()
		}
		if last.Revision != d.Stamp.Revision {
			// A retry is for the revision that failed. A member that was away must not apply it to a later one.
			delete(work.Annotations, v1alpha1.AnnotationRetry)
		}
		work.UID = last.UID
		work.ResourceVersion = last.ResourceVersion
		if len(own) < len(items) {
			// This has the API server drop its record of field managers, which is a third of such a Work, and keep none from then on.
			work.ManagedFields = []metav1.ManagedFieldsEntry{{}}
		}
	}
	work.Namespace = d.Cluster
	work.Name = d.Owner.WorkName(part)
	work.Finalizers = append(work.Finalizers, workv1.ManifestWorkFinalizer)
	metav1.SetMetaDataLabel(&work.ObjectMeta, v1alpha1.LabelPlacement, d.Owner.Label())
	switch d.Owner.Kind {
	case v1alpha1.KindTenantPlacement:
		work.Labels[v1alpha1.LabelPlacementNamespace] = d.Owner.Namespace
	case kindBinding:
		work.Labels[v1alpha1.LabelExecutorFor] = d.Owner.Namespace
	}
	metav1.SetMetaDataAnnotation(&work.ObjectMeta, v1alpha1.AnnotationPlacementName, d.Owner.Name)
	work.Annotations[v1alpha1.AnnotationSet] = set
	d.Stamp.write(work)
	if d.Rollback {
		work.Annotations[v1alpha1.AnnotationRollback] = "true"
	}
	if d.Releases != "" {
		work.Annotations[v1alpha1.AnnotationReleases] = d.Releases
	}
	if slices.ContainsFunc(items, func(it *item) bool { return it.Policy.IsCopied }) {
		work.Annotations[v1alpha1.AnnotationCopyTo] = copyto.Allowed
	}
	if count > 1 {
		work.Annotations[v1alpha1.AnnotationParts] = strconv.Itoa(count)
	}
	return work
}
