package rollout

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	// Removing fewer than these needs no confirmation, unless they are all.
	minBrakedClusters = 3
	minBrakedObjects  = 10
	// maxNamedClusters is how many clusters a message names.
	maxNamedClusters = 5
)

// Confirmation is what waits for a Confirm order.
type Confirmation struct {
	v1alpha1.Confirmation
	// Revision is the one that it is about, if any.
	Revision string
	// Stage, if set, is an empty stage that Revision would pass.
	Stage string
	// Settings, if set, are edited ones that would come into force.
	Settings *v1alpha1.Rollout
	// Leaving are the clusters that the placement would be removed from, and Shrinking those on which it would drop objects.
	Leaving, Shrinking []string
	// Above, if not zero, is the revision number that the Regressed clusters are at after the hub
	// was restored. The current content must be issued again under a higher one.
	Above     int64
	Regressed []string
}

// brakeResult is what waits for confirmation, if anything, and where later removals are counted from.
type brakeResult struct {
	confirmation              *Confirmation
	lostClusters, lostObjects *v1alpha1.BrakeBaseline
	// shrinking holds, by revision, the clusters that may not get it yet. The confirmation is about the oldest.
	shrinking map[string]sets.Set[string]
}

// braked is the result of one of the brake's checks.
type braked struct {
	clusters []string
	message  string
	baseline *v1alpha1.BrakeBaseline
	// revision is the one that would drop objects.
	revision string
}

// checkRemovals finds what needs a confirmation: removal from too many clusters, dropping too
// many objects, and taking members back to older content after a restore.
func checkRemovals(in *Input, p *pipeline, candidates []candidate) brakeResult {
	newest := in.History.Current().Name
	leaving := checkLostClusters(in, candidates)
	shrinking, byRevision := checkLostObjects(in, p)
	regressed, above := checkRegression(p.clusters, newest, in.History.Base().Name)
	result := brakeResult{lostClusters: leaving.baseline, lostObjects: shrinking.baseline, shrinking: byRevision}
	if len(leaving.clusters)+len(shrinking.clusters) == 0 && above == 0 {
		return result
	}

	// A revision that changes nothing about a removal must not invalidate its token.
	subject := []any{leaving.clusters, shrinking.clusters, above}
	if len(shrinking.clusters) > 0 || above > 0 {
		subject = append(subject, cmp.Or(shrinking.revision, newest))
	}
	phrases := slices.DeleteFunc([]string{leaving.message, shrinking.message, regressed.message}, func(s string) bool { return s == "" })
	result.confirmation = &Confirmation{
		Confirmation: v1alpha1.Confirmation{Token: tokenFor(subject), Message: strings.Join(phrases, "; ")}, Revision: shrinking.revision,
		Leaving: leaving.clusters, Shrinking: shrinking.clusters, Above: above, Regressed: regressed.clusters,
	}
	return result
}

// withoutUnconfirmed returns the candidates that do not wait for a confirmation.
func (b brakeResult) withoutUnconfirmed(candidates []candidate) []candidate {
	if b.confirmation == nil {
		return candidates
	}
	leaving := sets.New(b.confirmation.Leaving...)
	return slices.DeleteFunc(slices.Clone(candidates), func(step candidate) bool {
		return leaving.Has(step.Cluster) || b.shrinking[step.Stamp.Revision].Has(step.Cluster)
	})
}

// tokenFor returns consonants only, so that YAML reads the token as a string and it spells no word.
func tokenFor(subject []any) string {
	const letters = "bcdfghjkmnpqrstvwxz"
	sum := sha256.Sum256(fmt.Append(nil, subject...))
	for i := range 8 {
		sum[i] = letters[int(sum[i])%len(letters)]
	}
	return string(sum[:8])
}

func (r *Rules) exceedsMaxRemovals(lost, of, minBraked int) bool {
	isOverShare := r.removable < 100 && lost*100 > of*r.removable
	return isOverShare && lost > 0 && lost >= min(minBraked, of)
}

// NeedsConfirmation reports whether removing a placement from some of its clusters needs a confirmation by itself.
func (r *Rules) NeedsConfirmation(leaving, of int) bool {
	return r.exceedsMaxRemovals(leaving, of, minBrakedClusters)
}

// checkLostClusters returns the clusters that the placement may not be removed from yet. Those that it
// gains while the brake is on make up for none, or a mistyped selector that matches others would pass once they have it.
func checkLostClusters(in *Input, candidates []candidate) braked {
	listed := func(status v1alpha1.OrderStatus) []string { return status.Leaving }
	isConfirmed := confirmedClusters(in.Orders, in.Works, listed)
	baseline := activeBaseline(in.Previous.LostClusters, in.Orders, listed, in.Now)
	leaving := sets.New[string]()
	exempt := sets.New(in.Schedule.Release...)
	for _, step := range candidates {
		switch {
		case step.cluster != nil || step.Action != Remove || exempt.Has(step.Cluster):
		case isConfirmed(step.Cluster) || in.IsFailingOver(step.Cluster):
			exempt.Insert(step.Cluster)
		default:
			leaving.Insert(step.Cluster)
		}
	}
	if leaving.Len() == 0 || in.Rules.removable == 100 {
		return braked{baseline: idleBaseline(in, in.Previous.LostClusters, baseline)}
	}

	start := *cmp.Or(baseline, &v1alpha1.BrakeBaseline{})
	wasBraked := baseline != nil && baseline.Last == nil
	var placed, remaining int
	for cluster, parts := range in.Works {
		if parts.IsDeleted() || exempt.Has(cluster) {
			continue
		}
		placed++
		gainedWhileBraked := wasBraked && stampOf(parts).Delivered >= start.Since.UnixMicro()
		if !leaving.Has(cluster) && !gainedWhileBraked {
			remaining++
		}
	}
	if !wasBraked {
		start.Clusters = max(start.Clusters, int32(placed)) //nolint:gosec // A fleet is far smaller.
	}

	var message string
	switch lost := int(start.Clusters) - remaining; {
	case in.Rules.NeedsConfirmation(lost, int(start.Clusters)):
		message = fmt.Sprintf("would remove %s from %d of %s", in.Placement, lost, words.Count(start.Clusters, "cluster"))
		if earlier := lost - leaving.Len(); earlier > 0 {
			message += fmt.Sprintf(", counting %d recent removals", earlier)
		}
	case in.Rules.NeedsConfirmation(leaving.Len(), placed):
		message = fmt.Sprintf("would remove %s from %d of %s", in.Placement, leaving.Len(), words.Count(placed, "cluster"))
	default:
		return braked{baseline: extendedBaseline(in, start)}
	}
	names := sets.List(leaving)
	return braked{clusters: names, message: message + " (" + words.Some(names, maxNamedClusters) + ")", baseline: brakedBaseline(in, start)}
}

// checkLostObjects returns, by revision, the clusters on which it may not drop objects yet, and the oldest of those
// revisions. It includes the stages that a revision has yet to enter, so that one confirmation serves every stage.
func checkLostObjects(in *Input, p *pipeline) (oldest braked, byRevision map[string]sets.Set[string]) {
	baseline := activeBaseline(in.Previous.LostObjects, in.Orders, func(status v1alpha1.OrderStatus) []string { return status.Shrinking }, in.Now)
	next := idleBaseline(in, in.Previous.LostObjects, baseline)
	byRevision = map[string]sets.Set[string]{}
	for _, r := range in.History {
		var clusters []*cluster
		for _, s := range p.stages {
			if s.desired == r.Name || s.status.Target == r.Name {
				clusters = append(clusters, s.clusters...)
			}
		}
		if len(clusters) == 0 || in.Rules.removable == 100 {
			continue
		}
		found, shrinksFrom := findLostObjects(in, r.Name, clusters, baseline)
		isNew := revision.Number(r.Name) > revision.Number(in.Previous.Revision)
		switch {
		case len(found.clusters) > 0:
			byRevision[r.Name] = sets.New(found.clusters...)
			if oldest.revision == "" {
				oldest = found
			}
		case shrinksFrom != "" && (baseline == nil || isNew):
			next = extendedBaseline(in, *cmp.Or(baseline, &v1alpha1.BrakeBaseline{Revision: shrinksFrom}))
		}
	}
	oldest.baseline = next
	if oldest.revision != "" && baseline != nil {
		oldest.baseline = brakedBaseline(in, *baseline)
	}
	return oldest, byRevision
}

// findLostObjects returns the clusters on which a revision would drop too many objects, and the revision of the
// first on which it would drop any. baseline may be nil.
func findLostObjects(in *Input, name string, clusters []*cluster, baseline *v1alpha1.BrakeBaseline) (result braked, shrinksFrom string) {
	isConfirmed := confirmedClusters(in.Orders, in.Works, func(status v1alpha1.OrderStatus) []string {
		if status.Revision != name {
			return nil
		}
		return status.Shrinking
	})
	countsEarlierLosses := baseline != nil && revision.Number(baseline.Revision) < revision.Number(name)
	losses := works.Losses{}
	var worstLost, worstOf int
	for _, c := range clusters {
		wanted, known := in.Wanted[name][c.name]
		isRendered := known && wanted.Blocked == nil
		isAhead := !c.isNewerThanHub && revision.Number(c.stamp.Revision) > revision.Number(name)
		isUpdate := isRendered && !c.has(wanted) && !c.isAbsent()
		if !isUpdate || isAhead || isConfirmed(c.name) {
			continue
		}
		before := c.parts.Objects()
		lost := losses.Between(before, wanted.Identities())
		if lost == 0 {
			continue
		}
		shrinksFrom = cmp.Or(shrinksFrom, c.stamp.Revision)
		if countsEarlierLosses && !in.Rules.exceedsMaxRemovals(lost, before.Len, minBrakedObjects) {
			before = in.Wanted[baseline.Revision][c.name].Identities()
			lost = losses.Between(before, wanted.Identities())
		}
		if in.Rules.exceedsMaxRemovals(lost, before.Len, minBrakedObjects) {
			result.clusters = append(result.clusters, c.name)
			if lost > worstLost {
				worstLost = lost
				worstOf = before.Len
			}
		}
	}
	if len(result.clusters) > 0 {
		slices.Sort(result.clusters)
		result.revision = name
		result.message = fmt.Sprintf("revision %s would drop %d of %s on %s (%s)", name, worstLost, words.Count(worstOf, "object"),
			words.Count(len(result.clusters), "cluster"), words.Some(result.clusters, maxNamedClusters))
	}
	return result, shrinksFrom
}

// dropsTooManyObjects reports whether a revision would drop more of a cluster's objects than may go unconfirmed.
func dropsTooManyObjects(rules *Rules, c *cluster, revision string, byCluster map[string]works.Wanted) bool {
	wanted, known := byCluster[c.name]
	if !known || wanted.Blocked != nil || revision == c.stamp.Revision {
		return false
	}
	before := c.parts.Objects()
	return rules.exceedsMaxRemovals(works.Losses{}.Between(before, wanted.Identities()), before.Len, minBrakedObjects)
}

// checkRegression returns the clusters whose member or Works have a revision that the hub's newest does
// not exceed, and the highest such number. base is the revision that would be issued above that.
func checkRegression(clusters []*cluster, newest, base string) (result braked, above int64) {
	for _, c := range clusters {
		number := revision.Number(c.memberRevision)
		if memberIsNewer := number >= revision.Number(newest) && c.memberRevision != newest; !memberIsNewer {
			if !c.isNewerThanHub || c.current {
				continue
			}
			number = revision.Number(c.stamp.Revision)
		}
		above = max(above, number)
		result.clusters = append(result.clusters, c.name)
	}
	if above == 0 {
		return braked{}, 0
	}
	at := "are at revisions up to"
	if len(result.clusters) == 1 {
		at = "is at revision"
	}
	result.message = fmt.Sprintf("the hub may have been restored: %s (%s) %s %d, and would go back to the content of %s",
		words.Count(len(result.clusters), "cluster"), words.Some(result.clusters, maxNamedClusters), at, above, base)
	return result, above
}

// confirmedClusters returns a test for whether a Confirm order lists a cluster, and came after its Works were last written.
func confirmedClusters(orders []v1alpha1.PlacementOrder, existing map[string]works.Parts, listed listedClusters) func(cluster string) bool {
	confirmedAt := map[string]int64{}
	for _, order := range orders {
		if status := order.Status; order.Spec.Action == v1alpha1.ActionConfirm && status.State == v1alpha1.OrderDone && status.Time != nil {
			for _, cluster := range listed(status) {
				confirmedAt[cluster] = max(confirmedAt[cluster], status.Time.UnixMicro())
			}
		}
	}
	return func(cluster string) bool {
		return confirmedAt[cluster] > 0 && stampOf(existing[cluster]).Written < confirmedAt[cluster]
	}
}
