// Package hooks is the step of a pass that runs hooks. It has two halves: Plan, between claiming and applying,
// says which objects must wait, and Run, after pruning, starts each hook whose turn has come. Package
// hookplan makes the decisions.
package hooks

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/nave-fleet/nave/pkg/work/internal/apply"
	"github.com/nave-fleet/nave/pkg/work/internal/assess"
	"github.com/nave-fleet/nave/pkg/work/internal/cluster"
	"github.com/nave-fleet/nave/pkg/work/internal/hookplan"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/ownership"
	"github.com/nave-fleet/nave/pkg/work/internal/resolve"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
)

// OwnershipIndex is what hooks need of the other sets.
type OwnershipIndex interface {
	UpdateHooks(isRemoval bool, update func(own *hookplan.Part, parts []*hookplan.Part))
	OtherClaimants(ref object.Ref) []ownership.Claimant
	InterestIn(ref object.Ref) ownership.Interest
}

// Step runs the hooks of one set.
type Step struct {
	Client  *cluster.Client
	Index   OwnershipIndex
	Resolve resolve.Step
	Apply   apply.Step
	Assess  *assess.Step
	// Parts is how many must have had a pass before anything is decided.
	Parts int
	// The rest are the fields of work.Set.
	Owner, Name, Version, Revision, Hold string
	IsRollback, IsRetry                  bool
	Installed                            []string
	Retained                             inventory.Retained
}

// Pass is the state of a set's hooks during one pass.
type Pass struct {
	step    Step
	entries inventory.Inventory
	hooks   []*manifest
	// objects are all that the set has claimed, for a removal only its delete hooks.
	objects  []*target.Object
	variants []resolve.Manifest

	contents hookplan.Contents
	// The rest is the result of the last exchange with the other parts.
	view
	// gate is what Plan returned, and planned the run that it went by.
	gate    hookplan.Gate
	planned inventory.Run
	// hasPlan is set if all parts had told their hooks by then, so that it is known what those need.
	hasPlan bool
}

// view is all parts taken together.
type view struct {
	hasHooks bool
	needs    []string
	run      inventory.Run
	// isDecided is set if run is about the present manifests, and isComplete if no part is missing.
	isDecided, isComplete bool
	// progress means something only with hasProgress.
	progress    hookplan.Progress
	hasProgress bool
}

// manifest is one hook.
type manifest struct {
	resolve.Manifest
	// claimed stands for its object in the set. For a variant, that is another manifest's.
	claimed   *target.Object
	isVariant bool
	// outcome is set if something has kept the hook from moving on in this pass, or its object was written.
	outcome object.Outcome
	// detail says what a running hook is doing.
	detail string
}

func (m *manifest) note() *inventory.Hook {
	if m.claimed.Entry == nil {
		return &inventory.Hook{}
	}
	return &m.claimed.Entry.Hook
}

// Split separates the variants: hooks whose object another manifest names too. An ordinary manifest, or else the
// first hook, is claimed for them all.
func Split(manifests []resolve.Manifest) (claimable, variants []resolve.Manifest) {
	if !slices.ContainsFunc(manifests, isHook) {
		return manifests, nil
	}
	isTaken := map[object.Ref]bool{}
	for _, m := range manifests {
		if !isHook(m) {
			isTaken[identityOf(m.Ref)] = true
		}
	}
	for _, m := range manifests {
		if isHook(m) && isTaken[identityOf(m.Ref)] {
			variants = append(variants, m)
		} else {
			claimable = append(claimable, m)
		}
		isTaken[identityOf(m.Ref)] = true
	}
	return claimable, variants
}

func isHook(m resolve.Manifest) bool { return m.IsHook() }

// identityOf is like Ref.Key, but also tells kinds apart that are not served.
func identityOf(ref object.Ref) object.Ref {
	return object.Ref{Group: ref.Group, Kind: ref.Kind, Namespace: ref.Namespace, Name: ref.Name}
}

// Begin notes in the entries which objects are hooks, how running ones have ended, and a request to retry. It
// writes nothing to the cluster. The caller must store the inventory next.
func (s Step) Begin(ctx context.Context, claimed target.Set, variants []resolve.Manifest, entries inventory.Inventory) *Pass {
	p := s.newPass(ctx, claimed.Objects, variants, entries)
	p.contents.Releases = p.findInstalled()
	// A part that knows of no hooks makes no request for them, until Plan finds that another has some.
	if p.contents.HasHooks || entries.NewestRun().ID != "" {
		p.findInstalledByOthers(ctx)
	}
	p.contents.Needs = p.findNeeds()
	p.exchange(nil)
	return p
}

func (s Step) newPass(ctx context.Context, objects []*target.Object, variants []resolve.Manifest, entries inventory.Inventory) *Pass {
	p := &Pass{step: s, entries: entries, objects: objects, variants: variants}
	for _, o := range objects {
		if o.IsHook() {
			p.hooks = append(p.hooks, &manifest{Manifest: o.Manifest, claimed: o})
		}
		if s.Hold == "" {
			s.noteRole(o)
		}
	}
	for _, variant := range variants {
		i := slices.IndexFunc(objects, func(o *target.Object) bool { return identityOf(o.Ref) == identityOf(variant.Ref) })
		p.hooks = append(p.hooks, &manifest{Manifest: variant, claimed: objects[i], isVariant: true})
	}
	p.contents = hookplan.Contents{
		HasHooks: len(p.hooks) > 0, IsHeld: s.Hold != "", Version: s.Version, Revision: s.Revision, IsRollback: s.IsRollback,
	}
	for _, m := range p.hooks {
		if m.claimed.Entry == nil {
			continue
		}
		s.inheritNote(m.claimed.Entry)
		if note := m.note(); note.States[note.Stage] == inventory.HookRunning && p.writerOf(m.claimed) == m {
			p.observe(ctx, m)
		}
	}
	// A set that has had hooks probably still has, so the other parts need not ask for its digest first.
	if p.contents.HasHooks || entries.NewestRun().ID != "" {
		p.contents.Digest, p.contents.HasDigest = p.digest(ctx)
	}
	p.requestRetry()
	return p
}

// exchange tells the other parts this one's state, decides with them, and takes in the result. objects is nil if
// their state is as last told.
func (p *Pass) exchange(objects *hookplan.Objects) {
	// A decision can start an attempt, whose tasks are then told, which can end it.
	for {
		before := p.view
		p.exchangeOnce(objects)
		if p.run == before.run && p.isDecided == before.isDecided {
			return
		}
	}
}

func (p *Pass) exchangeOnce(objects *hookplan.Objects) {
	s := p.step
	p.noteFailure()
	stored, tasks := p.entries.NewestRun(), p.tasks()
	s.Index.UpdateHooks(p.contents.IsRemoval, func(own *hookplan.Part, all []*hookplan.Part) {
		if !p.contents.HasDigest && !p.contents.HasHooks && stored.ID == "" {
			// To withdraw it in each pass until it is asked for again would wake the other parts without end.
			p.contents.Digest = own.Contents.Digest
			p.contents.HasDigest = own.Contents.HasDigest && s.Parts > 1
			for release, facts := range own.Contents.Releases {
				if p.contents.HasDigest && facts&hookplan.IsInstalled != 0 {
					p.contents.Releases[release] |= hookplan.IsInstalled
				}
			}
		}
		own.Contents = p.contents
		own.Contents.Releases = maps.Clone(p.contents.Releases)
		own.Run = inventory.NewerRun(own.Run, stored)
		if p.isDecided {
			if own.Progress.Run.ID != p.run.ID {
				own.Progress.Objects = hookplan.Objects{}
			}
			// What this pass has seen of the objects says nothing about a run that began after it was planned.
			if objects != nil && p.planned.ID == p.run.ID {
				own.Progress.Objects = *objects
			}
			own.Progress.Run = p.run.RunKey
			own.Progress.Tasks = tasks
		}
		p.view = s.decide(all)
		own.Run = p.run
	})
	switch {
	case s.Hold != "":
	case p.isDecided:
		p.adoptRun()
	case p.isComplete && !p.hasHooks && !p.contents.IsRemoval:
		p.entries.SetRun(inventory.Run{})
	}
}

func (s Step) decide(all []*hookplan.Part) (v view) {
	var parts []hookplan.Part
	for _, part := range all {
		if !part.Contents.IsOut {
			parts = append(parts, *part)
			v.hasHooks = v.hasHooks || part.Contents.HasHooks
			v.needs = append(v.needs, part.Contents.Needs...)
		}
	}
	v.isComplete = len(all) >= s.Parts
	if v.isComplete && !v.hasHooks {
		return v
	}
	if v.run, v.isDecided = hookplan.Decide(s.Name, parts, v.isComplete); v.isDecided && v.isComplete {
		v.progress, v.hasProgress = hookplan.JoinProgress(v.run, parts)
	}
	return v
}

// Plan returns which objects must wait for a hook. isHeldBack is set if Hold keeps hooks from running.
func (p *Pass) Plan(ctx context.Context) (gate apply.HookGate, isHeldBack bool) {
	if p.contents.IsOut {
		return apply.HookGate{}, false
	}
	p.exchange(nil)
	if p.hasHooks && !p.contents.HasDigest && !p.contents.HasHooks && !p.contents.IsRemoval {
		// Nothing is decided without the digest, so it is told only with all that the decision needs.
		if p.findInstalledByOthers(ctx); !p.contents.IsHeld {
			p.contents.Digest, p.contents.HasDigest = p.digest(ctx)
		}
		p.exchange(nil)
	}
	p.gate = p.currentGate()
	p.hasPlan = p.hasProgress
	if p.isDecided {
		p.planned = p.run
	}
	return apply.HookGate{Gate: p.gate, IsNeeded: p.isNeeded}, p.step.Hold != "" && p.hasHooks && !p.isDecided
}

func (p *Pass) currentGate() hookplan.Gate {
	const anotherPart = "it waits for another part, which may have hooks that come first"
	switch {
	case p.contents.IsRemoval && !p.isComplete && !p.run.Done:
		return hookplan.Gate{Reason: anotherPart, HoldsAll: true}
	case !p.hasHooks, p.isDecided && p.run.Done:
		return hookplan.Gate{}
	case !p.isDecided && !p.contents.HasDigest && !p.contents.IsRemoval:
		return hookplan.Gate{Reason: "hooks run only once every sealed object can be opened", HoldsAll: true}
	case !p.hasProgress:
		return hookplan.Gate{Reason: cmp.Or(p.step.Hold, anotherPart), HoldsAll: true}
	}
	return p.progress.Gate()
}

// Run starts this part's hooks, one after another, for as long as it is their turn. record stores the inventory, and
// the error is its.
func (p *Pass) Run(ctx context.Context, objects hookplan.Objects, record func(context.Context) error) error {
	if !p.hasHooks || p.contents.IsOut || p.step.Hold != "" {
		return nil
	}
	p.skipIfUnableToEnd(ctx)
	for hasMoved := true; hasMoved && ctx.Err() == nil; {
		p.exchange(&objects)
		if !p.hasProgress || p.run.Done {
			break
		}
		var err error
		if next := p.progress.Next(p.run); next.Task != nil && next.Task.Owner == p.step.Owner {
			hasMoved, err = p.advance(ctx, *next.Task, record)
		} else {
			hasMoved, err = p.cleanUp(ctx, next.Cleanup, record)
		}
		if err != nil {
			return err
		}
	}
	p.exchange(&objects)
	hasOpened := p.gate.Reason != "" && p.currentGate() != p.gate || p.hasProgress && !p.hasPlan
	hasEndedRemoval := p.contents.IsRemoval && p.run.Done && !p.planned.Done
	if hasOpened || hasEndedRemoval {
		p.step.Client.Schedule.RetryAfter(time.Millisecond)
	}
	return nil
}
