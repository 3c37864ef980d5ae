// Package stored tests that the agents take over what earlier versions have stored.
//
// Each folder in testdata holds everything that one version left on a hub and on a member, after
// it had played the files in scene. The test puts that into new clusters and starts the checkout's
// agents, which must write nothing, and must then be able to use all of it.
//
// A folder is never changed. To record another with the checkout's agents:
//
//	go test ./test/stored -run TestTakeOver -record NAME
//
// The steps that use the stored state run on every folder, so the scene may only grow.
package stored
