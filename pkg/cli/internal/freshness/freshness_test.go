package freshness

import (
	"context"
	"errors"
	"io"
	"net/http/httptrace"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
)

// pass lets time pass on synctest's clock.
func pass(length time.Duration) {
	<-time.After(length)
	synctest.Wait()
}

func TestOnlyAWatchThatEndsOnTimeConfirms(t *testing.T) {
	for name, test := range map[string]struct {
		took, wantConfirmed time.Duration
		wantErr, wantCause  error
	}{
		"on time":              {took: 5 * time.Second, wantConfirmed: 5 * time.Second},
		"behind a slow proxy":  {took: 9 * time.Second, wantConfirmed: 5 * time.Second},
		"dropped early":        {took: 2 * time.Second},
		"after a suspension":   {took: time.Hour, wantErr: ErrSilent, wantCause: ErrSilent},
		"just within 15 s too": {took: 13 * time.Second, wantErr: ErrSilent, wantCause: ErrSilent},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				g, tracker, began := NewWithT(t), &Tracker{}, time.Now()
				tracker.Read(t.Context(), began)
				watch := tracker.Watch(t.Context())
				defer watch.Close()
				g.Expect(*watch.TimeoutSeconds()).To(BeEquivalentTo(5))
				pass(test.took)
				g.Expect(errors.Is(watch.Explain(watch.Context().Err()), test.wantErr)).To(BeTrue(), "whether it was cut off")
				g.Expect(errors.Is(watch.Ended(), test.wantErr)).To(BeTrue())
				g.Expect(tracker.State()).To(Equal(State{Confirmed: began.Add(test.wantConfirmed), Cause: test.wantCause}))
			})
		})
	}
}

// busyStream brings a full buffer every tenth of a second, until a time.
type busyStream struct{ end time.Time }

func (s busyStream) Read(buffer []byte) (int, error) {
	if !time.Now().Before(s.end) {
		return 0, io.EOF
	}
	pass(100 * time.Millisecond)
	return len(buffer), nil
}

func TestAWatchThatIsBusyToItsEndNeedsABookmark(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, tracker, began := NewWithT(t), &Tracker{}, time.Now()
		tracker.Read(t.Context(), began)
		follow := func(hasBookmark bool) {
			watch := tracker.Watch(t.Context())
			defer watch.Close()
			g.Expect(*watch.TimeoutSeconds()).To(BeEquivalentTo(5))
			g.Expect(io.Copy(io.Discard, watch.Reader(busyStream{end: time.Now().Add(5 * time.Second)}))).To(BeNumerically(">", minBacklog))
			if hasBookmark {
				watch.CaughtUp()
			}
			g.Expect(watch.Ended()).To(Succeed())
		}
		for range 3 {
			follow(false)
		}
		g.Expect(tracker.State()).To(Equal(State{Confirmed: began, Cause: ErrBehind}))
		follow(true)
		g.Expect(tracker.State()).To(Equal(State{Confirmed: time.Now()}))
	})
}

func TestAListAloneEndsNoFailure(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, tracker, began := NewWithT(t), &Tracker{}, time.Now()
		tracker.Read(t.Context(), began)
		tracker.Fail(ErrSilent)
		pass(time.Minute)
		tracker.Read(t.Context(), time.Now())
		g.Expect(tracker.State()).To(Equal(State{Confirmed: began, Cause: ErrSilent}))

		watch := tracker.Watch(t.Context())
		defer watch.Close()
		g.Expect(*watch.TimeoutSeconds()).To(BeEquivalentTo(1))
		pass(time.Second)
		g.Expect(watch.Ended()).To(Succeed())
		g.Expect(tracker.State()).To(Equal(State{Confirmed: time.Now()}))
	})
}

func TestAPollSaysOnceThatItIsNotAnswered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		g, notice, began := NewWithT(t), Notice{Out: terminal.New(&out)}, time.Now()
		unanswered := func(ctx context.Context) error {
			httptrace.ContextClientTrace(ctx).GetConn("")
			<-ctx.Done()
			return ctx.Err()
		}
		for range 2 {
			g.Expect(notice.Poll(t.Context(), unanswered)).To(BeFalse())
		}
		g.Expect(failure.Code(notice.TimeoutError())).To(Equal(failure.CodeTimeout))

		// A question to the user, after the answer, may take any time.
		g.Expect(notice.Poll(t.Context(), func(ctx context.Context) error {
			httptrace.ContextClientTrace(ctx).GetConn("")
			httptrace.ContextClientTrace(ctx).GotFirstResponseByte()
			pass(time.Hour)
			return ctx.Err()
		})).To(BeTrue())
		g.Expect(notice.TimeoutError()).To(Succeed())
		g.Expect(out.String()).To(Equal("Out of date since " + began.Format(time.TimeOnly) + ", and retrying: the API server is not answering\nConnected again.\n"))
	})
}
