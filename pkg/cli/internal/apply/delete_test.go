package apply_test

import (
	"testing"

	. "github.com/onsi/gomega"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/clitest"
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
	h.Expect(h.ok("", "delete", "-l", "team=deleted").Out).To(And(
		HavePrefix("clusterplacement.nave.dev/web-1 deleted\nclusterplacement.nave.dev/web-2 deleted\n"),
		HaveSuffix("web-2 is gone from the hub. No cluster had objects of it.\n")))
	h.ExpectGone(web)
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
	files := func(name string) string {
		return `"files": {"deleted": [{"name": "Secret nave-system/` + h.stored(name)[0].Name + `"}]}`
	}
	want := `{"placements": [
		{"kind": "ClusterPlacement", "name": "going", "clusters": 0, "deleted": true, "removed": true, ` + files("going") + `},
		{"kind": "ClusterPlacement", "name": "held", "clusters": 0, "deleted": true, "removed": false, ` + files("held") + `}]}`
	result := h.pipe("", "delete", "going", "held", "--timeout=1s", "-o", "json")
	h.Expect(result).To(And(HaveField("Code", failure.CodeTimeout), HaveField("Err", ContainSubstring("going deleted"))))
	h.Expect(result.Out).To(MatchJSON(want))
	h.Expect(h.ok("", "delete", "going", "--ignore-not-found", "-o", "json").Out).To(MatchJSON(`{"placements": []}`))
}

func TestFilesStayWhileAnyPlacementNamesThem(t *testing.T) {
	h := newHub(t)
	h.ok(configMaps("a"), "apply", "original", "-f", "-", "--all-clusters")
	spec := h.placement("original").Spec
	for _, name := range []string{"copy-1", "copy-2"} {
		h.Create(&v1alpha1.ClusterPlacement{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: spec})
	}

	h.Expect(h.ok(configMaps("b"), "apply", "original", "-f", "-").Err).To(ContainSubstring("it is named by copy-1, copy-2"))
	h.ok(configMaps("c"), "apply", "copy-1", "-f", "-")
	h.ok("", "delete", "original")
	h.Expect(h.objects("copy-2")).To(ConsistOf("ConfigMap default/a"))
	h.Expect(h.stored("original")).To(HaveLen(1))

	h.ok(configMaps("d"), "apply", "copy-2", "-f", "-")
	h.Expect(h.stored("original")).To(BeEmpty())
}

func TestARefusedDeletionLeavesThePlacementProtected(t *testing.T) {
	h := newHub(t)
	h.ok(configMaps("a"), "apply", "refused", "-f", "-", "--all-clusters")
	name := metav1.ObjectMeta{Name: "editor"}
	h.Expect(h.Client.Create(t.Context(), &rbacv1.ClusterRole{ObjectMeta: name, Rules: []rbacv1.PolicyRule{
		{APIGroups: []string{v1alpha1.GroupVersion.Group}, Resources: []string{"clusterplacements"}, Verbs: []string{"get", "list", "watch", "patch"}},
	}})).To(Succeed())
	h.Expect(h.Client.Create(t.Context(), &rbacv1.ClusterRoleBinding{
		ObjectMeta: name, RoleRef: rbacv1.RoleRef{Kind: "ClusterRole", Name: name.Name}, Subjects: []rbacv1.Subject{{Kind: "User", Name: name.Name}},
	})).To(Succeed())
	user, err := h.AddUser(name.Name)
	h.Expect(err).To(Succeed())

	h.Eventually(func() string { return clitest.Run(t.Context(), user.Kubeconfig, "delete", "refused").Err }, "30s").
		Should(ContainSubstring(`cannot delete resource "clusterplacements"`))
	h.Expect(h.placement("refused").Spec.DeletionPolicy).To(BeEmpty())
	h.Expect(h.stored("refused")).To(HaveLen(1))
}
