package watcher

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestABurstOfEditsIsDueOnce(t *testing.T) {
	for edits, want := range map[int]time.Duration{1: 200 * time.Millisecond, 5: 600 * time.Millisecond, 100: 2 * time.Second} {
		synctest.Test(t, func(t *testing.T) {
			var woken time.Time
			s, began := New(nil, nil, nil).Subscribe(Spec, func(after time.Duration) { woken = time.Now().Add(after) }), time.Now()
			for i := 0; !s.Due(); i++ {
				if i < edits {
					s.markChanged()
				}
				<-time.After(100 * time.Millisecond)
			}
			if got := time.Since(began); got != want || woken.Before(time.Now()) {
				t.Errorf("%d edits, 100 ms apart, were due after %s and asked for a pass after %s, want %s", edits, got, woken.Sub(began), want)
			}
		})
	}
}
