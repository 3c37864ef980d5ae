package variables

import (
	"strings"
	"testing"

	"github.com/nave-fleet/nave/pkg/hub/schedule"
)

// Any text can be escaped, a value is never expanded in its turn, and the check of spelling
// refuses nothing that a cluster could render.
func FuzzVariables(f *testing.F) {
	f.Add("$(cluster.name)-$$(cluster.x) $(cluster.labels.a)", "$(cluster.name)")
	f.Add("$$$(cluster.claims.", "$1")
	f.Add(`$(cluster.labels.b | default "a|)") $(cluster.labels.b | default 'x' | int)`, "")
	f.Fuzz(func(t *testing.T, text, value string) {
		expand := func(text string) (string, error) {
			e := &Expander{Cluster: &schedule.Cluster{Name: "berlin", Labels: map[string]string{"a": value}}}
			return e.String(text), e.Err
		}
		escaped := strings.ReplaceAll(text, "$(cluster.", "$$(cluster.")
		if got, err := expand("$(cluster.labels.a)" + escaped); err != nil || got != value+text {
			t.Errorf("got %q and %v, want %q", got, err, value+text)
		}
		spelling := &Expander{}
		spelling.String(text)
		if _, err := expand(text); err == nil && spelling.Err != nil {
			t.Errorf("%q renders, and is refused with %v", text, spelling.Err)
		}
	})
}
