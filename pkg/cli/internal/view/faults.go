package view

import (
	"regexp"
	"strings"
)

// Fault is what a message says of one object.
type Fault struct {
	// Object is such as "Deployment shop/web", or empty if the message names none.
	Object  string `json:"object,omitempty"`
	Message string `json:"message"`
}

// String returns the fault as it appeared in the message.
func (f Fault) String() string {
	if f.Object == "" {
		return f.Message
	}
	return f.Object + ": " + f.Message
}

var (
	faultStart = regexp.MustCompile(`(?:^|; )([A-Z][A-Za-z0-9]* \S+): `)
	andMore    = regexp.MustCompile(`; and \d+ more$`)
)

// parseFaults splits a delivery's message into what it says of each object. more is true if the
// agent left some out.
func parseFaults(message string) (faults []Fault, more bool) {
	if message == "" {
		return nil, false
	}
	starts := faultStart.FindAllStringSubmatchIndex(message, -1)
	if len(starts) == 0 || starts[0][2] > 0 {
		return []Fault{{Message: message}}, false
	}
	last := len(message)
	if at := andMore.FindStringIndex(message); at != nil && at[0] >= starts[len(starts)-1][1] {
		last = at[0]
		more = true
	}
	for i, start := range starts {
		end := last
		if i+1 < len(starts) {
			end = starts[i+1][0]
		}
		faults = append(faults, Fault{Object: message[start[2]:start[3]], Message: message[start[1]:end]})
	}
	return faults, more || strings.HasSuffix(message, "...")
}
