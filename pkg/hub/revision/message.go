package revision

import (
	"encoding/json"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

const (
	maxMessage = 256
	// messageLead is how long before an edit its message may be written.
	messageLead = 5 * time.Minute
)

// WithMessage returns next, which Next has made, with the placement's change cause if that is about this change.
// The annotation outlasts the edit that it came with, so its presence alone says nothing.
func (h History) WithMessage(next Revision, placement metav1.Object, now time.Time) Revision {
	next.UsedMessage = ClipMessage(placement.GetAnnotations()[v1alpha1.AnnotationChangeCause])
	if next.UsedMessage != "" && (len(h) == 0 || isMessageOf(next, h.Current(), findAuthor(placement), now)) {
		next.Message = next.UsedMessage
	}
	return next
}

// isMessageOf reports whether the annotation was written for the change from last to next. by may be nil.
func isMessageOf(next, last Revision, by *author, now time.Time) bool {
	isNewText := next.UsedMessage != last.UsedMessage
	switch {
	case last.SourceParts.isKnown() && last.SourceParts.Sources[v1alpha1.RestoredFiles] != next.SourceParts.Sources[v1alpha1.RestoredFiles]:
		// "kubectl nave apply" removes the annotation unless it is given a message.
		return true
	case by == nil:
		return isNewText
	case isNewText:
		// The revision can come long after an edit of the spec, if the hub was down or a source was broken.
		return now.Sub(by.time) < messageLead || isSpecEdit(last, next) && by.lastSpecEdit.Sub(by.time) < messageLead
	}
	return by.name == v1alpha1.FieldManagerCLI && isSpecEdit(last, next) && by.time.After(by.lastSpecEdit)
}

// isSpecEdit reports whether a change was made in the placement itself, and not only in what it names.
func isSpecEdit(last, next Revision) bool {
	if !last.SourceParts.isKnown() {
		return false
	}
	changed := compareParts(last.SourceParts, next.SourceParts)
	isInSpec := func(name string) bool {
		return name == source.Inline || last.SourceParts.Sources[name] == "" || next.SourceParts.Sources[name] == ""
	}
	return changed.fields.Len() > 0 || slices.ContainsFunc(changed.sources.UnsortedList(), isInSpec)
}

// author is the field manager that wrote the annotation.
type author struct {
	name string
	// time is that of its last write, and lastSpecEdit that of the last by any other manager of the spec.
	time, lastSpecEdit time.Time
}

// findAuthor returns nil if the managed fields do not say.
func findAuthor(placement metav1.Object) *author {
	var found *author
	var specEdits []metav1.ManagedFieldsEntry
	for _, entry := range placement.GetManagedFields() {
		var fields map[string]any
		if entry.Time == nil || entry.FieldsV1 == nil || json.Unmarshal(entry.FieldsV1.GetRawBytes(), &fields) != nil {
			continue
		}
		if fields["f:spec"] != nil {
			specEdits = append(specEdits, entry)
		}
		isOwner := nested.Map(fields, "f:metadata", "f:annotations")["f:"+v1alpha1.AnnotationChangeCause] != nil
		if isOwner && (found == nil || entry.Time.After(found.time)) {
			found = &author{name: entry.Manager, time: entry.Time.Time}
		}
	}
	for _, entry := range specEdits {
		if found != nil && entry.Manager != found.name && entry.Time.After(found.lastSpecEdit) {
			found.lastSpecEdit = entry.Time.Time
		}
	}
	return found
}
