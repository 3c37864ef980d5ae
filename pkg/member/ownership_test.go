package member_test

import (
	"fmt"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/test/build"
)

func TestWorksShareEqualContent(t *testing.T) {
	s := newScenario(t)
	cm := build.ConfigMap("c", "a: one")
	s.deliver("a", nave(cm))
	s.deliver("b", nave(cm))
	uid := s.member.UID(cm)
	s.member.ExpectField(cm, placements, "$ID-a,$ID-b")
	s.expectIdle()
	s.removeWork("a")
	s.member.ExpectField(cm, "{"+placements+"} {.metadata.uid}", "$ID-b "+string(uid))
	s.removeWork("b")
	s.member.ExpectGone(cm)
}

func TestSharersDeletedTogetherLeaveNothing(t *testing.T) {
	s := newScenario(t)
	manifests := []build.Manifest{nave(build.Namespace("$ID-x")), nave(build.ConfigMap("c").In("$ID-x")), build.ConfigMap("plain")}
	names := []string{"a", "b", "c", "d"}
	for _, name := range names {
		s.applyWork(name, manifests...)
	}
	for _, step := range []func(string){s.waitHealthy, s.deleteWork, s.waitWorkGone} {
		for _, name := range names {
			step(name)
		}
	}
	for _, manifest := range manifests {
		s.member.ExpectGone(manifest)
	}
}

func TestFirstOwnerKeepsAContestedObject(t *testing.T) {
	s := newScenario(t)
	cm := build.ConfigMap("c", "a: first")
	s.deliver("z", nave(cm))
	uid := s.member.UID(cm)
	s.applyWork("a", nave(build.ConfigMap("c", "a: second")))
	s.applyWork("plain", build.ConfigMap("c", "a: first"))
	s.waitCondition("a", workv1.WorkDegraded, "True OwnershipConflict", "$ID-z")
	s.waitCondition("plain", workv1.WorkDegraded, "True OwnershipConflict", "$ID-z")
	s.expectIdle()
	s.removeWork("plain")
	s.member.ExpectField(cm, ".data.a", "first")

	s.removeWork("z")
	s.waitHealthy("a")
	s.member.ExpectField(cm, "{.data.a} {.metadata.uid}", "second "+string(uid))
	s.removeWork("a")
	s.member.ExpectGone(cm)
}

func TestSharedObjectFollowsBothWorksToNewContent(t *testing.T) {
	s := newScenario(t)
	s.deliver("a", nave(build.ConfigMap("c", "v: one")))
	s.deliver("b", nave(build.ConfigMap("c", "v: one")))
	s.applyWork("b", nave(build.ConfigMap("c", "v: two")))
	s.waitCondition("b", workv1.WorkDegraded, "OwnershipConflict")
	s.deliver("a", nave(build.ConfigMap("c", "v: two")))
	s.waitHealthy("b")
	s.member.ExpectField(build.ConfigMap("c"), ".data.v", "two")
}

func TestObjectMovesBetweenWorksInEitherOrder(t *testing.T) {
	t.Parallel()
	s := prepareScenario(t, sharedHub(t), sharedMember(t))
	s.options.PruneDelay = time.Hour
	s.start()
	moved, stays := nave(build.ConfigMap("moved", "a: one")), nave(build.ConfigMap("stays"))
	s.deliver("a", moved, stays)
	uid := s.member.UID(moved)

	s.applyWork("a", stays)
	s.waitCondition("a", workv1.WorkProgressing, "ConfigMap $ID/moved: it is about to be deleted")
	s.deliver("b", nave(build.ConfigMap("moved", "a: two")))
	s.waitHealthy("a")
	s.member.ExpectField(moved, "{.data.a} {.metadata.uid} {"+placements+"}", "two "+string(uid)+" $ID-b")

	s.applyWork("a", moved, stays)
	s.removeWork("b")
	s.waitHealthy("a")
	s.member.ExpectField(moved, "{.data.a} {.metadata.uid}", "one "+string(uid))

	// A Work is renamed by deleting it first.
	s.deleteWork("a")
	s.waitCondition("a", workv1.WorkDeleting, "about to be deleted")
	s.deliver("c", moved, stays)
	s.waitWorkGone("a")
	s.Expect(s.member.UID(moved)).To(Equal(uid))

	s.options.PruneDelay = time.Millisecond
	s.restart()
	s.removeWork("c")
	s.member.ExpectGone(moved, stays)
}

func TestExistingObjectPolicies(t *testing.T) {
	s := newScenario(t)
	for _, name := range []string{"refused", "same", "differs", "adopted", "deleted"} {
		s.member.CreateWithRetry(build.ConfigMap(name, "a: one"))
	}
	s.applyWork("w",
		nave(build.ConfigMap("refused", "a: one"), "on-existing=Fail", "on-delete=Delete"),
		nave(build.ConfigMap("differs", "a: two"), "on-existing=AdoptIfSame", "on-delete=Delete"),
		nave(build.ConfigMap("same", "a: one"), "on-existing=AdoptIfSame"),
		nave(build.ConfigMap("adopted", "a: two")),
		nave(build.ConfigMap("deleted", "a: two"), "on-delete=Delete"))
	s.waitCondition("w", workv1.WorkDegraded, "True AlreadyExists", "ConfigMap $ID/refused", "ConfigMap $ID/differs", ".data.a")
	for name, want := range map[string]string{"refused": "one ", "differs": "one ", "same": "one true", "adopted": "two true"} {
		s.member.ExpectField(build.ConfigMap(name), "{.data.a} {"+managedLabel+"}", want)
	}
	s.editor.Patch(build.ConfigMap("differs"), "{data: {a: two}}")
	s.member.WaitField(build.ConfigMap("differs"), managedLabel, "true")

	s.removeWork("w")
	s.member.ExpectGone(build.ConfigMap("deleted"), build.ConfigMap("differs"))
	for _, name := range []string{"refused", "same", "adopted"} {
		s.member.ExpectField(build.ConfigMap(name), "{.kind} {"+managedLabel+"}{"+placements+"}", "ConfigMap ")
	}
}

func TestForeignOwnerPolicies(t *testing.T) {
	s := newScenario(t)
	owner := s.member.CreateWithRetry(build.ConfigMap("owner"))
	for _, name := range []string{"refused", "shared", "taken"} {
		s.member.CreateWithRetry(build.ConfigMap(name, "a: one"))
		s.editor.Patch(build.ConfigMap(name), fmt.Sprintf("{metadata: {ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: owner, uid: %s}]}}", owner.GetUID()))
	}
	s.applyWork("w", nave(build.ConfigMap("refused", "a: two")),
		nave(build.ConfigMap("shared", "a: two"), "on-foreign-owner=CoOwn", "on-delete=Delete"), nave(build.ConfigMap("taken", "a: two"), "on-foreign-owner=TakeOver"))
	s.waitCondition("w", workv1.WorkDegraded, "True OwnershipConflict", "ConfigMap $ID/refused: it is owned by ConfigMap owner")
	for name, want := range map[string]string{"refused": "one owner", "shared": "two owner", "taken": "two "} {
		s.member.ExpectField(build.ConfigMap(name), "{.data.a} {.metadata.ownerReferences[*].name}", want)
	}
	s.removeWork("w")
	s.member.ExpectGone(build.ConfigMap("taken"))
	s.member.ExpectField(build.ConfigMap("shared"), ".data.a", "two")
	s.member.ExpectField(build.ConfigMap("refused"), ".data.a", "one")
}

func TestDroppingAnObjectRequeuesTheWorkThatWaitsToHandItOver(t *testing.T) {
	s := newScenario(t)
	cm, own := nave(build.ConfigMap("c")), nave(build.ConfigMap("own"))
	s.deliver("a", cm)
	s.deliver("b", own)
	oversized := []build.Manifest{cm}
	for range 1500 {
		oversized = append(oversized, build.ConfigMap("own"))
	}
	s.applyWork("b", oversized...)
	s.waitCondition("b", workv1.WorkDegraded, "True", "limit")
	s.deleteWork("a")
	s.waitCondition("a", workv1.WorkDeleting, "handed over")
	s.member.ExpectFieldToStay(cm, ".kind", "ConfigMap", 3*time.Second)
	s.deliver("b", own)
	s.waitWorkGone("a")
}
