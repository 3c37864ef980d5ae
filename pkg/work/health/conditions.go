package health

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work/internal/condition"
)

// Types of condition, as their words joined in lower case.
var (
	// summaryTypes speak for the whole object. Where one is True, conditions about its parts are not read.
	summaryTypes = wordSet(`ready available healthy succeeded complete completed`)
	// essentialTypes must be True even beside a summary: a Crossplane resource stays Ready while its update is refused.
	essentialTypes = wordSet(`ready available healthy synced reconciled accepted admitted programmed resolvedrefs valid uptodate`)
	// fatalTypes fail an object when they are True.
	fatalTypes = wordSet(`failed failure error errored degraded stalled invalid invalidspec rejected denied`)
	// rolloutWords name work that goes on while the object is still ready in its earlier form.
	rolloutWords = wordSet(`progressing reconciling updating upgrading rolling progress inprogress issuing restarting`)
	// rolloutReasons are a Deployment's reasons for a rollout under way, which operators copy.
	rolloutReasons = wordSet(`ReplicaSetUpdated NewReplicaSetCreated ReplicationControllerUpdated NewReplicationControllerCreated`)
	// optionalWords name what a healthy object may lack, such as traffic or a schedule.
	optionalWords = wordSet(`active enabled running scheduled started current updated upgraded promoted up`)
)

// readConditions returns what a list of conditions says.
func readConditions(obj *unstructured.Unstructured, conditions []condition.Condition) findings {
	isStale := func(c condition.Condition) bool { return isOutdated(obj, c.ObservedGeneration) }
	current := slices.DeleteFunc(slices.Clone(conditions), isStale)
	// A summary for which no generation is named may be as old as the stale condition beside it.
	isSuperseded := slices.ContainsFunc(current, func(c condition.Condition) bool {
		return isTrueSummary(c) && (c.ObservedGeneration != 0 || observedGeneration(obj) != 0)
	})
	for _, c := range conditions {
		// Controllers leave conditions about past steps at the generation of that step.
		isDecisive := essentialTypes.Has(typeName(c)) || summaryTypes.Has(typeName(c))
		isNeeded := len(current) == 0 || isDecisive && !isSuperseded
		if isStale(c) && isNeeded {
			return findings{{levelWorking, unobserved.Message}}
		}
	}

	// Reconciling and Ready come first, since their reasons say the most.
	rank := func(c condition.Condition) int { return -slices.Index([]string{"Ready", "Reconciling"}, c.Type) }
	slices.SortStableFunc(current, func(a, b condition.Condition) int { return rank(a) - rank(b) })
	isSummarized := slices.ContainsFunc(current, isTrueSummary)
	var all findings
	for _, c := range current {
		level := conditionLevel(c, isSummarized)
		all = append(all, finding{level, describeCondition(c, level)})
	}
	return all
}

func typeName(c condition.Condition) string { return strings.Join(splitWords(c.Type), "") }

func isTrueSummary(c condition.Condition) bool { return c.IsTrue() && summaryTypes.Has(typeName(c)) }

// conditionLevel reads a condition by the polarity that its type implies.
func conditionLevel(c condition.Condition, isSummarized bool) level {
	name, all := typeName(c), splitWords(c.Type)
	isBad := failureWords.HasAny(all...) || problemWords.HasAny(all...)
	isGood := !isBad && (isPositiveWord(lastWord(all)) || essentialTypes.Has(name))
	if isNegated(all) {
		isBad, isGood = isGood, isBad
	}
	switch {
	case c.Status == "", idleWords.HasAny(all...) && !isBad:
		return levelNone
	case c.Severity == "Info" && isSummarized && !essentialTypes.Has(name):
		return levelNone
	case isBad:
		return negativeLevel(c, isSummarized)
	case isGood:
		return positiveLevel(c, isSummarized)
	case slices.ContainsFunc(all, isProgressWord) && (isProgressWord(lastWord(all)) || isProgressWord(all[0])):
		return progressLevel(c, isSummarized)
	case !c.IsTrue() && !isSummarized && levelOf(c.Reason) == levelFailed:
		return levelUnready
	case c.IsTrue():
		return levelUnclear
	}
	return levelNone
}

// isPositiveWord reports whether a type that ends in the word names something achieved, as Launched and Reachable do.
func isPositiveWord(word string) bool {
	return successWords.Has(word) || strings.HasSuffix(word, "ed") || strings.HasSuffix(word, "able")
}

// positiveLevel reads a condition such as Ready or Synced.
func positiveLevel(c condition.Condition, isSummarized bool) level {
	name := typeName(c)
	switch {
	case c.IsTrue() && c.Type == "Running" && c.Reason == "Running":
		// Operators built on Ansible say this during a run, and change the reason when it ends.
		return levelUnclear
	case c.IsTrue() && strings.HasPrefix(name, "complete") && levelOf(c.Reason) == levelFailed:
		return levelFailed
	case c.IsTrue():
		return levelHealthy
	case name == "succeeded" && c.Status == "False" && levelOf(c.Reason) != levelWorking:
		// In Knative's and Tekton's convention it is Unknown until the run ends.
		return levelFailed
	case essentialTypes.Has(name):
		return levelUnready
	case isSummarized, optionalWords.Has(lastWord(splitWords(c.Type))) && levelOf(c.Reason) <= levelHealthy:
		return levelNone
	}
	// Even a reason such as ReconcileError is routine while something that the object needs is being made.
	return levelUnready
}

// negativeLevel reads a condition such as Degraded or FetchFailed.
func negativeLevel(c condition.Condition, isSummarized bool) level {
	name, all := typeName(c), splitWords(c.Type)
	switch {
	case !c.IsTrue(), slices.Contains(all, "warning"), c.Severity == "Warning" && isSummarized:
		return levelNone
	case isSummarized && slices.Contains(all, "partially"):
		// It is a step on the way, which some controllers leave in the list.
		return levelNone
	case name == "degraded", !isSummarized && (fatalTypes.Has(name) || slices.Contains(all, "terminal")), name == "invalidspec":
		return levelFailed
	}
	return levelUnready
}

// progressLevel reads a condition such as Progressing or Updating.
func progressLevel(c condition.Condition, isSummarized bool) level {
	reason := levelOf(c.Reason)
	switch {
	case c.Reason == "ProgressDeadlineExceeded":
		return levelFailed
	case c.Type == "Reconciling" && c.IsTrue():
		return levelWorking
	case !c.IsTrue() && reason == levelFailed:
		return levelUnready
	case c.IsTrue() && rolloutReasons.Has(c.Reason):
		return levelWorking
	case !c.IsTrue(), reason == levelHealthy:
		// As on a Deployment, Progressing may stay True with a reason that says the rollout is over.
		return levelNone
	case isSummarized && !rolloutWords.HasAny(splitWords(c.Type)...):
		return levelNone
	}
	return levelWorking
}

// describeCondition words a finding. The wording for Ready and Reconciling is stored in Works.
func describeCondition(c condition.Condition, level level) string {
	reason := cmp.Or(c.Reason, "no reason given")
	switch {
	case level == levelFailed:
		return c.Detail()
	case level == levelHealthy:
		return strings.Join(splitWords(c.Type), " ")
	case c.Type == "Ready":
		return "not ready: " + reason
	case c.Type == "Reconciling":
		return "reconciling: " + reason
	}
	return c.Type + " is " + c.Status + ": " + reason
}

func hasEmptyConditions(fields map[string]any) bool {
	list, isList := fields["conditions"].([]any)
	return isList && len(list) == 0
}
