package work

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/policy"
)

// Work holds what Open Cluster Management's ManifestWork says about its manifests.
type Work struct {
	// Configs is its spec.manifestConfigs.
	Configs []workv1.ManifestConfigOption
	// DeleteOption is its spec.deleteOption.
	DeleteOption *workv1.DeleteOption
	// Reference returns the owner reference that plain objects carry. It is first called after
	// Record. A plain object that lacks the reference is released rather than deleted.
	Reference func() metav1.OwnerReference
	// Inventories names the AppliedManifestWorks whose references count as this set's: the
	// present one and any that it inherits from.
	Inventories []string
	// Complete reports whether an object has run to completion. It is then neither updated nor
	// recreated. By default none has.
	Complete func(Ref) bool
}

// Config merges the Configs that match an object, as Open Cluster Management does.
func (w *Work) Config(ref Ref) workv1.ManifestConfigOption {
	var merged workv1.ManifestConfigOption
	for _, config := range w.Configs {
		id := config.ResourceIdentifier
		isSameResource := id.Group == ref.Group && id.Resource == ref.Resource
		if !isSameResource || !matches(id.Name, ref.Name) || !matches(id.Namespace, ref.Namespace) {
			continue
		}
		if merged.UpdateStrategy == nil {
			merged.UpdateStrategy = config.UpdateStrategy
		}
		if len(merged.FeedbackRules) == 0 {
			merged.FeedbackRules = config.FeedbackRules
		}
		if len(merged.ConditionRules) == 0 {
			merged.ConditionRules = config.ConditionRules
		}
		merged.FeedbackScrapeType = config.FeedbackScrapeType
	}
	return merged
}

// matches compares text with a pattern in which only * is special.
func matches(pattern, text string) bool {
	prefix, rest, wild := strings.Cut(pattern, "*")
	text, ok := strings.CutPrefix(text, prefix)
	if !ok || !wild {
		return ok && text == ""
	}
	pieces := strings.Split(rest, "*")
	for _, piece := range pieces[:len(pieces)-1] {
		if _, text, ok = strings.Cut(text, piece); !ok {
			return false
		}
	}
	return strings.HasSuffix(text, pieces[len(pieces)-1])
}

// policyFor returns what the Work says about one object. It is nil if there is no Work.
func (w *Work) policyFor(ref object.Ref) *policy.Work {
	if w == nil {
		return nil
	}
	result := &policy.Work{Update: w.Config(Ref(ref)).UpdateStrategy, OrphanAll: w.orphansAll()}
	if option := w.DeleteOption; option != nil && option.PropagationPolicy == workv1.DeletePropagationPolicyTypeSelectivelyOrphan {
		rule := workv1.OrphaningRule{Group: ref.Group, Resource: ref.Resource, Namespace: ref.Namespace, Name: ref.Name}
		result.Orphaned = option.SelectivelyOrphan != nil && slices.Contains(option.SelectivelyOrphan.OrphaningRules, rule)
	}
	return result
}

func (w *Work) orphansAll() bool {
	return w != nil && w.DeleteOption != nil && w.DeleteOption.PropagationPolicy == workv1.DeletePropagationPolicyTypeOrphan
}

func (w *Work) isComplete(ref object.Ref) bool { return w.Complete != nil && w.Complete(Ref(ref)) }
