package join

import (
	"context"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/member/internal/credential"
	"github.com/nave-fleet/nave/pkg/member/internal/hub"
)

// authErrorGrace is how long a hub must reject a credential before that counts. An API server that has
// just started rejects everybody.
const authErrorGrace = 10 * time.Second

// acceptance is whether a hub accepts a credential.
type acceptance int

const (
	// invalid: the credential will never work again, so the member must join again.
	invalid acceptance = iota
	// suspended: it will work again if the cluster is accepted again.
	suspended
	accepted
	// unknown: the hub has not responded yet.
	unknown
)

// acceptanceOf reads a member's acceptance from its ManagedCluster, with the cause unless it is accepted.
func acceptanceOf(cluster *unstructured.Unstructured, me registration.Identity) (acceptance, string) {
	if cluster == nil {
		return invalid, "the cluster was removed from the hub"
	}
	if holder, pinned := registration.Pinned(cluster); pinned && holder != me {
		return invalid, "the hub has given the name to " + holder.ID
	}
	registered := registration.Cluster{Unstructured: cluster}
	switch condition := registered.Condition(clusterv1.ManagedClusterConditionHubAccepted); {
	case !registered.Accepted() || condition.Type == "":
		return suspended, "the hub does not accept the cluster"
	case condition.Status != metav1.ConditionTrue:
		return suspended, "the hub does not accept the cluster: " + condition.Message
	}
	return accepted, ""
}

// session is the use of one identity on one hub, across renewals.
type session struct {
	credential credential.Credential
	connection *credential.Connection
	cluster    *hub.Cluster
	watch      *async.Task
	// pinned is set once the hub has been seen to pin this identity.
	pinned bool

	mu              sync.Mutex
	authErrorsSince time.Time
	isRejected      bool
}

func openSession(ctx context.Context, c credential.Credential, changed func()) (s *session, err error) {
	s = &session{credential: c}
	if s.connection, err = credential.Connect(c); err != nil {
		return nil, err
	}
	if s.cluster, err = hub.NewCluster(s.connection.Config(), c.Cluster, s.onResponse); err != nil {
		return nil, err
	}
	s.watch = async.Go(ctx, func(ctx context.Context) {
		s.cluster.AddHandler(ctx, changed)
		s.cluster.Run(ctx)
	})
	return s, nil
}

func (s *session) close() {
	if s != nil {
		s.watch.Stop()
		s.connection.Close()
	}
}

func (s *session) onResponse(err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case err == nil:
		s.authErrorsSince = time.Time{}
		s.isRejected = false
	case !hub.IsAuthError(err):
		s.authErrorsSince = time.Time{}
	case s.authErrorsSince.IsZero():
		s.authErrorsSince = time.Now()
	case time.Since(s.authErrorsSince) >= authErrorGrace:
		s.isRejected = true
	}
}

func (s *session) currentAcceptance(now time.Time) (acceptance, string) {
	if s == nil {
		return invalid, ""
	}
	s.mu.Lock()
	isRejected := s.isRejected
	s.mu.Unlock()
	switch {
	case s.credential.IsExpired(now):
		return invalid, "the credential has expired"
	case isRejected:
		return invalid, "the hub refuses the credential"
	case !s.cluster.HasSynced():
		return unknown, ""
	}
	cluster := s.cluster.Get()
	if cluster != nil {
		// An open watch is not authorized again, and so may show a later ManagedCluster of the same name.
		_, pinned := registration.Pinned(cluster)
		if s.pinned = s.pinned || pinned; s.pinned && !pinned {
			cluster = nil
		}
	}
	return acceptanceOf(cluster, s.credential.Identity())
}
