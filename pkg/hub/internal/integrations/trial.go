package integrations

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/integration"
	"github.com/nave-fleet/nave/internal/probe"
	"github.com/nave-fleet/nave/internal/words"
)

// memberTimeout leaves a member time to get the request, and its call time to run out.
const memberTimeout = integration.Timeout + 20*time.Second

// trial is a call that the annotation nave.dev/test has asked for. It runs in the background, since it may hang.
type trial struct {
	uid     types.UID
	request string
	stop    context.CancelFunc
	result  atomic.Pointer[v1alpha1.IntegrationTest]
}

func (t *trial) cancel() {
	if t != nil {
		t.stop()
	}
}

// runTrial starts the test that an Integration asks for, unless it has been started, and returns the last result.
func (r *reconciler) runTrial(ctx context.Context, stored *v1alpha1.Integration) *v1alpha1.IntegrationTest {
	request, last := stored.Annotations[v1alpha1.AnnotationTest], stored.Status.Test
	if request == "" || (last != nil && last.Request == request) {
		return last
	}
	running := r.trials[stored.Name]
	if running != nil && running.uid == stored.UID && running.request == request {
		if result := running.result.Load(); result != nil {
			return result
		}
		return last
	}
	running.cancel()
	next := &trial{uid: stored.UID, request: request}
	// The context of a pass is the controller's own, since passes have no deadline.
	ctx, next.stop = context.WithCancel(ctx)
	r.trials[stored.Name] = next
	go func() {
		message, err := r.try(ctx, stored, request)
		if ctx.Err() != nil {
			return
		}
		if err != nil {
			message = err.Error()
		}
		next.result.Store(&v1alpha1.IntegrationTest{Request: request, Succeeded: err == nil, Message: words.Clip(message, maxMessage), Time: metav1.Now().Rfc3339Copy()})
		r.wake(stored.Name)
	}()
	return last
}

func (r *reconciler) try(ctx context.Context, tried *v1alpha1.Integration, request string) (string, error) {
	if tried.Spec.CallFrom == v1alpha1.CallFromMember {
		return r.tryOnMember(ctx, tried, request)
	}
	service, err := r.directory.Client(ctx, tried)
	if err != nil {
		return "", err
	}
	message, err := service.Test(ctx, tried.Spec.Type, rand.Text())
	r.directory.Report(tried, err)
	return message, err
}

func (r *reconciler) tryOnMember(ctx context.Context, tried *v1alpha1.Integration, request string) (string, error) {
	slash := strings.LastIndex(request, "/")
	cluster := request[slash+1:]
	if slash < 0 || len(validation.IsDNS1123Label(cluster)) > 0 {
		return "", fmt.Errorf("members call it, so the annotation %s must end in a slash and a cluster's name", v1alpha1.AnnotationTest)
	}
	bounded, cancel := context.WithTimeout(ctx, memberTimeout)
	defer cancel()
	answer, err := r.TestOnMember(bounded, tried, cluster)
	switch {
	case err != nil && bounded.Err() != nil:
		return "", errors.New("cluster " + cluster + " did not answer in time")
	case err != nil:
		// No call was made, so nothing is known of the service.
		return "", err
	case answer.Outcome != probe.Success:
		err = fmt.Errorf("on %s: %s", cluster, answer.Message)
	}
	r.directory.Report(tried, err)
	return "it answered cluster " + cluster, err
}
