package notifier

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/integration"
	"github.com/nave-fleet/nave/internal/words"
)

const (
	// slackPace and maxSection are Slack's limits on an incoming webhook, and on the text of a section.
	slackPace  = time.Second
	maxSection = 3000

	// Once events of one type have come for burstSize placements, with no gap of burstGap, the further ones are
	// gathered into a message every digestInterval.
	burstSize      = 5
	burstGap       = time.Minute
	digestInterval = 30 * time.Second
	// A digest describes maxListed events, each in up to maxListedBytes.
	maxListed      = 10
	maxListedBytes = 280
)

// slack posts to an incoming webhook.
type slack struct {
	bursts map[v1alpha1.EventType]*burst
}

// burst is the recent messages of one type.
type burst struct {
	placements sets.Set[string]
	last       time.Time
}

func newSlack() *slack { return &slack{bursts: map[v1alpha1.EventType]*burst{}} }

func (s *slack) burstOf(kind v1alpha1.EventType, now time.Time) *burst {
	if recent := s.bursts[kind]; recent == nil || now.Sub(recent.last) > burstGap {
		s.bursts[kind] = &burst{placements: sets.New[string]()}
	}
	return s.bursts[kind]
}

func (s *slack) pick(heads []*item, all backlog, now time.Time) []*item {
	isFailure := func(waiting *item) bool {
		return waiting.Type == v1alpha1.EventHalted || waiting.Type == v1alpha1.EventRolledBack
	}
	failing := sets.New[string]()
	for _, waiting := range all {
		if isFailure(waiting) {
			failing.Insert(waiting.Placement)
		}
	}
	for _, head := range heads {
		recent := s.burstOf(head.Type, now)
		isBurst := recent.placements.Len() >= burstSize
		// What stands before a failure does not wait to be gathered.
		isUrgent := failing.Has(head.Placement) && !isFailure(head)
		if isBurst && !isUrgent && now.Sub(recent.last) < digestInterval {
			continue
		}
		alike := slices.DeleteFunc(slices.Clone(heads), func(other *item) bool { return other.Type != head.Type })
		if isBurst || len(alike) > burstSize {
			return alike
		}
		return []*item{head}
	}
	return nil
}

func (s *slack) send(ctx context.Context, client *integration.Client, items []*item, dropped int) result {
	response, err := client.Send(ctx, integration.Request{Body: slackMessage(items, dropped)})
	outcome := resultOf(client, response, err, slackPace)
	if refusal := client.SlackRefusal(response); refusal != nil {
		outcome.verdict = refused
		outcome.err = refusal
	} else if outcome.verdict == delivered {
		s.noteSent(items, time.Now())
	}
	return outcome
}

func (s *slack) noteSent(items []*item, now time.Time) {
	recent := s.burstOf(items[0].Type, now)
	recent.last = now
	for _, sent := range items {
		recent.placements.Insert(sent.Placement)
	}
}

// digestTitles follow a number of placements.
var digestTitles = map[v1alpha1.EventType]string{
	v1alpha1.EventStarted:              "have started to roll out",
	v1alpha1.EventAwaitingApproval:     "wait for approval",
	v1alpha1.EventAwaitingConfirmation: "wait for confirmation",
	v1alpha1.EventStagePassed:          "have passed a stage",
	v1alpha1.EventFinished:             "have finished",
	v1alpha1.EventHalted:               "have halted",
	v1alpha1.EventRolledBack:           "are being rolled back",
	v1alpha1.EventStalled:              "have stalled",
	v1alpha1.EventOrdered:              "have had an order",
}

// slackMessage puts all that users and members wrote into plain_text, where Slack makes no mention, link or formatting.
func slackMessage(items []*item, dropped int) []byte {
	first := items[0].Event
	title, details, commands := first.Summary, first.Details(), first.Commands
	if len(items) > 1 {
		title = fmt.Sprintf("%d placements %s", len(items), digestTitles[first.Type])
		details, commands = digest(items)
	}
	blocks := []any{plainSection(title)}
	if len(details) > 0 {
		blocks = append(blocks, plainSection(strings.Join(details, "\n")))
	}
	if len(commands) > 0 {
		// Commands hold only Nave's words, and names without any of Slack's markup.
		code := "```\n" + slackText(strings.Join(commands, "\n"), maxSection-len("```\n\n```")) + "\n```"
		blocks = append(blocks, section(map[string]any{"type": "mrkdwn", "text": code, "verbatim": true}))
	}
	if dropped > 0 {
		blocks = append(blocks, plainSection(fmt.Sprintf("Nave could not send %s before this one.", words.Count(dropped, "notification"))))
	}
	// The text is for the preview in a notification. It has only plain values, so it can be encoded.
	body, _ := json.Marshal(map[string]any{
		"text": slackText(title, maxSection), "mrkdwn": false, "parse": "none", "unfurl_links": false, "unfurl_media": false, "blocks": blocks,
	})
	return body
}

func digest(items []*item) (lines, commands []string) {
	for _, listed := range items[:min(len(items), maxListed)] {
		line := listed.Event.Summary
		if details := listed.Event.Details(); len(details) > 0 {
			line += ". " + details[0]
		}
		lines = append(lines, words.Clip(line, maxListedBytes))
		commands = append(commands, listed.Event.Commands[:min(len(listed.Event.Commands), 1)]...)
	}
	if more := len(items) - maxListed; more > 0 {
		lines = append(lines, fmt.Sprintf(`and %d more, which "kubectl nave status" lists`, more))
	}
	return lines, commands
}

func section(text map[string]any) map[string]any {
	return map[string]any{"type": "section", "text": text}
}

func plainSection(text string) map[string]any {
	return section(map[string]any{"type": "plain_text", "text": slackText(text, maxSection), "emoji": false})
}

var slackEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// slackText escapes Slack's three control characters, and cuts the result to limit bytes, though not within an escape.
func slackText(text string, limit int) string {
	escaped := slackEscapes.Replace(text)
	if len(escaped) <= limit {
		return escaped
	}
	cut := strings.TrimSuffix(words.Clip(escaped, limit), words.Ellipsis)
	if start := strings.LastIndex(cut, "&"); start > strings.LastIndex(cut, ";") {
		cut = cut[:start]
	}
	return cut + words.Ellipsis
}
