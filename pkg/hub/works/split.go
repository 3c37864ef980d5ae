package works

import "slices"

const (
	// maxPartBytes is the size of manifests that Open Cluster Management's hub admits in one Work.
	maxPartBytes = 500 << 10
	// maxPartObjects leaves room for status, which shares the Work's 1.5 MiB in etcd.
	maxPartObjects = 500
	// maxObjectBytes is the largest manifest that fits in a Work of its own.
	maxObjectBytes = 1400 << 10
)

// bin is one part while it is being filled.
type bin struct {
	items []*item
	bytes int
	// losing is true if an object moves from this part to another.
	losing bool
}

func (b *bin) fits(it *item) bool {
	return len(b.items) == 0 || len(b.items) < maxPartObjects && b.bytes+it.size() <= maxPartBytes
}

func (b *bin) add(it *item) {
	b.items, b.bytes = append(b.items, it), b.bytes+it.size()
}

// split assigns items to parts. An object stays in its part while it fits. One that moves
// never goes to a part that is losing another, so moves can be made one after another with
// each object added before it is removed.
func split(items []*item, existing Parts, set string) [][]*item {
	// An object that is in two parts is on its way to the one already written for this set.
	homes := map[ObjectKey]*Observed{}
	for _, part := range existing {
		for _, key := range part.Keys() {
			if other := homes[key]; part.Part >= 0 && (other == nil || other.Set != set && part.Set == set) {
				homes[key] = part
			}
		}
	}
	held := map[*Observed][]*item{}
	var homeless []*item
	for _, it := range items {
		if home := homes[it.key]; home != nil {
			held[home] = append(held[home], it)
		} else {
			homeless = append(homeless, it)
		}
	}

	// Nil marks a gap.
	bins := slices.Repeat([]*bin{nil}, len(held))
	var displaced []*bin
	for _, part := range existing {
		if held[part] == nil {
			continue
		}
		b := &bin{}
		for _, it := range held[part] {
			if b.fits(it) {
				b.add(it)
			} else {
				b.losing, homeless = true, append(homeless, it)
			}
		}
		if part.Part < len(bins) && bins[part.Part] == nil {
			bins[part.Part] = b
		} else {
			displaced = append(displaced, b)
		}
	}
	// Parts count without gaps. A gap takes new objects if there are any, and else the last part.
	for _, b := range displaced {
		if gap := slices.Index(bins, nil); len(homeless) > 0 && homes[homeless[0].key] == nil {
			bins[gap] = &bin{}
			bins[gap].add(homeless[0])
			bins, homeless = append(bins, b), homeless[1:]
		} else {
			bins[gap] = b
		}
	}
	for _, it := range homeless {
		i := slices.IndexFunc(bins, func(b *bin) bool { return b.fits(it) && (!b.losing || homes[it.key] == nil) })
		if i < 0 {
			i, bins = len(bins), append(bins, &bin{})
		}
		bins[i].add(it)
	}

	parts := make([][]*item, len(bins))
	for i, b := range bins {
		slices.SortFunc(b.items, func(a, b *item) int { return a.Compare(b.ID) })
		parts[i] = b.items
	}
	return parts
}
