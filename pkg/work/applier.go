package work

import (
	"context"
	"crypto/rand"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"k8s.io/utils/keymutex"

	"github.com/nave-fleet/nave/pkg/work/internal/holdings"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
)

// Options configure an Applier. The zero value is usable.
type Options struct {
	// FieldManager names the writer in managedFields. The default is "nave".
	FieldManager string
	// Concurrency bounds how many objects of a set are written at once. The default is 8.
	Concurrency int
	// PruneDelay is how long an object that its set no longer wants is left for another set to claim.
	PruneDelay time.Duration
	// DigestKey keys the digests of Secrets in inventories. The default is random, with which
	// each Secret is applied once more, to no effect, by the next Applier.
	DigestKey []byte
	// Cache replaces reads from the API server.
	Cache Cache
	// Wake is told of a set that needs another pass because of what another set did. It must not block.
	Wake func(owner string)
	// Protect returns a reason for never deleting an object, or "". Such an object is released instead.
	Protect func(ctx context.Context, obj *unstructured.Unstructured) (string, error)
}

// Cache serves an Applier's reads from watches. Each read names the set that makes it, which
// needs another pass when the answer changes. If a read fails the Applier asks the API
// server, and polls. Returned objects are not modified.
type Cache interface {
	// Get returns an object and whether it exists. With managedOnly, an object that lacks the
	// label nave.dev/managed=true may be reported missing. A missing object comes back as nil,
	// or as it was when it went.
	Get(ctx context.Context, owner string, ref Ref, managedOnly bool) (obj *unstructured.Unstructured, exists bool, err error)
	// List returns all objects of a resource in a namespace.
	List(ctx context.Context, owner string, resource schema.GroupVersionResource, namespace string) ([]*unstructured.Unstructured, error)
	// Saw is given what the API server answered directly. Get must not return an older state afterwards.
	Saw(ref Ref, obj *unstructured.Unstructured)
}

// Applier applies sets to one cluster. Sets share objects and hand them over only if they
// use the same Applier. It is safe for concurrent use, with one call at a time for each owner.
type Applier struct {
	options   Options
	client    dynamic.Interface
	mapper    *kinds.Mapper
	inspector holdings.Inspector
	ledger    *ledger
	// removing makes sets that share an object give it up one at a time, so that one is the last.
	removing keymutex.KeyMutex
}

// NewApplier returns an Applier for the cluster that config names. It makes no request.
func NewApplier(config *rest.Config, options Options) (*Applier, error) {
	if options.FieldManager == "" {
		options.FieldManager = "nave"
	}
	if options.Concurrency <= 0 {
		options.Concurrency = 8
	}
	if len(options.DigestKey) == 0 {
		options.DigestKey = []byte(rand.Text())
	}

	config = rest.CopyConfig(config)
	if config.Timeout == 0 {
		config.Timeout = time.Minute
	}
	client, err := dynamic.NewForConfig(config)
	if err != nil {
		return nil, fmt.Errorf("creating dynamic client: %w", err)
	}
	metadataClient, err := metadata.NewForConfig(config)
	if err != nil {
		return nil, fmt.Errorf("creating metadata client: %w", err)
	}
	discoveryClient, err := discovery.NewDiscoveryClientForConfig(config)
	if err != nil {
		return nil, fmt.Errorf("creating discovery client: %w", err)
	}

	mapper := kinds.NewMapper(discoveryClient)
	return &Applier{
		options:   options,
		client:    client,
		mapper:    mapper,
		inspector: holdings.Inspector{Client: metadataClient, Mapper: mapper},
		ledger:    newLedger(options.Wake),
		removing:  keymutex.NewHashed(256),
	}, nil
}

// Apply makes one pass over a set: it creates, updates and repairs its objects in order,
// and prunes those that the set has dropped. An object's failure is in its Outcome. The
// error is Set.Record's or the context's, and the Result's Inventory must be kept even then.
func (a *Applier) Apply(ctx context.Context, set Set) (Result, error) {
	p := a.newPass(set)
	p.prepare(ctx)
	if err := p.claim(ctx); err != nil {
		return p.finish(), err
	}
	if err := p.applySteps(ctx); err != nil {
		return p.finish(), err
	}
	p.prune(ctx)
	return p.finish(), ctx.Err()
}

// Remove makes one pass at pruning everything in the set's inventory, under the delete
// policies that its objects have now. The set is gone once the Result's Inventory is empty.
func (a *Applier) Remove(ctx context.Context, set Set) (Result, error) {
	p := a.newPass(set)
	p.refreshDeletePolicies(ctx)
	a.ledger.record(p.snapshot())
	p.prune(ctx)
	return p.finish(), ctx.Err()
}

// Declare says which objects a set wants now, ahead of its next pass, so that no other set
// deletes one in between. It makes no request. After the first call for an owner, make one
// for every change of its objects.
func (a *Applier) Declare(set Set) {
	a.ledger.declare(set.Owner, wantsOf(expand(set)))
}

// Keep says that a set's objects are unknown, and that no other set may delete what its
// inventory holds. It lasts until the set is declared or applied. Call it for every stored
// inventory before the first pass. With an empty inventory it forgets the set.
func (a *Applier) Keep(owner string, inventory []Entry) {
	a.ledger.keep(owner, inventory)
}

func (a *Applier) resource(ref Ref) dynamic.ResourceInterface {
	return a.client.Resource(ref.GroupVersionResource()).Namespace(ref.Namespace)
}
