package workstore

import (
	"bufio"
	"context"
	"io"
	"net/http"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	"open-cluster-management.io/api/client/work/clientset/versioned/scheme"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned/typed/work/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/pkg/hub/works"
)

// lenientClient lists and watches Works, and leaves out a status that does not fit the Go type. With
// the typed client, one member's bad status would stop the watch for the whole fleet.
type lenientClient struct {
	client   workclient.WorkV1Interface
	selector string
}

// ListAndWatch returns the functions with which an informer follows the Works that match a label selector.
func ListAndWatch(client workclient.WorkV1Interface, selector string) (cache.ListWithContextFunc, cache.WatchFuncWithContext) {
	c := lenientClient{client, selector}
	return c.list, c.watch
}

func (c lenientClient) request(options metav1.ListOptions) *rest.Request {
	options.LabelSelector = c.selector
	return c.client.RESTClient().Get().Resource("manifestworks").VersionedParams(&options, scheme.ParameterCodec).
		SetHeader("Accept", runtime.ContentTypeJSON)
}

func (c lenientClient) list(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
	data, err := c.request(options).DoRaw(ctx)
	if err != nil {
		return nil, err
	}
	var page struct {
		Metadata metav1.ListMeta     `json:"metadata"`
		Items    []works.LenientWork `json:"items"`
	}
	err = utiljson.Unmarshal(data, &page)
	list := &workv1.ManifestWorkList{ListMeta: page.Metadata}
	for _, work := range page.Items {
		list.Items = append(list.Items, workv1.ManifestWork(work))
	}
	return list, err
}

func (c lenientClient) watch(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
	options.Watch = true
	body, err := c.request(options).Stream(ctx)
	if err != nil {
		return nil, err
	}
	reporter := apierrors.NewClientErrorReporter(http.StatusInternalServerError, http.MethodGet, "ClientWatchDecoding")
	return watch.NewStreamWatcher(eventDecoder{body, bufio.NewReader(body)}, reporter), nil
}

// eventDecoder decodes the response to a watch, which has an event on each line.
type eventDecoder struct {
	body  io.Closer
	lines *bufio.Reader
}

func (e eventDecoder) Close() { _ = e.body.Close() }

func (e eventDecoder) Decode() (watch.EventType, runtime.Object, error) {
	line, err := e.lines.ReadBytes('\n')
	if err != nil {
		return "", nil, err
	}
	// Nearly every event holds a well-formed Work, and reading that directly halves the passes over its text.
	var wellFormed struct {
		Type   watch.EventType     `json:"type"`
		Object workv1.ManifestWork `json:"object"`
	}
	if utiljson.Unmarshal(line, &wellFormed) == nil && wellFormed.Type != watch.Error {
		return wellFormed.Type, &wellFormed.Object, nil
	}
	var event metav1.WatchEvent
	if err := utiljson.Unmarshal(line, &event); err != nil {
		return "", nil, err
	}
	if watch.EventType(event.Type) == watch.Error {
		status := &metav1.Status{}
		return watch.Error, status, utiljson.Unmarshal(event.Object.Raw, status)
	}
	work := &works.LenientWork{}
	return watch.EventType(event.Type), (*workv1.ManifestWork)(work), work.UnmarshalJSON(event.Object.Raw)
}
