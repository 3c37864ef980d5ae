package checks

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	// maxQuotedQuery leaves room in a message for the cause.
	maxQuotedQuery = 400
	queryLabel     = "; query: "
)

// Cause says why a run has failed, or why its last attempt was no success. It is "" if there is nothing to say.
func (d *Definition) Cause(result Result) string {
	value, isNumber := d.numberOf(result)
	series := ""
	if result.Series != "" && result.Series != "{}" {
		series = " for " + result.Series
	}
	switch {
	case result.IsRestored || result.State == v1alpha1.CheckTimedOut:
	case result.Outcome == Failure && isNumber && value > d.high:
		return fmt.Sprintf("value %s%s is above max %s", result.Value, series, d.prometheus.Max)
	case result.Outcome == Failure && isNumber && value < d.low:
		return fmt.Sprintf("value %s%s is below min %s", result.Value, series, d.prometheus.Min)
	case result.Outcome == Failure:
		return cmp.Or(result.Message, "its last attempt failed")
	case result.Outcome == NoData && d.OnNoData == v1alpha1.NoDataPass:
		return ""
	case result.Outcome == NoData && d.OnNoData == v1alpha1.NoDataFail:
		return cmp.Or(result.Message, "the query has no data") + ", and onNoData is Fail"
	case result.Outcome == NoData && d.Type == v1alpha1.CheckPrometheus:
		return cmp.Or(result.Message, "the query has no data")
	case result.Outcome == NoData:
		return cmp.Or(result.Message, "the service has not decided")
	}
	return result.Message
}

// numberOf returns the value of a query's last attempt, if it had one.
func (d *Definition) numberOf(result Result) (value float64, isNumber bool) {
	if d.Type != v1alpha1.CheckPrometheus || result.Value == "" {
		return 0, false
	}
	value, err := strconv.ParseFloat(result.Value, 64)
	return value, err == nil && !math.IsNaN(value)
}

// TimeOut returns an undecided result as timed out. blocked is what has kept it from running, or nil.
func (d *Definition) TimeOut(result Result, blocked *works.Blocked) Result {
	cause := d.Cause(result)
	switch {
	case blocked != nil:
		cause = blocked.Message
	case cause != "":
	case result.Attempts == 0:
		cause = "no attempt has ended"
	default:
		cause = fmt.Sprintf("it has %d of %d successes in a row", result.Successes, d.Successes)
	}
	result.State = v1alpha1.CheckTimedOut
	result.Message = words.Clip(fmt.Sprintf("undecided after %s: %s", d.Timeout, cause), maxMessage)
	return result
}

// Problem returns what a run that has failed or timed out means for its cluster.
func (i *Instance) Problem(result Result) *works.Blocked {
	reason := v1alpha1.ReasonCheckFailed
	if result.State == v1alpha1.CheckTimedOut {
		reason = v1alpha1.ReasonCheckTimedOut
	}
	problem := NewProblem(i.Name, reason, i.Cause(result))
	if query := i.Query(); query != "" {
		problem.Message += queryLabel + words.Clip(strings.Join(strings.Fields(query), " "), maxQuotedQuery)
	}
	return problem
}

// NewProblem returns a cluster's problem with a check. Any reason but a failure or a timeout is why the check cannot run there.
func NewProblem(check, reason, cause string) *works.Blocked {
	what := "cannot run"
	switch reason {
	case v1alpha1.ReasonCheckFailed:
		what = "failed"
	case v1alpha1.ReasonCheckTimedOut:
		what = "timed out"
	}
	return &works.Blocked{Reason: reason, Message: fmt.Sprintf("check %s %s: %s", check, what, cause)}
}

// CauseIn returns the cause in a stored problem that Problem or NewProblem has made for this check, or "".
func (d *Definition) CauseIn(problem v1alpha1.Problem) string {
	rest, isOwn := strings.CutPrefix(problem.Message, "check "+d.Name+" ")
	if !isOwn {
		return ""
	}
	_, rest, _ = strings.Cut(rest, ": ")
	cause, _, _ := strings.Cut(rest, queryLabel)
	return cause
}

// CheckIntegration says why a placement cannot call the check's Integration, or returns "". spec is nil if that does not
// exist, and tenant is "" for a ClusterPlacement.
func (d *Definition) CheckIntegration(spec *v1alpha1.IntegrationSpec, tenant string) string {
	switch {
	case tenant != "" && (spec == nil || !slices.Contains(spec.Tenants, tenant)):
		// A tenant may not learn which Integrations exist.
		return fmt.Sprintf("Integration %s does not exist, or does not list %s in spec.tenants", d.Integration, tenant)
	case spec == nil:
		return fmt.Sprintf("Integration %s does not exist", d.Integration)
	case string(spec.Type) != string(d.Type):
		return fmt.Sprintf("Integration %s has the type %s, and the check needs %s", d.Integration, spec.Type, d.Type)
	}
	return ""
}
