package install

import (
	"testing"

	"github.com/nave-fleet/nave/internal/version"
)

func TestWhichUpgradesAreDowngrades(t *testing.T) {
	for _, test := range []struct {
		installed, program string
		downgrade          bool
	}{
		{"v0.10.0", "v0.9.0", true},
		{"v0.9.0", "v0.10.0", false},
		{"v1.0.0", "v1.0.0+dirty", false},
		{"v1.0.0", "v1.0.0-rc.1", true},
		{"v0.0.0-20260102000000-abcdefabcdef", "v0.0.0-20260101000000-abcdefabcdef", true},
		{version.Unknown, "v0.0.0-20260101000000-abcdefabcdef", false},
		{"v1.0.0", version.Unknown, false},
		{"latest", "v1.0.0", false},
	} {
		if got := isNewerVersion(test.installed, test.program); got != test.downgrade {
			t.Errorf("from %s to %s: downgrade is %t", test.installed, test.program, got)
		}
	}
}

func TestWhichRefusalsNeedReplace(t *testing.T) {
	for message, want := range map[string]bool{
		"NameTaken: the name berlin belongs to another":                          true,
		"the credential has expired; IdentityChanged: berlin has joined before":  true,
		"the credential has expired; NamespaceTaken: the hub has that namespace": false,
		"the hub has marked the request Denied":                                  false,
	} {
		if got := needsReplace(message); got != want {
			t.Errorf("%q: got %v, want %v", message, got, want)
		}
	}
}
