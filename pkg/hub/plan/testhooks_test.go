package plan

import (
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

func TestHelmTestGetsTheClustersTestHooks(t *testing.T) {
	w := newChartWorld(t, checkedSpec("{name: tests, helmTest: {}}", "", ""), "canary", "x")
	w.members[0].agent.RunsChecks = true
	w.setChart("1")
	w.settle()
	w.check(2)
	w.Expect(w.firstCheck().Message).To(Equal("canary0: no chart for the cluster has a Pod or a Job as a test hook"))
	w.Expect(w.revisions()).To(Equal("1-"))

	patch := &runtime.RawExtension{Raw: []byte(`{"metadata":{"labels":{"on":"$(cluster.name)"}}}`)}
	w.setSources(&v1alpha1.PlacementSpec{Overrides: []v1alpha1.Override{{Patch: patch}}}, "2", "{json: {hasTest: true}}")
	w.settle()
	w.Expect(w.members[0].work.Spec.Workload.Manifests).To(HaveLen(1), "a test is no part of the release")
	w.Expect(w.runner.requests).To(HaveLen(1))
	w.Expect(must(w.runner.requests[0].TestHooks()).Manifests).To(ConsistOf(And(HaveField("Kind", "Pod"), HaveField("Namespace", "shop"),
		HaveField("JSON", And(ContainSubstring(`"on":"canary0"`), ContainSubstring(`"helm.sh/hook":"test"`))))))
	w.check(1)
	w.settle()
	w.Expect(w.revisions()).To(Equal("22"))
}
