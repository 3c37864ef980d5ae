package health

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/internal/condition"
)

// level is what one part of a status says about its object.
type level int

const (
	levelNone level = iota
	// levelUnclear is a condition that is True, of a type that does not say whether that is good.
	levelUnclear
	levelHealthy
	// levelUnready is not healthy, and may or may not recover.
	levelUnready
	// levelWorking means that the controller is still at work, so an error beside it is not final.
	levelWorking
	levelFailed
)

// finding is the reading of one condition or field.
type finding struct {
	level level
	// message leaves out the controller's own, except for a failure: those contain times and attempt counts.
	message string
}

type findings []finding

func (all findings) first(levels ...level) (finding, bool) {
	i := slices.IndexFunc(all, func(f finding) bool { return slices.Contains(levels, f.level) })
	if i < 0 {
		return finding{}, false
	}
	return all[i], true
}

func (all findings) has(levels ...level) bool {
	_, found := all.first(levels...)
	return found
}

func (all findings) isInconclusive() bool {
	return !all.has(levelHealthy, levelUnready, levelWorking, levelFailed)
}

// problems returns what is not healthy, with failures reduced to levelUnready. It is for
// details, which can keep an object from being healthy but cannot fail it.
func (all findings) problems() findings {
	var reduced findings
	for _, f := range all {
		if f.level > levelHealthy {
			reduced = append(reduced, finding{levelUnready, f.message})
		}
	}
	return reduced
}

// assessCustom judges a custom resource by the conventions that operators follow.
func assessCustom(obj *unstructured.Unstructured) Status {
	ready, stalled := condition.Of(obj, "Ready"), condition.Of(obj, "Stalled")
	switch {
	case stalled.IsTrue() && !isOutdated(obj, stalled.ObservedGeneration):
		return failed(stalled.Detail())
	case stalled.IsTrue(), isOutdated(obj, ready.ObservedGeneration):
		return unobserved
	}

	all := readStatus(obj)
	if failure, found := all.first(levelFailed); found {
		isContradicted := ready.IsTrue() && ready.ObservedGeneration != 0 && !condition.Of(obj, "Degraded").IsTrue()
		if all.has(levelWorking) || isContradicted || isStatusOlderThanSpec(obj) {
			return progressing(failure.message)
		}
		return failed(failure.message)
	}
	if isOnlyPaused(obj, all) {
		return Status{State: Healthy, Message: "paused", Assumed: true}
	}
	if pending, found := all.first(levelWorking, levelUnready); found {
		return progressing(pending.message)
	}
	if success, found := all.first(levelHealthy); found {
		return healthy(success.message)
	}
	if isStatusless(obj) {
		return healthy("exists")
	}
	if hasEmptyConditions(nested.Map(obj.Object, "status")) {
		return progressing("no conditions yet")
	}
	if unclear, found := all.first(levelUnclear); found {
		// The controller reports by conditions, so one that says more is probably still to come.
		return progressing("no condition says that it is ready; " + unclear.message)
	}
	return Status{State: Healthy, Message: "exists", Assumed: true}
}

// readStatus returns all that an object's status says, the most significant first.
func readStatus(obj *unstructured.Unstructured) findings {
	status := nested.Map(obj.Object, "status")
	if all := readPopularKind(obj); all != nil {
		return all
	}
	all := readConditions(obj, condition.All(status["conditions"]))
	all = append(all, readFields(obj, status, all.has(levelHealthy))...)
	all = append(all, readNested(obj, status, all.isInconclusive())...)
	all = append(all, readCounts(obj, status)...)
	if all.isInconclusive() {
		all = append(all, readPairs(status)...)
	}
	if missing := missingCondition(obj); missing != "" && len(status) > 0 {
		all = append(all, finding{levelUnready, "no " + missing + " condition yet"})
	}
	return all
}

// isStatusOlderThanSpec reports whether a status that names no generation was last written before
// the spec was. A failure in it is then the old spec's, and must not halt the release that fixes it.
// Both times are the API server's.
func isStatusOlderThanSpec(obj *unstructured.Unstructured) bool {
	namesGeneration := slices.ContainsFunc(condition.All(nested.Get[any](obj.Object, "status", "conditions")), func(c condition.Condition) bool {
		return c.ObservedGeneration != 0
	})
	if namesGeneration || observedGeneration(obj) != 0 {
		return false
	}
	status := lastWritten(obj, "f:status")
	return !status.IsZero() && status.Before(lastWritten(obj, "f:spec"))
}

func lastWritten(obj *unstructured.Unstructured, key string) time.Time {
	var last time.Time
	for _, entry := range nested.Maps(obj.Object, "metadata", "managedFields") {
		at, err := time.Parse(time.RFC3339, nested.String(entry, "time"))
		if err == nil && nested.Get[any](entry, "fieldsV1", key) != nil && at.After(last) {
			last = at
		}
	}
	return last
}
