package cli_test

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/harness"
)

// runSuggestion waits until explain gives a cluster a state or a reason, and runs the command that it offers.
func (s *scenario) runSuggestion(arguments, word string) {
	s.T.Helper()
	var explained struct {
		Clusters []struct {
			State, Reason string
			Next          []struct{ Command string }
		}
	}
	s.Eventually(func() []string {
		explained.Clusters = nil
		s.decode(0, "explain "+arguments, &explained)
		return []string{explained.Clusters[0].State, explained.Clusters[0].Reason}
	}).Should(ContainElement(word))
	command := explained.Clusters[0].Next[0].Command
	s.Expect(s.run(0, "", "explain "+arguments).Out).To(ContainSubstring(command))
	s.run(0, "", command)
}

func TestExplainGroupsClustersByReason(t *testing.T) {
	s := newScenario(t, "why")
	for _, name := range []string{"why-a", "why-b", "why-cordoned"} {
		s.addCluster(build.Cluster(name).Accepted().Label("why", "yes"))
	}
	s.addCluster(build.Cluster("why-new").Label("why", "yes"))
	s.run(0, "", "cordon why-cordoned")
	s.run(0, configMap("why", "one"), "apply why -f - -l why=yes")
	s.hub.WaitPlacement(build.PlacementNamed("why"), HaveField("Clusters.Updated", BeEquivalentTo(2)))

	s.Expect(s.run(0, "", "explain why --full").Out).To(And(
		MatchRegexp(`Chosen: why-a, why-b\n.*passes every filter\n.*\n.*waiting for its agent`),
		MatchRegexp(`Not chosen: .*berlin.*\n.*its labels do not match why=yes`),
		MatchRegexp(`Not chosen: why-new\n.*\n.*\n +kubectl nave accept why-new`)))
	s.Expect(s.run(0, "", "explain why paris").Out).To(And(
		ContainSubstring("env=prod"), ContainSubstring("kubectl label managedcluster paris --overwrite why=yes")))
	s.Expect(s.run(1, "", "explain why pariss").Err).To(ContainSubstring("pariss"))
	s.run(1, "", "explain why-absent")

	s.runSuggestion("why why-cordoned", "Tainted")
	s.hub.WaitPlacement(build.PlacementNamed("why"), HaveField("Clusters.Updated", BeEquivalentTo(3)))

	s.run(0, "", "pause why --cluster why-a")
	plan, _ := s.plan(0, configMap("why", "two"), "why -f -")
	s.Expect(plan.Waiting).To(ConsistOf(And(HaveField("Reason", "Paused"), HaveField("Clusters", ConsistOf("why-a")))))
	s.run(0, configMap("why", "two"), "apply why -f -")
	s.runSuggestion("why why-a", "Paused")
	s.hub.WaitPlacement(build.PlacementNamed("why"), harness.HaveRevision(2), HaveField("Clusters.Updated", BeEquivalentTo(3)))
}

func TestExplainNamesTheHaltAndDiffTheDrift(t *testing.T) {
	s := newScenario(t, "halted")
	spec := build.ClusterPlacement("halted", "clusters: {names: [berlin, paris]}, apply: {onDrift: Report}")
	secret := func(v string) build.Manifest {
		return build.Secret("halted", "token: "+v).In("default")
	}
	good := build.Join(configMap("halted", "wanted").In("default"), secret("confidential"))
	s.run(0, build.Join(spec, good), "apply -f -")
	s.waitReason("halted", 1, v1alpha1.ReasonHealthy)
	s.Expect(s.run(0, "", "diff halted").Out).To(ContainSubstring("No drift is"))

	s.on("paris").Apply(build.Join(build.ConfigMap("halted", `a: "\e[2Jmeddled"`).In("default"), secret("intruder")))
	s.Eventually(func() string { return s.run(0, "", "diff halted").Out }).Should(And(
		ContainSubstring("Drifted on paris\n"), ContainSubstring("ConfigMap default/halted  (changed by someone)"),
		MatchRegexp(`\.data\.a\n +wanted: "wanted"\n +live: +"\\x1b\[2Jmeddled"`), ContainSubstring(".data.token: (secret value differs)"),
		Not(MatchRegexp("confidential|intruder"))))
	s.Expect(s.run(0, "", "diff halted --cluster berlin").Out).To(ContainSubstring("No drift is"))
	s.Expect(s.run(0, "", "diff halted --cluster paris -o json").Out).To(ContainSubstring(`"someone"`))
	s.runSuggestion("halted paris", "Drifted")

	bad := build.Join(good, build.Service("halted", "ports: [{port: 99999}]"))
	s.run(0, bad, "apply halted -f -")
	s.waitReason("halted", 2, v1alpha1.ReasonHalted)
	s.Expect(s.run(0, "", "explain halted").Out).To(And(
		MatchRegexp(`ApplyFailed: Service default/halted`), MatchRegexp(`Halted: revision 2-\w+ failed on berlin`), ContainSubstring("kubectl nave rollback halted")))
	plan, _ := s.plan(2, bad, "halted -f -")
	s.Expect(plan.Result).To(Equal("Stalled"))
	plan, _ = s.plan(0, good, "halted -f -")
	s.Expect(plan.on("berlin")).To(ConsistOf("Delete Service default/halted"))
	s.Expect(plan.on("paris")).To(BeEmpty())
}
