// Package apiclient makes clients that decode an API server's JSON with less work than client-go's.
//
// client-go parses each answer once to learn its kind and again for its content, and does the same with the
// event around a watched object. These clients expect a kind, and leave whatever has another to client-go.
package apiclient

import (
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
)

// NewDynamic returns a client that behaves as that of dynamic.NewForConfig.
func NewDynamic(config *rest.Config) (dynamic.Interface, error) {
	config = dynamic.ConfigFor(config)
	config.GroupVersion = nil
	config.NegotiatedSerializer = withShortcut(config.NegotiatedSerializer, decodeUnstructured)
	client, err := rest.UnversionedRESTClientFor(config)
	if err != nil {
		return nil, fmt.Errorf("creating dynamic client: %w", err)
	}
	return dynamic.New(client), nil
}

// Object is a pointer to the API type T.
type Object[T any] interface {
	*T
	runtime.Object
}

// NewForKind returns the REST client for a generated client that is mostly used for one kind, whose type is T.
func NewForKind[T any, P Object[T]](config *rest.Config, kind schema.GroupVersionKind, codecs runtime.NegotiatedSerializer) (rest.Interface, error) {
	config = rest.CopyConfig(config)
	config.GroupVersion = new(kind.GroupVersion())
	config.APIPath = "/apis"
	config.NegotiatedSerializer = withShortcut(codecs, func(data []byte, into runtime.Object) runtime.Object {
		object, isExpected := into.(P)
		if into == nil {
			object = new(T)
		} else if !isExpected {
			return nil
		}
		if json.Unmarshal(data, object) != nil || object.GetObjectKind().GroupVersionKind() != kind {
			*object = *new(T)
			return nil
		}
		return object
	})
	if err := rest.SetKubernetesDefaults(config); err != nil {
		return nil, err
	}
	client, err := rest.RESTClientFor(config)
	if err != nil {
		return nil, fmt.Errorf("creating client for %s: %w", kind.Kind, err)
	}
	return client, nil
}

// A shortcut decodes JSON into an object, or into a new one if that is nil. It returns nil for what it does not expect.
type shortcut func(data []byte, into runtime.Object) runtime.Object

func decodeUnstructured(data []byte, into runtime.Object) runtime.Object {
	object, isExpected := into.(*unstructured.Unstructured)
	if into == nil {
		object = &unstructured.Unstructured{}
	} else if !isExpected {
		return nil
	}
	var decoded unstructured.Unstructured
	if json.Unmarshal(data, &decoded.Object) != nil || decoded.GetKind() == "" || decoded.GetKind() == "Status" {
		return nil
	}
	*object = decoded
	return object
}

func decodeEvent(data []byte, into runtime.Object) runtime.Object {
	if event, isExpected := into.(*metav1.WatchEvent); isExpected && json.Unmarshal(data, event) == nil {
		return event
	}
	return nil
}

type codecs struct {
	runtime.NegotiatedSerializer
	mediaTypes []runtime.SerializerInfo
}

func (c codecs) SupportedMediaTypes() []runtime.SerializerInfo { return c.mediaTypes }

func withShortcut(standard runtime.NegotiatedSerializer, decode shortcut) codecs {
	mediaTypes := slices.Clone(standard.SupportedMediaTypes())
	for i, info := range mediaTypes {
		if info.MediaType == runtime.ContentTypeJSON {
			stream := *info.StreamSerializer
			stream.Serializer = serializer{stream.Serializer, decodeEvent}
			mediaTypes[i].StreamSerializer = &stream
			mediaTypes[i].Serializer = serializer{info.Serializer, decode}
		}
	}
	return codecs{standard, mediaTypes}
}

type serializer struct {
	runtime.Serializer
	shortcut shortcut
}

// Decode implements runtime.Decoder.
func (s serializer) Decode(data []byte, defaults *schema.GroupVersionKind, into runtime.Object) (runtime.Object, *schema.GroupVersionKind, error) {
	if object := s.shortcut(data, into); object != nil {
		return object, new(object.GetObjectKind().GroupVersionKind()), nil
	}
	return s.Serializer.Decode(data, defaults, into)
}
