package integration

import (
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/cloudevents/sdk-go/v2/event"
)

// CloudEvent is what a Webhook is told.
type CloudEvent struct {
	// ID is the same on every retry.
	ID string
	// Name follows "dev.nave." in the event's type.
	Name string
	// Subject is what it is about.
	Subject string
	// Time is when it happened.
	Time time.Time
	// Data is sent as JSON.
	Data any
}

// Request returns the event in the structured mode, in which a signature covers its attributes too.
func (e CloudEvent) Request() (Request, error) {
	encoded := event.New()
	encoded.SetID(e.ID)
	encoded.SetSource("nave.dev")
	encoded.SetType("dev.nave." + e.Name)
	encoded.SetSubject(e.Subject)
	encoded.SetTime(e.Time)
	if err := encoded.SetData(event.ApplicationJSON, e.Data); err != nil {
		return Request{}, fmt.Errorf("encoding event %s: %w", e.ID, err)
	}
	body, err := json.Marshal(encoded)
	if err != nil {
		return Request{}, fmt.Errorf("encoding event %s: %w", e.ID, err)
	}
	return Request{ID: e.ID, Body: body, Header: http.Header{"Content-Type": {event.ApplicationCloudEventsJSON}}}, nil
}
