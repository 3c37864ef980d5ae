package inventory

import (
	"maps"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
)

// CopiesByName returns the entries of copies, sorted.
func (inv Inventory) CopiesByName() map[object.KindAndName][]*Entry {
	byName := map[object.KindAndName][]*Entry{}
	for _, e := range inv {
		if e.CopyOf != "" {
			byName[e.Ref.KindAndName()] = append(byName[e.Ref.KindAndName()], e)
		}
	}
	for _, copies := range byName {
		slices.SortFunc(copies, func(a, b *Entry) int { return Compare(*a, *b) })
	}
	return byName
}

// ProtectCopies gives each copy its original's protection from deletion, which may be newer than the copy's last claim.
func (inv Inventory) ProtectCopies() {
	for key, e := range inv {
		key.Namespace = e.CopyOf
		original := inv[key]
		if e.CopyOf == "" || original == nil {
			continue
		}
		e.Keep = e.Keep || original.Keep
		if original.OnDelete == v1alpha1.DeleteKeep || e.OnDelete == v1alpha1.DeleteAlways {
			e.OnDelete = original.OnDelete
		}
	}
}

// WithCopies returns an index that also has the copies of each retained object. A successor may wait for days, and
// their namespaces would have none meanwhile.
func (r Retained) WithCopies(inv Inventory) Retained {
	if len(r) == 0 {
		return r
	}
	extended := maps.Clone(r)
	for _, e := range inv {
		original := e.Ref
		original.Namespace = e.CopyOf
		if successor, isRetained := r.SuccessorOf(original); isRetained && e.CopyOf != "" {
			extended[v1alpha1.RetainedObject{Group: e.Ref.Group, Kind: e.Ref.Kind, Namespace: e.Ref.Namespace, Name: e.Ref.Name}] = successor
		}
	}
	return extended
}
