package inventory

import (
	"testing"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
)

func TestCopiesAreRetainedWithTheirOriginal(t *testing.T) {
	retained := NewRetained([]v1alpha1.RetainedObject{{Kind: "Secret", Namespace: "home", Name: "pull", For: "next"}})
	for _, test := range []struct{ name, copyOf, want string }{
		{"pull", "home", "next"}, {"pull", "elsewhere", ""}, {"other", "home", ""}, {"pull", "", ""},
	} {
		e := &Entry{Ref: object.Ref{Kind: "Secret", Resource: "secrets", Namespace: "web", Name: test.name}}
		e.CopyOf = test.copyOf
		if got, _ := retained.WithCopies(Inventory{e.Ref.Key(): e}).SuccessorOf(e.Ref); got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}
