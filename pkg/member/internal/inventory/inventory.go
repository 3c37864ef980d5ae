package inventory

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
)

// patience is how long the API server may be busy, starting or away before a Work is said to have failed.
const patience = 30 * time.Second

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
	// unanswered is set after a creation that failed, and so may have happened unseen.
	unanswered bool
	// failingSince is when saving began to fail, if it still does.
	failingSince time.Time
}

func (i *Inventory) name() string { return i.store.HubHash + "-" + i.work }

func (i *Inventory) current() *workv1.AppliedManifestWork { return i.get(i.name()) }

func (i *Inventory) get(name string) *workv1.AppliedManifestWork {
	if applied := i.store.mirror.Get("", name); applied != nil && !slices.Contains(i.deleted, applied.UID) {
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

// Stored reports whether the present AppliedManifestWork exists and is not being deleted.
func (i *Inventory) Stored() bool {
	applied := i.current()
	return applied != nil && applied.DeletionTimestamp == nil
}

// Save stores the record of a Work that is on the hub, writing only what differs. An
// AppliedManifestWork that someone is deleting is let go and made again: that is no order
// to delete its objects.
func (i *Inventory) Save(ctx context.Context, workLabels map[string]string) error {
	err := i.save(ctx, workLabels)
	if err == nil || !mayPass(err) {
		i.failingSince = time.Time{}
	} else if i.failingSince.IsZero() {
		i.failingSince = time.Now()
	}
	return err
}

// mayPass reports whether an error is one that a server gives while it is busy, starting or away.
func mayPass(err error) bool {
	var answer apierrors.APIStatus
	return !errors.As(err, &answer) || answer.Status().Code >= http.StatusInternalServerError ||
		apierrors.IsTooManyRequests(err) || apierrors.IsUnauthorized(err) || apierrors.IsForbidden(err)
}

// Interrupted reports whether the last Save met such a server, and that began only lately.
func (i *Inventory) Interrupted() bool { return time.Since(i.failingSince) < patience }

// findUnanswered reads what a failed creation may have made, which the watch may be slow to show.
func (i *Inventory) findUnanswered(ctx context.Context) error {
	if !i.unanswered {
		return nil
	}
	applied, err := i.store.Client.Get(ctx, i.name(), metav1.GetOptions{})
	if err == nil {
		i.store.mirror.Saw(applied)
	} else if !apierrors.IsNotFound(err) {
		return fmt.Errorf("reading AppliedManifestWork %s: %w", i.name(), err)
	}
	i.unanswered = false
	return nil
}

func (i *Inventory) save(ctx context.Context, workLabels map[string]string) error {
	if err := i.findUnanswered(ctx); err != nil {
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
	if applied.ResourceVersion == i.savedVersion && i.equal(i.saved) && hasLabels(applied, workLabels) {
		return nil
	}

	next := applied.DeepCopy()
	i.stamp(next, workLabels)
	return i.write(ctx, applied, next, nil)
}

// SaveInPlace stores the record of a Work that is going or gone, with the start of its eviction, if any.
func (i *Inventory) SaveInPlace(ctx context.Context, evictionStart *metav1.Time) error {
	applied := i.Object()
	if applied == nil {
		return nil
	}
	return i.write(ctx, applied, applied.DeepCopy(), evictionStart)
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

func (i *Inventory) stamp(applied *workv1.AppliedManifestWork, workLabels map[string]string) {
	applied.Labels = labels.Merge(applied.Labels, workLabels)
	applied.Spec = workv1.AppliedManifestWorkSpec{HubHash: i.store.HubHash, AgentID: i.store.AgentID, ManifestWorkName: i.work}
	controllerutil.AddFinalizer(applied, workv1.AppliedManifestWorkFinalizer)
}

func (i *Inventory) create(ctx context.Context, workLabels map[string]string) (*workv1.AppliedManifestWork, error) {
	applied := &workv1.AppliedManifestWork{ObjectMeta: metav1.ObjectMeta{Name: i.name()}}
	i.stamp(applied, workLabels)
	value, err := storedOf(i.Record, "").encode()
	if err != nil {
		return nil, err
	}
	metav1.SetMetaDataAnnotation(&applied.ObjectMeta, annotation, value)
	if applied, err = i.store.Client.Create(ctx, applied, metav1.CreateOptions{}); err != nil {
		i.unanswered = !apierrors.IsForbidden(err)
		return nil, fmt.Errorf("creating AppliedManifestWork %s: %w", i.name(), err)
	}
	i.store.mirror.Saw(applied)
	return applied, nil
}

// write stores the annotation before the status. The other way round, a crash in between
// could pair the UID of somebody else's object with an entry that says we made it.
func (i *Inventory) write(ctx context.Context, applied, next *workv1.AppliedManifestWork, evictionStart *metav1.Time) error {
	have, err := annotationOf(applied)
	if err != nil {
		have = stored{}
	}
	if want := storedOf(i.Record, applied.UID); have.Format == 0 || !have.equal(want.Record) || (have.UID != "" && have.UID != want.UID) {
		value, err := want.encode()
		if err != nil {
			return err
		}
		metav1.SetMetaDataAnnotation(&next.ObjectMeta, annotation, value)
	}
	if applied.Spec != next.Spec || !maps.Equal(applied.Annotations, next.Annotations) ||
		!maps.Equal(applied.Labels, next.Labels) || !slices.Equal(applied.Finalizers, next.Finalizers) {
		if applied, err = i.store.Client.Update(ctx, next, metav1.UpdateOptions{}); err != nil {
			return fmt.Errorf("updating AppliedManifestWork %s: %w", next.Name, err)
		}
		i.store.mirror.Saw(applied)
	}

	status := workv1.AppliedManifestWorkStatus{AppliedResources: resourcesOf(i.Record), EvictionStartTime: evictionStart}
	if !equality.Semantic.DeepEqual(applied.Status, status) {
		next = applied.DeepCopy()
		next.Status = status
		if applied, err = i.store.Client.UpdateStatus(ctx, next, metav1.UpdateOptions{}); err != nil {
			return fmt.Errorf("updating status of AppliedManifestWork %s: %w", next.Name, err)
		}
		i.store.mirror.Saw(applied)
	}
	i.saved, i.savedVersion = i.Record, applied.ResourceVersion
	return nil
}

// Delete deletes the Work's AppliedManifestWorks and empties the record.
func (i *Inventory) Delete(ctx context.Context) error {
	if err := i.findUnanswered(ctx); err != nil {
		return err
	}
	for _, applied := range i.all() {
		if err := i.delete(ctx, applied); err != nil {
			return err
		}
	}
	i.Record, i.ReportingSince = Record{}, time.Time{}
	return nil
}

// DeleteInherited deletes those from earlier hubs.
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
