// Package clusters follows the hub's ManagedClusters, and gives each accepted one its namespace.
package clusters

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Fleet keeps a plan.Fleet current.
type Fleet struct {
	informers cache.Informers
	changed   func(resourcesOnly bool)
	synced    chan struct{}

	mu sync.Mutex
	// live is changed in place, and has no Clusters.
	live plan.Fleet
	// snapshot is a copy of live, made when first asked for.
	snapshot *plan.Fleet
	// stranded is not part of live, since no placement needs reconciling when it changes.
	stranded map[string]int
	// versions holds the resource version of each cluster that live reflects.
	versions map[string]string
	// unlabelled holds the namespaces that are not labelled as those of the clusters of their names.
	unlabelled   sets.Set[string]
	availability availability
	// hubUID is that of the hub's kube-system Namespace.
	hubUID string
}

// NewFleet returns a fleet that calls changed when a cluster changes in a way that matters.
func NewFleet(informers cache.Informers, changed func(resourcesOnly bool)) *Fleet {
	return &Fleet{
		informers: informers, changed: changed, synced: make(chan struct{}), stranded: map[string]int{}, versions: map[string]string{},
		unlabelled: sets.New[string](), availability: availability{},
		live: plan.Fleet{ByName: map[string]*schedule.Cluster{}, Agents: map[string]works.Agent{}},
	}
}

// Start begins watching the clusters, and returns once it has seen them all.
func (f *Fleet) Start(ctx context.Context) error {
	// Namespaces come first. Otherwise a cluster that is created as accepted would get Works in someone
	// else's namespace before the hub had refused it.
	namespace := &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Namespace"}}
	_, err := f.watch(ctx, namespace, f.setNamespace, func(name string) { f.setUnlabelled(name, false) })
	if err != nil {
		return fmt.Errorf("watching Namespaces: %w", err)
	}
	// A typed watch would stop for every cluster at the first status that the Go type cannot hold.
	synced, err := f.watch(ctx, registration.NewCluster("").Unstructured,
		func(object client.Object) { f.set(ctx, object.(*unstructured.Unstructured)) }, f.remove)
	if err != nil {
		return fmt.Errorf("watching ManagedClusters: %w", err)
	}
	if synced {
		close(f.synced)
	}
	return nil
}

// watch calls set for each object of a kind that is added or changed, and remove for each that is deleted.
// It returns once all that exist have been passed on, or with synced false if ctx ends first.
func (f *Fleet) watch(ctx context.Context, kind client.Object, set func(client.Object), remove func(name string)) (synced bool, err error) {
	informer, err := f.informers.GetInformer(ctx, kind)
	if err != nil {
		return false, err
	}
	handler, err := informer.AddEventHandler(toolscache.ResourceEventHandlerFuncs{
		AddFunc:    func(object any) { set(object.(client.Object)) },
		UpdateFunc: func(_, object any) { set(object.(client.Object)) },
		DeleteFunc: func(object any) {
			if name, err := toolscache.DeletionHandlingObjectToName(object); err == nil {
				remove(name.Name)
			}
		},
	})
	return err == nil && toolscache.WaitForCacheSync(ctx.Done(), handler.HasSynced), err
}

// WaitForSync waits until every cluster has been seen.
func (f *Fleet) WaitForSync(ctx context.Context) error {
	if !async.WaitClosed(ctx, f.synced) {
		return fmt.Errorf("waiting for the list of ManagedClusters: %w", ctx.Err())
	}
	return nil
}

// Snapshot returns the fleet as it is now.
func (f *Fleet) Snapshot() *plan.Fleet {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.snapshot == nil {
		snapshot := f.live
		snapshot.ByName = maps.Clone(snapshot.ByName)
		snapshot.Agents = maps.Clone(snapshot.Agents)
		for _, name := range slices.Sorted(maps.Keys(snapshot.ByName)) {
			snapshot.Clusters = append(snapshot.Clusters, snapshot.ByName[name])
		}
		f.snapshot = &snapshot
	}
	return f.snapshot
}

// Stranded returns how many stranded objects each cluster reports, for those that run Nave's agent.
func (f *Fleet) Stranded() map[string]int {
	f.mu.Lock()
	defer f.mu.Unlock()
	return maps.Clone(f.stranded)
}

// Versions returns how far the Snapshot has followed each cluster.
func (f *Fleet) Versions() map[string]string {
	f.mu.Lock()
	defer f.mu.Unlock()
	return maps.Clone(f.versions)
}

func (f *Fleet) set(ctx context.Context, fields *unstructured.Unstructured) {
	defer func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.versions[fields.GetName()] = fields.GetResourceVersion()
	}()
	managed, err := schedule.ConvertManagedCluster(ctx, f.withHubTaint(fields))
	if err != nil {
		log.FromContext(ctx).Error(err, "Ignoring a change of a ManagedCluster", "cluster", fields.GetName())
		return
	}
	agent := works.AgentOf(managed)
	f.mu.Lock()
	defer f.mu.Unlock()
	f.availability.useHubTime(managed, time.Now())
	cluster := schedule.NewCluster(managed)
	if f.stranded[cluster.Name] = max(registration.AgentInfoOf(managed).StrandedObjects, 0); !agent.Nave {
		delete(f.stranded, cluster.Name)
	}
	cluster.NamespaceUnlabelled = f.unlabelled.Has(cluster.Name)
	last := f.live.ByName[cluster.Name]
	resourcesOnly := last != nil && agent == f.live.Agents[cluster.Name] && cluster.EqualIgnoringResources(last)
	if resourcesOnly && cluster.Equal(last) {
		return
	}
	f.live.ByName[cluster.Name] = cluster
	f.live.Agents[cluster.Name] = agent
	f.noteChange(resourcesOnly)
}

// withHubTaint gives the hub's own cluster its taint, whether or not the ManagedCluster has it yet. So no
// placement sees that cluster without it, however it was accepted.
func (f *Fleet) withHubTaint(fields *unstructured.Unstructured) *unstructured.Unstructured {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !registration.IsHub(fields, f.hubUID) {
		return fields
	}
	tainted := registration.Cluster{Unstructured: fields.DeepCopy()}
	tainted.TaintAsHub(fields.GetCreationTimestamp().Time)
	return tainted.Unstructured
}

func (f *Fleet) remove(name string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	delete(f.live.ByName, name)
	delete(f.live.Agents, name)
	delete(f.stranded, name)
	delete(f.versions, name)
	delete(f.availability, name)
	f.noteChange(false)
}

func (f *Fleet) noteChange(resourcesOnly bool) {
	f.snapshot = nil
	f.live.Resources++
	if !resourcesOnly {
		f.live.Version++
	}
	f.changed(resourcesOnly)
}

func (f *Fleet) setNamespace(namespace client.Object) {
	if namespace.GetName() == metav1.NamespaceSystem {
		f.mu.Lock()
		f.hubUID = string(namespace.GetUID())
		f.mu.Unlock()
	}
	f.setUnlabelled(namespace.GetName(), !registration.IsLabelled(namespace))
}

func (f *Fleet) setUnlabelled(name string, unlabelled bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if unlabelled {
		f.unlabelled.Insert(name)
	} else {
		f.unlabelled.Delete(name)
	}
	if last := f.live.ByName[name]; last != nil && last.NamespaceUnlabelled != unlabelled {
		changed := *last
		changed.NamespaceUnlabelled = unlabelled
		f.live.ByName[name] = &changed
		f.noteChange(false)
	}
}
