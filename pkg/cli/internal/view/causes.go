package view

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Cause is one reason why a placement is not healthy, with every cluster that shares it.
type Cause struct {
	State  State  `json:"state"`
	Reason string `json:"reason,omitempty"`
	// Faults are the first cluster's. Those of the other clusters may differ in their pod counts.
	Faults   []Fault  `json:"faults,omitempty"`
	Clusters []string `json:"clusters,omitempty"`
}

var podCounts = regexp.MustCompile(`\b\d+/\d+\b`)

// failingPods matches an agent's message about pods that will not become ready without a change.
var failingPods = regexp.MustCompile(`; (container \S+ (cannot|exits with|runs out of)|a pod cannot be scheduled)`)

// IsFailing reports whether the cause is a failure, or will be one at the progress deadline.
func (c Cause) IsFailing() bool {
	return c.State == Degraded || c.State == Progressing && slices.ContainsFunc(c.Faults, func(f Fault) bool { return failingPods.MatchString(f.Message) })
}

// Causes groups the deliveries that are not healthy, worst first and then the most widespread.
// An object that fails in the same way on several clusters is one cause, whatever else is wrong on each.
func (p *Placement) Causes() []Cause {
	type key struct {
		state                State
		reason, object, rest string
	}
	type parsed struct {
		faults []Fault
		keys   []string
	}
	var single []*Cause
	byFault, byMessage := map[key]*Cause{}, map[string]parsed{}
	for _, d := range p.Deliveries {
		if d.State == Healthy {
			continue
		}
		message, known := byMessage[d.Message]
		if !known {
			message.faults, _ = parseFaults(d.Message)
			if len(message.faults) == 0 {
				message.faults = []Fault{{Message: d.Reason}}
			}
			for _, fault := range message.faults {
				message.keys = append(message.keys, podCounts.ReplaceAllString(fault.Message, ""))
			}
			byMessage[d.Message] = message
		}
		for i, fault := range message.faults {
			k := key{d.State, d.Reason, fault.Object, withoutWord(message.keys[i], d.Cluster)}
			cause := byFault[k]
			if cause == nil {
				cause = &Cause{State: d.State, Reason: d.Reason, Faults: []Fault{fault}}
				byFault[k] = cause
				single = append(single, cause)
			}
			if n := len(cause.Clusters); n == 0 || cause.Clusters[n-1] != d.Cluster {
				cause.Clusters = append(cause.Clusters, d.Cluster)
			}
		}
	}

	var causes []Cause
	byClusters := map[key]int{}
	for _, cause := range single {
		k := key{state: cause.State, reason: cause.Reason, rest: strings.Join(cause.Clusters, " ")}
		if i, known := byClusters[k]; known {
			causes[i].Faults = append(causes[i].Faults, cause.Faults...)
		} else {
			byClusters[k] = len(causes)
			causes = append(causes, *cause)
		}
	}
	slices.SortStableFunc(causes, func(a, b Cause) int {
		return cmp.Or(a.State.Compare(b.State), cmp.Compare(len(b.Clusters), len(a.Clusters)))
	})
	return causes
}

// withoutWord removes a word from a text, except where it is part of a longer word.
func withoutWord(text, word string) string {
	if word == "" || !strings.Contains(text, word) {
		return text
	}
	inWord := func(i int) bool {
		isInRange := i >= 0 && i < len(text)
		return isInRange && (unicode.IsLetter(rune(text[i])) || unicode.IsDigit(rune(text[i])))
	}
	var rest strings.Builder
	for i := 0; i < len(text); i++ {
		if strings.HasPrefix(text[i:], word) && !inWord(i-1) && !inWord(i+len(word)) {
			i += len(word) - 1
		} else {
			rest.WriteByte(text[i])
		}
	}
	return rest.String()
}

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

// FaultsIn returns what a delivery's message says of each object.
func FaultsIn(message string) []Fault {
	faults, _ := parseFaults(message)
	return faults
}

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
