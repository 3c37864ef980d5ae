package stored

import (
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

// applyChart delivers the scene's chart, which generates a password, looks something up and has a hook.
func (s *scenario) applyChart(version string) {
	s.T.Helper()
	command, err := fleet.Shell(s.Ctx, s.hub.Kubeconfig, "kubectl nave apply -f test/stored/scene/charted.yaml --chart test/stored/scene/chart --wait --timeout 2m --set version="+version)
	s.Expect(err).To(Succeed())
	output, err := command.CombinedOutput()
	s.Expect(err).To(Succeed(), "%s", output)
}

// cutRenderingsInTwo stores them as the hub stores those that are too large for one Secret.
func (s *scenario) cutRenderingsInTwo() {
	s.T.Helper()
	const key = "charts.json.gz"
	var heads corev1.SecretList
	s.Expect(s.hub.Client.List(s.Ctx, &heads, client.MatchingFields{"type": "nave.dev/charts.v1"})).To(Succeed())
	s.Expect(heads.Items).To(HaveLen(1))
	head := &heads.Items[0]
	whole := head.Data[key]
	chunk := head.DeepCopy()
	chunk.Name += "-abcdefgh-0"
	chunk.ResourceVersion = ""
	chunk.Type = "nave.dev/charts-chunk.v1"
	chunk.Data = map[string][]byte{key: whole[len(whole)/2:]}
	s.hub.Create(chunk)
	head.Data = map[string][]byte{key: whole[:len(whole)/2], "chunks": []byte(chunk.Name)}
	s.Expect(s.hub.Client.Update(s.Ctx, head)).To(Succeed())
}

func (s *scenario) expectChartToKeepItsPassword() {
	s.T.Log("A chart is rolled back to what was rendered then, and upgraded with the password that was generated.")
	password := harness.Get(s.member, secret("default", "charted")).Data
	history := s.status("charted").History
	s.order("later-charted", "charted", build.Order(v1alpha1.ActionRollback).Revision(history[len(history)-1].Revision))
	s.waitVersion(configMap("default", "charted-hook"), "1")
	s.member.ExpectField(build.ConfigMap("charted").In("default"), ".data.number", "1")

	s.applyChart("3")
	s.member.ExpectField(build.ConfigMap("charted").In("default"), ".data.number", "4")
	s.Expect(harness.Get(s.member, secret("default", "charted")).Data).To(Equal(password))
}
