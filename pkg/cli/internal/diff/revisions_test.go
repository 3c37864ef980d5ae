package diff

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/contents"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

func TestACommitThatStaysRolledBackIsNoChange(t *testing.T) {
	g := NewWithT(t)
	at := func(name, commit string) *contents.Revision {
		trees := []source.Tree{{Source: "app", Origin: source.Origin{Digest: commit}}}
		return &contents.Revision{Revision: view.Revision{Name: name}, Content: &render.Content{Trees: trees}}
	}
	restored := []string{"sources app"}
	status := &v1alpha1.PlacementStatus{History: []v1alpha1.RevisionStatus{{Revision: "4", Restored: restored}, {Revision: "3", From: "1", Restored: restored}}}
	g.Expect(compareFetched(status, at("2", "bad"), at("3", "good"))).To(Equal([]changes.Fetched{{Source: "app", From: "bad", To: "good"}}))
	g.Expect(compareFetched(status, at("3", "good"), at("4", "bad"))).To(BeEmpty())
}
