package forecast

import (
	"fmt"
	"maps"
	"slices"
	"sync"

	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// unreadPlacements has the causes for which other placements' manifests could not be read. It is safe for concurrent use.
type unreadPlacements struct {
	mu     sync.Mutex
	causes map[string]string
}

func (u *unreadPlacements) add(owner works.Owner, work *workv1.ManifestWork) {
	_, unread := works.ManifestsOf(work)
	if unread.Objects == 0 || work.DeletionTimestamp != nil {
		return
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.causes == nil {
		u.causes = map[string]string{}
	}
	u.causes[owner.String()] = unread.Cause
}

// NotesOnOthers says what a forecast may lack because other placements' manifests cannot be read.
func (in *Input) NotesOnOthers() (notes []string) {
	if others := slices.Sorted(maps.Keys(in.unreadOthers.causes)); len(others) > 0 {
		notes = append(notes, fmt.Sprintf("The objects of %s cannot be read: %s. So this may leave out clusters that are granted to a tenant, "+
			"and waits for objects that move between placements.", terminal.Some(others), in.unreadOthers.causes[others[0]]))
	}
	return notes
}
