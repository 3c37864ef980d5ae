package works

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/work/health"
	"github.com/nave-fleet/nave/pkg/work/keep"
)

// unsupportedByOCM names the first thing that a manifest asks for and that Open Cluster
// Management's agent cannot do, or returns "".
func unsupportedByOCM(manifest *render.Manifest) string {
	policy := manifest.Policy
	serverSide := policy.Strategy == v1alpha1.StrategyServerSideApply
	switch {
	case !serverSide && policy.Strategy != v1alpha1.StrategyUpdate && policy.Strategy != v1alpha1.StrategyCreateOnly:
		return "strategy " + string(policy.Strategy)
	case policy.OnExisting != v1alpha1.ExistingAdopt:
		return "onExisting " + string(policy.OnExisting)
	case policy.OnForeignOwner != v1alpha1.ForeignOwnerFail:
		return "onForeignOwner " + string(policy.OnForeignOwner)
	case policy.OnDrift != v1alpha1.DriftRepair:
		return "onDrift " + string(policy.OnDrift)
	case policy.OnImmutable != v1alpha1.ImmutableFail:
		return "onImmutable " + string(policy.OnImmutable)
	case policy.DeletePropagation != v1alpha1.PropagationBackground:
		return "deletePropagation " + string(policy.DeletePropagation)
	case policy.Wave != 0:
		return "waves"
	case len(policy.Ignore) > 0 && policy.Strategy == v1alpha1.StrategyUpdate:
		return "ignore with strategy Update"
	}
	// That agent finds an object's settings by its kind's plural. If the hub guesses the plural wrong, the
	// agent overwrites and deletes the object, so settings that prevent either need the real plural.
	isProtected := policy.Strategy == v1alpha1.StrategyCreateOnly || policy.OnDelete == v1alpha1.DeleteKeep
	sharesFields := policy.OnConflict == v1alpha1.ConflictFail || len(policy.Ignore) > 0
	needsPlural := isProtected || sharesFields || policy.Health != health.Rule{}
	if manifest.Resource == "" && needsPlural {
		return "settings for a kind whose CustomResourceDefinition is neither on the hub nor in the placement"
	}
	return ""
}

// adaptForOCM gives an item what Open Cluster Management's agent needs in place of Nave's policies. digest
// identifies the manifest, and is safe to show.
func adaptForOCM(it *item, digest []byte, definitions definitions) error {
	object, err := it.Decode()
	if err != nil {
		return err
	}
	// That agent cannot check what an object owns, so anything that might own data is orphaned.
	it.orphaned = it.Policy.OnDelete == v1alpha1.DeleteSafe && (MayOwnData(it.ID) || keep.Marker(object) != "")
	return addRules(it, object, digest, definitions)
}

func resourceIdentifier(manifest *render.Manifest) workv1.ResourceIdentifier {
	guess, _ := meta.UnsafeGuessKindToResource(manifest.GroupKind().WithVersion(""))
	return workv1.ResourceIdentifier{
		Group: manifest.Group, Resource: cmp.Or(manifest.Resource, guess.Resource),
		Namespace: manifest.Namespace, Name: manifest.Name,
	}
}

// updateStrategy returns the closest safe equivalent of a policy in Open Cluster Management's API.
func updateStrategy(it *item) *workv1.UpdateStrategy {
	policy := it.Policy
	switch {
	case it.sealed || policy.Hook != nil || policy.Strategy == v1alpha1.StrategyReportOnly:
		return &workv1.UpdateStrategy{Type: workv1.UpdateStrategyTypeReadOnly}
	case policy.Strategy == v1alpha1.StrategyCreateOnly:
		return &workv1.UpdateStrategy{Type: workv1.UpdateStrategyTypeCreateOnly}
	case policy.Strategy == v1alpha1.StrategyUpdate:
		return &workv1.UpdateStrategy{Type: workv1.UpdateStrategyTypeUpdate}
	}
	config := &workv1.ServerSideApplyConfig{Force: policy.OnConflict == v1alpha1.ConflictForce, FieldManager: workv1.DefaultFieldManager}
	if len(policy.Ignore) > 0 {
		config.IgnoreFields = []workv1.IgnoreField{{Condition: workv1.IgnoreFieldsConditionOnSpokePresent, JSONPointers: policy.Ignore}}
	}
	return &workv1.UpdateStrategy{Type: workv1.UpdateStrategyTypeServerSideApply, ServerSideApply: config}
}

// manifestConfigs returns the settings of a Work's objects, which are sorted by kind. The first entry
// that matches wins, so each kind ends with a wildcard that has its first object's strategy, and only
// objects that differ get an entry of their own.
func manifestConfigs(items []*item) []workv1.ManifestConfigOption {
	var named, wildcards []workv1.ManifestConfigOption
	for _, it := range items {
		config := workv1.ManifestConfigOption{
			ResourceIdentifier: resourceIdentifier(it.Manifest), UpdateStrategy: updateStrategy(it),
			ConditionRules: it.rules, FeedbackScrapeType: workv1.FeedbackPollType,
		}
		wildcard := config
		wildcard.ResourceIdentifier.Namespace = "*"
		wildcard.ResourceIdentifier.Name = "*"
		wildcard.ConditionRules = nil
		if len(wildcards) == 0 || wildcards[len(wildcards)-1].ResourceIdentifier != wildcard.ResourceIdentifier {
			wildcards = append(wildcards, wildcard)
		}
		last := &wildcards[len(wildcards)-1]
		if it.rules != nil {
			// The scrape type is the one setting that the last match decides.
			last.FeedbackScrapeType = workv1.FeedbackWatchType
		}
		if it.rules != nil || !reflect.DeepEqual(config.UpdateStrategy, last.UpdateStrategy) {
			named = append(named, config)
		}
	}
	return append(named, wildcards...)
}

// deleteOption orphans the objects with onDelete Keep, and those that Safe might keep.
func deleteOption(items []*item) *workv1.DeleteOption {
	var rules []workv1.OrphaningRule
	for _, it := range items {
		isKept := it.Policy.OnDelete == v1alpha1.DeleteKeep || it.Policy.OnDelete == v1alpha1.DeleteSafe && HoldsData(it.ID)
		if !isKept && !it.orphaned {
			continue
		}
		rule := workv1.OrphaningRule(resourceIdentifier(it.Manifest))
		if it.orphaned && it.Resource == "" {
			rules = append(rules, possibleRules(rule, it.Kind)...)
		} else {
			rules = append(rules, rule)
		}
	}
	if rules == nil {
		return nil
	}
	return &workv1.DeleteOption{
		PropagationPolicy: workv1.DeletePropagationPolicyTypeSelectivelyOrphan,
		SelectivelyOrphan: &workv1.SelectivelyOrphan{OrphaningRules: rules},
	}
}

// possibleRules returns an orphaning rule for each plural and scope that an unknown kind is likely
// to have. Such rules take no wildcards, and if none matches, the object is deleted.
func possibleRules(guess workv1.OrphaningRule, kind string) []workv1.OrphaningRule {
	singular := strings.ToLower(kind)
	plurals := sets.New(guess.Resource, singular+"s")
	if strings.HasSuffix(singular, "s") {
		plurals.Insert(singular)
	}
	if strings.HasSuffix(singular, "x") || strings.HasSuffix(singular, "h") {
		plurals.Insert(singular + "es")
	}
	var rules []workv1.OrphaningRule
	for _, plural := range sets.List(plurals) {
		for _, namespace := range slices.Compact([]string{guess.Namespace, ""}) {
			rules = append(rules, workv1.OrphaningRule{Group: guess.Group, Resource: plural, Namespace: namespace, Name: guess.Name})
		}
	}
	return rules
}

// MayOwnData reports whether an object is a custom resource whose operator may have created a claim or
// volume for it. Policies, Gateway API kinds and other pure configuration have none.
func MayOwnData(id source.ID) bool {
	return health.IsOperated(id.GroupKind()) && !keep.IsRestriction(id.GroupKind()) && id.Group != "gateway.networking.k8s.io"
}

// HoldsData reports whether deleting an object can also delete data.
func HoldsData(id source.ID) bool {
	return slices.Contains([]string{
		"Namespace", "PersistentVolume", "PersistentVolumeClaim", "CustomResourceDefinition.apiextensions.k8s.io",
	}, id.GroupKind().String())
}
