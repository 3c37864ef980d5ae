// Package checks replies to the Works in which the hub asks for an attempt of a check. A Caller makes the queries and
// webhook calls. Jobs and a chart's tests are hooks, which the applier runs, and ReplyFor sums up.
package checks

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/checkwork"
	"github.com/nave-fleet/nave/internal/integration"
	"github.com/nave-fleet/nave/internal/probe"
	"github.com/nave-fleet/nave/pkg/member/internal/retryqueue"
	"github.com/nave-fleet/nave/pkg/member/internal/status"
)

const (
	// workers is how many calls are made at once. Each can take integration.Timeout.
	workers       = 16
	secretTimeout = 10 * time.Second
)

// Config says where calls come from, and replies go.
type Config struct {
	// Work returns a Work of the hub's, or nil.
	Work     func(name string) *workv1.ManifestWork
	Statuses *status.Writer
	Secrets  corev1client.SecretsGetter
	// Namespace is the agent's own, and has the Integrations' Secrets.
	Namespace string
}

// Caller makes the call of each Work whose name is added. Add the name again when the Work has gone.
type Caller struct {
	*retryqueue.Queue
	config Config
}

// NewCaller returns a Caller that calls once it runs.
func NewCaller(config Config) *Caller {
	c := &Caller{config: config}
	c.Queue = retryqueue.New("checks", workers, time.Second, c.reply)
	return c
}

// reply leaves retries to the status writer, so that a hub that is away repeats no call.
func (c *Caller) reply(ctx context.Context, name string) error {
	work, statuses := c.config.Work(name), c.config.Statuses
	if work == nil {
		statuses.Forget(name)
	}
	if !checkwork.IsCall(work) || checkwork.ReplyIn(statuses.Previous(work)).HasEnded() {
		return nil
	}
	attempt, err := c.call(ctx, work)
	if err != nil {
		_, isFault := errors.AsType[*integration.SecretError](err)
		attempt = probe.Attempt{Outcome: probe.Unavailable, Message: err.Error(), IsServiceFault: isFault}
	}
	if ctx.Err() == nil {
		statuses.Set(work, checkwork.Reply(attempt).Status(work, work.Status))
	}
	return nil
}

func (c *Caller) call(ctx context.Context, work *workv1.ManifestWork) (probe.Attempt, error) {
	request, err := checkwork.RequestOf(work)
	if err != nil {
		return probe.Attempt{}, err
	}
	call := request.Call
	if call == nil || (call.Spec.Type != v1alpha1.IntegrationPrometheus && call.Spec.Type != v1alpha1.IntegrationWebhook) {
		return probe.Attempt{}, errors.New("the cluster's agent does not know this type of check")
	}
	secret, err := c.readSecret(ctx, call)
	if err != nil {
		return probe.Attempt{}, err
	}
	client, err := integration.New(call.Integration, &call.Spec, secret)
	if err != nil {
		return probe.Attempt{}, err
	}
	defer client.Close()
	switch {
	case call.IsTrial:
		if _, err := client.Test(ctx, call.Spec.Type, rand.Text()); err != nil {
			return probe.ServiceFault(err), nil
		}
		return probe.Attempt{Outcome: probe.Success}, nil
	case call.Spec.Type == v1alpha1.IntegrationPrometheus:
		return probe.Query(ctx, client, call.Query).Judge(call.Min, call.Max), nil
	}
	return probe.Webhook(ctx, client, request.Subject), nil
}

func (c *Caller) readSecret(ctx context.Context, call *checkwork.Call) (map[string][]byte, error) {
	ref := call.Spec.SecretRef
	if ref == nil {
		return nil, nil
	}
	unusable := func(problem string) error {
		return &integration.SecretError{Integration: call.Integration, Problem: fmt.Sprintf("%s/%s %s", c.config.Namespace, ref.Name, problem)}
	}
	ctx, cancel := context.WithTimeout(ctx, secretTimeout)
	defer cancel()
	switch secret, err := c.config.Secrets.Secrets(c.config.Namespace).Get(ctx, ref.Name, metav1.GetOptions{}); {
	case apierrors.IsNotFound(err):
		return nil, unusable("does not exist on the cluster")
	case err != nil:
		// The cause can have the API server's address, which a tenant need not learn.
		return nil, unusable("cannot be read on the cluster")
	case secret.Labels[v1alpha1.LabelInternal] != "":
		return nil, unusable("is one of Nave's own")
	default:
		return secret.Data, nil
	}
}
