package cli_test

import "testing"

func TestDrainStopsAtADependentThatNeedsAPerson(t *testing.T) {
	s := newScenario(t, "chain")
	s.addClusters("a", "b", "c")
	s.place(everywhere, settings("1"))
	s.report("", "a", "b", "c")
	app := s.of("chain-app")
	app.place("clusters: {names: [chain-a, chain-b, chain-c]}", "dependsOn: [{name: chain}]", settings("1"))
	s.waitOutput("status --cluster $ID-a", "$ID-app Progressing 1-")
	s.expectOutput("pause $ID-app", 0)
	s.expectOutput("drain $ID-a --wait --timeout 1m", 3, "leaves after another placement", "2 placements cannot leave")
}
