package schedule

import (
	"time"

	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// isTolerated reports whether a taint is tolerated now, and requests a recheck for when that ends.
func (f *filter) isTolerated(c *candidate, taint Taint) bool {
	if taint.Key == v1alpha1.TaintFrozen || taint.Key == v1alpha1.TaintHub && f.IsTenant {
		return false
	}
	var until time.Time
	isUndated := taint.Added.IsZero() && !taint.isUnreachable()
	neverEnds := false
	for _, t := range f.Spec.Tolerations {
		if !matchesTaint(t, taint) {
			continue
		}
		if t.TolerationSeconds == nil || taint.Effect == clusterv1.TaintEffectNoSelectIfNew {
			return true
		}
		neverEnds = neverEnds || isUndated && *t.TolerationSeconds > 0
		if end := taint.Added.Add(time.Duration(*t.TolerationSeconds) * time.Second); end.After(until) {
			until = end
		}
	}
	// Without timeAdded the end of the toleration is unknown, so a placement that is there stays.
	if neverEnds && c.placed {
		f.undated.add(c.Name, "its taint "+taint.String()+" has no timeAdded")
		return true
	}
	return f.waitUntil(until)
}

// NamesHubTaint reports whether a toleration is for the taint of the hub's own cluster. One without a key is not.
func NamesHubTaint(t v1alpha1.Toleration) bool { return t.Key == v1alpha1.TaintHub }

func matchesTaint(t v1alpha1.Toleration, taint Taint) bool {
	matchesEffect := t.Effect == "" || t.Effect == taint.Effect
	matchesKey := t.Key == taint.Key || t.Key == "" && taint.Key != v1alpha1.TaintHub
	matchesValue := t.Operator == v1alpha1.TolerationExists || t.Value == taint.Value
	return matchesEffect && matchesKey && matchesValue
}

// findBlockingTaint returns a taint that keeps the placement off the cluster, if there is one. For a
// weaker taint that is not tolerated, it sets the candidate's needsFailover or avoided.
func (f *filter) findBlockingTaint(c *candidate) (blocking Taint, found bool) {
	for _, taint := range c.Taints {
		var applies bool
		switch {
		case taint.isUnreachable(), taint.Effect == clusterv1.TaintEffectPreferNoSelect:
			applies = f.Spec.Count != nil
		case taint.Effect == clusterv1.TaintEffectNoSelectIfNew:
			applies = !c.placed
		default:
			applies = taint.Effect == clusterv1.TaintEffectNoSelect
		}
		switch {
		case !applies || f.isTolerated(c, taint):
		case taint.isUnreachable():
			c.needsFailover = true
		case taint.Effect == clusterv1.TaintEffectPreferNoSelect:
			c.avoided = true
		default:
			return taint, true
		}
	}
	return Taint{}, false
}
