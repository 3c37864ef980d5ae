package rollout

import (
	"regexp"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// A window that the schema admits is refused by the field's name, or else opens when it says
// that it will, no sooner, and stays open for its duration.
func FuzzWindow(f *testing.F) {
	admitted := regexp.MustCompile(`^\S+( +\S+){4}$`)
	f.Add("0 22 * * 1-4", "Europe/Berlin", uint16(240), uint32(0))
	f.Add("30 2 29 2 *", "", uint16(0), uint32(1<<28))
	f.Add("0 0 30 2 *", "UTC", uint16(1), uint32(1))
	f.Add("TZ=UTC @daily * * *", "Local", uint16(1), uint32(1))
	f.Fuzz(func(t *testing.T, schedule, zone string, minutes uint16, seconds uint32) {
		if !admitted.MatchString(schedule) {
			return
		}
		length := time.Duration(minutes)*time.Minute + time.Minute
		stage := v1alpha1.Stage{Window: &v1alpha1.Window{Schedule: schedule, TimeZone: zone, Duration: metav1.Duration{Duration: length}}}
		stage.Clusters.LabelSelector = &metav1.LabelSelector{}
		rule, err := compileStage(stage)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "window.") {
				t.Errorf("the error names no field: %v", err)
			}
			return
		}
		now := time.Date(2026, 1, 1, 0, 0, int(seconds%(1<<30)), 0, time.UTC)
		opens := rule.nextWindow(now)
		open := func(at time.Time) bool { return !rule.nextWindow(at).After(at) }
		switch {
		case !opens.After(now.Add(-length)):
			t.Errorf("at %s it is open by a window of %s, which has ended", now, opens)
		case !open(opens) || !open(opens.Add(length-time.Second)):
			t.Errorf("it is not open for %s from %s", length, opens)
		case opens.After(now) && open(opens.Add(-time.Second)):
			t.Errorf("it is open before %s", opens)
		}
	})
}
