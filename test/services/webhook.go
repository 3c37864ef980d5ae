package services

import (
	"encoding/json"
	"net/http"

	"github.com/cloudevents/sdk-go/v2/event"
	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
)

// Event is a CloudEvent.
type Event struct {
	ID, Type, Subject string
	Data              map[string]any
}

// Webhook takes CloudEvents in the structured mode. With a signing key it takes only those that are signed with it.
func Webhook(signingKey string) *Service[Event] {
	return &Service[Event]{take: func(w http.ResponseWriter, r *http.Request, body []byte, _ []Event) (Event, bool) {
		if signingKey != "" {
			if verifier, err := standardwebhooks.NewWebhook(signingKey); err != nil || verifier.Verify(body, r.Header) != nil {
				w.WriteHeader(http.StatusUnauthorized)
				return Event{}, false
			}
		}
		var decoded event.Event
		var data map[string]any
		isStructured := r.Method == http.MethodPost && r.Header.Get("Content-Type") == event.ApplicationCloudEventsJSON
		if !isStructured || json.Unmarshal(body, &decoded) != nil || decoded.Validate() != nil || decoded.DataAs(&data) != nil {
			w.WriteHeader(http.StatusBadRequest)
			return Event{}, false
		}
		w.WriteHeader(http.StatusNoContent)
		return Event{ID: decoded.ID(), Type: decoded.Type(), Subject: decoded.Subject(), Data: data}, true
	}}
}
