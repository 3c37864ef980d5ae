package works

import (
	"bytes"
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/member/internal/keys"
	"github.com/nave-fleet/nave/pkg/member/internal/servedkinds"
	"github.com/nave-fleet/nave/pkg/work/seal"
)

// sealing opens sealed Secrets, and tells the key ring which keys Works still need.
type sealing struct {
	// ring is nil for an agent that only serves Works.
	ring *keys.Ring
	// isRestored is set once the keys that offline copies need are known too.
	isRestored atomic.Bool

	mu   sync.Mutex
	used map[string]sets.Set[string]
}

func (a *Agent) startSealing(ctx context.Context, running *sync.WaitGroup) {
	s := &a.sealing
	s.used = map[string]sets.Set[string]{}
	if a.WorksOnly || a.Departure != nil {
		return
	}
	kinds := servedkinds.New(a.kube.Discovery(), a.metadata, s.recheck)
	s.ring = keys.New(keys.Config{
		Secrets: a.kube.CoreV1(), Cluster: a.Cluster, Namespace: a.Namespace, ClusterName: a.ClusterName,
		Stranded: a.stranded.count, Kinds: kinds.Encoded,
		InUse: func() (sets.Set[string], bool) {
			known, all := a.hub.HasSynced() && s.isRestored.Load(), sets.New[string]()
			s.each(func(_ string, ids sets.Set[string]) { all = all.Union(ids) })
			return all, known
		},
		Changed: func() { s.each(func(name string, _ sets.Set[string]) { a.queue.Add(name) }) },
	})
	running.Go(func() { s.ring.Run(ctx) })
	running.Go(func() { kinds.Run(ctx) })
}

func (s *sealing) each(f func(workName string, keyIDs sets.Set[string])) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for name, ids := range s.used {
		f(name, ids)
	}
}

// sealedObjectsOf decodes only the manifests that may be sealed. Those are never in pieces.
func sealedObjectsOf(w *workv1.ManifestWork) []*unstructured.Unstructured {
	return objectsOf(withManifests(w, func(raw []byte) bool { return bytes.Contains(raw, []byte(v1alpha1.AnnotationSealedKey)) }))
}

func keyIDsOf(manifests []*unstructured.Unstructured) sets.Set[string] {
	ids := sets.New[string]()
	for _, manifest := range manifests {
		ids.Insert(seal.KeyID(manifest))
	}
	return ids.Delete("")
}

// addUsedKeys is for a Work whose content is unavailable, and whose last version still needs its keys.
func (s *sealing) addUsedKeys(workName string, manifests []*unstructured.Unstructured) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if ids := keyIDsOf(manifests); ids.Len() > 0 {
		s.used[workName] = ids.Union(s.used[workName])
	}
}

// recordUsedKeys records which keys a Work's manifests are sealed to.
func (s *sealing) recordUsedKeys(workName string, manifests []*unstructured.Unstructured) {
	ids := keyIDsOf(manifests)
	s.mu.Lock()
	defer s.mu.Unlock()
	if !ids.IsSuperset(s.used[workName]) {
		s.recheck()
	}
	if s.used[workName] = ids; ids.Len() == 0 {
		delete(s.used, workName)
	}
}

func (s *sealing) recheck() {
	if s.ring != nil {
		s.ring.Recheck()
	}
}

func (s *sealing) open(ctx context.Context, manifest *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	switch {
	case seal.KeyID(manifest) == "":
		return manifest, nil
	case s.ring == nil:
		return nil, errors.New("it is sealed, and this agent, which only serves Works, has no key")
	}
	return s.ring.Open(ctx, manifest)
}
