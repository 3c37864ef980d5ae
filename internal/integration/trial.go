package integration

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/outbound"
)

// Test makes a call only to try the service, and says what worked. A Webhook's event has the given id.
func (c *Client) Test(ctx context.Context, kind v1alpha1.IntegrationType, id string) (string, error) {
	text := fmt.Sprintf("This is a test of Nave's Integration %s.", c.name)
	switch kind {
	case v1alpha1.IntegrationPrometheus:
		return "it answered the query vector(1)", c.testQuery(ctx)
	case v1alpha1.IntegrationGitHub:
		return "it accepted the token", c.testToken(ctx, "https://api.github.com or https://HOST/api/v3")
	case v1alpha1.IntegrationGitLab:
		return "it accepted the token", c.testToken(ctx, "https://gitlab.com/api/v4")
	case v1alpha1.IntegrationSlack:
		body, _ := json.Marshal(map[string]any{"text": text, "mrkdwn": false}) // It has only plain values.
		response, err := c.expectSuccess(ctx, Request{Body: body})
		return "it accepted a test message", cmp.Or(c.SlackRefusal(response), err)
	}
	request, err := CloudEvent{ID: id, Name: "Test", Subject: c.name, Time: time.Now(), Data: map[string]string{"summary": text}}.Request()
	if err == nil {
		_, err = c.expectSuccess(ctx, request)
	}
	return "it accepted an event of the type dev.nave.Test", err
}

func (c *Client) expectSuccess(ctx context.Context, request Request) (*Response, error) {
	response, err := c.Send(ctx, request)
	if err == nil && !response.IsSuccess() {
		return response, c.StatusError(response.Status)
	}
	return response, err
}

func (c *Client) testQuery(ctx context.Context) error {
	header := http.Header{"Content-Type": {"application/x-www-form-urlencoded"}}
	response, err := c.expectSuccess(ctx, Request{Path: "api/v1/query", Header: header, Body: []byte("query=vector%281%29")})
	var answer struct{ Status string }
	if isWrongAddress(response, func() bool { return json.Unmarshal(response.Body, &answer) == nil && answer.Status == "success" }) {
		return c.wrongAddress(response, "Prometheus's base, without /api/v1")
	}
	return err
}

// testToken reads the token's own user, which both APIs refuse to anyone without a token.
func (c *Client) testToken(ctx context.Context, example string) error {
	response, err := c.expectSuccess(ctx, Request{Method: http.MethodGet, Path: "user"})
	var user struct{ ID int64 }
	if isWrongAddress(response, func() bool { return json.Unmarshal(response.Body, &user) == nil && user.ID != 0 }) {
		return c.wrongAddress(response, "the API's base, such as "+example)
	}
	return err
}

// isWrongAddress reports whether something other than the API has answered, such as a web page. response may be nil.
func isWrongAddress(response *Response, isExpected func() bool) bool {
	return response != nil && (response.Status == http.StatusNotFound || response.IsSuccess() && !isExpected())
}

func (c *Client) wrongAddress(response *Response, wanted string) error {
	cause := fmt.Sprintf("it answered %s, and not as its API does; url must be %s", outbound.Status(response.Status), wanted)
	return &CallError{Integration: c.name, Status: response.Status, Cause: cause}
}
