package notification

import "time"

// Something that returns within repeatInterval of its last message is told of only once it has lasted for repeatAfter.
const (
	repeatInterval = time.Hour
	repeatAfter    = 15 * time.Minute
)

// Episode records a state that can come and go, such as a stall. Its times are in Unix seconds. It is a stored format.
type Episode struct {
	// Since is when the state began, or 0 while it is over.
	Since int64 `json:"since,omitempty"`
	// IsTold is set once there has been a message since then.
	IsTold bool `json:"isTold,omitempty"`
	// Count is how many messages there have been, and ToldAt the time of the last.
	Count  int   `json:"count,omitempty"`
	ToldAt int64 `json:"toldAt,omitempty"`
}

func (e Episode) begun(now time.Time) Episode {
	if e.Since == 0 {
		e.Since = now.Unix()
	}
	return e
}

func (e Episode) ended() Episode { return Episode{Count: e.Count, ToldAt: e.ToldAt} }

func (e Episode) told(now time.Time) Episode {
	return Episode{Since: e.Since, IsTold: true, Count: e.Count + 1, ToldAt: now.Unix()}
}

func (e Episode) isUntold() bool { return e.Since != 0 && !e.IsTold }

// dueAt returns when an untold state is to be told of, if it must last for some time first.
func (e Episode) dueAt(mustLast time.Duration) time.Time {
	since := time.Unix(e.Since, 0)
	if since.Sub(time.Unix(e.ToldAt, 0)) < repeatInterval {
		return since.Add(repeatAfter)
	}
	return since.Add(mustLast)
}

// earliest returns the earlier of two times, of which zero stands for never.
func earliest(a, b time.Time) time.Time {
	if a.IsZero() || (!b.IsZero() && b.Before(a)) {
		return b
	}
	return a
}
