// Package window computes when a stage's maintenance window is open.
package window

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // The hub's image has no zone files.

	"github.com/robfig/cron/v3"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// Window is a recurring period. A nil Window is always open.
type Window struct {
	schedule cron.Schedule
	zone     *time.Location
	duration time.Duration
}

// Parse validates a window, and returns nil for a nil spec. An error starts with the field's path.
func Parse(spec *v1alpha1.Window) (*Window, error) {
	if spec == nil {
		return nil, nil
	}
	zone, err := time.LoadLocation(spec.TimeZone)
	if err != nil || zone == time.Local {
		return nil, fmt.Errorf("window.timeZone: %q is not the name of a time zone, such as Europe/Berlin", spec.TimeZone)
	}
	fields := strings.Fields(spec.Schedule)
	if len(fields) != 5 {
		return nil, fmt.Errorf("window.schedule: %q does not have five fields", spec.Schedule)
	}
	weekdays := strings.Split(fields[4], ",")
	for i, term := range weekdays {
		weekdays[i] = normalizeSunday(term)
	}
	fields[4] = strings.Join(weekdays, ",")
	schedule, err := cron.NewParser(cron.Minute | cron.Hour | cron.Dom | cron.Month | cron.Dow).Parse(strings.Join(fields, " "))
	if err != nil {
		return nil, fmt.Errorf("window.schedule: %w", err)
	}
	if schedule.Next(time.Unix(0, 0).UTC()).IsZero() {
		return nil, fmt.Errorf("window.schedule: %q never comes", spec.Schedule)
	}
	return &Window{schedule: schedule, zone: zone, duration: spec.Duration.Duration}, nil
}

// normalizeSunday rewrites one term of the weekday field for the cron library, which accepts Sunday
// only as 0 and not at the end of a range. Invalid terms are left for the library to reject.
func normalizeSunday(term string) string {
	days, step, hasStep := strings.Cut(term, "/")
	if !hasStep {
		step = "1"
	}
	first, last, isRange := strings.Cut(days, "-")
	from, to := weekdayNumber(first), weekdayNumber(last)
	endsOnSunday := to == 7 || to == 0 && from > 0
	switch {
	case from == 7 && (!isRange || endsOnSunday):
		return "0-0/" + step
	case from == 7:
		return "0-" + last + "/" + step
	case from < 0 || !endsOnSunday:
		return term
	}
	untilSaturday := first + "-6/" + step
	if every, _ := strconv.Atoi(step); every > 0 && (7-from)%every == 0 {
		return untilSaturday + ",0"
	}
	return untilSaturday
}

// weekdayNumber returns the number that a weekday's name or digits stand for, or -1.
func weekdayNumber(text string) int {
	if number, err := strconv.Atoi(text); err == nil {
		return number
	}
	return slices.Index([]string{"sun", "mon", "tue", "wed", "thu", "fri", "sat"}, strings.ToLower(text))
}

// NextOpening returns the start of the first period that has not ended by now, in the window's time
// zone. The window is open if that is not after now.
func (w *Window) NextOpening(now time.Time) time.Time {
	if w == nil {
		return now
	}
	// The cron library skips or misplaces times around a clock change, so it is only given fixed
	// offsets: one for each span between two changes. A repeated time matches in both of its spans.
	after := now.Add(-w.duration)
	span := after.In(w.zone)
	for {
		_, offset := span.Zone()
		start := w.schedule.Next(after.In(time.FixedZone("", offset)))
		end := nextClockChange(span)
		if end.IsZero() || start.Before(end) {
			return start.In(w.zone)
		}
		_, nextOffset := end.Zone()
		if skipped := time.Duration(nextOffset-offset) * time.Second; start.Before(end.Add(skipped)) {
			return end
		}
		span = end
		after = end.Add(-time.Second)
	}
}

// nextClockChange returns a time after t before which the offset of t's zone does not change, or
// zero if it never changes.
func nextClockChange(t time.Time) time.Time {
	_, end := t.ZoneBounds()
	if !end.IsZero() && !end.After(t) {
		// Where ZoneBounds extrapolates from a zone's rule, it ends a leap year one day early.
		return end.Add(24 * time.Hour)
	}
	return end
}
