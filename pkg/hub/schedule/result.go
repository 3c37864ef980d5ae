package schedule

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/words"
)

// Result is a decision. Its lists of clusters are sorted by name, and every cluster that
// holds the placement is in exactly one of Chosen, Keep, Release and Remove.
type Result struct {
	// Chosen clusters should have the placement.
	Chosen []*Cluster
	// Keep, Release and Remove name the clusters with those outcomes.
	Keep, Release, Remove []string
	// Verdicts has one entry for each cluster that exists, holds the placement or is named by it.
	Verdicts []Verdict
	// TurnedAway counts the clusters that were not chosen, by reason.
	TurnedAway map[Reason]int

	// Short is how many clusters are lacking to reach count.
	Short int
	// Skewed is true when the chosen clusters exceed a spread constraint's maxSkew.
	Skewed bool
	// Satisfied, Reason and Message are the Scheduled condition.
	Satisfied       bool
	Reason, Message string
	// Warnings are things that look wrong and stop nothing. They do not grow with the fleet.
	Warnings []string

	// RecheckAt is when time alone may next change the decision, or zero for never.
	RecheckAt time.Time
}

// Verdict says what was decided for one cluster, and why.
type Verdict struct {
	Cluster string
	Outcome Outcome
	Reason  Reason
	Message string
	// Score is the sum of the preferences, for a cluster that passed the filters.
	Score float64
}

// Outcome is what should happen on a cluster.
type Outcome string

const (
	// Chosen means that the cluster should have the placement.
	Chosen Outcome = "Chosen"
	// NotChosen means that the cluster does not have the placement and should not get it.
	NotChosen Outcome = "NotChosen"
	// Keep means that the cluster is not chosen, yet its Works stay exactly as they are.
	Keep Outcome = "Keep"
	// Release means that the Works go and their objects stay on the cluster.
	Release Outcome = "Release"
	// Remove means that the Works and their objects go.
	Remove Outcome = "Remove"
)

// Reason is why a cluster has its outcome.
type Reason string

// Reasons of verdicts. CELError and DecisionUnknown choose a cluster exactly if it holds
// the placement.
const (
	ReasonSelected        Reason = "Selected"
	ReasonFailoverPending Reason = "FailoverPending"
	ReasonFailoverHeld    Reason = "FailoverHeld"
	ReasonClusterMissing  Reason = "ClusterMissing"
	ReasonNotGranted      Reason = "NotGranted"
	ReasonTerminating     Reason = "Terminating"
	ReasonNotNamed        Reason = "NotNamed"
	ReasonLabelMismatch   Reason = "LabelMismatch"
	ReasonCELFalse        Reason = "CELFalse"
	ReasonCELError        Reason = "CELError"
	ReasonNotDecided      Reason = "NotDecided"
	ReasonDecisionUnknown Reason = "DecisionUnknown"
	ReasonNotAccepted     Reason = "NotAccepted"
	ReasonTainted         Reason = "Tainted"
	ReasonUnreachable     Reason = "Unreachable"
	ReasonSpread          Reason = "Spread"
	ReasonOutranked       Reason = "Outranked"
)

// refusals words each count of the Scheduled message, in the order that the filters run.
var refusals = []struct {
	reason Reason
	phrase string
}{
	{ReasonNotGranted, "where no ClusterPlacement has put the namespace with contents: false"},
	{ReasonTerminating, "being deleted"},
	{ReasonNotNamed, "by names"},
	{ReasonLabelMismatch, "by labelSelector"},
	{ReasonCELFalse, "by cel"},
	{ReasonCELError, "by an error in cel"},
	{ReasonNotDecided, "by decisionsFrom"},
	{ReasonDecisionUnknown, "for lack of decisions"},
	{ReasonNotAccepted, "not accepted"},
	{ReasonTainted, "by taints"},
	{ReasonUnreachable, "unreachable"},
	{ReasonSpread, "by spread"},
	{ReasonOutranked, "by count"},
}

// Verdict returns the verdict on one cluster.
func (r *Result) Verdict(cluster string) (Verdict, bool) {
	i, ok := slices.BinarySearchFunc(r.Verdicts, cluster, func(v Verdict, name string) int { return strings.Compare(v.Cluster, name) })
	if !ok {
		return Verdict{}, false
	}
	return r.Verdicts[i], true
}

// report sums up the verdicts.
func (s *scheduler) report(candidates []candidate) {
	r := s.result
	r.TurnedAway = map[Reason]int{}
	var failed, held, missing tally
	for i := range candidates {
		c := &candidates[i]
		switch c.verdict.Outcome {
		case Chosen:
			r.Chosen = append(r.Chosen, c.Cluster)
		case Keep:
			r.Keep = append(r.Keep, c.Name)
		case Release:
			r.Release = append(r.Release, c.Name)
		case Remove:
			r.Remove = append(r.Remove, c.Name)
		case NotChosen:
		}
		if c.verdict.Outcome != Chosen {
			r.TurnedAway[c.verdict.Reason]++
		}
		switch c.verdict.Reason {
		case ReasonCELError:
			failed.add(c.Name, c.verdict.Message)
		case ReasonFailoverHeld:
			held.add(c.Name, c.verdict.Message)
		case ReasonClusterMissing:
			missing.add(c.Name, c.verdict.Message)
		case ReasonDecisionUnknown:
			s.decided.doubted = s.decided.gap == ""
		default:
		}
	}
	s.warn("nothing is added or removed on", failed)
	s.warn("failover is held on", held)
	s.warn("nothing is delivered to", missing)
	s.warn("tolerationSeconds never runs out on", s.undated)

	r.Reason, r.Message = s.condition(), s.message()
	r.Satisfied = r.Reason == v1alpha1.ReasonScheduled
}

func (s *scheduler) condition() string {
	switch r := s.result; {
	case s.decided.missing() != "":
		return v1alpha1.ReasonDecisionsMissing
	case r.TurnedAway[ReasonSpread] > 0:
		return v1alpha1.ReasonSpreadUnsatisfiable
	case len(r.Chosen) == 0 && s.Granted != nil && s.Granted.Len() == 0:
		return v1alpha1.ReasonNotGranted
	case len(r.Chosen) == 0:
		return v1alpha1.ReasonNoClusters
	case r.Short > 0:
		return v1alpha1.ReasonTooFewClusters
	}
	return v1alpha1.ReasonScheduled
}

func (s *scheduler) message() string {
	r := s.result
	message := fmt.Sprintf("chose %d of %s", len(r.Chosen), words.Count(len(s.Clusters), "cluster"))
	if r.Short > 0 {
		message += fmt.Sprintf(", %d short of count", r.Short)
	}
	var counts []string
	for _, refusal := range refusals {
		if n := r.TurnedAway[refusal.reason]; n > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", n, refusal.phrase))
		}
	}
	if len(counts) > 0 {
		message += "; turned away " + strings.Join(counts, ", ")
	}
	if missing := s.decided.missing(); missing != "" {
		message += "; " + missing
	}
	return message
}

// tally counts the clusters that have one kind of trouble, and remembers the first.
type tally struct {
	count        int
	first, cause string
}

func (t *tally) add(cluster, cause string) {
	if t.count++; t.count == 1 {
		t.first, t.cause = cluster, words.Clip(cause, longestCause)
	}
}

func (s *scheduler) warn(what string, t tally) {
	if t.count == 0 {
		return
	}
	more := ""
	if t.count > 1 {
		more = fmt.Sprintf(" and %d more", t.count-1)
	}
	s.result.Warnings = append(s.result.Warnings, fmt.Sprintf("%s %s%s: %s", what, t.first, more, t.cause))
}
