package work_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/test/build"
)

// marker is a hook that ends as soon as it is created, and is then deleted.
func marker(name, phases string, settings ...string) build.Manifest {
	return helmHook(build.ConfigMap(name), phases, append(settings, "delete-policy=hook-succeeded")...)
}

func app(version string) build.Manifest { return build.ConfigMap("app", "version: v"+version) }

func TestHooksRunInHelmsOrderOnceForEachChange(t *testing.T) {
	s := newHookScenario(t)
	release := func(version string, more ...build.Manifest) {
		s.set.Version = version
		s.want(append(more, app(version),
			helmHook(hookJob("migrate", "app:"+version), "pre-install,pre-upgrade"),
			helmHook(build.ServiceAccount("rights"), "pre-install,pre-upgrade", "weight=-5", "delete-policy=before-hook-creation,hook-succeeded"),
			marker("installed", "post-install"), marker("upgraded", "post-upgrade"),
			marker("undo", "pre-rollback"), marker("undone", "post-rollback"), marker("bye", "pre-delete"), marker("gone", "post-delete"),
		)...)
	}
	password := helmHook(build.Secret("password"), "pre-install")
	release("1", password, build.ConfigMap("old"))
	s.passUntil("app Waiting: it waits for the pre-install hook Job $ID/migrate")
	s.expectWrites("+rights +migrate")
	s.runJob("migrate", hook.PreInstall)
	result := s.passUntil("")
	s.Expect(s.writes).To(ConsistOf("+password", "-rights", "+app", "+old", "+installed", "-installed"))
	s.Expect(s.writes[:2]).To(Equal([]string{"+password", "-rights"}))
	s.Expect(result.Objects).To(ContainElements(
		And(HaveField("Ref.Name", "installed"), HaveField("Exists", false), HaveField("Hook.Reason", v1alpha1.ReasonHookSucceeded)),
		And(HaveField("Ref.Name", "bye"), HaveField("Hook.Reason", v1alpha1.ReasonHookNotRun))))
	s.writes = nil

	// Neither drift, nor a new version of the same objects, nor a lost digest key runs one.
	s.Delete(app("1"))
	s.Delete(password)
	s.set.Version = "resealed"
	s.passUntil("")
	s.startApplier()
	s.passUntil("")
	s.expectWrites("+app")

	release("2")
	s.passUntil("pre-upgrade hook is running")
	s.expectWrites("+rights -migrate +migrate")
	s.endJob("migrate", corev1.PodSucceeded)
	s.passUntil("")
	s.expectWrites("-rights +app -old +upgraded -upgraded")

	release("3")
	s.passUntil("pre-upgrade hook is running")
	s.endJob("migrate", corev1.PodFailed)
	s.passUntil("migrate Failed: pre-upgrade hook failed: Job has reached the specified backoff limit")
	s.passUntil("app Waiting: the pre-upgrade hook Job $ID/migrate has failed")
	s.expectWrites("+rights -migrate +migrate -rights")

	s.set.Retry = true
	s.passUntil("pre-upgrade hook is running")
	s.endJob("migrate", corev1.PodFailed)
	s.passUntil("migrate Failed")
	s.expectWrites("+rights -migrate +migrate -rights")

	s.set.Rollback = true
	release("2")
	s.passUntil("")
	s.expectWrites("+undo -undo +undone -undone")

	s.Expect(s.removeUntil("").Inventory).To(BeEmpty())
	s.expectWrites("+bye -bye -migrate -app +gone -gone")
}

func TestAHookSurvivesACrashAfterAnyWriteOfTheInventory(t *testing.T) {
	s := newHookScenario(t)
	job := helmHook(hookJob("migrate", "app").Spec("ttlSecondsAfterFinished: 0"), "pre-install,pre-upgrade")
	s.want(app("1"), job)
	store, errCrash := s.set.Record, errors.New("crash")
	// Each Applier stores the inventory once, and all that it does after that is forgotten.
	passAndCrash := func() {
		hasStored := false
		s.set.Record = func(ctx context.Context, entries []work.Entry) error {
			if hasStored {
				return errCrash
			}
			hasStored = true
			return store(ctx, entries)
		}
		if _, err := s.applier.Apply(s.Ctx, s.set); err != nil {
			s.Expect(err).To(MatchError(errCrash))
		}
		s.crash()
	}
	s.Eventually(func() []string { passAndCrash(); return s.writes }).ShouldNot(BeEmpty())
	s.endJob("migrate", corev1.PodSucceeded)
	s.WaitField(job, "{.status.succeeded}", "1")
	s.ExpectField(job, "{.spec.ttlSecondsAfterFinished}", "")
	uid := s.UID(job)
	s.Eventually(func() bool {
		passAndCrash()
		live := s.Find(job)
		s.Expect(live == nil || live.GetUID() == uid).To(BeTrue(), "it runs again")
		return live == nil
	}).Should(BeTrue())
	s.set.Record = store
	s.passUntil("")
	s.ExpectGone(job)
	s.ExpectPresent(app("1"))
}

func TestAnUnfinishedInstallIsStillAnInstallAndOtherReleasesUpgrade(t *testing.T) {
	s := newHookScenario(t)
	of := func(release string, manifests ...build.Manifest) (marked []build.Manifest) {
		manifests = append(manifests, marker(release+"-install", "pre-install"), marker(release+"-upgrade", "pre-upgrade"))
		for _, manifest := range manifests {
			marked = append(marked, manifest.Policy("helm-release=$ID/"+release))
		}
		return marked
	}
	s.want(of("a", app("0").Metadata("labels: {not valid: x}"))...)
	s.passUntil("app Failed")
	s.Expect(s.writes[:2]).To(Equal([]string{"+a-install", "-a-install"}))
	s.writes = nil
	s.want(of("a", app("1").Policy("healthy=false"))...)
	s.passUntil("healthy expression is false")
	s.expectWrites("+a-install -a-install +app")

	// What has been applied may be in use, healthy or not.
	s.want(of("a", app("2"))...)
	s.passUntil("")
	s.expectWrites("+a-upgrade -a-upgrade +app")

	s.CreateWithRetry(deployment())
	s.want(slices.Concat(of("a", app("2")), of("b", build.Secret("b")), of("c", deployment()))...)
	s.passUntil("")
	s.Expect(s.writes[:3]).To(Equal([]string{"+a-upgrade", "+b-install", "+c-upgrade"}))
}

func TestAChangeWaitsForTheHookThatIsAtWorkAndARollbackDoesNot(t *testing.T) {
	s := newHookScenario(t)
	release := func(job, version string) {
		s.want(app(version), marker("undo", "pre-rollback"), helmHook(hookJob(job, "app:"+version), "pre-install,pre-upgrade"),
			helmHook(build.ServiceAccount("rights"), "pre-install,pre-upgrade", "weight=-1"))
	}
	start := func(job string) {
		s.passUntil("hook is running")
		s.setPodStatus(job, `{phase: Running, conditions: [{type: Ready, status: "True"}]}`)
		s.WaitField(hookJob(job, "any"), "{.status.ready}", "1")
		s.writes = nil
	}
	release("one", "1")
	start("one")
	for _, job := range []string{"one", "two"} {
		release(job, "2")
		s.passUntil("the hook Job $ID/one of an earlier change has not ended")
		s.expectWrites("")
	}
	s.endJob("one", corev1.PodSucceeded)
	s.runJob("two", hook.PreInstall)
	s.passUntil("")

	release("two", "3")
	start("two")
	s.set.Rollback = true
	release("two", "2")
	s.passUntil("")
	s.expectWrites("+undo -undo")
}

func TestHooksLoseNothingThatTheyDidNotMake(t *testing.T) {
	s := newHookScenario(t)
	const always, everyPolicy = "pre-install,pre-upgrade", "delete-policy=before-hook-creation,hook-succeeded"
	secret, account := build.Secret("key"), build.ServiceAccount("shared")
	s.want(app("1"), secret, hookJob("migrate", "app:1").Spec("suspend: true"))
	s.pass(s.set.Objects...)
	uid := s.UID(secret)
	claim, password := helmHook(build.Claim("data", "1Gi"), always, everyPolicy), helmHook(build.Secret("password"), always)
	hooks := []build.Manifest{
		helmHook(secret, always, everyPolicy), claim, helmHook(hookJob("migrate", "app:2"), always, "weight=1"),
		account, helmHook(account, always, everyPolicy), marker("installed", "pre-install"),
	}
	s.writes = nil
	s.want(append(hooks, app("2"), password)...)
	s.runJob("migrate", hook.PreUpgrade)
	s.passUntil("")
	s.expectWrites("+data +key +password +shared -migrate +migrate +shared +app")

	// A hook that is dropped stays, and an ordinary Job takes the place of a hook's.
	s.want(app("3"), secret, hookJob("migrate", "app:1").Spec("suspend: true"))
	s.applyUntilDone(s.set.Objects...)
	s.ExpectPresent(password, claim)
	s.Expect(s.UID(secret)).To(Equal(uid))
	s.removeUntil("")
	s.ExpectGone(password, secret)
	s.ExpectField(claim, "{.metadata.deletionTimestamp}", "")
}

func TestAHookReplacesOnlyAJobThatIsAHook(t *testing.T) {
	s := newHookScenario(t)
	s.CreateWithRetry(hookJob("a", "old").Metadata("annotations: {helm.sh/hook: pre-install}"))
	s.CreateWithRetry(hookJob("b", "old"))
	s.want(helmHook(hookJob("a", "new"), "pre-install"), helmHook(hookJob("b", "new"), "pre-install"))
	s.runJob("a", hook.PreInstall)
	s.passUntil("b Failed: pre-install hook could not be started: it already exists, and is not a hook")
	s.expectWrites("-a +a")

	dryRun := s.object(helmHook(hookJob("b", "new"), "pre-install"), "strategy=ReportOnly", "dry-run-strategy=ServerSideApply")
	result, err := s.applier.Apply(s.Ctx, work.Set{Owner: s.ID + "-plan", Namespace: s.ID, Objects: append(s.set.Objects[:0:0], dryRun, dryRun)})
	s.Expect(err).NotTo(HaveOccurred())
	s.Expect(describe(result)).To(BeEmpty())
	s.expectWrites("")
}

func TestSyncHooksRunInTheirWaveAndSyncFailAfterADeadline(t *testing.T) {
	s := newHookScenario(t)
	argo := func(manifest build.Manifest, phase string, more ...string) build.Manifest {
		return asHook(manifest, append(more, "argocd.argoproj.io/hook="+phase)...)
	}
	s.want(build.ConfigMap("first"), app("1").Policy("wave=2"), argo(build.ConfigMap("alarm"), "SyncFail"), argo(build.ConfigMap("after"), "PostSync"),
		argo(hookJob("slow", "app"), "Sync", "argocd.argoproj.io/sync-wave=1").Policy("hook-timeout=1s"))
	s.passUntil("slow Failed: sync hook has not ended within 1s")
	s.expectWrites("+first +slow +alarm")

	// A Job that has only been slow is not run again.
	s.endJob("slow", corev1.PodSucceeded)
	s.WaitField(hookJob("slow", "app"), `{.status.conditions[?(@.type=="Complete")].status}`, "True")
	s.set.Retry = true
	s.passUntil("")
	s.expectWrites("+app +after")
}

func TestWhatHooksNeedComesFirstAndGoesLast(t *testing.T) {
	s := newHookScenario(t)
	s.want(build.Namespace("$ID-x"), build.Namespace("$ID-y"), widgets, app("1"), build.ServiceAccount("robot"),
		helmHook(widget().In("$ID-x"), "pre-install"),
		helmHook(build.ConfigMap("gone").In("$ID-x"), "post-delete", "delete-policy=hook-succeeded"))
	s.passUntil("")
	s.Expect(s.writes[:2]).To(ConsistOf("+$ID-x", "+widgets.$ID.example.com"))
	s.Expect(s.writes[2:]).To(Equal([]string{"+w", "+$ID-y", "+robot", "+app"}))
	s.writes = nil
	s.removeUntil("it is being deleted")
	s.Expect(s.writes[:5]).To(Equal([]string{"-app", "+gone", "-gone", "-w", "-robot"}))
}

func TestDeleteHooksRunOnlyForWhatIsDeleted(t *testing.T) {
	t.Parallel()
	bye := helmHook(hookJob("bye", "app"), "pre-delete")
	for name, stay := range map[string]func(*hookScenario){
		"kept":      func(s *hookScenario) { s.want(deployment().Policy("on-delete=Keep"), bye) },
		"surplus":   func(s *hookScenario) { s.set.Removal.Surplus = true },
		"leaving":   func(s *hookScenario) { s.want() },
		"taken on":  func(s *hookScenario) { s.shareFirstObject() },
		"abandoned": failAndSkip,
		"taken on in part": func(s *hookScenario) {
			s.want(deployment(), bye, build.Deployment("other", "app").Spec("replicas: 0"))
			s.passUntil("")
			s.shareFirstObject()
		},
		"without its rights": func(s *hookScenario) {
			s.removeUntil("pre-delete hook is running")
			s.writes = nil
			s.set.Authorize = func(context.Context, work.Access) error { return errors.New("not allowed") }
		},
		"without its namespace": func(s *hookScenario) {
			s.removeUntil("pre-delete hook is running")
			s.endJob("bye", corev1.PodFailed)
			s.removeUntil("bye Failed")
			s.writes = nil
			s.Delete(build.Namespace("$ID"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newHookScenario(t)
			s.want(deployment(), bye)
			s.passUntil("")
			s.writes = nil
			stay(s)
			s.Expect(s.removeUntil("").Inventory).To(BeEmpty())
			s.Expect(s.writes).NotTo(ContainElement("+bye"))
			s.ExpectGone(bye)
		})
	}
}

func TestATenantsDeleteHookDelaysNoOtherRemoval(t *testing.T) {
	s := newHookScenario(t)
	namespace := build.Namespace("$ID-x")
	platform := work.Set{Owner: s.ID + "-platform", Objects: []*unstructured.Unstructured{s.Object(namespace)}}
	result, err := s.applier.Apply(s.Ctx, platform)
	s.Expect(err).NotTo(HaveOccurred())
	platform.Inventory = result.Inventory

	s.set.Tenant = s.Expand("$ID-x")
	s.want(app("1").In("$ID-x"), helmHook(hookJob("bye", "app").In("$ID-x"), "pre-delete"))
	s.passUntil("")
	s.removeUntil("pre-delete hook is running")
	s.Expect(s.applier.Remove(s.Ctx, platform)).To(HaveField("Pruned", HaveExactElements(HaveField("Action", work.Released))))
}

func TestHooksAreHeldToTheSetsRightsAndKeys(t *testing.T) {
	s := newHookScenario(t)
	var denied, sealed string
	s.set.Authorize = func(_ context.Context, access work.Access) error {
		if access.Ref.Name == denied {
			return errors.New("not allowed")
		}
		return nil
	}
	s.set.Open = func(_ context.Context, manifest *unstructured.Unstructured) (*unstructured.Unstructured, error) {
		if manifest.GetName() == sealed {
			return nil, errors.New("no key")
		}
		return manifest, nil
	}
	s.want(app("1"), build.Secret("key"), marker("hello", "pre-install"), marker("bye", "pre-delete"))
	sealed = "key"
	s.passUntil("app Waiting: hooks run only once every sealed object can be opened")
	sealed = ""
	denied = "hello"
	s.startApplier()
	s.passUntil("hello Failed: pre-install hook: not allowed")
	s.expectWrites("")
	denied = ""
	s.passUntil("")

	// An older revision that differs only in a hook is held back too.
	s.writes = nil
	held := s.set
	held.Hold = "it is older"
	held.Objects = append(slices.Clone(held.Objects), s.Object(marker("more", "pre-upgrade")))
	s.Expect(s.applier.Apply(s.Ctx, held)).To(HaveField("HeldBack", true))
	s.expectWrites("")

	denied = "bye"
	s.Expect(s.removeUntil("").Pruned).To(ContainElement(HaveField("Message", "pre-delete hook was not run: not allowed")))
	s.Expect(s.writes).To(ConsistOf("-app", "-key"))
}

func (s *hookScenario) shareFirstObject() {
	_, err := s.applier.Apply(s.Ctx, work.Set{Owner: s.ID + "-next", Namespace: s.ID, Objects: s.set.Objects[:1]})
	s.Expect(err).NotTo(HaveOccurred())
}

// failAndSkip has the pre-delete hook fail twice, which deletes nothing.
func failAndSkip(s *hookScenario) {
	for range 2 {
		s.removeUntil("pre-delete hook is running")
		s.endJob("bye", corev1.PodFailed)
		s.removeUntil("bye Failed: pre-delete hook failed")
		s.crash()
		s.set.Retry = true
	}
	s.expectWrites("+bye -bye +bye")
	s.set.Removal.SkipHooks = true
}
