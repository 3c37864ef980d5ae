package notifier

import (
	"context"

	"github.com/nave-fleet/nave/internal/integration"
	"github.com/nave-fleet/nave/pkg/hub/internal/notification"
)

// webhook posts CloudEvents.
type webhook struct{ oneAtATime }

func (webhook) send(ctx context.Context, client *integration.Client, items []*item, _ int) result {
	event := items[0].Event
	data := struct {
		*notification.Event
		Text string `json:"text"`
	}{event, event.Text()}
	request, err := integration.CloudEvent{ID: event.ID, Name: string(event.Type), Subject: event.Subject(), Time: event.Time, Data: data}.Request()
	if err != nil {
		return result{verdict: rejected, err: err}
	}
	response, err := client.Send(ctx, request)
	return resultOf(client, response, err, 0)
}
