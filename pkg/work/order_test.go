package work_test

import (
	"fmt"
	"net/http"
	"path"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/test/build"
)

// recordResources returns the resources that the Applier has since sent one method to, in order.
func (s *scenario) recordResources(method string) func() []string {
	var (
		mu        sync.Mutex
		resources []string
	)
	s.intercept = func(r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		if r.Method == method {
			resources = append(resources, path.Base(path.Dir(r.URL.Path)))
		}
	}
	return func() []string { return resources }
}

func TestKindsAreAppliedInOrderAndDeletedInReverse(t *testing.T) {
	s := newScenario(t)
	objects := []*unstructured.Unstructured{
		s.object(build.Object("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "$ID")),
		s.object(deployment()),
		s.object(build.ConfigMap("c")),
		s.object(build.ServiceAccount("a")),
		s.object(widgets),
	}
	want := []string{"customresourcedefinitions", "serviceaccounts", "configmaps", "deployments", "validatingwebhookconfigurations"}
	applied := s.recordResources(http.MethodPatch)
	s.pass(objects...)
	s.Expect(applied()).To(Equal(want))

	s.WaitField(widgets, `{.status.conditions[?(@.type=="Established")].status}`, "True")
	deleted := s.recordResources(http.MethodDelete)
	s.applyUntilDone()
	slices.Reverse(want)
	s.Expect(slices.Compact(deleted())).To(Equal(want))
}

func TestObjectsOfOneStepAreWrittenTogether(t *testing.T) {
	s := newScenario(t)
	const count = 4
	var arrived, met atomic.Int32
	together := make(chan struct{})
	s.intercept = func(r *http.Request) {
		if r.Method != http.MethodPatch {
			return
		}
		if arrived.Add(1) == count {
			close(together)
		}
		select {
		case <-together:
			met.Add(1)
		case <-time.After(30 * time.Second):
		}
	}
	var objects []*unstructured.Unstructured
	for i := range count {
		objects = append(objects, s.object(build.ConfigMap(fmt.Sprint("c", i))))
	}
	s.pass(objects...)
	s.Expect(met.Load()).To(BeEquivalentTo(count))
}

func TestAFailureStopsOnlyWhatDependsOnItAndThePassReturns(t *testing.T) {
	s := newScenario(t)
	result := s.pass(
		s.object("{apiVersion: v1, kind: Namespace, metadata: {name: $ID-x, labels: {a: 'not a value'}}}"),
		s.object("{apiVersion: v1, kind: ConfigMap, metadata: {name: inside, namespace: $ID-x}}"),
		s.object(build.ConfigMap("invalid", "'not a key': x")),
		s.object(deployment()),
		s.object(build.ConfigMap("later"), "wave=1"),
	)
	var actions []work.Action
	for _, o := range result.Objects {
		actions = append(actions, o.Action)
	}
	s.Expect(actions).To(HaveExactElements(work.Failed, work.Waiting, work.Failed, work.Created, work.Waiting))
}

func TestWithoutACacheAPassReadsEachObjectOnceAndWritesNothing(t *testing.T) {
	s := newScenario(t)
	objects := []*unstructured.Unstructured{s.object(build.ConfigMap("a", "a: one")), s.object(build.ConfigMap("b", "b: two"))}
	s.applyUntilDone(objects...)
	sent := make(chan string, 100)
	s.intercept = func(r *http.Request) { sent <- r.Method }
	s.Expect(s.pass(objects...).RetryAfter).To(BeZero())
	s.Expect(sent).To(HaveLen(2))
	s.Expect([]string{<-sent, <-sent}).To(HaveEach(http.MethodGet))
}
