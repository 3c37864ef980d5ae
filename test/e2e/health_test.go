package e2e

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"
)

// databases returns a CRD in a group whose kind has a status subresource and conditions, and an object of it.
func databases(group string) (definition, database string) {
	definition = fmt.Sprintf(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: databases.%s},
		spec: {group: %[1]s, scope: Namespaced, names: {kind: Database, plural: databases},
		versions: [{name: v1, served: true, storage: true, subresources: {status: {}}, schema: {openAPIV3Schema: {type: object, properties: {
			status: {type: object, properties: {conditions: {type: array, items: {type: object, x-kubernetes-preserve-unknown-fields: true}}}}}}}}]}}`, group)
	return definition, fmt.Sprintf("{apiVersion: %s/v1, kind: Database, metadata: {name: db, namespace: default}}", group)
}

func TestACanaryWaitsForItsOperatorToDefineAndReport(t *testing.T) {
	r := newRelease(t, "operator", "{onFailure: Rollback, stages: ["+canaryFirst+"]}")
	r.waitRevision(1, "Healthy")
	definition, database := databases("operator.example.com")
	r.update(r.source, func() {
		r.source.Data = r.files("example.com/web:2")
		r.source.Data["db.yaml"] = database
	})
	r.waitRevision(2, "not served")

	canary := r.on(tokyo)
	canary.Create(definition)
	t.Cleanup(func() { canary.Delete(definition) })
	r.waitRevision(2, "no status yet")
	r.Expect(r.running()).To(Equal([]string{"1/1", "1/1", "2/2"}))

	degraded := `{"status":{"conditions":[{"type":"Available","status":"False"},{"type":"Degraded","status":"True","reason":"DiskFull"}]}}`
	canary.PatchStatus(database, degraded)
	status := r.waitRevision(3, "RolledBack: healthy on 3 of 3 clusters")
	r.Expect(status.History[0].Cause).To(ContainSubstring("failed on tokyo: Database default/db: DiskFull"))
	r.Expect(r.running()).To(Equal([]string{"1/1", "1/1", "1/3"}))
}

func TestAResourceThatNeverReportsFailsAtTheDeadlineWithTheRuleToWrite(t *testing.T) {
	r := newRelease(t, "silent", "{stages: ["+canaryFirst+"]}")
	r.waitRevision(1, "Healthy")
	definition, database := databases("silent.example.com")
	r.update(r.source, func() { r.source.Data["db.yaml"] = definition + "\n---\n" + database })
	r.waitRevision(2, "no status yet")
	r.hub.Patch(r.placement, `{"spec":{"rollout":{"progressDeadline":"1s"}}}`)
	status := r.waitRevision(2, "failed on tokyo: not healthy 1s after its update")
	r.Expect(status.Conditions).To(ContainElement(HaveField("Message", HaveSuffix(`{target: {kind: Database}, healthy: "true"}`))))
}
