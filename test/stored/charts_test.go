package stored

import (
	. "github.com/onsi/gomega"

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
