package advice

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/revision"
)

// ReasonStageBehind is the reason of a stage that was taken back on its own, and stays there. The hub
// lists no wait for it, since no revision is on its way.
const ReasonStageBehind = "StageBehind"

// Waits returns what a rollout waits for, with the version beside each revision, and then the stages that stay behind.
func Waits(p *view.Placement) []v1alpha1.Wait {
	status := p.Object.GetStatus()
	waits := slices.Clone(p.Waits)
	for i := range waits {
		if name := waits[i].Revision; name != "" && !strings.Contains(waits[i].Message, name+" (") {
			waits[i].Message = strings.Replace(waits[i].Message, name, view.RevisionNamed(status, name).String(), 1)
		}
	}
	return slices.Concat(waits, waitsForChecks(p), stagesBehind(status))
}

// stagesBehind returns a wait for each stage that ends on older content than it could be promoted to.
func stagesBehind(status *v1alpha1.PlacementStatus) (waits []v1alpha1.Wait) {
	// The first stage can take the newest revision of the sources, and each later one what has passed the one before.
	var available, where string
	if i := slices.IndexFunc(status.History, func(r v1alpha1.RevisionStatus) bool { return len(r.Stages) == 0 }); i >= 0 {
		available = status.History[i].Revision
		where = "the placement is at"
	}
	for _, stage := range status.Stages {
		if stage.Clusters == 0 {
			continue
		}
		own := view.HistoryEntry(status, stage.Revision)
		isAtRest := stage.Target == "" && stage.Candidate == "" && cmp.Or(stage.Desired, status.Revision) == stage.Revision
		wasTakenBack := own.From != "" && len(own.Stages) > 0
		isOlder := revision.Number(view.Origin(status, stage.Revision)) < revision.Number(view.Origin(status, available))
		if isAtRest && wasTakenBack && isOlder {
			message := fmt.Sprintf("stage %s went back to revision %s and stays there, while %s %s",
				stage.Name, view.RevisionNamed(status, stage.Revision), where, view.RevisionNamed(status, available))
			waits = append(waits, v1alpha1.Wait{Reason: ReasonStageBehind, Message: message, Stage: stage.Name, Revision: available})
		}
		available = stage.Revision
		if view.IsGoingBack(status, &stage) {
			// What it runs is being undone, and is nothing to offer.
			available = ""
		}
		where = "stage " + stage.Name + " runs"
	}
	return waits
}

// WithTimeLeft adds to a wait's message how long it has yet to last, as in "..., in 42m".
func WithTimeLeft(message string, until time.Time) string {
	if left := time.Until(until); left > 0 {
		return message + ", in " + duration.HumanDuration(left)
	}
	return message
}
