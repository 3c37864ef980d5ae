package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/rand"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

// piecesOf returns the ContentPieces that are for a placement's Works.
func (s *scenario) piecesOf(placement string) []v1alpha1.ContentPiece {
	s.T.Helper()
	var list v1alpha1.ContentPieceList
	s.Expect(s.hub.Client.List(s.Ctx, &list)).To(Succeed())
	works := s.hub.WorksOf(placement)
	return slices.DeleteFunc(list.Items, func(piece v1alpha1.ContentPiece) bool {
		return !slices.ContainsFunc(works, func(work workv1.ManifestWork) bool { return work.Name == piece.Labels[v1alpha1.LabelContentFor]+"-0" })
	})
}

// backUp returns some objects of the hub, with the Works and pieces of those that are placements, and all revisions.
func (s *scenario) backUp(roots ...client.Object) (objects []client.Object) {
	s.T.Helper()
	for _, root := range roots {
		objects = append(objects, harness.Get(s.hub, root))
		if _, isPlacement := root.(v1alpha1.Placement); !isPlacement {
			continue
		}
		for _, work := range s.hub.WorksOf(root.GetName()) {
			objects = append(objects, &work)
		}
		for _, piece := range s.piecesOf(root.GetName()) {
			objects = append(objects, &piece)
		}
	}
	for _, secret := range s.hub.Secrets(client.InNamespace(fleet.Namespace), client.HasLabels{v1alpha1.LabelRevision}) {
		objects = append(objects, &secret)
	}
	return objects
}

// restore replaces what backUp gives for some objects, as a backup tool does: with new UIDs and no status.
// The backup's objects are updated with the server's answers.
func (s *scenario) restore(backup []client.Object, roots ...client.Object) {
	s.T.Helper()
	for _, agent := range s.agents() {
		s.Expect(agent.Stop()).To(Succeed())
	}
	for _, object := range s.backUp(roots...) {
		s.hub.RemoveFinalizers(object)
		s.remove(object)
	}
	for _, object := range backup {
		object.SetUID("")
		object.SetResourceVersion("")
		s.hub.Create(object)
	}
	for _, agent := range s.agents() {
		s.Expect(agent.Restart(s.Ctx)).To(Succeed())
	}
}

func TestRestoredHubNeitherDeletesNorDowngrades(t *testing.T) {
	r := newRelease(t, "restored", "{onFailure: Rollback}")
	r.waitRevision(1, "Healthy")
	backup := r.backUp(r.placement, r.source)
	added := configMap("default", "added-since")
	r.update(r.source, func() {
		r.source.Data = r.files("example.com/web:2")
		r.source.Data["added.yaml"] = "{apiVersion: v1, kind: ConfigMap, metadata: {name: added-since}}"
	})
	r.waitRevision(2, "Healthy")

	r.restore(backup, r.placement, r.source)
	status := r.waitRevision(1, "AwaitingConfirmation: the hub may have been restored: 3 clusters")
	r.Consistently(r.running, 3*time.Second).Should(HaveEach("2/2"))
	for _, m := range r.Members {
		r.Expect(harness.Read(r.on(m.Name), added)()).Error().To(Succeed())
	}

	r.T.Log("Confirmed, the older content goes out under a higher number.")
	r.order(build.Order(v1alpha1.ActionConfirm).Token(status.Confirmation.Token), v1alpha1.OrderDone)
	r.waitRevision(3, "Healthy")
	r.Expect(r.running()).To(HaveEach("1/3"))
	r.on(berlin).WaitGone(added)
}

// One restore has all the pieces of a placement, some of another's, and none of a tenant's and of its grant's.
func TestRestoredHubWritesOnlyThePiecesThatItLacks(t *testing.T) {
	s := newScenario(t)
	const team = "restored-team"
	// Each is large enough for several pieces.
	object := func(name string) build.Manifest { return build.ConfigMap(name, "text: x"+rand.String(40<<10)) }
	s.create(&corev1.Namespace{ObjectMeta: build.Named("", team)})
	whole := s.createPlacement(build.ClusterPlacement("with-all").OnClusters(berlin).Manifests(object("with-all").In("default")))
	partial := s.createPlacement(build.ClusterPlacement("with-some").OnClusters(berlin).Manifests(object("with-some").In("default")))
	grant := s.createPlacement(build.ClusterPlacement(team, "resources: [{apiVersion: v1, kind: Namespace, name: "+team+", contents: false}]").OnClusters(berlin))
	tenant := build.As[v1alpha1.TenantPlacement](build.TenantPlacement(team, "with-none").OnClusters(berlin).Manifests(object("with-none")))
	s.create(tenant)
	placements := []client.Object{whole, partial, grant, tenant}

	// state waits until all are healthy, and returns their pieces' names and the versions of the member's objects.
	state := func() (found []string) {
		for _, placement := range placements {
			s.hub.WaitPlacement(placement, harness.HaveRevision(1), harness.HaveReason(v1alpha1.ReasonHealthy))
			for _, piece := range s.piecesOf(placement.GetName()) {
				found = append(found, piece.Name)
			}
		}
		for _, delivered := range []client.Object{
			configMap("default", whole.Name), configMap("default", partial.Name), configMap(team, tenant.Name), &corev1.Namespace{ObjectMeta: build.Named("", team)},
		} {
			found = append(found, fmt.Sprint(delivered.GetName(), " at ", harness.Get(s.on(berlin), delivered).GetResourceVersion()))
		}
		return found
	}
	before := state()
	lacking := slices.Concat(s.piecesOf(partial.Name)[:2], s.piecesOf(grant.Name), s.piecesOf(tenant.Name))
	s.Expect(len(s.piecesOf(partial.Name))).To(BeNumerically(">", 2))
	s.Expect(s.piecesOf(grant.Name)).NotTo(BeEmpty())
	backup := slices.DeleteFunc(s.backUp(placements...), func(object client.Object) bool {
		return slices.ContainsFunc(lacking, func(piece v1alpha1.ContentPiece) bool { return piece.Name == object.GetName() })
	})

	s.restore(backup, placements...)
	s.Eventually(state).Should(Equal(before))
	s.Consistently(state, 3*time.Second).Should(Equal(before))
	for _, restored := range backup {
		switch restored := restored.(type) {
		case *v1alpha1.ContentPiece:
			s.Expect(harness.Get(s.hub, restored).ResourceVersion).To(Equal(restored.ResourceVersion), restored.Name)
		case *workv1.ManifestWork:
			live := harness.Get(s.hub, build.Work(restored.Namespace, restored.Name).Obj())
			s.Expect(live).To(And(HaveField("UID", restored.UID), HaveField("Generation", int64(1))))
			if strings.HasPrefix(restored.Name, whole.Name) {
				// Each write by the hub puts its time there.
				s.Expect(live.Annotations).To(Equal(restored.Annotations))
			}
		}
	}
}
