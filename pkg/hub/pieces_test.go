package hub_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/client-go/discovery"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/pkg/hub/works"
	"github.com/nave-fleet/nave/pkg/work/seal"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

// addSharingClusters registers clusters whose agents read pieces.
func (s *scenario) addSharingClusters(clusters ...string) {
	s.T.Helper()
	for _, cluster := range clusters {
		var info v1alpha1.AgentInfo
		s.Expect(json.Unmarshal([]byte(s.newAgentInfo(seal.Keyring{})), &info)).To(Succeed())
		info.Features = append(info.Features, v1alpha1.FeatureSharedContent)
		s.Create(build.Cluster(s.ID+"-"+cluster).Accepted().Label("scenario", s.ID).Annotation(v1alpha1.AnnotationAgent, string(build.From(info))).Obj())
	}
}

func (s *scenario) storedPieces() []v1alpha1.ContentPiece {
	var list v1alpha1.ContentPieceList
	s.Expect(s.Client.List(s.Ctx, &list, client.MatchingLabels{v1alpha1.LabelContentFor: works.OwnerNamed("", s.ID).Prefix()})).To(Succeed())
	return list.Items
}

// storedWorks returns the Works as the API server has them.
func (s *scenario) storedWorks() []workv1.ManifestWork {
	var list workv1.ManifestWorkList
	s.Expect(s.Client.List(s.Ctx, &list, client.MatchingLabels{v1alpha1.LabelPlacement: s.ID})).To(Succeed())
	return list.Items
}

// waitPiecesNamed waits until every Work's pieces are whole, and there are no others. It returns their text.
func (s *scenario) waitPiecesNamed() (text string) {
	s.T.Helper()
	get := pieces.FromHub(discovery.NewDiscoveryClientForConfigOrDie(s.Config).RESTClient())
	s.Eventually(func(g Gomega) {
		var named, stored []string
		text = ""
		for _, work := range s.storedWorks() {
			if reference, _ := pieces.ReferenceOf(&work); reference != nil {
				content, err := pieces.Read(s.Ctx, get, reference)
				g.Expect(err).To(Succeed())
				named = append(named, content.Pieces...)
				text += fmt.Sprintf("%s", content.Manifests)
			}
		}
		for _, piece := range s.storedPieces() {
			stored = append(stored, piece.Name)
		}
		g.Expect(stored).To(ConsistOf(slices.Compact(slices.Sorted(slices.Values(named)))))
	}).Should(Succeed())
	return text
}

func (s *scenario) waitWorksAt(number int, clusters ...string) {
	s.T.Helper()
	s.Eventually(func() (found []string) {
		for _, work := range s.storedWorks() {
			if strings.HasPrefix(work.Labels[v1alpha1.LabelRevision], fmt.Sprint(number, "-")) {
				found = append(found, shortName(work.Namespace))
			}
		}
		return found
	}).Should(ConsistOf(clusters))
}

func largeConfigMap() build.Manifest { return build.ConfigMap("large", "text: x"+rand.String(100<<10)) }

func TestContentIsStoredOnceUntilNoWorkNamesIt(t *testing.T) {
	s := newScenario(t)
	s.addSharingClusters("a", "b")
	s.Apply(build.Secret("db", "password: "+password).In("$ID"))
	large := largeConfigMap()
	place := func(color string) {
		s.place(everywhere, fromSecret, build.Inline(large, build.ConfigMap("site"), build.ConfigMap("theme", "color: "+color)),
			"overrides: [{target: {name: site}, patch: {data: {name: $(cluster.name)}}}]", "rollout: {maxUnavailable: 1}")
	}
	place("red")
	s.waitWorksAt(1, "a", "b")
	s.Expect(s.waitPiecesNamed()).To(And(ContainSubstring(`"color":"red"`), Not(ContainSubstring(`"Secret"`)), Not(ContainSubstring(`"site"`))))
	for _, work := range s.storedWorks() {
		_, own := pieces.ReferenceOf(&work)
		s.Expect(own).To(HaveExactElements(HaveField("Raw", ContainSubstring(work.Namespace)), HaveField("Raw", ContainSubstring(v1alpha1.AnnotationSealedKey))))
	}
	first := s.storedPieces()
	s.Expect(s.TryPatch(&first[0], `{"data": "AAAA"}`)).To(MatchError(ContainSubstring("a piece cannot be changed")))
	s.reportUntilReady()

	// Halfway through a rollout both contents are named.
	place("blue")
	s.waitWorksAt(2, "a")
	s.Expect(s.waitPiecesNamed()).To(And(ContainSubstring(`"color":"red"`), ContainSubstring(`"color":"blue"`)))
	s.Expect(s.storedPieces()).To(HaveLen(len(first)+2), "the last piece and the index")
	s.reportUntilReady()
	s.Expect(s.waitPiecesNamed()).NotTo(ContainSubstring(`"color":"red"`))

	s.deletePlacement(v1alpha1.DeletionDelete)
	s.finishRemoval("a")
	s.Expect(s.waitPiecesNamed()).To(ContainSubstring("blue"), "a Work that is being deleted may have hooks to run")
	s.finishRemoval("b")
	s.WaitGone(ownPlacement)
	s.Expect(s.storedPieces()).To(BeEmpty())
}

func TestLostPiecesAreStoredAgainWhilePaused(t *testing.T) {
	s := newIsolatedScenario(t)
	s.addSharingClusters("a", "b")
	large := largeConfigMap()
	s.place(everywhere, build.Inline(large, build.ConfigMap("old")))
	s.reportUntilReady()
	s.order(build.Order(v1alpha1.ActionPause), "Active")
	s.place(everywhere, build.Inline(large, build.ConfigMap("old"), build.ConfigMap("new")))
	s.waitRevision(2)
	text, generations := s.waitPiecesNamed(), s.generations()

	s.waitCondition(v1alpha1.ConditionReady, "False Paused")
	s.Expect(s.agent.Stop()).To(Succeed())
	requests := s.RecordRequests(fleet.HubAgent)
	s.Expect(s.agent.Restart(t.Context())).To(Succeed())
	s.Eventually(s.gauge).WithArguments("nave_works").Should(BeEquivalentTo(2))
	s.Consistently(func() fleet.Requests { return requests().Writes().Except("leases") }, "1s").Should(BeEmpty())
	reads := requests().To(pieces.Resource.Resource).Where(func(r fleet.Request) bool { return r.Verb == "get" })
	s.Expect(reads).To(HaveLen(len(s.storedPieces())), "each is read once, for both Works")

	for name, lose := range map[string]func(stored []v1alpha1.ContentPiece){
		"deleted": func(stored []v1alpha1.ContentPiece) { s.Delete(&stored[0]) },
		"damaged while the agent is down": func(stored []v1alpha1.ContentPiece) {
			s.Expect(s.agent.Stop()).To(Succeed())
			s.Delete(&stored[0])
			s.Create(&v1alpha1.ContentPiece{ObjectMeta: build.Named("", stored[0].Name), Salt: stored[0].Salt, Data: stored[1].Data})
			s.Expect(s.agent.Restart(t.Context())).To(Succeed())
		},
		"not restored": func(stored []v1alpha1.ContentPiece) {
			s.Expect(s.agent.Stop()).To(Succeed())
			for _, piece := range stored {
				s.Delete(&piece)
			}
			s.Expect(s.agent.Restart(t.Context())).To(Succeed())
		},
	} {
		lose(s.storedPieces())
		s.Expect(s.waitPiecesNamed()).To(Equal(text), name)
		s.Expect(s.generations()).To(Equal(generations), name)
	}

	// The Works of an orphaned placement keep their pieces, until they go too.
	s.deletePlacement(v1alpha1.DeletionOrphan)
	s.WaitGone(ownPlacement)
	s.Expect(s.waitPiecesNamed()).To(Equal(text))
	for _, work := range s.storedWorks() {
		s.RemoveFinalizers(&work)
		s.Delete(&work)
	}
	s.Eventually(s.storedPieces).Should(BeEmpty())
}

func TestWithoutTheKindWorksHoldTheirManifests(t *testing.T) {
	s := newIsolatedScenario(t)
	s.addSharingClusters("a")
	s.place(everywhere, oneObject)
	s.waitWorksAt(1, "a")
	s.Expect(s.storedWorks()).To(HaveEach(WithTransform(namesPieces, BeTrue())))

	s.Delete(build.Object("apiextensions.k8s.io/v1", "CustomResourceDefinition", pieces.Resource.GroupResource().String()))
	s.Eventually(s.storedWorks).Should(HaveEach(WithTransform(namesPieces, BeFalse())))
	s.waitObjects("a", "ConfigMap settings")
}

func namesPieces(work workv1.ManifestWork) bool { return pieces.IsNamedBy(&work) }
