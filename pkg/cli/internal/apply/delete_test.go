package apply_test

import (
	"testing"

	. "github.com/onsi/gomega"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
)

func TestDeleteTakesOnlyWhatIsNamed(t *testing.T) {
	h := newHub(t)
	for name, team := range map[string]string{"web-1": "deleted", "web-2": "deleted", "db": "kept"} {
		h.ok(configMaps("a"), "apply", name, "-f", "-", "--all-clusters")
		placement := h.placement(name)
		placement.Labels = map[string]string{"team": team}
		h.Expect(h.Client.Update(t.Context(), placement)).To(Succeed())
	}
	web, db := h.placement("web-1"), h.placement("db")
	for _, args := range [][]string{
		{"delete"}, {"delete", "-l", " "}, {"delete", "db", "mistyped"}, {"delete", "db", "-l", "team"}, {"delete", "db", "-n", "default"},
		{"delete", "db", "-n", ""}, {"delete", "db", "", "--ignore-not-found"},
	} {
		h.Expect(h.pipe("", args...).Code).To(Equal(failure.CodeError), "%v", args)
	}
	h.Expect(h.ok("", "delete", "-l", "team=kept", "--dry-run").Out).To(ContainSubstring("db would be deleted"))
	h.Expect(h.ok("", "delete", "-l", "team=deleted").Out).To(Equal(
		"clusterplacement.nave.dev/web-1 deleted\nclusterplacement.nave.dev/web-2 deleted\nRemoved from every cluster.\n"))
	h.Expect(h.Client.Get(t.Context(), client.ObjectKeyFromObject(web), web)).To(MatchError(apierrors.IsNotFound, "not found"))
	h.Expect(h.stored("web-1")).To(BeEmpty())
	h.Expect(h.placement("db")).To(Equal(db))
	h.Expect(h.stored("db")).To(HaveLen(1))
	h.ok("", "delete", "web-1", "--ignore-not-found")
}

func TestDeletePrintsHowFarEachPlacementHasCome(t *testing.T) {
	h := newHub(t)
	h.ok(configMaps("a"), "apply", "going", "-f", "-", "--all-clusters")
	h.ok(configMaps("a"), "apply", "held", "-f", "-", "--all-clusters")
	held := h.placement("held")
	held.Finalizers = []string{v1alpha1.FinalizerWorks}
	h.Expect(h.Client.Update(t.Context(), held)).To(Succeed())

	h.Expect(h.ok("", "delete", "going", "--dry-run", "-o", "yaml").Out).To(MatchYAML(
		`placements: [{kind: ClusterPlacement, name: going, clusters: 0, deleted: false, removed: false}]`))
	result := h.pipe("", "delete", "going", "held", "--timeout=1s", "-o", "json")
	h.Expect(result).To(And(HaveField("Code", failure.CodeTimeout), HaveField("Err", ContainSubstring("going deleted"))))
	h.Expect(result.Out).To(MatchJSON(`{"placements": [
		{"kind": "ClusterPlacement", "name": "going", "clusters": 0, "deleted": true, "removed": true},
		{"kind": "ClusterPlacement", "name": "held", "clusters": 0, "deleted": true, "removed": false}]}`))
	h.Expect(h.ok("", "delete", "going", "--ignore-not-found", "-o", "json").Out).To(MatchJSON(`{"placements": []}`))
}
