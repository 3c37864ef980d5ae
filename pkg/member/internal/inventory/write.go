package inventory

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"
	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/pkg/work"
)

// copyAnnotation holds a small offline copy of the Work, which this package does not read.
const copyAnnotation = "nave.dev/work-copy"

// extras are what an AppliedManifestWork holds beside the record.
type extras struct {
	workCopy string
	// listsAll has the status list every object. It otherwise needs only those of plain manifests, which are
	// all that Open Cluster Management's agent would prune, so most changes take one write.
	listsAll      bool
	evictionStart *metav1.Time
}

// write stores the annotation before the status. The other way round, a crash in between
// could pair the UID of somebody else's object with an entry that says we made it.
func (i *Inventory) write(ctx context.Context, applied, next *workv1.AppliedManifestWork, extra extras) error {
	all := resourcesOf(i.Record)
	isAllListed := slices.Equal(applied.Status.AppliedResources, all)
	hasUIDs, err := i.setAnnotation(next, isAllListed)
	if err != nil {
		return err
	}
	setCopy(next, extra.workCopy)
	if !hasUIDs && len(all) > 0 && applied.Annotations[annotation] != next.Annotations[annotation] {
		if applied, err = i.listStoredUIDs(ctx, applied); err != nil {
			return err
		}
		next.ResourceVersion = applied.ResourceVersion
	}

	isSameMetadata := maps.Equal(applied.Annotations, next.Annotations) && maps.Equal(applied.Labels, next.Labels) &&
		slices.Equal(applied.Finalizers, next.Finalizers)
	if applied.Spec != next.Spec || !isSameMetadata {
		if applied, err = i.store.Client.Update(ctx, next, metav1.UpdateOptions{}); err != nil {
			return fmt.Errorf("updating AppliedManifestWork %s: %w", next.Name, err)
		}
		i.store.informer.RecordResponse(applied)
	}

	status := workv1.AppliedManifestWorkStatus{AppliedResources: all, EvictionStartTime: extra.evictionStart}
	if hasUIDs && !extra.listsAll && !isAllListed {
		status.AppliedResources = resourcesThat(i.Record, work.Entry.IsPlain)
	}
	if applied, err = i.writeStatus(ctx, applied, status); err != nil {
		return err
	}
	i.markSaved(applied)
	return nil
}

func (i *Inventory) markSaved(applied *workv1.AppliedManifestWork) {
	i.saved = i.Record
	i.savedVersion = applied.ResourceVersion
}

// setAnnotation replaces the annotation unless the record is stored already, and reports whether it then holds UIDs.
func (i *Inventory) setAnnotation(next *workv1.AppliedManifestWork, isAllListed bool) (hasUIDs bool, err error) {
	want := toAnnotation(i.Record, next.UID)
	if isKnownToDiffer := next.ResourceVersion == i.savedVersion && !i.equal(i.saved); !isKnownToDiffer {
		have, err := readAnnotation(next)
		// UIDs are stored only beside the AppliedManifestWork's own, which shows whether they are from before a restore.
		isOwn := have.UID == next.UID || have.UID == "" && !have.hasUIDs()
		isSame := have.hasSameRecord(want) || isAllListed && have.hasSameRecord(want.withoutUIDs())
		if isReadable := err == nil && have.Format != 0; isReadable && isOwn && isSame {
			return have.hasUIDs(), nil
		}
	}
	value, hasUIDs, err := want.encode()
	metav1.SetMetaDataAnnotation(&next.ObjectMeta, annotation, value)
	return hasUIDs, err
}

func setCopy(next *workv1.AppliedManifestWork, workCopy string) {
	metav1.SetMetaDataAnnotation(&next.ObjectMeta, copyAnnotation, workCopy)
	if workCopy == "" || apivalidation.ValidateAnnotationsSize(next.Annotations) != nil {
		delete(next.Annotations, copyAnnotation)
	}
}

// listStoredUIDs copies the annotation's UIDs to the status, so that a crash loses none when the record outgrows them.
func (i *Inventory) listStoredUIDs(ctx context.Context, applied *workv1.AppliedManifestWork) (*workv1.AppliedManifestWork, error) {
	if have, err := readAnnotation(applied); err != nil || !have.hasUIDs() {
		return applied, nil //nolint:nilerr // A damaged annotation has no UIDs to lose.
	}
	stored, err := decode(applied)
	if err != nil {
		return nil, err
	}
	status := applied.Status
	status.AppliedResources = resourcesOf(stored)
	return i.writeStatus(ctx, applied, status)
}

func (i *Inventory) writeStatus(ctx context.Context, applied *workv1.AppliedManifestWork, status workv1.AppliedManifestWorkStatus) (*workv1.AppliedManifestWork, error) {
	if equality.Semantic.DeepEqual(applied.Status, status) {
		return applied, nil
	}
	next := applied.DeepCopy()
	next.Status = status
	written, err := i.store.Client.UpdateStatus(ctx, next, metav1.UpdateOptions{})
	if err != nil {
		return nil, fmt.Errorf("updating status of AppliedManifestWork %s: %w", next.Name, err)
	}
	i.store.informer.RecordResponse(written)
	return written, nil
}
