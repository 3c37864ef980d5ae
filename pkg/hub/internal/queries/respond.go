package queries

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/dryrun"
	"github.com/nave-fleet/nave/pkg/hub/query"
)

const (
	// answerTimeout bounds the work on one answer.
	answerTimeout = 30 * time.Second
	// maxPagedAnswers is how many answers are kept for their later pages.
	maxPagedAnswers = 8
	// maxDryRuns bounds the dry runs of all tenants, and maxDryRunsEach those of one.
	maxDryRuns     = 16
	maxDryRunsEach = 2
	maxMessage     = 1024
)

// errNotPermitted is wrapped by the error for a namespace that cannot have tenants.
var errNotPermitted = errors.New("not permitted")

func isStale(err error) bool { return apierrors.IsNotFound(err) || apierrors.IsConflict(err) }

// respond answers a query, or starts its dry run. A failure to answer goes into its status, and is not retried.
func (r *reconciler) respond(ctx context.Context, waiting *queue, e *entry) error {
	q := &v1alpha1.TenantQuery{}
	if err := r.live.Get(ctx, e.key, q); client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("reading query %s: %w", e.key.Name, err)
	}
	if q.UID == e.uid && q.Status.State == "" {
		limited, cancel := context.WithTimeout(ctx, answerTimeout)
		defer cancel()
		answer, run, err := r.prepare(limited, q)
		if run != nil {
			err = r.startDryRun(ctx, waiting, e, q, run)
		}
		if run == nil || err != nil {
			if err := r.writeStatus(ctx, q, answer, err); err != nil {
				return err
			}
		}
	}
	e.isTaken = true
	e.expires = time.Now().Add(lifetime)
	return nil
}

// prepare returns the answer to a query, or the dry run that will give it.
func (r *reconciler) prepare(ctx context.Context, q *v1alpha1.TenantQuery) (remainder, *dryRun, error) {
	t, err := r.readTenant(ctx, q.Namespace)
	if err != nil {
		return remainder{}, nil, err
	}
	if q.Spec.Continue != "" {
		answer, err := r.findRemainder(q)
		return answer, nil, err
	}
	change, err := r.key.Open(q)
	if err != nil {
		return remainder{}, nil, err
	}
	if q.Spec.Subject == v1alpha1.QueryDryRun {
		run, err := r.checkDryRun(ctx, t, q.Spec.Placement, change)
		return remainder{}, run, err
	}
	answer, err := encodeAnswer(q, func(encoder *json.Encoder) error { return r.read(ctx, t, q.Spec, change, encoder) })
	return answer, nil, err
}

// startDryRun runs it beside the workers, since it mostly waits for members.
func (r *reconciler) startDryRun(ctx context.Context, waiting *queue, e *entry, q *v1alpha1.TenantQuery, run *dryRun) error {
	if waiting.countDryRuns() >= maxDryRunsEach || !r.dryRuns.TryAcquire(1) {
		return fmt.Errorf("too many dry runs are under way: a namespace may have %d, and the hub %d", maxDryRunsEach, maxDryRuns)
	}
	runCtx, stop := context.WithCancel(ctx)
	stopped := make(chan struct{})
	e.stop = stop
	e.stopped = stopped
	go func() {
		defer r.wake(q.Namespace)
		defer close(stopped)
		defer r.dryRuns.Release(1)
		defer stop()
		var answer remainder
		answers, err := dryrun.Run(runCtx, r.workClient, run.deliveries, run.timeout)
		if err == nil {
			answer, err = encodeAnswer(q, func(encoder *json.Encoder) error { return encodeEach(encoder, answers) })
		}
		if runCtx.Err() != nil {
			// The query is gone, or is left for the next leader.
			return
		}
		if err := r.writeStatus(ctx, q, answer, err); err != nil {
			log.FromContext(ctx).Error(err, "Dropping the result of a dry run")
		}
	}()
	return nil
}

func encodeEach[T any](encoder *json.Encoder, values []T) error {
	for _, value := range values {
		if err := encoder.Encode(value); err != nil {
			return err
		}
	}
	return nil
}

// A remainder is an answer from one page on.
type remainder struct {
	id     answerID
	data   []byte
	offset int
}

// answerID has the namespace, so that a token is of no use in another.
type answerID struct{ namespace, query string }

func encodeAnswer(q *v1alpha1.TenantQuery, write func(*json.Encoder) error) (remainder, error) {
	data, err := query.Encode(query.MaxAnswerBytes, write)
	if errors.Is(err, query.ErrTooLarge) {
		err = fmt.Errorf("the answer is %w; ask about one placement or one cluster", err)
	}
	return remainder{id: answerID{q.Namespace, string(q.UID)}, data: data}, err
}

func (r *reconciler) findRemainder(q *v1alpha1.TenantQuery) (remainder, error) {
	first, position, _ := strings.Cut(q.Spec.Continue, "/")
	id := answerID{q.Namespace, first}
	kept, _ := r.pages.Get(id)
	data, _ := kept.([]byte)
	offset, err := strconv.Atoi(position)
	if err != nil || offset < 0 || offset >= len(data) {
		return remainder{}, errors.New("the rest of the answer is no longer kept; ask again")
	}
	return remainder{id: id, data: data, offset: offset}, nil
}

// writeStatus writes the next page of an answer, or the failure to get one.
func (r *reconciler) writeStatus(ctx context.Context, q *v1alpha1.TenantQuery, answer remainder, failure error) error {
	q.Status = v1alpha1.TenantQueryStatus{State: v1alpha1.QueryAnswered, Key: r.key.Public()}
	switch end := answer.offset + query.PageBytes; {
	case failure != nil:
		q.Status.State = v1alpha1.QueryFailed
		if errors.Is(failure, errNotPermitted) {
			q.Status.State = v1alpha1.QueryNotPermitted
		}
		q.Status.Message = words.Clip(failure.Error(), maxMessage)
	case end < len(answer.data):
		q.Status.Answer = answer.data[answer.offset:end]
		q.Status.Continue = answer.id.query + "/" + strconv.Itoa(end)
		r.pages.Add(answer.id, answer.data, lifetime)
	default:
		q.Status.Answer = answer.data[answer.offset:]
		r.pages.Remove(answer.id)
	}
	// The write reads its response into the object, which must not share the kept answer.
	if err := r.client.Status().Update(ctx, q.DeepCopy()); client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("answering query %s: %w", q.Name, err)
	}
	return nil
}
