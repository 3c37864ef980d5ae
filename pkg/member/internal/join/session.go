package join

import (
	"context"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/member/internal/background"
	"github.com/nave-fleet/nave/pkg/member/internal/credential"
	"github.com/nave-fleet/nave/pkg/member/internal/hub"
)

// refusalPatience is how long a hub must refuse a credential to be believed. An API server
// that has just started refuses everybody.
const refusalPatience = 10 * time.Second

// standing is what a hub makes of a credential.
type standing int

const (
	// lapsed: the credential is of no more use, so the member must ask to join again.
	lapsed standing = iota
	// suspended: it will be of use again if the cluster is accepted again.
	suspended
	accepted
	// unheard: the hub has not answered yet.
	unheard
)

// judge reads a member's standing from its ManagedCluster, and gives the cause unless it is accepted.
func judge(cluster *unstructured.Unstructured, me registration.Identity) (standing, string) {
	if cluster == nil {
		return lapsed, "the cluster was removed from the hub"
	}
	if holder, pinned := registration.Pinned(cluster); pinned && holder != me {
		return lapsed, "the hub has given the name to " + holder.ID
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
	link       *credential.Link
	cluster    *hub.Cluster
	watch      *background.Task
	// pinned is set once the hub has been seen to pin this identity.
	pinned bool

	mu           sync.Mutex
	refusedSince time.Time
	turnedAway   bool
}

func openSession(ctx context.Context, c credential.Credential, changed func()) (s *session, err error) {
	s = &session{credential: c}
	if s.link, err = credential.Connect(c); err != nil {
		return nil, err
	}
	if s.cluster, err = hub.NewCluster(s.link.Config(), c.Cluster, s.answered); err != nil {
		return nil, err
	}
	s.watch = background.Go(ctx, func(ctx context.Context) {
		s.cluster.Follow(ctx, changed)
		s.cluster.Run(ctx)
	})
	return s, nil
}

func (s *session) close() {
	if s != nil {
		s.watch.Stop()
		s.link.Close()
	}
}

func (s *session) answered(err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case err == nil:
		s.refusedSince, s.turnedAway = time.Time{}, false
	case !hub.Refused(err):
		s.refusedSince = time.Time{}
	case s.refusedSince.IsZero():
		s.refusedSince = time.Now()
	case time.Since(s.refusedSince) >= refusalPatience:
		s.turnedAway = true
	}
}

func (s *session) standing(now time.Time) (standing, string) {
	if s == nil {
		return lapsed, ""
	}
	s.mu.Lock()
	turnedAway := s.turnedAway
	s.mu.Unlock()
	switch {
	case s.credential.Expired(now):
		return lapsed, "the credential has expired"
	case turnedAway:
		return lapsed, "the hub refuses the credential"
	case !s.cluster.HasSynced():
		return unheard, ""
	}
	cluster := s.cluster.Get()
	if cluster != nil {
		// A watch outlives the right to it, and so may show a later ManagedCluster of the same name.
		_, pinned := registration.Pinned(cluster)
		if s.pinned = s.pinned || pinned; s.pinned && !pinned {
			cluster = nil
		}
	}
	return judge(cluster, s.credential.Identity())
}
