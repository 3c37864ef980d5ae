package cli_test

import "testing"

func TestDrainStopsAtADependentThatNeedsAPerson(t *testing.T) {
	s := newScene(t, "chain")
	s.addClusters("a", "b", "c")
	s.place(everywhere, settings("1"))
	s.report("", "a", "b", "c")
	app := *s
	app.name = "chain-app"
	app.place("clusters: {names: [chain-a, chain-b, chain-c]}", "dependsOn: [{name: chain}]", settings("1"))
	s.await("status --cluster $-a", "$-app Progressing 1-")
	s.expect("pause $-app", 0)
	s.expect("drain $-a --wait --timeout 1m", 3, "leaves after another placement", "2 placements cannot leave")
}
