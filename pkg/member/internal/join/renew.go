package join

import (
	"context"
	"errors"
	"fmt"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/membership"
	"github.com/nave-fleet/nave/pkg/member/internal/credential"
)

// renew tries until a new credential is stored. The new key is not stored beforehand, since after a crash
// the old credential can make another request.
func (a *Agent) renew(ctx context.Context, connection *credential.Connection, current credential.Credential) {
	var next credential.Credential
	ceiling := min(max(time.Until(time.Unix(current.Expires, 0))/20, time.Second), 10*time.Minute)
	for backoff := async.NewBackoff(ceiling); ; {
		var err error
		if !next.IsIssued() {
			next, err = a.requestRenewal(ctx, connection, current, next)
		}
		if err == nil {
			// Storing the credential cancels this task, which must not interrupt the write.
			bounded, cancel := context.WithTimeout(context.WithoutCancel(ctx), requestTimeout)
			err = a.store.Update(bounded, func(s *credential.Stored) {
				if s.Current == current {
					s.Current = next
					s.Rotate = false
				}
			})
			cancel()
		}
		switch {
		case err == nil:
			a.metrics.renewals.WithLabelValues(resultOf(nil)).Inc()
			log.FromContext(ctx).Info("Renewed the credential", "expires", time.Unix(next.Expires, 0))
			return
		case ctx.Err() == nil && !errors.Is(err, errUnfinished):
			a.metrics.renewals.WithLabelValues(resultOf(err)).Inc()
			log.FromContext(ctx).Error(err, "Cannot renew the credential", "expires", time.Unix(current.Expires, 0))
		}
		if !async.Sleep(ctx, backoff()) {
			return
		}
	}
}

// requestRenewal requests a new credential for the current identity. A retry reuses the key of the last
// try, so that requests do not pile up on the hub.
func (a *Agent) requestRenewal(ctx context.Context, connection *credential.Connection, current, last credential.Credential) (next credential.Credential, err error) {
	if current.IsToken {
		return a.requestToken(ctx, connection, current)
	}
	if last.Key == "" {
		if last, err = current.WithNewKey(); err != nil {
			return credential.Credential{}, err
		}
	}
	next, err = submitAndWait(ctx, connection.Config(), last, a.Lifetime, func(state membership.State, message string) {
		if state == membership.Refused {
			log.FromContext(ctx).Info("The hub refuses to renew the credential", "cause", message)
		}
	})
	if next.Denial != "" {
		return credential.Credential{}, errors.New(next.Denial)
	}
	return next, err
}

func (a *Agent) requestToken(ctx context.Context, connection *credential.Connection, current credential.Credential) (credential.Credential, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	core, err := coreclient.NewForConfig(connection.Config())
	if err != nil {
		return credential.Credential{}, fmt.Errorf("creating the hub's client: %w", err)
	}
	request := &authenticationv1.TokenRequest{Spec: authenticationv1.TokenRequestSpec{ExpirationSeconds: new(int64(a.Lifetime.Seconds()))}}
	if request, err = core.ServiceAccounts(current.Cluster).CreateToken(ctx, current.ID, request, metav1.CreateOptions{}); err != nil {
		return credential.Credential{}, fmt.Errorf("asking for a token: %w", err)
	}
	return current.WithToken(request.Status, time.Now()), nil
}
