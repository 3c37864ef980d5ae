package rollout

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/checks"
	"github.com/nave-fleet/nave/pkg/hub/internal/window"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
)

const defaultDeadline = 10 * time.Minute

var defaultBudget = intstr.FromString("25%")

// Rules are a placement's rollout settings, checked and with the defaults filled in.
type Rules struct {
	spec               v1alpha1.Rollout
	minReady, deadline time.Duration
	// removable is maxRemovals in percent.
	removable int
	// stages end with one that matches every cluster.
	stages []stageRule
}

type stageRule struct {
	v1alpha1.Stage
	selector    *schedule.Selector
	window      *window.Window
	definitions []*checks.Definition
}

// Compile checks the settings. Its error begins with the field at fault.
func Compile(spec v1alpha1.Rollout) (*Rules, error) {
	rules := &Rules{
		spec: spec, minReady: duration(spec.MinReady), deadline: cmp.Or(duration(spec.ProgressDeadline), defaultDeadline),
		removable: scale(new(intstr.FromString(cmp.Or(spec.MaxRemovals, "50%"))), 100, false),
	}
	for i, stage := range spec.Stages {
		rule, err := compileStage(stage)
		if err != nil {
			return nil, fmt.Errorf("rollout.stages[%d].%w", i, err)
		}
		rules.stages = append(rules.stages, rule)
	}
	rules.stages = append(rules.stages, stageRule{Stage: v1alpha1.Stage{Name: v1alpha1.RestStage}})
	return rules, nil
}

func compileStage(stage v1alpha1.Stage) (rule stageRule, err error) {
	rule.Stage = stage
	if rule.selector, err = schedule.Compile(&stage.Clusters); err != nil {
		return rule, fmt.Errorf("clusters.%w", err)
	}
	for i := range stage.Checks {
		definition, err := checks.Compile(&stage.Checks[i])
		if err != nil {
			return rule, fmt.Errorf("checks[%d].%w (check %s of stage %s)", i, err, stage.Checks[i].Name, stage.Name)
		}
		rule.definitions = append(rule.definitions, definition)
	}
	rule.window, err = window.Parse(stage.Window)
	return rule, err
}

// CheckTenant refuses what a TenantPlacement may not have. Its error begins with the field at fault.
func (r *Rules) CheckTenant() error {
	for i, stage := range r.stages {
		for j, definition := range stage.definitions {
			if err := definition.CheckTenant(); err != nil {
				return fmt.Errorf("rollout.stages[%d].checks[%d]: %w (check %s of stage %s)", i, j, err, definition.Name, stage.Name)
			}
		}
	}
	return nil
}

// HasChecks reports whether any stage has a check.
func (r *Rules) HasChecks() bool {
	return slices.ContainsFunc(r.stages, func(stage stageRule) bool { return stage.hasChecks() })
}

func (r *stageRule) hasChecks() bool { return len(r.definitions) > 0 }

// isGated reports whether a revision needs an approval or checks to pass the stage.
func (r *stageRule) isGated() bool { return r.Approval || r.hasChecks() }

// HasStages reports whether the placement names any stage.
func (r *Rules) HasStages() bool { return len(r.stages) > 1 }

// settingsToStore returns the settings if the spec alone may not give them later, and otherwise nil.
func (r *Rules) settingsToStore() *v1alpha1.Rollout {
	if !r.HasStages() && r.spec.Policy == "" {
		return nil
	}
	return &r.spec
}

func (r *Rules) haltsOnFailure() bool { return r.spec.OnFailure != v1alpha1.FailureContinue }

// Deadline returns how long an updated cluster has to become healthy.
func (r *Rules) Deadline() time.Duration { return r.deadline }

// StageOf returns the name of the stage that a cluster counts toward.
func (r *Rules) StageOf(cluster *schedule.Cluster) string {
	index, _ := r.stageOf(cluster)
	return r.stages[index].Name
}

// stageOf returns the index of a cluster's stage. An expression that fails on the cluster
// must not let it into a stage that it may not belong in, so that is an error,
// and the cluster counts toward that stage, which must not pass as empty.
func (r *Rules) stageOf(cluster *schedule.Cluster) (int, error) {
	last := len(r.stages) - 1
	for i, rule := range r.stages[:last] {
		matches, _, err := rule.selector.Match(cluster)
		if err != nil {
			return i, fmt.Errorf("rollout.stages[%d].clusters: %w", i, err)
		}
		if matches {
			return i, nil
		}
	}
	return last, nil
}

// stageNamed returns a stage's settings. A name that a stale status has and the spec no longer does has none.
func (r *Rules) stageNamed(name string) *stageRule {
	if i := r.indexOf(name); i >= 0 {
		return &r.stages[i]
	}
	return &stageRule{Stage: v1alpha1.Stage{Name: name}}
}

// indexOf returns a stage's place, or -1.
func (r *Rules) indexOf(name string) int {
	return slices.IndexFunc(r.stages, func(rule stageRule) bool { return rule.Name == name })
}

// mayBeEmpty reports whether the stage sets minReachable to 0.
func (r *stageRule) mayBeEmpty() bool { return r.MinReachable != nil && r.MinReachable.String() == "0" }

// nextWindow returns when updates may next start, which is now or earlier while they may.
func (r *stageRule) nextWindow(now time.Time) time.Time {
	return r.window.NextOpening(now)
}

func duration(d *metav1.Duration) time.Duration {
	if d == nil {
		return 0
	}
	return d.Duration
}

// scale resolves a number or a percentage. The schema admits nothing else, and nil is 0.
func scale(value *intstr.IntOrString, total int, roundUp bool) int {
	scaled, _ := intstr.GetScaledValueFromIntOrPercent(value, total, roundUp)
	return scaled
}
