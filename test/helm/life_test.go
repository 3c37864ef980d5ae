package helm

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/chartserver"
	"github.com/nave-fleet/nave/test/fleet"
)

func withValues(files ...string) version { return version{chart: "1.0.0", values: files} }

func TestHooks(t *testing.T) {
	t.Parallel()
	s := newScenario(t, "hooks")
	r := s.newRelease(s.publish(chartserver.Repository(t, chartserver.Options{}), "hooks", "1.0.0"))
	r.install(withValues())
	r.upgrade(withValues(`{tag: "2", migrationTag: "2"}`))
	// Two empty lists would be equal too.
	s.Expect(r.nave.workloadOrder()).To(HaveExactElements(
		"Job snapshot (example.com/snapshot:2) has started", "Job snapshot (example.com/snapshot:2) has succeeded",
		"Job migrate (example.com/migrate:2) has started", "Job migrate (example.com/migrate:2) has succeeded",
		"Deployments are written",
		"Job announce (example.com/announce:2) has started", "Job announce (example.com/announce:2) has succeeded"))
	r.rollBack()
	r.remove()
}

func TestFailedHookKeepsTheDeploymentBack(t *testing.T) {
	t.Parallel()
	s := newScenario(t, "failure")
	r := s.newRelease(s.publish(chartserver.Repository(t, chartserver.Options{}), "hooks", "1.0.0"))
	r.install(withValues())
	r.failToUpgrade(withValues(`{tag: "2", migrationTag: failing}`), "migrate")
	s.on(berlin).ExpectField(build.Deployment("web", "any").In("$ID"), "{..image}", "example.com/web:1")
	r.upgrade(withValues(`{tag: "3", migrationTag: "3"}`))
}

func TestValuesAndCapabilities(t *testing.T) {
	t.Parallel()
	s := newScenario(t, "features")
	server := chartserver.Repository(t, chartserver.Options{ClientCertificate: true, Username: "reader", Password: "secret"})
	r := s.newRelease(s.publish(server, "features", "1.0.0", "1.1.0", "2.0.0"))
	const first = "{replicas: 2, limits: {cpu: null}, global: {region: eu}, mailer: {retries: null}}"
	const second = "{hasBackup: true, quota: 2000000, mailer: {enabled: false}, indexer: {enabled: true, queue: index}}"

	r.install(withValues(first))
	s.Expect(r.kept).To(HaveLen(2), "the Secret's two generated values")
	r.failToUpgrade(version{"1.x", []string{first}}, "make a backup before an upgrade")
	r.failToUpgrade(version{"1.x", []string{first, second, "replicas: 9"}}, "maximum: got 9, want 5")
	r.upgrade(version{"1.x", []string{first, second}})
	s.on(berlin).ExpectField(build.ConfigMap("facts").In("$ID"), "{.data.chart}, {.data.release}", "features 1.1.0 7, features/features 2 false")
	r.rollBack()
	r.remove()
	s.on(berlin).ExpectPresent(build.ConfigMap("ledger").In("$ID"), build.CRD("features.example.com", "Widget"))
}

func TestLateJoinerInstallsWhileAnotherUpgrades(t *testing.T) {
	t.Parallel()
	s := newScenario(t, "late")
	r := s.newRelease(s.publish(chartserver.Repository(t, chartserver.Options{}), "hooks", "1.0.0"))
	r.apply(withValues())
	r.waitHealthy()

	// Helm installs the second version, so it is the oracle for the late joiner.
	early := r.nave
	early.beginStep()
	r.nave = observe(s.Test, s.Member(paris).Cluster, fleet.MemberAgent, false)
	r.clusters = []string{berlin, paris}
	r.install(withValues(`{tag: "2", migrationTag: "2"}`))
	s.on(berlin).ExpectField(build.ConfigMap("release").In("$ID"), "{.data.isUpgrade} {.data.revision}", "true 2")

	// An upgrade is no install, and the comparison must say so.
	s.Expect(r.compareObjects(early)).To(ConsistOf(
		`configmaps late/release: .data.isInstall is "true" under Helm and "false" under Nave`,
		`configmaps late/release: .data.isUpgrade is "false" under Helm and "true" under Nave`,
		`configmaps late/release: .data.revision is "1" under Helm and "2" under Nave`))
	s.Expect(r.compareOrder(early)).To(HaveExactElements(ContainSubstring("create Job snapshot"), ContainSubstring("Job snapshot (")))

	s.on(paris).Patch(build.Job("migrate", "any").In("$ID"), "{metadata: {labels: {edited: here}}}")
	s.On(s.oracle).Delete(build.ConfigMap("schema").In("$ID"))
	s.Expect(r.compareObjects(r.nave)).To(ConsistOf(
		"configmaps late/schema: only Nave has it",
		`jobs.batch late/migrate: .metadata.labels.edited is unset under Helm and "here" under Nave`))
}
