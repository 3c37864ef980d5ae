package plan

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/checks"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Checks is what a placement's checks have come to, and what they may call. It is needed only if Snapshot.HasChecks.
// A forecast leaves it empty, and goes by the stored status.
type Checks struct {
	// Results must not change while Compute runs.
	Results checks.Results
	// Integrations has those of Snapshot.IntegrationNames that exist.
	Integrations map[string]*v1alpha1.IntegrationSpec
	// Failure is set while either cannot be read. It stalls nothing: the checks wait.
	Failure *works.Blocked
}

// HasChecks reports whether any stage has a check. It needs the snapshot's Placement, Policy and Memory.
func (s *Snapshot) HasChecks() bool { return len(s.allChecks()) > 0 }

// IntegrationNames returns the Integrations that checks call, sorted. It needs the snapshot's Placement, Policy and Memory.
func (s *Snapshot) IntegrationNames() (names []string) {
	for _, check := range s.allChecks() {
		if name := check.Integration(); name != "" {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// allChecks returns those of the spec or its policy, and those that stay in force until an edit is confirmed.
func (s *Snapshot) allChecks() (all []v1alpha1.Check) {
	wanted, _ := WantedSettings(s.Placement.GetSpec().Rollout, s.Policy) // Without its policy, the spec has what is known.
	for _, settings := range []*v1alpha1.Rollout{&wanted, s.Memory.Rollout.Settings} {
		if settings == nil {
			continue
		}
		for _, stage := range settings.Stages {
			all = append(all, stage.Checks...)
		}
	}
	return all
}

func (s *Snapshot) checkInput(renderer *renderer) rollout.CheckInput {
	in := rollout.CheckInput{
		Unreadable: s.Checks.Failure, IsForecast: s.IsForecast, Problems: s.Placement.GetStatus().Problems,
		Complete: func(instance *checks.Instance, request *checks.Request) *works.Blocked {
			return s.completeRequest(instance, request, renderer)
		},
	}
	if s.Checks.Failure == nil {
		in.Results = s.Checks.Results
	}
	return in
}

// completeRequest adds what the placement says to a request, or returns why its check cannot run.
func (s *Snapshot) completeRequest(instance *checks.Instance, request *checks.Request, renderer *renderer) *works.Blocked {
	checked, _ := s.Revisions.History.Find(request.Revision)
	terms := renderer.selected.terms
	request.Owner = s.Owner()
	request.Version = checked.Version
	request.Executor = terms.ExecutorOf(request.Owner)
	request.Namespace = source.DefaultNamespace(s.Placement)
	request.OnMember = true
	if request.Integration != "" {
		integration := s.Checks.Integrations[request.Integration]
		if cause := instance.CheckIntegration(integration, request.Owner.Namespace); cause != "" {
			return &works.Blocked{Reason: v1alpha1.ReasonChecking, Message: cause}
		}
		request.OnMember = integration.CallFrom == v1alpha1.CallFromMember
	}
	if !request.OnMember {
		return nil
	}
	if !s.Fleet.Agents[request.Cluster].RunsChecks {
		return &works.Blocked{Reason: v1alpha1.ReasonUnsupported, Message: "the cluster's agent runs no checks: run this release of Nave's agent there"}
	}
	if blocked := terms.CheckGrant(request.Owner, request.Cluster); blocked != nil || request.Type != v1alpha1.CheckHelmTest {
		return blocked
	}
	builder, blocked := renderer.builderOf(request.Revision, renderer.rendered[request.Revision].State)
	if blocked == nil {
		request.TestHooks, blocked = builder.TestHooks(instance.Cluster)
	}
	return blocked
}

func clustersWithFailedChecks(next *rollout.Plan) sets.Set[string] {
	clusters := sets.New[string]()
	for cluster, problem := range next.CheckProblems {
		if rollout.IsCheckFailure(problem.Reason) {
			clusters.Insert(cluster)
		}
	}
	return clusters
}

// clustersWithFailedResults is for a placement that is stalled.
func clustersWithFailedResults(results checks.Results) sets.Set[string] {
	clusters := sets.New[string]()
	for key, result := range results {
		if result.HasFailed() {
			clusters.Insert(key.Cluster)
		}
	}
	return clusters
}

// checkProblem returns what a check means for a selected cluster, or nil.
func (f *Facts) checkProblem(c *ClusterState) *works.Blocked {
	if f.Rollout != nil {
		isListed := func(problem v1alpha1.Problem) bool { return problem.Cluster == c.Cluster }
		mayBeLeftOut := f.stored != nil && len(f.stored.Problems) == maxProblems && !slices.ContainsFunc(f.stored.Problems, isListed)
		if !mayBeLeftOut {
			return f.Rollout.CheckProblems[c.Cluster]
		}
	}
	if unchecked := f.Memory.UncheckedOn(c.Stage, c.Cluster); unchecked != nil {
		return unchecked
	}
	if len(f.Memory.Failed) == 0 || !c.Works.Healthy() {
		return nil
	}
	return f.Memory.FailedCheckOn(c.Stage, c.Cluster)
}

// worseOf returns the cause that says more about a cluster's state, or else the first. Either may be nil.
func worseOf(first, second *works.Blocked) *works.Blocked {
	if first == nil || (second != nil && verdictFor(second).severity > verdictFor(first).severity) {
		return second
	}
	return first
}
