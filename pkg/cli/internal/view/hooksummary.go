package view

import (
	"cmp"
	"maps"
	"slices"
	"unique"

	"k8s.io/apimachinery/pkg/api/meta"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// maxHookMessage bounds what is kept of a hook's message, in bytes.
const maxHookMessage = 512

// hookReasons are worst first. One that is not among them sorts before all.
var hookReasons = []string{
	v1alpha1.ReasonHookFailed, v1alpha1.ReasonHookRunning, v1alpha1.ReasonHookPending, v1alpha1.ReasonHookSucceeded, v1alpha1.ReasonHookNotRun,
}

func compareHookReasons(a, b string) int {
	return cmp.Or(cmp.Compare(slices.Index(hookReasons, a), slices.Index(hookReasons, b)), cmp.Compare(a, b))
}

// workRecord is what is kept of a Work.
type workRecord struct {
	*works.Observed
	// hooks are interned, since most clusters report the same.
	hooks []unique.Handle[hookReport]
	// hasOldHooks is set if its agent has reported on hooks for an earlier spec only.
	hasOldHooks bool
}

// hookReport is a hook's condition on one cluster.
type hookReport struct{ object, reason, message string }

func newWorkRecord(work *workv1.ManifestWork, last *workRecord) *workRecord {
	record := &workRecord{Observed: works.Observe(work, cmp.Or(last, &workRecord{}).Observed)}
	isHook := func(m workv1.ManifestCondition) bool {
		return meta.FindStatusCondition(m.Conditions, v1alpha1.ManifestHook) != nil
	}
	if !slices.ContainsFunc(work.Status.ResourceStatus.Manifests, isHook) {
		return record
	}
	for _, manifest := range works.WithMaskedStatus(work).Status.ResourceStatus.Manifests {
		switch c := meta.FindStatusCondition(manifest.Conditions, v1alpha1.ManifestHook); {
		case c == nil:
		case c.ObservedGeneration != work.Generation:
			record.hasOldHooks = true
		default:
			id := source.ID{Kind: manifest.ResourceMeta.Kind, Namespace: manifest.ResourceMeta.Namespace, Name: manifest.ResourceMeta.Name}
			record.hooks = append(record.hooks, unique.Make(hookReport{id.String(), c.Reason, words.Clip(c.Message, maxHookMessage)}))
		}
	}
	return record
}

// HookSummary is how a placement's hooks stand on all its clusters.
type HookSummary struct {
	// Hooks are worst first.
	Hooks []Hook
	// Unreported counts the clusters that had hooks, and have yet to report on their latest change.
	Unreported int
}

// Hook is one hook on all clusters.
type Hook struct {
	// Object is such as "Job shop/migrate".
	Object string
	// Outcomes are worst first, and then newest first.
	Outcomes []HookOutcome
}

// HookOutcome is the clusters on which a hook stands alike at one revision.
type HookOutcome struct {
	// Reason is that of the condition Hook, and Message that of the first cluster.
	Reason   string `json:"reason"`
	Message  string `json:"message,omitempty"`
	Revision string `json:"revision,omitempty"`
	// Clusters are sorted.
	Clusters []string `json:"clusters"`
}

// Hooks sums up a placement's hooks from the records that are kept. It sends no request.
func (l *Live) Hooks(owner works.Owner) HookSummary {
	prefix := owner.Prefix()
	byCluster := map[string][]*workRecord{}
	for work := range l.works.all {
		if (len(work.hooks) > 0 || work.hasOldHooks) && work.Prefix() == prefix {
			byCluster[work.Cluster] = append(byCluster[work.Cluster], work)
		}
	}
	return summarizeHooks(byCluster)
}

func summarizeHooks(byCluster map[string][]*workRecord) (summary HookSummary) {
	outcomes := map[string][]HookOutcome{}
	for _, cluster := range slices.Sorted(maps.Keys(byCluster)) {
		parts := byCluster[cluster]
		if slices.ContainsFunc(parts, func(part *workRecord) bool { return part.hasOldHooks }) {
			summary.Unreported++
		}
		for object, outcome := range hookOutcomesOf(parts) {
			i := slices.IndexFunc(outcomes[object], func(o HookOutcome) bool { return o.Reason == outcome.Reason && o.Revision == outcome.Revision })
			if i < 0 {
				i = len(outcomes[object])
				outcomes[object] = append(outcomes[object], outcome)
			}
			outcomes[object][i].Clusters = append(outcomes[object][i].Clusters, cluster)
		}
	}
	for object, list := range outcomes {
		slices.SortFunc(list, func(a, b HookOutcome) int {
			return cmp.Or(compareHookReasons(a.Reason, b.Reason), cmp.Compare(revision.Number(b.Revision), revision.Number(a.Revision)))
		})
		summary.Hooks = append(summary.Hooks, Hook{Object: object, Outcomes: list})
	}
	slices.SortFunc(summary.Hooks, func(a, b Hook) int {
		return cmp.Or(compareHookReasons(a.Outcomes[0].Reason, b.Outcomes[0].Reason), cmp.Compare(a.Object, b.Object))
	})
	return summary
}

// hookOutcomesOf returns one cluster's outcomes by object. Of an object that is a hook several times, the worst counts.
func hookOutcomesOf(parts []*workRecord) map[string]HookOutcome {
	outcomes := map[string]HookOutcome{}
	for _, part := range parts {
		for _, handle := range part.hooks {
			report := handle.Value()
			if known, isKnown := outcomes[report.object]; !isKnown || compareHookReasons(report.reason, known.Reason) < 0 {
				outcomes[report.object] = HookOutcome{Reason: report.reason, Message: report.message, Revision: part.Revision}
			}
		}
	}
	return outcomes
}
