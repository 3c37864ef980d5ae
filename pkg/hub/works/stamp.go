package works

import (
	"regexp"
	"slices"
	"strconv"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// Stamp is what a rollout reads back from a Work.
type Stamp struct {
	Revision string
	// Delivered is when the placement was first delivered to the cluster, and Written when its Works last
	// changed, in microseconds since 1970 by the hub's clock.
	Delivered, Written int64
	// PriorFailure is what was failing on the cluster when it was written.
	PriorFailure Failure
}

func readStamp(work *workv1.ManifestWork) Stamp {
	read := func(key string) int64 {
		at, err := time.Parse(time.RFC3339Nano, work.Annotations[key])
		if err != nil {
			return 0
		}
		return at.UnixMicro()
	}
	prior, _ := strconv.ParseUint(work.Annotations[v1alpha1.AnnotationPriorFailure], 16, 64) // Unset, it is none.
	return Stamp{
		Revision: work.Labels[v1alpha1.LabelRevision], Delivered: read(v1alpha1.AnnotationDelivered), Written: read(v1alpha1.AnnotationWritten),
		PriorFailure: Failure(prior),
	}
}

func (s Stamp) write(work *workv1.ManifestWork) {
	if s.Revision == "" {
		return
	}
	metav1.SetMetaDataLabel(&work.ObjectMeta, v1alpha1.LabelRevision, s.Revision)
	for key, at := range map[string]int64{v1alpha1.AnnotationDelivered: s.Delivered, v1alpha1.AnnotationWritten: s.Written} {
		metav1.SetMetaDataAnnotation(&work.ObjectMeta, key, time.UnixMicro(at).UTC().Format(time.RFC3339Nano))
	}
	if s.PriorFailure != 0 {
		metav1.SetMetaDataAnnotation(&work.ObjectMeta, v1alpha1.AnnotationPriorFailure, strconv.FormatUint(uint64(s.PriorFailure), 16))
	}
}

// appliedRevision extracts the member's applied revision from the message of a HubRegressed condition.
var appliedRevision = regexp.MustCompile(`is not newer than ([0-9]{1,9}-[a-z0-9]+)`)

// NewerAppliedRevision returns the revision that a member has applied, if it refuses the Works because they are not newer.
func (p Parts) NewerAppliedRevision() string {
	for _, part := range p {
		if part.Reason != v1alpha1.ReasonHubRegressed {
			continue
		}
		if found := appliedRevision.FindStringSubmatch(part.Message); found != nil {
			return found[1]
		}
	}
	return ""
}

// Objects is a set of objects, by their keys.
type Objects struct {
	sum  uint64
	list func() []ObjectKey
	// hooks holds eight bytes for each that is only a hook.
	hooks string
	// Len is how many there are, without the hooks.
	Len int
}

// Objects returns what the Works that are not being deleted hold.
func (p Parts) Objects() Objects {
	p = slices.DeleteFunc(slices.Clone(p), func(part *Observed) bool { return part.Deleting })
	objects := Objects{list: func() (keys []ObjectKey) {
		for _, part := range p {
			keys = append(keys, part.Keys()...)
		}
		return keys
	}}
	for _, part := range p {
		objects.sum += part.spec().sum
		objects.hooks += part.spec().hooks
		objects.Len += (len(part.spec().keys) - len(part.spec().hooks)) / 8
	}
	return objects
}

// Identities returns which objects are wanted.
func (w Wanted) Identities() Objects {
	if w.Objects == 0 {
		return Objects{}
	}
	hooks := w.hooks.Value()
	return Objects{sum: w.sum, Len: w.Objects - len(hooks)/8, hooks: hooks, list: func() []ObjectKey { return unpackKeys(w.keys.Value()) }}
}

// Without returns the objects that another set lacks.
func (o Objects) Without(other Objects) []ObjectKey {
	if o.list == nil {
		return nil
	}
	if other.list == nil {
		return o.list()
	}
	kept := sets.New(other.list()...)
	return slices.DeleteFunc(o.list(), kept.Has)
}

// Losses counts the objects that one set has and another lacks. It caches the results, since most
// clusters have the same sets.
type Losses map[[2]uint64]int

// Between returns how many objects of before are not in after. Hooks do not count, since many get a new name with each change.
func (l Losses) Between(before, after Objects) int {
	pair := [2]uint64{before.sum, after.sum}
	if lost, known := l[pair]; known || before.sum == after.sum {
		return lost
	}
	l[pair] = sets.New(before.Without(after)...).Delete(unpackKeys(before.hooks)...).Len()
	return l[pair]
}

// IsAtRevision reports whether every Work carries a revision's label.
func (p Parts) IsAtRevision(revision string) bool {
	return !slices.ContainsFunc(p, func(part *Observed) bool { return part.Revision != revision })
}
