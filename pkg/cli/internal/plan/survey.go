package plan

import (
	"cmp"
	"context"
	"encoding/binary"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/forecast"
	"github.com/nave-fleet/nave/pkg/cli/internal/plan/dryrun"
	"github.com/nave-fleet/nave/pkg/cli/internal/reporting"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// survey turns a forecast into a report, cluster by cluster.
type survey struct {
	*forecast.Forecast
	comparer changes.Comparer
	only     []string
	// questions collects what to ask the members, unless it is nil.
	questions map[string]*dryrun.Request

	movements                  clusterChanges
	blocked, waiting, notAsked reporting.Causes
	groups                     reporting.Groups[outcome]
	objects                    map[outcome][]*changes.Object
	// serials number the distinct changes, so that a list of them makes a short key.
	serials map[*changes.Object]int
}

type outcome struct {
	movement     changeType
	why, serials string
}

func (s *survey) fill(ctx context.Context, r *report, tidy func(string) string) error {
	if s.Stall != nil {
		r.Stall = &reporting.Problem{Reason: s.Stall.Reason, Message: tidy(s.Stall.Message)}
		return nil
	}
	s.movements = clusterChanges{Selected: len(s.Schedule.Chosen), Choice: s.Schedule.Message}
	s.objects, s.serials = map[outcome][]*changes.Object{}, map[*changes.Object]int{}
	for _, verdict := range s.Schedule.Verdicts {
		if err := cmp.Or(ctx.Err(), s.visit(ctx, verdict)); err != nil {
			return err
		}
	}
	for key, clusters := range s.groups.LargestFirst {
		r.Groups = append(r.Groups, group{key.movement, key.why, clusters, s.objects[key]})
	}
	slices.SortStableFunc(r.Groups, func(a, b group) int {
		return cmp.Compare(slices.Index(changeOrder, a.Movement), slices.Index(changeOrder, b.Movement))
	})
	r.Clusters, r.Blocked, r.Waiting, r.Rollout = &s.movements, s.blocked.List(), s.waiting.List(), s.pace()

	if s.Revisions == nil {
		r.Notes = append(r.Notes, "You may not read the hub's revisions, so this cannot compare sealed Secrets, and takes no rollback into account.")
	} else if s.New {
		r.Revision = revision.Number(s.Target.Name)
	}
	if awaited := s.Rollout.Confirmation; awaited != nil {
		r.Brake = &brake{awaited.Message, slices.Sorted(slices.Values(slices.Concat(awaited.Leaving, awaited.Shrinking)))}
	}
	if c := meta.FindStatusCondition(s.Status.Conditions, v1alpha1.ConditionStalled); c != nil && (c.Reason == v1alpha1.ReasonHalted || c.Reason == v1alpha1.ReasonRolledBack) {
		r.Stuck = &reporting.Problem{Reason: c.Reason, Message: c.Message}
	}
	if deliversNothing(s.Wanted) && r.Brake == nil {
		r.Stuck = &reporting.Problem{Reason: v1alpha1.ReasonNothingDelivered, Message: "no selected cluster gets any object"}
	}
	if !s.Schedule.Satisfied {
		r.Warnings = append(r.Warnings, "it would lack clusters: "+s.Schedule.Message)
	}
	for _, warning := range s.Warnings {
		r.Warnings = append(r.Warnings, tidy(warning))
	}
	return nil
}

// deliversNothing reports whether there are clusters, and no object for any of them.
func deliversNothing(wanted map[string]works.Wanted) bool {
	for _, w := range wanted {
		if w.Blocked != nil || w.Objects > 0 {
			return false
		}
	}
	return len(wanted) > 0
}

func (s *survey) visit(ctx context.Context, verdict schedule.Verdict) error {
	name := verdict.Cluster
	switch verdict.Outcome {
	case schedule.Chosen:
		return s.visitChosen(ctx, name)
	case schedule.Keep:
		s.waiting.Add(name, string(verdict.Reason), "it keeps what it has: "+verdict.Message)
	case schedule.Remove, schedule.Release:
		s.movements.Lost = append(s.movements.Lost, name)
		if cluster := s.ByName[name]; s.Rollout.Waiting[name] != nil {
			s.waiting.Add(name, s.Rollout.Waiting[name].Reason, s.Rollout.Waiting[name].Message)
		} else if !cluster.Reachable() {
			s.waiting.Add(name, v1alpha1.ReasonUnreachable, view.UnreachableMessage)
		}
		objects, err := s.compare(ctx, name, nil, verdict.Outcome == schedule.Release)
		s.group(name, lost, verdict.Message, objects)
		return err
	case schedule.NotChosen:
	}
	return nil
}

func (s *survey) visitChosen(ctx context.Context, name string) error {
	turn := s.Rollout.Turns[name]
	if turn.Current {
		s.movements.Unchanged++
		return nil
	}
	blocked := s.Wanted[name].Blocked
	if blocked == nil && turn.Awaits != nil && turn.Awaits.Reason == v1alpha1.ReasonRenderFailed {
		blocked = turn.Awaits
	}
	if blocked != nil {
		s.blocked.Add(name, blocked.Reason, blocked.Message)
		return nil
	}
	delivery, err := s.Delivery(name)
	if err != nil {
		return err
	}
	objects, err := s.compare(ctx, name, delivery, false)
	if err != nil {
		return err
	}
	change := changed
	switch {
	case s.Works[name].Leaving():
		change, s.movements.Gained = gained, append(s.movements.Gained, name)
	case len(objects) == 0:
		// Its Works would be written again, as for a new sealing key, to the same effect.
		s.movements.Unchanged++
		return nil
	default:
		s.movements.Changed = append(s.movements.Changed, name)
	}
	// The stages, the brake and a halt are told once, for the whole fleet.
	told := []string{rollout.ReasonAwaitingSlot, v1alpha1.ReasonAwaitingConfirmation, v1alpha1.ReasonHalted}
	if turn.Awaits != nil && turn.Behind == "" && !slices.Contains(told, turn.Awaits.Reason) {
		s.waiting.Add(name, turn.Awaits.Reason, turn.Awaits.Message)
	}
	if s.group(name, change, "", objects) && s.questions != nil {
		s.ask(*delivery, objects)
	}
	return nil
}

// compare sets what a cluster has against a delivery, which is nil if it is to have nothing.
func (s *survey) compare(ctx context.Context, name string, delivery *works.Delivery, released bool) ([]*changes.Object, error) {
	before, err := s.Has(ctx, name)
	if err != nil {
		return nil, err
	}
	return s.comparer.Compare(before, changes.FromDelivery(delivery), changes.MemberOf(s.Agents[name], released))
}

// group files a cluster with those that have the same outcome, and reports whether it is to be shown.
func (s *survey) group(name string, change changeType, why string, objects []*changes.Object) bool {
	if len(s.only) > 0 && !slices.Contains(s.only, name) {
		return false
	}
	var serials []byte
	for _, object := range objects {
		if s.serials[object] == 0 {
			s.serials[object] = len(s.serials) + 1
		}
		serials = binary.AppendVarint(serials, int64(s.serials[object]))
	}
	key := outcome{change, why, string(serials)}
	s.groups.Add(key, name)
	s.objects[key] = objects
	return true
}

// ask prepares the dry run of what would be written to a cluster.
func (s *survey) ask(delivery works.Delivery, objects []*changes.Object) {
	actions := make(map[source.ID]changes.Action, len(objects))
	for _, object := range objects {
		actions[object.ID] = object.Action
	}
	name, question := delivery.Cluster, &dryrun.Request{Delivery: delivery, ExecutorUnbound: s.Powerless(delivery.Cluster)}
	question.Delivery.Manifests = nil
	question.HasUnreadyDependency = slices.ContainsFunc(s.Dependencies, func(d rollout.Dependency) bool { return !d.Works[name].Healthy() })
	for _, manifest := range delivery.Manifests {
		if actions[manifest.ID] != "" {
			question.Delivery.Manifests = append(question.Delivery.Manifests, manifest)
		}
		if actions[manifest.ID] == changes.Create {
			question.Created = append(question.Created, manifest)
		}
	}
	switch {
	case len(question.Delivery.Manifests) == 0:
	case !s.ByName[name].Reachable():
		s.notAsked.Add(name, v1alpha1.ReasonUnreachable, view.UnreachableMessage)
	case !delivery.Agent.Nave:
		s.notAsked.Add(name, v1alpha1.ReasonUnsupported, "Open Cluster Management's agent makes no dry runs")
	default:
		s.questions[name] = question
	}
}

// pace returns nil if no chosen cluster would change.
func (s *survey) pace() *rolloutPlan {
	updates := map[string]int{}
	for _, name := range slices.Concat(s.movements.Changed, s.movements.Gained) {
		updates[s.Rollout.Turns[name].Stage]++
	}
	if len(updates) == 0 {
		return nil
	}
	p := &rolloutPlan{OnFailure: cmp.Or(s.Placement.GetSpec().Rollout.OnFailure, v1alpha1.FailureHalt)}
	for _, from := range s.Rollout.Stages {
		if from.Name == v1alpha1.RestStage && len(from.Clusters) == 0 {
			continue
		}
		shown := stage{
			Name: from.Name, Clusters: from.Clusters, Updates: updates[from.Name], AtOnce: from.Budget,
			Approval: !from.Approved && len(from.Clusters) > 0, Window: from.Window,
		}
		if from.Soak != nil && from.State != v1alpha1.StagePassed {
			shown.Soak = from.Soak.Duration.String()
		}
		p.Stages = append(p.Stages, shown)
	}
	for _, step := range s.Rollout.Steps {
		_, changing := slices.BinarySearch(s.movements.Changed, step.Cluster)
		_, gaining := slices.BinarySearch(s.movements.Gained, step.Cluster)
		if (changing || gaining) && step.Stamp.Revision == s.Target.Name {
			p.First = append(p.First, step.Cluster)
		}
	}
	slices.Sort(p.First)
	return p
}
