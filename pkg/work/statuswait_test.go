package work_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/pkg/work/health"
	"github.com/nave-fleet/nave/test/build"
)

// What a CRD can say of its kind's status.
const (
	statusSubresource = "subresources: {status: {}}, "
	conditionsSchema  = `schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true, properties: {
		status: {type: object, x-kubernetes-preserve-unknown-fields: true, properties: {
			conditions: {type: array, items: {type: object, x-kubernetes-preserve-unknown-fields: true}}}}}}}`
)

// widgetsWith defines the kind of widget with these fields in its one version.
func widgetsWith(version string) build.Manifest { return widgets.Replace(build.OpenSchema, version) }

func (s *scenario) healthOf(obj *unstructured.Unstructured) health.Status {
	s.applyUntilDone(obj)
	return s.pass(obj).Objects[0].Health
}

// restartApplier keeps nothing but the inventory, as it is stored.
func (s *scenario) restartApplier() {
	s.storeInventory()
	s.startApplier()
}

func TestDeclaredConditionsAreWaitedForWithoutEnd(t *testing.T) {
	for name, version := range map[string]string{"subresource": statusSubresource + conditionsSchema, "no subresource": conditionsSchema} {
		t.Run(name, func(t *testing.T) {
			s := newScenario(t)
			s.defineWidgets(widgetsWith(version))
			s.applier.EndStatusGrace()
			s.Expect(s.healthOf(s.object(widget()))).To(And(
				HaveField("State", health.Progressing), HaveField("Message", ContainSubstring(`{target: {kind: Widget}, healthy: "true"}`))))
			s.Expect(s.healthOf(s.object(widget(), "healthy=true"))).To(And(HaveField("State", health.Healthy), HaveField("Assumed", false)))
		})
	}
}

func TestAStatusThatOnlyNamesItsGenerationIsNoReport(t *testing.T) {
	s := newScenario(t)
	s.defineWidgets(widgetsWith(statusSubresource + conditionsSchema))
	s.applier.EndStatusGrace()
	w := s.object(widget())
	s.applyUntilDone(w)
	s.PatchStatus(widget(), `{"status":{"observedGeneration":1}}`)
	s.Expect(s.healthOf(w).State).To(Equal(health.Progressing))
	s.PatchStatus(widget(), `{"status":{"conditions":[{"type":"Ready","status":"True"}]}}`)
	s.Expect(s.healthOf(w)).To(Equal(health.Status{State: health.Healthy, Message: "ready"}))
}

func TestAnyOtherStatusIsAssumedAfterAMinute(t *testing.T) {
	s := newScenario(t)
	s.defineWidgets(widgetsWith(statusSubresource + build.OpenSchema))
	w := s.object(widget())
	s.Expect(s.healthOf(w).State).To(Equal(health.Progressing))
	s.Expect(s.pass(w).RetryAfter).To(And(BeNumerically(">", 0), BeNumerically("<=", time.Minute)))

	s.applier.EndStatusGrace()
	assumed := health.Status{State: health.Healthy, Message: "it has no status", Assumed: true}
	s.Expect(s.healthOf(w)).To(Equal(assumed))
	s.restartApplier()
	s.Expect(s.healthOf(w)).To(Equal(assumed), "a restart waits again")

	s.Delete(widget())
	s.Expect(s.healthOf(w).State).To(Equal(health.Progressing), "an object that is made again is new")
	s.PatchStatus(widget(), `{"status":{"phase":"Failed"}}`)
	s.Expect(s.healthOf(w).State).To(Equal(health.Failed))
}

func TestAStatusFromBeforeAnEditDoesNotCountAtOnce(t *testing.T) {
	s := newScenario(t)
	s.defineWidgets(widgetsWith(statusSubresource + conditionsSchema))
	s.applier.SetEditGrace(time.Hour)
	s.applyUntilDone(s.object(widget("size: 1")))
	s.PatchStatus(widget(), `{"status":{"conditions":[{"type":"Ready","status":"True"}]}}`)
	s.Expect(s.healthOf(s.object(widget("size: 1"))).State).To(Equal(health.Healthy))

	s.Expect(s.healthOf(s.object(widget("size: 2"))).State).To(Equal(health.Progressing))
	s.PatchStatus(widget(), `{"status":{"size":2}}`)
	s.Expect(s.healthOf(s.object(widget("size: 2"))).State).To(Equal(health.Healthy), "its controller has reacted")

	s.Expect(s.healthOf(s.object(widget("size: 3"))).State).To(Equal(health.Progressing))
	s.applier.SetEditGrace(0)
	s.Expect(s.healthOf(s.object(widget("size: 3"))).State).To(Equal(health.Healthy), "its controller has had its time")

	s.applier.SetEditGrace(time.Hour)
	s.Expect(s.healthOf(s.object(widget("size: 4"), "healthy=true")).State).To(Equal(health.Healthy), "a rule decides")
}

func TestAKindWithoutStatusIsHealthyAtOnce(t *testing.T) {
	s := newScenario(t)
	s.defineWidgets(widgetsWith(build.OpenSchema))
	w := s.object(widget())
	s.Expect(s.healthOf(w)).To(Equal(health.Status{State: health.Healthy, Message: "exists"}))
	s.intercept = func(r *http.Request) { s.Expect(r.URL.Path).NotTo(ContainSubstring("customresourcedefinitions")) }
	s.pass(w)
}

func TestAnObjectFromAnEarlierReleaseIsWaitedForOnlyOnceItChanges(t *testing.T) {
	s := newScenario(t)
	s.defineWidgets(widgetsWith(statusSubresource + conditionsSchema))
	w := s.object(widget())
	s.Expect(s.healthOf(w).State).To(Equal(health.Progressing))

	stored, err := json.Marshal(s.set.Inventory)
	s.Expect(err).To(Succeed())
	s.Expect(json.Unmarshal([]byte(strings.Replace(string(stored), `,"expectsStatus":true`, "", 1)), &s.set.Inventory)).To(Succeed())
	s.restartApplier()
	s.Expect(s.healthOf(w).State).To(Equal(health.Healthy))
	s.Expect(s.healthOf(s.object(widget("size: 2"))).State).To(Equal(health.Progressing))
}

func TestOnlyAKindThatCanBeDefinedIsWaitedFor(t *testing.T) {
	s := newScenario(t)
	for apiVersion, want := range map[string]work.Action{
		"$ID.example.com/v1": work.Waiting, "apps/v9": work.Failed, "app/v1": work.Failed, "networking.k8s.io/v1": work.Failed,
	} {
		outcome := s.pass(s.object(build.Object(apiVersion, "Widget", "w"))).Objects[0]
		s.Expect(outcome).To(And(HaveField("Action", want), HaveField("Message", ContainSubstring("not served"))), apiVersion)
	}
}
