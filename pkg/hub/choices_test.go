package hub_test

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/gitserver"
)

func TestEachClusterGetsItsOwnSecret(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a", "b", "c")
	keysOfA, keysOfB, keysOfC := s.publishNaveAgent("a"), s.publishNaveAgent("b"), s.publishNaveAgent("c")
	secretOf := func(cluster string) build.Manifest { return build.Object("v1", "Secret", "db-$ID-"+cluster).In("$ID") }
	set := func(cluster, value string) { s.Apply(secretOf(cluster).With("stringData: {password: " + value + "}")) }
	set("a", "for-a")
	set("b", "for-b")
	s.place(everywhere, oneObject, "resources: [{apiVersion: v1, kind: Secret, namespace: $ID, name: db-$(cluster.name), as: db}]")
	s.Eventually(s.readPassword("a", keysOfA)).Should(Equal("for-a"))
	s.Eventually(s.readPassword("b", keysOfB)).Should(Equal("for-b"))
	s.waitObjects("a", "Secret db", "ConfigMap settings")
	s.waitCondition(v1alpha1.ConditionReady, "Secret $ID/db-$ID-c is missing")
	s.Expect(s.clustersWithWorks()).To(ConsistOf("a", "b"))
	s.report("a", "")
	s.report("b", "")

	ofA := s.manifests("a")
	set("c", "for-c")
	s.Eventually(s.readPassword("c", keysOfC)).Should(Equal("for-c"))
	s.reportUntilReady()
	s.Expect(s.manifests("a")).To(Equal(ofA))

	s.Expect(s.Client.Delete(s.Ctx, s.Objects(secretOf("a"))[0])).To(Succeed())
	s.waitCondition(v1alpha1.ConditionReady, "Secret $ID/db-$ID-a is missing")
	set("b", "new-for-b")
	s.Eventually(s.readPassword("b", keysOfB)).Should(Equal("new-for-b"))
	s.Expect(s.manifests("a")).To(Equal(ofA))
}

func TestEachClusterGetsItsOwnFolder(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a env=files", "b env=overlay", "c env=chart", "d env=broken")
	s.PatchStatus(s.cluster("c"), `{"status": {"version": {"kubernetes": "v1.34.0"}}}`)
	repository := gitserver.Repository(t, gitserver.Options{})
	named := func(name string) string { return "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: " + name + "}\n" }
	commit, err := repository.Commit("main", "Add the shop", gitserver.Files{
		"base/kustomization.yaml": "resources: [a.yaml]", "base/a.yaml": named("base"), "extra/a.yaml": named("extra"),
		"env/files/a.yaml": named("files"), "env/broken/a.yaml": named("broken") + "dat: {}\n",
		"env/overlay/kustomization.yaml": "resources: [../../base]\nnamePrefix: own-\n",
		"env/chart/Chart.yaml":           "{apiVersion: v2, name: shop, version: 1.0.0}", "env/chart/templates/a.yaml": named("chart"),
	})
	s.Expect(err).To(Succeed())
	s.place(everywhere, fmt.Sprintf(`sources: [{name: app, git: {url: %[1]q, path: "env/$(cluster.labels.env)"}, insecure: true},
  {name: extra, git: {url: %[1]q, path: extra}, insecure: true, clusters: {names: [$ID-b]}}]`, repository.URL))
	s.waitObjects("a", "ConfigMap files")
	s.waitObjects("b", "ConfigMap own-base", "ConfigMap extra")
	s.waitObjects("c", "ConfigMap chart")
	status := s.waitCondition(v1alpha1.ConditionReady, "path env/broken cannot be used")
	s.Expect(status.Sources).To(HaveEach(And(HaveField("Version", "main"), HaveField("Digest", commit), HaveField("Message", "Add the shop"))))
	s.Expect(status.History).To(ConsistOf(And(HaveField("Version", commit[:7]), HaveField("Message", "Add the shop"))))

	for _, cluster := range []string{"a", "b", "c"} {
		s.report(cluster, "")
	}
	s.Patch(s.cluster("a"), `{"metadata": {"labels": {"env": "overlay"}}}`)
	status = s.waitCondition(v1alpha1.ConditionStalled, "would drop 1 of 1 object on 1 cluster ($ID-a)")
	s.order(build.Order(v1alpha1.ActionConfirm).Token(status.Confirmation.Token), "Done")
	s.waitObjects("a", "ConfigMap own-base")
}
