package schedule

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
)

// Result is a scheduling decision. Its lists of clusters are sorted by name, and every cluster that
// has the placement is in exactly one of Chosen, Keep, Release and Remove.
type Result struct {
	// Chosen clusters should have the placement.
	Chosen []*Cluster
	// Keep, Release and Remove name the clusters with those outcomes.
	Keep, Release, Remove []string
	// Verdicts has one entry for each cluster that exists, has the placement or is named by it.
	Verdicts []Verdict
	// Rejected counts the clusters that were not chosen, by reason.
	Rejected map[Reason]int

	// Short is how many more clusters are needed to reach count.
	Short int
	// Satisfied, Reason and Message are the Scheduled condition.
	Satisfied       bool
	Reason, Message string
	// Warnings are things that look wrong but block nothing. Their number does not grow with the fleet.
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
	// Release means that the Works are deleted and their objects stay on the cluster.
	Release Outcome = "Release"
	// Remove means that the Works and their objects are deleted.
	Remove Outcome = "Remove"
)

// Reason is why a cluster has its outcome.
type Reason string

// Reasons of verdicts. With CELError and DecisionUnknown, a cluster is chosen only if it already has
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

// rejectionPhrases describe each count in the Scheduled message, in the order in which the filters run.
var rejectionPhrases = []struct {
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

// addVerdicts fills in the lists, counts and warnings that follow from the candidates' verdicts.
func (r *Result) addVerdicts(candidates []candidate) {
	r.Rejected = map[Reason]int{}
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
			r.Rejected[c.verdict.Reason]++
		}
		switch c.verdict.Reason {
		case ReasonCELError:
			failed.add(c.Name, c.verdict.Message)
		case ReasonFailoverHeld:
			held.add(c.Name, c.verdict.Message)
		case ReasonClusterMissing:
			missing.add(c.Name, c.verdict.Message)
		default:
		}
	}
	r.Warnings = slices.Concat(r.Warnings,
		failed.warnings("nothing is added or removed on"), held.warnings("failover is held on"), missing.warnings("nothing is delivered to"))
}

// conditionReason returns the reason of the Scheduled condition. incomplete says why the placement's
// decisions are incomplete, if they are.
func (r *Result) conditionReason(incomplete string, granted sets.Set[string]) string {
	switch {
	case incomplete != "":
		return v1alpha1.ReasonDecisionsMissing
	case r.Rejected[ReasonSpread] > 0:
		return v1alpha1.ReasonSpreadUnsatisfiable
	case len(r.Chosen) == 0 && granted != nil && granted.Len() == 0:
		return v1alpha1.ReasonNotGranted
	case len(r.Chosen) == 0:
		return v1alpha1.ReasonNoClusters
	case r.Short > 0:
		return v1alpha1.ReasonTooFewClusters
	}
	return v1alpha1.ReasonScheduled
}

func (r *Result) conditionMessage(incomplete string, fleetSize int) string {
	message := fmt.Sprintf("chose %d of %s", len(r.Chosen), words.Count(fleetSize, "cluster"))
	if r.Short > 0 {
		message += fmt.Sprintf(", %d short of count", r.Short)
	}
	var counts []string
	for _, rejection := range rejectionPhrases {
		if n := r.Rejected[rejection.reason]; n > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", n, rejection.phrase))
		}
	}
	if len(counts) > 0 {
		message += "; turned away " + strings.Join(counts, ", ")
	}
	if incomplete != "" {
		message += "; " + incomplete
	}
	return message
}

// tally counts the clusters that have one kind of problem, and remembers the first.
type tally struct {
	count        int
	first, cause string
}

func (t *tally) add(cluster, cause string) {
	if t.count++; t.count == 1 {
		t.first = cluster
		t.cause = words.Clip(cause, longestCause)
	}
}

// warnings returns one warning about all the clusters counted, or none.
func (t *tally) warnings(what string) []string {
	if t.count == 0 {
		return nil
	}
	more := ""
	if t.count > 1 {
		more = fmt.Sprintf(" and %d more", t.count-1)
	}
	return []string{fmt.Sprintf("%s %s%s: %s", what, t.first, more, t.cause)}
}
