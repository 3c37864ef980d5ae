package target

import "github.com/nave-fleet/nave/internal/hook"

// CheckTestName fails if a test that has not begun has the name of an object that is no test. A test must not change
// what it tests, whoever owns that.
func (o *Object) CheckTestName() error {
	hasBegun := o.Entry != nil && o.Entry.Hook.Started != 0
	if !o.Policy.IsTest() || hasBegun || o.Live == nil || hook.IsHelmTest(o.Live.GetAnnotations()) {
		return nil
	}
	return WaitError("an object of its name exists, and is not a test hook")
}
