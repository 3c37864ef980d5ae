package freshness

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/http/httptrace"
	"sync/atomic"
	"time"
)

// deadline ends a request that is overdue, and closes its connection. HTTP/2 would otherwise send the
// next request over the same dead one.
type deadline struct {
	ctx    context.Context
	cancel context.CancelCauseFunc
	timer  *time.Timer
	conn   atomic.Pointer[net.Conn]
}

// newDeadline returns a deadline whose timer is stopped.
func newDeadline(ctx context.Context) *deadline {
	d := &deadline{}
	ctx, d.cancel = context.WithCancelCause(ctx)
	d.ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(info httptrace.GotConnInfo) {
		conn := info.Conn
		if secure, isTLS := conn.(*tls.Conn); isTLS {
			// Closing TLS would first write to the silent peer.
			conn = secure.NetConn()
		}
		d.conn.Store(&conn)
	}})
	d.timer = time.AfterFunc(time.Hour, func() {
		d.cancel(ErrSilent)
		if conn := d.conn.Load(); conn != nil {
			_ = (*conn).Close()
		}
	})
	d.timer.Stop()
	return d
}

// Close releases the request.
func (d *deadline) Close() {
	d.timer.Stop()
	d.cancel(nil)
}

// Explain replaces the error of a request that was ended for being overdue with ErrSilent.
func (d *deadline) Explain(err error) error {
	if err != nil && errors.Is(context.Cause(d.ctx), ErrSilent) {
		return ErrSilent
	}
	return err
}

// Request calls send, whose requests must follow one another. It returns ErrSilent if the answer to one
// does not begin within the limit.
func Request(ctx context.Context, send func(context.Context) error) error {
	d, limit := newDeadline(ctx), TimingOf(ctx).Limit
	defer d.Close()
	return d.Explain(send(httptrace.WithClientTrace(d.ctx, &httptrace.ClientTrace{
		GetConn:              func(string) { d.timer.Reset(limit) },
		GotFirstResponseByte: func() { d.timer.Stop() },
	})))
}

// minBacklog is how many bytes a watch must bring without a pause before it may be behind.
const minBacklog = 256 << 10

// Watch is one watch request. The caller must Close it.
type Watch struct {
	*deadline
	tracker *Tracker
	began   time.Time
	length  time.Duration
	// received counts the bytes of its stream, and hasCaughtUp is set once the server has had no more to send.
	received    int
	hasCaughtUp bool
}

// Watch prepares the next watch of a reading.
func (t *Tracker) Watch(ctx context.Context) *Watch {
	timing := TimingOf(ctx)
	w := &Watch{deadline: newDeadline(ctx), tracker: t, began: time.Now(), length: timing.Renew}
	if state := t.State(); !t.isBehind.Load() && (state.Cause != nil || Age(state.Confirmed) > timing.Renew) {
		// Get the proof as early as the API allows. So short a watch has no bookmark, which a busy one needs.
		w.length = time.Second
	}
	w.timer.Reset(w.length + timing.Limit - timing.Renew)
	return w
}

// Context returns the context to send it with.
func (w *Watch) Context() context.Context { return w.ctx }

// TimeoutSeconds returns the option of that name to send it with.
func (w *Watch) TimeoutSeconds() *int64 { return new(int64(w.length / time.Second)) }

// Reader returns the stream to read the events from. It notes how much comes, and whether that ever pauses.
func (w *Watch) Reader(body io.Reader) io.Reader { return stream{body: body, watch: w} }

type stream struct {
	body  io.Reader
	watch *Watch
}

func (s stream) Read(buffer []byte) (int, error) {
	began := time.Now()
	n, err := s.body.Read(buffer)
	s.watch.received += n
	if time.Since(began) >= TimingOf(s.watch.ctx).Poll() {
		s.watch.CaughtUp()
	}
	return n, err
}

// CaughtUp records a bookmark. The server sends one shortly before the end, after all earlier events.
func (w *Watch) CaughtUp() { w.hasCaughtUp = true }

// Ended records that the stream has ended in order, and that all its events are read. If that
// comes so late that the process must have been suspended, it returns ErrSilent: the caller must list again.
func (w *Watch) Ended() error {
	isBehind := w.received >= minBacklog && !w.hasCaughtUp
	w.tracker.isBehind.Store(isBehind)
	switch took := Age(w.began); {
	case took > TimingOf(w.ctx).Limit:
		return ErrSilent
	case isBehind:
		// The server ends a watch on time also if it has more to send.
	case took > w.length*9/10:
		// An earlier end proves nothing. It is how a server drops a watcher that has fallen behind.
		w.tracker.confirm(w.began.Add(min(took, w.length)))
	}
	return nil
}
