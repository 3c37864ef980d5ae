package plan

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/desired"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// pagesSettleTime is how long a decision of several pages must be unchanged before it removes anything.
const pagesSettleTime = 10 * time.Second

// selection is the clusters that a placement goes to, and all else that decides what each should have.
type selection struct {
	*schedule.Result
	terms tenancy.Terms
	// undelivered holds the clusters that cannot get a first delivery, if replicas are divided.
	undelivered sets.Set[string]
	versions    inputVersions
}

// inputVersions identifies the inputs of a selection that are too large to compare.
type inputVersions struct {
	generation    int64
	fleet         int
	decisionsRead time.Time
	// placed and answered count the Works that bear on the shares of divided replicas.
	placed, answered int
}

// Schedule decides where a placement goes, by the snapshot's Placement, Fleet, Works, Decisions and
// Now. granted holds the only clusters that it may be added to, and is nil for any. An error means that the spec is invalid.
func Schedule(s *Snapshot, granted sets.Set[string]) (*schedule.Result, error) {
	return schedule.Decide(schedule.Input{
		Placement: s.Owner().String(), Spec: s.Placement.GetSpec().Clusters, Clusters: s.Fleet.Clusters, IsTenant: s.Placement.GetNamespace() != "",
		Decisions: s.Decisions.Pages, DecidedBy: s.Decisions.Placement, Placed: works.Placed(s.Works), Granted: granted, Now: s.Now,
	})
}

// selectClusters returns where the placement goes, or why that cannot be decided. Beside the inputs of
// Schedule it reads the snapshot's Tenant and, if replicas are divided, its Orders, Dependencies and write failures.
func selectClusters(s *Snapshot) (*selection, *works.Blocked) {
	terms, stall := tenantTerms(s)
	if stall != nil {
		return nil, stall
	}
	if s.Decisions.Failure != nil {
		return nil, s.Decisions.Failure
	}
	selected := &selection{terms: terms, versions: versionsOf(s)}
	if s.Placement.GetSpec().Replicas != nil {
		selected.undelivered = undeliveredClusters(s)
	}
	if s.Cache != nil && s.Cache.selected.isValidFor(selected, s.Works, s.Now) {
		return s.Cache.selected, nil
	}

	var err error
	if selected.Result, err = Schedule(s, terms.Granted); err != nil {
		return nil, invalidSpec(err)
	}
	if s.Cache != nil {
		// Verdicts would be kept for every placement and cluster, and only people read them.
		selected.Verdicts = nil
		s.Cache.selected = selected
	}
	return selected, nil
}

func versionsOf(s *Snapshot) inputVersions {
	spec := s.Placement.GetSpec()
	versions := inputVersions{generation: s.Placement.GetGeneration(), fleet: s.Fleet.Version, decisionsRead: s.Decisions.ReadAt}
	if UsesCEL(s.Placement) {
		versions.fleet = s.Fleet.Resources
	}
	if spec.Replicas == nil {
		return versions
	}
	for _, parts := range s.Works {
		if parts.IsDeleted() {
			continue
		}
		versions.placed++
		if parts.HasStatus() {
			versions.answered++
		}
	}
	return versions
}

// isValidFor reports whether an earlier selection, which may be nil, is right for the inputs of another.
// The Works' health matters only while a cluster that is not chosen has some, so it is then never valid.
func (earlier *selection) isValidFor(inputs *selection, existing map[string]works.Parts, now time.Time) bool {
	if earlier == nil || earlier.versions != inputs.versions || !earlier.undelivered.Equal(inputs.undelivered) {
		return false
	}
	hasSameTerms := earlier.terms.Executor == inputs.terms.Executor && earlier.terms.Granted.Equal(inputs.terms.Granted)
	hasExpired := !earlier.RecheckAt.IsZero() && !now.Before(earlier.RecheckAt)
	if !hasSameTerms || hasExpired || len(earlier.Keep)+len(earlier.Remove)+len(earlier.Release) > 0 {
		return false
	}
	chosenWithWorks := 0
	for _, cluster := range earlier.Chosen {
		if existing[cluster.Name] != nil {
			chosenWithWorks++
		}
	}
	return chosenWithWorks == len(existing)
}

func undeliveredClusters(s *Snapshot) sets.Set[string] {
	obstacles := desired.Obstacles{
		HasFinished: s.Placement.GetStatus().Rollout.Stable != "", Refused: sets.KeySet(s.Memory.WriteFailures), Pauses: s.pauses(),
	}
	for _, dependency := range DependsOn(s.Placement) {
		obstacles.Dependencies = append(obstacles.Dependencies, s.Dependencies.Works[dependency])
	}
	return desired.Undelivered(s.Fleet.Clusters, s.Works, obstacles)
}

// UsesCEL reports whether a placement can read a cluster's capacity or allocatable.
func UsesCEL(placement v1alpha1.Placement) bool {
	spec := placement.GetSpec()
	stages := slices.Concat(spec.Rollout.Stages, v1alpha1.RolloutInForce(placement).Stages)
	switch {
	case spec.Clusters.CEL != "",
		slices.ContainsFunc(spec.Clusters.Prefer, func(p v1alpha1.Preference) bool { return p.CEL != "" }),
		slices.ContainsFunc(spec.Overrides, func(o v1alpha1.Override) bool { return o.Clusters != nil && o.Clusters.CEL != "" }),
		slices.ContainsFunc(spec.Sources, sourceUsesCEL),
		slices.ContainsFunc(stages, func(s v1alpha1.Stage) bool { return s.Clusters.CEL != "" }):
		return true
	}
	return spec.Replicas != nil && slices.ContainsFunc(spec.Replicas.Weights, func(w v1alpha1.ReplicaWeight) bool { return w.Clusters.CEL != "" })
}

func sourceUsesCEL(source v1alpha1.Source) bool {
	usesCEL := func(selector *v1alpha1.ClusterSelector) bool { return selector != nil && selector.CEL != "" }
	return usesCEL(source.Clusters) || slices.ContainsFunc(source.Helm.Values, func(v v1alpha1.Values) bool { return usesCEL(v.Clusters) })
}

// postponeWhilePagesChange leaves out the steps on deselected clusters while the pages of a decision may still
// be being rewritten, and says until when. A cluster that moves between two pages is in neither for a moment.
func postponeWhilePagesChange(steps []rollout.Step, decisions Decisions, deselected []string, now time.Time) ([]rollout.Step, time.Time) {
	settledAt := decisions.ReadAt.Add(pagesSettleTime)
	if len(decisions.Pages) < 2 || !now.Before(settledAt) || len(deselected) == 0 {
		return steps, time.Time{}
	}
	leaving := sets.New(deselected...)
	return slices.DeleteFunc(slices.Clone(steps), func(step rollout.Step) bool { return leaving.Has(step.Cluster) }), settledAt
}
