package helm

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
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

// errCannotSign ends a run that has to sign with a CA whose key Helm did not keep. The next run has a new CA.
var errCannotSign = errors.New("the key of the CA is not known")

// supplier gives the calls of the final run their real values.
type supplier struct {
	layout   *layout
	standIns *standIns
	// probed are the calls of the run with stand-ins, and wanted has the identities of those that may reach a document.
	probed map[site]*call
	wanted map[site]*entry
	// stored has the entries for each of wanted, by their Args, and bySite those that have no place.
	stored map[*entry]map[string]*entry
	bySite []*entry
	// recovered are values of a release of Helm's. Those in misfits were made with other arguments.
	recovered map[site]value
	misfits   map[site]bool
	renews    bool
	// incomplete has the CAs that cannot sign.
	incomplete map[value]bool

	// used are the entries of this run, and spent the stored ones that they replace.
	used    []*entry
	spent   map[*entry]bool
	isStale bool
}

func (r *renderer) newSupplier(probe *output, l *layout, recovered map[site]value) *supplier {
	s := &supplier{
		layout:     l,
		standIns:   r.standIns,
		probed:     map[site]*call{},
		wanted:     map[site]*entry{},
		recovered:  recovered,
		misfits:    map[site]bool{},
		renews:     r.request.Number > r.generated.Number,
		incomplete: map[value]bool{},
	}
	for _, c := range probe.calls {
		s.probed[c.site] = c
	}
	var wanted []*entry
	for _, c := range l.calls {
		s.wanted[c.site] = &entry{Shape: c.shapeDigest(), Site: c.site.digest(), Places: l.places(c, r.request.Namespace)}
		wanted = append(wanted, s.wanted[c.site])
	}
	s.stored = assign(wanted, r.generated.Entries)
	// Which calls a chart makes can depend on real values, as when it tries again until a password has a digit.
	for _, e := range r.generated.Entries {
		if len(e.Places) == 0 {
			s.bySite = append(s.bySite, e)
		}
	}
	return s
}

// run calls render until it has not had to give up a CA.
func (s *supplier) run(render func(supply func(*call) (value, error)) *output) *output {
	for {
		s.used = nil
		s.spent = map[*entry]bool{}
		s.isStale = false
		out := render(s.supply)
		if s.isStale {
			continue
		}
		private := map[string]bool{}
		for _, c := range out.calls {
			private[c.site.digest()] = s.wanted[c.site] == nil && out.isPrivate(c)
		}
		s.used = slices.DeleteFunc(s.used, func(e *entry) bool { return private[e.Site] })
		return out
	}
}

func (s *supplier) supply(c *call) (value, error) {
	wanted := s.wanted[c.site]
	made := entry{Site: c.site.digest(), Shape: c.shapeDigest()}
	if wanted != nil {
		made = *wanted
	}
	made.Args = c.argsDigest()
	stored := s.find(wanted, &made)
	s.spent[stored] = true

	var err error
	if recovered, isRecovered := s.recover(c); isRecovered {
		made.Value = recovered
	} else if stored != nil && s.isComplete(c, stored.Value) && !s.shouldRenew(stored.Value, s.standIns.now) {
		made.Value = stored.Value
	} else {
		made.Value, err = s.generate(c)
	}
	s.used = append(s.used, &made)
	return made.Value, err
}

func (s *supplier) find(wanted, made *entry) *entry {
	if wanted != nil {
		return s.stored[wanted][made.Args]
	}
	if i := slices.IndexFunc(s.bySite, func(e *entry) bool { return e.Site == made.Site && e.Args == made.Args }); i >= 0 {
		return s.bySite[i]
	}
	return nil
}

func (s *supplier) shouldRenew(v value, now time.Time) bool { return s.renews && isNearItsEnd(v, now) }

// isComplete reports whether a value has the parts that the chart uses. One that Helm generated may lack its key.
func (s *supplier) isComplete(c *call, v value) bool {
	isMissing := func(o *occurrence) bool { return o.isLiteral && (o.isKey && v.Key == "" || !o.isKey && v.Text == "") }
	return !s.incomplete[v] && !slices.ContainsFunc(s.layout.own[s.probed[c.site]], isMissing)
}

func (s *supplier) generate(c *call) (value, error) {
	if c.generator == clock {
		return s.standIns.first(c)
	}
	if c.generator.isSigned {
		ca := c.arg(caIndex)
		isOurs := slices.ContainsFunc(s.used, func(e *entry) bool { return e.Value == ca })
		if isOurs && (ca.Text == "" || ca.Key == "") && !s.incomplete[ca] {
			s.incomplete[ca] = true
			s.isStale = true
			return value{}, errCannotSign
		}
	}
	return c.generate()
}

// recover gives the value that Helm generated for a call, if it suits the call's arguments.
func (s *supplier) recover(c *call) (value, bool) {
	v, isRecovered := s.recovered[c.site]
	if !isRecovered {
		return v, false
	}
	last := len(c.args) - 1
	if c.generator.takesKey {
		if key := c.arg(last).Text; isKeyOf(v.Text, key) {
			v.Key = key
		} else if !s.isLost(c, last) {
			return v, false
		}
	}
	canCheck := c.generator.fits != nil && (isCertificate(v) || !s.isLost(c, last))
	if canCheck && !c.generator.fits(c, v) {
		s.misfits[c.site] = true
		return v, false
	}
	hasItsCA := !c.generator.isSigned || v.Text == "" || s.isLost(c, caIndex) || isSignedBy(v, c.arg(caIndex))
	return v, hasItsCA && s.isComplete(c, v)
}

// isLost reports whether an argument is a generated value that is nowhere in the documents, such as a CA that only
// signs. Helm's is then gone, and nothing shows that ours is another.
func (s *supplier) isLost(c *call, arg int) bool {
	text := s.probed[c.site].arg(arg).Text
	return slices.ContainsFunc(s.layout.calls, func(input *call) bool {
		return len(s.layout.own[input]) == 0 && input.value.Text != "" && strings.Contains(text, input.value.Text)
	})
}
