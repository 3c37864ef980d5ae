package join

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/nave-fleet/nave/internal/membership"
	"github.com/nave-fleet/nave/pkg/member/internal/background"
	"github.com/nave-fleet/nave/pkg/member/internal/credential"
)

// tick is how often the bootstrap kubeconfig and the clock are looked at. It costs no request.
const tick = 2 * time.Second

// slot runs one task for as long as it is wanted for the same key.
type slot[K comparable] struct {
	key  K
	task *background.Task
}

func (s *slot[K]) run(ctx context.Context, key K, run func(context.Context)) {
	if s.task == nil || s.key != key {
		s.stop()
		s.key, s.task = key, background.Go(ctx, run)
	}
}

func (s *slot[K]) stop() {
	s.task.Stop()
	s.task = nil
}

// source is where Works come from: a session, or without one the copies from a server.
type source struct {
	session *session
	server  string
}

// grounds is what an application to join rests on.
type grounds struct {
	bootstrap, cause string
	readable         bool
	// holder is the ID of the credential that it is to replace.
	holder string
	from   credential.Endpoint
}

// joined keeps a member that joins by itself in step with its Secret, its bootstrap kubeconfig
// and its hub. Only one goroutine uses it.
type joined struct {
	*Agent
	clusterUID string
	bootstrap  credential.Bootstrap
	session    *session

	serving  slot[source]
	renewing slot[credential.Credential]
	applying slot[grounds]
}

func (a *Agent) keepJoined(ctx context.Context) {
	j := &joined{Agent: a, clusterUID: a.clusterUID(ctx)}
	defer func() {
		j.applying.stop()
		j.renewing.stop()
		j.serving.stop()
		j.session.close()
	}()
	for limit := time.Duration(1); a.news.Wait(ctx, limit); limit = tick {
		if err := j.reconcile(ctx, time.Now()); err != nil {
			a.fail(err)
		}
	}
}

// clusterUID tries until it has the answer or ctx ends.
func (a *Agent) clusterUID(ctx context.Context) string {
	for retries := background.Retries(30 * time.Second); ; {
		namespace, err := a.kube.CoreV1().Namespaces().Get(ctx, metav1.NamespaceSystem, metav1.GetOptions{})
		if err == nil {
			return string(namespace.UID)
		}
		if ctx.Err() == nil {
			a.board.post(membership.Status{State: membership.Connecting, Cluster: a.Works.ClusterName, Message: "reading Namespace kube-system: " + err.Error()})
		}
		if !background.Pause(ctx, retries()) {
			return ""
		}
	}
}

// owns is false for a credential that was made for another name, or restored into another cluster.
func (a *Agent) owns(c credential.Credential, clusterUID string) bool {
	return c.Cluster == a.Works.ClusterName && c.ClusterUID == clusterUID
}

func (j *joined) reconcile(ctx context.Context, now time.Time) error {
	j.bootstrap = j.bootstrap.Reread(j.Bootstrap)
	stored := j.store.Read()
	current := stored.Current
	if !j.owns(current, j.clusterUID) {
		current = credential.Credential{}
	}
	if err := j.use(ctx, current); err != nil {
		return fmt.Errorf("the credential in Secret %s/%s: %w", j.Works.Namespace, membership.Secret, err)
	}
	standing, cause := j.session.standing(now)

	j.serveFrom(ctx, standing, stored.Current)
	if standing == accepted && (stored.Rotate || now.Unix() >= current.Renew) {
		link := j.session.link
		j.renewing.run(ctx, current, func(ctx context.Context) { j.renew(ctx, link, current) })
	} else {
		j.renewing.stop()
	}

	moving := j.bootstrap.Err == nil && (j.bootstrap.Hub != current.Hub || j.Token != current.IsToken)
	if standing == lapsed || moving {
		p := &applicant{Agent: j.Agent, bootstrap: j.bootstrap, clusterUID: j.clusterUID, current: current, cause: cause}
		if stored.Rotate && standing == lapsed {
			// Asking for a new credential without a working one starts the application afresh.
			j.applying.stop()
			if j.store.Update(ctx, func(s *credential.Stored) { s.Next, s.Rotate = credential.Credential{}, false }) != nil {
				return nil //nolint:nilerr // The next tick tries again.
			}
		}
		j.applying.run(ctx, grounds{j.bootstrap.Digest, cause, j.bootstrap.Err == nil, current.ID, current.Hub}, p.apply)
		return nil
	}
	j.applying.stop()
	j.postStanding(current, standing, cause)
	return nil
}

// use has the session follow the stored credential.
func (j *joined) use(ctx context.Context, c credential.Credential) (err error) {
	if s := j.session; s != nil && s.credential.Hub == c.Hub && s.credential.Identity() == c.Identity() {
		if s.credential != c {
			s.credential, err = c, s.link.Use(c)
		}
		return err
	}
	if j.session != nil {
		j.renewing.stop()
		j.serving.stop()
		j.session.close()
		j.session = nil
	}
	if c.Issued() {
		j.session, err = openSession(ctx, c, j.news.Raise)
	}
	return err
}

// serveFrom serves the hub's Works while it may accept the member, and the copies of them otherwise.
func (j *joined) serveFrom(ctx context.Context, standing standing, last credential.Credential) {
	config, from := j.Works, source{server: last.Hub.Server}
	if standing == accepted || standing == unheard {
		from.session = j.session
		config.Hub, config.Cluster = j.session.link.Config(), j.session.cluster
	} else {
		if from.server == "" {
			from.server = j.bootstrap.Hub.Server
		}
		config.Hub, config.Offline = &rest.Config{Host: from.server}, true
	}
	j.serving.run(ctx, from, func(ctx context.Context) { j.serve(ctx, config) })
}

func (j *joined) postStanding(c credential.Credential, standing standing, cause string) {
	status := membership.Status{State: membership.Joined, Hub: c.Hub.Server, Cluster: c.Cluster, Fingerprint: c.ID}
	last := j.board.status()
	applied := last.Request != "" && last.Fingerprint != c.ID
	switch err := j.bootstrap.Err; {
	case standing == suspended:
		status.State, status.Message = membership.Suspended, cause
	case standing == unheard && last.Hub == status.Hub && (last.State == membership.Suspended || applied):
		// What the hub said before a restart stands until it says otherwise.
		status = last
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		status.Message = "ignoring " + err.Error()
	}
	j.board.post(status)
}
