// Package keys keeps a member's sealing keys in a Secret, and publishes the current one on its
// ManagedCluster.
package keys

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/informer"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/member/internal/hub"
	"github.com/nave-fleet/nave/pkg/member/internal/retryqueue"
	"github.com/nave-fleet/nave/pkg/work/seal"
)

// Config says where the keys are kept and published.
type Config struct {
	Secrets coreclient.SecretsGetter
	// Cluster is where the key is published, or nil while there is no hub.
	Cluster *hub.Cluster
	// Namespace is the agent's own, on the member.
	Namespace   string
	ClusterName string
	// InUse returns the IDs of the keys that Works are sealed to. No key is dropped while known is false.
	InUse func() (ids sets.Set[string], known bool)
	// Changed is called when the keys are first loaded, and whenever one comes or goes.
	Changed func()
	// Stranded, if set, returns a count to publish beside the key. While known is false, the published count stays.
	Stranded func() (objects int, known bool)
	// Kinds, if set, returns the served kinds to publish in place of those that are. Nothing is published while known is false.
	Kinds func(published string) (kinds string, known bool)
}

// The Ring's two tasks. Each has a worker, so that a hub that does not respond cannot delay storing keys.
const (
	taskStore   = "store"
	taskPublish = "publish"
)

const requestTimeout = 30 * time.Second

// Ring is a member's keys. It is safe for concurrent use.
type Ring struct {
	config  Config
	secrets coreclient.SecretInterface
	secret  *informer.Informer[*corev1.Secret]
	tasks   *retryqueue.Queue

	// attempted is closed once the keys have loaded, or have failed to.
	attempted     chan struct{}
	markAttempted func()

	mu      sync.Mutex
	keys    seal.Keyring // replaced, never changed
	current *seal.PublicKey
	failure error
}

// New returns a Ring, without making any request.
func New(config Config) *Ring {
	r := &Ring{config: config, secrets: config.Secrets.Secrets(config.Namespace), attempted: make(chan struct{})}
	r.markAttempted = sync.OnceFunc(func() { close(r.attempted) })
	r.tasks = retryqueue.New("keys", 2, time.Minute, r.runTask)
	r.secret = informer.New(informer.ForName[*corev1.Secret](secretName, informer.ListFunc(r.secrets.List), r.secrets.Watch, r.Recheck))
	return r
}

// Run keeps the keys stored and published until ctx ends. It does not need the hub to be up.
func (r *Ring) Run(ctx context.Context) {
	var running sync.WaitGroup
	defer running.Wait()
	r.config.Cluster.AddHandler(ctx, r.Recheck)
	running.Go(func() { r.secret.Run(ctx) })
	running.Go(func() { r.tasks.Run(ctx) })
	if err := r.secret.WaitForList(ctx, requestTimeout); err != nil {
		r.recordFailure(err)
	}
	if async.WaitClosed(ctx, r.secret.Synced()) {
		r.Recheck()
	}
}

func (r *Ring) runTask(ctx context.Context, task string) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	if task == taskPublish {
		return r.publish(ctx)
	}
	err := r.syncSecret(ctx)
	if err != nil && !retryqueue.IsStaleWrite(err) {
		r.recordFailure(err)
	}
	return err
}

// recordFailure gives Open a cause to report for as long as no key has loaded.
func (r *Ring) recordFailure(err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.failure = err
	r.markAttempted()
}

// Recheck schedules a check of the stored keys, of which of them Works need, and of what is published. It
// never blocks.
func (r *Ring) Recheck() {
	r.tasks.Add(taskStore)
	r.tasks.Add(taskPublish)
}

// Open returns the Secret that a sealed manifest holds, waiting for the first attempt to load the keys.
func (r *Ring) Open(ctx context.Context, manifest *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	if !async.WaitClosed(ctx, r.attempted) {
		return nil, fmt.Errorf("waiting for the sealing keys: %w", ctx.Err())
	}
	r.mu.Lock()
	keys, failure := r.keys, r.failure
	r.mu.Unlock()
	if len(keys) == 0 {
		return nil, fmt.Errorf("the sealing keys are not loaded: %w", failure)
	}
	return keys.Open(r.config.ClusterName, manifest)
}

func (r *Ring) publish(ctx context.Context) error {
	r.mu.Lock()
	current := r.current
	r.mu.Unlock()
	cluster := r.config.Cluster.Get()
	if current == nil || cluster == nil {
		return nil
	}
	info, isKnown := r.encodeAgentInfo(current, registration.AgentInfoOf(cluster))
	if !isKnown || cluster.GetAnnotations()[v1alpha1.AnnotationAgent] == info {
		return nil
	}
	cluster = cluster.DeepCopy()
	cluster.SetAnnotations(labels.Merge(cluster.GetAnnotations(), map[string]string{v1alpha1.AnnotationAgent: info}))
	// An Open Cluster Management hub lets a member update its ManagedCluster, but not patch it.
	if _, err := r.config.Cluster.Client.Update(ctx, cluster, metav1.UpdateOptions{}); err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("annotating ManagedCluster %s: %w", cluster.GetName(), err)
	}
	return nil
}

func isPublished(cluster *unstructured.Unstructured, key *seal.PublicKey) bool {
	return cluster != nil && registration.AgentInfoOf(cluster).SealingKey == key.String()
}

// features are what this agent tells the hub that it can do.
var features = []string{
	v1alpha1.FeaturePolicies, v1alpha1.FeatureSealing, v1alpha1.FeatureRetention, v1alpha1.FeatureRetry,
	v1alpha1.FeatureHooks, v1alpha1.FeatureSealedObjects, v1alpha1.FeatureLookup, v1alpha1.FeatureCopyTo, v1alpha1.FeatureChecks,
	v1alpha1.FeatureSharedContent,
}

// encodeAgentInfo returns what to publish in place of published, or false if that is not known yet.
func (r *Ring) encodeAgentInfo(key *seal.PublicKey, published v1alpha1.AgentInfo) (encoded string, isKnown bool) {
	info := v1alpha1.AgentInfo{Features: features, SealingKey: key.String(), StrandedObjects: published.StrandedObjects}
	if r.config.Stranded != nil {
		if objects, known := r.config.Stranded(); known {
			info.StrandedObjects = objects
		}
	}
	if r.config.Kinds != nil {
		if info.Kinds, isKnown = r.config.Kinds(published.Kinds); !isKnown {
			return "", false
		}
	}
	// Strings always marshal.
	text, _ := json.Marshal(info)
	return string(text), true
}
