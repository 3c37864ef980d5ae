package view

import (
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/pkg/work/diff"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

// No value of a field is parsed as another field, a count or a manager, unless it was truncated.
func FuzzDrift(f *testing.F) {
	f.Add(`x" -> y; .z: 1`, "; changed by eve")
	f.Add("; and 3 more", `\`)
	f.Fuzz(func(t *testing.T, live, wanted string) {
		written := work.Drift{Changes: []diff.Change{{Path: ".a", From: live, To: wanted}, {Path: ".b", From: wanted, To: live}}}
		from, to := strconv.Quote(live), strconv.Quote(wanted)
		got := parseDrift("it " + written.String())
		if live == redact.Mask || wanted == redact.Mask || !strings.Contains(written.String(), from+" -> "+to) {
			return
		}
		if d := cmp.Diff(&Drift{Changes: []Change{{".a", from, to}, {".b", to, from}}}, got); d != "" {
			t.Errorf("%s:\n%s", written, d)
		}
	})
}

// Splitting a message loses nothing of it but the count of what was left out.
func FuzzFaults(f *testing.F) {
	f.Add("Deployment shop/web: available: 0/3; Secret shop/db: no key; and 2 more")
	f.Add("the hub is away; Job a: ")
	f.Add("A b: ; and 1 more")
	f.Add("; A b: ")
	f.Fuzz(func(t *testing.T, message string) {
		faults, more := parseFaults(message)
		parts := make([]string, len(faults))
		for i, fault := range faults {
			parts[i] = fault.String()
		}
		rest, kept := strings.CutPrefix(message, strings.Join(parts, "; "))
		if !kept || rest != "" && (!more || !strings.HasPrefix(rest, "; and ")) {
			t.Errorf("%q is split into %q and %t", message, parts, more)
		}
	})
}
