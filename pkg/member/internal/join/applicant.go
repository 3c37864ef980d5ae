package join

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	certificatesclient "k8s.io/client-go/kubernetes/typed/certificates/v1"

	"github.com/nave-fleet/nave/internal/membership"
	"github.com/nave-fleet/nave/pkg/member/internal/background"
	"github.com/nave-fleet/nave/pkg/member/internal/credential"
	"github.com/nave-fleet/nave/pkg/member/internal/hub"
)

// applicant gets a credential from the hub that one bootstrap kubeconfig names. Every step
// starts from the Secret, so that it can be cut short anywhere.
type applicant struct {
	*Agent
	bootstrap  credential.Bootstrap
	clusterUID string
	// current is the credential to replace, if any, and cause why it is of no use, if so.
	current credential.Credential
	cause   string

	// next is the credential that is applied for.
	next credential.Credential
}

// errUnfinished means that a step has posted why it must be taken again.
var errUnfinished = errors.New("not yet")

func (p *applicant) apply(ctx context.Context) {
	if p.bootstrap.Err != nil {
		p.post(membership.Connecting, p.bootstrap.Err.Error())
		return
	}
	waiting := []membership.State{membership.Connecting, membership.Pending, membership.Refused}
	if last := p.board.status(); last.Hub == p.bootstrap.Hub.Server && last.Cluster == p.Works.ClusterName && slices.Contains(waiting, last.State) {
		p.board.post(last)
	} else {
		p.post(membership.Connecting, "asking the hub")
	}
	for retries := background.Retries(30 * time.Second); ; {
		issued := p.next.Issued()
		err := p.attempt(ctx)
		switch {
		case err == nil || ctx.Err() != nil:
			return
		case apierrors.IsUnauthorized(err):
			p.post(membership.Connecting, "the hub does not know the bootstrap token, which may have expired: give the agent a new one")
		case !errors.Is(err, errUnfinished):
			p.post(membership.Connecting, err.Error())
		}
		if !issued && p.next.Issued() {
			// The rights follow the credential closely.
			retries = background.Retries(30 * time.Second)
		}
		if !background.Pause(ctx, retries()) {
			return
		}
	}
}

func (p *applicant) post(state membership.State, message string) {
	status := membership.Status{State: state, Message: message, Hub: p.bootstrap.Hub.Server, Cluster: p.Works.ClusterName, Fingerprint: p.next.ID}
	if p.cause != "" {
		status.Message = p.cause + "; " + message
	}
	if state != membership.Connecting {
		status.Request = p.requestName()
	}
	p.board.post(status)
}

// attempt returns nil when there is nothing more to do with this bootstrap kubeconfig.
func (p *applicant) attempt(ctx context.Context) error {
	if done, err := p.carryOver(ctx); done || err != nil {
		return err
	}
	if err := p.prepare(ctx); err != nil {
		return err
	}
	if p.next.Denial == "" && !p.next.Issued() {
		if err := p.request(ctx); err != nil {
			return err
		}
	}
	if p.next.Denial != "" {
		p.post(membership.Refused, p.next.Denial+"; to ask again, give the agent a new bootstrap token")
		return nil
	}
	return p.prove(ctx)
}

// carryOver keeps the present credential if it works at the new address or under the new CA.
func (p *applicant) carryOver(ctx context.Context) (bool, error) {
	moved := p.current
	moved.Hub = p.bootstrap.Hub
	if !moved.Issued() || moved == p.current || moved.IsToken != p.Token || moved.Expired(time.Now()) {
		return false, nil
	}
	standing, _, err := ask(ctx, moved)
	switch {
	case hub.Refused(err) || (err == nil && standing == lapsed):
		return false, nil
	case err != nil:
		return false, err
	}
	return true, p.store.Update(ctx, func(s *credential.Stored) { s.Current.Hub, s.Next = moved.Hub, credential.Credential{} })
}

// prepare takes up the stored application if it is still the one to make, and stores a new one otherwise.
func (p *applicant) prepare(ctx context.Context) (err error) {
	stored := p.store.Read().Next
	next := stored
	if next.Hub.Server != p.bootstrap.Hub.Server || next.Cluster != p.Works.ClusterName || next.ClusterUID != p.clusterUID ||
		next.IsToken != p.Token || next.Expired(time.Now()) || (next.Denial != "" && next.DeniedWith != p.bootstrap.Digest) {
		if next, err = credential.New(p.bootstrap.Hub, p.Works.ClusterName, p.clusterUID, p.Token); err != nil {
			return err
		}
	}
	if next.Hub = p.bootstrap.Hub; next == stored {
		p.next = next
		return nil
	}
	return p.save(ctx, next)
}

func (p *applicant) save(ctx context.Context, next credential.Credential) error {
	err := p.store.Update(ctx, func(s *credential.Stored) { s.Next = next })
	if err == nil {
		p.next = next
	}
	return err
}

// request waits for the hub's answer, and stores it.
func (p *applicant) request(ctx context.Context) error {
	client, err := dynamic.NewForConfig(p.bootstrap.Config)
	if err != nil {
		return fmt.Errorf("creating the hub's client: %w", err)
	}
	clusters := client.Resource(hub.ClusterResource)
	if err := introduce(ctx, clusters, p.next.Cluster); err != nil {
		return err
	}
	waiting, interrupt := context.WithCancel(ctx)
	defer interrupt()
	go func() {
		if awaitRemoval(waiting, clusters, p.next.Cluster) {
			interrupt()
		}
	}()
	answer, err := submit(waiting, p.bootstrap.Config, p.next, p.Lifetime, p.post)
	if err != nil {
		if waiting.Err() != nil {
			return errUnfinished
		}
		return err
	}
	if answer.Denial != "" {
		answer.DeniedWith = p.bootstrap.Digest
	}
	return p.save(ctx, answer)
}

// awaitRemoval reports whether the ManagedCluster has gone before the watch of it ended.
func awaitRemoval(ctx context.Context, clusters dynamic.ResourceInterface, name string) bool {
	w, err := clusters.Watch(ctx, metav1.ListOptions{FieldSelector: "metadata.name=" + name})
	if err != nil {
		return false
	}
	defer w.Stop()
	for event := range w.ResultChan() {
		if event.Type == watch.Deleted {
			return true
		}
	}
	return false
}

// introduce makes sure that the hub has a ManagedCluster for an administrator to accept.
func introduce(ctx context.Context, clusters dynamic.ResourceInterface, name string) error {
	ctx, cancel := context.WithTimeout(ctx, requestLimit)
	defer cancel()
	cluster, err := clusters.Get(ctx, name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		cluster = &unstructured.Unstructured{Object: map[string]any{"spec": map[string]any{"hubAcceptsClient": false}}}
		cluster.SetGroupVersionKind(hub.ClusterResource.GroupVersion().WithKind("ManagedCluster"))
		cluster.SetName(name)
		_, err = clusters.Create(ctx, cluster, metav1.CreateOptions{})
	}
	switch {
	case apierrors.IsNotFound(err):
		return errors.New("the server is not a hub: it has no ManagedClusters")
	case err != nil:
		return fmt.Errorf("creating ManagedCluster %s: %w", name, err)
	case cluster.GetDeletionTimestamp() != nil:
		return fmt.Errorf("the hub is still removing the last ManagedCluster %s", name)
	}
	return nil
}

// prove makes the issued credential the current one once it is seen to work, so that a member
// never gives up one hub before it has the next.
func (p *applicant) prove(ctx context.Context) error {
	standing, cause, err := ask(ctx, p.next)
	switch {
	case (hub.Refused(err) || err == nil && standing == lapsed) && p.forgotten(ctx):
		// No administrator can accept what the hub has no request for. The key stays, and so the fingerprint.
		return cmp.Or(p.save(ctx, p.next.Unissued()), errUnfinished)
	case apierrors.IsUnauthorized(err):
		p.post(membership.Refused, "the hub does not recognise the credential that it issued; if it takes no client certificates, join with a token")
	case apierrors.IsForbidden(err):
		p.post(membership.Pending, "the request is approved, and the cluster is not accepted yet")
	case err != nil:
		return err
	case standing != accepted:
		p.post(membership.Pending, "the request is approved, but "+cause)
	default:
		return p.store.Update(ctx, func(s *credential.Stored) { *s = credential.Stored{Current: p.next} })
	}
	return errUnfinished
}

// forgotten reports whether the hub is known to have dropped the request that it answered.
func (p *applicant) forgotten(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, requestLimit)
	defer cancel()
	client, err := certificatesclient.NewForConfig(p.bootstrap.Config)
	if err == nil {
		_, err = client.CertificateSigningRequests().Get(ctx, p.requestName(), metav1.GetOptions{})
	}
	return apierrors.IsNotFound(err)
}

func (p *applicant) requestName() string { return p.next.Cluster + "-" + p.next.ID }

// ask tries a credential.
func ask(ctx context.Context, c credential.Credential) (standing, string, error) {
	ctx, cancel := context.WithTimeout(ctx, requestLimit)
	defer cancel()
	link, err := credential.Connect(c)
	if err != nil {
		return lapsed, "", err
	}
	defer link.Close()
	client, err := dynamic.NewForConfig(link.Config())
	if err != nil {
		return lapsed, "", fmt.Errorf("creating the hub's client: %w", err)
	}
	cluster, err := client.Resource(hub.ClusterResource).Get(ctx, c.Cluster, metav1.GetOptions{})
	if err != nil && !apierrors.IsNotFound(err) {
		return lapsed, "", fmt.Errorf("reading ManagedCluster %s: %w", c.Cluster, err)
	}
	standing, cause := judge(cluster, c.Identity())
	return standing, cause, nil
}
