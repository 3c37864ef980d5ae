package rollout

import (
	"cmp"
	"maps"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
)

// These keep the status small. Pauses and retries come in numbers, and must not push out the record of who shipped what.
const (
	maxReleaseRecords = 150
	maxClusterRecords = 50
)

// Progress says, by revision, which stages it has passed and what orders have allowed it. It is
// never changed once made, since the passes over a placement share it.
type Progress map[string]v1alpha1.RevisionProgress

// HasPassed reports whether a revision has passed a stage.
func (p Progress) HasPassed(name, stage string) bool { return slices.Contains(p[name].Passed, stage) }

func (p Progress) isApproved(name, stage string) bool {
	return slices.Contains(p[name].Approved, stage)
}

func (p Progress) isExpedited(name, stage string) bool {
	return slices.Contains(p[name].Expedited, stage)
}

// with returns a copy in which one revision's entry is changed.
func (p Progress) with(name string, change func(*v1alpha1.RevisionProgress)) Progress {
	next := make(Progress, len(p)+1)
	maps.Copy(next, p)
	entry := next[name]
	change(&entry)
	next[name] = entry
	return next
}

func (p Progress) withPassed(name string, stages ...string) Progress {
	return p.with(name, func(entry *v1alpha1.RevisionProgress) { entry.Passed = union(entry.Passed, stages) })
}

func (p Progress) withApproval(name, stage string) Progress {
	return p.with(name, func(entry *v1alpha1.RevisionProgress) { entry.Approved = union(entry.Approved, []string{stage}) })
}

// withExpedited also withdraws the stages' approvals of other revisions, which would follow this one unasked.
func (p Progress) withExpedited(name string, stages []string) Progress {
	next := p.with(name, func(entry *v1alpha1.RevisionProgress) { entry.Expedited = union(entry.Expedited, stages) })
	for other, entry := range next {
		if other != name {
			entry.Approved = slices.DeleteFunc(slices.Clone(entry.Approved), func(stage string) bool { return slices.Contains(stages, stage) })
			next[other] = entry
		}
	}
	return next
}

// WithOrder records an order with a revision. Past the limit for orders of its sort, it drops the oldest of those.
func (p Progress) WithOrder(name string, record v1alpha1.OrderRecord) Progress {
	next := p.with(name, func(entry *v1alpha1.RevisionProgress) { entry.Orders = append(slices.Clip(entry.Orders), record) })
	type located struct {
		v1alpha1.OrderRecord
		revision string
	}
	var alike []located
	for name, entry := range next {
		for _, other := range entry.Orders {
			if limitOf(other) == limitOf(record) {
				alike = append(alike, located{other, name})
			}
		}
	}
	if len(alike) <= limitOf(record) {
		return next
	}
	oldest := slices.MinFunc(alike, func(a, b located) int { return cmp.Or(a.Time.Compare(b.Time.Time), cmp.Compare(a.UID, b.UID)) })
	return next.with(oldest.revision, func(entry *v1alpha1.RevisionProgress) {
		entry.Orders = slices.DeleteFunc(slices.Clone(entry.Orders), func(other v1alpha1.OrderRecord) bool { return other.UID == oldest.UID })
	})
}

func limitOf(record v1alpha1.OrderRecord) int {
	if record.Action == v1alpha1.ActionPause || record.Action == v1alpha1.ActionRetry {
		return maxClusterRecords
	}
	return maxReleaseRecords
}

// RevisionOf returns the revision with which an order is recorded, or "".
func (p Progress) RevisionOf(order *v1alpha1.PlacementOrder) string {
	for name, entry := range p {
		if slices.ContainsFunc(entry.Orders, func(record v1alpha1.OrderRecord) bool { return record.UID == string(order.UID) }) {
			return name
		}
	}
	return ""
}

// within returns the entries of the revisions that are kept.
func (p Progress) within(history revision.History) Progress {
	var kept Progress
	for _, r := range history {
		if entry := p[r.Name]; !isEmpty(entry) {
			if kept == nil {
				kept = Progress{}
			}
			kept[r.Name] = entry
		}
	}
	return kept
}

func isEmpty(entry v1alpha1.RevisionProgress) bool {
	return len(entry.Passed)+len(entry.Approved)+len(entry.Expedited)+len(entry.Orders) == 0
}

func union(names, added []string) []string {
	names = slices.Clip(names)
	for _, name := range added {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
