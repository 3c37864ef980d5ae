package work_test

import (
	"fmt"
	"net/http"
	"sync/atomic"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/transport"

	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/harness"
	"github.com/nave-fleet/nave/test/roundtrip"
)

var sequence atomic.Int32

// scenario is one set and its Applier. Its ID is the set's owner and namespace.
type scenario struct {
	*harness.Test
	*harness.Cluster
	applier *work.Applier
	set     work.Set
	// intercept sees each of the Applier's requests before it is sent. Set it between passes.
	intercept func(*http.Request)
}

func newScenario(t *testing.T) *scenario {
	t.Helper()
	t.Parallel()
	test := harness.New(t, harness.InProcess, fmt.Sprint("s", sequence.Add(1)))
	test.Namespace = test.ID
	s := &scenario{Test: test, Cluster: test.On(sharedCluster()).By("someone"), intercept: func(*http.Request) {}}
	s.set = work.Set{Owner: s.ID, Namespace: s.ID}
	s.startApplier()
	s.CreateWithRetry(build.Namespace("$ID"))
	return s
}

// startApplier replaces the Applier with a new one, whose requests also pass through the wrappers.
func (s *scenario) startApplier(wrappers ...transport.WrapperFunc) {
	intercepted := rest.CopyConfig(s.Config)
	intercepted.Wrap(transport.Wrappers(wrappers...))
	intercepted.Wrap(roundtrip.Intercept(func(r *http.Request) int {
		s.intercept(r)
		return 0
	}))
	var err error
	s.applier, err = work.NewApplier(intercepted, work.Options{})
	s.Expect(err).NotTo(HaveOccurred())
}

// object parses a manifest, and gives it annotations written as "on-drift=Report".
func (s *scenario) object(manifest build.Manifest, settings ...string) *unstructured.Unstructured {
	return s.Object(manifest.Policy(settings...))
}

// pass makes one pass in which the set wants these objects.
func (s *scenario) pass(objects ...*unstructured.Unstructured) work.Result {
	s.set.Objects = objects
	result, err := s.applier.Apply(s.Ctx, s.set)
	s.Expect(err).NotTo(HaveOccurred())
	s.set.Inventory = result.Inventory
	return result
}

// applyUntilDone makes passes until every object is applied and every dropped one has left the set.
func (s *scenario) applyUntilDone(objects ...*unstructured.Unstructured) {
	s.Eventually(func() (pending []string) {
		result := s.pass(objects...)
		for _, o := range append(result.Objects, result.Pruned...) {
			s.Expect(o.Action).NotTo(Equal(work.Failed), "%s: %s", o.Ref, o.Message)
			if !o.Applied() {
				pending = append(pending, o.Ref.String()+": "+o.Message)
			}
		}
		return pending
	}).Should(BeEmpty())
}

// deployment has no replicas. Its container has these further fields.
func deployment(fields ...string) build.Manifest {
	return build.Deployment("d", "app").Spec("replicas: 0").Container(fields...)
}

// widgets defines the kind of widget.
var widgets = build.CRD("$ID.example.com", "Widget")

func widget(spec ...string) build.Manifest {
	return build.Custom("$ID.example.com/v1", "Widget", "w", spec...)
}

// defineWidgets installs a definition of widgets as someone else, and waits until it is served.
func (s *scenario) defineWidgets(definition build.Manifest, probeSpec ...string) {
	s.CreateWithRetry(definition)
	s.CreateWithRetry(build.Custom("$ID.example.com/v1", "Widget", "probe", probeSpec...))
}
