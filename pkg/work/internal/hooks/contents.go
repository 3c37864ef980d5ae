package hooks

import (
	"cmp"
	"context"
	"hash/fnv"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/helmowner"
	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/health"
	"github.com/nave-fleet/nave/pkg/work/internal/deletionguard"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/hookplan"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/marks"
	"github.com/nave-fleet/nave/pkg/work/internal/prune"
	"github.com/nave-fleet/nave/pkg/work/internal/resolve"
	"github.com/nave-fleet/nave/pkg/work/internal/retry"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
	"github.com/nave-fleet/nave/pkg/work/keep"
)

// digest identifies the part's manifests. It is a sum, so that the digest of all parts together does not
// depend on which has an object.
func (p *Pass) digest(ctx context.Context) (sum uint64, isKnown bool) {
	manifests := slices.Clone(p.variants)
	for _, o := range p.objects {
		manifests = append(manifests, o.Manifest)
	}
	for _, m := range manifests {
		digest, isKnown := p.step.Resolve.DigestForHooks(ctx, m)
		if !isKnown {
			return 0, false
		}
		hash := fnv.New64a()
		hash.Write([]byte(digest))
		sum += hash.Sum64()
	}
	return sum, true
}

func releaseOf(m *resolve.Manifest) string { return cmp.Or(m.Policy.Release, hookplan.WholeSet) }

// findInstalled says of each release whether it was on the cluster before its hooks were.
func (p *Pass) findInstalled() map[string]hookplan.Facts {
	releases := map[string]hookplan.Facts{}
	for _, m := range p.hooks {
		releases[releaseOf(&m.Manifest)] = 0
	}
	for _, o := range p.objects {
		var facts hookplan.Facts
		if slices.Contains(p.step.Installed, o.Policy.Release) || !o.IsHook() && wasInstalled(o) {
			facts = hookplan.IsInstalled
		}
		releases[releaseOf(&o.Manifest)] |= facts
	}
	for _, e := range p.entries {
		// This counts the objects that the set has dropped, and those that have become hooks.
		if e.Content != "" && e.Hook.Run.ID == "" && !e.Ref.IsContainer() {
			releases[hookplan.WholeSet] |= hookplan.IsInstalled
			break
		}
	}
	return releases
}

// findInstalledByOthers reads the objects of each release that no run has had yet. The cache has only those
// with Nave's label, so a release that is about to be adopted would be taken for an install.
func (p *Pass) findInstalledByOthers(ctx context.Context) {
	known := strings.Split(p.entries.NewestRun().Releases, ",")
	for _, o := range p.objects {
		release := releaseOf(&o.Manifest)
		isOpen := p.contents.Releases[release]&hookplan.IsInstalled == 0 && !slices.Contains(known, release)
		isUnseen := o.IsRead && o.Live == nil && !o.IsCertain && !o.IsDenied
		if !isOpen || !isUnseen || o.IsHook() {
			continue
		}
		live, err := p.step.Client.GetUncached(ctx, o.Ref)
		if errorclass.IsInconclusive(err) {
			p.contents.IsHeld = true
			p.step.Client.Schedule.RetryAfter(retry.FirstDelay)
			return
		}
		if live != nil && ShowsInstall(live) {
			p.contents.Releases[release] |= hookplan.IsInstalled
		}
	}
}

// wasInstalled reports whether an object shows that its release is installed. What an uninstall
// leaves behind, and what releases share, does not.
func wasInstalled(o *target.Object) bool {
	kind := o.Ref.GroupKind()
	switch {
	case o.Ref.IsContainer(), o.Policy.IsObserveOnly(), isFromCRDs(o):
		return false
	case o.Entry != nil && o.Entry.Content != "":
		return true
	case o.Live == nil, o.IsDenied, o.IsTerminating(), deletionguard.MayHoldData(kind):
		return false
	}
	// This is for a set that has lost its inventory.
	isOurs := o.Entry.IsClaimed() && o.Entry.Rank == 0 && o.Entry.UID == o.Live.GetUID()
	return isOurs || ShowsInstall(o.Live)
}

// ShowsInstall is work.ShowsInstall.
func ShowsInstall(live *unstructured.Unstructured) bool {
	kind := live.GroupVersionKind().GroupKind()
	if live.GetDeletionTimestamp() != nil || deletionguard.MayHoldData(kind) {
		return false
	}
	return keepsRunning(kind) || helmowner.Of(live) != "" && keep.Marker(live) == "" && !marks.Of(live).IsReleased
}

// keepsRunning reports whether a kind is a workload that lasts, and so stands for its release. A Job does not.
func keepsRunning(kind schema.GroupKind) bool {
	return kinds.IsWorkload(kind) && !hook.RunsToCompletion(kind)
}

// isFromCRDs reports whether an object is marked as those of a chart's crds/ are.
func isFromCRDs(o *target.Object) bool {
	return o.Policy.Release != "" && o.Policy.OnDelete == v1alpha1.DeleteKeep && o.Ref.GroupKind() == kinds.CRD
}

// findNeeds names the Namespaces and kinds of the hooks that may run before the objects are applied.
func (p *Pass) findNeeds() []string {
	needs := sets.New[string]()
	for _, m := range p.hooks {
		if m.Policy.Hook.RunsIn(hook.PreInstall, hook.PreUpgrade, hook.PreRollback) {
			needs.Insert(namespaceNeed(m.Ref.Namespace), m.Ref.GroupKind().String())
		}
	}
	return sets.List(needs)
}

func namespaceNeed(name string) string { return "Namespace " + name }

// isNeeded reports whether an object is applied before the first hooks. Like Helm, that includes a chart's crds/.
func (p *Pass) isNeeded(o *target.Object) bool {
	if !p.hasPlan || !p.gate.HoldsAll || o.Policy.IsObserveOnly() {
		return false
	}
	switch o.Ref.GroupKind() {
	case kinds.Namespace:
		return slices.Contains(p.needs, namespaceNeed(o.Ref.Name))
	case kinds.CRD:
		return isFromCRDs(o) || slices.Contains(p.needs, nested.DefinedKind(o.Source).String())
	}
	return false
}

// StateOf sums up the ordinary objects after they have been applied and pruned.
func (p *Pass) StateOf(ctx context.Context, applied target.Set, pruned []*prune.Dropped) hookplan.Objects {
	state := hookplan.Objects{IsPrepared: p.hasPlan, IsApplying: applied.Hold == "", EarlierHook: p.findEarlierHook(ctx, pruned)}
	state.IsApplied = state.IsApplying
	for _, o := range applied.Objects {
		if o.IsHook() {
			continue
		}
		if p.isNeeded(o) && o.Health.State != health.Healthy {
			state.IsPrepared = false
		}
		state.IsApplied = state.IsApplied && o.Outcome.IsApplied()
		state.HasFailed = state.HasFailed || state.IsApplying && o.Health.State == health.Failed
	}
	if !state.IsApplying {
		return state
	}
	state.NextWave = applied.Progress.Next.Wave
	state.UnhealthyWave = applied.Progress.UnhealthyWave
	// Argo CD's last hooks run after what was dropped is deleted, and do not wait for its finalizers.
	state.IsSettled = applied.Progress.IsHealthy && p.gate.Reason == "" && !slices.ContainsFunc(pruned, (*prune.Dropped).IsPostponed)
	return state
}
