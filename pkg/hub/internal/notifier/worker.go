package notifier

import (
	"context"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/integration"
	"github.com/nave-fleet/nave/internal/words"
)

const (
	// storeInterval is the least time between two writes of an Integration's state.
	storeInterval = time.Second
	maxStoreDelay = 15 * time.Second
	// lastStoreTimeout bounds the write with which a worker ends.
	lastStoreTimeout = 3 * time.Second
	// dropReportInterval is the least time between two reports of dropped notifications.
	dropReportInterval = time.Minute
)

// worker notifies through one generation of an Integration.
type worker struct {
	*notifier
	integration *v1alpha1.Integration
	store       *store
	stop        context.CancelFunc
	done        chan struct{}

	clustersChanged, mustSend, mustStore async.Signal

	// lock guards the fields below.
	lock sync.Mutex
	// state is nil until it has been read, and isUnstored is set while the Secret has an earlier one.
	state      *state
	isUnstored bool
	// dropReportedAt is when dropped notifications were last reported.
	dropReportedAt time.Time
}

func newWorker(n *notifier, in *v1alpha1.Integration) *worker {
	return &worker{
		notifier: n, integration: in, store: &store{reader: n.live, writer: n.writer, namespace: n.Namespace, integration: in},
		done: make(chan struct{}), clustersChanged: async.NewSignal(), mustSend: async.NewSignal(), mustStore: async.NewSignal(),
	}
}

// isNotified reports whether a service is told of anything.
func isNotified(spec *v1alpha1.IntegrationSpec) bool {
	return spec.Notify != nil || spec.Type == v1alpha1.IntegrationSlack || isGitHost(spec.Type)
}

func isGitHost(kind v1alpha1.IntegrationType) bool {
	return kind == v1alpha1.IntegrationGitHub || kind == v1alpha1.IntegrationGitLab
}

// isWanted reports whether a service is told of a type of event, for the placements in a namespace.
func isWanted(spec *v1alpha1.IntegrationSpec, kind v1alpha1.EventType, namespace string) bool {
	isListed := spec.Notify == nil || len(spec.Notify.Events) == 0 || slices.Contains(spec.Notify.Events, kind)
	return isListed && integration.Allows(spec, namespace)
}

func selectorOf(spec *v1alpha1.IntegrationSpec) (labels.Selector, error) {
	if spec.Notify == nil || spec.Notify.Placements == nil {
		return labels.Everything(), nil
	}
	return metav1.LabelSelectorAsSelector(spec.Notify.Placements)
}

// run takes over from the worker before, which may be nil, and goes on until the context ends.
func (w *worker) run(ctx context.Context, last *worker) {
	defer close(w.done)
	var running sync.WaitGroup
	f := newFollower(ctx, w)
	if isNotified(&w.integration.Spec) {
		// The watches come first, so that what happens while the state is read is not taken for the past.
		f.watchPlacements(ctx, &running)
	}
	var inherited *state
	if last != nil {
		<-last.done
		inherited = last.takeState()
	}
	if !isNotified(&w.integration.Spec) {
		forgetMetrics(w.integration.Name)
		w.retry(ctx, "The unsent notifications could not be deleted", w.store.delete)
		return
	}
	loaded, isResumed := inherited, false
	if loaded == nil && !w.retry(ctx, "Notifications wait until their state can be read", func(ctx context.Context) (err error) {
		loaded, err = w.store.load(ctx)
		return err
	}) {
		running.Wait()
		return
	}
	w.change(func(*state) bool {
		w.state, isResumed = resume(loaded, w.integration)
		return !isResumed
	})
	startMetrics(w.integration.Name)
	running.Go(func() { f.run(ctx, isResumed) })
	running.Go(func() { w.send(ctx) })
	w.keepStored(ctx)
	running.Wait()

	// What has been sent since the last write would otherwise be sent again.
	lastCtx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastStoreTimeout)
	defer cancel()
	if err := w.storeState(lastCtx); err != nil {
		log.FromContext(ctx).Error(err, "Some notifications may be sent again")
	}
}

// takeState returns the state of a worker that has ended, which may be newer than the stored one, or nil.
func (w *worker) takeState() *state {
	w.lock.Lock()
	defer w.lock.Unlock()
	taken := w.state
	w.state = nil
	return taken
}

// retry logs only the first failure. It returns false if the context ends first.
func (w *worker) retry(ctx context.Context, problem string, try func(context.Context) error) bool {
	backoff := async.NewBackoff(maxStoreDelay)
	for isLogged := false; ; isLogged = true {
		err := try(ctx)
		if err == nil {
			return true
		}
		if !isLogged && ctx.Err() == nil {
			log.FromContext(ctx).Error(err, problem)
		}
		if !async.Sleep(ctx, backoff()) {
			return false
		}
	}
}

// change calls edit under the lock, and has the state stored if that returns true.
func (w *worker) change(edit func(*state) bool) {
	w.lock.Lock()
	defer w.lock.Unlock()
	if edit(w.state) {
		w.isUnstored = true
		w.mustStore.Notify()
	}
}

func (w *worker) keepStored(ctx context.Context) {
	for w.mustStore.Wait(ctx, 0) {
		w.retry(ctx, "Notifications are sent, but a restart would lose those that wait", w.storeState)
		async.Sleep(ctx, storeInterval)
	}
}

func (w *worker) storeState(ctx context.Context) error {
	data, err := w.encodeIfUnstored(ctx)
	if data == nil {
		return err
	}
	if err = w.store.save(ctx, data); err != nil {
		w.change(func(*state) bool { return true })
	}
	return err
}

func (w *worker) encodeIfUnstored(ctx context.Context) ([]byte, error) {
	w.lock.Lock()
	defer w.lock.Unlock()
	if !w.isUnstored {
		return nil, nil
	}
	w.state.StoredAt = time.Now().UTC().Truncate(time.Second)
	data, dropped, err := w.state.encode()
	w.reportDropped(ctx, dropOverflow, dropped)
	w.isUnstored = err != nil
	return data, err
}

// enqueue adds to the backlog. The caller holds the lock.
func (w *worker) enqueue(ctx context.Context, items []*item) {
	if len(items) > 0 {
		w.reportDropped(ctx, dropOverflow, w.state.Backlog.add(items))
		w.mustSend.Notify()
	}
}

// reportDropped makes lost notifications known. The caller holds the lock.
func (w *worker) reportDropped(ctx context.Context, reason dropReason, count int) {
	if count == 0 {
		return
	}
	w.state.Dropped += count
	droppedTotal.WithLabelValues(w.integration.Name, string(reason)).Add(float64(count))
	if time.Since(w.dropReportedAt) < dropReportInterval {
		return
	}
	w.dropReportedAt = time.Now()
	log.FromContext(ctx).Info("Dropped notifications", "count", count, "reason", reason)
	w.recorder.Eventf(w.integration, nil, corev1.EventTypeWarning, "NotificationsDropped", "Notify", "Dropped %s: %s", words.Count(count, "notification"), reason.explain())
}
