package probe

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"

	"github.com/nave-fleet/nave/internal/integration"
	"github.com/nave-fleet/nave/internal/outbound"
)

// Subject is the body of a webhook's request. Its JSON is documented: add fields, and never change one.
type Subject struct {
	// Placement is the placement's name.
	Placement string `json:"placement"`
	// Namespace is a TenantPlacement's.
	Namespace string `json:"namespace,omitempty"`
	// Revision is the one that is checked.
	Revision string `json:"revision"`
	// Version is what a person would call the revision.
	Version string `json:"version,omitempty"`
	// Stage is the one that has the check.
	Stage string `json:"stage"`
	// Cluster is where the revision is checked.
	Cluster string `json:"cluster"`
	// Check is the check's name.
	Check string `json:"check"`
}

// callStatuses are about the call and not the revision, so an expired token or a busy service rolls nothing back.
// 403 is not among them, since that is how a service says no.
var callStatuses = []int{
	http.StatusUnauthorized, http.StatusProxyAuthRequired, http.StatusRequestTimeout, http.StatusTooEarly, http.StatusTooManyRequests,
}

// Webhook asks a service whether a revision passes.
func Webhook(ctx context.Context, client *integration.Client, subject Subject) Attempt {
	body, _ := json.Marshal(subject) // It has only strings.
	// Each request gets a new id. A service that has seen one before may answer 200 without looking.
	response, err := client.Send(ctx, integration.Request{Body: body})
	if err != nil {
		return ServiceFault(err)
	}
	var attempt Attempt
	switch status := response.Status; {
	case status == http.StatusOK:
		attempt.Outcome = Success
	case status == http.StatusAccepted:
		attempt.Outcome = NoData
	case response.IsSuccess():
		attempt.Outcome = Unavailable
		attempt.Message = "the service answered " + outbound.Status(status) + ", and only 200 passes"
	case status >= http.StatusBadRequest && status < http.StatusInternalServerError && !slices.Contains(callStatuses, status):
		attempt.Outcome = Failure
		attempt.Message = "the service answered " + outbound.Status(status)
	default:
		attempt = unusableStatus(client, response)
	}
	attempt.Value = strconv.Itoa(response.Status)
	return attempt
}
