package worker_test

import (
	"testing"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

func TestAllowList(t *testing.T) {
	list := worker.ParseAllowList("https://Charts.example.com/team/,\n oci://registry.example.com:5000/team  https://k.example.com nonsense")
	for address, want := range map[string]bool{
		"https://charts.example.com/team":                   true,
		"HTTPS://CHARTS.example.com:443/team/a/index.yaml":  true,
		"https://charts.example.com/te%61m/a%2Fb?x=../y":    true,
		"oci://registry.example.com:5000/team/shop":         true,
		"https://k.example.com/anything":                    true,
		"https://charts.example.com":                        false,
		"https://charts.example.com/team-b":                 false,
		"https://charts.example.com/Team":                   false,
		"https://charts.example.com/team%2Fa":               false,
		"https://charts.example.com/team/../other":          false,
		"https://charts.example.com/team/%2e%2E/other":      false,
		"https://charts.example.com/team/a%2F..%2F..%2Fb":   false,
		"https://charts.example.com/team/%252e%252e/other":  false,
		"https://charts.example.com/team/..%5Cother":        false,
		"https://charts.example.com/team/..;/other":         false,
		"http://charts.example.com/team":                    false,
		"https://charts.example.com:8443/team":              false,
		"https://charts.example.com.example.org/team":       false,
		"https://charts.example.com@other.example.org/team": false,
		"https://\u212a.example.com":                        false,
		"oci://registry.example.com/team/shop":              false,
		"https://registry.example.com:5000/team":            false,
		"nonsense":                                          false,
	} {
		if got := list.Allows(address); got != want {
			t.Errorf("%s: allowed is %t", address, got)
		}
	}
	if worker.ParseAllowList("").Allows("https://charts.example.com") {
		t.Error("an empty list allows something")
	}
}

func TestAllowListForSSH(t *testing.T) {
	list := worker.ParseAllowList("ssh://git.example.com/team git@other.example.com:team/shop.git https://web.example.com")
	for address, want := range map[string]bool{
		"ssh://git.example.com/team/shop.git":            true,
		"ssh://ann@GIT.example.com:22/team/shop.git":     true,
		"git@git.example.com:team/shop.git":              true,
		"git@other.example.com:team/shop.git":            true,
		"ssh://other.example.com/team/shop.git":          true,
		"ann@other.example.com:team/shop.git":            false,
		"git@other.example.com:team/shop.git2":           false,
		"git@git.example.com:team-b/shop.git":            false,
		"git@git.example.com:te%61m/shop.git":            false,
		"git@git.example.com:team/../other.git":          false,
		"git@git.example.com:~ann/team/shop.git":         false,
		"ssh://git@git.example.com/team/%2e%2e/other":    false,
		"ssh://git@git.example.com:2222/team/shop.git":   false,
		"ssh://git:secret@git.example.com/team/shop.git": false,
		"https://git.example.com/team/shop.git":          false,
		"git@web.example.com:shop.git":                   false,
		"https://token@web.example.com/shop.git":         false,
	} {
		if got := list.Allows(address); got != want {
			t.Errorf("%s: allowed is %t", address, got)
		}
	}
}
