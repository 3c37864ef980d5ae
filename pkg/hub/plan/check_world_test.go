package plan

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/checks"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// checkRunner is a world's runner of checks, which does as package checks says.
type checkRunner struct {
	results  checks.Results
	requests []*checks.Request
	// answer, if set, replaces the measurement of what a member runs.
	answer       func(*checks.Request) checks.Attempt
	isUnreadable bool
	// queued is for how long each run has waited for its turn.
	queued time.Duration
	// integrations, if set, replace a Prometheus named metrics.
	integrations map[string]*v1alpha1.IntegrationSpec
}

var (
	lowErrors  = checks.Attempt{Outcome: checks.Success, Value: "0.001"}
	highErrors = checks.Attempt{Outcome: checks.Failure, Value: "0.2", Series: `{pod="web-1"}`}
	noData     = checks.Attempt{Outcome: checks.NoData}
	serverDown = checks.Attempt{Outcome: checks.Unavailable, Message: "connection refused"}

	faulty = content{objects: 1, behaviour: servesErrors}
)

func (r *checkRunner) snapshot() Checks {
	for key, result := range r.results {
		result.Queued = r.queued
		r.results[key] = result
	}
	known := Checks{Results: r.results, Integrations: r.integrations}
	if r.integrations == nil {
		known.Integrations = map[string]*v1alpha1.IntegrationSpec{"metrics": {Type: v1alpha1.IntegrationPrometheus}}
	}
	if r.isUnreadable {
		known.Failure = &works.Blocked{Reason: v1alpha1.ReasonChecking, Message: "the results cannot be read"}
	}
	return known
}

// follow takes up a plan, and keeps of the results only what their stored form has.
func (r *checkRunner) follow(plan *checks.Plan) {
	r.requests = plan.Requested()
	if applied := plan.Apply(r.results); len(applied)+len(r.results) > 0 {
		r.results = nil
		if err := json.Unmarshal(must(json.Marshal(applied)), &r.results); err != nil {
			panic(err)
		}
	}
}

func (w *world) memberNamed(name string) *member {
	return w.members[slices.IndexFunc(w.members, func(m *member) bool { return m.name == name })]
}

// attempt makes the attempts that are due.
func (w *world) attempt() {
	for _, request := range w.runner.requests {
		last := w.runner.results[request.Key]
		if last.ID != request.ID || last.NextAttempt(request, w.now).After(w.now) {
			continue
		}
		attempt := lowErrors
		if w.runner.answer != nil {
			attempt = w.runner.answer(request)
		} else if w.memberNamed(request.Cluster).content.behaviour == servesErrors {
			attempt = highErrors
		}
		w.runner.results[request.Key] = checks.Fold(request, last, attempt, w.now)
	}
}

// check lets the runner and the hub go on for some intervals of 30 seconds.
func (w *world) check(intervals int) {
	for range intervals {
		w.run()
		w.attempt()
		w.run()
		w.now = w.now.Add(30 * time.Second)
	}
}

func (w *world) answerAll(attempt checks.Attempt) {
	w.runner.answer = func(*checks.Request) checks.Attempt { return attempt }
}

func (w *world) retry(cluster string) string {
	status := w.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionRetry, Cluster: cluster})
	w.run()
	return string(status.State) + ": " + status.Message
}

func (w *world) requested() (clusters []string) {
	for _, request := range w.runner.requests {
		clusters = append(clusters, request.Cluster)
	}
	return clusters
}

// firstCheck returns the status of the first stage's first check.
func (w *world) firstCheck() v1alpha1.CheckStatus { return w.status.Stages[0].Checks[0] }

// errorsCheck returns a check with the given fields beside its query.
func errorsCheck(fields string) string {
	return fmt.Sprintf(`{name: errors, prometheus: {integration: metrics, query: 'errors{cluster="$(cluster.name)"}', max: "0.01"}, %s}`, fields)
}

// checkedSpec returns a rollout whose stage canary has one check, given the other fields of the rollout and of the stage.
func checkedSpec(check, fields, stageFields string) string {
	return fmt.Sprintf("{stages: [%s], %s}", stageSpec("canary", "checks: ["+check+"], "+stageFields), fields)
}

// checked returns a world with some canaries and one other cluster, on which revision 1 has finished.
func checked(t *testing.T, spec string, canaries int) (*WithT, *world) {
	t.Helper()
	g, w := delivered(t, spec, good, append(slices.Repeat([]string{"canary"}, canaries), "x")...)
	w.run()
	g.Expect(w.requested()).To(BeEmpty(), "adding a check does not try what has passed")
	return g, w
}

// interruptions change nothing about a check that has been decided.
var interruptions = map[string]func(*world){
	"nothing":   func(*world) {},
	"a restart": (*world).restart,
	"a restore": (*world).restore,
	"a lost store": func(w *world) {
		w.runner.results = nil
		w.restart()
	},
	"a restore without the store": func(w *world) {
		w.runner.results = nil
		w.restore()
	},
	"an unreadable store": func(w *world) {
		w.runner.isUnreadable = true
		w.restart()
	},
}
