package probe

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/prometheus/common/model"

	"github.com/nave-fleet/nave/internal/words"
)

// maxLabels bounds the name of a series.
const maxLabels = 200

// Sample is the answer to a query, reduced to the series that can decide a check. Checks with different bounds can share one.
type Sample struct {
	// unusable has an Outcome if there is no result.
	unusable Attempt
	// These are nil if there is no such series.
	lowest, highest, notANumber *series
}

type series struct {
	labels string
	value  float64
}

// add takes in a series. Among equal values the labels decide, since a server's order is not stable.
func (s *Sample) add(next series) {
	if math.IsNaN(next.value) {
		if s.notANumber == nil || next.labels < s.notANumber.labels {
			s.notANumber = &next
		}
		return
	}
	if s.lowest == nil || next.value < s.lowest.value || (next.value == s.lowest.value && next.labels < s.lowest.labels) {
		s.lowest = &next
	}
	if s.highest == nil || next.value > s.highest.value || (next.value == s.highest.value && next.labels < s.highest.labels) {
		s.highest = &next
	}
}

// Judge compares every series with a check's min and max, either of which may be "".
func (s Sample) Judge(minimum, maximum string) Attempt {
	if s.unusable.Outcome != "" {
		return s.unusable
	}
	low, isLowValid := parseBound(minimum, math.Inf(-1))
	high, isHighValid := parseBound(maximum, math.Inf(1))
	if !isLowValid || !isHighValid {
		return Attempt{Outcome: Unavailable, Message: fmt.Sprintf("min %.32q or max %.32q is not a number", minimum, maximum)}
	}
	switch worst := s.worst(low, high); {
	case worst != nil && (worst.value < low || worst.value > high):
		return worst.attempt(Failure)
	case s.notANumber != nil:
		// The others are within the bounds, but a success speaks for all.
		attempt := s.notANumber.attempt(NoData)
		attempt.Message = "the query's value is NaN"
		if attempt.Series != "" {
			attempt.Message += " for " + attempt.Series
		}
		return attempt
	case worst != nil:
		return worst.attempt(Success)
	}
	return Attempt{Outcome: NoData}
}

// worst returns the series that is furthest past a bound, or else nearest to one. It is nil if none has a number.
func (s Sample) worst(low, high float64) *series {
	switch {
	case s.highest == nil || math.IsInf(low, -1):
		return s.highest
	case math.IsInf(high, 1) || low-s.lowest.value > s.highest.value-high:
		return s.lowest
	}
	return s.highest
}

func (s *series) attempt(outcome Outcome) Attempt {
	value := model.SampleValue(s.value).String()
	if len(value) > 32 {
		value = strconv.FormatFloat(s.value, 'g', -1, 64)
	}
	return Attempt{Outcome: outcome, Value: value, Series: s.labels}
}

func parseBound(text string, unset float64) (bound float64, isValid bool) {
	if text == "" {
		return unset, true
	}
	bound, err := strconv.ParseFloat(text, 64)
	return bound, err == nil && !math.IsNaN(bound)
}

// formatLabels names a series as PromQL would, or returns "" if it has no labels. Whatever could pass for other text is quoted.
func formatLabels(labels map[string]string) string {
	var metric string
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(labels)) {
		switch value := labels[name]; {
		case name == model.MetricNameLabel && model.LegacyValidation.IsValidMetricName(value):
			metric = value
		case model.LegacyValidation.IsValidLabelName(name):
			pairs = append(pairs, fmt.Sprintf("%s=%q", name, value))
		default:
			pairs = append(pairs, fmt.Sprintf("%q=%q", name, value))
		}
	}
	if len(pairs) == 0 {
		return words.Clip(metric, maxLabels)
	}
	return words.Clip(metric+"{"+strings.Join(pairs, ", ")+"}", maxLabels)
}
