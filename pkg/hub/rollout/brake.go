package rollout

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/revision"
)

const (
	// Fewer than these are never braked, unless they are all.
	fewestClusters = 3
	fewestObjects  = 10
	// calm is how long after its last removal a placement counts as settled. Until then
	// removals add up, so that a slow leak trips the brake too.
	calm = time.Hour
	// lastPrecision spares a write of status for each removal of a run.
	lastPrecision = time.Minute
	namedClusters = 5
)

// Confirmation is what waits for a Confirm order.
type Confirmation struct {
	v1alpha1.Confirmation
	// Leaving are the clusters that the placement would leave, and Shrinking those on which it would drop objects.
	Leaving, Shrinking []string
	// Above, if not zero, is the revision number that members are at after the hub was
	// restored. The current content must be issued again under a higher one.
	Above int64
}

// running returns a baseline unless its run of removals has ended.
func running(baseline *v1alpha1.BrakeBaseline, now time.Time) *v1alpha1.BrakeBaseline {
	if baseline == nil || (baseline.Last != nil && now.Sub(baseline.Last.Time) > calm) {
		return nil
	}
	return baseline
}

func (r *Rules) tooMany(lost, of, fewest int) bool {
	return lost > 0 && r.removable < 100 && lost*100 > of*r.removable && (lost >= fewest || lost >= of)
}

// Brakes reports whether leaving some of a placement's clusters needs confirmation by itself.
func (r *Rules) Brakes(leaving, of int) bool { return r.tooMany(leaving, of, fewestClusters) }

// brake returns the needs without the removals that wait for confirmation.
func (p *planner) brake(needs []need) []need {
	leaving, leavingText := p.brakeClusters(needs)
	shrinking, shrinkingText := p.brakeObjects()
	above, aboveText := p.regression()
	if len(leaving)+len(shrinking) == 0 && above == 0 {
		return needs
	}

	// A revision that changes nothing about a departure must not void its token.
	subject := []any{leaving, shrinking, above}
	if len(shrinking) > 0 || above > 0 {
		subject = append(subject, p.target.Name)
	}
	phrases := slices.DeleteFunc([]string{leavingText, shrinkingText, aboveText}, func(s string) bool { return s == "" })
	p.Confirmation = &Confirmation{
		Confirmation: v1alpha1.Confirmation{Token: token(subject), Message: strings.Join(phrases, "; ")},
		Leaving:      leaving, Shrinking: shrinking, Above: above,
	}
	held := sets.New(leaving...).Insert(shrinking...)
	return slices.DeleteFunc(needs, func(n need) bool { return held.Has(n.Cluster) })
}

// token is made of consonants, so that YAML reads it as a string and it spells no word.
func token(subject []any) string {
	const letters = "bcdfghjkmnpqrstvwxz"
	sum := sha256.Sum256(fmt.Append(nil, subject...))
	for i := range 8 {
		sum[i] = letters[int(sum[i])%len(letters)]
	}
	return string(sum[:8])
}

// confirmed returns a test for whether a Confirm order lists a cluster, and came after its Works were last written.
func (p *planner) confirmed(listed func(v1alpha1.OrderStatus) []string) func(cluster string) bool {
	until := map[string]int64{}
	for _, order := range p.Orders {
		if status := order.Status; order.Spec.Action == v1alpha1.ActionConfirm && status.State == v1alpha1.OrderDone && status.Time != nil {
			for _, cluster := range listed(status) {
				until[cluster] = max(until[cluster], status.Time.UnixMicro())
			}
		}
	}
	return func(cluster string) bool {
		return until[cluster] > 0 && stampOf(p.Works[cluster]).Written < until[cluster]
	}
}

// current returns the baseline of the present run of removals, if there is one. A Confirm order ends a run.
func (p *planner) current(baseline *v1alpha1.BrakeBaseline, listed func(v1alpha1.OrderStatus) []string) *v1alpha1.BrakeBaseline {
	if baseline = running(baseline, p.Now); baseline == nil || slices.ContainsFunc(p.Orders, func(o v1alpha1.PlacementOrder) bool {
		return len(listed(o.Status)) > 0 && o.Status.Time != nil && !o.Status.Time.Before(&baseline.Since)
	}) {
		return nil
	}
	return baseline
}

// extend returns a baseline whose run goes on until now.
func (p *planner) extend(baseline v1alpha1.BrakeBaseline) *v1alpha1.BrakeBaseline {
	if baseline.Since.IsZero() {
		baseline.Since = metav1.NewMicroTime(time.UnixMicro(p.writeTime()))
	}
	if baseline.Last == nil || p.Now.Sub(baseline.Last.Time) > lastPrecision {
		baseline.Last = new(metav1.NewTime(p.Now).Rfc3339Copy())
	}
	return &baseline
}

// brakeClusters returns the clusters that the placement may not leave yet. Those that it gains
// while the brake holds make up for none, or a typo that selects others would pass once they have it.
func (p *planner) brakeClusters(needs []need) (held []string, message string) {
	listed := func(status v1alpha1.OrderStatus) []string { return status.Leaving }
	confirmed, baseline := p.confirmed(listed), p.current(p.Previous.LostClusters, listed)
	leaving, excused := sets.New[string](), sets.New(p.Schedule.Release...)
	for _, n := range needs {
		switch {
		case n.cluster != nil || n.Action != Remove || excused.Has(n.Cluster):
		case confirmed(n.Cluster) || p.FailingOver(n.Cluster):
			excused.Insert(n.Cluster)
		default:
			leaving.Insert(n.Cluster)
		}
	}
	wasHeld := baseline != nil && baseline.Last == nil
	holding, original := 0, 0
	for cluster, parts := range p.Works {
		if !parts.Leaving() && !excused.Has(cluster) {
			holding++
			if !leaving.Has(cluster) && (!wasHeld || stampOf(parts).Delivered < baseline.Since.UnixMicro()) {
				original++
			}
		}
	}
	if leaving.Len() == 0 || p.Rules.removable == 100 {
		p.Memory.LostClusters = p.resume(p.Previous.LostClusters, baseline)
		return nil, ""
	}

	start := *cmp.Or(baseline, &v1alpha1.BrakeBaseline{})
	if !wasHeld {
		start.Clusters = max(start.Clusters, int32(holding)) //nolint:gosec // A fleet is far smaller.
	}
	lost := int(start.Clusters) - original
	switch {
	case p.Rules.tooMany(lost, int(start.Clusters), fewestClusters):
		message = fmt.Sprintf("would leave %d of %s", lost, words.Count(start.Clusters, "cluster"))
		if earlier := lost - leaving.Len(); earlier > 0 {
			message += fmt.Sprintf(", counting %d that it has left lately", earlier)
		}
	case p.Rules.tooMany(leaving.Len(), holding, fewestClusters):
		message = fmt.Sprintf("would leave %d of %s", leaving.Len(), words.Count(holding, "cluster"))
	default:
		p.Memory.LostClusters = p.extend(start)
		return nil, ""
	}
	p.Memory.LostClusters = p.hold(start)
	held = sets.List(leaving)
	return held, message + " (" + words.Some(held, namedClusters) + ")"
}

// hold returns a baseline whose run does not end while the brake holds.
func (p *planner) hold(baseline v1alpha1.BrakeBaseline) *v1alpha1.BrakeBaseline {
	if baseline.Last != nil || baseline.Since.IsZero() {
		baseline.Since, baseline.Last = metav1.NewMicroTime(time.UnixMicro(p.writeTime())), nil
	}
	return &baseline
}

// resume returns what to remember when nothing is being removed. A run that the brake was
// holding can end again, and one that has simply ended is left, since clearing it would cost a write.
func (p *planner) resume(previous, current *v1alpha1.BrakeBaseline) *v1alpha1.BrakeBaseline {
	switch {
	case running(previous, p.Now) == nil:
		return previous
	case current != nil && current.Last == nil:
		return p.extend(*current)
	}
	return current
}

// brakeObjects returns the clusters on which the target may not drop objects yet. It looks
// past the gates, so that one confirmation serves every stage.
func (p *planner) brakeObjects() (held []string, message string) {
	listed := func(status v1alpha1.OrderStatus) []string { return status.Shrinking }
	confirmed := p.confirmed(func(status v1alpha1.OrderStatus) []string {
		if status.Revision != p.target.Name {
			return nil
		}
		return status.Shrinking
	})
	baseline := p.current(p.Previous.LostObjects, listed)
	var from string
	var worst [2]int
	for _, c := range p.clusters {
		want, known := p.Wanted[p.target.Name][c.name]
		if !known || want.Blocked != nil || c.current || c.absent() || p.Rules.removable == 100 || confirmed(c.name) {
			continue
		}
		before, after := c.parts.Objects(), want.Identities()
		lost := p.losses.Between(before, after)
		if lost == 0 {
			continue
		}
		from = cmp.Or(from, c.stamp.Revision)
		if baseline != nil && !p.Rules.tooMany(lost, before.Len, fewestObjects) {
			before = p.Wanted[baseline.Revision][c.name].Identities()
			lost = p.losses.Between(before, after)
		}
		if p.Rules.tooMany(lost, before.Len, fewestObjects) {
			held = append(held, c.name)
			if lost > worst[0] {
				worst = [2]int{lost, before.Len}
			}
		}
	}

	switch p.Memory.LostObjects = p.resume(p.Previous.LostObjects, baseline); {
	case len(held) > 0:
		if baseline != nil {
			p.Memory.LostObjects = p.hold(*baseline)
		}
		return held, fmt.Sprintf("revision %s would drop %d of %s on %s (%s)",
			p.target.Name, worst[0], words.Count(worst[1], "object"), words.Count(len(held), "cluster"), words.Some(held, namedClusters))
	case from != "" && (baseline == nil || p.Previous.Revision != p.target.Name):
		p.Memory.LostObjects = p.extend(*cmp.Or(baseline, &v1alpha1.BrakeBaseline{Revision: from}))
	}
	return nil, ""
}

// shrinks reports whether a revision would drop more of a cluster's objects than may go unconfirmed.
func (p *planner) shrinks(c *cluster, revision string) bool {
	want, known := p.Wanted[revision][c.name]
	if !known || want.Blocked != nil || revision == c.stamp.Revision {
		return false
	}
	before := c.parts.Objects()
	return p.Rules.tooMany(p.losses.Between(before, want.Identities()), before.Len, fewestObjects)
}

// renumbering returns the number that the target must be issued above if Works outnumber
// it and all of those hold its content, so that nothing needs confirming. Otherwise it is 0.
func (p *planner) renumbering() (above int64) {
	for _, c := range p.clusters {
		if p.outnumbers(c) {
			if !c.current {
				return 0
			}
			above = max(above, revision.Number(c.stamp.Revision))
		}
	}
	return above
}

// regression returns the highest revision number that a member or its Works have and the target does not exceed.
func (p *planner) regression() (above int64, message string) {
	var ahead []string
	for _, c := range p.clusters {
		if number := revision.Number(c.ahead); number >= revision.Number(p.target.Name) && c.ahead != p.target.Name {
			above, ahead = max(above, number), append(ahead, c.name)
		} else if p.outnumbers(c) && !c.current {
			above, ahead = max(above, revision.Number(c.stamp.Revision)), append(ahead, c.name)
		}
	}
	if above == 0 {
		return 0, ""
	}
	at := "are at revisions up to"
	if len(ahead) == 1 {
		at = "is at revision"
	}
	return above, fmt.Sprintf("the hub may have been restored: %s (%s) %s %d, and would go back to the content of %s",
		words.Count(len(ahead), "cluster"), words.Some(ahead, namedClusters), at, above, p.target.Name)
}
