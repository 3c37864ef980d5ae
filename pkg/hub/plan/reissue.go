package plan

import (
	"time"

	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// reissue makes a new revision of a stored one's content, with a number above highest. It reads no source.
func reissue(request rollout.Reissue, stored Revisions, highest int64, now time.Time) (*NewRevision, *works.Blocked) {
	content := stored.Contents[request.From]
	if content == nil {
		return nil, notStored(request.From)
	}
	next := stored.History.Reissue(request.Revision, request.From, request.Undoes)
	next.Name = revision.Name(max(request.Above, highest)+1, stored.NewSuffix)
	if request.RestartsWorkloads {
		content = new(*content)
		content.Restart = next.Name
	}
	return newRevision(next, content, stored.StoreFailure, now)
}
