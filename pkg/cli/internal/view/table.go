package view

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/rest"
)

const (
	pageSize   = 250
	firstRetry = 250 * time.Millisecond
	lastRetry  = 5 * time.Second
)

// query names some objects of one resource.
type query struct {
	client                            rest.Interface
	groupVersion, resource, namespace string
	labels, fields                    string
}

func (q query) request(options metav1.ListOptions) *rest.Request {
	options.LabelSelector, options.FieldSelector = q.labels, q.fields
	return q.client.Get().AbsPath("apis", q.groupVersion).NamespaceIfScoped(q.namespace, q.namespace != "").Resource(q.resource).
		SpecificallyVersionedParams(&options, metav1.ParameterCodec, metav1.SchemeGroupVersion).SetHeader("Accept", runtime.ContentTypeJSON)
}

// each calls visit with the JSON of every object, a page at a time, and returns the list's version.
func (q query) each(ctx context.Context, visit func([]byte) error) (string, error) {
	return q.eachAs(ctx, runtime.ContentTypeJSON, visit)
}

// eachAs is each with a content type, which may ask for a part of each object.
func (q query) eachAs(ctx context.Context, contentType string, visit func([]byte) error) (string, error) {
	for options := (metav1.ListOptions{Limit: pageSize}); ; {
		var page struct {
			Metadata metav1.ListMeta   `json:"metadata"`
			Items    []json.RawMessage `json:"items"`
		}
		result := q.request(options).SetHeader("Accept", contentType).Do(ctx)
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

// identity is the little that is read of every object.
type identity struct {
	Metadata struct {
		Namespace       string `json:"namespace"`
		Name            string `json:"name"`
		ResourceVersion string `json:"resourceVersion"`
	} `json:"metadata"`
}

func (i identity) key() string { return i.Metadata.Namespace + "/" + i.Metadata.Name }

// table mirrors a query. It is no informer, since those would hold whole objects while they
// list, stop at one whose status does not fit its Go type, and not tell when they are behind.
type table[T any] struct {
	query
	// read shrinks an object to its record, given the last one if there is one.
	read func(data []byte, last *T) (*T, error)
	// deleted, if set, gets the last state of an object that is deleted.
	deleted func(data []byte)
	// optional is set if the view does without it when the caller may not read it.
	optional bool
	changed  func()
	version  string

	mu      sync.Mutex
	records map[string]*T
	hidden  bool
	// trouble is why the records may be behind.
	trouble error
}

// readWhole reads an object that is small enough to be its own record.
func readWhole[T any](data []byte, _ *T) (*T, error) {
	object := new(T)
	return object, utiljson.Unmarshal(data, object)
}

// feed is a table of any type.
type feed interface {
	list(ctx context.Context) error
	follow(ctx context.Context)
	report(fleet *Fleet)
}

func (t *table[T]) list(ctx context.Context) error {
	records := map[string]*T{}
	version, err := t.each(ctx, func(data []byte) error {
		var id identity
		err := utiljson.Unmarshal(data, &id)
		if err == nil {
			records[id.key()], err = t.read(data, nil)
		}
		return err
	})
	hidden := t.optional && t.records == nil && apierrors.IsForbidden(err)
	if err != nil && !hidden {
		return err
	}
	t.version = version
	t.update(func() { t.records, t.hidden = records, hidden })
	return nil
}

func (t *table[T]) update(change func()) {
	t.mu.Lock()
	change()
	t.mu.Unlock()
	t.changed()
}

// follow keeps the records current until the context ends.
func (t *table[T]) follow(ctx context.Context) {
	for pause := firstRetry; !t.hidden; pause = min(2*pause, lastRetry) {
		var err error
		if t.version == "" {
			err = t.list(ctx)
		}
		if started := time.Now(); err == nil {
			if err = t.watch(ctx); time.Since(started) > lastRetry {
				pause = firstRetry
			}
		}
		if ctx.Err() != nil {
			return
		}
		if err != nil {
			// Only a fresh list is sure to be right: the hub may have been restored meanwhile.
			t.version = ""
			t.update(func() { t.trouble = err })
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
	}
}

// watch returns nil when the server ends the watch in good order.
func (t *table[T]) watch(ctx context.Context) error {
	body, err := t.request(metav1.ListOptions{Watch: true, ResourceVersion: t.version, AllowWatchBookmarks: true}).Stream(ctx)
	if err != nil {
		return fmt.Errorf("watching %s: %w", t.resource, err)
	}
	defer func() { _ = body.Close() }()
	if t.trouble != nil {
		t.update(func() { t.trouble = nil })
	}
	for decoder := json.NewDecoder(body); err == nil; {
		var event metav1.WatchEvent
		if err = decoder.Decode(&event); errors.Is(err, io.EOF) {
			return nil
		} else if err == nil {
			err = t.take(watch.EventType(event.Type), event.Object.Raw)
		}
	}
	return fmt.Errorf("watching %s: %w", t.resource, err)
}

func (t *table[T]) take(event watch.EventType, data []byte) error {
	if event == watch.Error {
		status := &apierrors.StatusError{}
		return errors.Join(utiljson.Unmarshal(data, &status.ErrStatus), status)
	}
	var id identity
	if err := utiljson.Unmarshal(data, &id); err != nil {
		return err
	}
	t.version = id.Metadata.ResourceVersion
	if event == watch.Deleted {
		if t.deleted != nil {
			t.deleted(data)
		}
		t.update(func() { delete(t.records, id.key()) })
	} else if event != watch.Bookmark {
		record, err := t.read(data, t.records[id.key()])
		if err != nil {
			return err
		}
		t.update(func() { t.records[id.key()] = record })
	}
	return nil
}

func (t *table[T]) report(fleet *Fleet) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.hidden && !fleet.Hides(t.resource) {
		fleet.Hidden = append(fleet.Hidden, t.resource)
	}
	if t.trouble != nil && fleet.Stale == "" {
		fleet.Stale = t.trouble.Error()
	}
}

func (t *table[T]) all(yield func(*T) bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, record := range t.records {
		if !yield(record) {
			return
		}
	}
}
