package view

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"math"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metainternalversion "k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"

	"github.com/nave-fleet/nave/internal/informer"
	"github.com/nave-fleet/nave/pkg/cli/internal/freshness"
)

const (
	pageSize   = 250
	minBackoff = 250 * time.Millisecond
	maxBackoff = 5 * time.Second
	// pageTimeout is the API server's own default limit for a request, so no answer comes later.
	pageTimeout = time.Minute
)

// clients reach one API server. --request-timeout would cut a watch short, so it holds only for lists.
type clients struct{ lists, watches rest.Interface }

// query names some objects of one resource.
type query struct {
	client                            clients
	groupVersion, resource, namespace string
	labels, fields                    string
}

func (q query) request(options metav1.ListOptions) *rest.Request {
	options.LabelSelector = q.labels
	options.FieldSelector = q.fields
	client := q.client.lists
	if options.Watch {
		client = q.client.watches
	}
	return client.Get().AbsPath("apis", q.groupVersion).NamespaceIfScoped(q.namespace, q.namespace != "").Resource(q.resource).
		SpecificallyVersionedParams(&options, metav1.ParameterCodec, metav1.SchemeGroupVersion).SetHeader("Accept", runtime.ContentTypeJSON)
}

// visitAll calls visit with the JSON of every object, a page at a time, and returns the list's version.
func (q query) visitAll(ctx context.Context, visit func([]byte) error) (string, error) {
	return q.visitAllAs(ctx, runtime.ContentTypeJSON, visit)
}

// visitAllAs is visitAll with a content type, which may ask for a part of each object.
func (q query) visitAllAs(ctx context.Context, contentType string, visit func([]byte) error) (string, error) {
	for options := (metav1.ListOptions{Limit: pageSize}); ; {
		var page struct {
			Metadata metav1.ListMeta   `json:"metadata"`
			Items    []json.RawMessage `json:"items"`
		}
		pageCtx, cancel := context.WithTimeout(ctx, pageTimeout)
		result := q.request(options).SetHeader("Accept", contentType).Do(pageCtx)
		cancel()
		data, _ := result.Raw()
		err := result.Error()
		if err == nil {
			err = utiljson.Unmarshal(data, &page)
		}
		if apierrors.IsNotFound(err) {
			// The client's own message would name the wrong group.
			return "", &apierrors.StatusError{ErrStatus: metav1.Status{Reason: metav1.StatusReasonNotFound, Message: "it does not serve " + q.resource}}
		}
		for i := 0; err == nil && i < len(page.Items); i++ {
			err = visit(page.Items[i])
		}
		if err != nil {
			return "", fmt.Errorf("listing %s: %w", q.resource, err)
		}
		if options.Continue = page.Metadata.Continue; options.Continue == "" {
			return page.Metadata.ResourceVersion, nil
		}
	}
}

// watchCache is an informer of a query. It decodes objects from JSON itself, so that one whose status does
// not fit its Go type does not stop the watch, and it reports when its records may be stale.
type watchCache[T any] struct {
	query
	// transform makes an object's record, given the last one if there is one. It also gets the final state
	// of a deleted object.
	transform func(data []byte, last *T) (*T, error)
	// optional is set if the view does without it when the caller may not read it.
	optional bool
	onChange func()

	// informer is set by list, and forbidden if the caller may not list an optional resource.
	informer  *informer.Informer[*T]
	forbidden error
	// substitute then holds the records that the hub agent has given, if it has.
	substitute atomic.Pointer[[]*T]
	// fresh says whether the records are current.
	fresh freshness.Tracker
	// isRunning is false for a single reading, which tells of the time when it was made.
	isRunning atomic.Bool
}

// readWhole reads an object that is small enough to be its own record.
func readWhole[T any](data []byte, _ *T) (*T, error) {
	object := new(T)
	return object, utiljson.Unmarshal(data, object)
}

// anyCache is a watchCache of any type.
type anyCache interface {
	list(ctx context.Context) error
	run(ctx context.Context)
	reportHidden(fleet *Fleet)
	freshness() freshness.State
}

func (t *watchCache[T]) list(ctx context.Context) error {
	t.informer = informer.New(informer.Config[*T]{
		Name: t.resource, List: t.listItems, Watch: t.watch, DisableWatchList: true,
		Backoff:   &wait.Backoff{Duration: minBackoff, Factor: 2, Steps: math.MaxInt, Cap: maxBackoff},
		OnChange:  func(informer.Change[*T]) { t.onChange() },
		OnReplace: func(iter.Seq[*T]) { t.onChange() },
	})
	err := t.informer.Load(ctx)
	if t.optional && apierrors.IsForbidden(err) {
		t.forbidden = err
		return nil
	}
	return err
}

// run keeps the records current until the context ends. Failures show in its freshness, and are not logged.
func (t *watchCache[T]) run(ctx context.Context) {
	if t.forbidden == nil {
		t.isRunning.Store(true)
		t.informer.Run(logr.NewContext(ctx, logr.Discard()))
	}
}

func (t *watchCache[T]) listItems(ctx context.Context, _ metav1.ListOptions) (runtime.Object, error) {
	list, began := &metainternalversion.List{}, time.Now()
	version, err := t.visitAll(ctx, func(data []byte) error {
		item, err := t.decodeItem(watch.Added, data)
		list.Items = append(list.Items, item)
		return err
	})
	if err == nil {
		t.fresh.Read(ctx, began)
	} else if t.informer.HasSynced() {
		t.markStale(ctx, err)
	}
	list.ResourceVersion = version
	return list, err
}

// errRelist replaces every failure of a watch. The informer would resume after some of them, but the
// hub may have been restored meanwhile, and then only a new list is right.
var errRelist = errors.New("the watch has failed")

func (t *watchCache[T]) watch(ctx context.Context, from metav1.ListOptions) (watch.Interface, error) {
	request := t.fresh.Watch(ctx)
	fail := func(err error) error {
		t.markStale(ctx, fmt.Errorf("watching %s: %w", t.resource, request.Explain(err)))
		return errRelist
	}
	options := metav1.ListOptions{Watch: true, ResourceVersion: from.ResourceVersion, AllowWatchBookmarks: true, TimeoutSeconds: request.TimeoutSeconds()}
	body, err := t.request(options).Stream(request.Context())
	if err != nil {
		defer request.Close()
		return nil, fail(err)
	}
	reporter := apierrors.NewClientErrorReporter(http.StatusInternalServerError, http.MethodGet, "ClientWatchDecoding")
	return watch.NewStreamWatcher(eventDecoder[T]{t, request, body, json.NewDecoder(request.Reader(body)), fail}, reporter), nil
}

func (t *watchCache[T]) markStale(ctx context.Context, cause error) {
	if ctx.Err() == nil {
		t.fresh.Fail(cause)
		t.onChange()
	}
}

// eventDecoder is a watch.Decoder that yields a cache's records.
type eventDecoder[T any] struct {
	cache   *watchCache[T]
	request *freshness.Watch
	body    io.Closer
	events  *json.Decoder
	fail    func(error) error
}

func (d eventDecoder[T]) Close() {
	_ = d.body.Close()
	d.request.Close()
}

func (d eventDecoder[T]) Decode() (watch.EventType, runtime.Object, error) {
	var event metav1.WatchEvent
	err := d.events.Decode(&event)
	if errors.Is(err, io.EOF) {
		if err = d.request.Ended(); err == nil {
			return "", nil, io.EOF
		}
	}
	if err != nil {
		return "", nil, d.fail(err)
	}
	if watch.EventType(event.Type) == watch.Bookmark {
		d.request.CaughtUp()
	}
	item, err := d.cache.decodeItem(watch.EventType(event.Type), event.Object.Raw)
	if err != nil {
		return "", nil, d.fail(err)
	}
	return watch.EventType(event.Type), item, nil
}

func (t *watchCache[T]) decodeItem(event watch.EventType, data []byte) (*informer.Item[*T], error) {
	if event == watch.Error {
		status := &apierrors.StatusError{}
		return nil, errors.Join(utiljson.Unmarshal(data, &status.ErrStatus), status)
	}
	var object struct {
		Metadata struct {
			Namespace       string `json:"namespace"`
			Name            string `json:"name"`
			ResourceVersion string `json:"resourceVersion"`
		} `json:"metadata"`
	}
	err := utiljson.Unmarshal(data, &object)
	id := object.Metadata
	item := &informer.Item[*T]{Key: cache.NewObjectName(id.Namespace, id.Name), ResourceVersion: id.ResourceVersion}
	switch {
	case err != nil || event == watch.Bookmark:
	case event == watch.Deleted:
		item.Record, _ = t.transform(data, nil) // The object goes even if its final state cannot be read.
	case event == watch.Modified:
		item.Record, err = t.transform(data, t.informer.Get(id.Namespace, id.Name))
	default:
		item.Record, err = t.transform(data, nil)
	}
	return item, err
}

func (t *watchCache[T]) reportHidden(fleet *Fleet) {
	if isHidden := t.forbidden != nil && t.substitute.Load() == nil; isHidden && !fleet.IsHidden(t.resource) {
		fleet.Hidden = append(fleet.Hidden, t.resource)
	}
}

func (t *watchCache[T]) freshness() freshness.State { return t.fresh.State() }

func (t *watchCache[T]) all(yield func(*T) bool) {
	if records := t.substitute.Load(); records != nil {
		slices.Values(*records)(yield)
	} else if t.informer != nil {
		t.informer.All(yield)
	}
}
