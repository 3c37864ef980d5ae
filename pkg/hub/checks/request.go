package checks

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Key names a check on a cluster. A cluster is in one stage, so a placement has one run for a key at a time.
type Key struct{ Cluster, Check string }

// MarshalText lets a Key be that of a JSON object.
func (k Key) MarshalText() ([]byte, error) { return []byte(k.Cluster + "/" + k.Check), nil }

// UnmarshalText reads what MarshalText wrote.
func (k *Key) UnmarshalText(text []byte) error {
	cluster, check, isKey := strings.Cut(string(text), "/")
	if !isKey {
		return fmt.Errorf("%.64q does not name a cluster and a check", text)
	}
	*k = Key{Cluster: cluster, Check: check}
	return nil
}

// Request asks for the attempts of one run. It is never changed once made.
type Request struct {
	Key
	// ID identifies the run, also among other placements'. It has at most 32 lower-case letters, digits and dashes.
	// With Result.Attempts it identifies an attempt, across restarts too.
	ID    string
	Owner works.Owner
	Stage string
	// Revision is the one that is checked, and Version is what a person would call it.
	Revision, Version string

	Type v1alpha1.CheckType
	Settings
	// OnMember is set for a Job, a HelmTest, and an Integration with callFrom: Member. The cluster's agent then has FeatureChecks.
	OnMember bool

	// Integration is set for Prometheus and Webhook. It exists, has that type, and the placement may use it.
	Integration string
	// Query has its variables expanded. Each series must be at least Min and at most Max, either of which may be "".
	Query, Min, Max string

	// Executor is whom the member runs a Job or a HelmTest as. It is zero for the agent itself.
	Executor works.Executor
	// Job is a JobSpec with its variables expanded and a restartPolicy, and Namespace is where it runs.
	Job       json.RawMessage
	Namespace string
	// TestHooks returns the test hooks of the cluster's charts at the revision, with the overrides applied, and all that it takes to
	// seal them. It is set for HelmTest. It renders them at each call, and is safe for concurrent use.
	TestHooks func() (*works.Delivery, error)
}

// Plan is what the planner wants of a placement's runner. A nil one says that this is not known, as while the
// placement is stalled: nothing is to run, and every result is to stay.
type Plan struct {
	// Requests are the runs that are undecided and due. Each has an entry in Runs.
	Requests []*Request
	// Runs has every run whose result is still needed, as the planner sees it.
	Runs Results
}

// Requested returns the plan's Requests. A nil plan has none.
func (p *Plan) Requested() []*Request {
	if p == nil {
		return nil
	}
	return p.Requests
}

// Apply returns a runner's results under the plan: with the runs that begin or have timed out, and without those that are no longer
// needed. The runner's may be newer than those that the planner saw. It does not change them. Compare with maps.Equal.
func (p *Plan) Apply(results Results) Results {
	if p == nil {
		return results
	}
	applied := make(Results, len(p.Runs))
	for key, planned := range p.Runs {
		result := results[key]
		switch {
		case result.ID != planned.ID:
			result = planned
		case result.IsDecided():
		case planned.IsDecided():
			result = planned
		default:
			result.Retry = planned.Retry
		}
		applied[key] = result
	}
	return applied
}
