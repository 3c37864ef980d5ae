package schedule

import (
	"time"

	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// tolerated reports whether a taint is tolerated now, and notes when that will end.
func (s *scheduler) tolerated(c *candidate, taint Taint) bool {
	var until time.Time
	undated := false
	for _, t := range s.Spec.Tolerations {
		if !matches(t, taint) {
			continue
		}
		if t.TolerationSeconds == nil || taint.Effect == clusterv1.TaintEffectNoSelectIfNew {
			return true
		}
		undated = undated || *t.TolerationSeconds > 0 && taint.Added.IsZero() && !taint.silence()
		if end := taint.Added.Add(time.Duration(*t.TolerationSeconds) * time.Second); end.After(until) {
			until = end
		}
	}
	// With nothing to count from, the placement stays where it is.
	if undated && c.placed {
		s.undated.add(c.Name, "its taint "+taint.String()+" has no timeAdded")
		return true
	}
	return s.pending(until)
}

func matches(t v1alpha1.Toleration, taint Taint) bool {
	return (t.Effect == "" || t.Effect == taint.Effect) &&
		(t.Key == "" || t.Key == taint.Key) &&
		(t.Operator == v1alpha1.TolerationExists || t.Value == taint.Value)
}

// weighTaints returns a taint that bars the placement from the cluster, if there is one.
// It marks the candidate as avoided or silent when a milder taint is not tolerated.
func (s *scheduler) weighTaints(c *candidate) (bar Taint, barred bool) {
	for _, taint := range c.Taints {
		matters := s.Spec.Count != nil
		if !taint.silence() {
			matters = matters && taint.Effect == clusterv1.TaintEffectPreferNoSelect ||
				taint.Effect == clusterv1.TaintEffectNoSelect ||
				taint.Effect == clusterv1.TaintEffectNoSelectIfNew && !c.placed
		}
		switch {
		case !matters || s.tolerated(c, taint):
		case taint.silence():
			c.silent = true
		case taint.Effect == clusterv1.TaintEffectPreferNoSelect:
			c.avoided = true
		default:
			return taint, true
		}
	}
	return Taint{}, false
}
