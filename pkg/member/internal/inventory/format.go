package inventory

import (
	"encoding/base64"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/internal/gzipjson"
	"github.com/nave-fleet/nave/pkg/work"
)

const (
	// annotation holds the record: base64 of gzipped JSON.
	annotation = "nave.dev/inventory"
	format     = 1
	// maxBytesWithUIDs is the size above which the annotation leaves the UIDs to the status. Then
	// a change takes two writes, which is little beside those of so many objects.
	maxBytesWithUIDs = 128 << 10
)

// Record is everything that the member remembers about one Work.
type Record struct {
	// Revision is the last that was applied.
	Revision string `json:"revision,omitempty"`
	// Leaving is set once the Work has been seen being deleted.
	Leaving bool `json:"leaving,omitempty"`
	// Surplus is set if the Work was deleted because its set now fits in fewer Works.
	Surplus bool `json:"surplus,omitempty"`
	// Retries are the last values of the Work's nave.dev/retry that were acted on, the newest first.
	Retries []string `json:"retries,omitempty"`
	// Pruned is the last report of what was deleted or released.
	Pruned  Report       `json:"pruned,omitzero"`
	Entries []work.Entry `json:"entries"`
}

// Report is a prunereport message about one generation of a Work.
type Report struct {
	Work       types.UID `json:"work"`
	Generation int64     `json:"generation"`
	Message    string    `json:"message"`
}

// For returns the message if it is about the Work as it is now, and else "".
func (r Report) For(w *workv1.ManifestWork) string {
	if r.Work != w.UID || r.Generation != w.Generation {
		return ""
	}
	return r.Message
}

func (r Record) equal(other Record) bool {
	sameState := r.Revision == other.Revision && r.Leaving == other.Leaving && r.Surplus == other.Surplus
	sameHistory := r.Pruned == other.Pruned && slices.Equal(r.Retries, other.Retries)
	return sameState && sameHistory && slices.Equal(r.Entries, other.Entries)
}

// annotationContent is the annotation's content. Its entries may lack their UIDs, which are then in the status.
type annotationContent struct {
	Format int `json:"format"`
	// UID is the AppliedManifestWork's own. If that has changed, the cluster was restored
	// from a backup, and every object has a new UID too.
	UID types.UID `json:"uid,omitempty"`
	Record
	// Copies are kept out of the Record's entries and of the status. An agent that makes no copies would
	// prune what it finds in either, and the status has no room for them.
	Copies []work.Entry `json:"copies,omitempty"`
}

func (s annotationContent) hasSameRecord(other annotationContent) bool {
	return s.equal(other.Record) && slices.Equal(s.Copies, other.Copies)
}

func (s annotationContent) isRestoredAs(applied *workv1.AppliedManifestWork) bool {
	return s.UID != "" && s.UID != applied.UID
}

func (s annotationContent) hasUIDs() bool {
	return slices.ContainsFunc(s.Entries, func(e work.Entry) bool { return e.UID != "" })
}

func (s annotationContent) withoutUIDs() annotationContent {
	s.Entries = slices.Clone(s.Entries)
	for i := range s.Entries {
		s.Entries[i].UID = ""
	}
	return s
}

func toAnnotation(r Record, uid types.UID) annotationContent {
	var copies []work.Entry
	for _, e := range r.Entries {
		if e.IsCopy() {
			e.UID = ""
			copies = append(copies, e)
		}
	}
	if len(copies) > 0 {
		r.Entries = slices.DeleteFunc(slices.Clone(r.Entries), work.Entry.IsCopy)
	}
	return annotationContent{format, uid, r, copies}
}

// encode returns the annotation's value, and whether that holds UIDs.
func (s annotationContent) encode() (value string, hasUIDs bool, err error) {
	data, err := gzipjson.Marshal(s)
	if base64.StdEncoding.EncodedLen(len(data)) > maxBytesWithUIDs && s.hasUIDs() {
		return s.withoutUIDs().encode()
	}
	return base64.StdEncoding.EncodeToString(data), s.hasUIDs(), err
}

// readAnnotation returns a zero value if there is no annotation, as under Open Cluster Management's agent.
func readAnnotation(applied *workv1.AppliedManifestWork) (annotationContent, error) {
	var s annotationContent
	value, found := applied.Annotations[annotation]
	if !found {
		return s, nil
	}
	data, err := base64.StdEncoding.DecodeString(value)
	if err == nil {
		err = gzipjson.Unmarshal(data, &s)
	}
	if err != nil {
		return s, fmt.Errorf("annotation %s of AppliedManifestWork %s is damaged; remove it to adopt the objects again: %w", annotation, applied.Name, err)
	}
	if s.Format > format {
		return s, fmt.Errorf("AppliedManifestWork %s is in format %d, and this agent reads up to %d: upgrade it", applied.Name, s.Format, format)
	}
	return s, nil
}

// decode merges the annotation and the status into one Record. A UID in the status wins, since Open
// Cluster Management's agent keeps only that up to date.
func decode(applied *workv1.AppliedManifestWork) (Record, error) {
	s, err := readAnnotation(applied)
	if err != nil {
		return Record{}, err
	}
	if s.isRestoredAs(applied) {
		s = s.withoutUIDs()
	}
	index := map[workv1.ResourceIdentifier]int{}
	for i, e := range s.Entries {
		index[identifier(e.Ref)] = i
	}
	for _, r := range applied.Status.AppliedResources {
		i, known := index[r.ResourceIdentifier]
		if !known {
			i = len(s.Entries)
			index[r.ResourceIdentifier] = i
			s.Entries = append(s.Entries, work.Entry{Ref: work.Ref{
				Group: r.Group, Version: r.Version, Resource: r.Resource, Namespace: r.Namespace, Name: r.Name,
			}})
		}
		if !s.isRestoredAs(applied) {
			s.Entries[i].UID = types.UID(r.UID)
		}
	}
	s.Entries = append(s.Entries, s.Copies...)
	return s.Record, nil
}

// resourcesOf lists the entries whose objects exist, other than copies.
func resourcesOf(r Record) []workv1.AppliedManifestResourceMeta {
	return resourcesThat(r, func(work.Entry) bool { return true })
}

func resourcesThat(r Record, matches func(work.Entry) bool) []workv1.AppliedManifestResourceMeta {
	var resources []workv1.AppliedManifestResourceMeta
	for _, e := range r.Entries {
		if e.UID != "" && !e.IsCopy() && matches(e) {
			resources = append(resources, workv1.AppliedManifestResourceMeta{
				ResourceIdentifier: identifier(e.Ref), Version: e.Ref.Version, UID: string(e.UID),
			})
		}
	}
	return resources
}

func identifier(ref work.Ref) workv1.ResourceIdentifier {
	return workv1.ResourceIdentifier{Group: ref.Group, Resource: ref.Resource, Namespace: ref.Namespace, Name: ref.Name}
}
