package apply

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

func TestOnlyTheCommandsOwnRevisionIsExpedited(t *testing.T) {
	type history = []v1alpha1.RevisionStatus
	written := &v1alpha1.ClusterPlacement{ObjectMeta: metav1.ObjectMeta{Name: "shop", Generation: 2}}
	for name, c := range map[string]struct {
		generation int64
		history    history
		want       string
		isRefused  bool
	}{
		"its own":                   {generation: 2, history: history{{Revision: "2-a"}, {Revision: "1-a"}}, want: "2-a"},
		"none":                      {generation: 2, history: history{{Revision: "1-a"}}},
		"beside another's rollback": {generation: 2, history: history{{Revision: "3-a", From: "1-a"}, {Revision: "2-a"}, {Revision: "1-a"}}, want: "2-a"},
		"only another's rollback":   {generation: 2, history: history{{Revision: "2-a", From: "1-a"}, {Revision: "1-a"}}},
		"after another's edit":      {generation: 3, history: history{{Revision: "2-a"}, {Revision: "1-a"}}, isRefused: true},
		"beside a source's change":  {generation: 2, history: history{{Revision: "3-a"}, {Revision: "2-a"}, {Revision: "1-a"}}, isRefused: true},
	} {
		t.Run(name, func(t *testing.T) {
			now := written.DeepCopy()
			now.Generation = c.generation
			now.Status.History = c.history
			if got, err := revisionMadeBy(written, now, "1-a"); got != c.want || (err != nil) != c.isRefused {
				t.Errorf("got %q and the error %v, want %q", got, err, c.want)
			}
		})
	}
}
