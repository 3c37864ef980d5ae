package workwriter

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/pkg/hub/works"
)

// concurrentReads is how many unanswered Works of one placement are read at once.
const concurrentReads = 8

// unansweredError is a write to a Work that may have happened all the same.
type unansweredError struct {
	error
	work types.NamespacedName
}

func (e unansweredError) Unwrap() error { return e.error }

// markUnanswered marks a write's error, unless the server has refused the write.
func markUnanswered(cluster, name string, err error) error {
	var answer apierrors.APIStatus
	if errors.As(err, &answer) && answer.Status().Code < http.StatusInternalServerError {
		return err
	}
	return unansweredError{err, types.NamespacedName{Namespace: cluster, Name: name}}
}

// Unanswered returns the Work whose write may have happened despite an error, if there is one.
func Unanswered(err error) (types.NamespacedName, bool) {
	unanswered, ok := errors.AsType[unansweredError](err)
	return unanswered.work, ok
}

// Recover reads Works whose writes went unanswered into the store. Planning from a watch that has
// yet to show them would give their slots to other clusters, or let a deleted placement go
// without them.
func (w Writer) Recover(ctx context.Context, unanswered []types.NamespacedName) error {
	var reads errgroup.Group
	reads.SetLimit(concurrentReads)
	for _, key := range unanswered {
		reads.Go(func() error {
			work, err := w.readLeniently(ctx, key)
			if err == nil {
				w.Store.Wrote(w.Pieces.Observe(ctx, work, nil))
			} else if !apierrors.IsNotFound(err) {
				return fmt.Errorf("reading ManifestWork %s after an unanswered write: %w", key, err)
			}
			return nil
		})
	}
	return reads.Wait()
}

// readLeniently reads a Work, so that no status which one member writes can stop its placement.
func (w Writer) readLeniently(ctx context.Context, key types.NamespacedName) (*workv1.ManifestWork, error) {
	stored := &unstructured.Unstructured{}
	stored.SetAPIVersion(workv1.GroupVersion.String())
	stored.SetKind("ManifestWork")
	if err := w.Live.Get(ctx, key, stored); err != nil {
		return nil, err
	}
	data, err := stored.MarshalJSON()
	if err != nil {
		return nil, err
	}
	return works.Decode(data)
}
