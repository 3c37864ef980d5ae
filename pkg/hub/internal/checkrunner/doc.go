// Package checkrunner makes the attempts that the planner asks for in the background, and stores what comes of them.
// The package checks says what it owes the planner.
//
//	pool.go      what all placements share, and the calls to Integrations
//	service.go   which call to an Integration is next, and who shares its answer
//	runner.go    one placement's results, and which runs are under way
//	attempts.go  one run
//	members.go   the attempts that members make, and the removal of what they leave
//	saving.go    when results are stored
//	task.go      work that is put off, and tried until it succeeds
//	store.go     the Secret that has them
package checkrunner
