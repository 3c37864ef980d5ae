package checkrunner

import (
	"context"
	"strconv"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/probe"
	"github.com/nave-fleet/nave/pkg/hub/checks"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Members has members make the attempts of requests with OnMember. It is safe for concurrent use.
type Members interface {
	// Attempt returns when the member has answered or ctx has ended. Thousands may wait at once, and it bounds its own writes.
	//
	// It removes nothing but an earlier attempt of the same run, since ctx also ends when the agent stops. The next leader then
	// calls it with the same ID and Number, which must find the attempt again and not repeat it.
	Attempt(ctx context.Context, attempt MemberAttempt) probe.Attempt
	// Prune removes what attempts have made for a placement, but for the runs with these IDs. No Attempt of another run is
	// under way. It is called after a placement's first pass, also of one without checks, and whenever the IDs change or it has failed.
	Prune(ctx context.Context, owner works.Owner, kept sets.Set[string]) error
}

// MemberAttempt asks a member for one attempt.
type MemberAttempt struct {
	*checks.Request
	// Number counts the run's attempts from 1.
	Number int32
	// Service is the Integration that the request names, which the placement may use. It is nil for a Job and a HelmTest.
	Service *v1alpha1.Integration
	// Progress says what the attempt waits for. It does not block.
	Progress func(message string)
}

// CallID returns the id for probe.Webhook.
func (a MemberAttempt) CallID() string { return callID(a.Request, a.Number) }

// Subject returns the subject for probe.Webhook.
func (a MemberAttempt) Subject() probe.Subject { return subjectOf(a.Request) }

func callID(request *checks.Request, number int32) string {
	return request.ID + "-" + strconv.Itoa(int(number))
}

func subjectOf(request *checks.Request) probe.Subject {
	return probe.Subject{
		Placement: request.Owner.Name, Namespace: request.Owner.Namespace, Revision: request.Revision, Version: request.Version,
		Stage: request.Stage, Cluster: request.Cluster, Check: request.Check,
	}
}
