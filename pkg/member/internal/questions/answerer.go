// Package questions answers what a chart needs to know of the member: its lookups, and the release that Helm has
// installed. A question comes in a Work that delivers nothing. What is read leaves this package only sealed.
package questions

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/internal/apiserver"
	"github.com/nave-fleet/nave/internal/question"
	"github.com/nave-fleet/nave/pkg/member/internal/retryqueue"
)

const (
	// workers is few, since each can hold an answer of several megabytes.
	workers = 2
	// answerTimeout keeps an API that does not respond from holding up other questions for long.
	answerTimeout = 30 * time.Second
	// An executor's rights can come in a Work that arrives after the question. So a denial is
	// tried again at deniedInterval, and reported once it has lasted deniedPatience.
	deniedInterval = 500 * time.Millisecond
	deniedPatience = 5 * time.Second
)

// Hub is where questions come from, and answers go.
type Hub interface {
	Work(name string) *workv1.ManifestWork
	PatchStatus(ctx context.Context, name string, jsonPatch []byte) error
}

// Config says which member answers to which hub.
type Config struct {
	Hub       Hub
	Member    *rest.Config
	Discovery discovery.DiscoveryInterfaceWithContext
	// Namespace is the agent's own, in which nothing is read.
	Namespace string
}

// Answerer answers the question of each Work whose name is added. Add the name again when the Work has gone.
type Answerer struct {
	*retryqueue.Queue
	config Config
	// deniedSince maps a Work's name to when its executor was first denied.
	deniedSince sync.Map
}

// New returns an Answerer that answers once it runs.
func New(config Config) *Answerer {
	a := &Answerer{config: config}
	a.Queue = retryqueue.New("questions", workers, 10*time.Second, a.reply)
	return a
}

func (a *Answerer) reply(ctx context.Context, name string) error {
	work := a.config.Hub.Work(name)
	if !question.IsIn(work) || question.HasReply(work) {
		a.deniedSince.Delete(name)
		return nil
	}
	request, err := question.RequestOf(work)
	if err != nil {
		return a.writeStatus(ctx, work, question.Refuse(work, err))
	}
	reader, err := newReader(a.config, work, request.Question)
	if err != nil {
		return a.writeStatus(ctx, work, question.Refuse(work, err))
	}
	readCtx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	// A server that is starting denies everything, and lacks the custom kinds.
	if !apiserver.Ready(readCtx, a.config.Discovery.RESTClient()) {
		return apierrors.NewServiceUnavailable("the API server is not ready")
	}
	answer, err := reader.answer(readCtx)
	if err != nil {
		return err
	}
	if reader.wasDenied && work.Spec.Executor != nil {
		if since, _ := a.deniedSince.LoadOrStore(name, time.Now()); time.Since(since.(time.Time)) < deniedPatience {
			a.AddAfter(name, deniedInterval)
			return nil
		}
	}
	status, err := request.Reply(work, answer)
	for errors.Is(err, question.ErrTooLarge) && dropLargest(answer) {
		status, err = request.Reply(work, answer)
	}
	if err != nil {
		status = question.Refuse(work, err)
	}
	return a.writeStatus(ctx, work, status)
}

// dropLargest replaces the largest part of an answer by an error, and reports whether there was one.
func dropLargest(answer *question.Answer) bool {
	largest := &question.LookupAnswer{}
	for i := range answer.Lookups {
		if len(answer.Lookups[i].Object) > len(largest.Object) {
			largest = &answer.Lookups[i]
		}
	}
	switch {
	case answer.Installed != nil && len(answer.Installed.Manifest) > len(largest.Object):
		answer.Installed = nil
		answer.InstalledError = question.ErrTooLarge.Error()
	case largest.Object != nil:
		largest.Object = nil
		largest.Error = question.ErrTooLarge.Error()
	default:
		return false
	}
	return true
}

func (a *Answerer) writeStatus(ctx context.Context, work *workv1.ManifestWork, status workv1.ManifestWorkStatus) error {
	patch, err := json.Marshal([]map[string]any{
		{"op": "test", "path": "/metadata/uid", "value": work.UID},
		{"op": "add", "path": "/status", "value": status},
	})
	if err != nil {
		return fmt.Errorf("encoding status: %w", err)
	}
	return a.config.Hub.PatchStatus(ctx, work.Name, patch)
}
