package main

import (
	"context"
	"encoding/json"
	"io"
	"net/http"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	workv1 "open-cluster-management.io/api/work/v1"
)

// leanWork is all that is decoded of any kind of Work. client-go would scan each event five
// times as often, on the cores that the subject needs.
type leanWork struct {
	Metadata struct {
		Namespace, Name, ResourceVersion string
		UID                              types.UID
		Generation                       int64
		Annotations                      map[string]string
	}
	Spec struct{ Workload workv1.ManifestsTemplate }
}

func (l *leanWork) work() *workv1.ManifestWork {
	m := l.Metadata
	return &workv1.ManifestWork{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: m.Namespace, Name: m.Name, UID: m.UID, ResourceVersion: m.ResourceVersion, Generation: m.Generation, Annotations: m.Annotations,
		},
		Spec: workv1.ManifestWorkSpec{Workload: l.Spec.Workload},
	}
}

// listWatchWorks has the server send whole Works, as it does to members, and returns them without their status.
func listWatchWorks(client rest.Interface, resource schema.GroupVersionResource) *cache.ListWatch {
	open := func(ctx context.Context, options metav1.ListOptions) (io.ReadCloser, error) {
		return client.Get().AbsPath("apis", resource.Group, resource.Version, resource.Resource).
			SpecificallyVersionedParams(&options, metav1.ParameterCodec, metav1.SchemeGroupVersion).Stream(ctx)
	}
	return &cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			body, err := open(ctx, options)
			if err != nil {
				return nil, err
			}
			defer body.Close()
			var lean struct {
				Metadata metav1.ListMeta
				Items    []leanWork
			}
			err = json.NewDecoder(body).Decode(&lean)
			list := &workv1.ManifestWorkList{ListMeta: lean.Metadata}
			for _, item := range lean.Items {
				list.Items = append(list.Items, *item.work())
			}
			return list, err
		},
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			options.Watch = true
			body, err := open(ctx, options)
			if err != nil {
				return nil, err
			}
			reporter := apierrors.NewClientErrorReporter(http.StatusInternalServerError, http.MethodGet, "ClientWatchDecoding")
			return watch.NewStreamWatcher(leanDecoder{json.NewDecoder(body), body}, reporter), nil
		},
	}
}

type leanDecoder struct {
	events *json.Decoder
	body   io.Closer
}

// Decode implements watch.Decoder.
func (d leanDecoder) Decode() (watch.EventType, runtime.Object, error) {
	var event struct {
		Type   watch.EventType
		Object struct {
			leanWork
			// An error has these instead.
			Code    int32
			Reason  metav1.StatusReason
			Message string
		}
	}
	if err := d.events.Decode(&event); err != nil {
		return "", nil, err
	}
	if object := event.Object; event.Type == watch.Error {
		return event.Type, &metav1.Status{Status: metav1.StatusFailure, Code: object.Code, Reason: object.Reason, Message: object.Message}, nil
	}
	return event.Type, event.Object.work(), nil
}

// Close implements watch.Decoder.
func (d leanDecoder) Close() { _ = d.body.Close() }
