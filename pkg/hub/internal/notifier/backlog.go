package notifier

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/notification"
)

const (
	maxBacklog = 2000
	// maxAge is how long a notification waits for a service that is down.
	maxAge = 24 * time.Hour
	// maxRefusal is how long one that the service refuses holds up the later ones about its placement.
	maxRefusal = time.Hour
)

// dropReason is why a notification was given up. It is a metric's label.
type dropReason string

const (
	dropOverflow dropReason = "overflow"
	dropExpired  dropReason = "expired"
	dropRejected dropReason = "rejected"
)

func (r dropReason) explain() string {
	switch r {
	case dropOverflow:
		return fmt.Sprintf("the backlog is full, which holds %d or 1 MiB", maxBacklog)
	case dropExpired:
		return "the service has not taken them in time"
	default:
		return "the service has rejected them as malformed"
	}
}

// item is an event or a commit's status that has yet to be sent. It is a stored format.
type item struct {
	// Placement is as works.Owner.String has it, and empty for clusters. Items with the same are sent in order.
	Placement string                     `json:"placement,omitempty"`
	Type      v1alpha1.EventType         `json:"type"`
	Time      time.Time                  `json:"time"`
	Event     *notification.Event        `json:"event,omitempty"`
	Status    *notification.CommitStatus `json:"status,omitempty"`

	attempts int
	// refusedSince is when the service began to refuse it, if it does.
	refusedSince time.Time
}

func newItem(event *notification.Event) *item {
	waiting := &item{Type: event.Type, Time: event.Time}
	if event.Placement != "" {
		waiting.Placement = event.Subject()
	}
	return waiting
}

func (i *item) namespace() string {
	namespace, _, isTenant := strings.Cut(i.Placement, "/")
	if !isTenant {
		return ""
	}
	return namespace
}

func (i *item) isRefused() bool { return !i.refusedSince.IsZero() }

// noteFailure records an attempt. A service that is down no longer refuses, so the item may wait for maxAge again.
func (i *item) noteFailure(last verdict, now time.Time) {
	i.attempts++
	if last != refused {
		i.refusedSince = time.Time{}
	} else if !i.isRefused() {
		i.refusedSince = now
	}
}

// backlog is oldest first.
type backlog []*item

// add returns how many of the oldest items had to make room. A commit's status takes the place of one that it would overwrite.
func (b *backlog) add(items []*item) (dropped int) {
	for _, added := range items {
		if added.Status != nil {
			*b = slices.DeleteFunc(*b, func(old *item) bool { return added.Status.Replaces(old.Status) })
		}
		*b = append(*b, added)
	}
	dropped = max(len(*b)-maxBacklog, 0)
	*b = slices.Delete(*b, 0, dropped)
	return dropped
}

func (b *backlog) remove(items []*item) {
	removed := sets.New(items...)
	*b = slices.DeleteFunc(*b, removed.Has)
}

// expire gives up on the items that have waited too long, and returns how many.
func (b *backlog) expire(now time.Time) int {
	before := len(*b)
	*b = slices.DeleteFunc(*b, func(waiting *item) bool {
		return now.Sub(waiting.Time) > maxAge || (waiting.isRefused() && now.Sub(waiting.refusedSince) > maxRefusal)
	})
	return before - len(*b)
}

// heads returns each placement's first item. Those with the fewest attempts come first, so that one which the service
// cannot take holds up no other placement.
func (b backlog) heads(withRefused bool) []*item {
	var heads []*item
	seen := sets.New[string]()
	for _, waiting := range b {
		if !seen.Has(waiting.Placement) && (withRefused || !waiting.isRefused()) {
			heads = append(heads, waiting)
		}
		seen.Insert(waiting.Placement)
	}
	slices.SortStableFunc(heads, func(x, y *item) int { return cmp.Compare(x.attempts, y.attempts) })
	return heads
}

// forgetAttempts is for a service with new settings, which may take what it has refused.
func (b backlog) forgetAttempts() {
	for _, waiting := range b {
		waiting.attempts = 0
		waiting.refusedSince = time.Time{}
	}
}

// restoreOrder is for a service that is back: the items that were tried while it was down are no worse than the others.
func (b backlog) restoreOrder() {
	for _, waiting := range b {
		if !waiting.isRefused() {
			waiting.attempts = 0
		}
	}
}
