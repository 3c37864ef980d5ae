package work

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/pkg/work/diff"
	"github.com/nave-fleet/nave/pkg/work/internal/deletionguard"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/overlay"
	"github.com/nave-fleet/nave/pkg/work/internal/strategy"
)

// immutableError is an update that was refused although its object is valid.
type immutableError struct {
	cause   error
	message string
}

func (e immutableError) Error() string { return e.message }
func (e immutableError) Unwrap() error { return e.cause }

// describeImmutable names what the manifest changes and the server will not. The server's own
// message quotes the whole of the struct that it refuses, and gives the cause last.
func describeImmutable(r strategy.Request, live *unstructured.Unstructured, cause error) string {
	fields := slices.Compact(errorclass.Fields(cause))
	if len(fields) == 0 {
		return cause.Error()
	}
	reasons := strings.Join(slices.Compact(errorclass.Reasons(cause)), ", and ")
	text := fmt.Sprintf("%s cannot be changed (%.120s)", strings.Join(fields, ", "), reasons)

	merged, err := r.Merged(live)
	if err != nil {
		return text
	}
	changes := slices.DeleteFunc(diff.Between(live, merged), func(c diff.Change) bool { return !isRefused(c, fields, live) })
	if len(changes) == 0 {
		return text
	}
	return text + ": " + diff.Summary(withoutRemovals(changes), 2)
}

// withoutRemovals leaves out the fields that go, unless nothing else changes. Where a list is
// replaced by the manifest's, the server's defaults in it only seem to go.
func withoutRemovals(changes []diff.Change) []diff.Change {
	if rest := slices.DeleteFunc(slices.Clone(changes), func(c diff.Change) bool { return c.To == nil }); len(rest) > 0 {
		return rest
	}
	return changes
}

var (
	// listItem matches both validation's index and a diff's name of an item.
	listItem = regexp.MustCompile(`\[(\d+|name=[^\]]*)\]`)
	// mutableInStatefulSet is needed since some servers name no more than spec.
	mutableInStatefulSet = regexp.MustCompile(
		`^\.spec\.(replicas|ordinals|template|updateStrategy|revisionHistoryLimit|persistentVolumeClaimRetentionPolicy|minReadySeconds)\b`)
)

func isRefused(change diff.Change, fields []string, live *unstructured.Unstructured) bool {
	if live.GroupVersionKind().GroupKind() == kinds.StatefulSet && mutableInStatefulSet.MatchString(change.Path) {
		return false
	}
	changed := overlay.ParseField(listItem.ReplaceAllString(change.Path, ""))
	return slices.ContainsFunc(fields, func(field string) bool {
		return changed.IsWithin(overlay.ParseField(listItem.ReplaceAllString(field, "")))
	})
}

// adviceOnImmutable says how to get past an immutable field, and what replacing the object would cost.
func adviceOnImmutable(kind schema.GroupKind) string {
	const replace = "set onImmutable to Replace, which deletes and recreates it"
	switch {
	case deletionguard.MayHoldData(kind):
		return "undo the change, or move the data to a new object: replacing this one would destroy its data"
	case kind == kinds.Job:
		return "give the Job a new name, or " + replace + " and so runs it again"
	case kind == kinds.StatefulSet:
		return "undo the change, or " + replace + " and keeps its pods and claims"
	case kind == kinds.Service:
		return "undo the change, or " + replace + " with new addresses"
	case kinds.IsWorkload(kind):
		return "undo the change, or " + replace + " and stops its pods"
	case kind == kinds.Secret, kind.String() == "ConfigMap":
		return "give it a new name, or " + replace + " and loses any data that is not in the manifest"
	case kinds.BuiltIn().IsGroupRegistered(kind.Group):
		return "undo the change, or " + replace
	}
	return "undo the change, or " + replace + " and may destroy data that its operator holds"
}
