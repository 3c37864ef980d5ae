package checks

import (
	"cmp"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// These keep the status small.
const (
	maxSamples     = 20
	maxShownQuery  = 2048
	maxShownReason = 600
)

// Run is an Instance as it stands.
type Run struct {
	Instance
	Result Result
	// HasBegun is set once it has been requested or decided.
	HasBegun bool
	// Blocked is what keeps it from running. Its reason is Checking unless the cause is the cluster's own.
	Blocked *works.Blocked
}

// rank orders runs by how much they need attention, most last.
type rank int

const (
	rankPassed rank = iota
	rankRunning
	rankWaiting
	rankFailing
	rankBlocked
	rankTimedOut
	rankFailed
)

func (r *Run) rank() rank {
	switch result := r.Result; {
	case result.State == v1alpha1.CheckFailed:
		return rankFailed
	case result.State == v1alpha1.CheckTimedOut:
		return rankTimedOut
	case result.State == v1alpha1.CheckPassed:
		return rankPassed
	case r.Blocked != nil:
		return rankBlocked
	case result.Outcome == Failure:
		return rankFailing
	case result.Outcome != Success && r.Cause(result) != "":
		return rankWaiting
	}
	return rankRunning
}

// Pending returns the status of a check that has yet to start on a revision.
func (d *Definition) Pending(revision string) v1alpha1.CheckStatus {
	return v1alpha1.CheckStatus{Name: d.Name, Type: d.Type, State: v1alpha1.CheckPending, Revision: revision, Min: d.prometheus.Min, Max: d.prometheus.Max}
}

// Status sums up a check's runs, which are in the order of their clusters. hasAllClusters says that no other cluster
// is yet to get the revision. last is the status before, from which the samples carry over.
//
// A query's status takes up new values once in an interval, so that many clusters write it no more often than one.
func (d *Definition) Status(revision string, runs []*Run, hasAllClusters bool, last v1alpha1.CheckStatus) v1alpha1.CheckStatus {
	status := d.Pending(revision)
	if len(runs) == 0 {
		return status
	}
	worst := d.count(&status, runs, hasAllClusters)
	newest := slices.MaxFunc(runs, func(a, b *Run) int { return cmp.Compare(a.Result.At, b.Result.At) }).Result.At
	if startsAfresh := newest == 0 && worst.rank() < rankBlocked; last.Revision != revision || startsAfresh {
		last = v1alpha1.CheckStatus{}
	}
	status.Samples = d.sample(last.Samples, runs)
	status.Query = words.Clip(worst.Query(), maxShownQuery)
	status.Value = worst.Result.Value
	switch worst.rank() {
	case rankFailed, rankTimedOut:
		status.Cluster = worst.Cluster.Name
		status.Message = d.Cause(worst.Result)
		status.Samples = d.endWith(status.Samples, worst.Result)
	case rankBlocked:
		status.Message = worst.Blocked.Message
		if worst.Blocked.Reason != v1alpha1.ReasonChecking {
			status.Message = worst.Cluster.Name + ": " + status.Message
		}
	case rankFailing, rankWaiting:
		status.Message = worst.Cluster.Name + ": " + d.Cause(worst.Result)
	}
	status.Message = words.Clip(status.Message, maxShownReason)
	if status.State == last.State && worst.rank() < rankBlocked && !d.isSampleDue(last.Samples, newest) {
		status.Query = last.Query
		status.Value = last.Value
		status.Message = last.Message
	}
	return status
}

// count sets a status's state and numbers, and returns the run that does worst.
func (d *Definition) count(status *v1alpha1.CheckStatus, runs []*Run, hasAllClusters bool) *Run {
	worst, worstRank := runs[0], runs[0].rank()
	for _, run := range runs {
		rank := run.rank()
		switch rank {
		case rankPassed:
			status.Passed++
		case rankFailed:
			status.Failed++
		}
		if run.HasBegun {
			status.State = v1alpha1.CheckRunning
		}
		// Among those that have failed, the first is also the one that the halt names.
		if rank > worstRank || (rank == worstRank && rank < rankBlocked && d.isWorse(run.Result, worst.Result)) {
			worst = run
			worstRank = rank
		}
	}
	if worst.Result.HasFailed() || (worstRank == rankPassed && hasAllClusters) {
		status.State = worst.Result.State
	}
	return worst
}

// isWorse reports whether a result has a value, and one that is nearer to a bound than another's, or further past it.
func (d *Definition) isWorse(result, other Result) bool {
	value, isNumber := d.numberOf(result)
	otherValue, isOtherNumber := d.numberOf(other)
	return isNumber && (!isOtherNumber || d.excess(value) > d.excess(otherValue))
}

// excess returns how far a value is past its nearest bound, which is negative within them.
func (d *Definition) excess(value float64) float64 {
	switch {
	case d.prometheus.Min == "":
		return value - d.high
	case d.prometheus.Max == "":
		return d.low - value
	}
	return max(value-d.high, d.low-value)
}

// isSampleDue reports whether an attempt, at a time in milliseconds, is an interval after the last sample.
func (d *Definition) isSampleDue(samples []v1alpha1.CheckSample, at int64) bool {
	return len(samples) == 0 || !time.UnixMilli(at).Before(samples[len(samples)-1].Time.Add(d.Interval))
}

// sample adds the worst value since the last sample, if one is due.
func (d *Definition) sample(samples []v1alpha1.CheckSample, runs []*Run) []v1alpha1.CheckSample {
	var since, newest int64
	if len(samples) > 0 {
		since = samples[len(samples)-1].Time.UnixMilli()
	}
	var worst Result
	for _, run := range runs {
		if _, isNumber := d.numberOf(run.Result); !isNumber || run.Result.At <= since {
			continue
		}
		newest = max(newest, run.Result.At)
		if d.isWorse(run.Result, worst) {
			worst = run.Result
		}
	}
	if newest == 0 || !d.isSampleDue(samples, newest) {
		return samples
	}
	return withSample(samples, worst.Value, newest)
}

// endWith adds the value with which a run has failed, if that came between two samples.
func (d *Definition) endWith(samples []v1alpha1.CheckSample, result Result) []v1alpha1.CheckSample {
	if _, isNumber := d.numberOf(result); !isNumber || len(samples) == 0 || result.IsRestored {
		return samples
	}
	last := samples[len(samples)-1]
	if last.Value == result.Value || result.At < last.Time.UnixMilli() {
		return samples
	}
	return withSample(samples, result.Value, result.At)
}

func withSample(samples []v1alpha1.CheckSample, value string, at int64) []v1alpha1.CheckSample {
	kept := slices.Clip(samples[max(len(samples)-maxSamples+1, 0):])
	return append(kept, v1alpha1.CheckSample{Time: metav1.NewTime(time.UnixMilli(at)).Rfc3339Copy(), Value: value})
}
