package cli_test

import (
	"encoding/base64"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/gitserver"
)

func TestAFolderInGit(t *testing.T) {
	s := newScenario(t, "committed")
	repository := gitserver.Repository(t, gitserver.Options{})
	commit := func(branch, subject string, files gitserver.Files) string {
		id, err := repository.Commit(branch, subject, files)
		s.Expect(err).To(Succeed())
		return id[:12]
	}
	file := func(value string) string { return s.Expand(string(configMap("$ID", value))) }
	login := func(password string) string { return s.Expand(string(build.Secret("$ID", "password: "+password))) }
	first := commit("main", "Open the shop", gitserver.Files{
		"deploy/app.yaml": file("one"), "deploy/login.yaml": login("hunter1"), "by/berlin/app.yaml": file("east"), "by/paris/app.yaml": file("west"),
	})
	settings := build.Object("v1", "ConfigMap", "$ID").In("default")

	withPassword := strings.Replace(repository.URL, "://", "://me:hunter2@", 1)
	s.Expect(s.expectOutput("apply $ID --clusters berlin --git "+withPassword, 1, "has a login")).NotTo(ContainSubstring("hunter2"))
	declared := build.ClusterPlacement("$ID", onMember, `sources: [{name: app, git: {url: "`+withPassword+`"}}]`)
	s.Expect(s.run(1, declared, "plan -f -").Err).To(And(ContainSubstring("has a login"), Not(ContainSubstring("hunter2"))))
	apply := "apply $ID --clusters berlin,paris --git " + repository.URL + " --ref main --path deploy"
	s.expectOutput(apply+" --ref mian", 1, "mian", "Nothing has been changed")
	s.expectOutput(apply+" --path deplyo", 1, "deplyo", "Nothing has been changed")
	s.expectOutput(apply+" --set a=b", 1, "is no chart")
	s.expectOutput(apply+" --wait", 0, "created", "is healthy on 2 clusters")
	s.on("berlin").WaitField(settings, ".data.a", "one")
	s.expectOutput(apply, 0, "unchanged")
	s.expectOutput("status $ID", 0, "git "+repository.URL+" deploy main main "+first+" * Open the shop")
	s.expectOutput("explain $ID berlin", 0, "State: Healthy")

	s.Expect(repository.Branch("sale", "main")).To(Succeed())
	second := commit("sale", "``` @all", gitserver.Files{"deploy/app.yaml": file("two"), "deploy/login.yaml": login("hunter2")})
	comment := s.expectOutput("plan $ID --ref sale -o markdown", 0, "### Plan: changes\n\n```text\n", "Clusters: 2 changed",
		"git: "+first+" -> "+second+" (sale) ``` @all\n", "Changes on berlin, paris", `"one" -> "two"`, "(secret value changed)")
	s.Expect(comment).NotTo(Or(ContainSubstring("hunter"), ContainSubstring(base64.StdEncoding.EncodeToString([]byte("hunter")))))
	user, err := s.Hub.AddUser(s.ID)
	s.Expect(err).To(Succeed())
	s.hub.Apply(build.Join(
		build.Object("rbac.authorization.k8s.io/v1", "ClusterRole", "$ID").With("rules: [{apiGroups: [nave.dev], resources: [clusterplacements], verbs: [get]}]"),
		build.ClusterRoleBinding("$ID", "$ID", "{kind: User, name: $ID}")))
	reviewer := s.as(user)
	reviewer.waitOutput("plan $ID --ref sale", "Sources\n", `"one" -> "two"`, "Objects: 2 to change\n")

	s.Expect(repository.Branch("main", "sale")).To(Succeed())
	s.expectOutput("refresh $ID", 0, "refresh requested")
	s.Expect(s.placement().Annotations).To(HaveKey(v1alpha1.AnnotationRefresh))
	s.on("paris").WaitField(settings, ".data.a", "two")
	s.waitOutput("history $ID", "2-* "+second[:7], "Message: ``` @all", "1-* "+first[:7], "Message: Open the shop")

	s.expectOutput("apply $ID --path by/$(cluster.name) --wait", 0, "is healthy on 2 clusters")
	s.expectOutput("get manifests $ID", 0, "path by/berlin\n", "a: east", "path by/paris\n", "a: west")
	s.Expect(repository.Branch("north", "main")).To(Succeed())
	commit("north", "Move north", gitserver.Files{"by/paris/app.yaml": file("north")})
	s.expectOutput("plan $ID --ref north", 0, "Changes on paris\n", `"west" -> "north"`, "1 changed, 1 unchanged")
	reviewer.expectOutput("plan $ID --ref north", 0, "path by/paris\n", `"west" -> "north"`)
	s.expectOutput("apply $ID --ref north --wait", 0, "is healthy on 2 clusters")
	s.Expect(s.placement().Spec.Sources[0].Git).To(Equal(&v1alpha1.TreeSource{URL: repository.URL, Ref: "north", Path: "by/$(cluster.name)"}))
	s.Expect(s.expectOutput("diff $ID --from 3", 0, "Move north", "path by/paris\n", `"west" -> "north"`)).NotTo(ContainSubstring("berlin"))
	s.expectOutput("rollback $ID --wait", 0)
	s.expectOutput("apply $ID --ref north --wait", failure.CodeFailed, "does not deliver this change")

	commit("chart", "Use a chart", shopChart)
	s.expectOutput("apply $ID --ref chart --path . --set greeting=hello --wait", 0, "is healthy on 2 clusters")
	s.on("berlin").WaitField(settings, ".data.greeting", "hello")
	s.expectOutput("plan $ID", 0, "No changes.")
	s.expectOutput("delete $ID --timeout 2m", 0, "is gone from the hub")
}
