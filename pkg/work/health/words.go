package health

import (
	"slices"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/util/sets"
)

// The words in which operators name their conditions, reasons and phases.
var (
	// successWords say that something is as it should be.
	successWords = wordSet(`ready available healthy succeeded success successful successfully complete completed
		synced synchronized reconciled accepted admitted approved programmed resolved established bound deployed
		installed applied provisioned configured initialized registered valid validated verified connected
		running active online up uptodate ok green stable normal operational serving done finished passed
		created updated upgraded enabled published issued compliant attached scheduled started live current promoted`)
	// failureWords say that a controller has given up, or needs a person.
	failureWords = wordSet(`failed failure fail error errored degraded stalled rejected denied aborted
		terminal fatal unrecoverable broken`)
	// problemWords say that something is wrong which a retry, or another object's arrival, may fix.
	problemWords = wordSet(`err errors failures failing unhealthy unavailable unready unreachable unschedulable unable
		cannot missing lost down offline red yellow warning blocked conflict conflicted timeout exceeded
		backoff crash crashed expired insufficient inconclusive disconnected noncompliant unsynced outofsync
		unsuccessful incomplete misconfigured cancelled canceled terminated unknown invalid warn partial partially
		violation orphaned fault faulted faulty corrupt corrupted critical dead stuck exception exhausted refused
		forbidden unauthorized unsupported unstable unbound unresolved uninitialized unconfigured unprovisioned`)
	// idleWords name a state that is usually asked for, and so is neither success nor trouble.
	idleWords = wordSet(`paused suspended stopped disabled hibernated deprecated deleted drifted limited throttled
		locked skipped changed modified required needed detected triggered evicted disrupted consolidatable`)
	// progressWords say that work is under way. So does any other word that ends in "ing".
	progressWords = wordSet(`progress inprogress wait retry queued new init initial submitted requested paused`)
	// steadyWords end in "ing", but do not name work that will finish.
	steadyWords = wordSet(`running serving listening watching polling monitoring streaming replicating
		warning missing failing nothing existing binding setting routing ping string working`)
)

func wordSet(list string) sets.Set[string] { return sets.New(strings.Fields(list)...) }

// phrases are read as one word, since their parts mean something else.
var phrases = strings.NewReplacer(
	" up to date ", " uptodate ", " out of sync ", " outofsync ", " in sync ", " synced ", " timed out ", " timeout ",
	" non compliant ", " noncompliant ",
)

// splitWords splits a name in camel case, snake case or prose into words in lower case.
func splitWords(name string) []string {
	var spaced strings.Builder
	runes := []rune(name[:min(len(name), maxMessage)])
	for i, r := range runes {
		afterLower := i > 0 && unicode.IsLower(runes[i-1])
		beforeLower := i+1 < len(runes) && unicode.IsLower(runes[i+1])
		startsWord := unicode.IsUpper(r) && (afterLower || beforeLower)
		if startsWord || !unicode.IsLetter(r) {
			spaced.WriteByte(' ')
		}
		if unicode.IsLetter(r) {
			spaced.WriteRune(unicode.ToLower(r))
		}
	}
	return strings.Fields(phrases.Replace(" " + strings.Join(strings.Fields(spaced.String()), " ") + " "))
}

func lastWord(all []string) string {
	if len(all) == 0 {
		return ""
	}
	return all[len(all)-1]
}

func isProgressWord(word string) bool {
	return progressWords.Has(word) || strings.HasSuffix(word, "ing") && !steadyWords.Has(word)
}

func isNegated(all []string) bool {
	return slices.ContainsFunc(all, func(word string) bool { return word == "not" || word == "no" || word == "non" })
}

// levelOf reads a phase, state or reason, such as "UpdateFailed" or "Cluster in healthy state".
func levelOf(text string) level {
	all := splitWords(text)
	isBad := failureWords.HasAny(all...) || problemWords.HasAny(all...)
	isRetried := slices.ContainsFunc(all, func(word string) bool {
		return strings.HasPrefix(word, "retry") || strings.HasPrefix(word, "wait") || slices.Contains([]string{"backoff", "recoverable", "transient"}, word)
	})
	last := lastWord(all)
	endsInSuccess := successWords.Has(last) && last != "up" && last != "started"
	switch {
	case isNegated(all) && isBad:
		return levelNone
	case isNegated(all):
		return levelUnready
	case failureWords.HasAny(all...) && !isRetried:
		return levelFailed
	case isBad:
		return levelUnready
	case len(all) > 1 && endsInSuccess && !isRetried:
		// "ProvisioningSucceeded" and "NewReplicaSetAvailable" name the work that has ended.
		return levelHealthy
	case slices.ContainsFunc(all, isProgressWord):
		return levelWorking
	case successWords.HasAny(all...):
		return levelHealthy
	}
	return levelNone
}
