// Package notification works out what people are to be told. It compares placements and clusters, as they are now, with
// a record of what has been told. It does no I/O and has no clock, so a new leader comes to the same events with the same IDs.
//
//	event.go     an event, and its text
//	cursor.go    a placement's record, and the events since
//	progress.go  revisions, stages and orders
//	waits.go     approvals, confirmations, halts and stalls
//	episode.go   when something that comes and goes is told of again
//	clusters.go  clusters that go silent and return
//	commits.go   the statuses that an event gives to commits
package notification

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"path"
	"strings"
	"time"
	"unicode"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
)

const (
	// maxText bounds each text that comes from a user or a member.
	maxText = 1024
	// maxNamed is how many clusters a sentence names.
	maxNamed = 5
)

// Event is something that has happened. Its JSON is stored, and is the data of a Webhook's CloudEvent.
// Each of its texts is one line.
type Event struct {
	// ID is the same whenever this event is derived.
	ID   string             `json:"id"`
	Type v1alpha1.EventType `json:"type"`
	Time time.Time          `json:"time"`
	// Summary says what has happened, where, and to which version.
	Summary string `json:"summary"`

	// Placement is empty for an event about clusters, and Namespace unless it is a TenantPlacement.
	Placement string `json:"placement,omitempty"`
	Namespace string `json:"namespace,omitempty"`
	Stage     string `json:"stage,omitempty"`
	// Revision is the one that it is about. For a rollback that is the new one, and Undone is what it takes back.
	Revision Revision `json:"revision,omitzero"`
	Undone   Revision `json:"undone,omitzero"`
	// Reason is that of a stall, in one word, and Cause says why it has happened.
	Reason string `json:"reason,omitempty"`
	Cause  string `json:"cause,omitempty"`
	// Checks are those that have failed or timed out.
	Checks []v1alpha1.CheckStatus `json:"checks,omitempty"`
	// Order is the one that was carried out, or that made the revision.
	Order *Order `json:"order,omitempty"`
	// Clusters are those at fault, or those that have gone silent or returned.
	Clusters []string `json:"clusters,omitempty"`
	// Commands are what to run next, the likeliest first.
	Commands []string `json:"commands,omitempty"`
}

// Revision is a revision with what people call it.
type Revision struct {
	Name    string `json:"name"`
	Version string `json:"version,omitempty"`
	Message string `json:"message,omitempty"`
}

// String returns, for example, "7-k3f9x (web:1.2)".
func (r Revision) String() string {
	if r.Version == "" {
		return r.Name
	}
	return r.Name + " (" + r.Version + ")"
}

// Order says who ordered what, and why.
type Order struct {
	Action v1alpha1.OrderAction `json:"action"`
	By     string               `json:"by,omitempty"`
	Reason string               `json:"reason,omitempty"`
}

// Subject returns the placement, after its namespace and a slash if it has one, or else the cluster or their number.
func (e *Event) Subject() string {
	switch {
	case e.Placement != "":
		return path.Join(e.Namespace, e.Placement)
	case len(e.Clusters) == 1:
		return e.Clusters[0]
	}
	return words.Count(len(e.Clusters), "cluster")
}

// Details returns the lines that follow the summary, the most telling first.
func (e *Event) Details() (lines []string) {
	add := func(label, text string) {
		if text != "" {
			lines = append(lines, label+": "+text)
		}
	}
	for _, check := range e.Checks {
		add("Check "+check.Name, describeCheck(check))
	}
	add("Cause", e.Cause)
	if e.Order != nil {
		add("By", e.Order.By)
		add("Reason", e.Order.Reason)
	}
	if e.Undone.Name != "" {
		add("Undone change", e.Undone.Message)
	} else {
		add("Change", e.Revision.Message)
	}
	return lines
}

// Text returns the whole message.
func (e *Event) Text() string {
	lines := append([]string{e.Summary}, e.Details()...)
	for _, command := range e.Commands {
		lines = append(lines, "Next: "+command)
	}
	return strings.Join(lines, "\n")
}

func describeCheck(check v1alpha1.CheckStatus) string {
	text := "failed"
	if check.State == v1alpha1.CheckTimedOut {
		text = "timed out"
	}
	if check.Cluster != "" {
		text += " on " + check.Cluster
	}
	if measured := describeValue(check); measured != "" {
		return text + ", " + measured
	}
	if check.Message != "" {
		return text + ": " + check.Message
	}
	return text
}

// describeValue returns, for example, "value 0.2 (max 0.01)". It is empty for a check without a value or a bound.
func describeValue(check v1alpha1.CheckStatus) string {
	bounds := words.Bounds(check.Min, check.Max)
	if check.Value == "" || bounds == "" {
		return ""
	}
	return fmt.Sprintf("value %s (%s)", check.Value, bounds)
}

// oneLine keeps a user's or a member's text from starting a line of its own, or reordering Nave's words.
func oneLine(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, words.Clip(text, maxText)))
}

// digest returns bytes of a hash of some values, in hexadecimal.
func digest(bytes int, values ...any) string {
	hash := sha256.New()
	for _, value := range values {
		fmt.Fprintf(hash, "%v\x00", value)
	}
	return hex.EncodeToString(hash.Sum(nil)[:bytes])
}

func eventID(values ...any) string { return digest(16, values...) }

// Hub is what an event needs to know of the hub.
type Hub struct {
	// Namespace is the hub agent's, which commands must name unless it is the default.
	Namespace string
}

// command needs no quotes, since its words are Nave's own or have been through commandline.Name.
func (h Hub) command(args []string) string {
	line := "kubectl " + strings.Join(args, " ")
	if h.Namespace != "" && h.Namespace != "nave-system" {
		line += " --nave-namespace=" + h.Namespace
	}
	return line
}
