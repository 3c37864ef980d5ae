package integrations

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"sync/atomic"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/fields"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// secretWatch follows one Secret. The manager's cache would hold all of the hub's. A nil one stands for no Secret.
type secretWatch struct {
	name     cache.ObjectName
	informer cache.Controller
	stop     context.CancelFunc
	latest   atomic.Pointer[corev1.Secret]
}

// watchSecret calls changed when the Secret comes, goes or gets other data, after it has first been read.
func watchSecret(core corev1client.CoreV1Interface, namespace, name string, changed func()) *secretWatch {
	w := &secretWatch{name: cache.NewObjectName(namespace, name)}
	set := func(secret *corev1.Secret, isFirstRead bool) {
		last := w.latest.Swap(secret)
		isSame := last != nil && secret != nil && maps.EqualFunc(last.Data, secret.Data, bytes.Equal)
		if !isFirstRead && !isSame {
			changed()
		}
	}
	_, w.informer = cache.NewInformerWithOptions(cache.InformerOptions{
		ListerWatcher: cache.NewListWatchFromClient(core.RESTClient(), "secrets", namespace, fields.OneTermEqualSelector("metadata.name", name)),
		ObjectType:    &corev1.Secret{},
		Handler: cache.ResourceEventHandlerDetailedFuncs{
			AddFunc:    func(secret any, isInInitialList bool) { set(secret.(*corev1.Secret), isInInitialList) },
			UpdateFunc: func(_, secret any) { set(secret.(*corev1.Secret), false) },
			DeleteFunc: func(any) { set(nil, false) },
		},
	})
	var ctx context.Context
	ctx, w.stop = context.WithCancel(context.Background())
	go w.informer.RunWithContext(ctx)
	return w
}

func (w *secretWatch) waitForSync(ctx context.Context) error {
	if w == nil || w.informer.HasSynced() {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, syncTimeout)
	defer cancel()
	if !cache.WaitForCacheSync(ctx.Done(), w.informer.HasSynced) {
		return fmt.Errorf("%s cannot be read", w.name)
	}
	return nil
}

func (w *secretWatch) hasSynced() bool { return w == nil || w.informer.HasSynced() }

func (w *secretWatch) read() (map[string][]byte, error) {
	if w == nil {
		return nil, nil
	}
	switch secret := w.latest.Load(); {
	case secret == nil:
		return nil, fmt.Errorf("%s does not exist", w.name)
	case secret.Labels[v1alpha1.LabelInternal] != "":
		return nil, fmt.Errorf("%s is one of Nave's own", w.name)
	default:
		return secret.Data, nil
	}
}
