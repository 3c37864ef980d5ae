package hub_test

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
)

func TestAnOverrideAfterARollbackDoesNotShipTheReleaseAgain(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a", "b")
	const (
		fromHub  = "resources: [{apiVersion: v1, kind: ConfigMap, namespace: $ID, name: settings}]"
		override = "overrides: [{clusters: {names: [$ID-a]}, target: {name: settings}, patch: {data: {site: a}}}]"
		misfit   = "overrides: [{target: {name: web}, jsonPatch: [{op: replace, path: /spec/paused, value: true}]}]"
	)
	web := func(tag string) build.Manifest {
		return build.Manifest("{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {selector: {matchLabels: {app: web}}, " +
			"template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: 'example.com/shop/web:" + tag + "'}]}}}}")
	}
	place := func(message string, spec ...string) {
		s.Apply(build.ClusterPlacement("$ID", append(spec, fromHub, everywhere, "rollout: {maxUnavailable: 2}")...).
			Metadata("annotations: {kubernetes.io/change-cause: " + message + "}"))
	}
	expectNewest := func(number int, version, message string, restored ...string) {
		t.Helper()
		s.waitRevision(number)
		s.reportUntilReady()
		status, err := s.status()
		s.Expect(err).To(Succeed())
		s.Expect(status.History[0]).To(And(HaveField("Version", version), HaveField("Message", message), HaveField("Restored", restored)))
	}
	expectGoodRelease := func() {
		t.Helper()
		for _, cluster := range []string{"a", "b"} {
			s.waitObjects(cluster, "Deployment web", "ConfigMap old", "ConfigMap settings")
			s.Expect(s.field(cluster, "Deployment web", "spec", "template", "spec", "containers")()).To(ConsistOf(HaveKeyWithValue("image", HaveSuffix(":1.1"))))
		}
	}

	s.Apply(build.ConfigMap("settings", "color: red").In("$ID"))
	place("First", build.Inline(web("1.1"), build.ConfigMap("old")))
	expectNewest(1, "web:1.1", "First")
	good := s.waitRevision(1)
	bad := build.Inline(web("1.2").Spec("paused: false"), build.ConfigMap("new"))
	place("Second", bad)
	expectNewest(2, "web:1.2", "Second")
	s.order(build.Order(v1alpha1.ActionRollback).Revision(good), "Done")
	expectNewest(3, "web:1.1", "First", "manifests")

	// The patch fits only the release that was rolled back.
	place("Pause", bad, misfit)
	s.waitCondition(v1alpha1.ConditionStalled, "True InvalidSpec: the change does not fit what a rollback has restored (still restored: manifests), so")

	place("Override", bad, override)
	expectNewest(4, "web:1.1", "Override", "manifests")
	s.Expect(s.field("a", "ConfigMap settings", "data", "site")()).To(Equal("a"))
	expectGoodRelease()

	s.Apply(build.ConfigMap("settings", "color: blue").In("$ID"))
	expectNewest(5, "web:1.1", "", "manifests")
	s.waitColor("b", "blue")
	expectGoodRelease()
	s.WaitPlacement(ownPlacement, HaveField("Warnings", ContainElement(HaveSuffix("still restored: manifests"))))

	place("Fix", build.Inline(web("1.3"), build.ConfigMap("new")), override)
	expectNewest(6, "web:1.3", "Fix")
	s.waitObjects("b", "Deployment web", "ConfigMap new", "ConfigMap settings")
	s.WaitPlacement(ownPlacement, HaveField("Warnings", BeEmpty()))
}

func TestAnObjectIsRetainedForARevisionThatIsNotTheNewest(t *testing.T) {
	s := newScenario(t)
	next := s.placeBoth(v1alpha1.FeaturePolicies, v1alpha1.FeatureRetention)
	s.addClusters("dev")
	const stages = "rollout: {stages: [{name: dev, clusters: {names: [$ID-dev]}}, {name: prod, clusters: {labelSelector: {}}, approval: true}]}"
	s.reportUntilReady()
	next.reportUntilReady()
	s.Apply(build.ClusterPlacement(next.ID, configMaps("other", "moving"), everywhere, stages))
	next.waitObjects("dev", "ConfigMap other", "ConfigMap moving")
	next.report("dev", "")
	next.waitCondition(v1alpha1.ConditionReady, "False AwaitingApproval")
	// The newest revision stays in dev, and no longer has the object.
	s.Apply(build.ClusterPlacement(next.ID, configMaps("other", "later"), everywhere, stages))
	next.waitObjects("dev", "ConfigMap other", "ConfigMap later")
	next.waitRevision(3)

	s.place(configMaps("staying"), everywhere, "rollout: {maxUnavailable: 2}")
	s.waitObjects("a", "ConfigMap staying")
	s.waitObjects("dev", "ConfigMap staying")
	retained := func() map[string]string {
		byCluster := map[string]string{}
		for _, work := range s.works() {
			byCluster[shortName(work.Namespace)] = work.Annotations[v1alpha1.AnnotationRetain]
		}
		return byCluster
	}
	s.Expect(retained()).To(And(HaveKeyWithValue("a", ContainSubstring(`"moving"`)), HaveKeyWithValue("dev", "")))

	next.report("dev", "")
	s.Eventually(retained).Should(HaveKeyWithValue("a", ""))
}
