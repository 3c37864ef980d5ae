// Package workwriter makes the hub's writes to ManifestWorks.
package workwriter

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned/typed/work/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/piecestore"
	"github.com/nave-fleet/nave/pkg/hub/internal/workstore"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Operation is a kind of write to a Work, as events name it.
type Operation string

const (
	created Operation = "Created"
	updated Operation = "Updated"
	deleted Operation = "Deleted"
	// Released is the one operation that readies a Work for a further step.
	Released Operation = "Released"
)

// Writer changes Works, and keeps the store up to date. An update is conditional on the Work
// being as it was seen, and a deletion on its being the same Work.
type Writer struct {
	Client workclient.ManifestWorksGetter
	Store  *workstore.View
	Pieces *piecestore.Store
	// Live has no cache.
	Live client.Reader
}

// Deliver brings one cluster's Works toward a delivery.
func (w Writer) Deliver(ctx context.Context, delivery *works.Delivery, existing works.Parts) (done []Operation, err error) {
	debug := log.FromContext(ctx).V(1)
	var stored []*workv1.ManifestWork
	if debug.Enabled() || delivery.NeedsSealing() {
		if stored, err = w.read(ctx, existing); err != nil {
			return nil, err
		}
	}
	if delivery.CanShare(existing) {
		if delivery.Sharing, err = w.Pieces.Sharing(ctx); err != nil {
			return nil, err
		}
	}
	changes, err := delivery.Pack(existing, stored)
	if err != nil {
		return nil, err
	}
	// The records of the written Works find these contents, rather than read them back.
	defer runtime.KeepAlive(changes.Contents)
	for _, content := range changes.Contents {
		if err := w.Pieces.Ensure(ctx, delivery.Owner, content); err != nil {
			return nil, err
		}
	}
	if err := w.checkStillUnhealthy(ctx, existing, changes); err != nil {
		return nil, err
	}
	for _, work := range changes.Write {
		did, err := w.write(ctx, work)
		if countWrite(did, err); err != nil {
			return done, markUnanswered(work.Namespace, work.Name, fmt.Errorf("writing ManifestWork %s: %w", work.Name, delivery.Redact(err)))
		}
		done = append(done, did)
		if debug.Enabled() {
			var before *workv1.ManifestWork
			if i := slices.IndexFunc(stored, func(old *workv1.ManifestWork) bool { return old.Name == work.Name }); i >= 0 {
				before = stored[i]
			}
			debug.Info(string(did)+" a Work", "cluster", work.Namespace, "work", work.Name, "changes", w.describeChanges(ctx, before, work))
		}
	}
	removed, err := w.Remove(ctx, changes.Remove)
	return append(done, removed...), err
}

func (w Writer) read(ctx context.Context, parts works.Parts) ([]*workv1.ManifestWork, error) {
	var stored []*workv1.ManifestWork
	for _, part := range parts {
		work, err := w.Client.ManifestWorks(part.Cluster).Get(ctx, part.Name, metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			continue
		}
		if err != nil {
			return nil, fmt.Errorf("reading ManifestWork %s: %w", part.Name, err)
		}
		stored = append(stored, work)
	}
	return stored, nil
}

func (w Writer) write(ctx context.Context, work *workv1.ManifestWork) (did Operation, err error) {
	api := w.Client.ManifestWorks(work.Namespace)
	var result *workv1.ManifestWork
	if work.ResourceVersion != "" {
		did = updated
		result, err = api.Update(ctx, work, metav1.UpdateOptions{})
	} else {
		did = created
		if result, err = api.Create(ctx, work, metav1.CreateOptions{}); apierrors.IsAlreadyExists(err) {
			err = w.relabel(ctx, work)
		}
	}
	if err != nil {
		return did, err
	}
	record := w.Pieces.Observe(ctx, result, nil)
	if record.Set == "" {
		// The server or a webhook stored a changed spec. Record its checksum, or the Work would always look edited.
		checksum := metav1.ObjectMeta{
			ResourceVersion: result.ResourceVersion,
			Annotations:     map[string]string{v1alpha1.AnnotationChecksum: works.Checksum(&result.Spec)},
		}
		return did, w.patch(ctx, record, map[string]any{"metadata": checksum})
	}
	w.Store.Wrote(record)
	return did, nil
}

// relabel takes back a Work that exists and is not in the store, because it lost its label or
// the answer to its creation was lost. The next pass sees what it holds.
func (w Writer) relabel(ctx context.Context, work *workv1.ManifestWork) error {
	key := &works.Observed{Cluster: work.Namespace, Name: work.Name}
	if err := w.patch(ctx, key, map[string]any{"metadata": metav1.ObjectMeta{Labels: work.Labels}}); err != nil {
		return err
	}
	return apierrors.NewConflict(workv1.Resource("manifestworks"), work.Name, errors.New("it exists already"))
}

func (w Writer) patch(ctx context.Context, work *works.Observed, patch any) error {
	data, err := json.Marshal(patch)
	if err != nil {
		return err
	}
	result, err := w.Client.ManifestWorks(work.Cluster).Patch(ctx, work.Name, types.MergePatchType, data, metav1.PatchOptions{})
	if err == nil {
		w.Store.Wrote(w.Pieces.Observe(ctx, result, nil))
	}
	return err
}

// Retain sets which dropped objects the member is not to prune, for each Work that lists names.
func (w Writer) Retain(ctx context.Context, parts works.Parts, lists map[string][]v1alpha1.RetainedObject) (done []Operation, err error) {
	for _, part := range parts {
		list, changed := lists[part.Name]
		if !changed {
			continue
		}
		// In a merge patch, null removes the annotation.
		var value *string
		if len(list) > 0 {
			encoded, err := json.Marshal(list)
			if err != nil {
				return done, err
			}
			value = new(string(encoded))
		}
		err := w.patch(ctx, part, map[string]any{"metadata": map[string]any{
			"resourceVersion": part.ResourceVersion,
			"annotations":     map[string]*string{v1alpha1.AnnotationRetain: value},
		}})
		if apierrors.IsNotFound(err) {
			continue
		}
		if countWrite(updated, err); err != nil {
			return done, markUnanswered(part.Cluster, part.Name, fmt.Errorf("listing the objects to retain on ManifestWork %s: %w", part.Name, err))
		}
		done = append(done, updated)
	}
	return done, nil
}

// Retry asks the member to run the failed Jobs of Works again. The member acts once on each token,
// so a call may be repeated.
func (w Writer) Retry(ctx context.Context, parts works.Parts, token string) error {
	request := metav1.ObjectMeta{Annotations: map[string]string{v1alpha1.AnnotationRetry: token}}
	for _, part := range parts {
		if part.Deleting || part.RetryToken() == token {
			continue
		}
		err := w.patch(ctx, part, map[string]any{"metadata": request})
		if apierrors.IsNotFound(err) {
			continue
		}
		if countWrite(updated, err); err != nil {
			return markUnanswered(part.Cluster, part.Name, fmt.Errorf("requesting a retry on ManifestWork %s/%s: %w", part.Cluster, part.Name, err))
		}
	}
	return nil
}

// Remove deletes Works, the last part first.
func (w Writer) Remove(ctx context.Context, parts works.Parts) (done []Operation, err error) {
	for _, part := range slices.Backward(parts) {
		if part.Deleting {
			continue
		}
		options := metav1.DeleteOptions{Preconditions: &metav1.Preconditions{UID: &part.UID}}
		err := w.Client.ManifestWorks(part.Cluster).Delete(ctx, part.Name, options)
		if countWrite(deleted, err); err != nil && !apierrors.IsNotFound(err) {
			return done, fmt.Errorf("deleting ManifestWork %s: %w", part.Name, err)
		}
		w.Store.Deleted(part)
		done = append(done, deleted)
		log.FromContext(ctx).V(1).Info("Deleted a Work", "cluster", part.Cluster, "work", part.Name)
	}
	return done, nil
}

func (w Writer) setOrphanPolicy(ctx context.Context, work *works.Observed) error {
	option := workv1.DeleteOption{PropagationPolicy: workv1.DeletePropagationPolicyTypeOrphan}
	return w.patch(ctx, work, map[string]any{"spec": map[string]any{"deleteOption": option}})
}

// Release marks Works so that their objects outlive them.
func (w Writer) Release(ctx context.Context, parts works.Parts) (done []Operation, err error) {
	for _, part := range parts {
		if part.Released || part.Deleting {
			continue
		}
		err := w.setOrphanPolicy(ctx, part)
		if countWrite(Released, err); err != nil {
			return done, fmt.Errorf("releasing ManifestWork %s: %w", part.Name, err)
		}
		done = append(done, Released)
	}
	return done, nil
}

// Abandon deletes Works without waiting for their agent. They are released first, so that
// an agent that answers after all leaves their objects too.
func (w Writer) Abandon(ctx context.Context, parts works.Parts) error {
	for _, part := range parts {
		err := w.setOrphanPolicy(ctx, part)
		if err == nil {
			_, err = w.Remove(ctx, works.Parts{part})
		}
		if err == nil {
			err = w.patch(ctx, part, map[string]any{"metadata": map[string]any{"finalizers": part.ForeignFinalizers()}})
		}
		if err != nil && !apierrors.IsNotFound(err) {
			return fmt.Errorf("abandoning ManifestWork %s: %w", part.Name, err)
		}
	}
	return nil
}

// WithholdSecrets takes the content of plain Secrets out of one Work, and changes nothing on its member.
func (w Writer) WithholdSecrets(ctx context.Context, part *works.Observed) error {
	api := w.Client.ManifestWorks(part.Cluster)
	work, err := api.Get(ctx, part.Name, metav1.GetOptions{})
	if err != nil {
		return client.IgnoreNotFound(err)
	}
	changed, err := works.WithholdSecrets(work)
	if err == nil && changed {
		work, err = api.Update(ctx, work, metav1.UpdateOptions{})
		countWrite(updated, err)
	}
	if err != nil {
		return fmt.Errorf("taking plain Secrets out of ManifestWork %s/%s: %w", part.Cluster, part.Name, err)
	}
	w.Store.Wrote(w.Pieces.Observe(ctx, work, nil))
	return nil
}
