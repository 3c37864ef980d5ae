package work

import (
	"cmp"
	"context"
	"slices"

	"github.com/nave-fleet/nave/pkg/work/internal/copies"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
)

// MaxCopies is how many copies one set may have, so that its inventory fits in an annotation.
const MaxCopies = 2500

// Namespace is one that may get copies.
type Namespace struct {
	// Name and Labels are what nave.dev/copy-to selects by.
	Name   string
	Labels map[string]string
	// IsTerminating is set if it is being deleted. No copy is then written in it.
	IsTerminating bool
}

// Copies is what became of an object's copies. None of it counts toward the object's Action or Health, except that
// a changed object is Progressing while the namespaces cannot be read.
type Copies struct {
	// Wanted has an outcome for each selected namespace, by name. One that is skipped is Waiting.
	Wanted []Outcome
	// Pruned has an outcome for each copy that its namespace is no longer to have.
	Pruned []Outcome
	// OverLimit counts the further selected namespaces, which have no copy because of MaxCopies.
	OverLimit int
	// Hold says what the copies wait for, and Err why there can be none now. With either, Wanted is empty.
	Hold string
	Err  error
}

// IsCopy reports whether the entry is that of a copy. Earlier releases would prune its object.
func (e Entry) IsCopy() bool { return e.notes.CopyOf != "" }

// newCopiesStep returns a step with the others' settings, and a client of its own.
func (a *Applier) newCopiesStep(set Set, s *steps) copies.Step {
	client := a.newClient(set.Owner, s.schedule)
	if a.options.CopyCache != nil {
		client.Cache = cacheAdapter{a.options.CopyCache}
	}
	step := copies.Step{Client: client, Index: s.index, Claim: s.claim, Apply: s.apply, Prune: s.prune, Limit: a.maxCopies}
	step.Claim.Hold = ""
	step.Claim.Client = client
	step.Apply.Client = client
	step.Prune.Client = client
	step.Prune.Pruner.Client = client
	// A copy in a namespace that no longer matches goes, even if its original is to be retained.
	step.Prune.Pruner.Retained = inventory.NewRetained(set.Retain)
	if set.Namespaces == nil || set.Tenant != "" {
		return step
	}
	step.Namespaces = func(ctx context.Context) ([]copies.Namespace, error) {
		given, err := set.Namespaces(ctx)
		namespaces := make([]copies.Namespace, len(given))
		for i, namespace := range given {
			namespaces[i] = copies.Namespace(namespace)
		}
		return namespaces, err
	}
	return step
}

func exportCopies(o *target.Object) *Copies {
	if o.Copies == nil {
		return nil
	}
	export := func(all []target.Copy) (outcomes []Outcome) {
		for _, c := range all {
			outcomes = append(outcomes, exportOutcome(c.Ref, c.Outcome, c.Exists))
		}
		slices.SortFunc(outcomes, func(a, b Outcome) int { return cmp.Compare(a.Ref.Namespace, b.Ref.Namespace) })
		return outcomes
	}
	return &Copies{Wanted: export(o.Copies.Wanted), Pruned: export(o.Copies.Pruned), OverLimit: o.Copies.OverLimit, Hold: o.Copies.Hold, Err: o.Copies.Err}
}
