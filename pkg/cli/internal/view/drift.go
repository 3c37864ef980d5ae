package view

import (
	"regexp"
	"strconv"
	"strings"
)

// Drift is how an object differs from its manifest.
type Drift struct {
	// Missing is set if the object does not exist.
	Missing bool     `json:"missing,omitempty"`
	Changes []Change `json:"changes,omitempty"`
	// More counts the changes that the agent left out.
	More int `json:"more,omitempty"`
	// Managers are the field managers who set the live values, where the server recorded any.
	Managers []string `json:"managers,omitempty"`
	// Fighting is set while the agent backs off from repairs because they keep being undone.
	Fighting bool `json:"fighting,omitempty"`
}

// Change is one field that has drifted. Values are JSON, cut if long, or "(absent)". Both are
// empty for a Secret's data.
type Change struct {
	Path   string `json:"path"`
	Live   string `json:"live,omitempty"`
	Wanted string `json:"wanted,omitempty"`
}

// These parse the output of work.Drift.String, which is all that a Work's status carries.
var (
	driftChange = regexp.MustCompile(`^(.+?): (?:changed|("(?:[^"\\]|\\.)*"|.*?) -> ("(?:[^"\\]|\\.)*"|.*?))(?:; ([.\[].*))?$`)
	driftEnd    = regexp.MustCompile(`(?:; and (\d+) more)?(?:; changed by ([^;"]*))?$`)
)

func parseDrift(message string) *Drift {
	end := driftEnd.FindStringSubmatch(message)
	before, changes, differs := strings.Cut(strings.TrimSuffix(message, end[0]), "differs (live, then wanted): ")
	drift := &Drift{Missing: !differs && strings.HasSuffix(before, "is missing"), Fighting: strings.HasPrefix(before, "repairs keep being undone")}
	drift.More, _ = strconv.Atoi(end[1])
	if end[2] != "" {
		drift.Managers = strings.Split(end[2], ", ")
	}
	for found := driftChange.FindStringSubmatch(changes); found != nil; found = driftChange.FindStringSubmatch(found[4]) {
		drift.Changes = append(drift.Changes, Change{Path: found[1], Live: found[2], Wanted: found[3]})
	}
	return drift
}
