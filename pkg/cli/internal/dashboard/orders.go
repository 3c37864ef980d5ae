package dashboard

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/lru"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/order"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	// maxOrderBytes is far more than an order with every stage's revision takes.
	maxOrderBytes = 64 << 10
	// maxRemembered is how many answers are kept for an order that is sent twice.
	maxRemembered = 256
	// orderTimeout leaves time for the requests around the wait for the hub's answer.
	orderTimeout = order.AnswerTimeout + 20*time.Second
)

var (
	errMovedOn   = errors.New("the placement has moved on")
	errOutOfDate = errors.New("the page is out of date")
	errBusy      = errors.New("another order for it is waiting for the hub's answer")
)

// orderRunner previews and gives orders, as order.Runner does.
type orderRunner interface {
	Preview(ctx context.Context, owner works.Owner, request order.Request, check order.Precondition) (*order.Preview, error)
	Give(ctx context.Context, owner works.Owner, request order.Request, check order.Precondition) (string, error)
}

// postedOrder is the body of a POST.
type postedOrder struct {
	order.Request
	Placement string `json:"placement"`
	// ID is the same if the page sends an order twice. A preview has none.
	ID    string    `json:"id,omitempty"`
	Shown *position `json:"shown"`
}

// position is where the page showed a placement to be.
type position struct {
	// Revision is the newest, and Stages has the one that each stage had or was taking.
	Revision string            `json:"revision"`
	Stages   map[string]string `json:"stages"`
}

// checkUnmoved fails if a placement is no longer where the page showed it.
func (o *postedOrder) checkUnmoved(placement v1alpha1.Placement) error {
	const next = "Nothing has been ordered. Look at the page again, and give the order anew if it still applies."
	status := placement.GetStatus()
	if status.Revision != o.Shown.Revision {
		return failure.New("%w: the page showed revision %s, and the newest is now %s",
			errMovedOn, cmp.Or(o.Shown.Revision, "none"), view.RevisionNamed(status, status.Revision)).Then(next)
	}
	if !o.DependsOnStages() {
		return nil
	}
	for _, stage := range status.Stages {
		if shown, running := o.Shown.Stages[stage.Name], view.RunningRevision(&stage); shown != running {
			return failure.New("%w: the page showed %s in stage %s, which now has %s",
				errMovedOn, cmp.Or(shown, "no revision"), stage.Name, cmp.Or(view.RevisionNamed(status, running).String(), "none")).Then(next)
		}
	}
	return nil
}

// orderReply is the answer to a POST. It has a preview, the hub's answer, or an error and what to do next.
type orderReply struct {
	Preview *order.Preview `json:"preview,omitempty"`
	Answer  string         `json:"answer,omitempty"`
	Error   string         `json:"error,omitempty"`
	Next    string         `json:"next,omitempty"`

	status int
}

// orderHandler serves the page's orders. The guard has checked where they come from.
type orderHandler struct {
	runner orderRunner
	fleet  liveFleet
	target suggest.Target

	mu sync.Mutex
	// replies holds, by an order's ID, the function that gives it once and returns the reply.
	replies *lru.Cache
	// underWay holds the placements with an unanswered order. Two at once could both find the placement unmoved.
	underWay sets.Set[works.Owner]
}

func newOrderHandler(runner orderRunner, fleet liveFleet, target suggest.Target) *orderHandler {
	return &orderHandler{runner: runner, fleet: fleet, target: target, replies: lru.New(maxRemembered), underWay: sets.New[works.Owner]()}
}

func (h *orderHandler) servePreview(w http.ResponseWriter, r *http.Request) {
	h.serve(w, r, func(o *postedOrder) orderReply {
		ctx, cancel := context.WithTimeout(r.Context(), orderTimeout)
		defer cancel()
		if err := h.checkShown(o); err != nil {
			return h.refusal(err)
		}
		preview, err := h.runner.Preview(ctx, parseOwner(o.Placement), o.Request, o.checkUnmoved)
		if err != nil {
			return h.refusal(err)
		}
		return orderReply{Preview: preview}
	})
}

func (h *orderHandler) serveOrder(w http.ResponseWriter, r *http.Request) {
	h.serve(w, r, func(o *postedOrder) orderReply {
		if o.ID == "" {
			return orderReply{Error: "the order has no id", status: http.StatusBadRequest}
		}
		h.mu.Lock()
		reply, isRepeated := h.replies.Get(o.ID)
		if !isRepeated {
			// An order that has begun is finished, also if the page is closed.
			reply = sync.OnceValue(func() orderReply { return h.give(context.WithoutCancel(r.Context()), o) })
			h.replies.Add(o.ID, reply)
		}
		h.mu.Unlock()
		return reply.(func() orderReply)()
	})
}

func (h *orderHandler) serve(w http.ResponseWriter, r *http.Request, handle func(*postedOrder) orderReply) {
	body := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxOrderBytes))
	body.DisallowUnknownFields()
	var posted postedOrder
	reply := orderReply{status: http.StatusBadRequest}
	switch err := body.Decode(&posted); {
	case err != nil:
		reply.Error = "the order cannot be read: " + err.Error()
	case posted.Shown == nil:
		reply.Error = "the order does not name the revision that the page showed"
	default:
		reply = handle(&posted)
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(cmp.Or(reply.status, http.StatusOK))
	_ = json.NewEncoder(w).Encode(reply) // It fails only if the page has gone.
}

func (h *orderHandler) give(ctx context.Context, o *postedOrder) orderReply {
	ctx, cancel := context.WithTimeout(ctx, orderTimeout)
	defer cancel()
	if err := h.checkShown(o); err != nil {
		return h.refusal(err)
	}
	owner := parseOwner(o.Placement)
	if !h.begin(owner) {
		return h.refusal(failure.New("%w", errBusy).Then("This one has not been given. Look at the page again once that is answered."))
	}
	defer h.end(owner)
	answer, err := h.runner.Give(ctx, owner, o.Request, func(placement v1alpha1.Placement) error {
		// The command may have been suspended since the order came.
		return cmp.Or(h.checkShown(o), o.checkUnmoved(placement))
	})
	if err != nil {
		return h.refusal(err)
	}
	return orderReply{Answer: answer}
}

// begin notes that a placement has an order under way, and reports whether it had none.
func (h *orderHandler) begin(owner works.Owner) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	isFree := !h.underWay.Has(owner)
	h.underWay.Insert(owner)
	return isFree
}

func (h *orderHandler) end(owner works.Owner) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.underWay.Delete(owner)
}

// checkShown fails unless the page is current and has the order's placement, so that -n and -l limit orders too.
func (h *orderHandler) checkShown(o *postedOrder) error {
	if cause := h.fleet.Freshness().Cause; cause != nil {
		return failure.New("%w: %w", errOutOfDate, cause).Then("Nothing has been ordered. Wait until the page is live again.")
	}
	if h.fleet.Fleet().Placement(parseOwner(o.Placement)) == nil {
		return failure.New("%w: the page has no placement %q", errMovedOn, o.Placement).Then("Nothing has been ordered.")
	}
	return nil
}

func (h *orderHandler) refusal(err error) orderReply {
	reply := orderReply{Error: err.Error(), Next: failure.Next(err, "kubectl nave dashboard", h.target), status: http.StatusUnprocessableEntity}
	switch {
	case errors.Is(err, errMovedOn), errors.Is(err, errOutOfDate), errors.Is(err, errBusy):
		reply.status = http.StatusConflict
	case apierrors.IsForbidden(err):
		reply.status = http.StatusForbidden
	}
	return reply
}
