package window

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

func parse(schedule, zone string, duration time.Duration) (*Window, error) {
	return Parse(&v1alpha1.Window{Schedule: schedule, TimeZone: zone, Duration: metav1.Duration{Duration: duration}})
}

func mustParse(t *testing.T, schedule, zone string, duration time.Duration) *Window {
	t.Helper()
	w, err := parse(schedule, zone, duration)
	if err != nil {
		t.Fatalf("%q in %s: %v", schedule, zone, err)
	}
	return w
}

func TestOpeningsAroundClockChanges(t *testing.T) {
	for _, test := range []struct{ name, schedule, zone, now, want string }{
		{"skipped", "0 2 * * 0", "Europe/Berlin", "2026-03-28T12:00:00+01:00", "2026-03-29T03:00:00+02:00"},
		{"skipped, months ahead", "30 2 29 3 *", "Europe/Berlin", "2025-07-01T00:00:00+02:00", "2026-03-29T03:00:00+02:00"},
		{"open for its whole duration", "0 2 * * 0", "Europe/Berlin", "2026-03-29T03:09:59+02:00", "2026-03-29T03:00:00+02:00"},
		{"closed after its duration", "30 2 * * 0", "Europe/Berlin", "2026-03-29T03:10:00+02:00", "2026-04-05T02:30:00+02:00"},
		{"just after the gap", "30 3 * * 0", "Europe/Berlin", "2026-03-28T12:00:00+01:00", "2026-03-29T03:30:00+02:00"},
		{"repeated, first", "30 2 * * 0", "Europe/Berlin", "2026-10-24T12:00:00+02:00", "2026-10-25T02:30:00+02:00"},
		{"repeated, second", "30 2 * * 0", "Europe/Berlin", "2026-10-25T02:40:00+02:00", "2026-10-25T02:30:00+01:00"},
		{"just after the repeated hour", "0 3 * * 0", "Europe/Berlin", "2026-10-24T12:00:00+02:00", "2026-10-25T03:00:00+01:00"},
		{"skipped midnight", "0 0 * * 0", "America/Santiago", "2026-09-05T12:00:00-04:00", "2026-09-06T01:00:00-03:00"},
		{"skipped half hour", "15 2 * * 0", "Australia/Lord_Howe", "2026-10-03T12:00:00+10:30", "2026-10-04T02:30:00+11:00"},
		{"after a skipped half hour", "0 4 * * 0", "Australia/Lord_Howe", "2026-10-03T12:00:00+10:30", "2026-10-04T04:00:00+11:00"},
		{"skipped day", "0 12 30 12 *", "Pacific/Apia", "2011-12-01T00:00:00-10:00", "2011-12-31T00:00:00+14:00"},
		{"end of a leap year", "0 12 2 1 *", "Europe/Berlin", "2040-12-31T12:00:00+01:00", "2041-01-02T12:00:00+01:00"},
		{"no clock changes", "0 2 * * 0", "", "2026-03-28T12:00:00Z", "2026-03-29T02:00:00Z"},
	} {
		now, err := time.Parse(time.RFC3339, test.now)
		if err != nil {
			t.Fatal(err)
		}
		if got := mustParse(t, test.schedule, test.zone, 10*time.Minute).NextOpening(now).Format(time.RFC3339); got != test.want {
			t.Errorf("%s: opens at %s, want %s", test.name, got, test.want)
		}
	}
}

func TestWeekdays(t *testing.T) {
	const invalid = "invalid"
	for field, want := range map[string]string{
		"0": "0", "7": "0", "SUN": "0", "1,7": "01", "7,3": "03", "7/2": "0",
		"5-7": "056", "0-7": "0123456", "7-7": "0", "7-2": "012", "fri-7": "056", "sat-sun": "06", "5-0": "056", "0-0": "0",
		"1-7/2": "0135", "2-7/2": "246", "1-7/6": "01", "*/7": "0", "*/2": "0246", "1/2": "135", "1-2,6-7": "0126",
		"8": invalid, "5-8": invalid, "8-7": invalid, "7-8": invalid, "1-7/0": invalid, "7/x": invalid, "x-7": invalid, "7-": invalid, "5-3": invalid,
	} {
		got := invalid
		if w, err := parse("0 0 * * "+field, "", time.Hour); err == nil {
			got = ""
			for day := range 7 {
				if at := time.Date(2026, 3, 1+day, 0, 0, 0, 0, time.UTC); !w.NextOpening(at).After(at) {
					got += fmt.Sprint(int(at.Weekday()))
				}
			}
		}
		if got != want {
			t.Errorf("%q is open on %s, want %s", field, got, want)
		}
	}
}

// The reference steps through real time by the minute, and opens the window whenever the local
// clock shows or jumps over the scheduled time.
func TestOpeningsMatchTheLocalClock(t *testing.T) {
	zones := []string{
		"Europe/Berlin", "America/New_York", "America/Santiago", "America/Havana", "Asia/Beirut", "America/Nuuk",
		"Australia/Lord_Howe", "Pacific/Chatham", "Antarctica/Troll", "Africa/Casablanca",
	}
	random := rand.New(rand.NewPCG(1, 0))
	for range 500 {
		zone := zones[random.IntN(len(zones))]
		location, err := time.LoadLocation(zone)
		if err != nil {
			t.Fatal(err)
		}
		change := nextClockChange(time.Date(2020+random.IntN(30), time.Month(1+random.IntN(12)), 1, 0, 0, 0, 0, location)).Truncate(time.Minute)
		if change.IsZero() {
			continue
		}
		scheduled := localClock(change).Add(time.Duration(random.IntN(24)-12) * 15 * time.Minute)
		schedule := fmt.Sprintf("%d %d * * %d", scheduled.Minute(), scheduled.Hour(), (scheduled.Weekday()+6)%7+1)
		duration := time.Duration(1+random.IntN(300)) * time.Minute
		now := change.Add(time.Duration(random.IntN(900)-450) * time.Minute)

		want := now.Add(-duration)
		for isOpening := false; !isOpening; {
			before := localClock(want)
			want = want.Add(time.Minute)
			for _, at := range []time.Time{scheduled, scheduled.AddDate(0, 0, 7)} {
				isOpening = isOpening || at.Equal(localClock(want)) || at.After(before) && at.Before(localClock(want))
			}
		}
		if got := mustParse(t, schedule, zone, duration).NextOpening(now); !got.Equal(want) {
			t.Fatalf("%q for %s in %s, at %s: opens at %s, want %s", schedule, duration, zone, now, got, want)
		}
	}
}

// localClock returns what a clock in t's zone shows, as a time in UTC.
func localClock(t time.Time) time.Time {
	_, offset := t.Zone()
	return t.UTC().Add(time.Duration(offset) * time.Second)
}

// A window that the schema admits is refused by the field's name, or else opens when it says
// that it will, no sooner, and stays open for its duration.
func FuzzWindow(f *testing.F) {
	admitted := regexp.MustCompile(`^\S+( +\S+){4}$`)
	f.Add("0 22 * * 1-4", "Europe/Berlin", uint16(240), uint32(0))
	f.Add("30 2 29 2 *", "", uint16(0), uint32(1<<28))
	f.Add("0 0 30 2 *", "UTC", uint16(1), uint32(1))
	f.Add("TZ=UTC @daily * * *", "Local", uint16(1), uint32(1))
	f.Fuzz(func(t *testing.T, schedule, zone string, minutes uint16, seconds uint32) {
		if !admitted.MatchString(schedule) {
			return
		}
		length := time.Duration(minutes)*time.Minute + time.Minute
		w, err := parse(schedule, zone, length)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "window.") {
				t.Errorf("the error names no field: %v", err)
			}
			return
		}
		now := time.Date(2026, 1, 1, 0, 0, int(seconds%(1<<30)), 0, time.UTC)
		opens := w.NextOpening(now)
		open := func(at time.Time) bool { return !w.NextOpening(at).After(at) }
		switch {
		case !opens.After(now.Add(-length)):
			t.Errorf("at %s it is open by a window of %s, which has ended", now, opens)
		case !open(opens) || !open(opens.Add(length-time.Second)):
			t.Errorf("it is not open for %s from %s", length, opens)
		case opens.After(now) && open(opens.Add(-time.Second)):
			t.Errorf("it is open before %s", opens)
		}
	})
}
