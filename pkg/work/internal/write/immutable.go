package write

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work/diff"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/overlay"
	"github.com/nave-fleet/nave/pkg/work/internal/strategy"
)

// IsRefusedInPlace reports whether an update failed in a way that replacing the object might avoid.
func IsRefusedInPlace(err error) bool {
	return errors.Is(err, strategy.ErrRecreate) || errorclass.IsFieldInvalid(err)
}

// DescribeImmutable names what the manifest changes and the server refuses to. The server's own
// message quotes the whole of the struct that it refuses, and gives the cause last.
func DescribeImmutable(r strategy.Request, live *unstructured.Unstructured, cause error) string {
	refused := slices.Compact(errorclass.Fields(cause))
	if len(refused) == 0 {
		return cause.Error()
	}
	reasons := strings.Join(slices.Compact(errorclass.Reasons(cause)), ", and ")
	text := fmt.Sprintf("%s cannot be changed (%.120s)", strings.Join(refused, ", "), reasons)

	merged, err := r.PredictMerge(live)
	if err != nil {
		return text
	}
	changes := slices.DeleteFunc(diff.Between(live, merged), func(c diff.Change) bool { return !isInRefusedField(c, refused, live) })
	if len(changes) == 0 {
		return text
	}
	return text + ": " + diff.Summary(withoutRemovals(changes), 2)
}

var (
	// listItem matches both validation's index and a diff's name of an item.
	listItem = regexp.MustCompile(`\[(\d+|name=[^\]]*)\]`)
	// mutableInStatefulSet is needed since some servers name only spec as the refused field.
	mutableInStatefulSet = regexp.MustCompile(
		`^\.spec\.(replicas|ordinals|template|updateStrategy|revisionHistoryLimit|persistentVolumeClaimRetentionPolicy|minReadySeconds)\b`)
)

func isInRefusedField(change diff.Change, refused []string, live *unstructured.Unstructured) bool {
	if live.GroupVersionKind().GroupKind() == kinds.StatefulSet && mutableInStatefulSet.MatchString(change.Path) {
		return false
	}
	changed := overlay.ParseField(listItem.ReplaceAllString(change.Path, ""))
	return slices.ContainsFunc(refused, func(field string) bool {
		return changed.IsWithin(overlay.ParseField(listItem.ReplaceAllString(field, "")))
	})
}
