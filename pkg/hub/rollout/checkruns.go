package rollout

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/checks"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// These decide about one check on one cluster.

// CheckInput is what Next needs if the Rules have checks.
type CheckInput struct {
	Results checks.Results
	// Unreadable says why the Results are not known. IsForecast is set if they are not, and nothing is to be decided by that.
	Unreadable *works.Blocked
	IsForecast bool
	// Problems are those of the stored status, which say what a result was that is lost or not known.
	Problems []v1alpha1.Problem
	// Complete adds to a request what the placement says, or returns why the check cannot run. See checks.Run.Blocked.
	Complete func(*checks.Instance, *checks.Request) *works.Blocked
}

func (in *CheckInput) hasResults() bool { return in.Unreadable == nil && !in.IsForecast }

// checkRun is a run, with what is to be done about it.
type checkRun struct {
	checks.Run
	// request is set if it is due.
	request *checks.Request
	// timer is set until its stored result is decided.
	timer     *checkTimer
	recheckAt time.Time
}

// checkTimer is what the hub has seen of an undecided run. It is not stored, so time in which the hub was down does not count.
type checkTimer struct {
	id string
	// healthySince is zero while the cluster is not healthy.
	healthySince time.Time
	// spent is for how long the run could go on, up to countedAt. That is zero while it cannot.
	spent     time.Duration
	countedAt time.Time
}

// readRun returns a run with the result that it has now. last is the check's stored status.
func readRun(in *Input, instance checks.Instance, last v1alpha1.CheckStatus, retry int64) *checkRun {
	id := instance.ID()
	result, isStored := in.Checks.Results[instance.Key()]
	if _, hasNamed := in.Checks.Results[checks.Key{Cluster: last.Cluster, Check: last.Name}]; !isStored && !hasNamed && last.Revision == instance.Revision {
		result = restoreResult(in, &instance, last)
		result.ID = id
		// It may be from after any retry but one that is carried out now.
		result.Retry = min(retry, retryMark(in.Now, 0))
		isStored = result.IsDecided()
	}
	run := &checkRun{Run: checks.Run{Instance: instance, Result: result, HasBegun: true}}
	switch {
	case !isStored || !strings.HasPrefix(result.ID, id):
		run.Result = checks.Result{ID: id, Retry: retry}
		run.HasBegun = false
	case result.HasFailed() && retry > result.Retry:
		run.Result = checks.Result{ID: id + "-" + strconv.FormatInt(retry, 36), Retry: retry}
	case !result.IsDecided():
		run.Result.Retry = retry
	}
	return run
}

// restoreResult returns what the stored status says of a run whose result is lost or not known. Only a forecast takes a pass from there.
func restoreResult(in *Input, instance *checks.Instance, last v1alpha1.CheckStatus) checks.Result {
	name := instance.Cluster.Name
	hasFailed := last.State == v1alpha1.CheckFailed && in.Previous.hasFailed(name)
	problem := storedProblem(in, instance)
	result := checks.Result{IsRestored: true, Message: instance.CauseIn(problem)}
	switch {
	case last.State == v1alpha1.CheckPassed && in.Checks.IsForecast:
		result.State = v1alpha1.CheckPassed
	case last.Cluster == name && (hasFailed || last.State == v1alpha1.CheckTimedOut):
		result.State = last.State
		result.Value = last.Value
		result.Message = last.Message
	case last.Cluster != "" && result.Message != "" && problem.Reason == v1alpha1.ReasonCheckTimedOut:
		result.State = v1alpha1.CheckTimedOut
	case hasFailed && result.Message != "":
		result.State = v1alpha1.CheckFailed
	case hasFailed && last.Failed > 1 && problem.Reason == "" && in.Works[name].Healthy():
		result.State = v1alpha1.CheckFailed
		result.Message = unlistedCause
	}
	return result
}

// advance requests an undecided run if it is due, or times it out.
func (r *checkRun) advance(in *Input, c *cluster) {
	timer := in.Previous.checkTimers[r.Key()]
	if timer.id != r.Result.ID {
		timer = checkTimer{id: r.Result.ID}
	}
	if !timer.countedAt.IsZero() {
		timer.spent += in.Now.Sub(timer.countedAt)
		timer.countedAt = time.Time{}
	}
	r.timer = &timer
	if !c.healthy {
		timer.healthySince = time.Time{}
		return
	}
	timer.healthySince = cmp.Or(timer.healthySince, in.Now)
	request, isTimed := r.prepare(in)
	left := r.Delay + r.Timeout + r.Result.Queued - timer.spent
	if left > 0 && r.Result.Queued > 0 {
		// What is left does not shrink while the run is queued, and must not ask for one pass after another.
		left = max(left, time.Second)
	}
	switch dueAt := timer.healthySince.Add(r.Delay); {
	case left <= 0:
		r.Result = r.TimeOut(r.Result, r.Blocked)
		r.HasBegun = true
		return
	case request == nil:
	case r.HasBegun || !in.Now.Before(dueAt):
		r.request = request
		r.HasBegun = true
	default:
		r.recheckAt = dueAt
	}
	if isTimed {
		timer.countedAt = in.Now
		r.recheckAt = Earliest(in.Now, r.recheckAt, in.Now.Add(left))
	}
}

// prepare returns the run's request, or sets Blocked. isTimed says whether the wait counts toward the timeout.
func (r *checkRun) prepare(in *Input) (_ *checks.Request, isTimed bool) {
	name := r.Cluster.Name
	switch {
	case in.Checks.IsForecast:
		problem := storedProblem(in, &r.Instance)
		if cause := r.CauseIn(problem); cause != "" && !IsCheckFailure(problem.Reason) {
			r.Blocked = &works.Blocked{Reason: problem.Reason, Message: cause}
		}
		return nil, false
	case in.Checks.Unreadable != nil:
		r.Blocked = &works.Blocked{Reason: v1alpha1.ReasonChecking, Message: in.Checks.Unreadable.Message}
		return nil, false
	case in.Pauses.OnAll() != nil:
		r.Blocked = &works.Blocked{Reason: v1alpha1.ReasonChecking, Message: "the placement is " + in.Pauses.OnAll().Message}
		return nil, false
	}
	pause := in.Pauses.On(name)
	request, err := r.NewRequest(r.Result.ID)
	if err != nil {
		r.Blocked = &works.Blocked{Reason: v1alpha1.ReasonRenderFailed, Message: err.Error()}
	} else {
		r.Blocked = in.Checks.Complete(&r.Instance, request)
	}
	if r.Blocked == nil && pause != nil && request.OnMember {
		// A member runs a check through a Work, and a pause lets none be written.
		r.Blocked = &works.Blocked{Reason: v1alpha1.ReasonChecking, Message: name + " is " + pause.Message}
	}
	if r.Blocked != nil {
		request = nil
	}
	return request, pause == nil
}

// IsCheckFailure reports whether a reason is that of a check which has failed or timed out.
func IsCheckFailure(reason string) bool {
	return reason == v1alpha1.ReasonCheckFailed || reason == v1alpha1.ReasonCheckTimedOut
}

// retries are the records of a placement's Retry orders.
type retries []v1alpha1.OrderRecord

func (p Progress) retries() (found retries) {
	for _, entry := range p {
		for _, record := range entry.Orders {
			if record.Action == v1alpha1.ActionRetry {
				found = append(found, record)
			}
		}
	}
	return found
}

// markOn returns a number that each Retry order for a cluster raises, and that dropping old records does not.
func (r retries) markOn(cluster string) int64 {
	var last time.Time
	var count int64
	for _, record := range r {
		switch {
		case record.Cluster != "" && record.Cluster != cluster:
		case record.Time.After(last):
			last = record.Time.Time
			count = 1
		case record.Time.Time.Equal(last):
			count++
		}
	}
	if count == 0 {
		return 0
	}
	return retryMark(last, count)
}

// retryMark joins a second with the number of retries in it, since a record has no finer time.
func retryMark(at time.Time, count int64) int64 { return at.Unix()*(maxClusterRecords+1) + count }
