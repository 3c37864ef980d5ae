package member_test

import (
	"fmt"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	workv1 "open-cluster-management.io/api/work/v1"
)

func TestWorksShareEqualContent(t *testing.T) {
	s := newScene(t)
	cm := configMap("c", "a: one")
	s.place("a", nave(cm))
	s.place("b", nave(cm))
	uid := s.uid(cm)
	s.is(cm, placements, "$ID-a,$ID-b")
	s.rests()
	s.remove("a")
	s.is(cm, placements+"} {.metadata.uid", "$ID-b "+string(uid))
	s.remove("b")
	s.gone(cm)
}

func TestSharersDeletedTogetherLeaveNothing(t *testing.T) {
	s := newScene(t)
	manifests := []string{nave(namespace("$ID-x")), nave(in("$ID-x", configMap("c", ""))), configMap("plain", "")}
	names := []string{"a", "b", "c", "d"}
	for _, name := range names {
		s.deliver(name, manifests...)
	}
	for _, step := range []func(string){s.healthy, s.withdraw, s.withdrawn} {
		for _, name := range names {
			step(name)
		}
	}
	s.gone(manifests...)
}

func TestFirstOwnerKeepsAContestedObject(t *testing.T) {
	s := newScene(t)
	cm := configMap("c", "a: first")
	s.place("z", nave(cm))
	uid := s.uid(cm)
	s.deliver("a", nave(configMap("c", "a: second")))
	s.deliver("plain", configMap("c", "a: first"))
	s.says("a", workv1.WorkDegraded, "True OwnershipConflict", "$ID-z")
	s.says("plain", workv1.WorkDegraded, "True OwnershipConflict", "$ID-z")
	s.rests()
	s.remove("plain")
	s.is(cm, ".data.a", "first")

	s.remove("z")
	s.healthy("a")
	s.is(cm, ".data.a} {.metadata.uid", "second "+string(uid))
	s.remove("a")
	s.gone(cm)
}

func TestSharedObjectFollowsBothWorksToNewContent(t *testing.T) {
	s := newScene(t)
	s.place("a", nave(configMap("c", "v: one")))
	s.place("b", nave(configMap("c", "v: one")))
	s.deliver("b", nave(configMap("c", "v: two")))
	s.says("b", workv1.WorkDegraded, "OwnershipConflict")
	s.place("a", nave(configMap("c", "v: two")))
	s.healthy("b")
	s.is(configMap("c", ""), ".data.v", "two")
}

func TestObjectMovesBetweenWorksInEitherOrder(t *testing.T) {
	t.Parallel()
	s := prepareScene(t, sharedHub(t), sharedMember(t))
	s.options.PruneDelay = time.Hour
	s.start()
	moved, stays := nave(configMap("moved", "a: one")), nave(configMap("stays", ""))
	s.place("a", moved, stays)
	uid := s.uid(moved)

	s.deliver("a", stays)
	s.says("a", workv1.WorkProgressing, "ConfigMap $ID/moved: it is about to be deleted")
	s.place("b", nave(configMap("moved", "a: two")))
	s.healthy("a")
	s.is(moved, ".data.a} {.metadata.uid} {"+placements, "two "+string(uid)+" $ID-b")

	s.deliver("a", moved, stays)
	s.remove("b")
	s.healthy("a")
	s.is(moved, ".data.a} {.metadata.uid", "one "+string(uid))

	// A Work is renamed by deleting it first.
	s.withdraw("a")
	s.says("a", workv1.WorkDeleting, "about to be deleted")
	s.place("c", moved, stays)
	s.withdrawn("a")
	s.Expect(s.uid(moved)).To(Equal(uid))

	s.options.PruneDelay = time.Millisecond
	s.restart()
	s.remove("c")
	s.gone(moved, stays)
}

func TestExistingObjectPolicies(t *testing.T) {
	s := newScene(t)
	for _, name := range []string{"refused", "same", "differs", "adopted", "deleted"} {
		s.create(configMap(name, "a: one"))
	}
	s.deliver("w",
		nave(configMap("refused", "a: one"), "on-existing=Fail", "on-delete=Delete"),
		nave(configMap("differs", "a: two"), "on-existing=AdoptIfSame", "on-delete=Delete"),
		nave(configMap("same", "a: one"), "on-existing=AdoptIfSame"),
		nave(configMap("adopted", "a: two")),
		nave(configMap("deleted", "a: two"), "on-delete=Delete"))
	s.says("w", workv1.WorkDegraded, "True AlreadyExists", "ConfigMap $ID/refused", "ConfigMap $ID/differs", ".data.a")
	for name, want := range map[string]string{"refused": "one ", "differs": "one ", "same": "one true", "adopted": "two true"} {
		s.is(configMap(name, ""), ".data.a} {"+managedLabel, want)
	}
	s.edit(configMap("differs", ""), "{data: {a: two}}")
	s.becomes(configMap("differs", ""), managedLabel, "true")

	s.remove("w")
	s.gone(configMap("deleted", ""), configMap("differs", ""))
	for _, name := range []string{"refused", "same", "adopted"} {
		s.is(configMap(name, ""), ".kind} {"+managedLabel+"}{"+placements, "ConfigMap ")
	}
}

func TestForeignOwnerPolicies(t *testing.T) {
	s := newScene(t)
	owner := s.create(configMap("owner", ""))
	for _, name := range []string{"refused", "shared", "taken"} {
		s.create(configMap(name, "a: one"))
		s.edit(configMap(name, ""), fmt.Sprintf("{metadata: {ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: owner, uid: %s}]}}", owner.GetUID()))
	}
	s.deliver("w", nave(configMap("refused", "a: two")),
		nave(configMap("shared", "a: two"), "on-foreign-owner=CoOwn", "on-delete=Delete"), nave(configMap("taken", "a: two"), "on-foreign-owner=TakeOver"))
	s.says("w", workv1.WorkDegraded, "True OwnershipConflict", "ConfigMap $ID/refused: it is owned by ConfigMap owner")
	for name, want := range map[string]string{"refused": "one owner", "shared": "two owner", "taken": "two "} {
		s.is(configMap(name, ""), ".data.a} {.metadata.ownerReferences[*].name", want)
	}
	s.remove("w")
	s.gone(configMap("taken", ""))
	s.is(configMap("shared", ""), ".data.a", "two")
	s.is(configMap("refused", ""), ".data.a", "one")
}

func TestWithdrawnClaimWakesTheWorkThatWaitsForIt(t *testing.T) {
	s := newScene(t)
	cm, own := nave(configMap("c", "")), nave(configMap("own", ""))
	s.place("a", cm)
	s.place("b", own)
	oversized := []string{cm}
	for range 1500 {
		oversized = append(oversized, configMap("own", ""))
	}
	s.deliver("b", oversized...)
	s.says("b", workv1.WorkDegraded, "True", "limit")
	s.withdraw("a")
	s.says("a", workv1.WorkDeleting, "handed over")
	s.Consistently(func() bool { return s.live(cm) != nil }, 3*time.Second, 250*time.Millisecond).Should(BeTrue())
	s.place("b", own)
	s.withdrawn("a")
}
