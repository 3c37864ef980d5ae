package revision

import "maps"

// MapDigests returns a copy with every digest replaced. They cover Secret data, so whoever may not read the
// revision's Secrets must get none of them as it is. An empty one stays empty.
func (r Revision) MapDigests(replace func(string) string) Revision {
	r.Digest = mapDigest(r.Digest, replace)
	r.Source = mapDigest(r.Source, replace)
	r.Parts = r.Parts.MapDigests(replace)
	r.SourceParts = r.SourceParts.MapDigests(replace)
	if r.Ancestor != nil {
		r.Ancestor = new(*r.Ancestor)
		r.Ancestor.Parts = r.Ancestor.Parts.MapDigests(replace)
	}
	if r.Undone != nil {
		r.Undone = new(*r.Undone)
		r.Undone.Parts = r.Undone.MapDigests(replace)
	}
	return r
}

// MapDigests returns a copy with every digest replaced. An empty one stays empty.
func (p Parts) MapDigests(replace func(string) string) Parts {
	mapAll := func(digests map[string]string) map[string]string {
		mapped := maps.Clone(digests)
		for name, digest := range mapped {
			mapped[name] = mapDigest(digest, replace)
		}
		return mapped
	}
	return Parts{Objects: mapDigest(p.Objects, replace), Sources: mapAll(p.Sources), Fields: mapAll(p.Fields)}
}

func mapDigest(digest string, replace func(string) string) string {
	if digest == "" {
		return ""
	}
	return replace(digest)
}
