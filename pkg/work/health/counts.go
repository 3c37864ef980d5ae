package health

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/internal/nested"
)

// countedSet names the fields of a status that count one sort of thing.
type countedSet struct {
	// wanted is the field, in the spec or else the status, with how many there should be.
	wanted         string
	ready, updated []string
	// impliesReady are fields that come with a count of the ready, which is left out while it is zero.
	impliesReady []string
}

var countedSets = []countedSet{
	{
		wanted: "replicas", ready: []string{"readyReplicas", "availableReplicas"},
		updated:      []string{"updatedReplicas", "updatedReadyReplicas", "updatedAvailableReplicas"},
		impliesReady: []string{"updatedReplicas"},
	},
	{
		wanted: "desiredNumberScheduled", ready: []string{"numberReady", "numberAvailable"},
		updated: []string{"updatedNumberScheduled"}, impliesReady: []string{"desiredNumberScheduled"},
	},
	{wanted: "expectedNodes", ready: []string{"availableNodes"}, impliesReady: []string{"expectedNodes"}},
	{wanted: "expectedMachines", ready: []string{"currentHealthy"}},
	{wanted: "instances", ready: []string{"readyInstances"}},
	{wanted: "size", ready: []string{"ready"}},
}

// readCounts compares counts of ready and updated replicas with how many are wanted.
func readCounts(obj *unstructured.Unstructured, status map[string]any) findings {
	var all findings
	for _, set := range countedSets {
		want, isWanted := nested.Get[any](obj.Object, "spec", set.wanted).(int64)
		if !isWanted {
			want, isWanted = status[set.wanted].(int64)
		}
		if !isWanted {
			continue
		}
		ready := compareCounts(status, set.ready, want)
		if ready == nil && want > 0 && slices.ContainsFunc(set.impliesReady, func(key string) bool { return status[key] != nil }) {
			ready = findings{countFinding(set.ready[0], 0, want)}
		}
		all = append(all, ready...)
		if !isUpdatedInPart(obj) {
			// Replicas beyond those that are updated are old ones that have yet to go.
			all = append(all, compareCounts(status, set.updated, max(want, nested.Get[int64](status, set.wanted)))...)
		}
	}
	return all
}

func compareCounts(status map[string]any, keys []string, want int64) findings {
	var all findings
	for _, key := range keys {
		if have, isCounted := status[key].(int64); isCounted {
			all = append(all, countFinding(key, have, want))
		}
	}
	return all
}

// readRatio reads a count written as "1/3".
func readRatio(key, value string) finding {
	var have, want int64
	if _, err := fmt.Sscanf(value, "%d/%d", &have, &want); err != nil {
		return finding{}
	}
	return countFinding(key, have, want)
}

func isRatio(value any) bool {
	text, _ := value.(string)
	return readRatio("", text).level != levelNone
}

// readPairs compares each count such as readyMembers with the members or desiredMembers beside it.
// It returns only those that fall short, since the thing counted may be a small part of the object.
func readPairs(fields map[string]any) findings {
	var all findings
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		have, isCount := fields[key].(int64)
		counted, isOfReady := strings.CutPrefix(key, "ready")
		if !isCount || !isOfReady || counted == "" {
			continue
		}
		for _, total := range []string{"desired" + counted, strings.ToLower(counted[:1]) + counted[1:]} {
			if want, isWanted := fields[total].(int64); isWanted {
				all = append(all, countFinding(key, have, want))
				break
			}
		}
	}
	return all.problems()
}

func countFinding(key string, have, want int64) finding {
	message := fmt.Sprintf("%s: %d/%d", key, have, want)
	if have < want {
		return finding{levelUnready, message}
	}
	return finding{levelHealthy, message}
}

// isUpdatedInPart reports whether the spec leaves some replicas at their old version.
func isUpdatedInPart(obj *unstructured.Unstructured) bool {
	strategy := nested.Map(obj.Object, "spec", "updateStrategy")
	isSet := func(partition any) bool { return partition != nil && partition != int64(0) }
	return strategy["type"] == "OnDelete" || isSet(strategy["partition"]) || isSet(nested.Get[any](strategy, "rollingUpdate", "partition"))
}
