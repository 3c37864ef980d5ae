// Package retention keeps an object on a cluster while it moves from one placement to another.
// The placement that drops it lists it on its Work under nave.dev/retain, for as long as a
// revision of another placement wants it on that cluster and the member has not seen it.
package retention

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Retain is the action that sets which objects a cluster's Works retain.
const Retain rollout.Action = "Retain"

// maxUnattributed bounds the objects that are listed on every part because the part that had
// them is not known, so that the annotation fits.
const maxUnattributed = 500

// Objects holds identities by their keys.
type Objects map[works.ObjectKey]source.ID

// Successor is another placement with revisions that have yet to reach some of its clusters.
type Successor struct {
	Name string
	// Wants holds, by cluster, the objects of each revision that is on its way there.
	Wants map[string][]Objects
	Works map[string]works.Parts
}

func (s Successor) wants(cluster string, key works.ObjectKey) (source.ID, bool) {
	for _, objects := range s.Wants[cluster] {
		if id, found := objects[key]; found {
			return id, true
		}
	}
	return source.ID{}, false
}

// Input is the state of the placement that drops objects.
type Input struct {
	// Steps are those that the rollout allows now.
	Steps []rollout.Step
	Works map[string]works.Parts
	// Wanted says, by revision and cluster, what the placement should have.
	Wanted map[string]map[string]works.Wanted
	// Stable is the last revision that finished.
	Stable string
	Agents map[string]works.Agent
	Pauses rollout.Pauses
}

// Drop is what one cluster is about to lose, or may not have pruned yet.
type Drop struct {
	// ByPart holds the objects by the name of the Work that has or had them.
	ByPart map[string][]works.ObjectKey
	// Unattributed objects were dropped earlier, from a part that is no longer known.
	Unattributed []works.ObjectKey
	// Pending is true if a step is about to drop some of them.
	Pending bool
}

// Drops returns the clusters on which objects could need retaining. Mostly there are none.
func Drops(in Input) map[string]Drop {
	steps := make(map[string]rollout.Step, len(in.Steps))
	for _, step := range in.Steps {
		steps[step.Cluster] = step
	}
	drops := map[string]Drop{}
	losses := works.Losses{}
	for cluster, parts := range in.Works {
		if in.Pauses.On(cluster) != nil {
			continue
		}
		var drop Drop
		switch step := steps[cluster]; {
		case step.KeepsObjects:
			continue
		case step.Action == rollout.Remove:
			drop = droppedFrom(parts, works.Objects{})
		case step.Action == rollout.Write:
			if after := in.Wanted[step.Stamp.Revision][cluster].Identities(); losses.Between(parts.Objects(), after) > 0 {
				drop = droppedFrom(parts, after)
			}
		}
		drop.addEarlier(parts)
		// A member prunes before it reports health, so until then it may still have what the
		// stable revision had. A placement that is edited a moment later can still claim that.
		stable := in.Wanted[in.Stable][cluster].Identities()
		if stable.Len > 0 && !parts.Healthy() && !parts.IsDeleted() {
			if lost := losses.Between(stable, parts.Objects()); lost > 0 && (len(parts) == 1 || lost <= maxUnattributed) {
				drop.Unattributed = stable.Without(parts.Objects())
			}
		}
		if len(drop.ByPart)+len(drop.Unattributed) > 0 {
			drops[cluster] = drop
		}
	}
	return drops
}

func droppedFrom(parts works.Parts, after works.Objects) Drop {
	drop := Drop{Pending: true}
	for _, part := range parts {
		drop.add(part, works.Parts{part}.Objects().Without(after))
	}
	return drop
}

// addEarlier adds what the Works retain already, and what those that are being deleted hold.
func (d *Drop) addEarlier(parts works.Parts) {
	for _, part := range parts {
		for _, object := range part.Retained() {
			d.add(part, []works.ObjectKey{works.KeyOf(idOf(object))})
		}
		if part.Deleting && !part.Released {
			d.add(part, part.Keys())
		}
	}
}

func (d *Drop) add(part *works.Observed, keys []works.ObjectKey) {
	if len(keys) == 0 {
		return
	}
	if d.ByPart == nil {
		d.ByPart = map[string][]works.ObjectKey{}
	}
	d.ByPart[part.Name] = append(d.ByPart[part.Name], keys...)
}

// Result is a placement's steps, amended.
type Result struct {
	// Steps has a Retain in place of a cluster's own step until its Works list what they must.
	Steps []rollout.Step
	// Lists holds what each Retain is to write, by cluster and Work.
	Lists map[string]map[string][]v1alpha1.RetainedObject
	// Waiting holds the clusters whose step is left out, since their agent would prune regardless.
	Waiting map[string]*works.Blocked
}

// Amend puts the steps that retain objects before those that drop them.
func Amend(in Input, drops map[string]Drop, successors []Successor) Result {
	result := Result{Lists: map[string]map[string][]v1alpha1.RetainedObject{}, Waiting: map[string]*works.Blocked{}}
	for _, cluster := range slices.Sorted(maps.Keys(drops)) {
		drop := drops[cluster]
		agent := in.Agents[cluster]
		awaited := awaitedOn(cluster, agent, successors)
		changed := map[string][]v1alpha1.RetainedObject{}
		for _, part := range in.Works[cluster] {
			if !agent.Retains {
				if list := listOf(drop.ByPart[part.Name], awaited); drop.Pending && len(list) > 0 {
					result.Waiting[cluster] = awaitingHandover(list[0])
				}
				continue
			}
			if list := listOf(slices.Concat(drop.ByPart[part.Name], drop.Unattributed), awaited); !slices.Equal(list, part.Retained()) {
				changed[part.Name] = list
			}
		}
		if len(changed) > 0 {
			result.Lists[cluster] = changed
			result.Steps = append(result.Steps, rollout.Step{Cluster: cluster, Action: Retain})
		}
	}
	for _, step := range in.Steps {
		if result.Lists[step.Cluster] == nil && result.Waiting[step.Cluster] == nil {
			result.Steps = append(result.Steps, step)
		}
	}
	return result
}

// awaitedOn returns a function that finds the first successor that has yet to claim an object on a cluster.
func awaitedOn(cluster string, agent works.Agent, successors []Successor) func(works.ObjectKey) (v1alpha1.RetainedObject, bool) {
	return func(key works.ObjectKey) (v1alpha1.RetainedObject, bool) {
		for _, successor := range successors {
			id, wanted := successor.wants(cluster, key)
			// Nave's agent hands an object over once it has seen the Work. Open Cluster
			// Management's must have put the Work's owner reference on it.
			hasClaimed := func(part *works.Observed) bool {
				// With its watch down, it learns that the list has gone from the reply to a status write, and
				// does not see the successor's Work. So the list stays until it has answered that.
				hasAnswered := part.Degraded || part.Reason != ""
				isSeen := part.Applied || agent.Nave && (hasAnswered || !agent.Retains)
				return !part.Deleting && isSeen && part.Has(key)
			}
			if wanted && !slices.ContainsFunc(successor.Works[cluster], hasClaimed) {
				return v1alpha1.RetainedObject{Group: id.Group, Kind: id.Kind, Namespace: id.Namespace, Name: id.Name, For: successor.Name}, true
			}
		}
		return v1alpha1.RetainedObject{}, false
	}
}

func listOf(keys []works.ObjectKey, awaited func(works.ObjectKey) (v1alpha1.RetainedObject, bool)) []v1alpha1.RetainedObject {
	var list []v1alpha1.RetainedObject
	for _, key := range keys {
		if object, found := awaited(key); found {
			list = append(list, object)
		}
	}
	slices.SortFunc(list, func(a, b v1alpha1.RetainedObject) int {
		return cmp.Or(idOf(a).Compare(idOf(b)), cmp.Compare(a.For, b.For))
	})
	return slices.Compact(list)
}

func idOf(object v1alpha1.RetainedObject) source.ID {
	return source.ID{Group: object.Group, Kind: object.Kind, Namespace: object.Namespace, Name: object.Name}
}

func awaitingHandover(object v1alpha1.RetainedObject) *works.Blocked {
	return &works.Blocked{
		Reason: v1alpha1.ReasonAwaitingHandover,
		Message: fmt.Sprintf("%s is moving to placement %s, which must be written to this cluster first: its agent would delete the object in between",
			idOf(object), object.For),
	}
}
