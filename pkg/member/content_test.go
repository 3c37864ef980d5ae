package member_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/rest"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/compactstatus"
	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/internal/prunereport"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
	"github.com/nave-fleet/nave/test/roundtrip"
)

// sharedContent is some manifests in the form in which the hub shares them. Secrets stay in the Work.
type sharedContent struct {
	reference pieces.Reference
	all, own  []workv1.Manifest
	pieces    []*unstructured.Unstructured
}

func (s *scenario) cut(manifests ...build.Manifest) (c sharedContent) {
	s.T.Helper()
	lines := make([][]byte, len(manifests))
	hasDeleteHooks := false
	for i, manifest := range manifests {
		object := s.Object(manifest)
		c.all = append(c.all, workv1.Manifest{RawExtension: build.From(object).Raw()})
		if object.GetKind() == "Secret" {
			c.own = append(c.own, c.all[i])
		} else {
			lines[i] = c.all[i].Raw
		}
		hasDeleteHooks = hasDeleteHooks || strings.Contains(object.GetAnnotations()[v1alpha1.AnnotationHook], string(hook.PreDelete))
	}
	var all []pieces.Piece
	c.reference, all = pieces.Cut([]byte(s.ID), lines)
	c.reference.Objects = len(manifests)
	c.reference.HasDeleteHooks = hasDeleteHooks
	for _, piece := range all {
		object, err := piece.Object()
		s.Expect(err).NotTo(HaveOccurred())
		c.pieces = append(c.pieces, build.From(object).Obj())
	}
	return c
}

func (s *scenario) storePieces(c sharedContent) {
	s.T.Helper()
	for _, piece := range c.pieces {
		s.Expect(client.IgnoreAlreadyExists(s.hub.Client.Create(s.Ctx, piece.DeepCopy()))).To(Succeed())
	}
}

func (s *scenario) deletePieces(c sharedContent) {
	s.T.Helper()
	for _, piece := range c.pieces {
		s.hub.Delete(piece)
	}
}

// nameContent writes a Work that names pieces, whether or not they are stored.
func (s *scenario) nameContent(name string, c sharedContent, changes ...func(*workv1.ManifestWork)) {
	s.T.Helper()
	s.applyWorkWith(name, func(w *workv1.ManifestWork) {
		w.Spec.Workload.Manifests = append(c.reference.Manifests(), c.own...)
		for _, change := range changes {
			change(w)
		}
	})
}

func (s *scenario) deliverShared(name string, manifests ...build.Manifest) sharedContent {
	s.T.Helper()
	c := s.cut(manifests...)
	s.storePieces(c)
	s.nameContent(name, c)
	s.waitHealthy(name)
	return c
}

// restorePieces does what the hub does about lost pieces.
func (s *scenario) restorePieces(name string, c sharedContent) {
	s.T.Helper()
	s.storePieces(c)
	s.hub.Patch(s.workNamed(name), fmt.Sprintf(`{metadata: {annotations: {nave.dev/written: "%d"}}}`, sequence.Add(1)))
}

// newScenarioWithDownloads passes each request for a piece to a function, as roundtrip.Intercept does.
func newScenarioWithDownloads(t *testing.T, status func(*http.Request) int) *scenario {
	t.Helper()
	t.Parallel()
	s := prepareScenario(t, sharedHub(t), sharedMember(t))
	s.options.Hub = rest.CopyConfig(s.options.Hub)
	s.options.Hub.Wrap(roundtrip.Intercept(func(r *http.Request) int {
		if !strings.Contains(r.URL.Path, pieces.Resource.Resource) {
			return 0
		}
		return status(r)
	}))
	return s
}

// bulky has a value that does not compress, so that a few of them need several pieces.
func bulky(name, version string) build.Manifest {
	var text strings.Builder
	for i := range 40 {
		fmt.Fprintf(&text, "%x", sha256.Sum256(fmt.Append(nil, name, i)))
	}
	return nave(build.ConfigMap(name, "version: "+version, "text: x"+text.String()))
}

func TestSharedContentIsDownloadedOnceAndKeptOffline(t *testing.T) {
	s := newScenario(t)
	onHub := s.hub.RecordRequests(s.ID)
	s.deliver("full", nave(build.ConfigMap("full")))
	s.Expect(onHub().To(pieces.Resource.Resource)).To(BeEmpty())

	password := nave(build.Secret("password", "a: one"))
	manifests := []build.Manifest{password, nave(build.ConfigMap("adopted")), nave(build.Namespace("$ID-x").In("$ID"))}
	for i := range 30 {
		manifests = append(manifests, bulky(fmt.Sprint("c", i), "one"))
	}
	s.member.Create(build.ConfigMap("adopted"))
	first := s.deliverShared("w", manifests...)
	s.member.ExpectPresent(password, build.ConfigMap("c29"))
	s.Expect(len(first.pieces)).To(BeNumerically(">", 6))
	s.Expect(onHub().To(pieces.Resource.Resource)).To(And(HaveLen(len(first.pieces)), HaveEach(HaveField("Verb", "get"))))

	w := s.work("w")
	s.Expect(w.Status.Conditions).To(HaveLen(4))
	s.Expect(w.Status.ResourceStatus.Manifests).To(BeEmpty())
	s.Expect(json.Marshal(w)).To(WithTransform(func(data []byte) int { return len(data) - len(first.own[0].Raw) }, BeNumerically("<", 2400)))
	w.Status = compactstatus.Expand(w.Status, w.Generation, first.all)
	s.Expect(prunereport.Adopted(w)).To(ConsistOf(HaveField("Name", "adopted")))
	s.Expect(w.Status.ResourceStatus.Manifests[2].ResourceMeta).To(And(HaveField("Kind", "Namespace"), HaveField("Namespace", "")))

	// A restart downloads nothing, and an edit only what it has changed.
	onHub = s.hub.RecordRequests(s.ID)
	s.expectIdle()
	s.Expect(onHub().To(pieces.Resource.Resource)).To(BeEmpty())
	manifests[13] = bulky("c10", "two")
	second := s.deliverShared("w", manifests...)
	s.member.ExpectField(manifests[13], ".data.version", "two")
	changed := slices.DeleteFunc(second.pieces, func(piece *unstructured.Unstructured) bool {
		return slices.ContainsFunc(first.pieces, func(old *unstructured.Unstructured) bool { return old.GetName() == piece.GetName() })
	})
	s.Expect(onHub().To(pieces.Resource.Resource)).To(HaveLen(len(changed)))

	s.waitIdle()
	s.stop()
	s.member.Delete(manifests[13])
	s.options.Hub = rest.AnonymousClientConfig(s.options.Hub)
	s.start()
	s.member.WaitField(manifests[13], ".data.version", "two")
}

func TestCompactStatusListsTroubleAndSurvivesARestart(t *testing.T) {
	s := newScenario(t)
	reported := nave(build.ConfigMap("reported", "a: one"), "on-drift=Report", "wave=-1")
	manifests := []build.Manifest{asHook(build.ConfigMap("hook"), 0, hook.PreInstall), reported, gate("first", "wave=-1")}
	for i := range 20 {
		manifests = append(manifests, nave(build.ConfigMap(fmt.Sprint("c", i))))
	}
	c := s.cut(manifests...)
	s.storePieces(c)
	s.nameContent("w", c)
	s.waitCondition("w", workv1.WorkApplied, "False", "3 of 23 applied; like 3: 4-22")
	s.editor.Patch(reported, "{data: {a: edited}}")
	s.waitCondition("w", v1alpha1.WorkDrifted, "ConfigMap $ID/reported")
	s.Expect(s.work("w").Status.ResourceStatus.Manifests).To(HaveExactElements(
		HaveField("Conditions", ConsistOf(HaveField("Reason", v1alpha1.ReasonHookSucceeded))),
		HaveField("Conditions", ConsistOf(HaveField("Type", v1alpha1.WorkDrifted))),
		HaveField("ResourceMeta.Name", "c0"),
	))
	s.waitIdle()
	onHub := s.hub.RecordRequests(s.ID)
	s.restart()
	s.waitMetric("nave_member_drifted_objects", 1)
	s.waitIdle()
	s.Expect(onHub().Writes()).To(BeEmpty())
}

func TestMissingContentPrunesNothingAnywhere(t *testing.T) {
	s := newScenario(t)
	app, dropped, moved := nave(build.ConfigMap("app", "a: one")), nave(build.ConfigMap("dropped")), nave(build.ConfigMap("moved"))
	s.deliverShared("to", app, dropped)
	s.deliver("from", moved, nave(build.ConfigMap("unwanted")))
	uid := s.member.UID(moved)

	next := s.cut(nave(build.ConfigMap("app", "a: two")), moved)
	s.nameContent("to", next)
	s.waitCondition("to", workv1.WorkProgressing, "True ContentMissing")
	s.waitCondition("to", workv1.WorkApplied, "False")
	s.waitCondition("to", workv1.WorkDegraded, "False")
	s.Expect(fmt.Sprint(s.work("to").Status)).NotTo(ContainSubstring(next.reference.Pieces[0]))
	s.deleteWork("from")
	s.waitCondition("from", workv1.WorkDeleting, "until the objects of $ID-to are known")

	// The last complete version is repaired, also after a restart.
	s.editor.Patch(app, "{data: {a: edited}}")
	s.member.WaitField(app, ".data.a", "one")
	s.waitIdle()
	s.stop()
	s.member.Delete(app)
	damaged := next.pieces[0].DeepCopy()
	damaged.Object["data"] = s.cut(dropped).pieces[0].Object["data"]
	s.hub.Create(damaged)
	onHub := s.hub.RecordRequests(s.ID)
	s.start()
	s.member.WaitField(app, ".data.a", "one")
	s.waitLog("it is damaged", 1)
	s.waitIdle()
	s.Expect(onHub().Writes()).To(BeEmpty())
	s.Expect(s.metric("nave_member_stranded_objects")).To(BeZero())
	s.member.ExpectPresent(dropped, moved, build.ConfigMap("unwanted"))

	s.hub.Delete(damaged)
	s.restorePieces("to", next)
	s.waitHealthy("to")
	s.waitWorkGone("from")
	s.member.ExpectField(app, ".data.a", "two")
	s.member.ExpectGone(dropped, build.ConfigMap("unwanted"))
	s.Expect(s.member.UID(moved)).To(Equal(uid))
}

func TestPartWithoutContentHasNotArrived(t *testing.T) {
	s := newScenario(t)
	a, b := s.cut(nave(build.ConfigMap("a"))), s.cut(nave(build.ConfigMap("b")))
	s.storePieces(a)
	s.nameContent("p-0", a, asOneOfTwoParts("one"))
	s.nameContent("p-1", b, asOneOfTwoParts("one"))
	s.waitCondition("p-1", workv1.WorkProgressing, "True ContentMissing")
	s.waitCondition("p-0", workv1.WorkProgressing, "True", "1 of the set's 2 parts")
	s.member.ExpectGone(build.ConfigMap("a"))
	s.restorePieces("p-1", b)
	s.waitHealthy("p-0")
	s.waitHealthy("p-1")
}

func TestRemovalNeedsContentOnlyForDeleteHooks(t *testing.T) {
	s := newScenario(t)
	for _, name := range []string{"plain", "skipped", "restored"} {
		s.deliverShared(name, nave(build.ConfigMap(name)))
	}
	withHook := func(name string) sharedContent {
		return s.cut(nave(build.ConfigMap(name)), asHook(build.ConfigMap(name+"-bye"), 0, hook.PreDelete))
	}
	onMember := s.member.RecordRequests(s.ID)
	deleteWithout := func(name string, c sharedContent) {
		s.nameContent(name, c)
		s.waitCondition(name, workv1.WorkProgressing, "True ContentMissing")
		s.deleteWork(name)
	}
	deleteWithout("plain", s.cut(nave(build.ConfigMap("plain", "a: two"))))
	s.waitWorkGone("plain")
	s.member.ExpectGone(build.ConfigMap("plain"))

	for _, name := range []string{"skipped", "restored"} {
		deleteWithout(name, withHook(name))
		s.waitCondition(name, workv1.WorkDeleting, "its delete hooks cannot run", "nave.dev/skip-hooks=true")
		s.member.ExpectPresent(build.ConfigMap(name))
	}
	s.hub.Patch(s.workNamed("skipped"), `{metadata: {annotations: {nave.dev/skip-hooks: "true"}}}`)
	s.waitWorkGone("skipped")
	s.restorePieces("restored", withHook("restored"))
	s.waitWorkGone("restored")
	s.member.ExpectGone(build.ConfigMap("skipped"), build.ConfigMap("restored"))
	s.Expect(onMember().Writes()).To(And(ContainElement(HaveField("Name", "restored-bye")), Not(ContainElement(HaveField("Name", "skipped-bye")))))
}

func TestForbiddenContentIsReportedOnlyOfAReadyHub(t *testing.T) {
	var code, requests atomic.Int32
	var starting atomic.Bool
	s := newScenarioWithDownloads(t, func(*http.Request) int {
		requests.Add(1)
		return int(code.Load())
	})
	s.options.Hub.Wrap(fleet.Unready(&starting))
	s.start()
	cm := nave(build.ConfigMap("c"))
	inFull := func(w *workv1.ManifestWork) {
		metav1.SetMetaDataAnnotation(&w.ObjectMeta, v1alpha1.AnnotationFullManifests, "true")
	}
	s.applyWorkWith("declined", inFull, nave(build.ConfigMap("declined")))
	s.waitCondition("declined", v1alpha1.WorkReadsContent, "True")

	c := s.cut(cm)
	s.storePieces(c)
	code.Store(http.StatusInternalServerError)
	s.nameContent("w", c)
	s.Eventually(requests.Load).Should(BeNumerically(">=", 2))
	starting.Store(true)
	code.Store(http.StatusForbidden)
	s.Eventually(requests.Load).Should(BeNumerically(">=", requests.Load()+2))
	s.Expect(s.work("w").Status.Conditions).To(BeEmpty())

	starting.Store(false)
	s.restorePieces("w", c)
	s.waitCondition("w", workv1.WorkProgressing, "True ContentForbidden")
	s.waitCondition("w", workv1.WorkDegraded, "False")
	s.applyWorkWith("w", inFull, cm)
	s.waitHealthy("w")
	s.waitCondition("w", v1alpha1.WorkReadsContent, "absent")
	s.restart()
	s.waitCondition("w", v1alpha1.WorkReadsContent, "True")
}

func TestSlowDownloadDelaysNoRepairAndReplacesAnotherAgentsStatus(t *testing.T) {
	released := make(chan struct{})
	s := newScenarioWithDownloads(t, func(r *http.Request) int {
		select {
		case <-released:
		case <-r.Context().Done():
		}
		return 0
	})
	s.start()
	cm := nave(build.ConfigMap("c", "a: one"))
	s.deliver("w", cm)
	next := s.cut(nave(build.ConfigMap("c", "a: two")))
	s.storePieces(next)
	s.nameContent("w", next)
	s.editor.Patch(cm, "{data: {a: edited}}")
	s.member.WaitField(cm, ".data.a", "one")
	w := s.work("w")
	s.Expect(meta.FindStatusCondition(w.Status.Conditions, workv1.WorkProgressing).ObservedGeneration).To(Equal(w.Generation - 1))

	reportAsObject := func() {
		harness.EditStatus(s.hub, s.workNamed("w"), func(w *workv1.ManifestWork) {
			reference := workv1.ManifestResourceMeta{Group: v1alpha1.GroupVersion.Group, Kind: "SharedContent", Name: "content"}
			w.Status.ResourceStatus.Manifests = []workv1.ManifestCondition{{ResourceMeta: reference, Conditions: []metav1.Condition{}}}
		})
	}
	isReportedAsObject := func() bool { return pieces.IsReportedAsObject(s.work("w").Status) }
	reportAsObject()
	s.waitCondition("w", workv1.WorkProgressing, "True Progressing", "being read")
	s.Expect(isReportedAsObject()).To(BeFalse())
	close(released)
	s.waitHealthy("w")
	s.member.ExpectField(cm, ".data.a", "two")

	s.stop()
	s.editor.Patch(cm, "{metadata: {finalizers: [example.com/wait]}}")
	reportAsObject()
	s.deleteWork("w")
	s.deletePieces(next)
	s.start()
	s.waitCondition("w", workv1.WorkDeleting, "True", "ConfigMap $ID/c")
	s.Expect(isReportedAsObject()).To(BeFalse())
	s.member.RemoveFinalizers(cm)
	s.waitWorkGone("w")
}
