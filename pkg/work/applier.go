package work

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"k8s.io/utils/clock"
	"k8s.io/utils/keymutex"

	"github.com/nave-fleet/nave/internal/apiclient"
	"github.com/nave-fleet/nave/pkg/work/internal/deletionguard"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/ownership"
	"github.com/nave-fleet/nave/pkg/work/internal/retry"
)

// Applier applies sets to one cluster. Sets share objects and hand them over only if they
// use the same Applier. It is safe for concurrent use, with one Apply or Remove at a time for
// each owner. It starts no goroutine that outlives a call, so there is nothing to close.
type Applier struct {
	options Options
	client  dynamic.Interface
	mapper  *kinds.Mapper
	guard   deletionguard.Guard
	clock   clock.PassiveClock

	// These last from one pass to the next.
	index       *ownership.Index
	retryStates retry.Store
	pruneLocks  keymutex.KeyMutex
	// memories maps the owner of a large set to its *settled.Memory.
	memories sync.Map

	// These are the fields of package assess. Tests shorten them.
	statusGrace, editGrace, stalledAfter time.Duration
	// maxCopies is MaxCopies. Tests lower it.
	maxCopies int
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
	// DigestKey keys the digests of Secrets and other sensitive objects in inventories. The default is random, with which
	// the next Applier takes each Secret's manifest for new, and applies it once more.
	DigestKey []byte
	// Cache replaces reads from the API server. The default is to read each object in each pass.
	Cache Cache
	// CopyCache replaces Cache for copies, each of which is read without managedOnly. The default is Cache.
	CopyCache Cache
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
	if options.Protect == nil {
		options.Protect = func(context.Context, *unstructured.Unstructured) (string, error) { return "", nil }
	}

	config = rest.CopyConfig(config)
	config.Timeout = cmp.Or(config.Timeout, time.Minute)
	client, err := apiclient.NewDynamic(config)
	if err != nil {
		return nil, err
	}
	metadataClient, err := metadata.NewForConfig(config)
	if err != nil {
		return nil, fmt.Errorf("creating metadata client: %w", err)
	}
	discoveryClient, err := discovery.NewDiscoveryClientForConfig(config)
	if err != nil {
		return nil, fmt.Errorf("creating discovery client: %w", err)
	}

	mapper := kinds.NewMapper(discoveryClient, clock.RealClock{})
	index := ownership.NewIndex(options.Wake)
	return &Applier{
		options:    options,
		client:     client,
		mapper:     mapper,
		guard:      deletionguard.Guard{Client: metadataClient, Mapper: mapper, IsWanted: index.IsWanted, CopiesIn: index.CopiesIn, Protect: options.Protect},
		clock:      clock.RealClock{},
		index:      index,
		pruneLocks: keymutex.NewHashed(256),

		statusGrace: time.Minute, editGrace: 10 * time.Second, stalledAfter: time.Minute, maxCopies: MaxCopies,
	}, nil
}
