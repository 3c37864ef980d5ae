// Package membercheck has members make the attempts of checks. Each attempt is one Work, in the format of package
// checkwork, which costs the hub agent two writes: one to create it, and one to delete it.
//
// A Work's name follows from its run and the attempt's number, so the next leader finds it again. It is no
// placement's, and is never updated.
package membercheck

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/semaphore"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned/typed/work/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/probe"
	"github.com/nave-fleet/nave/pkg/hub/internal/checkrunner"
)

const (
	// concurrentWrites is over all placements.
	concurrentWrites = 16
	// writeTimeout bounds one write. The end of an attempt does not cancel a write, because the Work could then be
	// created after the clean-up.
	writeTimeout  = 30 * time.Second
	maxRetryDelay = 30 * time.Second
	// patience is how long an attempt says nothing of an agent that has not replied, which saves writes of the status.
	patience = 5 * time.Second
)

// Client is safe for concurrent use.
type Client struct {
	works workclient.WorkV1Interface
	// cached and live read placements and clusters.
	cached, live client.Reader
	store        *store
	slots        *semaphore.Weighted
}

var _ checkrunner.Members = (*Client)(nil)

// Add returns a Client that works while a manager leads. isMain has it also delete the Works of placements that no longer exist.
func Add(mgr manager.Manager, isMain bool) (*Client, error) {
	works, err := workclient.NewForConfigAndClient(mgr.GetConfig(), mgr.GetHTTPClient())
	if err != nil {
		return nil, fmt.Errorf("creating the client for checks on members: %w", err)
	}
	c := &Client{works: works, cached: mgr.GetClient(), live: mgr.GetAPIReader(), store: newStore(works), slots: semaphore.NewWeighted(concurrentWrites)}
	err = mgr.Add(c.store)
	if isMain {
		err = errors.Join(err, mgr.Add(manager.RunnableFunc(c.deleteAbandoned)))
	}
	return c, err
}

// Attempt implements checkrunner.Members.
func (c *Client) Attempt(ctx context.Context, attempt checkrunner.MemberAttempt) probe.Attempt {
	answer, err := c.ask(ctx, inquiry{
		run: runKey{attempt.Owner, attempt.ID}, cluster: attempt.Cluster, name: workName(attempt), executor: executorOf(attempt),
		build: func() (*workv1.ManifestWork, error) { return buildWork(attempt) }, progress: attempt.Progress,
	})
	if err != nil {
		return probe.Attempt{Outcome: probe.Unavailable, Message: err.Error()}
	}
	return answer
}

// ask waits for a member's last reply. It fails if the Work cannot be built, or ctx ends.
func (c *Client) ask(ctx context.Context, q inquiry) (probe.Attempt, error) {
	if err := c.store.waitForSync(ctx); err != nil {
		return probe.Attempt{}, err
	}
	changed, unsubscribe := c.store.subscribe(q.run)
	defer unsubscribe()
	backoff, began := async.NewBackoff(maxRetryDelay), time.Now()
	for ctx.Err() == nil {
		own, obsolete := q.choose(c.store.ofRun(q.run))
		if own != nil && own.reply.HasEnded() {
			return probe.Attempt(own.reply), nil
		}
		err := c.deleteAll(ctx, obsolete)
		var limit time.Duration
		switch {
		case err != nil:
		case own == nil:
			if err = c.create(ctx, q); errors.As(err, &buildError{}) {
				return probe.Attempt{}, err
			}
		case own.reply.Message != "":
			q.progress(own.reply.Message)
		case time.Since(began) < patience:
			limit = patience
		default:
			q.progress("waiting for the cluster's agent")
		}
		if err != nil {
			// Another attempt would run a Job again that this request may yet have made.
			if !apierrors.IsAlreadyExists(err) {
				q.progress(err.Error())
			}
			limit = backoff()
		}
		changed.Wait(ctx, limit)
	}
	return probe.Attempt{}, ctx.Err()
}

// buildError is a failure that only another request can mend.
type buildError struct{ error }

// create builds the Work in its turn, so that thousands of attempts do not render and seal at once.
func (c *Client) create(ctx context.Context, q inquiry) error {
	if err := c.slots.Acquire(ctx, 1); err != nil {
		return err
	}
	defer c.slots.Release(1)
	work, err := q.build()
	if err != nil {
		return buildError{err}
	}
	work.Namespace = q.cluster
	work.Name = q.name
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), writeTimeout)
	defer cancel()
	created, err := c.works.ManifestWorks(q.cluster).Create(ctx, work, metav1.CreateOptions{})
	if err != nil {
		return &createError{cause: err}
	}
	c.store.informer.RecordResponse(created)
	return nil
}

// createError leaves out the server's words, since an admission webhook can quote a Secret that is not sealed.
type createError struct{ cause error }

func (e *createError) Unwrap() error { return e.cause }

func (e *createError) Error() string {
	if reason := apierrors.ReasonForError(e.cause); reason != "" {
		return "the hub refuses the check's ManifestWork: " + string(reason)
	}
	return "the check's ManifestWork cannot be created on the hub"
}
