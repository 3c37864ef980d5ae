package revision

import (
	"encoding/json"
	"testing"

	. "github.com/onsi/gomega"
)

func TestMapDigestsLeavesNone(t *testing.T) {
	g := NewWithT(t)
	const digest = "[0-9a-f]{32}"
	l := newTimeline(t)
	l.do("a(password=1)", "upgrade", override, "a(password=2)", "rollback 1")
	before := must(json.Marshal(l.history))
	g.Expect(string(before)).To(And(MatchRegexp(digest), ContainSubstring(`"ancestor"`), ContainSubstring(`"undone"`)))
	for _, r := range l.history {
		g.Expect(json.Marshal(r.MapDigests(func(string) string { return "masked" }))).NotTo(MatchRegexp(digest))
	}
	g.Expect(json.Marshal(l.history)).To(Equal(before))
}
