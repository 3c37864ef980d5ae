package join

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/membership"
	"github.com/nave-fleet/nave/pkg/member/internal/credential"
)

// pollInterval is how often the bootstrap kubeconfig and the clock are checked. That sends no request.
const pollInterval = 2 * time.Second

// keyedTask runs one task, and restarts it when its key changes.
type keyedTask[K comparable] struct {
	key  K
	task *async.Task
}

func (s *keyedTask[K]) run(ctx context.Context, key K, run func(context.Context)) {
	if s.task == nil || s.key != key {
		s.stop()
		s.key = key
		s.task = async.Go(ctx, run)
	}
}

func (s *keyedTask[K]) stop() {
	s.task.Stop()
	s.task = nil
}

// workSource is where Works come from: a session, or without one the offline copies from a server.
type workSource struct {
	session *session
	server  string
}

// joinInputs is what a joiner depends on. It is restarted when any of it changes.
type joinInputs struct {
	bootstrap, cause string
	readable         bool
	// currentID is the ID of the credential that it is to replace.
	currentID string
	from      credential.Endpoint
}

// lifecycle starts and stops serving, renewing and joining, as the Secret, the bootstrap kubeconfig and
// the hub require. Only one goroutine uses it.
type lifecycle struct {
	*Agent
	clusterUID string
	bootstrap  credential.Bootstrap
	session    *session

	serving  keyedTask[workSource]
	renewing keyedTask[credential.Credential]
	joining  keyedTask[joinInputs]
}

func (a *Agent) runLifecycle(ctx context.Context) {
	l := &lifecycle{Agent: a, clusterUID: a.clusterUID(ctx)}
	defer func() {
		l.joining.stop()
		l.renewing.stop()
		l.serving.stop()
		l.session.close()
	}()
	for limit := time.Duration(1); a.stateChanged.Wait(ctx, limit); limit = pollInterval {
		if err := l.reconcile(ctx, time.Now()); err != nil {
			a.fail(err)
		}
	}
}

// clusterUID tries until it has the answer or ctx ends.
func (a *Agent) clusterUID(ctx context.Context) string {
	for backoff := async.NewBackoff(30 * time.Second); ; {
		namespace, err := a.kube.CoreV1().Namespaces().Get(ctx, metav1.NamespaceSystem, metav1.GetOptions{})
		if err == nil {
			return string(namespace.UID)
		}
		if ctx.Err() == nil {
			a.configMap.setStatus(membership.Status{State: membership.Connecting, Cluster: a.Works.ClusterName, Message: "reading Namespace kube-system: " + err.Error()})
		}
		if !async.Sleep(ctx, backoff()) {
			return ""
		}
	}
}

// ownsCredential is false for a credential that was made for another name, or restored into another cluster.
func (a *Agent) ownsCredential(c credential.Credential, clusterUID string) bool {
	return c.Cluster == a.Works.ClusterName && c.ClusterUID == clusterUID
}

func (l *lifecycle) reconcile(ctx context.Context, now time.Time) error {
	l.bootstrap = l.bootstrap.Reread(l.Bootstrap)
	stored := l.store.Read()
	current := stored.Current
	if !l.ownsCredential(current, l.clusterUID) {
		current = credential.Credential{}
	}
	if err := l.useCredential(ctx, current); err != nil {
		return fmt.Errorf("the credential in Secret %s/%s: %w", l.Works.Namespace, membership.Secret, err)
	}
	state, cause := l.session.currentAcceptance(now)

	l.serveFrom(ctx, state, stored.Current)
	if state == accepted && (stored.Rotate || now.Unix() >= current.Renew) {
		connection := l.session.connection
		l.renewing.run(ctx, current, func(ctx context.Context) { l.renew(ctx, connection, current) })
	} else {
		l.renewing.stop()
	}

	moving := l.bootstrap.Err == nil && (l.bootstrap.Hub != current.Hub || l.Token != current.IsToken)
	if state == invalid || moving {
		j := &joiner{
			store: l.store, configMap: l.configMap, bootstrap: l.bootstrap, clusterName: l.Works.ClusterName, clusterUID: l.clusterUID,
			wantsToken: l.Token, lifetime: l.Lifetime, current: current, cause: cause,
		}
		if stored.Rotate && state == invalid {
			// A rotation without a working credential discards the pending request and starts a new one.
			l.joining.stop()
			if l.store.Update(ctx, func(s *credential.Stored) { *s = credential.Stored{Current: s.Current} }) != nil {
				return nil //nolint:nilerr // The next poll tries again.
			}
		}
		l.joining.run(ctx, joinInputs{l.bootstrap.Digest, cause, l.bootstrap.Err == nil, current.ID, current.Hub}, j.run)
		return nil
	}
	l.joining.stop()
	l.reportAcceptance(current, state, cause)
	return nil
}

// useCredential switches the session to the stored credential, or replaces it if the identity or hub differs.
func (l *lifecycle) useCredential(ctx context.Context, c credential.Credential) (err error) {
	if s := l.session; s != nil && s.credential.Hub == c.Hub && s.credential.Identity() == c.Identity() {
		if s.credential != c {
			s.credential = c
			err = s.connection.Use(c)
		}
		return err
	}
	if l.session != nil {
		l.renewing.stop()
		l.serving.stop()
		l.session.close()
		l.session = nil
	}
	if c.IsIssued() {
		l.session, err = openSession(ctx, c, l.stateChanged.Notify)
	}
	return err
}

// serveFrom serves the hub's Works unless the hub is known not to accept the member, and then their
// offline copies.
func (l *lifecycle) serveFrom(ctx context.Context, state acceptance, last credential.Credential) {
	config, from := l.Works, workSource{server: last.Hub.Server}
	if state == accepted || state == unknown {
		from.session = l.session
		config.Hub = l.session.connection.Config()
		config.Cluster = l.session.cluster
	} else {
		if from.server == "" {
			from.server = l.bootstrap.Hub.Server
		}
		config.Hub = &rest.Config{Host: from.server}
		config.Offline = true
	}
	l.serving.run(ctx, from, func(ctx context.Context) { l.serve(ctx, config) })
}

func (l *lifecycle) reportAcceptance(c credential.Credential, state acceptance, cause string) {
	status := membership.Status{State: membership.Joined, Hub: c.Hub.Server, Cluster: c.Cluster, Fingerprint: c.ID}
	last := l.configMap.status()
	hasOtherRequest := last.Request != "" && last.Fingerprint != c.ID
	wasNotJoined := last.State == membership.Suspended || hasOtherRequest
	switch err := l.bootstrap.Err; {
	case state == suspended:
		status.State = membership.Suspended
		status.Message = cause
	case state == unknown && last.Hub == status.Hub && wasNotJoined:
		// Keep the status from before a restart until the hub has responded.
		status = last
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		status.Message = "ignoring " + err.Error()
	}
	l.configMap.setStatus(status)
}
