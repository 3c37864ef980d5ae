package stored

import (
	"encoding/json"
	"strings"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/fleet"
)

// rewording holds the messages of formats 1 and 2 that have other words now.
var rewording = strings.NewReplacer(
	"would leave ", "would remove leaving from ",
	"annotation nave.dev/hold, ", `annotation nave.dev/hold=\"debugging\", `,
)

// migration is what the agents write once when they take over format 1 or 2.
type migration struct {
	s *scenario
	// stored holds the statuses from before, by placement.
	stored map[string]v1alpha1.PlacementStatus
}

func (s *scenario) statuses() map[string]v1alpha1.PlacementStatus {
	var list v1alpha1.ClusterPlacementList
	s.Expect(s.hub.Client.List(s.Ctx, &list)).To(Succeed())
	statuses := map[string]v1alpha1.PlacementStatus{}
	for _, placement := range list.Items {
		statuses[placement.Name] = placement.Status
	}
	return statuses
}

// explains reports whether a write is part of it: the status of a placement that has stages, waits or is
// held, the backup of its rollout, and the member's message about a held object.
func (m migration) explains(write fleet.Request) bool {
	switch {
	case write.Resource == "clusterplacements" && write.Subresource == "status":
		return !equality.Semantic.DeepEqual(m.stored[write.Name], *m.s.status(write.Name))
	case write.Resource == "secrets":
		return write.Verb == "create" && strings.HasSuffix(write.Name, "-rollout")
	}
	return write.Resource == "manifestworks" && write.Subresource == "status" && strings.HasPrefix(write.Name, "touched-")
}

// expectNothingLost checks that each status has all that it had, and has gained only what is new in format 3.
func (m migration) expectNothingLost() {
	for name, status := range m.s.statuses() {
		var want v1alpha1.PlacementStatus
		text, err := json.Marshal(m.stored[name])
		m.s.Expect(err).To(Succeed())
		m.s.Expect(json.Unmarshal([]byte(rewording.Replace(string(text))), &want)).To(Succeed())

		status.Rollout.Settings = nil
		status.Rollout.Waits = nil
		status.Rollout.Failed = nil
		status.Clusters.Held = 0
		for i := range status.History {
			status.History[i].RevisionProgress = v1alpha1.RevisionProgress{}
		}
		for i := range status.Stages {
			status.Stages[i].Target = ""
			status.Stages[i].Candidate = ""
			status.Stages[i].Settled = nil
		}
		m.s.Expect(status).To(BeComparableTo(want), name)
	}
}
