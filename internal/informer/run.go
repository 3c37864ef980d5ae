package informer

import (
	"context"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metainternalversion "k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"github.com/nave-fleet/nave/internal/async"
)

// optionalTries is how often an optional Informer is denied before it gives up, which takes half a
// minute to a minute. An API server that has just started denies everybody.
const optionalTries = 8

// Load lists once, and returns any error instead of retrying. It may be called before Run, which with
// DisableWatchList then watches from that list.
func (i *Informer[T]) Load(ctx context.Context) error {
	list, err := i.list(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	i.loaded = list
	items := make([]any, len(list.Items))
	for n, item := range list.Items {
		items[n] = item
	}
	return i.Store().Replace(items, list.ResourceVersion)
}

// Run lists and watches until ctx ends.
func (i *Informer[T]) Run(ctx context.Context) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	source := listWatch{disableWatchList: i.config.DisableWatchList, ListWatch: &cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			if loaded := i.loaded; loaded != nil {
				i.loaded = nil
				return loaded, nil
			}
			return i.listRetryingDenials(ctx, options, stop)
		},
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			w, err := i.config.Watch(ctx, options)
			i.connected.Store(err == nil)
			return w, err
		},
	}}
	cache.NewReflectorWithOptions(source, nil, i.Store(), cache.ReflectorOptions{
		Name: i.config.Name, TypeDescription: i.config.Name, Logger: new(klog.FromContext(ctx)),
		MinWatchTimeout: i.config.MinWatchTimeout, Backoff: i.config.Backoff, Clock: stoppingClock{stop: ctx.Done()},
	}).RunWithContext(ctx)
}

type listWatch struct {
	*cache.ListWatch
	disableWatchList bool
}

// IsWatchListSemanticsUnSupported is how a Reflector asks whether to stream its lists.
func (lw listWatch) IsWatchListSemanticsUnSupported() bool { return lw.disableWatchList }

// listRetryingDenials retries an optional Informer's first list without logging, and in the end calls stop.
func (i *Informer[T]) listRetryingDenials(ctx context.Context, options metav1.ListOptions, stop func()) (runtime.Object, error) {
	backoff := async.NewBackoff(time.Minute)
	for tries := 1; ; tries++ {
		list, err := i.list(ctx, options)
		if err == nil {
			return list, nil
		}
		isDenied := apierrors.IsForbidden(err) || apierrors.IsNotFound(err)
		if !isDenied || !i.config.Optional || i.HasSynced() {
			return nil, err
		}
		i.syncedOrDenied.set()
		if tries == optionalTries {
			klog.FromContext(ctx).Info("Continuing without "+i.config.Name, "cause", err.Error())
			stop()
		}
		if !async.Sleep(ctx, backoff()) {
			return nil, err
		}
	}
}

// list returns Items, and records the outcome for WaitForList and IsConnected.
func (i *Informer[T]) list(ctx context.Context, options metav1.ListOptions) (*metainternalversion.List, error) {
	list, err := i.listItems(ctx, options)
	i.connected.Store(err == nil)
	if err == nil {
		return list, nil
	}
	i.mu.Lock()
	wasUsable := i.listErr == nil
	i.listErr = err
	i.mu.Unlock()
	if wasUsable && i.config.OnInterrupted != nil && ctx.Err() == nil {
		i.config.OnInterrupted()
	}
	i.attempted.set()
	return nil, err
}

// listItems transforms each page before it reads the next. With a PageSize it does the paging itself:
// when a continue token expires, the Reflector asks once more and takes the answer for the whole list.
func (i *Informer[T]) listItems(ctx context.Context, options metav1.ListOptions) (*metainternalversion.List, error) {
	if i.config.PageSize > 0 {
		options = metav1.ListOptions{Limit: i.config.PageSize}
	}
	var none T
	list := &metainternalversion.List{}
	for {
		page, err := i.config.List(ctx, options)
		if err != nil {
			return nil, err
		}
		pageMeta, err := meta.ListAccessor(page)
		if err != nil {
			return nil, err
		}
		err = meta.EachListItemWithAlloc(page, func(obj runtime.Object) error {
			item, err := i.toItem(obj, none)
			list.Items = append(list.Items, item)
			return err
		})
		list.ListMeta = metav1.ListMeta{ResourceVersion: pageMeta.GetResourceVersion(), Continue: pageMeta.GetContinue()}
		if err != nil || list.Continue == "" || i.config.PageSize == 0 {
			return list, err
		}
		options.Continue = list.Continue
	}
}

// stoppingClock ends every wait when stop is closed. A Reflector that cannot start to stream its list
// would otherwise sleep for up to a minute past the end of its context.
type stoppingClock struct {
	clock.RealClock
	stop <-chan struct{}
}

func (c stoppingClock) After(length time.Duration) <-chan time.Time {
	over := make(chan time.Time)
	go func() {
		defer close(over)
		select {
		case <-time.After(length):
		case <-c.stop:
		}
	}()
	return over
}
