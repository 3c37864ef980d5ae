package stored

import (
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/gitserver"
	"github.com/nave-fleet/nave/test/harness"
)

// playGit leaves a revision that was made from Git, with objects by cluster. The placement ends without
// that source, since no later run has its repository.
func (s *scenario) playGit() {
	s.T.Helper()
	server := gitserver.Repository(s.T, gitserver.Options{})
	s.Expect(server.Commit(gitserver.DefaultBranch, "Open the shop", gitserver.Files{
		"all/settings.yaml":         string(build.ConfigMap("pushed", `version: "1"`)),
		"overlays/berlin/city.yaml": string(build.ConfigMap("overlay", "version: berlin")),
		"overlays/paris/city.yaml":  string(build.ConfigMap("overlay", "version: paris")),
	})).Error().NotTo(HaveOccurred())
	s.hub.Create(&corev1.Secret{ObjectMeta: build.Named("default", "login-berlin"), StringData: map[string]string{"version": "berlin"}})
	placement := build.ClusterPlacement("pushed", "clusters: {names: [berlin]}",
		`resources: [{apiVersion: v1, kind: Secret, namespace: default, name: "login-$(cluster.name)", as: login}]`,
		`sources: [{name: all, insecure: true, git: {url: "`+server.URL+`", path: all}}, `+
			`{name: overlays, insecure: true, git: {url: "`+server.URL+`", path: "overlays/$(cluster.name)"}}]`)
	s.hub.Apply(placement)
	s.waitReason("pushed", 1, v1alpha1.ReasonHealthy)
	s.hub.Patch(placement, `{"metadata": {"annotations": {"`+v1alpha1.AnnotationRefresh+`": "1"}}, "spec": {"sources": null, "resources": null, `+
		`"rollout": {"maxRemovals": "100%"}, "manifests": [{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "pushed"}, "data": {"version": "2"}}]}}`)
	s.waitReason("pushed", 2, v1alpha1.ReasonHealthy)
	s.member.ExpectGone(build.ConfigMap("overlay").In("default"), build.Secret("login").In("default"))
}

func (s *scenario) expectCommitToBeRestored() {
	s.T.Log("A revision from Git is restored without its repository, with the cluster's own objects.")
	history := s.status("pushed").History
	first := history[len(history)-1]
	s.Expect(first.Message).To(Equal("Open the shop"))
	s.order("later-pushed", "pushed", build.Order(v1alpha1.ActionRollback).Revision(first.Revision))
	s.waitVersion(configMap("default", "pushed"), "1")
	s.waitVersion(configMap("default", "overlay"), berlin)
	s.Eventually(harness.Read(s.member, secret("default", "login"))).Should(HaveField("Data", HaveKeyWithValue("version", BeEquivalentTo(berlin))))
}
