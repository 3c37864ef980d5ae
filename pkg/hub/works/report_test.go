package works

import "testing"

func TestSetIsHeldBackIfNoOtherPartIsChanging(t *testing.T) {
	held := Report{Held: true, HeldBack: true, Reason: "Held"}
	for name, tc := range map[string]struct {
		other Report
		want  bool
	}{
		"healthy":         {Report{Applied: true, Healthy: true}, true},
		"in a later wave": {Report{Reason: "Progressing"}, true},
		"rolling out":     {Report{Applied: true, Reason: "Progressing"}, false},
		"failed":          {Report{Degraded: true, Reason: "ApplyFailed"}, false},
		"yet to answer":   {Report{}, false},
	} {
		if got := (Parts{{Report: held}, {Report: tc.other}}).Report().HeldBack; got != tc.want {
			t.Errorf("beside a part that is %s: got %t", name, got)
		}
	}
}

func TestFailureCoversOnlyItsObjects(t *testing.T) {
	failing := func(message string) Report { return Report{Reason: "Degraded", Message: message} }
	prior := FailureOf(failing("Deployment shop/web: 0 of 2 pods: crash; Job shop/migrate: failed"))
	for report, want := range map[Report]bool{
		failing("Deployment shop/web: 1 of 2 pods: another cause"):        true,
		failing("Job shop/migrate: failed; and 2 more"):                   true,
		failing("Deployment shop/web: crash; Deployment shop/api: crash"): false,
		{Applied: true, Healthy: true}:                                    false,
		{}:                                                                false,
	} {
		if got := prior.Covers(report); got != want {
			t.Errorf("%+v: got %t", report, got)
		}
	}
}
