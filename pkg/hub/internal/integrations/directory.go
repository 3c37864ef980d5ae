// Package integrations keeps a client for each of the hub's Integrations, and says in their status whether they work.
//
//	directory.go   the clients, and the outcomes of their calls
//	secret.go      the watch of an Integration's Secret
//	controller.go  the status
//	trial.go       the calls that the annotation nave.dev/test asks for
package integrations

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/integration"
)

// syncTimeout bounds the wait for a watch to begin, which it never does without the right to.
const syncTimeout = 10 * time.Second

// Directory is the hub's integration.Directory. It needs AddController.
type Directory struct {
	cache     client.Reader
	core      corev1client.CoreV1Interface
	namespace string

	mu      sync.Mutex
	entries map[string]*entry
	// wake has an Integration reconciled. It does not block.
	wake func(name string)
}

var _ integration.Directory = (*Directory)(nil)

// entry is what is known of one generation of an Integration.
type entry struct {
	integration *v1alpha1.Integration
	// secret is nil if the hub needs none.
	secret *secretWatch

	// client and invalid are made of the Secret's data, at the first call after that has changed.
	client  *integration.Client
	invalid error
	// outcome is that of the last call, or nil if there has been none in this process with this Secret.
	outcome *outcome
	// hasNewSecret is set once the Secret has changed, which makes a stored condition stale.
	hasNewSecret bool
}

// outcome is how a call ended. Its failure is empty if it succeeded.
type outcome struct{ failure string }

// NewDirectory returns a directory whose Secrets are in a namespace.
func NewDirectory(mgr manager.Manager, namespace string) (*Directory, error) {
	core, err := corev1client.NewForConfigAndClient(mgr.GetConfig(), mgr.GetHTTPClient())
	if err != nil {
		return nil, fmt.Errorf("creating a client for Secrets: %w", err)
	}
	d := &Directory{cache: mgr.GetCache(), core: core, namespace: namespace, entries: map[string]*entry{}, wake: func(string) {}}
	return d, mgr.Add(manager.RunnableFunc(d.closeAtEnd))
}

func (d *Directory) closeAtEnd(ctx context.Context) error {
	<-ctx.Done()
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, e := range d.entries {
		e.close()
	}
	return nil
}

// Get implements integration.Directory.
func (d *Directory) Get(ctx context.Context, name string) (*v1alpha1.Integration, error) {
	ctx, cancel := context.WithTimeout(ctx, syncTimeout)
	defer cancel()
	found := &v1alpha1.Integration{}
	switch err := d.cache.Get(ctx, client.ObjectKey{Name: name}, found); {
	case apierrors.IsNotFound(err) || meta.IsNoMatchError(err):
		return nil, &integration.NotFoundError{Name: name}
	case err != nil:
		return nil, fmt.Errorf("reading Integration %s: %w", name, err)
	}
	return found, nil
}

// Client implements integration.Directory.
func (d *Directory) Client(ctx context.Context, wanted *v1alpha1.Integration) (*integration.Client, error) {
	if wanted.Spec.CallFrom == v1alpha1.CallFromMember {
		return nil, fmt.Errorf("the Integration %s is called from members", wanted.Name)
	}
	current, err := d.Get(ctx, wanted.Name)
	if err != nil {
		return nil, err
	}
	e := d.entryFor(current)
	if !isSameSpec(e.integration, wanted) {
		// What the caller has checked, such as the tenants, may no longer hold.
		return nil, fmt.Errorf("the Integration %s has just changed", wanted.Name)
	}
	if err := e.secret.waitForSync(ctx); err != nil {
		return nil, &integration.SecretError{Integration: wanted.Name, Problem: err.Error()}
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if e.client == nil && e.invalid == nil {
		e.client, e.invalid = e.newClient()
	}
	return e.client, e.invalid
}

func (e *entry) newClient() (*integration.Client, error) {
	data, err := e.secret.read()
	if err != nil {
		return nil, &integration.SecretError{Integration: e.integration.Name, Problem: err.Error()}
	}
	return integration.New(e.integration.Name, &e.integration.Spec, data)
}

// Report implements integration.Reporter.
func (d *Directory) Report(called *v1alpha1.Integration, err error) {
	if errors.Is(err, context.Canceled) {
		return
	}
	latest := outcome{}
	if err != nil {
		latest.failure = err.Error()
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	e := d.entries[called.Name]
	if e == nil || !isSameSpec(e.integration, called) || (e.outcome != nil && *e.outcome == latest) {
		return
	}
	e.outcome = &latest
	d.wake(called.Name)
}

// entryFor returns the entry for an Integration, or for a later generation of it.
func (d *Directory) entryFor(current *v1alpha1.Integration) *entry {
	d.mu.Lock()
	defer d.mu.Unlock()
	last := d.entries[current.Name]
	if last != nil && last.integration.UID == current.UID && last.integration.Generation >= current.Generation {
		return last
	}
	last.close()
	e := &entry{integration: current.DeepCopy()}
	if ref := current.Spec.SecretRef; ref != nil && current.Spec.CallFrom != v1alpha1.CallFromMember {
		e.secret = watchSecret(d.core, d.namespace, ref.Name, func() { d.secretChanged(e) })
	}
	d.entries[current.Name] = e
	return e
}

func (d *Directory) secretChanged(e *entry) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if e.client != nil {
		e.client.Close()
	}
	e.client = nil
	e.invalid = nil
	e.outcome = nil
	e.hasNewSecret = true
	d.wake(e.integration.Name)
}

func (d *Directory) forget(name string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.entries[name].close()
	delete(d.entries, name)
}

func (d *Directory) setWake(wake func(name string)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.wake = wake
}

// lastOutcome returns how an entry's last call ended, and whether its Secret has changed in this process.
func (d *Directory) lastOutcome(e *entry) (last *outcome, hasNewSecret bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	return e.outcome, e.hasNewSecret
}

func (e *entry) close() {
	if e == nil {
		return
	}
	if e.secret != nil {
		e.secret.stop()
	}
	if e.client != nil {
		e.client.Close()
	}
}

func isSameSpec(a, b *v1alpha1.Integration) bool {
	return a.UID == b.UID && a.Generation == b.Generation
}
