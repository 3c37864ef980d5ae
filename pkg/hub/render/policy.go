package render

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/work/health"
)

// Policy is how a member is to treat one object, with the defaults filled in.
type Policy struct {
	Strategy          v1alpha1.Strategy
	OnConflict        v1alpha1.ConflictPolicy
	OnExisting        v1alpha1.ExistingPolicy
	OnForeignOwner    v1alpha1.ForeignOwnerPolicy
	OnDrift           v1alpha1.DriftPolicy
	OnImmutable       v1alpha1.ImmutablePolicy
	OnDelete          v1alpha1.DeletePolicy
	DeletePropagation v1alpha1.DeletePropagation
	// Ignore holds JSON pointers.
	Ignore []string
	Wave   int
	Health health.Rule
	// IsSyncWave is set if Wave comes from Argo CD's annotation.
	IsSyncWave bool
	// Hook is nil for an ordinary object.
	Hook *hook.Mark
	// IsCopied is set if the member is to copy the object into other namespaces.
	IsCopied bool
}

// policyRules are a placement's apply and health settings, with their targets parsed.
type policyRules struct {
	content       *Content
	ignoreTargets []target
	healthTargets []target
}

var errSecretHealth = errors.New("a health rule cannot read a Secret")

func compilePolicy(content *Content) (*policyRules, error) {
	rules := &policyRules{content: content}
	for i, rule := range content.Apply.Ignore {
		compiled, err := compileTarget(rule.Target)
		if err != nil {
			return nil, fmt.Errorf("apply.ignore[%d]: %w", i, err)
		}
		rules.ignoreTargets = append(rules.ignoreTargets, compiled)
	}
	for i, rule := range content.Health {
		compiled, err := compileTarget(rule.Target)
		if err == nil {
			err = health.Validate(health.Rule{Healthy: rule.Healthy, Failed: rule.Failed})
		}
		if rule.Target.Kind == "Secret" && (rule.Target.Group == nil || *rule.Target.Group == "") {
			err = errSecretHealth
		}
		if err != nil {
			return nil, fmt.Errorf("health[%d]: %w", i, err)
		}
		rules.healthTargets = append(rules.healthTargets, compiled)
	}
	return rules, nil
}

// annotator resolves an object's policy annotations, and keeps the first error.
type annotator struct {
	annotations map[string]string
	err         error
}

// resolvePolicy returns the object's own value, or else the placement's, which it writes on the
// object. The first of the allowed values is the default.
func resolvePolicy[T ~string](a *annotator, key string, placement T, allowed ...T) T {
	value, own := a.annotations[key]
	if !own && placement == "" {
		return allowed[0]
	}
	if !own {
		value = string(placement)
		a.annotations[key] = value
	}
	if !slices.Contains(allowed, T(value)) {
		a.err = cmp.Or(a.err, fmt.Errorf("annotation %s is %q, which is none of %v", key, value, allowed))
	}
	return T(value)
}

// annotate writes an object's policy on its manifest and returns it.
func (r *policyRules) annotate(object source.Object, manifest *unstructured.Unstructured) (Policy, error) {
	a := &annotator{annotations: manifest.GetAnnotations()}
	apply := r.content.Apply
	if a.annotations == nil {
		a.annotations = map[string]string{}
	}
	// Strategy and on-delete are always written, so that they take precedence over the Work's own fields.
	policy := Policy{
		Strategy: resolvePolicy(a, v1alpha1.AnnotationStrategy, cmp.Or(apply.Strategy, v1alpha1.StrategyServerSideApply),
			v1alpha1.StrategyServerSideApply, v1alpha1.StrategyThreeWayMerge, v1alpha1.StrategyMerge,
			v1alpha1.StrategyUpdate, v1alpha1.StrategyCreateOnly, v1alpha1.StrategyReportOnly),
		OnDelete: resolvePolicy(a, v1alpha1.AnnotationOnDelete, cmp.Or(apply.OnDelete, v1alpha1.DeleteSafe),
			v1alpha1.DeleteSafe, v1alpha1.DeleteAlways, v1alpha1.DeleteKeep),
		OnConflict: resolvePolicy(a, v1alpha1.AnnotationOnConflict, apply.OnConflict,
			v1alpha1.ConflictForce, v1alpha1.ConflictFail),
		OnExisting: resolvePolicy(a, v1alpha1.AnnotationOnExisting, apply.OnExisting,
			v1alpha1.ExistingAdopt, v1alpha1.ExistingAdoptIfSame, v1alpha1.ExistingFail),
		OnForeignOwner: resolvePolicy(a, v1alpha1.AnnotationOnForeignOwner, apply.OnForeignOwner,
			v1alpha1.ForeignOwnerFail, v1alpha1.ForeignOwnerCoOwn, v1alpha1.ForeignOwnerTakeOver),
		OnDrift: resolvePolicy(a, v1alpha1.AnnotationOnDrift, apply.OnDrift,
			v1alpha1.DriftRepair, v1alpha1.DriftReport),
		OnImmutable: resolvePolicy(a, v1alpha1.AnnotationOnImmutable, apply.OnImmutable,
			v1alpha1.ImmutableFail, v1alpha1.ImmutableReplace),
		DeletePropagation: resolvePolicy(a, v1alpha1.AnnotationDeletePropagation, apply.DeletePropagation,
			v1alpha1.PropagationBackground, v1alpha1.PropagationForeground),
	}
	var waveErr, ignoreErr, healthErr error
	if wave, found := a.annotations[v1alpha1.AnnotationWave]; found {
		// A member reads it as 32 bits.
		number, err := strconv.ParseInt(wave, 10, 32)
		if policy.Wave = int(number); err != nil {
			waveErr = fmt.Errorf("annotation %s is %q, which is not an integer of 32 bits", v1alpha1.AnnotationWave, wave)
		}
	}
	policy.Ignore, ignoreErr = r.resolveIgnore(object, a.annotations)
	policy.Health, healthErr = r.resolveHealth(object, a.annotations)
	hookErr := r.markHook(object, a.annotations, &policy)
	manifest.SetAnnotations(a.annotations)
	return policy, cmp.Or(a.err, waveErr, ignoreErr, healthErr, hookErr)
}

func (r *policyRules) resolveIgnore(object source.Object, annotations map[string]string) ([]string, error) {
	var pointers []string
	if own, found := annotations[v1alpha1.AnnotationIgnore]; found {
		notPointer := func(pointer string) bool { return !strings.HasPrefix(pointer, "/") }
		if json.Unmarshal([]byte(own), &pointers) != nil || slices.ContainsFunc(pointers, notPointer) {
			return nil, fmt.Errorf("annotation %s is not a JSON array of JSON pointers", v1alpha1.AnnotationIgnore)
		}
	}
	for i, rule := range r.content.Apply.Ignore {
		if r.ignoreTargets[i].matches(object) {
			pointers = append(pointers, rule.JSONPointers...)
		}
	}
	if len(pointers) == 0 {
		return nil, nil
	}
	slices.Sort(pointers)
	pointers = slices.Compact(pointers)
	data, err := json.Marshal(pointers)
	annotations[v1alpha1.AnnotationIgnore] = string(data)
	return pointers, err
}

func (r *policyRules) resolveHealth(object source.Object, annotations map[string]string) (health.Rule, error) {
	own := health.Rule{Healthy: annotations[v1alpha1.AnnotationHealthy], Failed: annotations[v1alpha1.AnnotationFailed]}
	switch hasOwn := own != (health.Rule{}); {
	case hasOwn && object.IsSecret():
		return own, errSecretHealth
	case hasOwn:
		return own, health.Validate(own)
	case object.IsSecret():
		return own, nil
	}
	i := slices.IndexFunc(r.healthTargets, func(t target) bool { return t.matches(object) })
	if i < 0 {
		return own, nil
	}
	rule := r.content.Health[i]
	if rule.Healthy != "" {
		annotations[v1alpha1.AnnotationHealthy] = rule.Healthy
	}
	if rule.Failed != "" {
		annotations[v1alpha1.AnnotationFailed] = rule.Failed
	}
	return health.Rule{Healthy: rule.Healthy, Failed: rule.Failed}, nil
}
