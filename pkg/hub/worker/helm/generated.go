package helm

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

const (
	maxGeneratedSize = 512 << 10
	maxUnused        = 100
)

// generated is a Rendering's Generated. It is a stored format, and so are the digests in it.
type generated struct {
	// Number is the highest that has been rendered with a certificate among the Entries.
	Number int `json:"number,omitempty"`
	// Installed is a digest of the Helm release whose values have been taken over.
	Installed string `json:"installed,omitempty"`
	// Entries are those in use, and then the others, most recently used first.
	Entries []*entry `json:"entries,omitempty"`
	Pins    []pin    `json:"pins,omitempty"`
}

// entry is a generated value, with what identifies its call in a later render.
type entry struct {
	Value value `json:"value"`
	// Shape, Args and Site are digests of the call.
	Shape  string  `json:"shape"`
	Args   string  `json:"args"`
	Site   string  `json:"site"`
	Places []place `json:"places,omitempty"`
	// IsUnused is set if the last render did not ask for the value. It is kept for a call that comes back.
	IsUnused bool `json:"unused,omitempty"`
}

func decodeGenerated(data json.RawMessage) (*generated, error) {
	g := &generated{}
	// To start afresh would change every password.
	if len(data) > 0 && (json.Unmarshal(data, g) != nil || slices.Contains(g.Entries, nil)) {
		return nil, errors.New("the stored values that were generated for the chart cannot be read")
	}
	return g, nil
}

// replace puts the entries of a render in front, and keeps those of the others that are not spent.
func (g *generated) replace(used []*entry, spent map[*entry]bool, number int) {
	entries := slices.Clone(used)
	for _, e := range g.Entries {
		if !spent[e] && len(e.Places) > 0 && len(entries) < len(used)+maxUnused {
			e.IsUnused = true
			entries = append(entries, e)
		}
	}
	g.Entries = entries
	if slices.ContainsFunc(used, func(e *entry) bool { return isCertificate(e.Value) }) {
		g.Number = max(g.Number, number)
	}
}

// encode gives nil if there is nothing to keep.
func (g *generated) encode() (json.RawMessage, error) {
	for len(g.Entries) > 0 || len(g.Pins) > 0 {
		data, err := json.Marshal(g)
		if err != nil || len(data) <= maxGeneratedSize {
			return data, err
		}
		last := len(g.Entries) - 1
		if last < 0 || !g.Entries[last].IsUnused {
			return nil, fmt.Errorf("the chart generates more than the limit of %d KiB of values", maxGeneratedSize>>10)
		}
		g.Entries = g.Entries[:last]
	}
	return nil, nil
}
