package member_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// reportingDatabases defines a kind with a status subresource and conditions.
const reportingDatabases = `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: databases.$ID.example.com},
	spec: {group: $ID.example.com, scope: Namespaced, names: {kind: Database, plural: databases},
	versions: [{name: v1, served: true, storage: true, subresources: {status: {}}, schema: {openAPIV3Schema: {
		type: object, x-kubernetes-preserve-unknown-fields: true, properties: {status: {
			type: object, x-kubernetes-preserve-unknown-fields: true, properties: {
				conditions: {type: array, items: {type: object, x-kubernetes-preserve-unknown-fields: true}}}}}}}}]}}`

// reportStatus merges fields into the status of a manifest's object, as its operator would.
func (s *scene) reportStatus(manifest, status string) {
	s.t.Helper()
	patch, err := yaml.YAMLToJSON([]byte("{status: {" + status + "}}"))
	s.Expect(err).To(Succeed())
	s.Expect(s.member.Client.Status().Patch(s.t.Context(), s.object(manifest), client.RawPatch(types.MergePatchType, patch))).To(Succeed())
}

func TestACustomResourceIsHealthyWhenItsOperatorSaysSo(t *testing.T) {
	s := newScene(t)
	db := custom("Database", "v1", "db", "size: 1")
	s.deliver("w", nave(reportingDatabases), nave(db))
	s.says("w", workv1.WorkProgressing, "True Progressing", "Database $ID/db: no status yet")
	s.settle()

	s.reportStatus(db, "observedGeneration: '1', conditions: [{type: Ready, status: 'True'}]")
	s.healthy("w")
	s.says("w", v1alpha1.WorkAssumed, "absent")
	s.rests()

	s.deliver("w", nave(reportingDatabases), nave(custom("Database", "v1", "db", "size: 2")))
	s.says("w", workv1.WorkProgressing, "True Progressing", "to see the latest change")

	s.reportStatus(db, "observedGeneration: '2', conditions: [{type: Available, status: 'False'}, {type: Degraded, status: 'True', reason: DiskFull}]")
	s.says("w", workv1.WorkDegraded, "True Degraded", "Database $ID/db: DiskFull")
}

func TestHealthWithoutEvidenceIsShownAsAssumed(t *testing.T) {
	s := newScene(t)
	db := custom("Database", "v1", "db", "")
	s.deliver("w", nave(strings.Replace(reportingDatabases, "conditions:", "members:", 1)), nave(db))
	s.says("w", workv1.WorkProgressing, "True Progressing", "waiting for its controller to report")

	s.reportStatus(db, "endpoint: db.example.com")
	s.healthy("w")
	s.says("w", v1alpha1.WorkAssumed, "True NoEvidence", "Database $ID/db: its status does not say")
	s.rests()

	s.reportStatus(db, "phase: Running")
	s.says("w", v1alpha1.WorkAssumed, "absent")
}

func TestAResourceWaitsForTheCRDThatItsOperatorMakes(t *testing.T) {
	s := newScene(t)
	s.deliver("w", nave(deployment("operator", "app:1", "")), nave(custom("Widget", "v1", "w", "")))
	s.says("w", workv1.WorkProgressing, "True Progressing", "not served")
	s.says("w", workv1.WorkDegraded, "False")
	s.create(crd("Widget", "v1"))
	s.healthy("w")
}

// JSON spells each "<" in six bytes, so these messages are far larger on the hub than they look.
func TestDriftIsReportedHoweverLargeItIsOnceEncoded(t *testing.T) {
	s := newScene(t)
	const objects = 490
	data := func(value string) string {
		var entries []string
		for i := range 10 {
			entries = append(entries, fmt.Sprintf("k%d: '%s'", i, value))
		}
		return strings.Join(entries, ", ")
	}
	var manifests []string
	for i := range objects {
		manifests = append(manifests, nave(configMap(fmt.Sprint("c", i), data(strings.Repeat("a", 70))), "on-drift=Report"))
	}
	s.place("w", manifests...)
	s.stop()
	for _, manifest := range manifests {
		s.edit(manifest, "{data: {"+data(strings.Repeat("<", 70))+"}}")
	}
	s.start()
	s.says("w", v1alpha1.WorkDrifted, "True Drifted", "ConfigMap $ID/c0", "; and 48", " more")
	w := s.work("w")
	s.Expect(w.Status.ResourceStatus.Manifests).To(HaveLen(objects))
	s.Expect(json.Marshal(w.Status)).To(WithTransform(func(encoded []byte) int { return len(encoded) }, BeNumerically("<=", 768<<10)))

	// The write of that status may not be in the audit log yet.
	s.settle()
	s.stop()
	onHub := s.record(s.hub)
	s.start()
	s.metricBecomes("nave_member_drifted_objects", objects)
	s.settle()
	s.Expect(onHub().Writes()).To(BeEmpty())
}
