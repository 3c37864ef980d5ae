package member_test

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/api/meta"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

func asHook(manifest build.Manifest, weight int, phases ...hook.Phase) build.Manifest {
	mark := hook.Mark{Phases: phases, Weight: weight, Delete: []hook.DeletePolicy{hook.BeforeCreation, hook.OnSuccess}}
	return manifest.Policy("strategy=Hook", "hook="+mark.String())
}

func TestHooksAcrossParts(t *testing.T) {
	s := newScenario(t)
	requests, seen := s.member.RecordRequests(s.ID), 0
	// writes names the objects that were written, with a minus for each that was deleted.
	writes := func() (names []string) {
		for _, r := range requests().Writes() {
			if r.Namespace == s.ID && r.Name != "" && r.Resource != "events" && !strings.Contains(r.URI, "dryRun") {
				names = append(names, map[bool]string{true: "-"}[r.Verb == "delete"]+r.Name)
			}
		}
		return names
	}
	// expectWrites checks those since the last call.
	expectWrites := func(want ...string) {
		t.Helper()
		s.Eventually(func() int { return len(writes()) }).Should(BeNumerically(">=", seen+len(want)))
		s.waitIdle()
		all := writes()
		s.Expect(all[seen:]).To(HaveExactElements(want))
		seen = len(all)
	}
	job := func(name, image string) build.Manifest {
		return build.Job(name, image).Spec("backoffLimit: 0").PodSpec("serviceAccountName: rights")
	}
	rights := asHook(build.ServiceAccount("rights"), -1, hook.PreInstall, hook.PreUpgrade, hook.PreDelete)
	migrate := func(image string) build.Manifest {
		return asHook(job("migrate", image), 0, hook.PreInstall, hook.PreUpgrade)
	}
	app := func(version string) build.Manifest { return nave(build.ConfigMap("app", "version: "+version)) }
	done, bye := asHook(build.ConfigMap("done"), 0, hook.PostInstall, hook.PostUpgrade), asHook(job("bye", fleet.FailingImage), 0, hook.PreDelete)
	deliver := func(set string, first, second []build.Manifest) {
		s.applyWorkWith("p-0", asOneOfTwoParts(set), first...)
		s.applyWorkWith("p-1", asOneOfTwoParts(set), second...)
	}
	waitHealthy := func() {
		s.waitHealthy("p-0")
		s.waitHealthy("p-1")
	}

	deliver("one", []build.Manifest{app("one"), rights}, []build.Manifest{migrate("app:1"), done, bye})
	waitHealthy()
	expectWrites("rights", "migrate", "-migrate", "-rights", "app", "done", "-done")
	s.waitCondition("p-1", workv1.WorkAvailable, "True")
	reasons := func(m workv1.ManifestCondition) string {
		return meta.FindStatusCondition(m.Conditions, v1alpha1.ManifestHook).Reason
	}
	s.Expect(s.work("p-1").Status.ResourceStatus.Manifests).To(HaveExactElements(
		WithTransform(reasons, Equal(v1alpha1.ReasonHookSucceeded)), Not(BeZero()), WithTransform(reasons, Equal(v1alpha1.ReasonHookNotRun))))

	deliver("repacked", []build.Manifest{app("one"), migrate("app:1")}, []build.Manifest{rights, done, bye})
	waitHealthy()
	expectWrites()

	deliver("two", []build.Manifest{app("two"), migrate(fleet.FailingImage)}, []build.Manifest{rights, done, bye})
	s.waitCondition("p-0", workv1.WorkDegraded, "True HookFailed", "Job $ID/migrate: pre-upgrade hook failed")
	expectWrites("rights", "migrate", "-rights")
	s.expectIdle()
	s.hub.Patch(s.workNamed("p-0"), `{metadata: {annotations: {nave.dev/retry: again}}}`)
	expectWrites("rights", "-migrate", "migrate", "-rights")

	s.deleteWork("p-0")
	expectWrites()
	s.deleteWork("p-1")
	s.waitCondition("p-1", workv1.WorkDeleting, "Job $ID/bye: pre-delete hook failed", "nave.dev/skip-hooks=true")
	expectWrites("rights", "bye", "-rights")
	s.hub.Patch(s.workNamed("p-1"), `{metadata: {annotations: {nave.dev/skip-hooks: "true"}}}`)
	s.waitWorkGone("p-0")
	s.waitWorkGone("p-1")
	s.member.ExpectGone(app("one"), migrate("app:1"), bye)
}

func TestASurplusPartPrunesNothingBeforeTheFirstHooks(t *testing.T) {
	s := newScenario(t)
	app, limits := nave(build.ConfigMap("app")), nave(build.Object("v1", "LimitRange", "limits"))
	migrate := func(image string) build.Manifest {
		return asHook(build.Job("migrate", image).Spec("backoffLimit: 0"), 0, hook.PreUpgrade)
	}
	s.applyWorkWith("p-0", asOneOfTwoParts("one"), app)
	s.applyWorkWith("p-1", asOneOfTwoParts("one"), limits, migrate("app:1"))
	s.waitHealthy("p-0")
	s.waitHealthy("p-1")

	s.applyWorkWith("p-0", asPartOf(1, "two"), app, migrate(fleet.FailingImage))
	s.deleteWork("p-1")
	s.waitCondition("p-0", workv1.WorkDegraded, "True HookFailed")
	s.waitCondition("p-1", workv1.WorkDeleting, "until the hooks that come first have run")
	s.member.ExpectPresent(limits)

	s.applyWorkWith("p-0", asPartOf(1, "three"), app, migrate("app:3"))
	s.waitWorkGone("p-1")
	s.member.ExpectGone(limits)
}

func TestOnlyASetWithHooksLooksForAnEarlierInstall(t *testing.T) {
	s := newScenario(t)
	workload := func(name string) build.Manifest { return build.Deployment(name, "app").Spec("replicas: 0") }
	requests := s.member.RecordRequests(s.ID)
	s.applyWorkWith("q-0", asOneOfTwoParts("one"), nave(workload("new")))
	s.waitCondition("q-0", workv1.WorkApplied, "False", "1 of the set's 2 parts")
	s.Expect(requests().Where(func(r fleet.Request) bool { return r.Verb == "get" && r.Name == "new" })).To(BeEmpty())

	s.member.CreateWithRetry(workload("old"))
	s.applyWorkWith("p-0", asOneOfTwoParts("one"), nave(workload("old")))
	s.applyWorkWith("p-1", asOneOfTwoParts("one"), asHook(build.ConfigMap("migrate"), 0, hook.PreUpgrade))
	s.waitHealthy("p-0")
	s.waitHealthy("p-1")
	s.Expect(s.work("p-1").Status.ResourceStatus.Manifests[0].Conditions).To(ContainElement(HaveField("Reason", v1alpha1.ReasonHookSucceeded)))
}
