package charts

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Input is what decides which rendering a cluster gets.
type Input struct {
	State *State
	Owner works.Owner
	// Executor is the one that answers lookups, if any.
	Executor works.Executor
	Agents   map[string]works.Agent
	Works    map[string]works.Parts
	// History is the placement's, and InUse names those of its revisions that a cluster has or may get.
	History revision.History
	InUse   map[string]bool
	// WhyNotAsk says why it is too early to ask a cluster's member for a revision, or returns nil.
	WhyNotAsk func(cluster string, r revision.Revision) *works.Blocked
	// RendersEarlier also requests the revisions that a cluster has left behind, for someone who wants to read them.
	RendersEarlier bool
	Now            time.Time
}

// Resolver finds renderings, and collects the requests for those that are missing. It lasts for one pass.
type Resolver struct {
	Input
	// RetryAt is when a rendering that has failed is next to be requested, or zero.
	RetryAt time.Time

	requests map[Release]*Request
	used     sets.Set[Release]
	// kinds caches the digests of Agent.Kinds.
	kinds map[string]string
}

// NewResolver returns a Resolver that has no requests yet.
func NewResolver(in Input) *Resolver {
	return &Resolver{Input: in, requests: map[Release]*Request{}, used: sets.New[Release](), kinds: map[string]string{}}
}

// Request asks for one Version.
type Request struct {
	Release
	intent Intent
	// askedFor names the revision that needs it now, which for a refresh may be later than the intent's.
	askedFor string
	// refreshes is set to render a version again, with its answers, because its cluster's version or kinds have changed.
	refreshes *Version

	chart       *source.Chart
	values      []*valuesFile
	cluster     *schedule.Cluster
	agent       works.Agent
	environment string
	owner       works.Owner
	executor    works.Executor
	mayAsk      bool

	// currentID and inUse say which other versions to keep.
	currentID string
	inUse     map[string]bool
}

// Rendered is what a revision's charts come to on one cluster.
type Rendered struct {
	render.Additions
	// Releases is for the Works' annotation of that name.
	Releases string
}

// Resolve returns the objects of a revision's charts on a cluster, or why it cannot have them yet. It is
// nil and nil if none of the charts is for the cluster.
func (r *Resolver) Resolve(of revision.Revision, charts []*Chart, cluster *schedule.Cluster) (*Rendered, *works.Blocked) {
	current := referencesOf(r.Works[cluster.Name])
	var (
		rendered            Rendered
		references, outputs []string
		blocked             *works.Blocked
	)
	for _, chart := range inFoldersOf(charts, cluster) {
		version, next, cause := r.resolveChart(of, chart, cluster, current[chart.release()])
		switch {
		case cause != nil && (blocked == nil || blocked.Reason == v1alpha1.ReasonRendering):
			blocked = &works.Blocked{Reason: cause.Reason, Message: fmt.Sprintf("source %s: %s", chart.Source, cause.Message)}
		case version != nil:
			references = append(references, next.format(chart.release()))
			outputs = append(outputs, version.Output)
			rendered.Objects = append(rendered.Objects, r.State.outputs[version.Output]...)
		}
	}
	if blocked != nil || len(outputs) == 0 {
		return nil, blocked
	}
	rendered.Key = strings.Join(outputs, ",")
	rendered.Salt = r.State.salt
	rendered.Releases = strings.Join(references, ",")
	return &rendered, nil
}

// resolveChart returns a chart's version, and what a Work that has it is to record. current is what the cluster's Works record now.
func (r *Resolver) resolveChart(of revision.Revision, chart *Chart, cluster *schedule.Cluster, current reference) (*Version, reference, *works.Blocked) {
	matches, _, err := chart.selector.Match(cluster)
	if err == nil && !matches {
		return nil, reference{}, nil
	}
	release := Release{Cluster: cluster.Name, Name: chart.release()}
	r.used.Insert(release)
	var request *Request
	if err == nil {
		request, err = r.newRequest(of, chart, cluster, current)
	}
	if err != nil {
		return nil, reference{}, &works.Blocked{Reason: v1alpha1.ReasonRenderFailed, Message: err.Error()}
	}

	parts := r.Works[cluster.Name]
	h := r.State.historyOf(release)
	isBehind := r.isBehind(of, parts)
	for i, version := range h.lineage(current.id) {
		switch {
		case version.Inputs != request.intent.Inputs:
		case i == 0:
			return version, current, r.refresh(of, request, version, true)
		case isBehind:
			return version, reference{number: current.number + 1, id: version.ID}, nil
		case of.Rollback:
			// As under Helm, a rollback delivers what was rendered then. If the cluster has changed since, rendering
			// that again afterwards would be a second change, with hooks of its own. Only a failure does not hold it.
			if waiting := r.refresh(of, request, version, false); waiting.IsRendering() {
				return nil, reference{}, waiting
			}
			return version, reference{number: current.number + 1, id: version.ID}, nil
		}
	}
	if isBehind && !r.RendersEarlier {
		// The brake counts the objects that were lost since such a revision.
		if version := h.find(func(v *Version) bool { return v.Inputs == request.intent.Inputs }); version != nil {
			return version, reference{number: current.number + 1, id: version.ID}, nil
		}
		return nil, reference{}, &works.Blocked{Reason: v1alpha1.ReasonAheadOfStage, Message: "the cluster has a later revision"}
	}

	request.intent.Revision = of.Name
	request.intent.After = current.id
	request.intent.Next = nextNumber(of, current, parts, h)
	if version := h.find(func(v *Version) bool { return v.Intent == request.intent }); version != nil {
		return version, reference{number: version.Number, id: version.ID}, r.refresh(of, request, version, false)
	}
	return nil, reference{}, r.request(of, request)
}

// newRequest returns a request whose intent has only the inputs.
func (r *Resolver) newRequest(of revision.Revision, chart *Chart, cluster *schedule.Cluster, current reference) (_ *Request, err error) {
	request := &Request{
		Release: Release{Cluster: cluster.Name, Name: chart.release()}, chart: chart.Chart, cluster: cluster, agent: r.Agents[cluster.Name],
		environment: r.environmentOf(cluster), askedFor: of.Name, owner: r.Owner, executor: r.Executor, currentID: current.id, inUse: r.InUse,
	}
	request.values, request.intent.Inputs, err = chart.inputsFor(cluster)
	return request, err
}

// isBehind reports whether a cluster has a later revision, and so will never be given this one.
func (r *Resolver) isBehind(of revision.Revision, parts works.Parts) bool {
	if of.Name == "" || parts.IsDeleted() || revision.Number(parts[0].Revision) <= revision.Number(of.Name) {
		return false
	}
	// A hub that was restored lacks the Works' revision, and may issue its own above that.
	_, isKnown := r.History.Find(parts[0].Revision)
	return isKnown
}

// nextNumber returns .Release.Revision for a new version, which is 1 for an install.
func nextNumber(of revision.Revision, current reference, parts works.Parts, h *history) int {
	switch {
	case current.number == 1 && !current.wasApplied:
		// An upgrade would expect the objects that the install never made.
		return 1
	case current.number > 0 && parts.IsAtRevision(of.Name) && h.withID(current.id) == nil:
		// What the cluster has is not stored, and is rendered again as it was.
		return current.number
	}
	return current.number + 1
}

// refresh requests a version again if its cluster's version or kinds have changed. A cluster that has it keeps it meanwhile.
func (r *Resolver) refresh(of revision.Revision, request *Request, version *Version, isDelivered bool) *works.Blocked {
	// A restored hub knows nothing of a cluster until that reports again.
	if version.Environment == request.environment || request.cluster.Version == "" {
		return nil
	}
	request.intent = version.Intent
	request.refreshes = version
	blocked := r.request(of, request)
	if isDelivered && blocked.Reason != v1alpha1.ReasonRenderFailed {
		return nil
	}
	return blocked
}

// request asks for a version, unless that is of no use now. It returns what the cluster waits for.
func (r *Resolver) request(of revision.Revision, request *Request) *works.Blocked {
	parts := r.Works[request.Cluster]
	switch {
	case len(parts) > 0 && parts.IsDeleted():
		return &works.Blocked{Reason: v1alpha1.ReasonRemoving, Message: "waiting for an earlier delivery to be removed"}
	case request.cluster.Version == "":
		return &works.Blocked{Reason: v1alpha1.ReasonUnsupported, Message: "the cluster has not reported its Kubernetes version, which a chart is rendered for"}
	}
	whyNotAsk := r.WhyNotAsk(request.Cluster, of)
	request.mayAsk = whyNotAsk == nil
	waiting := &works.Blocked{Reason: v1alpha1.ReasonRendering, Message: "the chart is being rendered"}
	switch failed := r.State.failureOf(request.Release, request.intent, request.environment); {
	case failed == nil:
	case failed.cause == nil && whyNotAsk != nil:
		return whyNotAsk
	case failed.cause == nil:
	case failed.retryAt.IsZero():
		return failed.cause
	case r.Now.Before(failed.retryAt):
		if r.RetryAt.IsZero() || failed.retryAt.Before(r.RetryAt) {
			r.RetryAt = failed.retryAt
		}
		return failed.cause
	default:
		// The status keeps the failure while it is tried again.
		waiting = failed.cause
	}
	// Each rendering builds on the values that the one before has generated, so a release has one at a time.
	if other := r.requests[request.Release]; other == nil || revision.Number(other.askedFor) < revision.Number(request.askedFor) {
		r.requests[request.Release] = request
	}
	return waiting
}

// environmentOf identifies what a cluster's agent has told the hub that bears on a rendering.
func (r *Resolver) environmentOf(cluster *schedule.Cluster) string {
	agent := r.Agents[cluster.Name]
	if r.kinds[agent.Kinds] == "" {
		r.kinds[agent.Kinds] = digestOf(agent.Kinds)
	}
	return fmt.Sprintf("%s %s %t", cluster.Version, r.kinds[agent.Kinds], agent.Answers)
}

// Requests returns what is to be rendered, by cluster.
func (r *Resolver) Requests() []*Request {
	return slices.SortedFunc(maps.Values(r.requests), func(a, b *Request) int {
		return cmp.Or(cmp.Compare(a.Cluster, b.Cluster), cmp.Compare(a.Name, b.Name))
	})
}

// Usage returns what the calls of Resolve and the Works need of the State, in a fleet of these clusters.
func (r *Resolver) Usage(fleet []*schedule.Cluster) *Usage {
	usage := &Usage{Releases: r.used.Clone(), Clusters: sets.KeySet(r.Works)}
	for _, cluster := range fleet {
		usage.Clusters.Insert(cluster.Name)
	}
	for cluster, parts := range r.Works {
		for name := range referencesOf(parts) {
			usage.Releases.Insert(Release{Cluster: cluster, Name: name})
		}
	}
	return usage
}
