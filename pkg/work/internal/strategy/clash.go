package strategy

import (
	"context"
	"regexp"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/ignore"
	"github.com/nave-fleet/nave/pkg/work/internal/managers"
	"github.com/nave-fleet/nave/pkg/work/internal/overlay"
)

// maxRemovalTries bounds the dry runs that look for what clashes with one manifest.
const maxRemovalTries = 32

// resolvingClashes completes a strategy that merges. A merge can make an invalid object of a valid
// manifest: it leaves a probe's old handler beside the new one, or rollingUpdate beside the type
// Recreate, or a port's name twice because the port is known by its number. What clashes with the
// manifest is then removed in place, and everything else that others have added stays.
type resolvingClashes struct{ Strategy }

func (s resolvingClashes) Update(ctx context.Context, r Request, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	obj, refused := s.Strategy.Update(ctx, r, live)
	if !errorclass.IsFieldInvalid(refused) || errorclass.IsImmutable(refused) || r.Policy.OnConflict != v1alpha1.ConflictForce {
		return obj, refused
	}
	if !r.DryRun {
		// The failed attempt may have rewritten managedFields.
		var err error
		if live, err = r.Client.Get(ctx, live.GetName(), metav1.GetOptions{}); err != nil {
			return nil, err
		}
	}
	resolved, err := r.withoutClashes(ctx, live)
	if err != nil {
		return nil, err
	}
	if live, err = r.put(ctx, resolved); err != nil || r.DryRun {
		return live, err
	}
	return s.Strategy.Update(ctx, r, live)
}

// PredictMerge returns what the request would make of the live object, as far as that can be told without the server.
func (r Request) PredictMerge(live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	desired, err := r.withMarks(live)
	if err != nil {
		return nil, err
	}
	entries := managers.Of(live)
	others := managers.Union(entries, func(e managers.Entry) bool { return e.Manager != r.Policy.Manager })
	var dropped []fieldpath.Path
	for _, own := range entries {
		if !r.isOwnApply(own) {
			continue
		}
		dropped = append(dropped, own.Beyond(desired, others)...)
		// An atomic list is a leaf, and loses the items that the manifest has dropped.
		own.Set().Leaves().Iterate(func(path fieldpath.Path) {
			_, have := managers.Locate(live, path)
			_, want := managers.Locate(desired, path)
			if _, isList := want.([]any); isList && !overlay.Matches(have, want) && !managers.Touches(others, path) {
				dropped = append(dropped, path.Copy())
			}
		})
	}
	return overlay.Apply(managers.Without(live, dropped), desired), nil
}

// DryRunReplace dry-runs replacing the object's content by the manifest, in which nothing can clash.
func (r Request) DryRunReplace(ctx context.Context, live *unstructured.Unstructured) error {
	r.DryRun = true
	_, err := update{}.Update(ctx, r, live)
	return err
}

// withoutClashes returns the merged object in a form that the server accepts, or else its refusal.
func (r Request) withoutClashes(ctx context.Context, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	desired, err := r.withMarks(live)
	if err != nil {
		return nil, err
	}
	merged, err := r.PredictMerge(live)
	if err != nil {
		return nil, err
	}
	_, refused := r.dryRunPut(ctx, merged)
	if !errorclass.IsFieldInvalid(refused) || haveFieldInCommon(refused, r.DryRunReplace(ctx, live)) {
		return merged, refused
	}
	candidates := removalCandidates(merged, desired, refused)
	for tries := 0; refused != nil && len(candidates) > 0 && tries < maxRemovalTries; tries++ {
		next := merged.DeepCopy()
		if err := ignore.RemovePointers(next, candidates[0]); err != nil {
			return nil, err
		}
		candidates = candidates[1:]
		switch _, err := r.dryRunPut(ctx, next); {
		case err == nil, errorclass.IsFieldInvalid(err) && len(errorclass.Fields(err)) < len(errorclass.Fields(refused)):
			merged = next
			refused = err
			candidates = removalCandidates(merged, desired, refused)
		case errorclass.IsInconclusive(err):
			return nil, err
		}
	}
	return merged, refused
}

var listIndex = regexp.MustCompile(`\[\d+\]`)

func haveFieldInCommon(a, b error) bool {
	return slices.ContainsFunc(errorclass.Fields(a), func(field string) bool {
		return slices.ContainsFunc(errorclass.Fields(b), func(other string) bool {
			return listIndex.ReplaceAllString(field, "") == listIndex.ReplaceAllString(other, "")
		})
	})
}

// removalCandidates returns groups of JSON pointers to fields that the manifest lacks and whose removal
// might make the object valid. Those nearest to a refused field come first.
func removalCandidates(merged, desired *unstructured.Unstructured, refused error) [][]string {
	extras := overlay.Compare(merged, desired).Extras
	var ofControllers []overlay.Field
	managers.Union(managers.Of(merged), managers.Entry.IsController).Iterate(func(path fieldpath.Path) {
		if steps, found := managers.Locate(merged, path); found != nil {
			ofControllers = append(ofControllers, steps)
		}
	})

	var itself, inside, beside, together [][]string
	for _, path := range errorclass.Fields(refused) {
		field := overlay.ParseField(path)
		parent := field[:max(len(field)-1, 0)]
		var group []string
		for _, extra := range extras {
			pointer := []string{ignore.Pointer(extra)}
			// A field directly under spec is not one of a few alternatives, so it stays if a controller set it.
			isTopLevel := len(extra) <= 2
			isNear := len(parent) >= 2 || len(parent) == 1 && isTopLevel
			switch {
			case field.IsWithin(extra):
				itself = append(itself, pointer)
			case isTopLevel && slices.ContainsFunc(ofControllers, func(owned overlay.Field) bool { return owned.IsWithin(extra) }):
			case extra.IsWithin(field) && len(extra) == len(field)+1:
				inside = append(inside, pointer)
			case extra.IsWithin(parent) && isNear:
				beside = append(beside, pointer)
			}
			if extra.IsWithin(parent) && len(parent) >= 2 && len(extra) == len(field) {
				group = append(group, pointer...)
			}
		}
		if len(group) > 1 {
			together = append(together, group)
		}
	}
	return slices.Concat(itself, inside, beside, together)
}
