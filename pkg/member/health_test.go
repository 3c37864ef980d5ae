package member_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
)

// reportingDatabases defines a kind with a status subresource and conditions.
const reportingDatabases build.Manifest = `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: databases.$ID.example.com},
	spec: {group: $ID.example.com, scope: Namespaced, names: {kind: Database, plural: databases},
	versions: [{name: v1, served: true, storage: true, subresources: {status: {}}, schema: {openAPIV3Schema: {
		type: object, x-kubernetes-preserve-unknown-fields: true, properties: {status: {
			type: object, x-kubernetes-preserve-unknown-fields: true, properties: {
				conditions: {type: array, items: {type: object, x-kubernetes-preserve-unknown-fields: true}}}}}}}}]}}`

func TestACustomResourceIsHealthyWhenItsOperatorSaysSo(t *testing.T) {
	s := newScenario(t)
	db := build.Custom(group+"/v1", "Database", "db", "size: 1")
	s.applyWork("w", nave(reportingDatabases), nave(db))
	s.waitCondition("w", workv1.WorkProgressing, "True Progressing", "Database $ID/db: no status yet")
	s.waitIdle()

	s.member.PatchStatus(db, "{status: {observedGeneration: '1', conditions: [{type: Ready, status: 'True'}]}}")
	s.waitHealthy("w")
	s.waitCondition("w", v1alpha1.WorkAssumed, "absent")
	s.expectIdle()

	s.applyWork("w", nave(reportingDatabases), nave(build.Custom(group+"/v1", "Database", "db", "size: 2")))
	s.waitCondition("w", workv1.WorkProgressing, "True Progressing", "to see the latest change")

	s.member.PatchStatus(db, "{status: {observedGeneration: '2', conditions: [{type: Available, status: 'False'}, {type: Degraded, status: 'True', reason: DiskFull}]}}")
	s.waitCondition("w", workv1.WorkDegraded, "True Degraded", "Database $ID/db: DiskFull")
}

func TestHealthWithoutEvidenceIsShownAsAssumed(t *testing.T) {
	s := newScenario(t)
	db := build.Custom(group+"/v1", "Database", "db")
	s.applyWork("w", nave(reportingDatabases.Replace("conditions:", "members:")), nave(db))
	s.waitCondition("w", workv1.WorkProgressing, "True Progressing", "waiting for its controller to report")

	s.member.PatchStatus(db, "{status: {endpoint: db.example.com}}")
	s.waitHealthy("w")
	s.waitCondition("w", v1alpha1.WorkAssumed, "True NoEvidence", "Database $ID/db: its status does not say")
	s.expectIdle()

	s.member.PatchStatus(db, "{status: {phase: Running}}")
	s.waitCondition("w", v1alpha1.WorkAssumed, "absent")
}

func TestAResourceWaitsForTheCRDThatItsOperatorMakes(t *testing.T) {
	s := newScenario(t)
	s.applyWork("w", nave(deployment("operator", "app:1")), nave(build.Custom(group+"/v1", "Widget", "w")))
	s.waitCondition("w", workv1.WorkProgressing, "True Progressing", "not served")
	s.waitCondition("w", workv1.WorkDegraded, "False")
	s.member.CreateWithRetry(build.CRD(group, "Widget"))
	s.waitHealthy("w")
}

// JSON spells each "<" in six bytes, so these messages are far larger on the hub than they look.
func TestDriftIsReportedHoweverLargeItIsOnceEncoded(t *testing.T) {
	s := newScenario(t)
	const objects = 490
	data := func(value string) string {
		var entries []string
		for i := range 10 {
			entries = append(entries, fmt.Sprintf("k%d: '%s'", i, value))
		}
		return strings.Join(entries, ", ")
	}
	var manifests []build.Manifest
	for i := range objects {
		manifests = append(manifests, nave(build.ConfigMap(fmt.Sprint("c", i), data(strings.Repeat("a", 70))), "on-drift=Report"))
	}
	s.deliver("w", manifests...)
	s.stop()
	for _, manifest := range manifests {
		s.editor.Patch(manifest, "{data: {"+data(strings.Repeat("<", 70))+"}}")
	}
	s.start()
	s.waitCondition("w", v1alpha1.WorkDrifted, "True Drifted", "ConfigMap $ID/c0", "; and 48", " more")
	w := s.work("w")
	s.Expect(w.Status.ResourceStatus.Manifests).To(HaveLen(objects))
	s.Expect(json.Marshal(w.Status)).To(WithTransform(func(encoded []byte) int { return len(encoded) }, BeNumerically("<=", 768<<10)))

	// The write of that status may not be in the audit log yet.
	s.waitIdle()
	s.stop()
	onHub := s.hub.RecordRequests(s.ID)
	s.start()
	s.waitMetric("nave_member_drifted_objects", objects)
	s.waitIdle()
	s.Expect(onHub().Writes()).To(BeEmpty())
}
