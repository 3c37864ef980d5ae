// Package hookplan decides, for all parts of a set together, whether a change runs hooks, which
// hook is next, and which objects must wait for it. It does no I/O.
package hookplan

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/nave-fleet/nave/pkg/work/internal/fingerprint"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
)

// WholeSet stands for the release of the hooks that no chart has rendered. What is true of any object is true of it.
const WholeSet = "*"

// Part is what one part of a set tells the others.
type Part struct {
	Contents Contents
	Progress Progress
	// Run is the newest record that the part knows.
	Run inventory.Run
}

// Contents describe a part's manifests and entries.
type Contents struct {
	// IsRemoval is set while the part is being removed, and IsOut if it then neither runs hooks nor waits for any.
	IsRemoval, IsOut bool
	HasHooks         bool
	// IsHeld is set while the part may write no new content, or cannot tell whether a release is installed.
	IsHeld bool

	// Version, Revision and IsRollback are the fields of work.Set.
	Version, Revision string
	IsRollback        bool
	// Digest is the sum of those of the manifests. It means something only with HasDigest.
	Digest    uint64
	HasDigest bool
	// Releases has what is known of each release's objects.
	Releases map[string]Facts
	// Needs names the Namespaces and the kinds of the hooks that run first, sorted.
	Needs []string

	// Failed is the attempt in which one of the part's hooks has failed, in FailedStage.
	Failed      inventory.RunKey
	FailedStage inventory.Stage
	WantsRetry  bool
}

// Facts is a set of things that are true of some object of a release.
type Facts uint8

// The facts. All but the first are about a removal.
const (
	// IsInstalled: the object was there before this change, as part of the release.
	IsInstalled Facts = 1 << iota
	WorkloadGoes
	WorkloadStays
	// WorkloadMoves: it passes to another placement.
	WorkloadMoves
	OtherGoes
	OtherStays
)

// Decide returns the run that all parts are to follow, and whether that is known yet. Until then it returns
// the newest record. parts are sorted by owner, and isComplete is set if none is missing.
func Decide(name string, parts []Part, isComplete bool) (run inventory.Run, isDecided bool) {
	var last inventory.Run
	for _, part := range parts {
		last = inventory.NewerRun(last, part.Run)
	}
	if len(parts) == 0 {
		return last, false
	}
	all := joinContents(parts)
	isCurrent := isRunOf(last, all)
	if !isComplete || all.IsHeld {
		return last, isCurrent
	}

	run = last
	switch {
	case all.IsRemoval && !isCurrent:
		run = nextRun(name, last, inventory.Delete, releasesToDelete(all.Releases, last))
	case all.IsRemoval:
	case !isCurrent && !all.HasDigest:
		return last, false
	case !isCurrent, isRollbackOfFailure(last, parts):
		run = nextChange(name, last, all)
	}
	if !all.IsRemoval {
		run.Version = all.Version
		run.Revision = all.Revision
		if all.HasDigest {
			run.Digest = formatDigest(all.Digest)
		}
	}
	run = advance(run, parts)
	if run != last {
		run.Serial = last.Serial + 1
	}
	return run, true
}

// isRunOf reports whether a record is about the manifests as they are now. Either proof is enough: the
// version changes when Secrets are sealed again, and the digest when the member has lost its digest key.
func isRunOf(run inventory.Run, all Contents) bool {
	if run.ID == "" || all.IsRemoval || run.Operation == inventory.Delete {
		return all.IsRemoval && run.Operation == inventory.Delete
	}
	hasSameVersion := all.Version != "" && all.Version == run.Version
	return hasSameVersion || all.HasDigest && formatDigest(all.Digest) == run.Digest
}

func formatDigest(digest uint64) string { return strconv.FormatUint(digest, 36) }

// isRollbackOfFailure reports whether a rollback has come to a cluster that has its manifests already, and a failed hook.
func isRollbackOfFailure(last inventory.Run, parts []Part) bool {
	first := parts[0].Contents
	hasFailed := slices.ContainsFunc(parts, func(part Part) bool { return part.Contents.Failed == last.RunKey })
	return first.IsRollback && first.Revision != last.Revision && !last.Done && hasFailed
}

// joinContents takes the version and the revision from the first part, since the parts are relabelled one at a time.
func joinContents(parts []Part) Contents {
	all := parts[0].Contents
	all.Releases = map[string]Facts{}
	all.Digest = 0
	for _, part := range parts {
		c := part.Contents
		all.IsHeld = all.IsHeld || c.IsHeld
		all.HasDigest = all.HasDigest && c.HasDigest
		all.Digest += c.Digest
		for release, facts := range c.Releases {
			all.Releases[release] |= facts
			all.Releases[WholeSet] |= facts
		}
	}
	return all
}

func nextRun(name string, last inventory.Run, operation inventory.Operation, releases []string) inventory.Run {
	run := inventory.Run{Operation: operation, Releases: strings.Join(releases, ",")}
	run.ID = fingerprint.Of(nil, name, last.ID, last.Serial)
	return run
}

// nextChange returns the run for new manifests.
func nextChange(name string, last inventory.Run, all Contents) inventory.Run {
	// A revision stays marked as a rollback, also when a cluster's own values change long after it.
	isNewRevision := all.Revision == "" || all.Revision != last.Revision
	isUnfinishedRollback := last.Operation == inventory.Rollback && !last.Done
	operation := inventory.Upgrade
	if all.IsRollback && (isNewRevision || isUnfinishedRollback) {
		operation = inventory.Rollback
	}

	releases := slices.Sorted(maps.Keys(all.Releases))
	run := nextRun(name, last, operation, releases)
	run.Installing = strings.Join(slices.DeleteFunc(releases, func(release string) bool {
		if last.Operation != inventory.Delete && hasRelease(last.Releases, release) {
			return !isStillInstalling(last, release)
		}
		return all.Releases[release]&IsInstalled != 0
	}), ",")
	return run
}

// isStillInstalling reports whether a release's install has not ended. The hub renders a chart by the same rule: once its
// objects are applied they may be in use, and must not be upgraded without the hooks of an upgrade.
func isStillInstalling(run inventory.Run, release string) bool {
	return !run.Done && !run.IsInstalled && hasRelease(run.Installing, release)
}

// releasesToDelete returns those whose delete hooks run. A hook that wipes a database must not run for a
// release that stays on the cluster, or that never got there.
func releasesToDelete(releases map[string]Facts, last inventory.Run) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(releases)), func(release string) bool {
		switch facts := releases[release]; {
		case facts&WorkloadMoves != 0:
			return true
		case facts&(WorkloadGoes|WorkloadStays) != 0:
			return facts&WorkloadGoes == 0
		case facts&(OtherGoes|OtherStays) != 0:
			return facts&OtherGoes == 0
		}
		return !hasRelease(last.Releases, release) || isStillInstalling(last, release)
	})
}

func hasRelease(list, release string) bool {
	return slices.Contains(strings.Split(list, ","), cmp.Or(release, WholeSet))
}

// advance starts another attempt if a part asks for one, and ends the run once nothing is left to do.
func advance(run inventory.Run, parts []Part) inventory.Run {
	if run.Done {
		return run
	}
	for _, part := range parts {
		if c := part.Contents; c.WantsRetry && c.Failed == run.RunKey {
			run.Attempt++
			run.Retried = c.FailedStage
			return run
		}
	}
	if progress, isKnown := JoinProgress(run, parts); isKnown {
		run.Done = progress.Next(run).IsDone
		run.IsInstalled = run.Installing != "" && (run.IsInstalled || progress.Objects.IsApplied) && progress.haveAllStarted()
	}
	return run
}
