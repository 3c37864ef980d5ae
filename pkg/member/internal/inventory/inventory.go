package inventory

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
)

// transientErrorGrace is how long the API server may be busy, starting or away before a Work is reported
// as failed.
const transientErrorGrace = 30 * time.Second

// Inventory is one Work's record and the AppliedManifestWorks that store it. Only the
// goroutine that reconciles the Work may use it.
type Inventory struct {
	Record
	// ReportingSince is when a deleted Work began to wait for its last report to be written. It is not stored.
	ReportingSince time.Time

	store *Store
	work  string
	// saved is the record as of savedVersion of the AppliedManifestWork.
	saved        Record
	savedVersion string
	// deleted are those that we have deleted, which the watch may not have shown yet.
	deleted []types.UID
	// isCreateUnconfirmed is set after a create that returned an error, and may have succeeded all the same.
	isCreateUnconfirmed bool
	// failingSince is when saving began to fail, if it still does.
	failingSince time.Time
}

func (i *Inventory) name() string { return i.store.HubHash + "-" + i.work }

func (i *Inventory) current() *workv1.AppliedManifestWork { return i.get(i.name()) }

func (i *Inventory) get(name string) *workv1.AppliedManifestWork {
	if applied := i.store.informer.Get("", name); applied != nil && !slices.Contains(i.deleted, applied.UID) {
		return applied
	}
	return nil
}

// Names returns the name of the present AppliedManifestWork, and then those from earlier hubs.
func (i *Inventory) Names() []string {
	i.store.mu.Lock()
	defer i.store.mu.Unlock()
	return append([]string{i.name()}, sets.List(i.store.names[i.work].Difference(sets.New(i.name())))...)
}

func (i *Inventory) all() []*workv1.AppliedManifestWork {
	var all []*workv1.AppliedManifestWork
	for _, name := range i.Names() {
		if applied := i.get(name); applied != nil {
			all = append(all, applied)
		}
	}
	return all
}

// Object returns the AppliedManifestWork that stores the record, or nil. Under a new hub it
// is an earlier hub's until the first Save.
func (i *Inventory) Object() *workv1.AppliedManifestWork {
	if all := i.all(); len(all) > 0 {
		return all[0]
	}
	return nil
}

// Reference returns an owner reference to the AppliedManifestWork. It is empty if there is none.
func (i *Inventory) Reference() metav1.OwnerReference {
	applied := i.Object()
	if applied == nil {
		return metav1.OwnerReference{}
	}
	return metav1.OwnerReference{APIVersion: workv1.GroupVersion.String(), Kind: "AppliedManifestWork", Name: applied.Name, UID: applied.UID}
}

// IsStored reports whether the present AppliedManifestWork exists and is not being deleted.
func (i *Inventory) IsStored() bool {
	applied := i.current()
	return applied != nil && applied.DeletionTimestamp == nil
}

// Save stores the record of a Work that is on the hub, and writes only what differs. If someone is
// deleting the AppliedManifestWork, Save removes its finalizer and creates it again: that deletion is not
// a request to delete the objects.
func (i *Inventory) Save(ctx context.Context, workLabels map[string]string) error {
	return i.SaveWithCopy(ctx, workLabels, i.store.Copy(i.work))
}

// SaveWithCopy is Save, and replaces the offline copy of the Work in the same write. It stores none
// if the record leaves no room for it.
func (i *Inventory) SaveWithCopy(ctx context.Context, workLabels map[string]string, workCopy string) error {
	err := i.save(ctx, workLabels, workCopy)
	if err == nil || !isTransient(err) {
		i.failingSince = time.Time{}
	} else if i.failingSince.IsZero() {
		i.failingSince = time.Now()
	}
	return err
}

// isTransient reports whether an error is one that a server gives while it is busy, starting or away.
func isTransient(err error) bool {
	var answer apierrors.APIStatus
	isAway := !errors.As(err, &answer) || answer.Status().Code >= http.StatusInternalServerError
	mayBeStarting := apierrors.IsUnauthorized(err) || apierrors.IsForbidden(err)
	return isAway || mayBeStarting || apierrors.IsTooManyRequests(err)
}

// HasTransientError reports whether Save has been failing with transient errors, for less than the grace period.
func (i *Inventory) HasTransientError() bool { return time.Since(i.failingSince) < transientErrorGrace }

// confirmCreate reads what a failed create may have made, which the watch may be slow to show.
func (i *Inventory) confirmCreate(ctx context.Context) error {
	if !i.isCreateUnconfirmed {
		return nil
	}
	applied, err := i.store.Client.Get(ctx, i.name(), metav1.GetOptions{})
	if err == nil {
		i.store.informer.RecordResponse(applied)
	} else if !apierrors.IsNotFound(err) {
		return fmt.Errorf("reading AppliedManifestWork %s: %w", i.name(), err)
	}
	i.isCreateUnconfirmed = false
	return nil
}

func (i *Inventory) save(ctx context.Context, workLabels map[string]string, workCopy string) error {
	if err := i.confirmCreate(ctx); err != nil {
		return err
	}
	applied := i.current()
	if applied != nil && applied.DeletionTimestamp != nil {
		if err := i.delete(ctx, applied); err != nil {
			return err
		}
		applied = nil
	}
	if applied == nil {
		var err error
		if applied, err = i.create(ctx, workLabels); err != nil {
			return err
		}
	}
	isSameRecord := applied.ResourceVersion == i.savedVersion && i.equal(i.saved)
	if isSameRecord && hasLabels(applied, workLabels) && applied.Annotations[copyAnnotation] == workCopy {
		// Entries are large, so only one of the two equal lists is kept.
		i.saved = i.Record
		return nil
	}

	next := applied.DeepCopy()
	i.setMetadataAndSpec(next, workLabels)
	return i.write(ctx, applied, next, extras{workCopy: workCopy})
}

// SaveInPlace stores the record of a deleted or missing Work, with the start of its eviction, if any. It
// creates no AppliedManifestWork. The offline copy goes, and the status lists every object that is left, for whoever
// must decide what becomes of them.
func (i *Inventory) SaveInPlace(ctx context.Context, evictionStart *metav1.Time) error {
	applied := i.Object()
	if applied == nil {
		return nil
	}
	return i.write(ctx, applied, applied.DeepCopy(), extras{listsAll: true, evictionStart: evictionStart})
}

// EvictionStart returns when the eviction of a stranded inventory began, or now if it has not.
func (i *Inventory) EvictionStart() metav1.Time {
	if applied := i.Object(); applied != nil && applied.Status.EvictionStartTime != nil {
		return *applied.Status.EvictionStartTime
	}
	return metav1.NewTime(time.Now().Truncate(time.Second))
}

func hasLabels(applied *workv1.AppliedManifestWork, want map[string]string) bool {
	return maps.Equal(labels.Merge(applied.Labels, want), applied.Labels)
}

func (i *Inventory) setMetadataAndSpec(applied *workv1.AppliedManifestWork, workLabels map[string]string) {
	applied.Labels = labels.Merge(applied.Labels, workLabels)
	applied.Spec = workv1.AppliedManifestWorkSpec{HubHash: i.store.HubHash, AgentID: i.store.AgentID, ManifestWorkName: i.work}
	controllerutil.AddFinalizer(applied, workv1.AppliedManifestWorkFinalizer)
}

func (i *Inventory) create(ctx context.Context, workLabels map[string]string) (*workv1.AppliedManifestWork, error) {
	applied := &workv1.AppliedManifestWork{ObjectMeta: metav1.ObjectMeta{Name: i.name()}}
	i.setMetadataAndSpec(applied, workLabels)
	value, _, err := toAnnotation(i.Record, "").encode()
	if err != nil {
		return nil, err
	}
	metav1.SetMetaDataAnnotation(&applied.ObjectMeta, annotation, value)
	if applied, err = i.store.Client.Create(ctx, applied, metav1.CreateOptions{}); err != nil {
		i.isCreateUnconfirmed = !apierrors.IsForbidden(err)
		return nil, fmt.Errorf("creating AppliedManifestWork %s: %w", i.name(), err)
	}
	i.store.informer.RecordResponse(applied)
	if len(resourcesOf(i.Record)) == 0 {
		// Otherwise the UIDs need another write, which says whose they are.
		i.markSaved(applied)
	}
	return applied, nil
}

// Delete deletes the Work's AppliedManifestWorks and empties the record.
func (i *Inventory) Delete(ctx context.Context) error {
	if err := i.confirmCreate(ctx); err != nil {
		return err
	}
	for _, applied := range i.all() {
		if err := i.delete(ctx, applied); err != nil {
			return err
		}
	}
	i.Record = Record{}
	i.ReportingSince = time.Time{}
	return nil
}

// DeleteInherited deletes the Work's AppliedManifestWorks from earlier hubs.
func (i *Inventory) DeleteInherited(ctx context.Context) error {
	for _, applied := range i.all() {
		if applied.Name == i.name() {
			continue
		}
		if err := i.delete(ctx, applied); err != nil {
			return err
		}
	}
	return nil
}

func (i *Inventory) delete(ctx context.Context, applied *workv1.AppliedManifestWork) error {
	var err error
	if next := applied.DeepCopy(); controllerutil.RemoveFinalizer(next, workv1.AppliedManifestWorkFinalizer) {
		_, err = i.store.Client.Update(ctx, next, metav1.UpdateOptions{})
	}
	if err == nil && applied.DeletionTimestamp == nil {
		err = i.store.Client.Delete(ctx, applied.Name, metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(string(applied.UID))})
	}
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("deleting AppliedManifestWork %s: %w", applied.Name, err)
	}
	i.deleted = append(i.deleted, applied.UID)
	return nil
}
