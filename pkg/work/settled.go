package work

import (
	"cmp"
	"context"
	"encoding/json"
	"hash/maphash"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/resolve"
	"github.com/nave-fleet/nave/pkg/work/internal/settled"
)

// largeSetBytes is the size of Set.Encoded from which skipping objects is worth its memory.
const largeSetBytes = 128 << 10

var memorySeed = maphash.MakeSeed()

// StampCache is a Cache that can tell, without decoding an object, that it has not changed. A pass over a large
// set with Encoded manifests then skips the healthy objects that needed nothing in the last pass.
type StampCache interface {
	Cache
	// Stamp is a read like Get with managedOnly. It returns a comparable value that differs for each state
	// of the object, or nil if the object is missing or cannot be read.
	Stamp(ctx context.Context, owner string, ref Ref) any
}

// newSettledStep returns nil for a set whose objects are never skipped.
func (a *Applier) newSettledStep(set Set, s *steps) *settled.Step {
	size := 0
	for _, encoded := range set.Encoded {
		size += len(encoded)
	}
	cache, hasStamps := a.options.Cache.(StampCache)
	if !hasStamps || size < largeSetBytes {
		a.memories.Delete(set.Owner)
		return nil
	}
	key := set.memoryKey()
	stored, _ := a.memories.Load(set.Owner)
	memory, _ := stored.(*settled.Memory)
	if memory == nil || memory.Key != key {
		memory = settled.NewMemory(key, len(set.Encoded))
		a.memories.Store(set.Owner, memory)
	}
	return &settled.Step{
		Memory: memory, Encoded: set.Encoded, Concurrency: a.options.Concurrency,
		DecodeWhole: func(index int) *unstructured.Unstructured {
			one := set
			one.Encoded = set.Encoded[index : index+1]
			return one.expand()[0].Source
		},
		Stamp:    func(ctx context.Context, ref object.Ref) any { return cache.Stamp(ctx, set.Owner, Ref(ref)) },
		IsShared: func(ref object.Ref) bool { return len(s.index.OtherClaimants(ref)) > 0 },
		IsNeeded: func(ref object.Ref) bool {
			config := cmp.Or(set.Work, &Work{}).Config(Ref(ref))
			return len(config.FeedbackRules)+len(config.ConditionRules) > 0
		},
	}
}

// memoryKey is a hash of all in a set that decides whether an unchanged object needs something.
func (s Set) memoryKey() uint64 {
	var hash maphash.Hash
	hash.SetSeed(memorySeed)
	work := cmp.Or(s.Work, &Work{})
	settings := []any{s.name(), s.Namespace, s.Tenant, s.Actor, s.Rollback, s.Work == nil, work.Configs, work.DeleteOption, work.Inventories}
	_ = json.NewEncoder(&hash).Encode(settings) // Plain structs always encode, and a hash takes any write.
	for _, encoded := range s.Encoded {
		maphash.WriteComparable(&hash, maphash.Bytes(memorySeed, encoded))
	}
	return hash.Sum64()
}

// resolveManifests is the step resolve. The other sets learn what this one wants before its first request,
// so that none deletes it meanwhile.
func (s *steps) resolveManifests(ctx context.Context, set Set, entries inventory.Inventory) []resolve.Manifest {
	for {
		if s.settled != nil {
			set.Objects = s.settled.Decode(ctx, entries)
			set.Encoded = nil
		}
		manifests := set.expand()
		s.index.BeginPass(wantsOf(manifests))
		manifests = s.resolve.ResolvePolicies(ctx, manifests)
		// A second round has no outlines, and so is the last.
		if s.settled == nil || s.settled.Mark(ctx, manifests) {
			return s.resolve.ResolveContents(ctx, manifests)
		}
	}
}
