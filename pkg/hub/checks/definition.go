package checks

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/variables"
)

// Definition is a check that is valid, with its defaults filled in. It is never changed once made.
type Definition struct {
	Name        string
	Type        v1alpha1.CheckType
	Integration string
	Settings

	// prometheus is empty for the other types. low and high are its bounds, which are infinite if unset.
	prometheus v1alpha1.PrometheusCheck
	low, high  float64
	query      query
	job        *job
	// texts are the strings that have variables. For a query, each is one variable.
	texts []string
	// digest covers all that the check says.
	digest [sha256.Size]byte
}

// Compile checks what the API's schema cannot. Its error begins with the field at fault.
func Compile(check *v1alpha1.Check) (*Definition, error) {
	d := &Definition{Name: check.Name, Type: check.Type(), Integration: check.Integration(), Settings: SettingsOf(check)}
	if least := time.Duration(d.Successes-1) * d.Interval; least >= d.Timeout {
		return nil, fmt.Errorf("timeout: %s is too short for %d successes that are %s apart", d.Timeout, d.Successes, d.Interval)
	}
	var err error
	switch {
	case check.Prometheus != nil:
		if err = d.compileQuery(*check.Prometheus); err != nil {
			return nil, fmt.Errorf("prometheus.%w", err)
		}
	case check.Job != nil:
		if d.job, err = parseJob(check.Job.Raw); err != nil {
			return nil, fmt.Errorf("job: %w", err)
		}
		d.texts = d.job.texts
	}
	d.digest = sha256.Sum256(fmt.Appendf(nil, "%q %q %q %d %d %d %d %d %q %g %g %q %q", d.Name, d.Type, d.Integration,
		d.Delay, d.Interval, d.Timeout, d.Successes, d.Failures, d.OnNoData, d.low, d.high, d.prometheus.Query, d.encodedJob()))
	return d, nil
}

func (d *Definition) compileQuery(check v1alpha1.PrometheusCheck) (err error) {
	d.prometheus = check
	if d.low, err = parseBound(check.Min, math.Inf(-1)); err != nil {
		return fmt.Errorf("min: %w", err)
	}
	if d.high, err = parseBound(check.Max, math.Inf(1)); err != nil {
		return fmt.Errorf("max: %w", err)
	}
	if d.low > d.high {
		return fmt.Errorf("min: %s is above max, %s, so no value could pass", check.Min, check.Max)
	}
	if d.query, err = parseQuery(check.Query); err != nil {
		return fmt.Errorf("query: %w", err)
	}
	d.texts = d.query.variables()
	for _, variable := range d.texts {
		// A member that could choose the series would pass its check with another cluster's, or fail a release with them.
		if err := variables.CheckTrusted(variable); err != nil {
			return fmt.Errorf("query: %w", err)
		}
	}
	return nil
}

func parseBound(text string, unset float64) (float64, error) {
	if text == "" {
		return unset, nil
	}
	bound, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(bound) {
		return 0, fmt.Errorf("%q is not a number", text)
	}
	return bound, nil
}

func (d *Definition) encodedJob() string {
	if d.job == nil {
		return ""
	}
	return string(d.job.encoded)
}

// CheckTenant refuses a check that reads what a tenant may not. Its status would show the value.
func (d *Definition) CheckTenant() error {
	for _, text := range d.texts {
		if err := variables.CheckTenant(text); err != nil {
			return err
		}
	}
	return nil
}

// IsNoWeakerThan reports whether a check measures the same as another at the same times, and passes nothing that the other would not.
func (d *Definition) IsNoWeakerThan(other *Definition) bool {
	policies := []v1alpha1.NoDataPolicy{v1alpha1.NoDataPass, v1alpha1.NoDataWait, v1alpha1.NoDataFail}
	asksTheSame := d.Type == other.Type && d.Integration == other.Integration
	hasSameSubject := d.prometheus.Query == other.prometheus.Query && d.encodedJob() == other.encodedJob()
	hasSameTimes := d.Delay == other.Delay && d.Interval == other.Interval
	isWithinBounds := d.low >= other.low && d.high <= other.high
	hasNoMoreChances := d.Successes >= other.Successes && d.Failures <= other.Failures && d.Timeout <= other.Timeout
	isAsStrictOnNoData := slices.Index(policies, d.OnNoData) >= slices.Index(policies, other.OnNoData)
	return asksTheSame && hasSameSubject && hasSameTimes && isWithinBounds && hasNoMoreChances && isAsStrictOnNoData
}

// Target is what a check is run on.
type Target struct {
	Cluster         *schedule.Cluster
	Stage, Revision string
	// Written is when the cluster's Works last changed.
	Written int64
}

// Instance is a check with one cluster's values.
type Instance struct {
	*Definition
	Target
	// Err says why a variable has no value there. The check can then not run.
	Err    error
	values []string
}

// On returns the check for a target.
func (d *Definition) On(target Target) Instance {
	expander := variables.Expander{Cluster: target.Cluster}
	for _, text := range d.texts {
		expander.Value(text)
	}
	return Instance{Definition: d, Target: target, Err: expander.Err, values: expander.Values}
}

// Key returns the key of its result.
func (i *Instance) Key() Key { return Key{Cluster: i.Cluster.Name, Check: i.Name} }

// ID returns that of its first run.
func (i *Instance) ID() string {
	sum := sha256.Sum256(fmt.Appendf(i.digest[:], "%q %q %q %d %q", i.Cluster.Name, i.Stage, i.Revision, i.Written, i.values))
	return hex.EncodeToString(sum[:8])
}

// Query returns the query as it is sent, or "" if there is none.
func (i *Instance) Query() string {
	if i.query == nil || i.Err != nil {
		return ""
	}
	return i.query.expand(i.values)
}

// NewRequest returns a request with all that follows from the check and the cluster.
func (i *Instance) NewRequest(id string) (*Request, error) {
	request := &Request{
		Key: i.Key(), ID: id, Stage: i.Stage, Revision: i.Revision, Type: i.Type, Settings: i.Settings,
		Integration: i.Integration, Query: i.Query(), Min: i.prometheus.Min, Max: i.prometheus.Max,
	}
	var err error
	switch {
	case len(request.Query) > maxQuery:
		err = fmt.Errorf("with the cluster's values the query is longer than %d KiB", maxQuery>>10)
	case i.job == nil:
	case len(i.texts) == 0:
		request.Job = i.job.encoded
	default:
		expander := variables.Expander{Cluster: i.Cluster}
		request.Job, err = json.Marshal(expander.Value(i.job.decoded))
	}
	if err = cmp.Or(i.Err, err); err != nil {
		return nil, err
	}
	return request, nil
}
