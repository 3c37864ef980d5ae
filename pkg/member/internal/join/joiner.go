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
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	certificatesclient "k8s.io/client-go/kubernetes/typed/certificates/v1"

	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/membership"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/member/internal/credential"
	"github.com/nave-fleet/nave/pkg/member/internal/hub"
)

// joiner gets a credential from the hub that one bootstrap kubeconfig names. Every step starts from the
// Secret, so the process can be interrupted at any point.
type joiner struct {
	store     *credential.Store
	configMap *membershipConfigMap

	bootstrap               credential.Bootstrap
	clusterName, clusterUID string
	wantsToken              bool
	lifetime                time.Duration
	// current is the credential to replace, if any, and cause why it is invalid, if it is.
	current credential.Credential
	cause   string

	// next is the credential that is requested.
	next credential.Credential
}

// errUnfinished means that a step must be retried, and has already reported why.
var errUnfinished = errors.New("the request is not finished")

func (j *joiner) run(ctx context.Context) {
	if j.bootstrap.Err != nil {
		j.setStatus(membership.Connecting, j.bootstrap.Err.Error())
		return
	}
	waiting := []membership.State{membership.Connecting, membership.Pending, membership.Refused}
	if last := j.configMap.status(); last.Hub == j.bootstrap.Hub.Server && last.Cluster == j.clusterName && slices.Contains(waiting, last.State) {
		j.configMap.setStatus(last)
	} else {
		j.setStatus(membership.Connecting, "asking the hub")
	}
	for backoff := async.NewBackoff(30 * time.Second); ; {
		issued := j.next.IsIssued()
		err := j.tryJoin(ctx)
		switch {
		case err == nil || ctx.Err() != nil:
			return
		case apierrors.IsUnauthorized(err):
			j.setStatus(membership.Connecting, "the hub does not know the bootstrap token, which may have expired: give the agent a new one")
		case !errors.Is(err, errUnfinished):
			j.setStatus(membership.Connecting, err.Error())
		}
		if !issued && j.next.IsIssued() {
			// The hub grants the rights soon after it issues the credential, so retry quickly.
			backoff = async.NewBackoff(30 * time.Second)
		}
		if !async.Sleep(ctx, backoff()) {
			return
		}
	}
}

func (j *joiner) setStatus(state membership.State, message string) {
	status := membership.Status{State: state, Message: message, Hub: j.bootstrap.Hub.Server, Cluster: j.clusterName, Fingerprint: j.next.ID}
	if j.cause != "" {
		status.Message = j.cause + "; " + message
	}
	if state != membership.Connecting {
		status.Request = j.requestName()
	}
	j.configMap.setStatus(status)
}

// tryJoin returns nil when there is nothing more to do with this bootstrap kubeconfig.
func (j *joiner) tryJoin(ctx context.Context) error {
	if done, err := j.reuseCurrentCredential(ctx); done || err != nil {
		return err
	}
	if err := j.prepareNextCredential(ctx); err != nil {
		return err
	}
	if j.next.Denial == "" && !j.next.IsIssued() {
		if err := j.requestCredential(ctx); err != nil {
			return err
		}
	}
	if j.next.Denial != "" {
		j.setStatus(membership.Refused, j.next.Denial+"; to ask again, give the agent a new bootstrap token")
		return nil
	}
	return j.verifyAndPromote(ctx)
}

// reuseCurrentCredential keeps the present credential if it works at the new address or under the new CA.
func (j *joiner) reuseCurrentCredential(ctx context.Context) (bool, error) {
	moved := j.current
	moved.Hub = j.bootstrap.Hub
	isUsable := moved.IsIssued() && moved.IsToken == j.wantsToken && !moved.IsExpired(time.Now())
	if !isUsable || moved == j.current {
		return false, nil
	}
	state, _, err := checkCredential(ctx, moved)
	switch {
	case hub.IsAuthError(err) || (err == nil && state == invalid):
		return false, nil
	case err != nil:
		return false, err
	}
	return true, j.store.Update(ctx, func(s *credential.Stored) {
		s.Current.Hub = moved.Hub
		s.Next = credential.Credential{}
	})
}

// prepareNextCredential resumes the stored request if it still applies, and otherwise stores a new key.
func (j *joiner) prepareNextCredential(ctx context.Context) (err error) {
	stored := j.store.Read().Next
	next := stored
	isForThisCluster := next.Cluster == j.clusterName && next.ClusterUID == j.clusterUID
	isSameRequest := isForThisCluster && next.Hub.Server == j.bootstrap.Hub.Server && next.IsToken == j.wantsToken
	canRetryDenial := next.Denial != "" && next.DeniedWith != j.bootstrap.Digest
	if !isSameRequest || canRetryDenial || next.IsExpired(time.Now()) {
		if next, err = credential.New(j.bootstrap.Hub, j.clusterName, j.clusterUID, j.wantsToken); err != nil {
			return err
		}
	}
	if next.Hub = j.bootstrap.Hub; next == stored {
		j.next = next
		return nil
	}
	return j.storeNext(ctx, next)
}

func (j *joiner) storeNext(ctx context.Context, next credential.Credential) error {
	err := j.store.Update(ctx, func(s *credential.Stored) { s.Next = next })
	if err == nil {
		j.next = next
	}
	return err
}

// requestCredential sends the request, waits for the hub's response, and stores it.
func (j *joiner) requestCredential(ctx context.Context) error {
	client, err := dynamic.NewForConfig(j.bootstrap.Config)
	if err != nil {
		return fmt.Errorf("creating the hub's client: %w", err)
	}
	clusters := client.Resource(hub.ClusterResource)
	if err := ensureManagedCluster(ctx, clusters, j.next.Cluster, j.next.ClusterUID); err != nil {
		return err
	}
	waiting, interrupt := context.WithCancel(ctx)
	defer interrupt()
	go func() {
		if waitForDeletion(waiting, clusters, j.next.Cluster) {
			interrupt()
		}
	}()
	answer, err := submitAndWait(waiting, j.bootstrap.Config, j.next, j.lifetime, j.setStatus)
	if err != nil {
		if waiting.Err() != nil {
			return errUnfinished
		}
		return err
	}
	if answer.Denial != "" {
		answer.DeniedWith = j.bootstrap.Digest
	}
	return j.storeNext(ctx, answer)
}

// waitForDeletion reports whether the ManagedCluster was deleted before the watch of it ended.
func waitForDeletion(ctx context.Context, clusters dynamic.ResourceInterface, name string) bool {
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

// ensureManagedCluster makes sure that the hub has a ManagedCluster for an administrator to accept.
func ensureManagedCluster(ctx context.Context, clusters dynamic.ResourceInterface, name, clusterUID string) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	cluster, err := clusters.Get(ctx, name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		unaccepted := registration.NewCluster(name)
		unaccepted.SetAccepted(false)
		unaccepted.SetAnnotations(map[string]string{registration.AnnotationStatedUID: clusterUID})
		cluster = unaccepted.Unstructured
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

// verifyAndPromote makes the issued credential the current one once it works, so that a member never drops
// one hub before it can reach the next.
func (j *joiner) verifyAndPromote(ctx context.Context) error {
	state, cause, err := checkCredential(ctx, j.next)
	isUnusable := hub.IsAuthError(err) || err == nil && state == invalid
	switch {
	case isUnusable && j.isRequestGone(ctx):
		// The hub has lost the request, so nobody can accept it. Send it again with the same key and fingerprint.
		return cmp.Or(j.storeNext(ctx, j.next.Unissued()), errUnfinished)
	case apierrors.IsUnauthorized(err):
		j.setStatus(membership.Refused, "the hub does not recognise the credential that it issued; if it takes no client certificates, join with a token")
	case apierrors.IsForbidden(err):
		j.setStatus(membership.Pending, "the request is approved, and the cluster is not accepted yet")
	case err != nil:
		return err
	case state != accepted:
		j.setStatus(membership.Pending, "the request is approved, but "+cause)
	default:
		return j.store.Update(ctx, func(s *credential.Stored) { *s = credential.Stored{Current: j.next} })
	}
	return errUnfinished
}

// isRequestGone reports whether the hub is known to have deleted the request that it answered.
func (j *joiner) isRequestGone(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	client, err := certificatesclient.NewForConfig(j.bootstrap.Config)
	if err == nil {
		_, err = client.CertificateSigningRequests().Get(ctx, j.requestName(), metav1.GetOptions{})
	}
	return apierrors.IsNotFound(err)
}

func (j *joiner) requestName() string { return j.next.Cluster + "-" + j.next.ID }

// checkCredential reads the ManagedCluster with a credential, and returns the result of acceptanceOf.
func checkCredential(ctx context.Context, c credential.Credential) (acceptance, string, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	connection, err := credential.Connect(c)
	if err != nil {
		return invalid, "", err
	}
	defer connection.Close()
	client, err := dynamic.NewForConfig(connection.Config())
	if err != nil {
		return invalid, "", fmt.Errorf("creating the hub's client: %w", err)
	}
	cluster, err := client.Resource(hub.ClusterResource).Get(ctx, c.Cluster, metav1.GetOptions{})
	if err != nil && !apierrors.IsNotFound(err) {
		return invalid, "", fmt.Errorf("reading ManagedCluster %s: %w", c.Cluster, err)
	}
	state, cause := acceptanceOf(cluster, c.Identity())
	return state, cause, nil
}
