package retention

import (
	"context"
	"crypto/sha256"
	"maps"
	"slices"
	"sync"

	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Index remembers which objects a placement's waiting revisions have on a cluster, so that each
// revision is read once however many placements ask. It holds no manifests. The zero value is
// ready, and safe for concurrent use.
type Index struct {
	mu sync.Mutex
	// entries are by placement and revision.
	entries map[works.Owner]map[string]*entry
}

type entry struct {
	mu sync.Mutex
	// variants tells which clusters get the same objects. It has the overrides and choices, and no objects.
	variants *render.Renderer
	objects  map[[sha256.Size]byte]Objects
	// last is shared with the next variant that has the same objects, as most do.
	last Objects
}

// Load returns a revision's content, or nil if it is not stored.
type Load func(ctx context.Context) (*render.Content, error)

// Objects returns, by cluster, what a revision holds after its overrides. It leaves out a cluster
// for which the revision cannot be rendered, since that will never get it.
func (x *Index) Objects(ctx context.Context, owner works.Owner, revision string, clusters []*schedule.Cluster, load Load) (map[string]Objects, error) {
	e := x.entryOf(owner, revision)
	e.mu.Lock()
	defer e.mu.Unlock()
	renderer := sync.OnceValues(func() (*render.Renderer, error) { return e.newRenderer(ctx, owner, load) })
	if e.variants == nil {
		if _, err := renderer(); err != nil || e.variants == nil {
			return nil, err
		}
	}
	byCluster := make(map[string]Objects, len(clusters))
	for _, cluster := range clusters {
		variant, err := e.variants.Variant(cluster)
		if err != nil {
			continue
		}
		if _, known := e.objects[variant.Key]; !known {
			full, err := renderer()
			if err != nil || full == nil {
				return nil, err
			}
			e.objects[variant.Key] = e.render(full, variant)
		}
		byCluster[cluster.Name] = e.objects[variant.Key]
	}
	return byCluster, nil
}

// Forget frees what is known of a placement.
func (x *Index) Forget(owner works.Owner) {
	x.mu.Lock()
	defer x.mu.Unlock()
	delete(x.entries, owner)
}

// KeepOnly frees what is known of a placement's other revisions.
func (x *Index) KeepOnly(owner works.Owner, revisions []string) {
	x.mu.Lock()
	defer x.mu.Unlock()
	maps.DeleteFunc(x.entries[owner], func(revision string, _ *entry) bool { return !slices.Contains(revisions, revision) })
}

func (x *Index) entryOf(owner works.Owner, revision string) *entry {
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.entries == nil {
		x.entries = map[works.Owner]map[string]*entry{}
	}
	if x.entries[owner] == nil {
		x.entries[owner] = map[string]*entry{}
	}
	if x.entries[owner][revision] == nil {
		x.entries[owner][revision] = &entry{objects: map[[sha256.Size]byte]Objects{}}
	}
	return x.entries[owner][revision]
}

// newRenderer returns nil for a revision that is lost or invalid, which no cluster will get.
func (e *entry) newRenderer(ctx context.Context, owner works.Owner, load Load) (*render.Renderer, error) {
	content, err := load(ctx)
	if err != nil || content == nil {
		return nil, err
	}
	// Dividing replicas changes no object's identity.
	undivided := *content
	undivided.Replicas = nil
	full, _ := render.New(owner.String(), &undivided, nil)
	e.variants, _ = render.New(owner.String(), content.WithoutObjects(), nil)
	return full, nil
}

func (e *entry) render(renderer *render.Renderer, variant render.Variant) Objects {
	result, err := renderer.Render(variant)
	if err != nil {
		return nil
	}
	if objects := ObjectsIn(result.Manifests); !maps.Equal(objects, e.last) {
		e.last = objects
	}
	return e.last
}

// ObjectsIn returns the identities of some manifests.
func ObjectsIn(manifests []*render.Manifest) Objects {
	objects := make(Objects, len(manifests))
	for _, manifest := range manifests {
		objects[works.KeyOf(manifest.ID)] = manifest.ID
	}
	return objects
}
