package services

import (
	"encoding/json"
	"html"
	"net/http"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"
)

// SlackPath is the secret part of the webhook's URL.
const SlackPath = "/services/T0/B0/sesame"

// SlackMessage is a message as a channel shows it.
type SlackMessage struct {
	// Text has the blocks, one after the other, or else the message's text.
	Text string
	// Markup has the mentions and links, and the texts in which Slack would look for formatting, other than code blocks.
	Markup []string
	Time   time.Time
}

var (
	slackControl = regexp.MustCompile(`<[^>]*>`)
	slackCode    = regexp.MustCompile("^```\n[^`]*\n```$")
)

// Slack is an incoming webhook at SlackPath. It takes one message a second.
func Slack() *Service[SlackMessage] {
	return &Service[SlackMessage]{take: func(w http.ResponseWriter, r *http.Request, body []byte, earlier []SlackMessage) (SlackMessage, bool) {
		message, problem := readSlackMessage(body)
		switch {
		case r.URL.Path != SlackPath:
			Answer(http.StatusNotFound, "no_service")(w, r)
		case len(earlier) > 0 && message.Time.Sub(earlier[len(earlier)-1].Time) < time.Second:
			Answer(http.StatusTooManyRequests, "rate_limited", "Retry-After", "1")(w, r)
		case problem != "":
			Answer(http.StatusBadRequest, problem)(w, r)
		default:
			Answer(http.StatusOK, "ok")(w, r)
			return message, true
		}
		return message, false
	}}
}

func readSlackMessage(body []byte) (message SlackMessage, problem string) {
	message.Time = time.Now()
	var payload struct {
		Text   string
		Mrkdwn *bool
		Blocks []struct {
			Type string
			Text struct{ Type, Text string }
		}
	}
	switch {
	case json.Unmarshal(body, &payload) != nil:
		return message, "invalid_payload"
	case payload.Text == "" && len(payload.Blocks) == 0:
		return message, "no_text"
	case len(payload.Blocks) > 50:
		return message, "invalid_blocks"
	}
	read := func(text string, isFormatted bool) string {
		message.Markup = append(message.Markup, slackControl.FindAllString(text, -1)...)
		if isFormatted && !slackCode.MatchString(text) {
			message.Markup = append(message.Markup, text)
		}
		return html.UnescapeString(text)
	}
	message.Text = read(payload.Text, payload.Mrkdwn == nil || *payload.Mrkdwn)
	var shown []string
	for _, block := range payload.Blocks {
		length, kind := utf8.RuneCountInString(block.Text.Text), block.Text.Type
		if block.Type != "section" || length < 1 || length > 3000 || (kind != "plain_text" && kind != "mrkdwn") {
			return message, "invalid_blocks"
		}
		shown = append(shown, read(block.Text.Text, kind == "mrkdwn"))
	}
	if len(shown) > 0 {
		message.Text = strings.Join(shown, "\n")
	}
	return message, ""
}
