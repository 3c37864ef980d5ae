// Package takeover moves a release from Helm to the Works that have its chart's manifests, or keeps those from
// being applied beside it. It wraps the applier's pass:
//
//  1. Before anything is written, it reads Helm's record and asks for every right that the move needs.
//  2. The applier takes over the objects that have manifests, with Helm's fields.
//  3. Once that has begun, the release's other objects enter the first part's inventory, and so are pruned.
//  4. Once every part is applied, the record is retired.
//
// It stores nothing of its own. As long as Helm's record exists the steps are due, and each can be repeated.
package takeover

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/member/internal/helmrelease"
	"github.com/nave-fleet/nave/pkg/work"
)

// Helm's record is not watched. It is read again at these intervals while a release waits or is refused.
const (
	retryWaiting = 2 * time.Second
	retryFailed  = 5 * time.Second
)

// Config is what a Manager uses of the agent.
type Config struct {
	Applier *work.Applier
	Records helmrelease.Store
	Objects dynamic.Interface
	Server  rest.Interface
	// Namespace is the agent's own.
	Namespace string
	// Work returns a Work of the hub, or nil. Parts returns those of a Work's set that have its content, in order,
	// and whether that is all of them.
	Work    func(name string) *workv1.ManifestWork
	Parts   func(w *workv1.ManifestWork) (parts []*workv1.ManifestWork, isWhole bool)
	Enqueue func(name string)
}

// Manager is safe for concurrent use, with one pass at a time for each Work.
type Manager struct {
	Config

	mu     sync.Mutex
	states map[string]state
}

// state is what the passes over one version of a Work have found.
type state struct {
	version version
	// isClear is set once Helm has been seen to have none of the set's releases. It is not asked again.
	isClear bool
	// releases are read and changed only by the Work's own passes.
	releases []*release
	// written are the objects that the last pass has applied, and isApplied is set if that is all of them.
	written   objectSet
	isApplied bool
}

type version struct {
	uid        types.UID
	generation int64
	set        string
}

func versionOf(w *workv1.ManifestWork) version {
	return version{w.UID, w.Generation, w.Annotations[v1alpha1.AnnotationSet]}
}

// pass is the input of one call of the applier.
type pass struct {
	work    *workv1.ManifestWork
	set     work.Set
	parts   []*workv1.ManifestWork
	isWhole bool
}

// New returns a Manager, without making any request.
func New(config Config) *Manager { return &Manager{Config: config, states: map[string]state{}} }

// ApplyFor returns Applier.Apply for a Work. A release that is not yet taken over has an outcome in the Result's Pruned.
func (m *Manager) ApplyFor(w *workv1.ManifestWork) func(context.Context, work.Set) (work.Result, error) {
	return func(ctx context.Context, set work.Set) (work.Result, error) {
		p := pass{work: w, set: set}
		p.parts, p.isWhole = m.Parts(w)
		s := m.stateOf(w)
		if !s.isClear && set.Hold == "" {
			s.releases = m.findReleases(ctx, p, s.releases)
			s.isClear = len(s.releases) == 0 && p.isWhole
		}
		if s.isClear || set.Hold != "" || isDryRun(w) {
			result, err := m.Applier.Apply(ctx, set)
			s.isApplied = isApplied(result)
			m.setState(w, s)
			return result, err
		}
		if slices.ContainsFunc(s.releases, func(r *release) bool { return r.obstacle != nil }) {
			m.setState(w, state{version: s.version, releases: s.releases})
			return m.repairOnly(ctx, set, s.releases)
		}
		return m.applyAndTakeOver(ctx, p, s)
	}
}

// repairOnly makes a pass that writes no new content, and reports the obstacles.
func (m *Manager) repairOnly(ctx context.Context, set work.Set, releases []*release) (work.Result, error) {
	var outcomes []work.Outcome
	retryAfter := retryFailed
	for _, r := range releases {
		if r.obstacle == nil {
			continue
		}
		set.Hold = cmp.Or(set.Hold, fmt.Sprintf("%s: %v", r.ref(), r.obstacle))
		if !isLasting(r.obstacle) {
			retryAfter = retryWaiting
		}
		// A failure to look for a record, as after a restart, must not change the status of a Work that needs no write.
		if len(r.history) > 0 || isLasting(r.obstacle) {
			outcomes = append(outcomes, r.outcome(r.obstacle))
		}
	}
	result, err := m.Applier.Apply(ctx, set)
	result.Pruned = append(outcomes, result.Pruned...)
	retryWithin(&result, retryAfter)
	return result, err
}

func (m *Manager) applyAndTakeOver(ctx context.Context, p pass, s state) (work.Result, error) {
	for _, r := range s.releases {
		p.set.Installed = append(p.set.Installed, r.release.Namespace+"/"+r.release.Name)
	}
	result, err := m.Applier.Apply(ctx, p.set)
	if err != nil {
		return result, err
	}
	disownErr := m.disownApplied(ctx, p, s.releases, result)
	s.written = writtenIn(result)
	s.isApplied = isApplied(result) && disownErr == nil
	m.setState(p.work, s)

	isFirst := p.parts[0].Name == p.work.Name
	if !isFirst && len(s.releases) > 0 {
		m.Enqueue(p.parts[0].Name)
	}
	for _, r := range s.releases {
		cause := disownErr
		if cause == nil && isFirst {
			cause = m.advance(ctx, p, r, &result)
		}
		if cause != nil {
			result.Pruned = append(result.Pruned, r.outcome(cause))
		}
		if _, isAwaited := cause.(awaitedError); cause != nil && !isAwaited { //nolint:errorlint // It is never wrapped.
			retryWithin(&result, retryWaiting)
		}
	}
	return result, ctx.Err()
}

func isApplied(result work.Result) bool {
	return !slices.ContainsFunc(result.Objects, func(o work.Outcome) bool { return !o.Applied() })
}

// writtenIn leaves out hooks, and the Namespaces and CRDs that are applied before them, since a hook can still stop everything.
func writtenIn(result work.Result) objectSet {
	written := objectSet{}
	for _, o := range result.Objects {
		if o.Applied() && o.Hook == nil && o.Ref.Kind != "Namespace" && o.Ref.Kind != "CustomResourceDefinition" {
			written.add(o.Ref)
		}
	}
	return written
}

func retryWithin(result *work.Result, delay time.Duration) {
	result.RetryAfter = min(cmp.Or(result.RetryAfter, delay), delay)
}

// stateOf returns an empty state for a version that has had no pass.
func (m *Manager) stateOf(w *workv1.ManifestWork) state {
	m.mu.Lock()
	defer m.mu.Unlock()
	if s := m.states[w.Name]; s.version == versionOf(w) {
		return s
	}
	return state{version: versionOf(w)}
}

// setState also forgets the Works that have gone, whenever one is new.
func (m *Manager) setState(w *workv1.ManifestWork, s state) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if _, isKnown := m.states[w.Name]; !isKnown {
		maps.DeleteFunc(m.states, func(name string, _ state) bool { return m.Work(name) == nil })
	}
	m.states[w.Name] = s
}
