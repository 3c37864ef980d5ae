package checks

import (
	"cmp"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

const (
	defaultInterval = 30 * time.Second
	defaultTimeout  = 30 * time.Minute
	// A single value of a metric may be a blip. A Job's or a webhook's answer is meant.
	defaultQuerySuccesses = 3
	defaultQueryFailures  = 2
)

// Settings are the fields that checks of every type have, with the defaults filled in.
type Settings struct {
	Delay, Interval, Timeout time.Duration
	Successes, Failures      int32
	OnNoData                 v1alpha1.NoDataPolicy
}

// SettingsOf returns a check's settings.
func SettingsOf(check *v1alpha1.Check) Settings {
	settings := Settings{Interval: defaultInterval, Timeout: defaultTimeout, Successes: 1, Failures: 1}
	if check.Prometheus != nil {
		settings.Successes = defaultQuerySuccesses
		settings.Failures = defaultQueryFailures
	}
	if check.Delay != nil {
		settings.Delay = check.Delay.Duration
	}
	if check.Interval != nil {
		settings.Interval = check.Interval.Duration
	}
	if check.Timeout != nil {
		settings.Timeout = check.Timeout.Duration
	}
	settings.Successes = cmp.Or(check.Successes, settings.Successes)
	settings.Failures = cmp.Or(check.Failures, settings.Failures)
	settings.OnNoData = cmp.Or(check.OnNoData, v1alpha1.NoDataWait)
	return settings
}
