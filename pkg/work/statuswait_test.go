package work_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/pkg/work/health"
)

// What a CRD can say of its kind's status.
const (
	statusSubresource = "subresources: {status: {}}, "
	openSchema        = "schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}"
	conditionsSchema  = `schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true, properties: {
		status: {type: object, x-kubernetes-preserve-unknown-fields: true, properties: {
			conditions: {type: array, items: {type: object, x-kubernetes-preserve-unknown-fields: true}}}}}}}`
)

// defineWidgets installs the kind of widget as someone else, and waits until it can be used.
func (s *scene) defineWidgets(version string) {
	s.create(strings.Replace(widgets("Namespaced"), openSchema, version, 1), "someone")
	s.create(strings.Replace(widget(""), "name: w", "name: probe", 1), "someone")
}

func (s *scene) reportOnWidget(status string) {
	s.Expect(s.client.Status().Patch(s.ctx, s.object(widget("")), client.RawPatch(types.MergePatchType, []byte(`{"status":`+status+`}`)))).To(Succeed())
}

func (s *scene) healthOf(obj *unstructured.Unstructured) health.Status {
	s.apply(obj)
	return s.pass(obj).Objects[0].Health
}

// restartApplier keeps nothing but the inventory, as it is stored.
func (s *scene) restartApplier() {
	stored, err := json.Marshal(s.set.Inventory)
	s.Expect(err).To(Succeed())
	s.set.Inventory = nil
	s.Expect(json.Unmarshal(stored, &s.set.Inventory)).To(Succeed())
	s.applier, err = work.NewApplier(config(), work.Options{})
	s.Expect(err).To(Succeed())
}

func TestDeclaredConditionsAreWaitedForWithoutEnd(t *testing.T) {
	for name, version := range map[string]string{"subresource": statusSubresource + conditionsSchema, "no subresource": conditionsSchema} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			s.defineWidgets(version)
			s.applier.EndStatusGrace()
			s.Expect(s.healthOf(s.object(widget("")))).To(And(
				HaveField("State", health.Progressing), HaveField("Message", ContainSubstring(`{target: {kind: Widget}, healthy: "true"}`))))
			s.Expect(s.healthOf(s.object(widget(""), "healthy=true"))).To(And(HaveField("State", health.Healthy), HaveField("Assumed", false)))
		})
	}
}

func TestAStatusThatOnlyNamesItsGenerationIsNoReport(t *testing.T) {
	s := newScene(t)
	s.defineWidgets(statusSubresource + conditionsSchema)
	s.applier.EndStatusGrace()
	w := s.object(widget(""))
	s.apply(w)
	s.reportOnWidget(`{"observedGeneration":1}`)
	s.Expect(s.healthOf(w).State).To(Equal(health.Progressing))
	s.reportOnWidget(`{"conditions":[{"type":"Ready","status":"True"}]}`)
	s.Expect(s.healthOf(w)).To(Equal(health.Status{State: health.Healthy, Message: "ready"}))
}

func TestAnyOtherStatusIsAssumedAfterAMinute(t *testing.T) {
	s := newScene(t)
	s.defineWidgets(statusSubresource + openSchema)
	w := s.object(widget(""))
	s.Expect(s.healthOf(w).State).To(Equal(health.Progressing))
	s.Expect(s.pass(w).RetryAfter).To(And(BeNumerically(">", 0), BeNumerically("<=", time.Minute)))

	s.applier.EndStatusGrace()
	assumed := health.Status{State: health.Healthy, Message: "it has no status", Assumed: true}
	s.Expect(s.healthOf(w)).To(Equal(assumed))
	s.restartApplier()
	s.Expect(s.healthOf(w)).To(Equal(assumed), "a restart waits again")

	s.Expect(s.client.Delete(s.ctx, s.object(widget("")))).To(Succeed())
	s.Expect(s.healthOf(w).State).To(Equal(health.Progressing), "an object that is made again is new")
	s.reportOnWidget(`{"phase":"Failed"}`)
	s.Expect(s.healthOf(w).State).To(Equal(health.Failed))
}

func TestAStatusFromBeforeAnEditDoesNotCountAtOnce(t *testing.T) {
	s := newScene(t)
	s.defineWidgets(statusSubresource + conditionsSchema)
	s.applier.SetEditGrace(time.Hour)
	s.apply(s.object(widget("size: 1")))
	s.reportOnWidget(`{"conditions":[{"type":"Ready","status":"True"}]}`)
	s.Expect(s.healthOf(s.object(widget("size: 1"))).State).To(Equal(health.Healthy))

	s.Expect(s.healthOf(s.object(widget("size: 2"))).State).To(Equal(health.Progressing))
	s.reportOnWidget(`{"size":2}`)
	s.Expect(s.healthOf(s.object(widget("size: 2"))).State).To(Equal(health.Healthy), "its controller has reacted")

	s.Expect(s.healthOf(s.object(widget("size: 3"))).State).To(Equal(health.Progressing))
	s.applier.SetEditGrace(0)
	s.Expect(s.healthOf(s.object(widget("size: 3"))).State).To(Equal(health.Healthy), "its controller has had its time")

	s.applier.SetEditGrace(time.Hour)
	s.Expect(s.healthOf(s.object(widget("size: 4"), "healthy=true")).State).To(Equal(health.Healthy), "a rule decides")
}

func TestAKindWithoutStatusIsHealthyAtOnce(t *testing.T) {
	s := newScene(t)
	s.defineWidgets(openSchema)
	w := s.object(widget(""))
	s.Expect(s.healthOf(w)).To(Equal(health.Status{State: health.Healthy, Message: "exists"}))
	s.intercept = func(r *http.Request) { s.Expect(r.URL.Path).NotTo(ContainSubstring("customresourcedefinitions")) }
	s.pass(w)
}

func TestAnObjectFromAnEarlierReleaseIsWaitedForOnlyOnceItChanges(t *testing.T) {
	s := newScene(t)
	s.defineWidgets(statusSubresource + conditionsSchema)
	w := s.object(widget(""))
	s.Expect(s.healthOf(w).State).To(Equal(health.Progressing))

	stored, err := json.Marshal(s.set.Inventory)
	s.Expect(err).To(Succeed())
	s.Expect(json.Unmarshal([]byte(strings.Replace(string(stored), `,"expectsStatus":true`, "", 1)), &s.set.Inventory)).To(Succeed())
	s.restartApplier()
	s.Expect(s.healthOf(w).State).To(Equal(health.Healthy))
	s.Expect(s.healthOf(s.object(widget("size: 2"))).State).To(Equal(health.Progressing))
}

func TestOnlyAKindThatCanBeDefinedIsWaitedFor(t *testing.T) {
	s := newScene(t)
	for apiVersion, want := range map[string]work.Action{
		"$ID.example.com/v1": work.Waiting, "apps/v9": work.Failed, "app/v1": work.Failed, "networking.k8s.io/v1": work.Failed,
	} {
		outcome := s.pass(s.object("{apiVersion: " + apiVersion + ", kind: Widget, metadata: {name: w}}")).Objects[0]
		s.Expect(outcome).To(And(HaveField("Action", want), HaveField("Message", ContainSubstring("not served"))), apiVersion)
	}
}
