// Package receiver has Git repositories polled at once when their host reports a push.
//
// Every replica takes events, but each shard's leader polls. So the replica notes the push in a Secret, which
// the leaders watch. An event only prompts a poll: nothing that it says is delivered.
//
//	server.go   takes requests, within limits
//	event.go    checks their signatures, and finds the repository
//	record.go   notes pushes in the Secret
//	listen.go   polls what the Secret names
package receiver

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/go-logr/logr"
	"golang.org/x/net/netutil"
	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"
	corev1 "k8s.io/api/core/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/manager"
)

// A body is read before its signature can be checked, so these bound what anyone can make the agent hold.
const (
	maxConnections = 128
	maxHeaderBytes = 16 << 10
	// Only largeBodies of those over smallBodyBytes are read at once, so that they do not hold up the usual ones.
	smallBodyBytes = 128 << 10
	maxBodyBytes   = 8 << 20
	largeBodies    = 2
	// requestTimeout is how long GitHub and GitLab wait.
	requestTimeout = 10 * time.Second
)

// tokenPrefix starts the keys that hold tokens. There can be several, so that one can be replaced without a gap.
const tokenPrefix = "token"

// Options configure the server.
type Options struct {
	Address string
	// Namespace is the hub agent's, and Secret names the one in it that holds the tokens.
	Namespace, Secret string
}

// AddServer makes a manager take push events, whether or not it leads.
func AddServer(mgr manager.Manager, options Options) error {
	core, err := corev1client.NewForConfigAndClient(mgr.GetConfig(), mgr.GetHTTPClient())
	if err != nil {
		return err
	}
	logger := mgr.GetLogger().WithName("receiver")
	recorder := newRecorder(core.Secrets(options.Namespace), logger)
	return mgr.Add(&server{Options: options, core: core, recorder: recorder, handler: newHandler(recorder.add, logger)})
}

type server struct {
	Options
	core     corev1client.CoreV1Interface
	recorder *recorder
	handler  *handler
}

// NeedLeaderElection implements manager.LeaderElectionRunnable.
func (*server) NeedLeaderElection() bool { return false }

// Start implements manager.Runnable.
func (s *server) Start(ctx context.Context) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", s.Address)
	if err != nil {
		return fmt.Errorf("listening for push events: %w", err)
	}
	defer listener.Close()
	front := &http.Server{Handler: s.handler, ReadTimeout: requestTimeout, WriteTimeout: 2 * requestTimeout, MaxHeaderBytes: maxHeaderBytes}
	// An idle connection would take one of the few.
	front.SetKeepAlivesEnabled(false)

	tasks, ctx := errgroup.WithContext(ctx)
	// The tokens are watched, so that a request causes none to the API server.
	tokens := watchSecret(s.core, s.Namespace, s.Secret, s.handler.setTokens)
	tasks.Go(func() error {
		tokens.RunWithContext(ctx)
		return front.Close()
	})
	tasks.Go(func() error {
		s.recorder.run(ctx)
		return nil
	})
	tasks.Go(func() error {
		if !cache.WaitForCacheSync(ctx.Done(), tokens.HasSynced) {
			return nil
		}
		s.handler.logger.Info("Taking push events", "address", listener.Addr().String(), "secret", s.Secret, "tokens", len(*s.handler.tokens.Load()))
		if err := front.Serve(netutil.LimitListener(listener, maxConnections)); !errors.Is(err, http.ErrServerClosed) {
			return fmt.Errorf("serving push events: %w", err)
		}
		return nil
	})
	return tasks.Wait()
}

type handler struct {
	record func(repositories []string)
	logger logr.Logger
	tokens atomic.Pointer[[]string]
	large  *semaphore.Weighted
}

func newHandler(record func(repositories []string), logger logr.Logger) *handler {
	h := &handler{record: record, logger: logger, large: semaphore.NewWeighted(largeBodies)}
	h.tokens.Store(new([]string))
	return h
}

func (h *handler) setTokens(secret *corev1.Secret) {
	var tokens []string
	for key, value := range secret.Data {
		// A value that was read from a file often ends in a line break. Anyone could sign with an empty one.
		if token := strings.TrimRight(string(value), "\r\n"); strings.HasPrefix(key, tokenPrefix) && token != "" {
			tokens = append(tokens, token)
		}
	}
	if len(tokens) == 0 {
		h.logger.Info("Refusing all push events, since the receiver's Secret is gone or has no key that starts with " + tokenPrefix)
	}
	h.tokens.Store(&tokens)
}

// ServeHTTP answers alike whether or not a placement follows the repository.
func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	status, err := h.take(r)
	if err != nil {
		h.logger.V(1).Info("Refused a push event", "from", r.RemoteAddr, "cause", err.Error())
	}
	if status == http.StatusBadRequest {
		// Only a caller who has signed gets this far.
		http.Error(w, err.Error(), status)
		return
	}
	w.WriteHeader(status)
}

func (h *handler) take(r *http.Request) (status int, err error) {
	if r.Method != http.MethodPost || !claimsSignature(r.Header) {
		return http.StatusUnauthorized, errors.New("it is not a signed POST")
	}
	errTooLarge := fmt.Errorf("it is over the limit of %d MiB", maxBodyBytes>>20)
	if r.ContentLength > maxBodyBytes {
		return http.StatusRequestEntityTooLarge, errTooLarge
	}
	body, err := io.ReadAll(io.LimitReader(r.Body, smallBodyBytes))
	if err == nil && len(body) == smallBodyBytes {
		ctx, cancel := context.WithTimeout(r.Context(), requestTimeout)
		defer cancel()
		if err := h.large.Acquire(ctx, 1); err != nil {
			return http.StatusRequestTimeout, err
		}
		defer h.large.Release(1)
		body, err = io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(body), r.Body), maxBodyBytes+1))
	}
	switch {
	case err != nil:
		return http.StatusRequestTimeout, err
	case len(body) > maxBodyBytes:
		return http.StatusRequestEntityTooLarge, errTooLarge
	case !isSigned(r.Header, body, *h.tokens.Load()):
		return http.StatusUnauthorized, errors.New("it is signed with no token of the receiver's Secret")
	case !isPush(r.Header):
		return http.StatusAccepted, nil
	}
	repositories, err := repositoriesOf(body)
	if err != nil {
		return http.StatusBadRequest, err
	}
	h.logger.V(1).Info("Took a push event", "repositories", repositories)
	h.record(repositories)
	return http.StatusAccepted, nil
}
