package work

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/utils/keymutex"

	"github.com/nave-fleet/nave/pkg/work/internal/deletionguard"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
)

// Applier applies sets to one cluster. Sets share objects and hand them over only if they
// use the same Applier. It is safe for concurrent use, with one Apply or Remove at a time for
// each owner. It starts no goroutine that outlives a call, so there is nothing to close.
type Applier struct {
	options   Options
	client    dynamic.Interface
	mapper    *kinds.Mapper
	inspector deletionguard.Inspector
	ledger    *ledger
	// removing makes sets that share an object give it up one at a time, so that one is the last.
	removing keymutex.KeyMutex
	// statusGrace is how long a first status is waited for where none is promised.
	statusGrace time.Duration
	// editGrace is how long a controller that names no generation has to react to an edit.
	editGrace time.Duration
	// stalledAfter is how long a workload's pods are pending without a cause before its volumes are suspected.
	stalledAfter time.Duration
}

// Options configure an Applier. The zero value is usable. Its functions and its Cache are
// called from several goroutines at once.
type Options struct {
	// FieldManager names the writer in managedFields. The default is "nave". Keep it the same
	// from one run to the next: a field is removed only by the manager that set it.
	FieldManager string
	// Concurrency bounds how many objects of one set are written at once. The default is 8.
	Concurrency int
	// PruneDelay is how long an object that its set no longer wants is left for another set to
	// claim. The default is no time at all.
	PruneDelay time.Duration
	// DigestKey keys the digests of Secrets in inventories. The default is random, with which
	// the next Applier takes each Secret's manifest for new, and applies it once more.
	DigestKey []byte
	// Cache replaces reads from the API server. The default is to read each object in each pass.
	Cache Cache
	// Wake is told of a set that needs another pass because of what another set did. It must
	// neither block nor call the Applier. Without it, such a set waits until its next pass.
	Wake func(owner string)
	// Protect returns a reason for never pruning or replacing an object, or "". An object that
	// would be pruned is released instead. After an error nothing is deleted, and it is asked
	// again. The default protects nothing.
	Protect func(ctx context.Context, obj *unstructured.Unstructured) (string, error)
}

// NewApplier returns an Applier for the cluster that config names. It makes no request.
// A request times out after a minute, unless config has a Timeout. The rate limit is config's,
// which client-go takes to be five requests a second if QPS is zero.
func NewApplier(config *rest.Config, options Options) (*Applier, error) {
	options.FieldManager = cmp.Or(options.FieldManager, "nave")
	if options.Concurrency <= 0 {
		options.Concurrency = 8
	}
	if len(options.DigestKey) == 0 {
		options.DigestKey = []byte(rand.Text())
	}

	config = rest.CopyConfig(config)
	config.Timeout = cmp.Or(config.Timeout, time.Minute)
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
		inspector: deletionguard.Inspector{Client: metadataClient, Mapper: mapper},
		ledger:    newLedger(options.Wake),
		removing:  keymutex.NewHashed(256),

		statusGrace: time.Minute, editGrace: 10 * time.Second, stalledAfter: time.Minute,
	}, nil
}

func (a *Applier) resource(ref Ref) dynamic.ResourceInterface {
	return a.client.Resource(ref.GroupVersionResource()).Namespace(ref.Namespace)
}

// each runs f on every element, several at once. The bound is not shared between sets, so
// that one behind a slow webhook holds up no other. It skips none when a pass is cancelled,
// since each must get an outcome.
func each[T any](a *Applier, list []T, f func(T)) {
	workqueue.ParallelizeUntil(context.Background(), a.options.Concurrency, len(list), func(i int) { f(list[i]) })
}
