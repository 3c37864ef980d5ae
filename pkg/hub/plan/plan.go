// Package plan decides which clusters' Works to write or remove now, and says what the
// others wait for.
package plan

import (
	"fmt"
	"maps"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Input is the state of one placement.
type Input struct {
	// Schedule says where it should be.
	Schedule *schedule.Result
	// Wanted says what each chosen cluster should have.
	Wanted map[string]works.Wanted
	// Works says what each cluster has.
	Works map[string]works.Parts
	// Dependencies are the placements that must be healthy on a cluster first.
	Dependencies []Dependency
}

// Dependency is a placement that another depends on.
type Dependency struct {
	Name  string
	Works map[string]works.Parts
}

// Action is a change to all of a placement's Works on one cluster.
type Action string

const (
	// Write creates or updates them to hold what is wanted.
	Write Action = "Write"
	// Remove deletes them.
	Remove Action = "Remove"
	// Release marks them so that deleting them leaves their objects in place.
	Release Action = "Release"
)

// Step is an action on one cluster. Steps do not depend on each other.
type Step struct {
	Cluster string
	Action  Action
}

// Plan is what to do now.
type Plan struct {
	// Steps hold writes before removals.
	Steps []Step
	// Waiting says, by cluster, why one that is not up to date has no step.
	Waiting map[string]*works.Blocked
}

// Next returns what to do now. It removes only from clusters that the schedule rules out
// or that should have no objects, never because something is missing.
func Next(in Input) Plan {
	plan := Plan{Waiting: map[string]*works.Blocked{}}
	var emptied []string
	for _, cluster := range in.Schedule.Chosen {
		wanted, known := in.Wanted[cluster.Name]
		switch {
		case !known:
		case wanted.Blocked != nil:
			plan.Waiting[cluster.Name] = wanted.Blocked
		case in.Works[cluster.Name].Hold(wanted):
		case wanted.Objects == 0:
			emptied = append(emptied, cluster.Name)
		default:
			if blocked := in.waitFor(cluster.Name); blocked != nil {
				plan.Waiting[cluster.Name] = blocked
			} else {
				plan.add(cluster.Name, Write)
			}
		}
	}
	for _, cluster := range append(emptied, in.Schedule.Remove...) {
		if !in.Works[cluster].Leaving() {
			plan.add(cluster, Remove)
		}
	}
	for _, cluster := range in.Schedule.Release {
		plan.release(cluster, in.Works[cluster])
	}
	return plan
}

// Teardown returns what to do for a placement that has been deleted.
func Teardown(existing map[string]works.Parts) Plan {
	var plan Plan
	for _, cluster := range slices.Sorted(maps.Keys(existing)) {
		if !existing[cluster].Leaving() {
			plan.add(cluster, Remove)
		}
	}
	return plan
}

func (p *Plan) add(cluster string, action Action) {
	p.Steps = append(p.Steps, Step{Cluster: cluster, Action: action})
}

// release deletes a cluster's Works once they are sure to leave their objects behind.
func (p *Plan) release(cluster string, parts works.Parts) {
	switch {
	case parts.Leaving():
	case slices.ContainsFunc(parts, func(part *works.Observed) bool { return !part.Released && !part.Deleting }):
		p.add(cluster, Release)
	case !slices.ContainsFunc(parts, func(part *works.Observed) bool { return !part.SafeToDelete() }):
		p.add(cluster, Remove)
	}
}

func (in Input) waitFor(cluster string) *works.Blocked {
	if parts := in.Works[cluster]; len(parts) > 0 && parts.Leaving() {
		return &works.Blocked{Reason: v1alpha1.ReasonRemoving, Message: "waiting for an earlier delivery to be removed"}
	}
	for _, dependency := range in.Dependencies {
		parts := dependency.Works[cluster]
		if parts.Healthy() {
			continue
		}
		state := "healthy"
		if len(parts) == 0 {
			state = "delivered"
		}
		return &works.Blocked{
			Reason:  v1alpha1.ReasonDependencyNotReady,
			Message: fmt.Sprintf("waiting for placement %s, which is not %s on this cluster", dependency.Name, state),
		}
	}
	return nil
}
