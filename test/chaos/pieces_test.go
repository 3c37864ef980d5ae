package main

import (
	"strconv"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/test/build"
)

// cutOne returns the reference to a manifest, and the first piece of its text.
func cutOne(g Gomega, c *checker, manifest string) (pieces.Reference, *v1alpha1.ContentPiece) {
	reference, all := pieces.Cut([]byte("key"), [][]byte{[]byte(manifest)})
	for _, piece := range all {
		object, err := piece.Object()
		g.Expect(err).To(Succeed())
		c.observePiece(object, false, false)
	}
	return reference, c.pieces[all[0].Name]
}

// Each story has the resource versions at which a Work names a piece through an index, drops it or goes, and at which the
// piece is deleted, in the order in which they are seen.
func TestCheckerSeesANamedPieceDeleted(t *testing.T) {
	const violation = "piece deleted while named"
	for story, want := range map[string]string{
		"name 1, delete 2":                 violation,
		"name 1, drop 3, delete 2":         violation,
		"delete 2, name 1, remove 3":       violation,
		"name 1, delete 3, drop 2":         "",
		"name 1, remove 2, delete 3":       "",
		"name 1, drop 2, name 4, delete 3": "",
		"name 1, delete 2, relist 3":       "",
	} {
		t.Run(story, func(t *testing.T) {
			c := newChecker(&history{})
			reference, piece := cutOne(NewWithT(t), c, strings.Repeat("x", 100<<10))
			for step := range strings.SplitSeq(story, ", ") {
				verb, version, _ := strings.Cut(step, " ")
				work := build.Work("berlin", "shop").Obj()
				work.ResourceVersion = version
				piece.ResourceVersion = version
				if verb == "name" || verb == "remove" {
					work.Spec.Workload.Manifests = reference.Manifests()
				}
				if verb == "delete" {
					c.observePiece(piece, true, false)
				} else {
					c.observeWork(work, verb == "remove", verb == "relist")
				}
			}
			c.checkPieceDeletions()
			expectViolation(t, c.violations(), want)
		})
	}
}

func TestCheckerSeesASecretInAPiece(t *testing.T) {
	g, c := NewWithT(t), newChecker(&history{})
	cutOne(g, c, strconv.Quote((&object{kind: kindSecret}).value()))
	g.Expect(c.violations()).To(MatchError(ContainSubstring("Secret exposed: in piece")))
}

func TestAuditFindsALostPieceUntilTheHubRestoresIt(t *testing.T) {
	s := newFixture(t)
	var list v1alpha1.ContentPieceList
	s.Expect(s.hub.Client.List(s.Ctx, &list)).To(Succeed())
	deleted, damaged := &list.Items[0], &list.Items[1]
	s.injectDuring("hub to itself", failed, "^(POST|DELETE) .*/contentpieces", func() error {
		s.replacePiece(s.Ctx, deleted, false)
		s.replacePiece(s.Ctx, damaged, true)
		return nil
	})
	s.Expect(s.audit(s.Ctx)).To(MatchError(And(ContainSubstring("missing piece "+deleted.Name), ContainSubstring("damaged piece "+damaged.Name))))
	s.expectRecovery()
}
