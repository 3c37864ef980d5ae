package main

import (
	"context"
	"testing"
	"time"

	. "github.com/onsi/gomega"
)

func TestUnansweredUpdateKeepsItsSlot(t *testing.T) {
	s := newFixture(t)
	relabel := func(cluster string) error {
		s.model.labels[cluster][tierLabel] = s.model.name(tierLabel)
		return s.model.label(s.Ctx, cluster)
	}
	s.proxy("member-2 to hub").cut(4 * time.Second)
	s.lag("hub to itself", "manifestworks")
	s.injectDuring("hub to itself", lostReply, "^PUT .*/member-2/manifestworks/inline", func() error { return relabel("member-2") })
	s.Expect(relabel("member-1")).To(Succeed())
	s.expectRecovery()
}

func TestHalfStoredRevisionIsRemoved(t *testing.T) {
	s := newFixture(t)
	p := s.model.placements[0]
	// The chunk is the first Secret to be created, and the head the second.
	s.proxy("hub to itself").arm(pendingFault{kind: slowRequest, path: "/api/v1/namespaces/nave-system/secrets"})
	s.proxy("hub to itself").arm(pendingFault{kind: failed, path: "/api/v1/namespaces/nave-system/secrets"})
	before := s.history.byKind(fault)[failed]
	p.objects[0].version++
	s.Expect(s.model.publish(s.Ctx, p)).To(Succeed())
	s.Eventually(func() int { return s.history.byKind(fault)[failed] }).Should(BeNumerically(">", before))
	s.expectRecovery()
}

func TestUnansweredCopyGoesWithItsWork(t *testing.T) {
	s := newFixture(t)
	p := s.model.newRoamingPlacement()
	p.form = files
	// The copy of a Work that has a Secret is not kept in its inventory.
	for len(p.objects) == 0 || p.objects[len(p.objects)-1].kind != kindSecret {
		s.model.addObject(p)
	}
	s.injectDuring("member-2 to itself", lostReply, "^PATCH .*/secrets/nave-work-", func() error { return s.model.create(s.Ctx, p) })
	s.Expect(s.model.remove(s.Ctx, p)).To(Succeed())
	s.Eventually(s.audit).WithContext(s.Ctx).Should(Succeed())
	s.expectRecovery()
}

func TestUnansweredInventoryGoesWithItsWork(t *testing.T) {
	s := newFixture(t)
	p := s.model.newRoamingPlacement()
	s.lag("member-2 to itself", "appliedmanifestworks")
	s.injectDuring("member-2 to itself", lostReply, "^POST .*/appliedmanifestworks$", func() error { return s.model.create(s.Ctx, p) })
	s.Expect(s.model.remove(s.Ctx, p)).To(Succeed())
	s.expectRecovery()
}

// A isDegraded Work halts a rollout, or rolls it back.
func TestABusyServerDegradesNoWork(t *testing.T) {
	for name, requests := range map[string]string{
		"applying": "^(PATCH|POST|PUT) .*/shop/configmaps", "recording": "^PUT .*/appliedmanifestworks/", "pruning": "^DELETE .*/shop/configmaps/",
	} {
		t.Run(name, func(t *testing.T) {
			s := newFixture(t)
			p := s.model.placements[0]
			s.injectDuring("member-2 to itself", failed, requests, func() error {
				s.model.addObject(p)
				return s.model.drop(s.Ctx, p, p.objects[1])
			})
			s.expectRecovery()
		})
	}
}

func TestAServerThatStaysBrokenDegradesTheWork(t *testing.T) {
	s := newFixture(t)
	p := s.model.placements[0]
	o := s.model.addObject(p)
	s.injectDuring("member-2 to itself", failed, "^(PATCH|POST) .*/shop/configmaps", func() error { return s.model.publish(s.Ctx, p, o) })
	s.Eventually(s.takeViolations).Should(MatchError(ContainSubstring("failed by a transient fault: " + p.name)))
	s.proxy("member-2 to itself").clearFaults()
	o.version++ // New content is tried at once.
	s.Expect(s.model.publish(s.Ctx, p, o)).To(Succeed())
	s.Eventually(s.audit).WithContext(s.Ctx).Should(Succeed())
	_ = s.takeViolations() // The Work may have been seen again before it recovered.
}

func TestAPauseAppliesWhileItsWatchLags(t *testing.T) {
	s := newFixture(t)
	o := s.operator(t)
	o.exposure = 2 * time.Second
	for _, step := range []func(context.Context) error{o.changeWhilePaused, o.deleteWhilePaused} {
		s.expectRecovery()
		s.lag("hub to itself", "placementorders")
		s.Expect(step(s.Ctx)).To(Succeed())
	}
}
