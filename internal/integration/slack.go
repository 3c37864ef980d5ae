package integration

import (
	"encoding/json"
	"strings"
)

// slackRefusals has our words for the documented errors that a person must fix. Their status codes are not all documented.
var slackRefusals = map[string]string{
	"invalid_token":                     "the webhook has been revoked, or its url is wrong",
	"no_service":                        "the webhook has been removed, or its url is wrong",
	"no_service_id":                     "the webhook's url is wrong",
	"no_active_hooks":                   "the webhook is disabled",
	"no_team":                           "the webhook's url is wrong",
	"team_disabled":                     "the workspace is disabled",
	"user_not_found":                    "the webhook's user is gone",
	"channel_not_found":                 "the webhook's channel is gone",
	"channel_is_archived":               "the webhook's channel is archived",
	"action_prohibited":                 "an administrator has restricted the webhook",
	"posting_to_general_channel_denied": "the webhook may not post to that channel",
}

// SlackRefusal returns the error for an answer of Slack's that a person must fix, or else nil. response may be nil.
func (c *Client) SlackRefusal(response *Response) error {
	if response == nil {
		return nil
	}
	if cause := slackRefusals[strings.TrimSpace(string(response.Body))]; cause != "" {
		return &CallError{Integration: c.name, Status: response.Status, Cause: cause}
	}
	// Slack's Web API, such as chat.postMessage, refuses with 200.
	var answer struct{ OK *bool }
	if response.IsSuccess() && json.Unmarshal(response.Body, &answer) == nil && answer.OK != nil && !*answer.OK {
		return &CallError{Integration: c.name, Status: response.Status, Cause: "it has refused the message; url must be that of an incoming webhook"}
	}
	return nil
}
