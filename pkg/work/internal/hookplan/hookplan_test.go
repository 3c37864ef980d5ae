package hookplan

import (
	"strings"
	"testing"

	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
)

func TestWhichChangeRunsWhichHooks(t *testing.T) {
	const (
		same      hook.Phase = "the last run"
		undecided hook.Phase = "undecided"
	)
	for name, tc := range map[string]struct {
		change func(last *inventory.Run, now *Contents)
		want   hook.Phase
	}{
		"new manifests":      {func(*inventory.Run, *Contents) {}, hook.PreUpgrade},
		"sealed again":       {func(_ *inventory.Run, c *Contents) { c.Digest = 1 }, same},
		"a lost digest key":  {func(_ *inventory.Run, c *Contents) { c.Version = "v1" }, same},
		"a lost sealing key": {func(_ *inventory.Run, c *Contents) { c.HasDigest = false }, undecided},
		"held":               {func(_ *inventory.Run, c *Contents) { c.IsHeld = true }, undecided},
		"the first":          {func(r *inventory.Run, _ *Contents) { *r = inventory.Run{} }, hook.PreInstall},
		"the first, over objects": {func(r *inventory.Run, c *Contents) {
			*r = inventory.Run{}
			c.Releases["a"] = IsInstalled
		}, hook.PreUpgrade},
		"an unfinished install": {func(r *inventory.Run, c *Contents) {
			r.Done = false
			c.Releases["a"] = IsInstalled
			c.IsRollback = true
		}, hook.PreInstall},
		"an install that was applied, and never healthy": {func(r *inventory.Run, _ *Contents) {
			r.Done = false
			r.IsInstalled = true
		}, hook.PreUpgrade},
		"a new release":   {func(r *inventory.Run, _ *Contents) { r.Releases = "*,b" }, hook.PreInstall},
		"after a removal": {func(r *inventory.Run, _ *Contents) { r.Operation = inventory.Delete }, hook.PreInstall},
		"a rollback":      {func(_ *inventory.Run, c *Contents) { c.IsRollback = true }, hook.PreRollback},
		"new values long after a rollback": {func(_ *inventory.Run, c *Contents) {
			c.IsRollback = true
			c.Revision = "1"
		}, hook.PreUpgrade},
		"a rollback to what runs": {func(_ *inventory.Run, c *Contents) {
			c.IsRollback = true
			c.Digest = 1
		}, same},
		"a rollback to what has failed": {func(r *inventory.Run, c *Contents) {
			r.Done = false
			r.Installing = ""
			c.IsRollback = true
			c.Digest = 1
			c.Failed = r.RunKey
		}, hook.PreRollback},

		"a removal":                    {func(_ *inventory.Run, c *Contents) { remove(c, WorkloadGoes|WorkloadStays) }, hook.PreDelete},
		"a removal of hooks alone":     {func(_ *inventory.Run, c *Contents) { remove(c, 0) }, hook.PreDelete},
		"a removal that leaves pods":   {func(_ *inventory.Run, c *Contents) { remove(c, WorkloadStays|OtherGoes) }, ""},
		"a removal that hands some on": {func(_ *inventory.Run, c *Contents) { remove(c, WorkloadGoes|WorkloadMoves) }, ""},
		"a removal of what never came": {func(r *inventory.Run, c *Contents) {
			r.Done = false
			remove(c, 0)
		}, ""},
	} {
		last := inventory.Run{
			RunKey: inventory.RunKey{ID: "last"}, Serial: 3, Digest: "1", Version: "v1", Revision: "1",
			Operation: inventory.Upgrade, Releases: "*,a", Installing: "*,a", Done: true,
		}
		now := Contents{HasHooks: true, Version: "v2", Revision: "2", Digest: 2, HasDigest: true, Releases: map[string]Facts{"a": 0}}
		tc.change(&last, &now)
		parts := []Part{{Contents: now}, {Contents: Contents{HasDigest: true}, Run: last}}
		run, isDecided := Decide("shop", parts, true)
		got := PhaseOf(run, "a", inventory.Pre)
		if !isDecided {
			got = undecided
		} else if run.ID == last.ID {
			got = same
		}
		if got != tc.want {
			t.Errorf("%s: got %q, want %q", name, got, tc.want)
		}
		parts[0].Run = run
		if again, _ := Decide("shop", parts, true); again != run {
			t.Errorf("%s: deciding again gave %+v after %+v", name, again, run)
		}
		if early, _ := Decide("shop", parts[1:], false); early != last {
			t.Errorf("%s: with a part missing, got %+v", name, early)
		}
	}
}

func TestAnInstallEndsWhenItsWorksAreApplied(t *testing.T) {
	run := inventory.Run{RunKey: inventory.RunKey{ID: "first"}, Installing: "a"}
	for i, step := range []struct {
		isApplied bool
		post      inventory.HookState
		want      bool
	}{
		{true, inventory.HookPending, false},
		{false, inventory.HookRunning, false},
		{true, inventory.HookRunning, true},
		// After a restart, the objects are not known at first.
		{false, inventory.HookRunning, true},
		{true, inventory.HookFailed, false},
	} {
		tasks := []Task{{Stage: inventory.Post, State: step.post}, {Stage: inventory.Fail}}
		run = advance(run, []Part{{Progress: Progress{Run: run.RunKey, Tasks: tasks, Objects: Objects{IsApplied: step.isApplied}}}})
		if run.IsInstalled != step.want {
			t.Errorf("step %d: got %+v", i, run)
		}
	}
}

func remove(c *Contents, facts Facts) {
	c.IsRemoval = true
	c.Releases["a"] = facts
}

func TestOrderOfHooks(t *testing.T) {
	task := func(kind, name string, weight int, isArgo bool) Task {
		group := map[string]string{"Job": "batch"}[kind]
		return Task{Ref: object.Ref{Group: group, Kind: kind, Name: name}, Weight: weight, IsArgo: isArgo}
	}
	for want, isArgo := range map[string]bool{
		"Job z, Job a, ServiceAccount b, Role b, Job b, Widget b, Secret c": false,
		"Job z, ServiceAccount b, Secret c, Role b, Widget b, Job a, Job b": true,
	} {
		progress, _ := JoinProgress(inventory.Run{}, []Part{
			{Progress: Progress{Tasks: []Task{task("Widget", "b", 0, isArgo), task("Job", "b", 0, isArgo), task("Secret", "c", 0, isArgo)}}},
			{Progress: Progress{Tasks: []Task{
				task("Role", "b", 0, isArgo), task("Job", "a", 0, isArgo), task("ServiceAccount", "b", 0, isArgo), task("Job", "z", -1, isArgo),
			}}},
		})
		var got []string
		for _, task := range progress.Tasks {
			got = append(got, task.Ref.String())
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func TestNextStep(t *testing.T) {
	const done, failed, running = inventory.HookSucceeded, inventory.HookFailed, inventory.HookRunning
	at := func(stage inventory.Stage, name string, state inventory.HookState) Task {
		// A name with a star has not been cleaned up.
		return Task{Ref: object.Ref{Name: name}, Stage: stage, Weight: 1, State: state, NeedsCleanup: strings.HasSuffix(name, "*")}
	}
	postSync := func(name string, state inventory.HookState) Task {
		task := at(inventory.Post, name, state)
		task.IsArgo = true
		return task
	}
	prepared, applied := Objects{IsPrepared: true}, Objects{IsApplied: true}
	for name, tc := range map[string]struct {
		tasks   []Task
		objects Objects
		want    string
	}{
		"no Namespace yet":          {[]Task{at(inventory.Pre, "a", "")}, Objects{}, "wait"},
		"rights stay for the Job":   {[]Task{at(inventory.Pre, "a*", done), at(inventory.Pre, "b", running)}, prepared, "run b"},
		"an earlier Job is at work": {[]Task{at(inventory.Pre, "a", "")}, Objects{IsPrepared: true, EarlierHook: "b"}, "wait"},
		"cleaned in reverse":        {[]Task{at(inventory.Pre, "a*", done), at(inventory.Pre, "b*", done), at(inventory.Post, "c", "")}, prepared, "clean b* a*"},
		"its wave is not applied":   {[]Task{at(inventory.Sync, "a", "")}, Objects{IsApplying: true, NextWave: 1, UnhealthyWave: 1}, "wait"},
		"its wave is not healthy":   {[]Task{at(inventory.Sync, "a", "")}, Objects{IsApplying: true, NextWave: 2, UnhealthyWave: 1}, "run a"},
		"not applied":               {[]Task{at(inventory.Post, "a", "")}, prepared, "wait"},
		"pods wait for Helm's hook": {[]Task{at(inventory.Post, "a", "")}, Objects{IsApplied: true, HasFailed: true}, "run a"},
		"Argo CD's needs health":    {[]Task{at(inventory.Post, "a", done), postSync("b", "")}, applied, "wait"},
		"healthy once":              {[]Task{postSync("a", done), postSync("b", "")}, applied, "run b"},
		"applied once":              {[]Task{at(inventory.Post, "a", done), at(inventory.Post, "b", "")}, prepared, "run b"},
		"a hook has failed":         {[]Task{at(inventory.Pre, "a*", failed), at(inventory.Pre, "b", ""), at(inventory.Fail, "c", "")}, prepared, "run c"},
		"and the alarm too":         {[]Task{at(inventory.Pre, "a", failed), at(inventory.Fail, "c", failed), at(inventory.Fail, "d", "")}, prepared, "wait"},
		"an object has failed":      {[]Task{at(inventory.Post, "a", ""), at(inventory.Fail, "c", "")}, Objects{HasFailed: true}, "run c"},
		"and has recovered":         {[]Task{at(inventory.Post, "a", ""), at(inventory.Fail, "c", done)}, Objects{IsSettled: true}, "run a"},
		"nothing has failed":        {[]Task{at(inventory.Fail, "c", "")}, Objects{IsSettled: true}, "done"},
	} {
		got := "wait"
		switch step := (Progress{Tasks: tc.tasks, Objects: tc.objects}).Next(inventory.Run{}); {
		case step.Task != nil:
			got = "run " + step.Task.Ref.Name
		case step.IsDone:
			got = "done"
		case len(step.Cleanup) > 0:
			got = "clean"
			for _, task := range step.Cleanup {
				got += " " + task.Ref.Name
			}
		}
		if got != tc.want {
			t.Errorf("%s: got %q, want %q", name, got, tc.want)
		}
	}
}
