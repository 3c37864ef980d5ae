// Package kinds maps kinds to the resources that one cluster serves. Unlike client-go's
// mappers it tells a kind that is not served from one whose API is merely down, which is
// the difference between "its objects are gone" and "nothing is known".
package kinds

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/discovery"
	"k8s.io/utils/clock"

	"github.com/nave-fleet/nave/internal/apiserver"
)

// ErrNotServed means that discovery worked and did not list the kind.
var ErrNotServed = errors.New("not served by this cluster")

// errUnready means that discovery may be incomplete: a server that is starting lists custom resources late.
var errUnready error = apierrors.NewServiceUnavailable("the API server is not ready, and may not list every kind yet")

// minInterval limits how often misses cause discovery.
const minInterval = 100 * time.Millisecond

// Kind is one served version of a kind.
type Kind struct {
	Resource   schema.GroupVersionResource
	Name       string
	Namespaced bool
	// Collectable kinds can be listed and deleted, so a Namespace's deletion reaches them.
	Collectable bool
	// HasStatus is set if the kind has a status subresource.
	HasStatus bool
}

// Mapper remembers discovery and repeats it on a miss. It is safe for concurrent use.
type Mapper struct {
	client discovery.DiscoveryInterfaceWithContext
	clock  clock.PassiveClock

	mu      sync.Mutex
	groups  map[string][]Kind // preferred version first
	down    map[string]error
	fetched time.Time
	isStale bool
	// isChecked is set if the server was asked before the last discovery whether it is ready, and isReady if it was.
	isChecked, isReady bool
}

// NewMapper returns a Mapper that has made no request yet.
func NewMapper(client discovery.DiscoveryInterfaceWithContext, now clock.PassiveClock) *Mapper {
	return &Mapper{client: client, clock: now}
}

// ByKind finds a kind. An empty version means the preferred one.
func (m *Mapper) ByKind(ctx context.Context, gvk schema.GroupVersionKind) (Kind, error) {
	kind, err := m.find(ctx, gvk.Group, func(k Kind) bool {
		return k.Name == gvk.Kind && (gvk.Version == "" || k.Resource.Version == gvk.Version)
	})
	if err != nil {
		return kind, fmt.Errorf("kind %s in %s: %w", gvk.Kind, gvk.GroupVersion(), err)
	}
	return kind, nil
}

// ByResource finds the preferred version of a resource.
func (m *Mapper) ByResource(ctx context.Context, resource schema.GroupResource) (Kind, error) {
	kind, err := m.find(ctx, resource.Group, func(k Kind) bool { return k.Resource.Resource == resource.Resource })
	if err != nil {
		return kind, fmt.Errorf("resource %s: %w", resource, err)
	}
	return kind, nil
}

// Namespaced returns, from fresh discovery, one version of every kind that deleting a
// Namespace would delete. It fails if an API is down, other than those of metrics, which store nothing.
func (m *Mapper) Namespaced(ctx context.Context) ([]Kind, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if err := m.checkReadyAndDiscover(ctx); err != nil {
		return nil, err
	}
	if !m.isReady {
		return nil, errUnready
	}
	for _, group := range slices.Sorted(maps.Keys(m.down)) {
		if group != "metrics.k8s.io" && !strings.HasSuffix(group, ".metrics.k8s.io") {
			return nil, fmt.Errorf("API %s is not answering: %w", group, m.down[group])
		}
	}
	var all []Kind
	seen := map[schema.GroupResource]bool{}
	for _, group := range m.groups {
		for _, k := range group {
			if k.Namespaced && k.Collectable && !seen[k.Resource.GroupResource()] {
				seen[k.Resource.GroupResource()] = true
				all = append(all, k)
			}
		}
	}
	return all, nil
}

// Invalidate makes the next look-up repeat discovery, for when a mapping has proved wrong.
func (m *Mapper) Invalidate() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.isStale = true
}

func (m *Mapper) find(ctx context.Context, group string, match func(Kind) bool) (Kind, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.isStale || m.fetched.IsZero() {
		if err := m.discover(ctx); err != nil {
			return Kind{}, err
		}
	}
	i := slices.IndexFunc(m.groups[group], match)
	if i < 0 && (!m.isChecked || m.clock.Since(m.fetched) > minInterval) {
		if err := m.checkReadyAndDiscover(ctx); err != nil {
			return Kind{}, err
		}
		i = slices.IndexFunc(m.groups[group], match)
	}
	switch {
	case i >= 0:
		return m.groups[group][i], nil
	case m.down[group] != nil:
		return Kind{}, fmt.Errorf("its API is not answering: %w", m.down[group])
	case !m.isReady:
		return Kind{}, errUnready
	default:
		return Kind{}, ErrNotServed
	}
}

// checkReadyAndDiscover is discover for when a kind's absence matters.
func (m *Mapper) checkReadyAndDiscover(ctx context.Context) error {
	isReady := apiserver.Ready(ctx, m.client.RESTClient())
	if err := m.discover(ctx); err != nil {
		return err
	}
	m.isChecked = true
	m.isReady = isReady
	return nil
}

func (m *Mapper) discover(ctx context.Context) error {
	groups, lists, err := discovery.ServerGroupsAndResourcesWithContext(ctx, m.client)
	failed, partial := discovery.GroupDiscoveryFailedErrorGroups(err)
	if err != nil && !partial {
		return fmt.Errorf("discovering kinds: %w", err)
	}
	m.down = map[string]error{}
	for gv, cause := range failed {
		m.down[gv.Group] = cause
	}
	listIndex := map[string]int{}
	for i, list := range lists {
		listIndex[list.GroupVersion] = i
	}
	m.groups = map[string][]Kind{}
	for _, group := range groups {
		for _, version := range group.Versions {
			i, ok := listIndex[version.GroupVersion]
			if !ok {
				continue
			}
			names := sets.New[string]()
			for _, r := range lists[i].APIResources {
				names.Insert(r.Name)
			}
			for _, r := range lists[i].APIResources {
				if strings.Contains(r.Name, "/") {
					continue
				}
				m.groups[group.Name] = append(m.groups[group.Name], Kind{
					Resource:    schema.GroupVersionResource{Group: group.Name, Version: version.Version, Resource: r.Name},
					Name:        r.Kind,
					Namespaced:  r.Namespaced,
					Collectable: slices.Contains(r.Verbs, "list") && slices.Contains(r.Verbs, "delete"),
					HasStatus:   names.Has(r.Name + "/status"),
				})
			}
		}
	}
	m.fetched = m.clock.Now()
	m.isStale = false
	m.isChecked = false
	return nil
}
