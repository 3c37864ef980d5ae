package desired

import (
	"encoding/binary"

	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// manifestUse counts which clusters get which manifests of one content. It only decides where a manifest is stored, so
// a cluster that has left goes on counting.
type manifestUse struct {
	// onlyFor holds, by a manifest's short digest, the one cluster that gets it, or "" if several do.
	onlyFor map[uint64]string
	// forms counts each object's different manifests.
	forms map[source.ID]int
}

func newManifestUse() *manifestUse {
	return &manifestUse{onlyFor: map[uint64]string{}, forms: map[source.ID]int{}}
}

func shortDigest(manifest *render.Manifest) uint64 {
	return binary.BigEndian.Uint64(manifest.Digest[:])
}

func (u *manifestUse) add(cluster string, manifests []*render.Manifest) {
	for _, manifest := range manifests {
		digest := shortDigest(manifest)
		if first, isKnown := u.onlyFor[digest]; !isKnown {
			u.onlyFor[digest] = cluster
			u.forms[manifest.ID]++
		} else if first != cluster && first != "" {
			u.onlyFor[digest] = ""
		}
	}
}

// isOwn reports whether a manifest is one cluster's alone, while others get that object in another form.
func (u *manifestUse) isOwn(manifest *render.Manifest) bool {
	return u.onlyFor[shortDigest(manifest)] != "" && u.forms[manifest.ID] > 1
}
