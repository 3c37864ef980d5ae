// Package policy resolves how one manifest is applied, from its annotations and, for a
// plain manifest, from Open Cluster Management's fields on its Work.
package policy

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/copyto"
	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/pkg/work/health"
)

// ReadOnly is Open Cluster Management's strategy that only looks. No annotation selects it.
const ReadOnly v1alpha1.Strategy = "ReadOnly"

// Annotations are the keys that carry policy, and are therefore not written to the object.
var Annotations = []string{
	v1alpha1.AnnotationStrategy, v1alpha1.AnnotationOnConflict, v1alpha1.AnnotationOnExisting,
	v1alpha1.AnnotationOnForeignOwner, v1alpha1.AnnotationOnDrift, v1alpha1.AnnotationOnImmutable,
	v1alpha1.AnnotationOnDelete, v1alpha1.AnnotationDeletePropagation, v1alpha1.AnnotationIgnore,
	v1alpha1.AnnotationWave, v1alpha1.AnnotationHealthy, v1alpha1.AnnotationFailed, v1alpha1.AnnotationRestart,
	v1alpha1.AnnotationDryRunStrategy, v1alpha1.AnnotationDryRunFor, v1alpha1.AnnotationHelmRelease,
	v1alpha1.AnnotationHook, v1alpha1.AnnotationHookTimeout, v1alpha1.AnnotationHookVariant, v1alpha1.AnnotationDividedReplicas,
	v1alpha1.AnnotationCopyTo,
}

// Policy is every setting of one manifest, with the defaults filled in.
type Policy struct {
	// Plain manifests follow Open Cluster Management's rules, owner references included.
	Plain          bool
	Strategy       v1alpha1.Strategy
	Manager        string
	OnConflict     v1alpha1.ConflictPolicy
	OnExisting     v1alpha1.ExistingPolicy
	OnForeignOwner v1alpha1.ForeignOwnerPolicy
	OnDrift        v1alpha1.DriftPolicy
	OnImmutable    v1alpha1.ImmutablePolicy
	OnDelete       v1alpha1.DeletePolicy
	Propagation    v1alpha1.DeletePropagation
	Ignore         []string
	IgnoreFields   []workv1.IgnoreField
	Wave           int
	Health         health.Rule
	Restart        string
	// Release is that of a chart's object.
	Release string
	// Hook is nil for an ordinary object. HookTimeout is zero if the manifest sets none.
	Hook        *hook.Mark
	HookTimeout time.Duration
	// CopyTo is the annotation that selects the namespaces which get a copy.
	CopyTo string
}

// Work is what a ManifestWork says about one of its manifests.
type Work struct {
	Update *workv1.UpdateStrategy
	// Orphaned is set by a rule that names this manifest; OrphanAll by the whole Work.
	Orphaned, OrphanAll bool
}

// IsObserveOnly reports whether the strategy never writes.
func (p Policy) IsObserveOnly() bool {
	return p.Strategy == ReadOnly || p.Strategy == v1alpha1.StrategyReportOnly
}

// IsTest reports whether the object is a hook of a check.
func (p Policy) IsTest() bool { return p.Hook.RunsIn(hook.Test) }

// Resolve returns a manifest's policy. work is nil for a set that is not a ManifestWork.
func Resolve(annotations map[string]string, manager string, work *Work) (Policy, error) {
	p := Policy{
		Strategy:       v1alpha1.StrategyServerSideApply,
		Manager:        manager,
		OnConflict:     v1alpha1.ConflictForce,
		OnExisting:     v1alpha1.ExistingAdopt,
		OnForeignOwner: v1alpha1.ForeignOwnerFail,
		OnDrift:        v1alpha1.DriftRepair,
		OnImmutable:    v1alpha1.ImmutableFail,
		OnDelete:       v1alpha1.DeleteSafe,
		Propagation:    v1alpha1.PropagationBackground,
		Health:         health.Rule{Healthy: annotations[v1alpha1.AnnotationHealthy], Failed: annotations[v1alpha1.AnnotationFailed]},
		Restart:        annotations[v1alpha1.AnnotationRestart],
		Release:        annotations[v1alpha1.AnnotationHelmRelease],
	}
	if _, native := annotations[v1alpha1.AnnotationStrategy]; work != nil && !native {
		p.makePlain(work.Update)
	}
	if work != nil && work.Orphaned {
		p.OnDelete = v1alpha1.DeleteKeep
	}
	annotations, hookErr := p.readHook(annotations)
	err := errors.Join(hookErr, p.readAnnotations(annotations))
	if (work != nil && work.OrphanAll) || p.Strategy == v1alpha1.StrategyReportOnly {
		p.OnDelete = v1alpha1.DeleteKeep
	}
	return p, err
}

func (p *Policy) makePlain(update *workv1.UpdateStrategy) {
	p.Plain = true
	p.Strategy = v1alpha1.StrategyUpdate
	p.OnConflict = v1alpha1.ConflictFail
	p.OnForeignOwner = v1alpha1.ForeignOwnerCoOwn
	p.OnDelete = v1alpha1.DeleteAlways
	if update == nil || update.Type == "" {
		return
	}
	// The strategies that both have share their names.
	p.Strategy = v1alpha1.Strategy(update.Type)
	if ssa := update.ServerSideApply; ssa != nil && p.Strategy == v1alpha1.StrategyServerSideApply {
		if ssa.Force {
			p.OnConflict = v1alpha1.ConflictForce
		}
		if ssa.FieldManager != "" {
			p.Manager = ssa.FieldManager
		}
		p.IgnoreFields = ssa.IgnoreFields
	}
}

// readHook returns the annotations with the strategy that a hook is written by. Only the hub's mark makes a hook.
func (p *Policy) readHook(annotations map[string]string) (map[string]string, error) {
	if annotations[v1alpha1.AnnotationStrategy] != string(hook.Strategy) {
		return annotations, nil
	}
	mark, markErr := hook.ParseMark(annotations[v1alpha1.AnnotationHook])
	if markErr != nil {
		// It may be a migration, so nothing is written without it.
		mark = &hook.Mark{Phases: []hook.Phase{hook.PreInstall, hook.PreUpgrade}}
	}
	timeout, timeoutErr := hook.Timeout(annotations)
	p.Hook = mark
	p.HookTimeout = timeout
	annotations = maps.Clone(annotations)
	annotations[v1alpha1.AnnotationStrategy] = string(cmp.Or(mark.Strategy, v1alpha1.StrategyServerSideApply))
	if mark.Strategy == v1alpha1.StrategyReportOnly {
		markErr = errors.New("a hook cannot have the strategy ReportOnly")
	}
	return annotations, errors.Join(markErr, timeoutErr)
}

func (p *Policy) readAnnotations(a map[string]string) error {
	return errors.Join(
		readEnum(a, v1alpha1.AnnotationStrategy, &p.Strategy, v1alpha1.StrategyServerSideApply, v1alpha1.StrategyThreeWayMerge,
			v1alpha1.StrategyMerge, v1alpha1.StrategyUpdate, v1alpha1.StrategyCreateOnly, v1alpha1.StrategyReportOnly),
		readEnum(a, v1alpha1.AnnotationOnConflict, &p.OnConflict, v1alpha1.ConflictForce, v1alpha1.ConflictFail),
		readEnum(a, v1alpha1.AnnotationOnExisting, &p.OnExisting, v1alpha1.ExistingAdopt, v1alpha1.ExistingAdoptIfSame, v1alpha1.ExistingFail),
		readEnum(a, v1alpha1.AnnotationOnForeignOwner, &p.OnForeignOwner,
			v1alpha1.ForeignOwnerFail, v1alpha1.ForeignOwnerCoOwn, v1alpha1.ForeignOwnerTakeOver),
		readEnum(a, v1alpha1.AnnotationOnDrift, &p.OnDrift, v1alpha1.DriftRepair, v1alpha1.DriftReport),
		readEnum(a, v1alpha1.AnnotationOnImmutable, &p.OnImmutable, v1alpha1.ImmutableFail, v1alpha1.ImmutableReplace),
		readEnum(a, v1alpha1.AnnotationOnDelete, &p.OnDelete, v1alpha1.DeleteSafe, v1alpha1.DeleteAlways, v1alpha1.DeleteKeep),
		readEnum(a, v1alpha1.AnnotationDeletePropagation, &p.Propagation, v1alpha1.PropagationBackground, v1alpha1.PropagationForeground),
		p.readWave(a),
		p.readIgnore(a),
		p.readCopyTo(a),
	)
}

func (p *Policy) readCopyTo(annotations map[string]string) error {
	if p.CopyTo = annotations[v1alpha1.AnnotationCopyTo]; p.CopyTo == "" {
		return nil
	}
	_, err := copyto.Parse(p.CopyTo)
	return err
}

func readEnum[T ~string](annotations map[string]string, key string, into *T, allowed ...T) error {
	value, set := annotations[key]
	if !set {
		return nil
	}
	if !slices.Contains(allowed, T(value)) {
		return fmt.Errorf("annotation %s is %.64q, which is not one of %v", key, value, allowed)
	}
	*into = T(value)
	return nil
}

func (p *Policy) readWave(annotations map[string]string) error {
	value, set := annotations[v1alpha1.AnnotationWave]
	if !set {
		return nil
	}
	wave, err := strconv.ParseInt(value, 10, 32)
	if err != nil {
		return fmt.Errorf("annotation %s is %.64q, which is not a 32-bit integer", v1alpha1.AnnotationWave, value)
	}
	p.Wave = int(wave)
	return nil
}

func (p *Policy) readIgnore(annotations map[string]string) error {
	value, set := annotations[v1alpha1.AnnotationIgnore]
	if !set {
		return nil
	}
	if err := json.Unmarshal([]byte(value), &p.Ignore); err != nil {
		return fmt.Errorf(`annotation %s must be a JSON array such as ["/spec/replicas"]: %w`, v1alpha1.AnnotationIgnore, err)
	}
	for _, pointer := range p.Ignore {
		if !strings.HasPrefix(pointer, "/") {
			return fmt.Errorf("annotation %s holds %.64q, but a JSON pointer starts with a slash", v1alpha1.AnnotationIgnore, pointer)
		}
	}
	return nil
}
