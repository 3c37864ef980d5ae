package e2e

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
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
	r.await(1, "Healthy")
	definition, database := databases("operator.example.com")
	r.update(r.source, func() {
		r.source.Data = r.files("example.com/web:2")
		r.source.Data["db.yaml"] = database
	})
	r.await(2, "not served")

	crd, db := decode(r.scenario, []byte(definition))[0], decode(r.scenario, []byte(database))[0]
	canary := r.on(tokyo).Client
	r.Expect(canary.Create(r.ctx, crd)).To(Succeed())
	t.Cleanup(func() { r.Expect(canary.Delete(r.ctx, crd)).To(Succeed()) })
	r.await(2, "no status yet")
	r.Expect(r.running()).To(Equal([]string{"1/1", "1/1", "2/2"}))

	degraded := `{"status":{"conditions":[{"type":"Available","status":"False"},{"type":"Degraded","status":"True","reason":"DiskFull"}]}}`
	r.Expect(canary.Status().Patch(r.ctx, db, client.RawPatch(types.MergePatchType, []byte(degraded)))).To(Succeed())
	status := r.await(3, "RolledBack: healthy on 3 of 3 clusters")
	r.Expect(status.History[0].Cause).To(ContainSubstring("failed on tokyo: Database default/db: DiskFull"))
	r.Expect(r.running()).To(Equal([]string{"1/1", "1/1", "1/3"}))
}

func TestAResourceThatNeverReportsFailsAtTheDeadlineWithTheRuleToWrite(t *testing.T) {
	r := newRelease(t, "silent", "{stages: ["+canaryFirst+"]}")
	r.await(1, "Healthy")
	definition, database := databases("silent.example.com")
	r.update(r.source, func() { r.source.Data["db.yaml"] = definition + "\n---\n" + database })
	r.await(2, "no status yet")
	r.mergePatch(r.Hub, r.placement, `{"spec":{"rollout":{"progressDeadline":"1s"}}}`)
	status := r.await(2, "failed on tokyo: not healthy 1s after its update")
	r.Expect(status.Conditions).To(ContainElement(HaveField("Message", HaveSuffix(`{target: {kind: Database}, healthy: "true"}`))))
}
