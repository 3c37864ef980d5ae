package work_test

import (
	"net/http"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/work"
)

// A caller that cannot store its inventory repeats its pass within milliseconds.
func TestQuickPassesDoNotUseUpThePatienceWithAnAbsentServer(t *testing.T) {
	s := newScene(t)
	wanted := s.object(configMap("c", "a: b"))
	s.apply(wanted)
	s.intercept = func(r *http.Request) {
		if strings.Contains(r.URL.Path, "/configmaps") {
			r.URL.Scheme = "unsendable"
		}
	}
	for range 20 {
		s.Expect(s.pass(wanted).Objects).To(ConsistOf(And(HaveField("Action", work.Waiting), HaveField("Message", ContainSubstring("unsendable")))))
	}
}
