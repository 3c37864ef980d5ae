package receiver

import (
	"bytes"
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/fields"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/manager"
)

// Poller polls Git repositories.
type Poller interface {
	// FollowsGit returns a channel that is closed once there is one to poll.
	FollowsGit() <-chan struct{}
	// PollGit has those whose URLs match polled at once.
	PollGit(matches func(url string) bool)
}

// AddListener makes a manager, while it leads, poll the repositories for which any agent has taken a push event.
func AddListener(mgr manager.Manager, namespace string, poller Poller) error {
	core, err := corev1client.NewForConfigAndClient(mgr.GetConfig(), mgr.GetHTTPClient())
	if err != nil {
		return err
	}
	return mgr.Add(manager.RunnableFunc(func(ctx context.Context) error {
		select {
		case <-poller.FollowsGit():
		case <-ctx.Done():
			return nil
		}
		// All pushes are new at first, since one may have come after the first poll began.
		var seen map[string][]byte
		watchSecret(core, namespace, pushesSecret, func(secret *corev1.Secret) {
			poller.PollGit(func(url string) bool {
				key := keyOf(repositoryName(url))
				return secret.Data[key] != nil && !bytes.Equal(secret.Data[key], seen[key])
			})
			seen = secret.Data
		}).RunWithContext(ctx)
		return nil
	}))
}

// watchSecret returns an informer that calls changed with each state of one Secret, and with an empty one if it is deleted.
func watchSecret(core corev1client.CoreV1Interface, namespace, name string, changed func(*corev1.Secret)) cache.Controller {
	_, informer := cache.NewInformerWithOptions(cache.InformerOptions{
		ListerWatcher: cache.NewListWatchFromClient(core.RESTClient(), "secrets", namespace, fields.OneTermEqualSelector("metadata.name", name)),
		ObjectType:    &corev1.Secret{},
		Handler: cache.ResourceEventHandlerFuncs{
			AddFunc:    func(secret any) { changed(secret.(*corev1.Secret)) },
			UpdateFunc: func(_, secret any) { changed(secret.(*corev1.Secret)) },
			DeleteFunc: func(any) { changed(&corev1.Secret{}) },
		},
	})
	return informer
}
