package work_test

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/pkg/work/health"
	"github.com/nave-fleet/nave/test/build"
)

const everywhere = `copy-to=[{"labelSelector":{}}]`

// showNamespaces has the set see the namespaces $ID-NAME, whether or not they exist.
func (s *scenario) showNamespaces(names ...string) {
	s.set.Namespaces = func(context.Context) (namespaces []work.Namespace, _ error) {
		for _, name := range names {
			namespaces = append(namespaces, work.Namespace{Name: s.ID + "-" + name})
		}
		return namespaces, nil
	}
}

func (s *scenario) createNamespaces(names ...string) {
	for _, name := range names {
		s.Create(build.Namespace("$ID-" + name))
	}
	s.showNamespaces(names...)
}

func copyIn(name string) build.Manifest { return build.ConfigMap("c").In("$ID-" + name) }

func TestCopiesStayWhileTheNamespacesAreUnknown(t *testing.T) {
	s := newScenario(t)
	s.createNamespaces("a")
	original := func(value string) *unstructured.Unstructured {
		return s.object(build.ConfigMap("c", "a: "+value), everywhere)
	}
	s.applyUntilDone(original("one"))

	s.set.Namespaces = nil
	s.Expect(s.pass(original("one")).Objects[0].Copies).To(BeNil())
	s.set.Namespaces = func(context.Context) ([]work.Namespace, error) { return nil, errors.New("not synced") }
	result := s.pass(original("one"))
	s.Expect(result.RetryAfter).To(BeNumerically(">", 0))
	s.Expect(result.Objects[0].Copies.Err).To(MatchError(ContainSubstring("not synced")))
	s.Expect(result.Objects[0].Health.State).To(Equal(health.Healthy))
	s.Expect(s.pass(original("two")).Objects[0].Health.State).To(Equal(health.Progressing))
	s.ExpectField(copyIn("a"), ".data.a", "one")

	// A list that is out of date makes no namespace.
	s.showNamespaces("a", "gone")
	s.Expect(s.pass(original("two")).Objects[0].Copies.Wanted).To(HaveExactElements(HaveField("Action", work.Updated)))
	s.ExpectGone(build.Namespace("$ID-gone"))

	s.Expect(s.pass(s.object(build.ConfigMap("c"), "copy-to=[{}]")).Objects[0].Message).To(ContainSubstring("give either names or labelSelector"))
	s.ExpectField(copyIn("a"), ".data.a", "two")
}

func TestAHoldKeepsTheSelectorThatWasInForce(t *testing.T) {
	s := newScenario(t)
	s.createNamespaces("a", "b")
	to := func(name string) *unstructured.Unstructured {
		return s.object(build.ConfigMap("c"), `copy-to=[{"names":["$ID-`+name+`"]}]`)
	}
	s.applyUntilDone(to("a"))
	s.set.Hold = "the hub may be out of date"
	s.Expect(s.pass(to("a")).HeldBack).To(BeFalse())
	s.Expect(s.pass(to("b")).HeldBack).To(BeTrue())
	s.ExpectPresent(copyIn("a"))
	s.ExpectGone(copyIn("b"))

	s.set.Hold = ""
	s.pass(to("b"))
	s.ExpectPresent(copyIn("b"))
	s.ExpectGone(copyIn("a"))

	// A removal goes by the newest policy.
	s.set.Objects = []*unstructured.Unstructured{s.object(build.From(to("b")), "on-delete=Keep")}
	s.Expect(s.applier.Remove(s.Ctx, s.set)).To(HaveField("Inventory", BeEmpty()))
	s.ExpectPresent(copyIn("b"))
}

func TestCopiesStopAtTheLimit(t *testing.T) {
	s := newScenario(t)
	s.applier.SetMaxCopies(2)
	s.createNamespaces("a", "b", "c")
	original := s.object(build.ConfigMap("c"), everywhere)
	s.showNamespaces("b", "c")
	s.applyUntilDone(original)

	s.showNamespaces("a", "b", "c")
	result := s.pass(original)
	s.Expect(result.Objects[0].Copies).To(And(HaveField("OverLimit", 1), HaveField("Wanted", HaveLen(2))))
	s.Expect(result.Inventory).To(HaveLen(3))
	s.ExpectGone(copyIn("a"))

	s.showNamespaces("a", "b")
	s.pass(original)
	s.pass(original)
	s.ExpectPresent(copyIn("a"), copyIn("b"))
	s.ExpectGone(copyIn("c"))
}

func TestACopyLosesARaceWithSomeoneElsesObject(t *testing.T) {
	s := newScenario(t)
	s.createNamespaces("a")
	original := s.object(build.ConfigMap("c", "a: ours"), everywhere, "on-foreign-owner=TakeOver", "on-delete=Delete")
	s.intercept = func(r *http.Request) {
		if r.Method == http.MethodPatch && strings.Contains(r.URL.Path, s.ID+"-a/") {
			s.Create(build.ConfigMap("c", "a: theirs").In("$ID-a"))
		}
	}
	s.Expect(s.pass(original).Objects[0].Copies.Wanted).To(HaveExactElements(HaveField("Reason", "AlreadyExists")))
	s.applyUntilDone()
	s.ExpectField(copyIn("a"), "{.data.a}{.metadata.labels}", "theirs")
}

func TestAnObjectTurnsIntoACopyAndBack(t *testing.T) {
	s := newScenario(t)
	s.createNamespaces("a", "adopted")
	s.Create(copyIn("adopted"))
	named := func(name string) *unstructured.Unstructured {
		return s.object(build.ConfigMap("c", "a: named").In("$ID-" + name))
	}
	original := s.object(build.ConfigMap("c", "a: copied"), everywhere)
	s.applyUntilDone(named("a"), named("adopted"))
	uid := s.UID(copyIn("a"))

	s.applyUntilDone(original)
	s.applyUntilDone(original)
	s.ExpectField(copyIn("a"), ".data.a", "copied")
	s.ExpectField(copyIn("adopted"), ".data.a", "named")

	s.applyUntilDone(original, named("a"))
	s.ExpectField(copyIn("a"), ".data.a", "named")
	s.Expect(s.UID(copyIn("a"))).To(Equal(uid))
	s.Expect(s.set.Inventory).NotTo(ContainElement(Satisfy(work.Entry.IsCopy)))
}

func TestCopiesStayWhileTheirOriginalIsRetained(t *testing.T) {
	s := newScenario(t)
	s.createNamespaces("a", "b")
	original := s.object(build.ConfigMap("c"), everywhere)
	s.applyUntilDone(original)

	s.set.Retain = []v1alpha1.RetainedObject{{Kind: "ConfigMap", Namespace: s.pass(original).Objects[0].Ref.Namespace, Name: "c", For: "next"}}
	s.showNamespaces("a")
	s.pass(original)
	s.ExpectGone(copyIn("b"))
	s.Expect(s.pass().Pruned).To(And(HaveLen(2), HaveEach(HaveField("Action", work.Retained))))
	s.ExpectPresent(copyIn("a"))

	s.set.Retain = nil
	s.applyUntilDone()
	s.ExpectGone(copyIn("a"))
}
